"""How much of a thing an object is: three eggs, 250 g of flour, no arrows."""

import re
from functools import cache
from typing import NamedTuple

from whichone.lang.usage import WrittenUsage, usage_of
from whichone.lang.vocabulary.amounts import read_number, unit_named
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word
from whichone.scene.fields.base import Field
from whichone.scene.scene import IndexedScene

_FRACTIONS = "\u00bc-\u00be\u2153-\u215e"
# A number, a fraction or a range, and any words after it.
_QUANTITY = re.compile(
    rf"(?P<number>-?[\d{_FRACTIONS}](?:[\d{_FRACTIONS}.,/ \u2013-]*[\d{_FRACTIONS}])?)\s*(?P<unit>.*)"
)
_PART_OF_ONE = re.compile(rf"\d/\d|[{_FRACTIONS}]")
_HALVES = ("1/2", "\u00bd")


class Quantity(NamedTuple):
    number: float | None
    """None for a range or a vague amount."""
    words: str = ""
    """What is said before the noun, unless it is a whole number that the grammar words."""
    unit: str = ""
    """The name of its unit, if it is measured rather than counted."""

    @property
    def whole(self) -> int | None:
        return None if self.words or self.number is None else int(self.number)

    def is_plural(self, noun: Word, usage: WrittenUsage) -> bool:
        if not self.unit:
            return self.number is None or not 0 < self.number <= 1
        is_listed = (
            bool(noun.concept) and noun.counting in ("", "count") and noun.text not in usage.words["stuff"]
        )
        is_counted = not noun.kinds & _concepts("food") or bool(noun.kinds & _concepts("counted food"))
        return is_listed and is_counted and self.unit not in _concepts("small unit")


@cache
def _concepts(name: str) -> frozenset[str]:
    return next(frozenset(split_cell(cell)) for row, cell in read_table("portions") if row == name)


@cache
def _portions(language: str) -> dict[str, tuple[str, str]]:
    return {unit: (one, several) for unit, one, several, _ in read_table(f"{language}/portions")}


@cache
def _portions_by_name(language: str) -> dict[str, str]:
    rows = read_table("en/portions") + read_table(f"{language}/portions")
    return {
        name: unit
        for unit, one, several, names in rows
        for name in (one, several, *split_cell(names))
        if name
    }


class Quantities:
    """Reads the `quantity` and the `unit` of objects."""

    def __init__(self, scene: IndexedScene, usage: WrittenUsage) -> None:
        self._scene = scene
        self._usage = usage
        self._source = usage_of(scene.setting.options.scene_language)
        self._unit = next(iter(fields_named(scene, "unit key")), None)
        counting = [each for each in scene.fields.values() if scene.interpreter.figures.is_quantity(each.key)]
        counting += fields_named(scene, "amount key") if self._unit else []
        self._quantity = counting[0] if counting else None
        self.keys = frozenset(each.key for each in (self._quantity, self._unit) if each and self._quantity)

    def of(self, index: int) -> Quantity | None:
        """An object's quantity, or None if it is simply one."""
        given = self._quantity.values.get(index) if self._quantity else None
        if given is None or isinstance(given, bool | list | tuple | dict):
            return None
        unit = self._unit.values.get(index) if self._unit else None
        number, words, own_unit = (given, "", "") if isinstance(given, int | float) else self._read(given)
        if number == 0:
            return Quantity(0)
        name, unit_words = self._unit_words(own_unit or (unit if isinstance(unit, str) else ""), number)
        if not (unit_words or words or number is None) and 0 < number < 1000 and number == int(number):
            return None if number == 1 else Quantity(number)
        if number == 1 and name in _concepts("served in"):
            words = words or self._usage.wording("one portion")
        words = words if words or number is None else self._digits(number)
        if words in self._usage.words["indefinite"]:
            words = self._usage.article_before(words, unit_words)
        return Quantity(number, f"{words} {unit_words}".strip(), name if unit_words else "")

    def _read(self, text: str) -> tuple[float | None, str, str]:
        """A string's number, the words to say in its place if any, and its unit."""
        text, source = " ".join(text.split()), self._source
        if found := _QUANTITY.fullmatch(text):
            if written := read_number(found["number"], source.language):
                return written.number, "", found["unit"]
            is_part = _PART_OF_ONE.fullmatch(found["number"])
            return (
                (0.5 if found["number"] in _HALVES else 1 if is_part else None),
                found["number"],
                found["unit"],
            )
        first, _, rest = text.lower().partition(" ")
        if text.lower() in source.words["vague"]:
            return None, text.lower() if source is self._usage else self._usage.wording("some"), ""
        if first in source.words["article"] and rest:
            return 1, self._usage.wording("one portion"), rest
        number = next((each for each in range(21) if source.grammar.cardinal(each) == first), None)
        return number, "", rest if number is not None else ""

    def _unit_words(self, unit: str, number: float | None) -> tuple[str, str]:
        """A unit's name, and its words after this number."""
        unit, language = " ".join(unit.split()), self._usage.language
        is_one = number is not None and 0 < number <= 1
        if name := _portions_by_name(self._source.language).get(unit.lower().rstrip(".")):
            return name, _portions(language)[name][not is_one]
        term = (
            self._scene.interpreter.noun(unit)
            if unit and not unit_named(unit, self._source.language)
            else None
        )
        if term is None or not term.word.concept or term.modifiers:
            return unit, unit
        return term.word.concept, term.word.text if is_one else self._usage.grammar.plural(term.word)

    def _digits(self, number: float) -> str:
        from babel.numbers import format_decimal

        if not abs(number) < 1e15:
            return str(number)
        return format_decimal(number, locale=self._usage.language, decimal_quantization=False)


def fields_named(scene: IndexedScene, row: str) -> list[Field]:
    """The fields whose key is in this row of the `usage` table, in the scene's language or in English."""
    names = usage_of(scene.setting.options.scene_language).words[row] | usage_of("en").words[row]
    return [each for each in scene.fields.values() if each.name in names]
