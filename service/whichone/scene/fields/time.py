"""Dates, clock times, weekdays and years, each said no more finely than tells an object apart."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from whichone.contract import work
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.calendar import clock_words, date_words, wording
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.cache import Cache
from whichone.meaning.quantities import CLOCK, DATE, DAY, HOUR, MONTH, SECOND, WEEKDAY, YEAR, Moment, Period
from whichone.meaning.tree import Property
from whichone.meaning.words import Term, coin
from whichone.scene.fields.base import GUESSED, LAST_RESORT, Column, Field, Plain, items_of
from whichone.scene.fields.code import CodeField
from whichone.scene.fields.hints import spelled_words
from whichone.scene.fields.wording import phrase, printable, with_key
from whichone.scene.gauges.base import is_missing
from whichone.scene.gauges.time_gauge import TimeGauge, is_own_time
from whichone.scene.gauges.time_notations import Stamp, TimeNotation, has_slashed_date, without_padding

OWN_TIME = 1.05
"""The effort of the object's own time: "the 8:30 train"."""
SAMPLED = 12
MANY_YEARS = 2
"""Dates in more years than this are told apart by their years first."""
WEEK = 7
_DAYS = frozenset({"day", "night", "week", "evening", "morning"})


class TimeField(Field):
    """A key of times. It reads them only once one is said, heard or compared."""

    kind = "time"
    is_indexed = False

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        attribute = column.attribute
        self.is_own = is_own_time(attribute)
        is_worded = self.is_own or attribute.pattern
        self.effort = OWN_TIME * attribute.effort if is_worded else GUESSED if attribute.noun else LAST_RESORT
        self.peers: list[TimeField] = []
        """The other keys whose times are said without them, such as the date beside a clock time."""
        self._terms: Cache[Moment, Term] = Cache()

    @classmethod
    def recognises(cls, column: Column) -> bool:
        attribute = column.attribute
        if (
            column.hint not in ("time", "amount", "")
            or (attribute.values and not column.hint)
            or attribute.scale in ("duration", "length")
        ):
            return False
        given = column.distinct[:: len(column.distinct) // SAMPLED + 1]
        sample = [each for each in given if not is_missing(each, column)]
        notation = TimeNotation(column)
        read = sum(notation.read(each) is not None for each in sample)
        return read > len(sample) / 2 if column.hint == "time" else 0 < read == len(sample)

    @cached_property
    def gauge(self) -> TimeGauge:
        column, notation = self.column, TimeNotation(self.column)
        work.charge(work.interpreting(len(column.distinct), 0))
        read = {each: stamp for each in column.distinct if (stamp := notation.read(each))}
        read = without_padding(read, column.attribute.concept)
        stamps, unread = {}, []
        for index, value in self.values.items():
            if found := [read[each] for each in items_of(value) if each.__hash__ and each in read]:
                stamps[index] = found
            elif (value is None or items_of(value)) and not self.interpreter.means("none", str(value)[:20]):
                unread.append(index)
        return TimeGauge(column, stamps, unread)

    def properties(self, index: int, rivals: int) -> list[Property]:
        """For each of the object's times, the coarsest words that rule out as many rivals as any would."""
        gauge, given = self.gauge, self.values[index]
        stamps = gauge.stamps.get(index, [])
        if rivals and gauge.is_recency and gauge.has_end(index, rivals):
            return []  # "The newer backup" is easier than the minute at which it was made.
        found = []
        for stamp, item in zip(stamps[:SAMPLED], items_of(given), strict=False):
            ladder = list(self._coarse_to_fine(stamp.moment)) if rivals else [self._whole(stamp.moment)]
            left = [self._rivals_left(each, index, rivals) for each in ladder]
            term = self._term(ladder[left.index(min(left))], stamp)
            found.append(Property(term, self.name, self.key, item, item is not given))
        return found

    def write(self, item: Any) -> str:
        stamp = TimeNotation(self.column).read_whole(item)
        if stamp is None:
            return super().write(item)
        if stamp.moment.parts[0] >= HOUR:  # A sentence has its own "uur".
            return re.sub(r"^0(?=\d:)", "", super().write(item))
        moment = self._whole(stamp.moment.only(tuple(self.gauge.parts)))
        return self._words(moment, stamp, is_explicit=False, is_relative=False)[0]

    def _rivals_left(self, moment: Moment, index: int, rivals: int) -> float:
        fit = self.gauge.fit(Period(moment, moment))
        return (fit.possible & rivals).bit_count() if fit and fit.certain >> index & 1 else float("inf")

    def _whole(self, moment: Moment) -> Moment:
        """All its parts that are worth saying."""
        return moment._replace(weekday=None if moment.day else moment.weekday, second=moment.second or None)

    def _coarse_to_fine(self, moment: Moment) -> Iterator[Moment]:
        day = moment.only(DATE)
        if moment.year and len(self._years) > MANY_YEARS:
            yield from (moment.only((YEAR,)), moment.only((YEAR, MONTH)))
        elif moment.day:
            day = self._day(moment)
        if moment.hour is not None and (self._is_one_day or not day.parts):
            day = Moment()
        yield from [day] if day.parts else []
        if moment.hour is not None:
            yield day.joined(moment.only(CLOCK))
            yield day.joined(moment.only((*CLOCK, SECOND)))
        yield self._whole(moment)

    def _day(self, moment: Moment) -> Moment:
        """A date as people give it: by its weekday if it is near, and without a year that is obvious."""
        days, now = self._days_from_now(moment), self.gauge.now
        if days is not None and abs(days) <= 1:
            return moment.only(DATE)
        if abs(days) < WEEK if days is not None else self._is_one_week:
            return moment.only((WEEKDAY,))
        is_obvious = abs(days) < 183 if days is not None and now else len(self._years) == 1
        return moment.only((MONTH, DAY) if is_obvious else (YEAR, MONTH, DAY))

    def _days_from_now(self, moment: Moment) -> int | None:
        now = self.gauge.now
        if not (now and moment.year and moment.month and moment.day):
            return None
        return (date(moment.year, moment.month, moment.day) - now.date()).days

    @cached_property
    def _dates(self) -> set[Moment]:
        return {stamp.moment.only(DATE) for stamps in self.gauge.stamps.values() for stamp in stamps}

    @cached_property
    def _years(self) -> set[int | None]:
        return {each.year for each in self._dates}

    @property
    def _is_one_day(self) -> bool:
        return len(self._dates) == 1

    @cached_property
    def _is_one_week(self) -> bool:
        """Whether the objects are appointments on the days of one week, so that weekdays are clear."""
        ranks = self.gauge.ranks.values()
        return (
            self.is_own
            and YEAR in self.gauge.parts
            and self._is_scheduled
            and max(ranks) - min(ranks) < (WEEK - 1) * 86_400
        )

    @cached_property
    def _is_scheduled(self) -> bool:
        """Whether the times are those at which the objects happen, rather than at which they came to be."""
        attribute, now = self.column.attribute, self.gauge.rank_of_now()
        if attribute.concept not in ("date", "time") or YEAR not in self.gauge.parts:
            return attribute.scale != "recency"
        happens = any(noun.kinds & {"event", "vehicle", "device"} for noun in self.column.nouns)
        return happens or (now is not None and min(self.gauge.ranks.values()) >= now)

    def _term(self, moment: Moment, stamp: Stamp) -> Term:
        if term := self._terms.get(moment):
            return term
        term = self._worded(moment, *self._words(moment, stamp, is_explicit=self._has_twin(moment)))
        period = Period(moment, moment, keys=(self.key,) if self.gauge.telling else ())
        return self._terms.keep(moment, replace(term, quantities=(period,)))

    def _has_twin(self, moment: Moment) -> bool:
        """Whether a clock time needs its "am" or "pm", as some object has the time twelve hours off."""
        if not (moment.hour and moment.hour <= 12):
            return False
        other = moment._replace(hour=(moment.hour + 12) % 24)
        fits = (each.gauge.fit(Period(other, other)) for each in (self, *self.peers))
        return any(fit.certain for fit in fits if fit)

    def _words(
        self, moment: Moment, stamp: Stamp, *, is_explicit: bool, is_relative: bool = True
    ) -> tuple[str, str]:
        """A time without and with its preposition: "Tuesday at 8:30" and "on Tuesday at 8:30"."""
        language, days = self.language, self._days_from_now(moment) if is_relative else None
        value = when = date_words(moment, language)
        if days is not None and abs(days) <= 1:
            value = when = wording(f"day {days}", language)
        elif value:
            is_day = moment.day or moment.weekday is not None
            when = wording("on a day" if is_day else "in a month or year", language).format(value=value)
        if moment.hour is None:
            return value, when
        clock = clock_words(moment, language, has_halves=self._has_halves, is_explicit=is_explicit)
        clock = wording("universal time", language).format(value=clock) if stamp.is_universal else clock
        at = wording("at a clock time", language).format(value=clock)
        return (f"{value} {at}", f"{when} {at}") if value else (clock, at)

    @cached_property
    def _has_halves(self) -> bool:
        """Whether the values are written with am and pm."""
        return self.column.mostly(lambda text: text.lower().rstrip(". ").endswith(("am", "pm", ".m")))

    def _worded(self, moment: Moment, value: str, when: str) -> Term:
        attribute, language = self.column.attribute, self.language
        if not self.is_own:
            noun = attribute.noun or " ".join(spelled_words(self.key))
            pattern = (attribute.kind == "time" and attribute.pattern) or wording(
                "other time", language
            ).replace("{key}", noun)
        elif moment.parts[0] >= HOUR:
            is_beside_day = any(len(each.column.distinct) > 1 for each in self.peers)
            pattern = wording("clock time beside a day" if is_beside_day else "own clock time", language)
        elif any((noun.concept or noun.cue) in _DAYS for noun in self.column.nouns):
            pattern = wording("day itself" if moment.day else "own coming day", language)
        elif moment.parts == (YEAR,):
            pattern = wording("own year", language)
        else:
            pattern = wording("own coming day" if self._is_scheduled else "own past day", language)
        if not pattern:
            return terms.modifier_term(replace(coin(value, modifier_class="age"), predicate=when))
        is_prepositional = "{when}" in pattern
        return phrase(
            self.interpreter, pattern.replace("{when}", "{value}"), coin(when if is_prepositional else value)
        )


class UnsettledDateField(CodeField):
    """Dates such as 03/04/2026, where no value shows whether the day comes first. They stay as typed."""

    @classmethod
    def recognises(cls, column: Column) -> bool:
        return column.mostly(has_slashed_date)

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        return with_key(interpreter, self.key, coin(printable(str(value))))
