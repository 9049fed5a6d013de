"""Opens the clauses that stand beside a command: a condition, a reason or a cancellation."""

from whichone.lang.roles import ARTICLES, DETERMINERS, Role
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.times import end_of_time
from whichone.parsing.clauses.verb_search import (
    is_inflected,
)
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.tokens import COMMA, STOP

_OPENING_AN_ASIDE = frozenset(
    {Role.REQUEST, Role.HALT, Role.CANCEL, Role.CONDITION, Role.REASON, Role.WHEN, Role.MOMENT}
)
_AFTER_TIME = (Role.VERB, Role.REQUEST, Role.THEN, Role.AND)


def read_aside_opening(scan: Cursor, clause: Clause, at: int) -> Clause | None:
    """The clause as an aside, if one opens at its start or after its joining words, at `at`."""
    for begin in dict.fromkeys((clause.start, at)):
        if _OPENING_AN_ASIDE.isdisjoint(scan.lattice.roles[begin]):
            continue
        is_verb = clause.joint == Joint.AND and scan.spot(Role.VERB, at=begin)  # "and keep it"
        if not is_verb and (found := _cancellation(scan, begin)):
            return clause._replace(mood=Mood.CANCELLATION, body=found.end, words=((begin, found.end),))
        if found := _conjunction(scan, begin):
            mood = Mood.REASON if found.sense.role == Role.REASON else Mood.CONDITION
            return clause._replace(mood=mood, body=found.end, words=((begin, found.end),))
        end = end_of_time(scan, begin, is_leading=True) if clause.joint != Joint.NONE else 0
        if end and (scan.lattice.pauses[end] == COMMA or scan.spot(*_AFTER_TIME, at=end)):
            return clause._replace(mood=Mood.CONDITION, body=end, words=((begin, end),))
    return None


def _conjunction(scan: Cursor, at: int) -> Match | None:
    """The word that opens a condition or a reason: "if", "because", the "after" of "after Tom arrives"."""
    lattice = scan.lattice
    found = scan.find(Role.CONDITION, Role.REASON, at=at)
    if found and found.sense.variant == "inverted":  # "open it should Tom come"
        is_inside = at and lattice.pauses[at] != STOP
        return (
            found if is_inside and scan.spot(Role.PRONOUN, Role.NAME, Role.DEFINITE, at=found.end) else None
        )
    excepts = scan.spot(Role.EXCEPT, at=at)
    if excepts and not scan.find(*ARTICLES, Role.NAME, at=excepts.end):
        found = scan.spot(Role.CONDITION, at=at)  # "as long as it is not raining"
    if found is None and (event := scan.spot(Role.WHEN, at=at)) and event.sense.variant == "event":
        article = scan.spot(*DETERMINERS, at=event.end)
        subject = article.end if article else event.end
        verb = max(lattice.scene_reach[subject], subject + 1)
        if verb < lattice.size and not lattice.pauses[verb]:
            is_finite = not (lattice.scene_reach[verb] or Role.NOUN in lattice.roles[verb]) and is_inflected(
                scan, verb
            )
            found = event if is_finite or scan.spot(Role.WHETHER, at=verb) else None
    rival = scan.spot(Role.REQUEST, Role.ASKING, Role.THEN, Role.VIEW, at=at)
    return None if not found or (rival and rival.end >= found.end) or lattice.scene_reach[at] else found


def _cancellation(scan: Cursor, at: int) -> Match | None:
    """The words here that take all back, such as "never mind".

    "Stop" and "don't" do so only as the last words.
    """
    lattice = scan.lattice
    while polite := scan.find(Role.REQUEST, at=at):
        at = polite.end
    halt = scan.spot(Role.HALT, at=at)
    after = scan.find(Role.FILLER, at=halt.end) if halt else None
    if halt and lattice.pauses[(after or halt).end] == STOP and (at or halt.sense.variant == "alone"):
        return halt
    found = scan.find(Role.CANCEL, at=at)
    verb = scan.spot(Role.VERB, at=at)
    if found is None or (verb and scan.starts_phrase(verb.end) and scan.starts_phrase(found.end)):
        return None
    has_place = (
        verb and not lattice.pauses[found.end] and scan.find(Role.RELATION, Role.PARTICLE, at=found.end)
    )
    return None if has_place else found
