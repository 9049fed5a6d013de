"""Works out the periods that the settings of some words for a time may mean."""

from datetime import date, datetime, timedelta

from whichone.meaning.quantities import CLOCK, DATE, YEAR, Moment, Period
from whichone.parsing.quantities.templates import Settings

Stretch = tuple[Moment, Moment]
"""A first and a last moment."""

EXACT = ("at", "about")
"""The relations that are no bounds."""
AROUND_MINUTES, AROUND_YEARS = 30, 2
FIRST_WAKING_HOUR = 7
"""A bound with a lower hour, as in "after three", is in the afternoon."""

_MINUTES_A_DAY = 24 * 60
_SECONDS_A_DAY = 24 * 60 * 60
_FROM_TODAY = frozenset({"days", "weeks", "months", "years", "turn", "ago", "within"})
_SPANS_DAYS = frozenset({"weeks", "months", "years", "month", "year", "decade", "century", "weekend"})
_NAMES_DAY = frozenset({"days", "day", "weekday"})
_CLOCK_SETTINGS = frozenset({"hour", "since"})


def go_together(first: Settings, second: Settings) -> bool:
    """Whether two runs of words can be one time, as "on Tuesday" and "at six" can."""
    if not first.keys().isdisjoint(second.keys() - {"needs"}):
        return False
    both = first.keys() | second.keys()
    is_several_days = not both.isdisjoint(_SPANS_DAYS) and both.isdisjoint(_NAMES_DAY)
    is_closed = not both.isdisjoint({"ago", "within", "decade", "century"})
    is_closed |= (
        "weekday" in both and "day" not in both and not both.isdisjoint({"year", "short_year", "month"})
    )
    return not is_closed and not (is_several_days and not both.isdisjoint(_CLOCK_SETTINGS))


def periods(settings: Settings, now: datetime | None, relation: str = "at") -> list[Period]:
    """Each way to take the words. `relation` is at, about, below, above, at most or at least."""
    relation = settings.get("relation", relation)
    if now is None and not _FROM_TODAY.isdisjoint(settings):
        return [Period()]
    try:
        stretches = _stretches(settings, now, relation)
    except (OverflowError, ValueError):  # No such day, or one past the calendar's end.
        return []
    return list(dict.fromkeys(_related(first, last, relation) for first, last in stretches))


def _related(first: Moment, last: Moment, relation: str) -> Period:
    match relation:
        case "below":
            return Period(None, first, excludes_ends=True)
        case "above":
            return Period(last, None, excludes_ends=True)
        case "at most":
            return Period(None, last)
        case "at least":
            return Period(first, None)
    return Period(first, last)


def _stretches(settings: Settings, now: datetime | None, relation: str) -> list[Stretch]:
    is_bound = relation not in EXACT
    if now and ("ago" in settings or "within" in settings):
        return [_from_now(settings, now, is_bound=is_bound)]
    days = _relative_days(settings, now.date(), relation) if now else None
    return [
        (first.joined(start), last.joined(end))
        for first, last in days or _named_days(settings, is_rough=relation == "about")
        for start, end in _clock_times(settings, relation)
    ]


def _from_now(settings: Settings, now: datetime, *, is_bound: bool) -> Stretch:
    """The period at a distance from now: "three days ago", which is as exact as its unit, or "in the next
    hour".
    """
    size = settings["unit"].factor if "unit" in settings else 0
    distance = timedelta(seconds=settings.get("number", 1) * size)
    parts = DATE if size >= _SECONDS_A_DAY else DATE + CLOCK
    if "within" in settings:
        first, last = sorted((now, now + settings["within"] * distance))
        return Moment.at(first).only(parts), Moment.at(last).only(parts)
    then = now + settings["ago"] * distance
    if is_bound:
        return Moment.at(then).only(parts), Moment.at(then).only(parts)
    margin = timedelta() if size == _SECONDS_A_DAY else max(timedelta(seconds=size / 2), distance / 10)
    return Moment.at(then - margin).only(parts), Moment.at(then + margin).only(parts)


def _relative_days(settings: Settings, today: date, relation: str) -> list[Stretch] | None:
    """The days that are counted from today. None if the words name their days outright."""
    monday = today - timedelta(today.weekday())
    if "days" in settings:
        return [_days(today + timedelta(settings["days"]))]
    if "weeks" in settings:
        monday += timedelta(weeks=settings["weeks"])
        first, last = (settings["weekday"],) * 2 if "weekday" in settings else (0, 6)
        return [_days(monday + timedelta(5 if "weekend" in settings else first), monday + timedelta(last))]
    if "months" in settings:
        year, month = divmod(12 * today.year + today.month - 1 + settings["months"], 12)
        return [(moment := Moment(year, month + 1, settings.get("day")), moment)]
    if "years" in settings:
        moment = Moment(today.year + settings["years"], settings.get("month"), settings.get("day"))
        return [(moment, moment)]
    if "turn" in settings:
        return _turned(settings, today)
    if relation not in EXACT and "weekday" in settings and "day" not in settings:
        gap = settings["weekday"] - today.weekday()  # The coming such day, or the last.
        gaps = [gap % 7] if relation == "at most" else [gap % 7, -(-gap % 7)]
        return [_days(today + timedelta(days)) for days in gaps]
    return None


