"""Reads the times of a column, however they are written: ISO 8601, 31/01/2024, "Jan 9 1998", epoch stamps."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import cached_property
from typing import Any, NamedTuple

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.calendar import month_numbers, weekday_numbers
from whichone.meaning.quantities import CLOCK, DATE, MONTH, SECOND, YEAR, Moment, Period
from whichone.parsing.quantities.mentions import first_date, whole_text
from whichone.scene.fields.base import Column

LONGEST = 120
"""The most characters that a time is written with."""
YEARS = range(1000, 2200)
EPOCH_SECONDS = (1e8, 1e10)
"""Numbers in this range, or a thousand times it, are stamps from 1973 to 2286."""

_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")
_EXIF = re.compile(r"^(\d{4}):(\d\d):")
_CLOCK = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?")
_YEAR_MONTH = re.compile(r"(\d{4})[-/](0[1-9]|1[0-2])")
_DAY_AND_MONTH = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})(?:,? (.+))?")
_WHOLE = re.compile(r"\d{1,13}")
_EPOCH_DAY = date(1970, 1, 1).toordinal()


class Stamp(NamedTuple):
    """A time as it was read."""

    moment: Moment
    """On the clock of `now` if both have a time zone, and else as it was written."""
    rank: float
    """Seconds that order it among the others."""
    is_zoned: bool = False
    is_universal: bool = False
    """Whether the moment is in UTC for want of a known zone."""


def now_of(column: Column) -> datetime | None:
    """The present, if the request gives it."""
    options = column.setting.scene_options
    return options.now if options else None


def has_slashed_date(text: str) -> bool:
    """Whether a text begins with a day and a month in digits, in either order, and a year."""
    return bool(_DAY_AND_MONTH.fullmatch(text))


def rank_of(moment: Moment) -> float:
    """Seconds from the start of 1970, or of the year, the month, the week or the day that it lies in."""
    year, month, day, weekday, hour, minute, second = moment
    if year or month or day:
        days = date(year or 2000, month or 1, 1).toordinal() - _EPOCH_DAY + (day or 1) - 1
    else:
        days = weekday or 0
    return 86_400.0 * days + 3_600 * (hour or 0) + 60 * (minute or 0) + (second or 0)


class TimeNotation:
    """How one column writes its times. Bare numbers and names of months count only under a key for a time."""

    def __init__(self, column: Column) -> None:
        self._column = column
        self._is_hinted = column.hint == "time"
        self._concept = column.attribute.concept
        self._languages = tuple(dict.fromkeys((column.interpreter.lexicon.source, "en")))
        self._zone = now.tzinfo if (now := now_of(column)) else None

    def read(self, value: Any) -> Stamp | None:
        """The time that a value is or, under a key for a time, the first date that it has."""
        stamp = self.read_whole(value)
        if stamp or not (self._is_hinted and isinstance(value, str) and len(value) <= LONGEST):
            return stamp
        moment = None if has_slashed_date(value) else first_date(value, self._languages[0])
        return moment and Stamp(moment, rank_of(moment))

    def read_whole(self, value: Any) -> Stamp | None:
        """The time that a value is, if it is one and no more."""
        found: datetime | Moment | None = None
        with suppress(ValueError, OverflowError):  # No such day, or one past the calendar's end.
            if isinstance(value, str):
                found = self._text(value.strip()) if len(value) <= LONGEST else None
            elif isinstance(value, date | time):
                found = self._text(value.isoformat())
            elif isinstance(value, int | float) and not isinstance(value, bool) and self._is_hinted:
                found = self._number(value)
            if isinstance(found, datetime):
                return self._stamp(found)
        return Stamp(found, rank_of(found)) if isinstance(found, Moment) else None

    def _stamp(self, given: datetime) -> Stamp:
        if given.tzinfo is None:
            return Stamp(moment := Moment.at(given), rank_of(moment) + given.microsecond / 1e6)
        local = given.astimezone(self._zone) if self._zone else given
        return Stamp(Moment.at(local), given.timestamp(), True, not (self._zone or given.utcoffset()))

    def _text(self, text: str) -> datetime | Moment | None:
        text = _EXIF.sub(r"\1-\2-", text)
        if _ISO.fullmatch(text):
            with suppress(ValueError):
                is_date = len(text) == len("2027-01-04")
                return Moment.on(date.fromisoformat(text)) if is_date else datetime.fromisoformat(text)
        if clock := _CLOCK.fullmatch(text):
            return Moment(hour=int(clock[1]), minute=int(clock[2]), second=int(clock[3] or 0))
        if _WHOLE.fullmatch(text):
            return self._number(int(text)) if self._is_hinted else None
        if month := _YEAR_MONTH.fullmatch(text):
            return Moment(int(month[1]), int(month[2])) if self._is_hinted else None
        if found := _DAY_AND_MONTH.fullmatch(text):
            if self._is_day_first is None:
                return None
            day, month_number = (found[1], found[3]) if self._is_day_first else (found[3], found[1])
            text = f"{found[4]}-{month_number}-{day} {found[5] or ''}"
        return self._named(text) or self._worded(text)

    @cached_property
    def _is_day_first(self) -> bool | None:
        """None where no value settles whether 03/04/2024 is in March or in April."""
        found = [each for each in map(_DAY_AND_MONTH.fullmatch, self._column.texts) if each]
        day_first = any(int(each[1]) > 12 or each[2] == "." for each in found)
        month_first = any(int(each[3]) > 12 for each in found)
        return day_first if day_first != month_first else None

    def _named(self, text: str) -> Moment | None:
        """A weekday or a month. Without a key for a time, April may be a person and Sun a star."""
        if not self._is_hinted and not text.lower().endswith(("day", "dag")):
            return None
        for language in self._languages:
            if (weekday := weekday_numbers(language, "any").get(fold(text))) is not None:
                return Moment(weekday=weekday)
            if month := month_numbers(language, "any").get(fold(text)):
                return Moment(month=month)
        return None

    def _worded(self, text: str) -> Moment | None:
        """A time as a person could say it. Its clock has 24 hours unless it says otherwise."""
        if not any(map(str.isdigit, text)) or not (self._is_hinted or re.search(r"\d{4}|\d:\d\d", text)):
            return None
        for language in self._languages:
            periods = (each for each in whole_text(text, language) if isinstance(each, Period))
            moments = [each.first for each in periods if each.first and each.first == each.last]
            if moments := [each for each in moments if each.year] or moments:
                is_noon = len(moments) == 2 and moments[0].hour == 0 and moments[1].hour == 12
                moment = moments[is_noon]
                return moment._replace(second=moment.second or 0) if moment.minute is not None else moment
        return None

    def _number(self, number: float) -> datetime | Moment | None:
        for scale in (1, 1_000):
            if EPOCH_SECONDS[0] <= number / scale < EPOCH_SECONDS[1]:
                return datetime.fromtimestamp(number / scale, UTC)
        if number != int(number):
            return None
        return _BY_CONCEPT.get(self._concept, _year_or_date)(int(number))


def _year_or_date(number: int) -> Moment | None:
    """2024, or 20240131."""
    if number // 10_000 in YEARS:
        return Moment.on(date(number // 10_000, number // 100 % 100, number % 100))
    return Moment(number) if number in YEARS else None


def _run_on_clock(number: int) -> Moment | None:
    """1453 for 14:53."""
    hour, minute = divmod(number, 100)
    return (
        Moment(hour=hour, minute=minute, second=0)
        if 0 <= hour < 24 and minute < 60
        else _year_or_date(number)
    )


_BY_CONCEPT: dict[str, Callable[[int], Moment | None]] = {
    "month": lambda number: Moment(month=number) if 1 <= number <= 12 else None,
    "departure": _run_on_clock,
    "arrival": _run_on_clock,
}


def without_padding(stamps: dict[Any, Stamp], concept: str) -> dict[Any, Stamp]:
    """Without the parts that only fill up a notation: a column of midnights holds dates."""
    moments = [each.moment for each in stamps.values()]
    if not all(each.year for each in moments) or any(any(each[CLOCK[0] : SECOND + 1]) for each in moments):
        return stamps
    parts: tuple[int, ...] = DATE
    if all(each.day == 1 for each in moments) and concept in ("year", "month"):
        parts = (YEAR,) if concept == "year" else (YEAR, MONTH)
    if all(each.hour is None for each in moments) and parts == DATE:
        return stamps
    return {value: stamp._replace(moment=stamp.moment.only(parts)) for value, stamp in stamps.items()}
