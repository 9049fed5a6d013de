"""One key's times, and the objects that a period fits."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import date, datetime
from functools import cached_property
from itertools import islice, product

from whichone.contract import work
from whichone.lang.vocabulary.attributes import Attribute
from whichone.meaning.masks import Fit, indices_of, mask_of
from whichone.meaning.quantities import DATE, DAY, HOUR, MONTH, WEEKDAY, YEAR, Moment, Period, Quantity
from whichone.scene.fields.base import Column
from whichone.scene.gauges.base import VALUE, Gauge
from whichone.scene.gauges.time_notations import Stamp, now_of, rank_of

MOST_JOINED = 64

Parts = tuple[int, ...]
Projection = tuple[list[tuple[int | None, ...]], list[int]]
"""Some parts of each value, in order, and whose each is."""


class TimeGauge(Gauge):
    """One key's times.

    `stamps` are the times of each object, and `unread` the objects whose time is not known.
    """

    kind = "time"

    def __init__(self, column: Column, stamps: dict[int, list[Stamp]], unread: list[int]) -> None:
        super().__init__(column)
        self.stamps = stamps
        self.unclear = self._lacking(unread)
        self.now: datetime | None = now_of(column)
        self._projections: dict[tuple[Parts, Parts], Projection] = {}

    @cached_property
    def ranks(self) -> dict[int, float]:  # type: ignore[override]
        return {index: stamps[0].rank for index, stamps in self.stamps.items()}

    @cached_property
    def by_parts(self) -> dict[Parts, list[tuple[Moment, int]]]:
        """The values and whose they are, by the parts that they have."""
        work.charge(work.unpacking(1, len(self.stamps), 0))
        found: dict[Parts, list[tuple[Moment, int]]] = {}
        for index, stamps in self.stamps.items():
            for stamp in stamps:
                found.setdefault(stamp.moment.parts, []).append((stamp.moment, index))
        return found

    @cached_property
    def parts(self) -> frozenset[int]:
        """The parts of a time, such as the year or the hour, that any value has."""
        return frozenset().union(*self.by_parts)

    @property
    def is_recency(self) -> bool:
        """Whether these are the minutes at which things were made or changed, which a speaker compares."""
        return self.attribute.scale == "recency" and self.attribute.effort < 2 and {YEAR, HOUR} <= self.parts

    def rank_of_now(self) -> float | None:
        """The present among the `ranks`, as finely as they go."""
        if self.now is None:
            return None
        is_zoned = self.now.tzinfo and any(
            each.is_zoned for stamps in self.stamps.values() for each in stamps
        )
        return self.now.timestamp() if is_zoned else rank_of(Moment.at(self.now).only(tuple(self.parts)))

    def suits(self, quantity: Quantity) -> bool:
        if not isinstance(quantity, Period):
            return False
        said = quantity.first or quantity.last
        return said is None or not self.parts.isdisjoint(said.parts)

    def covers(self, quantity: Quantity) -> bool:
        return isinstance(quantity, Period) and any(
            set(_compared(quantity, parts)) <= set(parts) for parts in self.by_parts
        )

    def fit(self, quantity: Quantity) -> Fit | None:
        if not (isinstance(quantity, Period) and self.suits(quantity)):
            return None
        period, certain, possible = self._in_a_year(quantity), 0, self.unclear
        for parts in self.by_parts:
            compared = _compared(period, parts)
            shared = tuple(part for part in compared if part in parts)
            if shared and shared == compared:
                certain |= self._within(period, parts, shared)
            else:
                possible |= self._within(period._replace(excludes_ends=False), parts, shared)
        nearest = self._nearest(period, certain)
        return Fit(nearest.certain, nearest.possible | possible)

    def _within(self, period: Period, parts: Parts, compared: Parts) -> int:
        """The objects whose values have `parts` and, by those that are `compared`, lie in the period."""
        if (parts, compared) not in self._projections:
            work.charge(work.unpacking(1, 2 * len(self.by_parts[parts]), 0))
            pairs = sorted(
                (tuple([each[part] for part in compared]), at) for each, at in self.by_parts[parts]
            )
            self._projections[parts, compared] = [each for each, _ in pairs], [index for _, index in pairs]
        values, indices = self._projections[parts, compared]
        start, end = (bisect_right, bisect_left) if period.excludes_ends else (bisect_left, bisect_right)
        first, last = (each and tuple([each[part] for part in compared]) for each in period[:2])
        return mask_of(indices[start(values, first) if first else 0 : end(values, last) if last else None])

    def _in_a_year(self, period: Period) -> Period:
        """A bound without a year, as in "before 5 January", lies in the one that brings it nearest."""
        bound = period.first or period.last
        if (
            (period.first and period.last)
            or not bound
            or bound.year
            or not bound.month
            or YEAR not in self.parts
        ):
            return period
        ranks = sorted(self.ranks.values())
        middle = self.rank_of_now() or ranks[len(ranks) // 2]
        years = {moment.year for values in self.by_parts.values() for moment, _ in values if moment.year}
        dated = (bound._replace(year=year + step) for year in years for step in (-1, 0, 1) if 1 < year < 9999)
        nearest = min(dated, key=lambda each: abs(rank_of(each) - middle), default=bound)
        return period._replace(first=period.first and nearest, last=period.last and nearest)

    def _nearest(self, period: Period, fitting: int) -> Fit:
        """Of those on a weekday, the ones on the coming such day, and perhaps those on the last."""
        said = period.first
        if not (self.now and said and said.weekday is not None and said.day is None and DAY in self.parts):
            return Fit(fitting, fitting)
        coming, past = (self._week_from(self.now.date(), days) & fitting for days in (0, -7))
        return Fit(coming or past or fitting, coming | past or fitting)

    def _week_from(self, today: date, days: int) -> int:
        first, last = (
            date.fromordinal(min(max(today.toordinal() + each, 1), date.max.toordinal()))
            for each in (days, days + 6)
        )
        week = Period(Moment.on(first), Moment.on(last))
        found = 0
        for parts in (each for each in self.by_parts if each[: len(DATE)] == DATE):
            found |= self._within(week, parts, DATE)
        return found

    @cached_property
    def words(self) -> frozenset[str]:
        is_universal = any(stamps[0].is_universal for stamps in self.stamps.values())
        return super().words | ({"utc"} if is_universal else set())

    def joined(self, other: "TimeGauge") -> "TimeGauge":
        """The times that two keys give together, as a date and a clock time do."""
        stamps = {
            index: [
                Stamp(moment := own.moment.joined(theirs.moment), rank_of(moment))
                for own, theirs in islice(product(self.stamps[index], other.stamps[index]), MOST_JOINED)
            ]
            for index in self.stamps.keys() & other.stamps.keys()
        }
        return self._with(other, stamps)

    def filled_from(self, other: "TimeGauge") -> "TimeGauge":
        """Its own times, and the other's for the objects that have none."""
        return self._with(other, other.stamps | self.stamps)

    def _with(self, other: "TimeGauge", stamps: dict[int, list[Stamp]]) -> "TimeGauge":
        both = TimeGauge(self.column, stamps, indices_of((self.unclear | other.unclear) & ~mask_of(stamps)))
        both.key = f"{self.key} {other.key}"
        return both

    def _wordings(self) -> Iterator[str]:
        attribute = self.attribute
        if attribute.pattern and attribute.kind == "time":
            yield attribute.pattern.replace("{when}", VALUE).replace("{value}", VALUE)
        elif not is_own_time(attribute):
            yield attribute.noun or self.key


def is_own_time(attribute: Attribute) -> bool:
    """Whether a key's times are said without it: "the 8:30 train", "the lesson on Tuesday"."""
    return attribute.concept == "days" or (
        bool(attribute.concept) and attribute.kind == "time" and not attribute.pattern
    )


def _compared(period: Period, parts: Parts) -> Parts:
    """The parts of a period that count for values with these parts. A weekday or a date without a year comes
    round again, so that Tuesday's lesson is tomorrow's on a Monday."""
    said = period.first or period.last
    if said is None:
        return ()
    is_closed = period.first and period.last
    if is_closed and WEEKDAY in parts and DAY not in parts and said.weekday is not None:
        return tuple(part for part in said.parts if part not in (YEAR, MONTH, DAY))
    if is_closed and DAY in parts and YEAR not in parts and said.day:
        return tuple(part for part in said.parts if part not in (YEAR, WEEKDAY))
    return said.parts
