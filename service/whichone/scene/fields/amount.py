"""Numbers that measure or count: "the $347 flight", "the four-bedroom flat", "with a 40 mm bill"."""

import re
from functools import cached_property
from itertools import islice
from typing import Any

from whichone.lang.vocabulary.amounts import (
    MINUTES,
    SECONDS,
    Written,
    about,
    digits_of,
    is_money,
    is_sayable,
    read_digits,
    rounded,
    unit_named,
    whole_second,
)
from whichone.lang.vocabulary.figures import Figure
from whichone.meaning.quantities import NO_UNIT, Unit
from whichone.meaning.tree import Property
from whichone.scene.fields.base import FEW, LAST_RESORT, ORDINARY, Column, Field
from whichone.scene.gauges.amount_gauge import AmountGauge, read_amount
from whichone.scene.gauges.base import is_missing
from whichone.space.scales import SIZES

WITH_UNIT, COUNT, PRICE, MEASURED, UNKNOWN = 1.1, 1.25, 1.4, 2.4, 5.0
"""The efforts of "the 5 kg box", "with 2 stops", "the $347 flight", "rated 4.2" and "with x 4.7".
A measurement costs more than two ordinary properties, since it tells objects apart only by accident."""
HANDFUL = 10
"""Counts that go beyond this are as dull as measurements."""
SAID_DIGITS, MOST_DIGITS = 3, 6
"""A number of more significant digits than the second is rounded to the first, where that will do."""
MOST_IN_STACK = 1e15
_DIGITS = re.compile(r"[-+]?[\d.,]+")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_NEED_A_UNIT = SIZES | {"weight", "brightness", "loudness", "strength", "fullness"}
"""Without one, their numbers tell a listener nothing."""
_WORN = frozenset({"footwear", "clothing"})


