"""Numbers and their units, as callers write them (42, "5kg", "$5.00") and as a language says them."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from math import floor, log10
from typing import NamedTuple

from whichone.lang.vocabulary.entries import patterns
from whichone.meaning.quantities import NO_UNIT, Amount, Unit
from whichone.meaning.tables import read_table, rows_by_name, split_cell

__all__ = ["NO_UNIT", "Unit"]

SECONDS = Unit("s", "time", 1)
MINUTES = Unit("min", "time", 60)
ROUGHLY = 0.1
"""The most that "about" allows for certain, as a share of the number."""

# Leading zeros make a code, and so do more digits than a float keeps.
_WRITTEN = re.compile(
    r"\s*(?P<before>[$€£¥₹]|US\$|[A-Z]{3}(?= ))?\s*(?P<digits>[-+\u2212]?"
    r"(?!0\d|[\d.,]{17})(?:\d+(?:[.,]\d+)*|\.\d+))(?:,-)?"
    r"[\s-]*(?P<after>[^\d\s.,-]\D{0,20}?2?)?\.?\s*",
    re.ASCII,
)
_GROUPED = re.compile(r"([1-9]\d{0,2}(?P<mark>[.,])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](\d+))?")
_LONGEST_DIGITS = 30
_GROUPED_FROM = 10_000
"""Smaller numbers are written without a separator, since they may be years."""


class Written(NamedTuple):
    """A number with its unit."""

    number: float
    unit: Unit = NO_UNIT


def is_money(unit: Unit) -> bool:
    """Each currency is a dimension of its own, named by its ISO code."""
    return unit.dimension.isupper()


def unit_spellings(language: str) -> Iterator[tuple[str, Unit]]:
    """Each name of each unit, in English and in this language. A name may stand for several units."""
    units = {
        name: Unit(name, dimension, float(factor), float(shift or 0))
        for name, dimension, factor, shift in read_table("units")
    }
    for name, before, after, others in read_table("en/units") + read_table(f"{language}/units"):
        said = (each.replace("{}", "").strip(" -") for each in (before, *after.split("|")))
        yield from ((each, units[name]) for each in (name, *said, *split_cell(others)) if each)


@cache
def _units_by_name(language: str) -> dict[str, Unit]:
    """Only a single letter keeps its case: 5G weighs nothing. A shared name is the first unit's."""
    return {_spelling(name): unit for name, unit in reversed([*unit_spellings(language)])}


def _spelling(text: str) -> str:
    return text.lower().replace("° ", "°") if len(text) > 1 else text


def unit_named(text: str, language: str = "en") -> Unit | None:
    return _units_by_name(language).get(_spelling(text))


@lru_cache(maxsize=4_096)
def read_number(text: str, language: str) -> Written | None:
    """The number that a text is, with at most a unit. None for any other text."""
    found = _WRITTEN.fullmatch(text.replace("\xa0", " "))
    if not found or (found["before"] and found["after"]):
        return None
    name = found["before"] or found["after"]
    unit, number = unit_named(name, language) if name else NO_UNIT, read_digits(found["digits"], language)
    if unit is None or number is None or (found["before"] and not is_money(unit)):
        return None
    return Written(number, unit)


def read_digits(typed: str, language: str) -> float | None:
    """Digits with a sign, points and commas. Only "1,500" and "1.500" can be read in two ways, and there the
    language decides."""
    digits, mark = typed.lstrip("+-\u2212"), patterns(language)["decimal mark"]
    if len(digits) > _LONGEST_DIGITS or not digits[-1:].isdecimal():
        return None
    grouped = _GROUPED.fullmatch(digits)
    if grouped and (grouped[3] or grouped["mark"] != mark or digits.count(mark) > 1):
        digits = grouped[1].replace(grouped["mark"], "") + "." + (grouped[3] or "0")
    digits = digits.replace(",", ".")
    if digits.count(".") > 1:
        return None
    return -float(digits) if typed[0] in "-\u2212" else float(digits)


def about(number: float, unit: Unit) -> Amount:
    """What "about" makes of a number: those that round to it, and perhaps those somewhat further off."""
    last_digit = 10.0 ** int(Decimal(repr(number)).normalize().as_tuple().exponent)
    margin = min(last_digit / 2, abs(number) * ROUGHLY)
    return Amount(number - margin, number + margin, unit, slack=2 * margin)


def whole_second(seconds: float) -> Amount:
    """The durations that a clock shows as so many seconds."""
    return Amount(seconds, seconds + 0.999, SECONDS)


def rounded(number: float, digits: int) -> float:
    """To so many significant digits."""
    return round(number, digits - 1 - floor(log10(abs(number)))) if number else number


def is_sayable(number: float) -> bool:
    """Whether it can be written out in digits that a person would read."""
    return number == 0 or 1e-9 <= abs(number) < 1e18


def digits_of(written: Written, language: str, *, is_price: bool = False) -> str:
    """The number alone, as the language writes it. A price has both its decimals or none."""
    from babel.numbers import format_decimal

    number, unit = written
    if not is_sayable(number):
        return f"{number:.15g}".replace(".", patterns(language)["decimal mark"])
    has_cents = (is_price or is_money(unit)) and round(number) != number == round(number, 2)
    is_grouped = abs(number) >= (1_000 if is_money(unit) else _GROUPED_FROM)
    shape = ("#,##0" if is_grouped else "0") + (".00" if has_cents else "")
    return format_decimal(Decimal(f"{number + 0.0:.15g}"), shape, language, decimal_quantization=False)


def with_unit(digits: str, unit: Unit, language: str, *, before_noun: bool = False) -> str:
    """The words for a number in a unit: "3 days", and before a noun "3-day"."""
    if unit == NO_UNIT:
        return digits
    attributive, alone, _ = rows_by_name(f"{language}/units")[unit.name]
    singular, _, plural = alone.partition("|")
    pattern = (before_noun and attributive) or (plural if plural and digits != "1" else singular)
    return pattern.format(digits)