def _turned(settings: Settings, today: date) -> list[Stretch]:
    """The periods for a weekday or a month with "next" or "last".

    "Next Friday" is the first to come or that of next week.
    """
    turn = settings["turn"]
    if "weekday" not in settings:
        ahead = (settings["month"] - today.month) * turn > 0
        moment = Moment(today.year + (0 if ahead else turn), settings["month"])
        return [(moment, moment)]
    gap = settings["weekday"] - today.weekday()
    nearest = turn * ((turn * gap - 1) % 7 + 1) if turn else gap % 7
    return [_days(today + timedelta(days)) for days in (nearest, gap + 7 * turn)]


def _days(first: date, last: date | None = None) -> Stretch:
    return Moment.on(first), Moment.on(last or first)


def _named_days(settings: Settings, *, is_rough: bool) -> list[Stretch]:
    if "decade" in settings or "century" in settings:
        return [(Moment(first), Moment(last)) for first, last in _years(settings)]
    if "weekend" in settings:
        return [(Moment(weekday=5), Moment(weekday=6))]
    year = settings.get("year")
    if "short_year" in settings:
        year = (
            100 * settings.get("hundreds", 19 if settings["short_year"] > 40 else 20) + settings["short_year"]
        )
    moment = Moment(year, settings.get("month"), settings.get("day"), settings.get("weekday"))
    if year and moment.parts == (YEAR,) and is_rough:
        return [(Moment(year - AROUND_YEARS), Moment(year + AROUND_YEARS))]
    if moment.month and moment.day:
        day = date(year or 2000, moment.month, moment.day)  # 2000 has a 29 February.
        moment = moment.joined(Moment.on(day)) if year else moment
    return [(moment, moment)]


def _years(settings: Settings) -> list[tuple[int, int]]:
    """A decade or a century, or its early, middle or late part."""
    if "century" in settings:
        starts, length = [100 * (settings["century"] - 1)], 100
    else:
        decade = settings["decade"]
        starts = [decade] if decade >= 100 else [1900 + decade, 2000 + decade][: 1 + (decade < 40)]
        length = 100 if decade % 100 == 0 and 100 < decade < 2000 else 10
    first, last = {"early": (0, 0.5), "middle": (0.3, 0.8), "late": (0.5, 1)}.get(
        settings.get("part", ""), (0, 1)
    )
    return [(start + round(first * length), start + round(last * length) - 1) for start in starts]


def _clock_times(settings: Settings, relation: str) -> list[Stretch]:
    if "hour" not in settings:
        return [(Moment(hour=settings.get("since")), Moment(hour=settings.get("until")))]
    shift = settings.get("minute", 0) + settings.get("shift", 0)
    shift += settings.get("sign", 0) * settings.get("minutes", 0)
    margin = AROUND_MINUTES if relation == "about" else 0
    times = (
        (60 * hour + shift) % _MINUTES_A_DAY for hour in _hours(settings, is_bound=relation not in EXACT)
    )
    second = settings.get("second")
    return [
        (_clock(max(time - margin, 0), second), _clock(min(time + margin, _MINUTES_A_DAY - 1), second))
        for time in times
    ]


def _hours(settings: Settings, *, is_bound: bool) -> list[int]:
    """The hours of the 24-hour clock that may be meant."""
    hour = settings["hour"]
    if hour > 12 or hour == 0:
        return [hour]
    both = [hour % 12, hour % 12 + 12]
    if "half" in settings:
        return [hour % 12 + settings["half"]]
    if settings.get("since") and settings["until"] < 12:  # One in the morning is not nearer to noon.
        return both[:1]
    if "since" in settings:
        middle = (settings["since"] + settings["until"]) / 2
        return [min(both, key=lambda each: min(abs(each - middle), 24 - abs(each - middle)))]
    if settings.get("is_padded"):
        return [hour]
    return both[1:] if is_bound and hour % 12 < FIRST_WAKING_HOUR else both


def _clock(minutes: int, second: int | None) -> Moment:
    return Moment(hour=minutes // 60, minute=minutes % 60, second=second)
