"""The field that says what each object is: its `type`, or what stands in for that."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from whichone.contract import limits
from whichone.lang import grammar_of
from whichone.lang.base import Nominal
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.senses import sense_of, word_in_sense
from whichone.meaning.words import PAIRED, Term, Word
from whichone.scene.fields.base import Column, Field, Plain
from whichone.scene.fields.groups import group, is_grouped, is_in
from whichone.scene.fields.hints import ends_in, listed, words_of
from whichone.scene.setting import Setting

MOST_WORDS = 12
SAMPLED = 8
LONGEST = limits.VALUE_LENGTH

_MEDICINE = "medicine"
_MEDICAL = frozenset(
    {_MEDICINE, "doctor", "dentist", "veterinarian", "pharmacist", "pharmacy", "prescription"}
)
_NAMESPACE = re.compile(r"^[a-z][\w.-]*:(?=[A-Za-z][\w/]*$)")


class NounField(Field):
    kind = "noun"

    def __init__(self, column: Column, sense: str = "") -> None:
        """`sense` picks among homonyms where the key and the other values do not."""
        super().__init__(column)
        self.sense = column.verdict(_own_sense) or sense

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        if isinstance(value, bool):
            return None
        text, reader = _NAMESPACE.sub("", value), interpreter.values  # "minecraft:oak_log"
        if word := word_in_sense(text, self.sense, interpreter.lexicon):
            return terms.noun_term((), word)
        if self.bare == "shape":
            if reader.known_modifier(text) and not reader.known_noun(text):  # "The round thing".
                return terms.noun_term((reader.modifier(text),), interpreter.thing.word)
            return interpreter.noun(text, "shape")
        if self.bare == "species" and text.istitle() and not any(map(reader.is_known, text.split())):
            return terms.noun_term((), interpreter.lexicon.unknown(text))
        if self.bare == "category":
            return _in_singular(interpreter.noun(text.replace("-", " ") if text.islower() else text))
        return interpreter.noun(text, self.sense if self.sense == _MEDICINE else "")

    def write(self, item: Any) -> str:
        term = self.term(item) if isinstance(item, str) else None
        if term is None:
            return super().write(item)
        return grammar_of(self.language).noun_phrase(Nominal(term.word, term.modifiers, "none"))


class Nouns:
    """The objects' nouns: those of their own fields, or else the request's `noun` or the one that the keys
    imply."""

    def __init__(
        self, fields: list[NounField], columns: Sequence[Column], setting: Setting, size: int
    ) -> None:
        self.fields = fields
        self.given = {index: value for field in reversed(fields) for index, value in field.values.items()}
        """By object."""
        noun = setting.noun or ("" if fields else implied_noun(columns))
        if noun and (lacking := [index for index in range(size) if self.given.get(index) is None]):
            self._add(dict.fromkeys(lacking, noun), {column.name for column in columns}, setting, size)
        texts = ((field, text) for field in self.fields for text in field.column.texts)
        self.sample = [
            term.word for field, text in islice(texts, SAMPLED) if (term := field.term(text[:LONGEST]))
        ]
        """Enough of them to tell what the scene is about."""

    def of(self, index: int) -> Word | None:
        values = ((field, field.values.get(index)) for field in self.fields)
        found = (field.term(value[:LONGEST]) for field, value in values if isinstance(value, str))
        return next((term.word for term in found if term), None)

    def _add(self, values: dict[int, str], taken: set[str], setting: Setting, size: int) -> None:
        """Makes a field for the objects that have no noun, under a key that is free."""
        key = next((each for each in ("type", "noun") if each not in taken), "{noun}")
        noun = next(iter(values.values()))
        # `noun` is in the language of the values, unless only the language spoken has the word.
        is_native = not setting.interpreter.key_noun(noun) and setting.native.values.known_noun(noun)
        self.fields.append(
            NounField(Column(key, values, size, setting, {(key, noun)} if is_native else ()), "record")
        )
        self.given |= values


def _own_sense(column: Column) -> str:
    return sense_of(column.texts, column.interpreter.lexicon) or (_MEDICINE if _has_pills(column) else "")


def _has_pills(column: Column) -> bool:
    """Whether other nouns in the column show that one means a medicine, as "ointment" does for "tablet"."""
    noun = column.interpreter.values.known_noun
    words = {text: word for text in islice(column.texts, SAMPLED) if (word := noun(text[:LONGEST]))}
    if not any(word.kinds & _MEDICAL for word in words.values()):
        return False
    return any((noun(text, _MEDICINE) or word).concept != word.concept for text, word in words.items())


def sense_in(columns: Sequence[Column]) -> str:
    """The sense that a scene's other keys give its nouns.

    Beside a date and teams, a match is no matchstick.
    """
    sense = ""
    for column in columns:
        concept = column.attribute.concept
        if concept == "square":
            return "chess"
        if concept == "dose":
            return _MEDICINE
        is_recorded = column.hint in ("party", "time", "address") and concept != "owner"
        if is_recorded or column.setting.noun or column.bare == "status":
            sense = "record"
    return sense


def _in_singular(term: Term | None) -> Term | None:
    """A category's term in the singular, as one of the laptops is a laptop."""
    if term is None or not term.word.is_plural or term.word.kinds & PAIRED:
        return term
    return replace(term, word=replace(term.word, is_plural=False))


