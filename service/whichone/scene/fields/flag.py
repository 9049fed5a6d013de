"""Booleans, however they are written. They are said by their key: "open", "with a beard", "in stock"."""

from dataclasses import replace
from typing import Any

from whichone.contract.spelling import split_words
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.compounds import Compounds, plain_words
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.tables import split_cell
from whichone.meaning.words import Term, Word, coin
from whichone.scene.fields.base import GUESSED, LAST_RESORT, RECORDED, Column, Field, Plain
from whichone.scene.fields.category_rules import category_term
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.wording import also_as_noun, is_untranslated, noun_as_modifier, phrase

_BITS: dict[object, bool] = {**dict.fromkeys((0, *"0NnFf"), False), **dict.fromkeys((1, *"1YyTt"), True)}


class FlagField(Field):
    kind = "flag"
    takes_numbers_as_words = True

    @classmethod
    def recognises(cls, column: Column) -> bool:
        """Whether it has booleans. 1 and 0, or Y and N, count under a key such as `isOpen` or `open`."""
        values = column.distinct
        if bool in map(type, column.values.values()) or any(type(each).__name__ == "bool" for each in values):
            return True
        interpreter = column.interpreter
        if column.attribute.values != "modifier" and column.mostly(
            lambda text: _spelled(interpreter, text) is not None, 0.49
        ):
            return column.attribute.base != "country"
        are_bits = values and all(each in _BITS for each in values)
        # Under a noun that the table of keys lacks, such as `honors`, ones and zeros count nothing.
        is_had = len(values) == 2 and not column.attribute.base and bool(interpreter.key_noun(column.key))
        return bool(are_bits) and (
            is_had
            or column.hint == "flag"
            or _asks(interpreter, column.key)
            or is_state(interpreter, column.key)
        )

    def bits(self) -> dict[int, bool]:
        """The truth of each object whose value is written as 1 or 0, or as a letter."""
        written = ((index, value) for index, value in self.values.items() if type(value) in (int, float, str))
        return {index: _BITS[value] for index, value in written if value in _BITS}

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        """The key's term with the value's truth.

        Any other string, such as "halfway", is read as a category.
        """
        truth = self._truth(value)
        if truth is None:
            return category_term(interpreter, self.key, str(value))
        flag = flag_term(self.interpreter, self.column.own_key)
        return flag and replace(flag, truth=truth)

    def effort_of(self, term: Term) -> float:
        attribute = self.column.attribute
        if is_untranslated(term):
            return LAST_RESORT
        if "person" in term.word.kinds and not all(is_in(each, "person") for each in self.column.nouns):
            return GUESSED**2
        if term.slot == "part" and not attribute.flag and self._is_of_records:
            return GUESSED**2  # A print job has no parts, so its `duplex` means something else.
        is_seen = term.word.concept or attribute.values == "own"
        return (
            self.effort
            * attribute.effort
            * (1 if is_seen else RECORDED if attribute.flag else GUESSED ** (1 + ("-" in term.word.text)))
        )

    @property
    def _is_of_records(self) -> bool:
        nouns = self.column.nouns
        is_said_to_have = _asks(self.interpreter, self.column.own_key)
        return bool(nouns) and not is_said_to_have and all(is_in(each, "titled") for each in nouns)

    def write(self, item: Any) -> str:
        truth = self._truth(item if isinstance(item, int) else str(item))
        if truth is None:
            return super().write(item)
        return split_cell(patterns(self.language)["yes" if truth else "no"])[-1]

    def _truth(self, value: int | str) -> bool | None:
        return _BITS.get(value, _spelled(self.interpreter, str(value)))


def _spelled(interpreter: Interpreter, text: str) -> bool | None:
    return True if interpreter.means("yes", text) else False if interpreter.means("no", text) else None


def _asks(interpreter: Interpreter, key: str) -> bool:
    """Whether the key starts as a question does: `isOpen`, `has_lid`, `canFly`."""
    first, *rest = split_words(key) or [""]
    return bool(rest) and any(interpreter.means(name, first) for name in ("is", "has", "can"))


