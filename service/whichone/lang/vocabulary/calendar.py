"""The names of months and weekdays and the way a language writes dates, from the CLDR by way of Babel."""

from datetime import date
from functools import cache, lru_cache
from typing import Literal

from whichone.contract.spelling import fold
from whichone.meaning.quantities import DATE, DAY, MONTH, WEEKDAY, YEAR, Moment
from whichone.meaning.tables import rows_by_name

Width = Literal["wide", "any"]
"""Whether only whole names count, or abbreviations too."""

_SKELETONS = {YEAR: "y", MONTH: "MMMM", DAY: "d"}


def wording(name: str, language: str) -> str:
    """A row of the language's wordings for times and amounts."""
    return rows_by_name(f"{language}/figures")[name][0]


@cache
def month_numbers(language: str, width: Width) -> dict[str, int]:
    """By folded name. January is 1."""
    from babel.dates import get_month_names

    short = (get_month_names("abbreviated", locale=each) for each in (language, wording("locale", language)))
    tables = [get_month_names("wide", locale=language), *(short if width == "any" else ())]
    return {fold(name): number for table in tables for number, name in table.items()}


@cache
def weekday_numbers(language: str, width: Width) -> dict[str, int]:
    """By folded name. Monday is 0."""
    from babel.dates import get_day_names

    tables = [get_day_names("wide", locale=language)]
    tables += [get_day_names("abbreviated", locale=language)] if width == "any" else []
    return {fold(name): number for table in tables for number, name in table.items()}


@lru_cache(maxsize=2_048)
def date_words(moment: Moment, language: str) -> str:
    """The date of a moment, with the parts that it has: "5 March 2027", "March", "Tuesday"."""
    from babel.dates import format_skeleton, get_day_names

    locale, parts = wording("locale", language), moment.only(DATE).parts
    if moment.weekday is not None and parts == (WEEKDAY,):
        return str(get_day_names("wide", locale=locale)[moment.weekday])
    day = date(moment.year or 2000, moment.month or 1, moment.day or 1)  # 2000 has a 29 February.
    skeleton = "".join(_SKELETONS.get(part, "") for part in parts)
    return format_skeleton(skeleton, day, locale=locale) if skeleton else ""


def clock_words(moment: Moment, language: str, *, has_halves: bool, is_explicit: bool) -> str:
    """The clock time of a moment: "16:25", or with `has_halves` "4:25 pm" where the language has that.
    With `is_explicit`, a time up to noon is not to be taken for the one twelve hours later."""
    hour, minute, second = moment.hour or 0, moment.minute or 0, moment.second
    rest = f":{minute:02}" + (f":{second:02}" if second is not None else "")
    half = wording("afternoon clock" if hour >= 12 else "morning clock", language)
    if half and (has_halves or is_explicit):
        return half.format(value=f"{hour % 12 or 12}{rest.removesuffix(':00') if second is None else rest}")
    clock = (
        wording("clock", language).format(hour=hour, minute=f"{minute:02}")
        if second is None
        else f"{hour}{rest}"
    )
    return (
        wording("midday" if hour == 12 else "morning", language).format(value=clock) if is_explicit else clock
    )