def noun_columns(columns: Sequence[Column], setting: Setting) -> list[Column]:
    """The columns that hold the nouns: the most usual key, and others for the objects that lack it."""
    order = listed("noun")
    candidates = sorted((each for each in columns if each.bare in order), key=lambda each: order[each.bare])
    found: list[Column] = []
    for column in candidates:
        rivals = (each for each in found if each.name != column.name)
        is_free = all(each.values.keys().isdisjoint(column.values) for each in rivals)
        if is_free and _holds_nouns(column, columns, is_only_source=not (found or setting.noun)):
            found.append(column)
    return found


def _holds_nouns(column: Column, columns: Sequence[Column], *, is_only_source: bool) -> bool:
    """Whether a column holds the nouns. Where there is another to fall back on, it has to look like it."""
    if column.bare == "shape" and (not is_only_source or any(each.bare == "name" for each in columns)):
        return False
    if column.bare == "role":  # That of a control on a screen. A person's is a job.
        return column.mostly(lambda text: text.lower() in group("control"))
    if not column.texts:
        return not column.distinct and column.bare == "type"
    if any(each.bare in listed("sure name") for each in columns) and _holds_several(column):
        return False
    if is_only_source or not column.setting.noun:
        return not column.mostly(lambda text: text.count(" ") >= MOST_WORDS)
    interpreter = column.interpreter
    given = interpreter.key_noun(column.setting.noun)
    if column.bare != "type":
        return column.mostly(lambda text: _is_kind_of(interpreter, text, given), 0.7)
    if len(column.values) < column.size or None in column.values.values():  # `noun` is for the others.
        return not column.mostly(
            lambda text: _is_quality(interpreter, text) or _is_plural(interpreter, text), 0.3
        )
    return column.mostly(lambda text: _may_replace(interpreter, text, given), 0.7)


def _holds_several(column: Column) -> bool:
    """Whether an object can have several types, as in "Grass / Poison". Such types are not nouns."""
    lists = (each for each in column.values.values() if isinstance(each, list | tuple))
    return any(len(each) > 1 for each in lists) or any(" / " in text for text in column.texts)


def _is_quality(interpreter: Interpreter, text: str) -> bool:
    """Whether a `type` is a quality and not a noun for the object: "direct", "fire"."""
    noun = interpreter.key_noun(text)
    return bool(interpreter.values.known_modifier(text) or (noun and noun.counting == "mass")) or "/" in text


def _is_plural(interpreter: Interpreter, text: str) -> bool:
    noun = interpreter.key_noun(text)
    return noun is not None and noun.is_plural and not noun.kinds & PAIRED


def _as_noun(interpreter: Interpreter, text: str) -> Word | None:
    """The known noun that a value is or ends in, unless the value is a quality."""
    noun = interpreter.key_noun(text) or interpreter.key_noun("".join(words_of(text[-99:])[-1:]))
    return None if _is_quality(interpreter, text) else noun


def _is_kind_of(interpreter: Interpreter, text: str, given: Word | None) -> bool:
    """Whether a value is a narrower noun than the request's. "Wizard" is not, as the `class` of a spell."""
    noun = _as_noun(interpreter, text)
    return bool(noun and given and (given.concept in noun.kinds or given.concept in group("general")))


def _may_replace(interpreter: Interpreter, text: str, given: Word | None) -> bool:
    """Whether a `type` can replace the request's noun. A snack's "bakery" and a star's "K" cannot."""
    noun = _as_noun(interpreter, text)
    if noun is None or noun.is_plural or given is None:
        return noun is not None and not noun.is_plural
    is_alike = all(is_in(noun, each) == is_in(given, each) for each in ("person", "place"))
    return is_alike or given.concept in group("general")


def implied_noun(columns: Sequence[Column]) -> str:
    """The noun that the keys of untyped records give away: "order" for `order_id`, "person" for
    `first_name`."""
    names = {column.bare for column in columns}
    for column in columns:
        *subject, _ = words_of(column.own_key) or ("",)
        is_own = subject and (ends_in(column.key, "name ending") or ends_in(column.key, "number ending"))
        if is_own and "." not in column.own_key and len(column.distinct) == len(column.values):
            is_noun = column.interpreter.key_noun(subject[-1]) or is_grouped(subject[-1])
            is_others = ("name" in names or "title" in names) and column.hint != "code"
            if (
                is_noun
                and not is_others
                and column.bare not in listed("first name") | listed("last name") | listed("name")
            ):
                return " ".join(subject)
    if "filename" in names:
        return "file"
    is_named = not names.isdisjoint(listed("name"))
    if not names.isdisjoint(listed("first name")) or (is_named and not names.isdisjoint(listed("of people"))):
        return "person"
    return "card" if "suit" in names and not names.isdisjoint(("rank", "value")) else ""
