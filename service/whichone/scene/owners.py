"""Whose each object is, and the terms that say so. Each is heard as "of Anna", like a relation with Anna."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

from whichone.lang import grammar_of
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.compounds import Compounds
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.tree import Party
from whichone.meaning.words import LIVING, Term, coin
from whichone.scene.inventory import Inventory, Plain

Owner = Party | int
"""A party, or the index of another object."""


def is_owner_key(key: str, interpreter: Interpreter) -> bool:
    attribute = interpreter.attribute(key)
    return attribute.concept == "owner" and attribute.values == "text"


class Owners:
    def __init__(
        self,
        inventory: Inventory,
        interpreter: Interpreter,
        index_by_id: Mapping[str | int, int],
        parties: Mapping[Party, int],
        head_of: Callable[[int], Term],
    ) -> None:
        """`head_of` gives what an object is called."""
        self._head_of = head_of
        self._inventory = inventory
        self._interpreter = interpreter
        self._index_by_id = index_by_id
        self._party_at = {index: party for party, index in parties.items()}

    @cached_property
    def of(self) -> dict[int, Owner]:
        """The owner of each object. Owners who are only a name are left out."""
        return {
            index: owner
            for (key, value), holders in self._inventory.holders.items()
            if is_owner_key(key, self._interpreter) and (owner := self._find(value)) is not None
            for index in holders
        }

    @cached_property
    def owned_by(self) -> dict[Owner, int]:
        masks: dict[Owner, int] = {}
        for index, owner in self.of.items():
            masks[owner] = masks.get(owner, 0) | 1 << index
        return masks

    def term(self, key: str, value: Plain) -> Term | None:
        interpreter, owner = self._interpreter, self._find(value)
        pattern, language = interpreter.attribute(key).pattern, interpreter.language
        if isinstance(owner, str):
            return _owned_by_party(owner, pattern, language)
        if owner is not None:
            return _owned_by(self._head_of(owner), pattern, language)
        is_name = isinstance(value, str) and is_words(value)
        if not is_name or any(interpreter.means(name, str(value)) for name in ("none", "unknown", "nobody")):
            return None
        return _owned_by(_owner_named(str(value), interpreter.values), pattern, language)

    def _find(self, value: Plain) -> Owner | None:
        if isinstance(value, bool):
            return None
        index = self._index_by_id.get(value)
        if index is None and value.isdecimal():
            index = self._index_by_id.get(int(value))
        if index in self._party_at:
            return self._party_at[index]
        is_another = index is not None and "viewer" in self._party_at.values()
        return "viewer" if self._interpreter.means("viewer", value) and not is_another else index


def _owned_by_party(party: Party, pattern: str, language: str) -> Term:
    """The term for what the viewer or the agent owns.

    Its cue does not depend on who speaks: "of you" for the viewer, and "of me" for the agent.
    """
    pronoun = terms.name_term(grammar_of(language).personal(party), language)
    return replace(_owned_by(pronoun, pattern, language), owner=party)


def _owned_by(owner: Term, pattern: str, language: str) -> Term:
    """The term for what someone owns.

    `owner` is a name or a noun, and `pattern` the attribute's: "belonging to {value}".
    """
    word = owner.word
    if owner.slot == "name":
        word = replace(word, text=word.predicate or word.text, predicate="")
    else:
        pattern = pattern.replace("{value}", "{the value}")
    term = terms.phrase_term(patterns(language)["of"] + " {value}", word, language, owner.modifiers)
    return replace(term, pattern=pattern, owner="other")


def _owner_named(value: str, reader: Compounds) -> Term:
    """The term for an owner who is no object. "The king" and "guard" are nouns, but Rose is a name."""
    words = value.replace("_", " ").split()
    has_article = len(words) > 1 and reader.is_article(words[0])
    if value.islower() or has_article:
        modifiers, noun = reader.noun_phrase(value)
        if noun.concept and (has_article or noun.kinds & LIVING):
            return terms.noun_term(modifiers, noun)
    name = " ".join("".join(each if each.isprintable() else " " for each in " ".join(words)).split())
    return replace(terms.noun_term((), coin(name)), slot="name")
