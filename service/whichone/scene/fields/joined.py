"""Names and nouns that are made of several fields: "Ada Smith", "the Toyota Corolla", "the queen of
hearts"."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from whichone.contract import work
from whichone.contract.spelling import attribute_name, fold
from whichone.contract.vocabulary import KEY_SLOT
from whichone.lang import grammar_of
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.meaning.tables import read_table
from whichone.meaning.words import Term, coin
from whichone.scene.fields.base import Column, Field, Plain
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import listed
from whichone.scene.fields.name import NameField
from whichone.scene.fields.name_wording import with_kinds
from whichone.scene.fields.wording import printable
from whichone.scene.scope import Scope
from whichone.scene.setting import Setting

SPELLED_UP_TO = 20


class Joined(dict[str, Any]):
    """The value of a joined field in a description: the keys and values that it was made of."""


class JoinedField(NameField):
    """A head made of other fields. Its key is its pattern, and its values are in the language spoken."""

    def __init__(self, column: Column, parts: list[Field], style: str) -> None:
        super().__init__(column)
        self.parts = parts
        self._style = style
        self.rank = -1 if style == "noun" else listed("name")["subject"]

    def term(self, value: Plain) -> Term | None:
        text = str(value)
        if self._style == "person":
            return terms.name_term(text, self.language)
        # What follows the first slot in a phrase does not inflect: "the queens of hearts".
        first, link, rest = text.partition(self._link) if self._link else (text, "", "")
        word = replace(coin(text), text=first, tail=link + rest, counting="count")
        is_word = self._style == "noun" and not text.endswith(_numbers(self.language))
        word.gender = "" if is_word else patterns(self.language)["gender of names"]
        return terms.noun_term((), word)

    def spoken(self, value: Any, heard: Term, noun: Term | None) -> Term:
        return with_kinds(heard, noun)

    def given(self, index: int) -> Joined:
        return Joined({part.key: part.values[index] for part in self.parts})

    @property
    def _link(self) -> str:
        between = KEY_SLOT.split(self.key)[2]
        return between if between.strip() and between.startswith(" ") else ""


@cache
def _numbers(language: str) -> tuple[str, ...]:
    return tuple(map(grammar_of(language).cardinal, range(SPELLED_UP_TO + 1)))


@cache
def _built_in(language: str) -> list[tuple[str, str, str]]:
    return [(noun, style, pattern) for noun, style, pattern in read_table(f"{language}/heads")]


def joined_fields(
    fields: Mapping[str, Field], nouns: Mapping[int, Any], setting: Setting, scope: Scope
) -> Iterator[JoinedField]:
    """A field for each pattern whose keys the scene has and may say. `nouns` are the objects' own, as
    given."""
    language = setting.options.language
    own = [(noun, "noun", each[language]) for noun, each in setting.heads.items() if language in each]
    # Each built-in pattern has one of these, and most scenes have none.
    if not (
        own
        or any(
            each.column.attribute.concept in ("model", "suit") or each.bare in listed("last name")
            for each in fields.values()
        )
    ):
        return
    by_slot = _by_slot(fields, scope)
    for noun, style, pattern in (
        *own,
        *(each for each in _built_in(language) if each[0] not in setting.heads),
    ):
        parts = [by_slot[slot] for slot in _slots(pattern) if slot in by_slot]
        if len(parts) < len(_slots(pattern)) or _is_of_another(parts):
            continue
        work.charge(work.joining(len(parts) * len(parts[0].values)))
        bearers = (index for index in parts[0].values if not noun or _is_a(nouns.get(index), noun))
        values = {index: text for index in bearers if (text := _filled(pattern, parts, index, style))}
        if values:
            yield JoinedField(Column(pattern, values, parts[0].column.size, setting), parts, style)


@cache
def _slots(pattern: str) -> list[str]:
    return [attribute_name(slot) for slot in KEY_SLOT.findall(pattern)]


def _by_slot(fields: Mapping[str, Field], scope: Scope) -> dict[str, Field]:
    """The field for each slot, which names a key or what it means: `{brand}` is also `make`."""
    allowed = [field for field in fields.values() if scope.allows(field.name) and field.kind != "secret"]
    by_slot = {
        attribute_name(field.column.attribute.concept): field
        for field in reversed(allowed)
        if field.kind not in ("time", "amount")
    }
    for use in ("first name", "last name"):
        by_slot |= {attribute_name(use): field for field in allowed if field.bare in listed(use)}
    return by_slot | {field.name: field for field in allowed}


def _is_of_another(parts: list[Field]) -> bool:
    """Whether a make and a model are those of the camera of a photo, or of the car in a claim."""
    nouns = parts[0].column.nouns
    has_model = any(part.column.attribute.concept == "model" for part in parts)
    return has_model and bool(nouns) and all(is_in(noun, "titled") for noun in nouns)


def _is_a(given: Any, noun: str) -> bool:
    return isinstance(given, str) and noun in (fold(given), fold(given.rpartition(" ")[2]))


def _filled(pattern: str, parts: list[Field], index: int, style: str) -> str:
    """The pattern with an object's values. Empty unless it has one for each slot."""
    values = [part.values.get(index) for part in parts]
    if not all(isinstance(each, str | int) and fold(str(each)) for each in values):
        return ""
    if any(part.interpreter.means("unknown", str(value)) for part, value in zip(parts, values, strict=True)):
        return ""
    if style == "noun":
        sense = "rank" if any(part.column.attribute.sense == "suit" for part in parts) else ""
        words = [_as_word(part, index, is_joined="}{" in pattern, sense=sense) for part in parts]
    else:
        words = [str(value) for value in values]
        words[0] = (
            "" if fold(words[1]).startswith(fold(words[0])) and style != "person" else words[0]
        )  # "Apple Watch".
    filling = iter(words)
    return printable(KEY_SLOT.sub(lambda _: next(filling), pattern))


def _as_word(part: Field, index: int, *, is_joined: bool, sense: str) -> str:
    """A value as part of a noun. A number within a word is spelled out: "hartenzeven"."""
    word = word_in_sense(
        str(part.values[index]), part.column.attribute.sense or sense, part.interpreter.lexicon
    )
    text = word.text if word else part.written(index)
    if is_joined and text.isdecimal() and len(text) < 3 and int(text) <= SPELLED_UP_TO:
        return grammar_of(part.language).cardinal(int(text))
    return text
