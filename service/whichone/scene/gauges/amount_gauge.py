"""One key's numbers, whether they came as numbers or as strings such as "42", "5 kg" and "1h 30m"."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from math import isfinite
from numbers import Real
from types import MappingProxyType
from typing import Any

from whichone.contract import limits, work
from whichone.lang.realiser import predicate
from whichone.lang.vocabulary.amounts import MINUTES, SECONDS, Written, is_money, unit_named
from whichone.lang.vocabulary.figures import Figure
from whichone.meaning.masks import Fit, mask_of, union_of
from whichone.meaning.quantities import NO_UNIT, Amount, Quantity, Unit
from whichone.parsing.quantities.atoms import atoms_of
from whichone.parsing.quantities.mentions import whole_text
from whichone.scene.fields.base import Column, items_of
from whichone.scene.gauges.base import VALUE, Gauge

LARGEST = 1e150
"""Past this, differences could overflow."""
MONEY = ("price", "money")
DIMENSIONS = {
    "length": ("size", "height", "length", "width", "depth", "thickness", "distance"),
    "mass": ("weight",),
    "time": ("duration", "age"),
    "speed": ("speed",),
    "temperature": ("temperature",),
    "share": ("discount",),
    "money": MONEY,
}
"""The attributes whose bare numbers may be heard with a unit of each dimension."""
_SAMPLES = (1.0, 2.0, 0.5)
_CLOCKED = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_ISO_DURATION = re.compile(r"P(?:(\d{1,5})D)?T?(?:(\d{1,5})H)?(?:(\d{1,5})M(?<!PM))?(?:(\d{1,7})S)?")
_SHORT_MINUTES = re.compile(r"(?<=\d) ?m\b")


def read_amount(value: Any, column: Column) -> Written | None:
    """The number that one value of a column is, with its unit or else the key's."""
    attribute = column.attribute
    if not isinstance(value, str):
        is_number = isinstance(value, float | int | Real | Decimal) and not isinstance(value, bool)
        is_moderate = is_number and abs(value if isinstance(value, int) else float(value)) < LARGEST
        return Written(float(value), attribute.unit) if is_moderate else None
    if len(value) > limits.VALUE_LENGTH:
        return None
    if attribute.base == "duration" or (attribute.base == "length" and ":" in value):
        return _duration(value, column)
    interpreter = column.interpreter
    if not attribute.values and value.isalpha() and interpreter.values.number_word(value):
        number = atoms_of(value, interpreter.lexicon.source)[0].number
        return None if number is None else Written(number, attribute.unit)
    return interpreter.number(column.key, value)


def _duration(text: str, column: Column) -> Written | None:
    """A length of time in any of the usual notations: "45 min", "1h 30m", "PT1H30M", "4:34"."""
    if clocked := _CLOCKED.fullmatch(text):
        first, second, third = clocked.groups()
        count = 60 * int(first) + int(second)
        is_in_hours = column.attribute.base == "duration" and not _is_brief(column)
        return (
            Written(60.0 * count + int(third), SECONDS)
            if third
            else Written(float(count), MINUTES if is_in_hours else SECONDS)
        )
    if (iso := _ISO_DURATION.fullmatch(text)) and iso.lastindex and ("T" in text or "M" not in text):
        seconds = sum(
            int(count or 0) * size for count, size in zip(iso.groups(), (86_400, 3_600, 60, 1), strict=True)
        )
        return Written(float(seconds), SECONDS) if seconds % 60 else Written(seconds / 60, MINUTES)
    text = _SHORT_MINUTES.sub(" min", text)
    if written := column.interpreter.number(column.key, text):
        return written
    readings = whole_text(text, column.interpreter.lexicon.source)
    amounts = (each for each in readings if isinstance(each, Amount) and each.low == each.high)
    return next((Written(each.low, each.unit) for each in amounts if each.unit.dimension == "time"), None)


def _is_brief(column: Column) -> bool:
    """Whether the objects last minutes rather than hours, so that 4:34 has seconds."""
    return not any(noun.kinds & {"vehicle", "event"} or noun.concept == "flight" for noun in column.nouns)