def is_state(interpreter: Interpreter, key: str) -> bool:
    """Whether the key is an adjective, such as `open`, and names no measure or thing."""
    known = interpreter.values.known_modifier(key) or interpreter.english.known_modifier(key)
    return bool(known and known.modifier_class == "state") and not interpreter.attribute(key).measure


def flag_term(interpreter: Interpreter, key: str) -> Term | None:
    """What is said of an object for which the key is true."""
    attribute = interpreter.attribute(key)
    if attribute.values == "own":
        return phrase(interpreter, terms.VALUE_SLOT.sub("", attribute.pattern).strip(), coin(""))
    if attribute.concept in ("state", "strength"):
        return terms.modifier_term(interpreter.lexicon.word("modifiers", "switched on"))
    key = key.replace(":", " ").rpartition(".")[2] or key
    read = _from_words(interpreter, key) if is_words(key) else None
    if attribute.flag and not (read and read.word.concept and not read.word.coined and not read.modifiers):
        return _listed(interpreter, attribute.flag)
    return read


def _listed(interpreter: Interpreter, words: str) -> Term:
    """The term for the table's words, which are in the language spoken already."""
    first, _, rest = words.partition(" ")
    if first == patterns(interpreter.language)["with"]:
        return terms.part_term((), replace(coin(rest), counting="mass"), interpreter.language)
    if rest and first in split_cell(patterns(interpreter.language)["prepositions"]):
        return _state_after_noun(coin(words))
    return terms.modifier_term(coin(words, modifier_class="state"))


def _from_words(interpreter: Interpreter, key: str) -> Term:
    language, (first, *rest) = interpreter.language, plain_words(key)
    text = " ".join(rest if _asks(interpreter, key) else [first, *rest])
    reader = interpreter.values if interpreter.values.is_known(text) else interpreter.english
    if rest and interpreter.means("has", first):
        return terms.part_term(*reader.noun_phrase(text), language)
    if rest and interpreter.means("can", first):
        return phrase(interpreter, patterns(language)["able"], reader.lexicon.unknown(text))
    if rest and interpreter.means("needs", first):
        return _needing(language, interpreter.english.noun_phrase(" ".join(rest))[1])
    if modifier := reader.known_modifier(text, "state"):
        return terms.modifier_term(modifier)
    if noun := reader.known_noun(text):
        if "person" in noun.kinds and not noun.is_plural:
            return also_as_noun(noun_as_modifier(interpreter, noun), noun)
        is_one = rest and interpreter.means("is", first)
        return noun_as_modifier(interpreter, noun) if is_one else terms.part_term((), noun, language)
    if " " in text and interpreter.means("prepositions", text.split()[0]):
        return _state_after_noun(reader.lexicon.unknown(text))
    if not _asks(interpreter, key) and _ends_in_thing(reader, text):  # "With tech support".
        return terms.part_term((), replace(reader.lexicon.unknown(text), counting="mass"), language)
    return terms.modifier_term(reader.modifier(text.replace(" ", "-"), "state"))


def _ends_in_thing(reader: Compounds, text: str) -> bool:
    last = text.rpartition(" ")[2]
    noun = reader.known_noun(last)
    return noun is not None and "person" not in noun.kinds and not reader.known_modifier(last)


def _needing(language: str, needed: Word) -> Term:
    """The term for `needs_water`. Where it is said with "with" it is a part, so that "without" denies it."""
    first, _, rest = (pattern := patterns(language)["needing"]).partition(" ")
    if first != patterns(language)["with"]:
        return _state_after_noun(coin(pattern.format(value=needed.text)))
    need = replace(coin(rest.format(value=needed.text)), counting="mass", untranslated=needed.untranslated)
    return terms.part_term((), need, language)


def _state_after_noun(words: Word) -> Term:
    """A state that follows the noun, as "in stock" does."""
    return terms.modifier_term(replace(words, predicate=words.text, follows_noun="phrase"))
