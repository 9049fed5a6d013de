"""Numbers as callers write them: 42, "42", "5kg", "$5.00", or 55 under the key `inches`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from whichone.lang.vocabulary.entries import patterns
from whichone.meaning.tables import read_table, split_cell

# Leading zeros make a code, and so do more digits than a float keeps.
_WRITTEN = re.compile(
    r"\s*(?P<before>[$€£¥]|US\$|USD|EUR|GBP|JPY)?\s*(?P<sign>[-+\u2212]?)"
    r"(?!0\d|[\d.,]{17})(?P<digits>\d+(?:[.,]\d+)*|\.\d+)(?:,-)?"
    r"[\s-]*(?P<after>[^\d\s.,-]\D{0,20}?)?\.?\s*",
    re.ASCII,
)
_GROUPED = re.compile(r"([1-9]\d{0,2}(?P<mark>[.,])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](\d+))?")


class Unit(NamedTuple):
    name: str
    dimension: str
    factor: float
    shift: float = 0

    def to_base(self, number: float) -> float:
        """Rounded, so that 12 inches are exactly a foot."""
        return float(f"{(number + self.shift) * self.factor:.13g}") if self.dimension else number

    def from_base(self, number: float) -> float:
        return float(f"{number / self.factor - self.shift:.13g}")


NO_UNIT = Unit("", "", 1)
MONEY = frozenset({"dollars", "euros", "pounds", "yen"})


class Written(NamedTuple):
    number: float
    unit: Unit = NO_UNIT


@cache
def units_by_name(language: str) -> dict[str, Unit]:
    """By each name in this language or in English. Only a single letter keeps its case: 5G weighs nothing."""
    units = {
        name: Unit(name, kind, float(factor), float(shift or 0))
        for name, kind, factor, shift in read_table("units")
    }
    return {
        _spelling(spelling): units[name]
        for name, pattern, others in read_table("en/units") + read_table(f"{language}/units")
        for spelling in (name, pattern.strip("{} -"), *split_cell(others))
    }


def _spelling(text: str) -> str:
    return text.lower().replace("° ", "°") if len(text) > 1 else text


@cache
def _wording(language: str) -> dict[str, str]:
    return {name: pattern for name, pattern, _ in read_table(f"{language}/units")}


def unit_named(text: str, language: str = "en") -> Unit | None:
    return units_by_name(language).get(_spelling(text))


@lru_cache(maxsize=4_096)
def read_number(text: str, language: str) -> Written | None:
    """None for anything but one number with at most a unit."""
    found = _WRITTEN.fullmatch(text.replace("\xa0", " "))
    if not found or (found["before"] and found["after"]):
        return None
    name = found["before"] or found["after"]
    unit = unit_named(name, language) if name else NO_UNIT
    digits = _with_point(found["digits"], patterns(language)["decimal mark"])
    if unit is None or digits.count(".") > 1:
        return None
    return Written(float(digits) if found["sign"] in ("", "+") else -float(digits), unit)


def _with_point(digits: str, decimal_mark: str) -> str:
    """Only "1,500" and "1.500" can be read in two ways, and there the language decides."""
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[3] or grouped["mark"] != decimal_mark or digits.count(decimal_mark) > 1):
        return grouped[1].replace(grouped["mark"], "") + "." + (grouped[3] or "0")
    return digits.replace(",", ".")


def number_words(written: Written, language: str) -> str:
    number, unit = written
    is_price = unit.dimension in MONEY and number != round(number) and number == round(number, 2)
    digits = f"{number:.2f}" if is_price else np.format_float_positional(number + 0.0, trim="-")
    return (
        _wording(language)
        .get(unit.name, "{}")
        .format(digits.replace(".", patterns(language)["decimal mark"]))
    )
