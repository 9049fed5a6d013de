"""Finds a clause that leaves its verb out: "turn the oven on and the freezer off"."""

from dataclasses import replace

from whichone.lang.roles import ARTICLES, Role
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.verb_search import JOINERS, ends_clause
from whichone.parsing.cursor import Cursor
from whichone.parsing.tokens import STOP
from whichone.parsing.verbs import CHOOSING, PLACING, VerbKind

ONE_LIST = 0.6
"""What it costs to take "the saw in the box and the drill on the shelf" for a list of two objects."""
_INSIDE_A_PHRASE = (Role.RELATIVE, Role.COPULA, Role.EXCEPT, Role.NOT, Role.REPAIR, Role.REPHRASE)


def clause_without_verb(scan: Cursor, current: Clause, following: Clause) -> Clause | None:
    """Gives `following` the current verb, if each has its own particle, goal or role besides its object."""
    if following.joint not in (Joint.AND, Joint.COMMA, Joint.BUT) or current.forbids:
        return None
    start = following.start
    while word := scan.find(*JOINERS, at=start):
        start = word.end
    has_particle = current.verb and scan.spot(Role.PARTICLE, at=current.body)
    borrowed = replace(
        current, start=following.start, body=start, joint=following.joint, cost_of_joining=None
    )
    if has_particle and scan.spot(Role.STATE, at=start) and scan.find(*ARTICLES, at=start + 1):
        return borrowed  # "turn on the oven and off the freezer"
    if not (scan.starts_phrase(start) or scan.find(*ARTICLES, at=start) or scan.lattice.scene_reach[start]):
        return None
    left = range(current.body, following.start)
    right = _rest_of_clause(scan, start, may_list=not has_particle)
    if (has_particle or any(is_goal(scan, at) for at in left)) and any(is_goal(scan, at) for at in right):
        return borrowed
    if current.mood == Mood.DESCRIPTION or any(_is_between(scan, at) for at in left):
        return None
    has_roles = all(any(_opens_role(scan, current.kind, at) for at in each[1:]) for each in (left, right))
    return replace(borrowed, cost_of_joining=ONE_LIST) if has_roles else None


def is_goal(scan: Cursor, at: int) -> bool:
    """Whether a particle or an amount closes a command here, as "off" and "50%" do."""
    found = scan.spot(Role.PARTICLE, Role.AMOUNT, at=at)
    if found is None or scan.lattice.scene_reach[at] > found.end:
        return False
    is_time = scan.spot(Role.WHEN, at=found.end) and scan.starts_phrase(found.end)
    before_verb = scan.spot(Role.VERB, at=found.end) and not scan.lattice.scene_reach[found.end]
    return bool(before_verb) or (ends_clause(scan, found.end) and not is_time)


def _rest_of_clause(scan: Cursor, start: int, *, may_list: bool) -> range:
    """The tokens from `start` that are surely at the top level of one clause."""
    lattice = scan.lattice
    for at in range(start + 1, lattice.size):
        is_joined = lattice.pauses[at] or scan.spot(*JOINERS, at=at)
        is_verb = scan.spot(Role.VERB, at=at) and scan.find(*ARTICLES, Role.PARTICLE, at=at + 1)
        if lattice.pauses[at] == STOP or (is_joined and not may_list) or scan.spot(*_INSIDE_A_PHRASE, at=at):
            return range(start, at)
        if is_verb and not lattice.scene_reach[at]:
            return range(start, at)
    return range(start, lattice.size)


def _is_between(scan: Cursor, at: int) -> bool:
    found = scan.spot(Role.RELATION, at=at)
    return found is not None and found.sense.preposition.concept == "between"


def _opens_role(scan: Cursor, kind: VerbKind | None, at: int) -> bool:
    if kind is None or (kind in CHOOSING and kind != VerbKind.CHOOSE):
        return False
    if kind == VerbKind.GIVE and scan.find(*ARTICLES, at=at):  # "Mira the sword and Tom the shield"
        return bool(scan.lattice.scene_reach[at - 1])
    if kind == VerbKind.SWITCH and scan.spot(Role.MODIFIER, at=at):  # "the lamp red and the strip blue"
        return ends_clause(scan, at + 1)
    if kind in PLACING or kind == VerbKind.APPLY:
        return scan.spot(Role.TO, Role.RELATION, Role.PHRASE, at=at) is not None
    if kind == VerbKind.TELL:
        return scan.spot(Role.ABOUT, at=at) is not None
    return scan.find(Role.TO, *[Role.USING] * (kind == VerbKind.ACT), at=at) is not None