class AmountField(Field):
    """A key that holds only numbers, with or without units. Words are made for one only when it is said."""

    kind = "amount"
    is_indexed = False

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self.stated_units: dict[int, Unit] = {}
        """By object, the unit that another key gives its number."""
        self.counts_objects = self.interpreter.figures.is_quantity(self.key)
        """Whether a whole number makes its object a stack: 30 coins."""
        self.is_beside_places = False
        """Whether the objects have positions or boxes."""

    @classmethod
    def recognises(cls, column: Column) -> bool:
        attribute, interpreter = column.attribute, column.interpreter
        is_code = interpreter.figures.is_code(column.key) and attribute.values != "own"
        if is_code or attribute.concept in ("owner", "traits", "colour") or attribute.values == "text":
            return False
        given = [each for each in column.distinct if not is_missing(each, column)]
        is_numbers = bool(given) and all(read_amount(each, column) for each in given)
        return is_numbers and not any(
            isinstance(each, list | tuple | dict) for each in column.values.values()
        )

    @cached_property
    def gauge(self) -> AmountGauge:
        return AmountGauge(self.column, self.stated_units)

    @cached_property
    def effort(self) -> float:  # type: ignore[override]
        attribute, unit, figures = self.column.attribute, self.gauge.unit, self.interpreter.figures
        if not figures.is_worded(self.key, unit) or attribute.effort >= 4:
            return LAST_RESORT
        if unit == NO_UNIT and (attribute.base == "duration" or attribute.concept == "amount"):
            return UNKNOWN * attribute.effort
        if self.gauge.names_key:
            return MEASURED * attribute.effort
        if attribute.base in ("price", "duration"):
            return (MEASURED if unit == NO_UNIT else PRICE) * attribute.effort
        if figures.needs_no_key(self.key, unit) or self._is_clothes_size or attribute.values == "own":
            return ORDINARY if self._is_written_with_unit else MEASURED if self._is_weighed else WITH_UNIT
        is_known = attribute.base or attribute.kind == "amount"
        if attribute.base == "money" and unit == NO_UNIT:
            return UNKNOWN * attribute.effort
        if attribute.counted:
            is_few = max(self.gauge.ranks.values(), default=0) <= HANDFUL
            return (COUNT if is_few else MEASURED) * attribute.effort
        return (MEASURED if is_known else UNKNOWN) * attribute.effort

    def properties(self, index: int, rivals: int) -> list[Property]:
        """An object's number, unless a place or a comparative says it better: "the cheaper room"."""
        if index not in self.gauge.amounts or (rivals and self._is_left_to_additions(index, rivals)):
            return []
        number, unit = written = self.gauge.amounts[index][0]
        if not is_sayable(number) or (self.counts_objects and unit == NO_UNIT and is_count(number)):
            return []
        given = self.values[index]
        figure = self._figure(written, given)
        figure = self._clocked(figure, rivals) or (rivals and self._rounded(figure, index, rivals)) or figure
        return [Property(self.interpreter.figure(self.key, figure), self.name, self.key, given)]

    def write(self, item: Any) -> str:
        """A string keeps its own words for a unit, unless they are in another language."""
        written, typed = read_amount(item, self.column), " ".join(str(item).split())
        if written is None:
            return super().write(item)
        is_own_wording = isinstance(item, str) and not _DIGITS.fullmatch(typed)
        if is_own_wording and (self.language == self.interpreter.lexicon.source or ":" in typed):
            return self._with_proper_digits(typed, written)
        if is_money(written.unit) and typed.startswith(written.unit.name):
            return written.unit.name + digits_of(written, self.language)
        return self.interpreter.figures.value_words(Figure(written))

    def _with_proper_digits(self, typed: str, written: Written) -> str:
        """The text with a price or a decimal as the language writes it: "$1,249.50" for "$1249.5"."""
        found, digits = _NUMBER.findall(typed), digits_of(written, self.language)
        is_plain = len(found) == 1 and read_digits(found[0], self.language) == written.number
        if is_plain and digits not in typed and (is_money(written.unit) or written.number % 1):
            return typed.replace(found[0], digits)
        return typed

    def _figure(self, written: Written, given: Any) -> Figure:
        typed = given.strip() if isinstance(given, str) and ":" in given else ""
        is_bare_price = self.column.attribute.base in ("price", "money") and written.unit == NO_UNIT
        if is_bare_price and written.number % 1:
            typed = digits_of(written, self.language, is_price=True)
        return Figure(_in_handy_unit(written), self.gauge.names_key, typed=typed)

    def _clocked(self, figure: Figure, rivals: int) -> Figure | None:
        """Minutes and seconds as 3:35, unless a rival lasts as many."""
        number, unit = figure.written
        seconds = int(unit.to_base(number)) if unit.name in ("s", "ms") else 0
        if figure.typed or not 2 * 60 < seconds < 60 * 60:
            return None
        fit = self.gauge.fit(whole_second(seconds))
        is_shared = fit and fit.certain & rivals
        return None if is_shared else figure._replace(typed=f"{seconds // 60}:{seconds % 60:02}")

    def _rounded(self, figure: Figure, index: int, rivals: int) -> Figure | None:
        """The number with fewer digits, if it has too many and the rounded one rules out as much."""
        (number, unit), gauge = figure.written, self.gauge
        if rounded(number, MOST_DIGITS) == number or (is_money(unit) and abs(number) < 1e6):
            return None
        for digits in range(SAID_DIGITS, MOST_DIGITS + 1):
            fit = gauge.fit(about(rounded(number, digits), unit))
            if fit and fit.certain >> index & 1 and not fit.possible & rivals & ~gauge.unclear:
                return Figure(Written(rounded(number, digits), unit), figure.names_key, is_rounded=True)
        return None

    def _is_left_to_additions(self, index: int, rivals: int) -> bool:
        """A bare number is no help to someone who looks at things, and a comparative is easier to say."""
        gauge, attribute = self.gauge, self.column.attribute
        if self._is_written_with_unit or self._is_clothes_size:
            return False
        if not attribute.measure:
            return self.is_beside_places and not self.interpreter.figures.needs_no_key(self.key, gauge.unit)
        is_meaningless = gauge.unit == NO_UNIT and attribute.concept in _NEED_A_UNIT
        return self.is_beside_places or is_meaningless or gauge.has_end(index, rivals)

    @cached_property
    def _is_written_with_unit(self) -> bool:
        """Whether the values themselves have units, as on a label."""
        return self.gauge.unit != NO_UNIT and self.column.attribute.unit == NO_UNIT

    @property
    def _is_weighed(self) -> bool:
        """Whether its numbers come from a scale and not from a label: 3750 g, but not 500 g."""
        numbers = [each[0].number for each in islice(self.gauge.amounts.values(), FEW)]
        is_fine = 2 * sum(rounded(each, 2) != each for each in numbers) > len(numbers)
        return is_fine and self.column.attribute.base == "weight"

    @cached_property
    def _is_clothes_size(self) -> bool:
        is_worn = self.column.attribute.concept == "size" and any(
            each.kinds & _WORN for each in self.column.nouns
        )
        return is_worn and all(number > 1 and number % 0.5 == 0 for number in self.gauge.ranks.values())


def is_count(number: float) -> bool:
    """Whether a quantity makes a stack. No coins, or two and a half, are none."""
    return number.is_integer() and 1 <= number < MOST_IN_STACK


def _in_handy_unit(written: Written) -> Written:
    """Whole hours are said as hours, and whole minutes as minutes."""
    seconds = written.unit.to_base(written.number)
    if written.unit in (SECONDS, MINUTES) or written.unit.name == "ms":
        for unit in (unit_named("h"), MINUTES):
            if unit and seconds > unit.factor and seconds % unit.factor == 0:
                return Written(seconds / unit.factor, unit)
    return written
