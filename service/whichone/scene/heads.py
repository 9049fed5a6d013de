"""The noun or name by which each object is called."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.sexes import sex_of_noun
from whichone.meaning.tree import Property
from whichone.meaning.words import LIVING, NOUN, Term
from whichone.scene.fields.base import Field, Plain, items_of
from whichone.scene.fields.groups import group
from whichone.scene.fields.joined import JoinedField
from whichone.scene.fields.name import HEARD_ONLY, NameField
from whichone.scene.fields.qualities import of_person
from whichone.scene.scope import Scope

Given = Callable[[Field, int], list[Property]]
"""The properties that a field gives an object."""


class Heads:
    def __init__(self, fields: Mapping[str, Field], scope: Scope, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._scope = scope
        self._nouns = [
            each for each in fields.values() if each.kind == "noun" and each.name not in scope.never
        ]
        names = (each for each in fields.values() if isinstance(each, NameField) and each.rank < HEARD_ONLY)
        sayable = (each for each in names if isinstance(each, JoinedField) or scope.allows(each.name))
        self._names = sorted(sayable, key=lambda each: each.rank)
        self.thing = Property(interpreter.thing, "type")
        """The noun of an object that has none."""

    def noun(self, index: int, given: Given) -> Property | None:
        """The object's own noun, if it has one that may be said."""
        for field in self._nouns:
            if index in field.values and (found := given(field, index)):
                return found[0]
        return None

    def choose(self, index: int, properties: list[Property], given: Given) -> tuple[Property, list[Property]]:
        """The object's head, and those of its other properties that the head does not say already."""
        noun = self.noun(index, given)
        if noun:
            properties = [self._suited(each, noun.term) for each in properties]
        for field in self._names:
            if index in field.values and (found := given(field, index)):
                head = self._named(field, found[0], noun)
                if not isinstance(field, JoinedField):
                    return head, properties
                said = field.given(index)
                return replace(head, value=said), [each for each in properties if each.key not in said]
        return self._narrowed(noun or self.thing, properties)

    def term(self, index: int) -> Term:
        """What an object is called, for use while the scene is still being indexed."""
        return self.choose(index, [], _unchecked)[0].term

    def other_wordings(self, indexed: Mapping[tuple[str, Plain], Term]) -> Iterator[Term]:
        """The phrases that `choose` may make of the scene's terms, for the parser to learn: "of soup"."""
        pattern = patterns(self._interpreter.language)["containing"] + " {value}"
        for (key, _), term in indexed.items():
            if self._is_contents(key, term) and not pattern.startswith(term.pattern):
                words = " ".join([*(each.text for each in term.modifiers), "{value}"])
                yield replace(term, slot="phrase", pattern=pattern.replace("{value}", words))

    def _is_contents(self, key: str, term: Term) -> bool:
        """Whether it is the stuff or the things that fill an object."""
        word = term.word
        is_stuff = term.slot == "part" and (word.is_plural or word.counting == "mass" or "food" in word.kinds)
        return is_stuff and self._interpreter.attribute(key).concept == "contents"

    def _named(self, field: NameField, name: Property, noun: Property | None) -> Property:
        """The head for a name. It keeps the noun wherever the wording depends on that."""
        spoken = field.spoken(name.value, name.term, noun.term if noun else None)
        is_plain = spoken.slot == "noun" and spoken.said == name.term.said and spoken.word.concept
        return replace(
            name,
            term=spoken,
            kind=None
            if is_plain or (field.name == "propername" and not spoken.word.kinds & LIVING)
            else noun,
        )

    def _suited(self, said: Property, noun: Term) -> Property:
        """A property in the words that go with this noun: a person's height, "the can of soup"."""
        kinds, term = noun.word.kinds, said.term
        if said.attribute == "height" and "person" in kinds:
            return replace(said, term=of_person(self._interpreter, term))
        if "container" in kinds and self._is_contents(said.key, term):
            word = term.word if term.word.is_plural else replace(term.word, counting="mass")
            return replace(
                said,
                term=replace(term, word=word, pattern=patterns(self._interpreter.language)["containing"]),
            )
        return said

    def _narrowed(self, kind: Property, properties: list[Property]) -> tuple[Property, list[Property]]:
        """Takes a narrower noun from the properties as the head: a dog whose breed is poodle is "the
        poodle"."""
        noun = kind.term.word
        for each in () if kind.term.modifiers or noun.coined else properties:
            word = each.term.word
            if NOUN + word.cue not in each.term.heard or each.listed:
                continue
            # A woman or an employee who is a teacher is a teacher.
            is_role = noun.concept in group("general person") and "person" in word.kinds
            if is_role or noun.concept in word.kinds or not kind.key:
                rest = [other for other in properties if other is not each]
                if is_role and (sex := sex_of_noun(noun)):
                    term = terms.modifier_term(self._interpreter.lexicon.word("modifiers", sex))
                    rest.append(replace(kind, term=term, attribute="gender"))
                return replace(
                    each, term=terms.noun_term((), replace(word, predicate="")), attribute="type"
                ), rest
        return kind, properties


def _unchecked(field: Field, index: int) -> list[Property]:
    value = field.values[index]
    texts = () if isinstance(value, dict) else (each for each in items_of(value)[:1] if isinstance(each, str))
    return [Property(term, "type", field.key, text) for text in texts if (term := field.term(text))]