class AmountGauge(Gauge):
    """One key's amounts, with their units.

    `units` gives objects a unit that another key states, as `currency` does.
    """

    kind = "amount"

    def __init__(self, column: Column, units: Mapping[int, Unit] = MappingProxyType({})) -> None:
        super().__init__(column)
        work.charge(work.unpacking(1, len(column.values), 0))
        read = {value: written for value in column.distinct if (written := read_amount(value, column))}
        used = Counter(each.unit for each in read.values() if each.unit != NO_UNIT) + Counter(units.values())
        self.unit = column.attribute.unit if column.attribute.unit != NO_UNIT else _commonest(used)
        """The key's own unit, or else the commonest among its values."""
        self.amounts: dict[int, list[Written]] = {}
        """By object. Beside "5 kg", "7" is 7 kg."""
        self.names_key = False
        """Whether another key's numbers would sound the same without it."""
        for index, value in column.values.items():
            items = [each for each in items_of(value) if type(each) is not bool and each.__hash__]
            if found := [self._with_unit(read[each], units.get(index)) for each in items if each in read]:
                self.amounts[index] = found

    @cached_property
    def ranks(self) -> dict[int, float]:  # type: ignore[override]
        """Each object's amount in `unit`. Amounts in another dimension are left out."""
        own = self.unit
        return {
            index: number if unit == own else own.from_base(unit.to_base(number))
            for index, ((number, unit), *_) in self.amounts.items()
            if unit.dimension == own.dimension
        }

    @cached_property
    def unclear(self) -> int:  # type: ignore[override]
        unread = (
            at for at, value in self.column.values.items() if at not in self.amounts and self._is_vague(value)
        )
        return self._lacking(unread)

    def _is_vague(self, value: Any) -> bool:
        """Whether a value that is no number could stand for any number, as null and "large" can, and "XL"
        cannot.
        """
        interpreter = self.column.interpreter
        if not isinstance(value, str) or len(value) > limits.VALUE_LENGTH or not value.strip(" ?"):
            return self.attribute.concept != "traits" and not (isinstance(value, list) and not value)
        is_graded = interpreter.figures.is_quantity(self.key) or (
            not value.isupper() and interpreter.values.known_modifier(value)
        )
        return interpreter.means("unknown", value) or bool(is_graded and self.attribute.concept != "traits")

    def suits(self, quantity: Quantity) -> bool:
        if not isinstance(quantity, Amount):
            return False
        unit = quantity.unit
        if unit == NO_UNIT or unit.dimension in self._sorted:
            return True
        bases = DIMENSIONS.get("money" if is_money(unit) else unit.dimension, ())
        return "" in self._sorted and self.attribute.base in bases

    def fit(self, quantity: Quantity) -> Fit | None:
        ranges = list(self._ranges(quantity)) if isinstance(quantity, Amount) else []
        if self.attribute.base in MONEY:  # A payment of 42 may be booked as -42.
            ranges += [
                each._replace(low=-each.low, high=-each.low) for each in ranges if each.low == each.high
            ]
        certain = possible = 0
        for said in ranges:
            certain |= self._within(said, 0)
            possible |= self._within(said, said.slack) if said.slack else certain
        return Fit(certain, certain | possible | self.unclear) if ranges else None

    def _with_unit(self, written: Written, stated: Unit | None) -> Written:
        return written if written.unit != NO_UNIT else Written(written.number, stated or self.unit)

    def _ranges(self, said: Amount) -> Iterator[Amount]:
        """The amount in units that the values have. Bare numbers are taken to be in the unit that was said,
        but durations also in minutes and ages in years."""
        if said.unit == NO_UNIT:
            units = {
                unit for unit in self._units if unit == self.unit or unit.dimension != self.unit.dimension
            }
            yield from (said._replace(unit=unit) for unit in units)
        elif said.unit.dimension in self._sorted:
            yield said
        elif "" in self._sorted:
            usual = unit_named("years") if self.attribute.base == "age" else MINUTES
            is_time = said.unit.dimension == "time" and usual is not None
            if usual and is_time:
                low, high = (usual.from_base(said.unit.to_base(end)) for end in said[:2])
                yield said._replace(low=low, high=high, unit=NO_UNIT)
            if not is_time or (isfinite(said.low + said.high) and usual == MINUTES):
                yield said._replace(unit=NO_UNIT)

    def _within(self, said: Amount, slack: float) -> int:
        if said.only_ends:
            return union_of(self._within(Amount(end, end, said.unit), slack) for end in said[:2])
        numbers, indices = self._sorted.get(said.unit.dimension, ((), ()))
        low, high = said.unit.to_base(said.low - slack), said.unit.to_base(said.high + slack)
        start, end = (bisect_right, bisect_left) if said.excludes_ends else (bisect_left, bisect_right)
        return mask_of(indices[start(numbers, low) : end(numbers, high)])

    @cached_property
    def _units(self) -> set[Unit]:
        return {unit for each in self.amounts.values() for _, unit in each}

    @cached_property
    def _sorted(self) -> dict[str, tuple[tuple[float, ...], tuple[int, ...]]]:
        """For each dimension, the numbers in its base unit in ascending order, and the object of each."""
        work.charge(work.unpacking(1, 2 * len(self.amounts), 0))
        found: dict[str, list[tuple[float, int]]] = {}
        for index, amounts in self.amounts.items():
            for number, unit in amounts:
                found.setdefault(unit.dimension, []).append((unit.to_base(number), index))
        ordered = {dimension: sorted(pairs) for dimension, pairs in found.items()}
        return {
            dimension: (tuple([number for number, _ in pairs]), tuple([index for _, index in pairs]))
            for dimension, pairs in ordered.items()
        }

    def _wordings(self) -> Iterator[str]:
        interpreter, grammar = self.column.interpreter, self.column.setting.grammar
        for number in _SAMPLES:
            figure = Figure(Written(number, self.unit), self.names_key)
            term = interpreter.figure(self.key, figure)
            if term.slot != "phrase":
                yield VALUE + " ".join(self.attribute.counted)
                continue
            values = (interpreter.figures.value_words(figure, before_noun=each) for each in (False, True))
            yield re.sub(
                rf"(?<!\w)({'|'.join(map(re.escape, values))})(?!\w)",
                VALUE,
                predicate(term, grammar),
                count=1,
            )


def _commonest(used: Counter[Unit]) -> Unit:
    return max(sorted(used), key=used.__getitem__, default=NO_UNIT)
