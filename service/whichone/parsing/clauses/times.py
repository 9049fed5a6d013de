"""Finds the words that say when to do something: "at six", "tomorrow", "in ten minutes"."""

from whichone.lang.roles import DETERMINERS, Role
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.senses import Sense

_WITHIN_TIME = (Role.MOMENT, Role.NUMBER, Role.ORDINAL, Role.LAST, Role.WHEN, Role.OF, *DETERMINERS)


def end_of_time(scan: Cursor, start: int, *, is_leading: bool = False) -> int:
    """Where the time that begins here ends, or 0 if none does. A leading time comes before any object."""
    lattice = scan.lattice
    first = scan.spot(Role.MOMENT, Role.WHEN, at=start)
    if first is None and not is_leading and (number := scan.spot(Role.NUMBER, at=start)):
        first = number if scan.spot(Role.MOMENT, at=number.end) else None  # "five minutes later"
    if first is None or (first.sense.role == Role.MOMENT and first.sense.variant == "part"):
        return 0
    following = scan.spot(Role.WHEN, Role.MOMENT, at=first.end)
    if scan.spot(Role.STATE, at=start) and following and following.sense.variant != "part":
        return 0  # The "on" of "turn it on tomorrow" belongs to the verb.
    end, at, is_clock = 0, start, False
    while word := _word_of_time(scan, at, is_first=at == start):
        at, role = word.end, word.sense.role
        is_clock |= role == Role.WHEN and word.sense.variant in ("clock", "event")
        counts = (scan.has_noun(at) or scan.spot(Role.UNIT, at=at)) and not scan.spot(
            Role.MOMENT, Role.PARTICLE, *[Role.VERB] * is_leading, at=at
        )
        if role == Role.MOMENT or (role == Role.NUMBER and (end or is_clock) and not counts):
            end = at
    if not end and first.sense.variant == "event":
        end = _end_of_event(scan, first.end, is_leading=is_leading)
    is_part_of_phrase = scan.spot(Role.CLITIC, Role.AMOUNT, at=end) or (
        lattice.scene_reach[end]
        and not lattice.pauses[end]
        and not scan.spot(Role.VERB, Role.PARTICLE, Role.RELATION, at=end)
    )
    return 0 if is_part_of_phrase else end


def _word_of_time(scan: Cursor, at: int, *, is_first: bool) -> Match | None:
    if not is_first and at < scan.lattice.size and scan.punctuation(at) == ":":
        return Match(at + 1, Sense(Role.MOMENT))  # the minutes of "18:00"
    return scan.spot(*_WITHIN_TIME, at=at) if is_first or not scan.lattice.pauses[at] else None


def _end_of_event(scan: Cursor, start: int, *, is_leading: bool) -> int:
    """The end of "after the film", unless it names an object and may be a place in a row."""
    article = scan.spot(*DETERMINERS, at=start)
    at = first = article.end if article else start
    while scan.has_noun(at) and not (at > first and scan.spot(Role.VERB, at=at)):
        if scan.lattice.scene_reach[at] and not is_leading:
            return 0
        at += 1
    return at if at > first else 0
