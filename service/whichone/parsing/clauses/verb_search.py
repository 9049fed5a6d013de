"""Tells whether a word is a verb where it stands, since many are also nouns or modifiers."""

import re

from whichone.lang.roles import ARTICLES, CONTENT, DETERMINERS, NAMING, Role
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import STOP
from whichone.parsing.verbs import CHOOSING, Verb, VerbKind, verbs

JOINERS = (Role.AND, Role.BUT, Role.OR, Role.THEN)
SUBORDINATING = (Role.RELATIVE, Role.WHERE, Role.THEREON, Role.VIEW)
"""A verb after one of these may belong to a clause inside a noun phrase."""
# A word with only these roles may be a verb that the table lacks.
_MAY_BE_VERB = {*NAMING, Role.MODIFIER, Role.SETTING, Role.WHOLE, Role.PART, Role.LINE, Role.UNIT}
_UNLISTED = Sense(Role.VERB, "act")
_AFTER_CLOSING = (*JOINERS, Role.FILLER, Role.CONDITION, Role.REASON, Role.MOMENT, Role.REPAIR, Role.WHEN)


def verb_of(found: Match) -> Verb:
    return verbs()[found.sense.variant]


def opening_verb(scan: Cursor, at: int) -> Match | None:
    """The verb at the start of a clause. Any word can be one, going by what follows it."""
    found = scan.spot(Role.VERB, at=at)
    if found:
        return found if _is_verb_here(scan, at, found) else None
    return Match(at + 1, _UNLISTED) if _looks_like_verb(scan, at) else None


def has_complement(scan: Cursor, at: int) -> bool:
    """Whether a noun phrase, a particle or a preposition begins here, as after a verb."""
    at = past_fillers(scan, at)
    if scan.lattice.pauses[at]:
        return False
    return scan.starts_phrase(at) or scan.spot(Role.PARTICLE, Role.TO, Role.RELATION, at=at) is not None


def past_fillers(scan: Cursor, at: int) -> int:
    """The first word from here on that may be part of a noun phrase."""
    while not (scan.lattice.pauses[at] or scan.starts_phrase(at)) and (
        filler := scan.find(Role.FILLER, at=at)
    ):
        at = filler.end
    return at


def is_inflected(scan: Cursor, at: int) -> bool:
    """Whether a verb that the table lacks has an ending that no imperative has."""
    lattice = scan.lattice
    pattern = lattice.lexicon.syntax.inflected_verb
    return (
        Role.VERB not in lattice.roles[at]
        and re.fullmatch(pattern, lattice.typed(at, at + 1).lower()) is not None
    )


def _is_verb_here(scan: Cursor, at: int, found: Match) -> bool:
    """Whether a listed verb is not rather a word of the scene ("light off") or a place ("lower left")."""
    lattice, after = scan.lattice, found.end
    longer = scan.find(Role.VIEW, Role.FACING, Role.SETTING, Role.FILLER, at=at)
    if max(lattice.scene_reach[at], longer.end if longer else 0) > after:
        return False
    if scan.spot(Role.NEAR_END, at=at) and scan.spot(Role.END, at=after):
        return False
    if (
        scan.spot(Role.NOUN, at=at)
        and scan.spot(Role.OF, at=after)
        and not scan.spot(Role.PARTICLE, Role.FROM, at=after)
    ):
        return False  # "scan of the contract"
    if lattice.scene_reach[at] < after:
        return True
    number = scan.spot(Role.NUMBER, at=after) if names_object(scan, at) else None
    if lattice.pauses[number.end if number else after]:
        return False  # "email 12"
    if particle := scan.find(Role.PARTICLE, at=after):
        return scan.starts_phrase(particle.end) or not names_object(scan, at)
    return has_complement(scan, after) or scan.find(Role.FILLER, at=after) is not None


def names_object(scan: Cursor, at: int) -> bool:
    """Whether a noun or a name of the scene begins here."""
    return any(each.familiar and each.role in (Role.NOUN, Role.NAME) for _, each in scan.lattice.matches[at])


def _looks_like_verb(scan: Cursor, at: int) -> bool:
    """Whether an unlisted word stands before an object: "water the plant", "smite troll"."""
    lattice, after = scan.lattice, at + 1
    here = lattice.roles[at]
    if at == lattice.size or lattice.pauses[after] or not lattice.typed(at, after).isalpha():
        return False
    if (
        not here.keys() <= _MAY_BE_VERB
        or Role.NAME in here
        or any(each.end > after for each in here.values())
    ):
        return False
    is_relative = scan.spot(Role.RELATIVE, Role.CLITIC, at=after) and not _ends_with_fillers(scan, after + 1)
    if scan.find(*ARTICLES, at=after) and not is_relative:
        return not (here and scan.spot(Role.END, at=after))  # not in "bank het dichtst bij de deur"
    # Before "on" or "next to" it is as likely a noun: "gizmo on the table".
    particle = (
        None
        if scan.spot(Role.RELATION, Role.END, Role.VERB, at=after)
        else scan.find(Role.PARTICLE, at=after)
    )
    if here:  # "feed Pip", "clear away the cups"
        is_called = Role.NOUN in here and scan.spot(Role.NAME, at=after)
        return not lattice.scene_reach[at] and bool(
            is_called or (particle and scan.starts_phrase(particle.end))
        )
    particle = scan.find(Role.TO, Role.USING, at=after) or particle
    return bool(lattice.scene_reach[after] or (particle and scan.starts_phrase(particle.end)))


