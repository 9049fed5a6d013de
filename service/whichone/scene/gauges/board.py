"""All of a scene's gauges, and the objects that a quantity fits, whether it was said or heard."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, reduce
from itertools import groupby
from operator import and_
from typing import TypeVar

from whichone.meaning.masks import Fit, indices_of, mask_of, union_of
from whichone.meaning.quantities import NO_UNIT, STACK, YEAR, Amount, Extreme, Period, Quantity
from whichone.scene.fields.amount import AmountField, is_count
from whichone.scene.fields.base import Field
from whichone.scene.fields.time import TimeField
from whichone.scene.gauges.amount_gauge import MONEY, AmountGauge
from whichone.scene.gauges.base import Gauge
from whichone.scene.gauges.time_gauge import TimeGauge
from whichone.space.scales import Order

VAGUE_SCALES = frozenset({"amount", "wetness"})
NAMELESS_AMOUNTS = frozenset({"amount", "money", "bid", "balance", "dose", "worth"})
"""On a vague scale, only these are meant by a bare "highest" or "largest"."""
ENDS = frozenset({"end", "arrival", "closing time", "check-out", "drop-off time", "return"})

G = TypeVar("G", bound=Gauge)


class Board:
    """Matches quantities against all the gauges of a scene.

    `numbered` are the fields of other kinds that hold some numbers: floors, or 44 beside "large".
    """

    def __init__(self, fields: Mapping[str, Field], numbered: Sequence[Field], size: int) -> None:
        self._everything = (1 << size) - 1
        self._time_fields = [each for each in fields.values() if isinstance(each, TimeField)]
        self.amounts = {key: each.gauge for key, each in fields.items() if isinstance(each, AmountField)}
        self.amounts |= {each.key: AmountGauge(each.column) for each in numbered}
        self.stacks: dict[int, float] = {}
        """The objects that are several things, or are stated to be one, and how many."""
        self.stack_key = ""
        self._uncounted = 0
        """The objects that have a quantity, but no known one."""
        for key, gauge in self.amounts.items():
            field = fields[key]
            counts = (
                field.counts_objects
                if isinstance(field, AmountField)
                else field.interpreter.figures.is_quantity(key)
            )
            if counts and gauge.unit == NO_UNIT:
                self._take_stacks(gauge)

    def __bool__(self) -> bool:
        return bool(self._time_fields or self.amounts)

    @cached_property
    def times(self) -> list[TimeGauge]:
        """The gauges of times.

        Where a date and a clock time have separate keys, their joined gauge is first.
        """
        gauges = [each.gauge for each in self._time_fields if each.gauge.stamps]
        own = [each for each in gauges if not each.telling]
        whole = own[0] if own else None
        for each in own[1:]:
            whole = whole.joined(each) if whole and whole.parts.isdisjoint(each.parts) else whole
        return [whole, *gauges] if whole and whole is not own[0] and whole.stamps else gauges

    @cached_property
    def gauges(self) -> list[Gauge]:
        return [*self.times, *(each for each in self.amounts.values() if each.amounts)]

    def numbers(self, key: str) -> dict[int, float]:
        """A key's numbers by object, without those that make a stack."""
        ranks = self.amounts[key].ranks
        return (
            {at: each for at, each in ranks.items() if at not in self.stacks}
            if key == self.stack_key
            else ranks
        )

    def orders(self) -> Iterator[Order]:
        """The orders that an adjective alone can ask for.

        "The biggest goblin" is not the one with most health, and "the latest flight" goes by its own time.
        """
        for key, gauge in self.amounts.items():
            attribute = gauge.attribute
            is_vague = attribute.scale in VAGUE_SCALES and attribute.concept not in NAMELESS_AMOUNTS
            ranks = self.numbers(key)
            # The smallest of some debits may be at either end.
            if ranks and not (attribute.base in MONEY and min(ranks.values()) < 0):
                yield Order(key, ranks, attribute.measure, None if is_vague else attribute.ranking)
        for each in self._ordering_times:
            ranking = each.attribute.ranking or each.column.interpreter.attribute("time").ranking
            yield Order(each.key, each.ranks, ranking if each.is_recency else None, ranking)

    @cached_property
    def _ordering_times(self) -> list[TimeGauge]:
        """The gauges by which objects are older or later. Dates under different keys are taken together."""
        foremost = self._foremost(self.times)
        is_scattered = len({each.valued for each in foremost}) > 1 and all(
            YEAR in each.parts for each in foremost
        )
        return [reduce(TimeGauge.filled_from, foremost)] if is_scattered else foremost

    def _foremost(self, gauges: Sequence[G]) -> list[G]:
        """The fewest gauges that give each object a value.

        Joined gauges are tried first, and then those whose key need not be said.
        """
        found, left = [], self._everything
        for _, tier in groupby(sorted(gauges, key=self._precedence), key=self._precedence):
            found += (needed := [each for each in tier if each.valued & left])
            left &= ~union_of(each.valued for each in needed)
        return found

    def _precedence(self, gauge: Gauge) -> tuple[bool, bool]:
        return bool(gauge.telling), gauge.key == gauge.column.key

    def fit(self, readings: Sequence[Quantity]) -> Fit:
        """The objects that fit a phrase, given each way to read it as a quantity.

        A reading is dropped if it fits no object or all of them, so "at six" is in the evening if nothing is
        at six in the morning.
        """
        fits = [fit for fit in map(self._fit, readings) if fit]
        if not fits:
            return Fit(0, self._everything)
        fits = [each for each in fits if each.certain] or fits
        if len(fits) > 1:
            valued = union_of(each.valued for reading in readings for each in self.meant(reading))
            fits = [each for each in fits if each.certain != valued] or fits
        return Fit(reduce(and_, (each.certain for each in fits)), union_of(each.possible for each in fits))

    def pick(self, extreme: Extreme, pool: int, count: int = 1) -> Fit | None:
        """The objects of a pool at an extreme, with those that tie. None if the scene cannot tell."""
        gauges = self._foremost([each for each in self.meant(extreme) if each.valued & pool])
        picks = [_picked(each, extreme, pool, count) for each in gauges]
        telling = [each for each in picks if each is None or each.certain != pool] or picks
        if not picks or None in telling:
            return None
        found = [each for each in telling if each]
        return Fit(reduce(and_, (each.certain for each in found)), union_of(each.possible for each in found))

    def _fit(self, quantity: Quantity) -> Fit | None:
        """The objects that fit one reading.

        None if no gauge can measure it. For an object that has a key which need not be said, that key alone
        decides.
        """
        if isinstance(quantity, Amount) and quantity.unit == STACK:
            stacks = self._by_size.get(quantity.low, 0)
            return Fit(stacks, stacks | self._uncounted)
        if isinstance(quantity, Period) and quantity.names_ends and (lasting := self._lasting(quantity)):
            return Fit(lasting, lasting)
        gauges = self.meant(quantity)
        if isinstance(quantity, Extreme):
            return Fit(0, self._everything)
        fits = {each: fit for each in gauges if (fit := each.fit(quantity))}
        if not fits:
            return None
        unnamed = 0 if quantity.keys else union_of(each.valued for each in fits if not each.telling)
        certain = possible = 0
        for gauge, fit in fits.items():
            left = ~unnamed if gauge.telling else self._everything
            certain, possible = certain | fit.certain & left, possible | fit.possible & left
        possible = possible or union_of(fit.possible for fit in fits.values())
        # A bound is surely met only if it is under each of the keys that may be meant.
        if isinstance(quantity, Amount) and quantity.low != quantity.high and not unnamed:
            certain = reduce(and_, (fit.certain | ~each.valued for each, fit in fits.items()), certain)
        return Fit(certain, possible)

    def _lasting(self, period: Period) -> int:
        """The objects that start and end just as a period does: "from 8 am to 4 pm"."""
        ends = [each for each in self.times if each.attribute.concept in ENDS]
        starts = (each.fit(Period(period.first, period.first)) for each in self.times if each not in ends)
        finishes = (each.fit(Period(period.last, period.last)) for each in ends)
        return union_of(fit.certain for fit in starts if fit) & union_of(
            fit.certain for fit in finishes if fit
        )

    def meant(self, quantity: Quantity) -> list[Gauge]:
        """The gauges that a quantity is about: those of its keys and any that are worded the same."""
        if isinstance(quantity, Period):
            gauges: Sequence[Gauge] = self.times
        else:
            gauges = (
                list(self.amounts.values())
                if isinstance(quantity, Amount)
                else [*self.gauges, *self._ordering_times]
            )
        if quantity.keys:
            named = [each for each in gauges if each.key in quantity.keys]
            wordings = {each.telling for each in named if each.telling}
            gauges = [each for each in gauges if each in named or each.telling in wordings]
        else:
            gauges = sorted((each for each in gauges if each.suits(quantity)), key=self._precedence)
        if isinstance(quantity, Amount) and quantity.unit == NO_UNIT and quantity.low != quantity.high:
            # "Under 1000" is a price wherever there is one, and else an age.
            usual = ([each for each in gauges if each.attribute.base == base] for base in ("price", "age"))
            gauges = gauges if quantity.keys else next(filter(None, usual), gauges)
        return [each for each in gauges if each.covers(quantity) or isinstance(quantity, Extreme)] or list(
            gauges
        )

    def _take_stacks(self, gauge: AmountGauge) -> None:
        self.stack_key = gauge.key
        self._uncounted = gauge.unclear & mask_of(gauge.column.values)
        self.stacks |= {index: number for index, number in gauge.ranks.items() if is_count(number)}

    @cached_property
    def _by_size(self) -> dict[float, int]:
        counted = self.amounts[self.stack_key].valued if self.stack_key else 0
        masks = {1.0: self._everything & ~counted & ~self._uncounted}
        for index, size in self.stacks.items():
            masks[size] = masks.get(size, 0) | 1 << index
        return masks


def _picked(gauge: Gauge, extreme: Extreme, pool: int, count: int) -> Fit | None:
    sign = -1 if extreme.is_high else 1
    ranks = {index: sign * gauge.ranks[index] for index in indices_of(pool & gauge.valued)}
    if extreme.from_now:
        now = gauge.rank_of_now() if isinstance(gauge, TimeGauge) else None
        if now is None:
            return None
        ranks = {index: rank for index, rank in ranks.items() if rank >= sign * now}
    wanted = set(sorted(ranks.values())[extreme.place - 1 :][:count])
    winners = mask_of(index for index, rank in ranks.items() if rank in wanted)
    unclear = gauge.unclear & pool
    return Fit(0 if unclear else winners, winners | unclear)
