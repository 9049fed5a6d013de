"""Fills in what a clause leaves out: the verb of "the oven on and the freezer off", or an object."""

from itertools import pairwise

from whichone.lang.roles import ARTICLES, Role
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.verb_search import JOINERS, ends_clause, names_object
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.senses import kinds_of
from whichone.parsing.tokens import STOP
from whichone.parsing.verbs import CHOOSING, PLACING, VerbKind, verbs

ONE_LIST = 0.6
"""What it costs to take "the saw in the box and the drill on the shelf" for a list of two objects."""
_PUT_ON = frozenset({"clothing", "armour", "jewellery", "device", "light"})
_SWITCHED = frozenset({"device", "light", "appliance", "fan"})
_INSIDE_A_PHRASE = (Role.RELATIVE, Role.COPULA, Role.EXCEPT, Role.NOT, Role.REPAIR, Role.REPHRASE)


def clause_without_verb(scan: Cursor, current: Clause, following: Clause) -> Clause | None:
    """Gives `following` the current verb, if each has its own particle, goal or role besides its object."""
    if following.joint not in (Joint.AND, Joint.COMMA, Joint.BUT) or current.forbids:
        return None
    if scan.spot(Role.REPAIR, Role.REPHRASE, at=following.start - 1):
        return None
    start = following.start
    while not scan.starts_phrase(start) and (word := scan.find(*JOINERS, Role.FILLER, at=start)):
        start = word.end
    has_particle = current.verb and scan.spot(Role.PARTICLE, at=current.body)
    borrowed = current._replace(
        start=following.start, body=start, joint=following.joint, cost_of_joining=None
    )
    if has_particle and scan.spot(Role.STATE, at=start) and scan.find(*ARTICLES, at=start + 1):
        return borrowed  # "turn on the oven and off the freezer"
    has_goal = has_particle or any(is_goal(scan, at) for at in range(current.body, following.start))
    if has_goal and current.verb and scan.spot(Role.STATE, at=start) and is_goal(scan, start):
        return borrowed._replace(implies_object=True)  # "turn it on and off"
    if not (scan.starts_phrase(start) or scan.find(*ARTICLES, at=start) or scan.lattice.scene_reach[start]):
        return None
    left = range(current.body, following.start)
    if (
        current.kind in (VerbKind.ACT, VerbKind.CHOOSE, VerbKind.GO)
        and any(map(scan.starts_phrase, left))
        and not has_goal
        and _is_sequence(scan, following.start, start)
    ):
        return borrowed  # "walk the dog and then the puppy"
    right = _rest_of_clause(scan, start, may_list=not has_particle)
    if has_goal and any(is_goal(scan, at) for at in right):
        return borrowed
    if current.mood == Mood.DESCRIPTION or any(_is_between(scan, at) for at in left):
        return None
    has_roles = all(any(_opens_role(scan, current.kind, at) for at in each[1:]) for each in (left, right))
    return borrowed._replace(cost_of_joining=ONE_LIST) if has_roles else None


def next_device(scan: Cursor, current: Clause, at: int) -> Clause | None:
    """The second command of "TV off fan on", where nothing but a state parts two devices."""
    if current.verb or not scan.spot(Role.STATE, at=at - 1) or not names_object(scan, at):
        return None
    right = _rest_of_clause(scan, at, may_list=False)
    state = next((each for each in right if scan.spot(Role.STATE, at=each)), at)
    is_pair = state > at and _is_device(scan, current.body, at - 1) and _is_device(scan, at, state)
    return current._replace(start=at, body=at, joint=Joint.AND) if is_pair else None


def _is_device(scan: Cursor, start: int, end: int) -> bool:
    """Whether these words are only a name for something that is switched."""
    nouns = (scan.spot(Role.NOUN, at=at) for at in range(start, end))
    is_plain = not any(scan.spot(Role.RELATION, Role.NOT, *ARTICLES, at=at) for at in range(start + 1, end))
    return is_plain and any(
        each and each.end == end and kinds_of(each.sense.word) & _SWITCHED for each in nouns
    )


def _is_sequence(scan: Cursor, start: int, end: int) -> bool:
    """Whether the joining words say that one comes after the other."""
    words = (
        scan.spot(Role.THEN, at=at)
        for at in range(start, end)
        if not scan.spot(Role.THAN, at=at) or at > start
    )
    return any(each and not each.sense.variant for each in words)


def with_shared_objects(scan: Cursor, clauses: list[Clause]) -> list[Clause]:
    """Gives a verb without an object that of its neighbour: "wash and dry the plate", "take it and eat"."""
    shared = list(clauses)
    for at, (first, second) in reversed(list(enumerate(pairwise(clauses)))):
        second = shared[at + 1]
        if (
            not ((_is_transitive(first) or first.kind == VerbKind.FIND) and _is_transitive(second))
            or second.joint == Joint.REPAIR
        ):
            continue
        if _is_only_a_verb(scan, first) and second.joint == Joint.AND:
            words = ((first.words[0][0], first.end),)
            particle = scan.spot(Role.PARTICLE, at=second.body)
            shared[at] = first._replace(
                body=particle.end if particle else second.body, end=second.end, words=words
            )
        elif _is_only_a_verb(scan, first) and second.joint == Joint.NONE:
            shared[at + 1] = second._replace(joint=Joint.REPAIR)  # "open uh close the door"
        elif (_is_only_a_verb(scan, second) and second.verb != verbs()["change"]) or _begins_with_destination(
            scan, second
        ):
            shared[at + 1] = second._replace(implies_object=True)
    return shared


def _is_transitive(clause: Clause) -> bool:
    is_command = clause.mood == Mood.COMMAND and not clause.forbids
    return (
        is_command
        and clause.verb is not None
        and clause.verb.concept not in ("go", "gesture", "wait", "find")
    )


def _is_only_a_verb(scan: Cursor, clause: Clause) -> bool:
    closing = {at for begin, end in clause.words for at in range(begin, end)}
    tokens = (at for at in range(clause.body, clause.end) if at not in closing)
    return all(
        scan.spot(Role.PARTICLE, Role.FILLER, Role.AND, at=at) and not scan.spot(Role.PERSON, at=at)
        for at in tokens
    )


def _begins_with_destination(scan: Cursor, clause: Clause) -> bool:
    """Whether a place comes where the object would. One puts on clothes and devices, so they are none."""
    at = clause.body
    while joiner := scan.find(*JOINERS, Role.FILLER, at=at):
        at = joiner.end
    opening = scan.spot(Role.RELATION, Role.TO, at=at)
    if opening is None or clause.kind not in (*PLACING, VerbKind.GIVE):
        return False
    later = range(opening.end + 1, clause.end)
    nouns = (scan.spot(Role.NOUN, at=each) for each in range(opening.end, clause.end))
    is_put_on = any(noun and not _PUT_ON.isdisjoint(kinds_of(noun.sense.word)) for noun in nouns)
    is_particle = scan.spot(Role.PARTICLE, at=at) and not _is_place(opening)
    return not (
        is_particle
        or (is_put_on and scan.spot(Role.STATE, at=at))
        or any(is_goal(scan, each) for each in later)
    )


def _is_place(opening: Match) -> bool:
    return opening.sense.role == Role.TO or opening.sense.preposition.concept in ("on", "in")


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
        if lattice.pauses[at] == STOP or (is_joined and not may_list) or scan.spot(*_INSIDE_A_PHRASE, at=at):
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
    return scan.find(Role.TO, *[Role.USING] * (kind == VerbKind.ACT), at=at) is not None