def _ends_with_fillers(scan: Cursor, at: int) -> bool:
    return bool(scan.lattice.pauses[past_fillers(scan, at)]) and not scan.spot(Role.CLITIC, at=at - 1)


def closing_verb(scan: Cursor, start: int, *, is_requested: bool) -> tuple[int, Match] | None:
    """The verb that follows the object, with where it begins: "de oven aanzetten", "TV pause"."""
    lattice = scan.lattice
    if not lattice.lexicon.syntax.infinitive_ending:
        return _after_device(scan, start)
    is_subordinate = False
    for at in range(start + 1, lattice.size):
        here, before = lattice.roles[at], lattice.roles[at - 1]
        if lattice.pauses[at] == STOP or scan.find(Role.CONDITION, Role.REASON, at=at):
            break
        is_free = is_requested or not is_subordinate or Role.COPULA in before
        is_in_name = max(lattice.scene_reach[start:at]) > at
        if is_free and not is_in_name and (found := _infinitive(scan, at, is_requested=is_requested)):
            return at, found
        is_verb = Role.VERB in here and not (lattice.scene_reach[at] or Role.PARTICLE in here)
        if is_verb and has_complement(scan, at + 1) and not _needs_noun(scan, at - 1):
            break  # It opens the next clause.
        is_subordinate |= scan.spot(*SUBORDINATING, at=at) is not None and not scan.starts_phrase(at + 1)
        is_subordinate |= Role.RELATIVE in here and scan.spot(Role.SUBJECT, at=at + 1) is not None
    return None


def _infinitive(scan: Cursor, at: int, *, is_requested: bool) -> Match | None:
    lattice = scan.lattice
    here, token, found = lattice.roles[at], lattice.tokens[at], scan.spot(Role.VERB, at=at)
    is_infinitive = token.key.endswith(lattice.lexicon.syntax.infinitive_ending)
    if lattice.scene_reach[at] or token.pause or not here.keys().isdisjoint((Role.PARTICLE, Role.COPULA)):
        return None
    if found is None:
        is_last = is_infinitive and not here and not token.is_capitalised and lattice.pauses[at + 1]
        return Match(at + 1, _UNLISTED) if is_last and not _needs_noun(scan, at - 1) else None
    if verb_of(found).kind in (VerbKind.WISH, VerbKind.HAVE) or not (
        is_infinitive or CONTENT.isdisjoint(here)
    ):
        return None
    if not is_infinitive:  # "ik wil dat je het aandoet"
        closes = lattice.pauses[found.end] or scan.find(*JOINERS, at=found.end)
        return found if is_requested and closes else None
    goes_on = scan.spot(Role.RELATION, Role.HERE, Role.EXCEPT, at=found.end)
    following = scan.spot(Role.VERB, at=found.end)
    if following and has_complement(scan, following.end):
        return found  # The next clause begins without a pause.
    return found if goes_on or ends_clause(scan, found.end) else None


def _needs_noun(scan: Cursor, at: int) -> bool:
    """Whether the word is an article or a preposition, and cannot be a pronoun or a particle."""
    return bool(scan.spot(*DETERMINERS, Role.RELATION, at=at)) and not scan.spot(
        Role.PRONOUN, Role.PARTICLE, at=at
    )


def _after_device(scan: Cursor, start: int) -> tuple[int, Match] | None:
    """The verb of "TV play the previous song", where a device is told what to do."""
    reach = scan.lattice.scene_reach
    at = reach[start]
    found = scan.spot(Role.VERB, at=at) if at and not scan.lattice.pauses[at] else None
    if found is None or verb_of(found).kind in CHOOSING:
        return None
    if any(
        names_object(scan, later) and not scan.spot(Role.PARTICLE, at=later)
        for later in range(at, scan.lattice.size)
    ):
        return None
    verb, later = verb_of(found), range(found.end, scan.lattice.size)
    is_plain = Role.NOUN not in scan.lattice.roles[at] or (verb.kind == VerbKind.SWITCH and verb.prefers)
    has_object = any(scan.spot(Role.SETTING, Role.POINTING, at=each) for each in later)
    return (at, found) if is_plain or has_object else None  # A "TV stand" is a thing.


def ends_clause(scan: Cursor, at: int) -> bool:
    """Whether nothing more of the same clause's phrases can follow here."""
    return bool(scan.lattice.pauses[at] or scan.find(*_AFTER_CLOSING, at=at))
