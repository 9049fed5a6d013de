"""Exceptions, and negation wherever it stands."""

from whichone.lang.roles import DETERMINERS, Role
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.lattice import Match
from whichone.parsing.tokens import COMMA

_VERB_WITHIN = 3
"""How many words after "not" its verb may come: "don't ever take"."""


def exception(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    found = cursor.find(Role.EXCEPT, Role.BUT)
    if found is None:
        return False
    side = cursor.find(Role.SIDE)
    if side and side.end > found.end and not discourse.draft.plural:
        return False  # "the one apart from the others"
    has_phrase = cursor.starts_phrase(found.end) or cursor.lattice.pauses[found.end] == COMMA
    if found.sense.role == Role.BUT and not (has_phrase and _but_excepts(discourse, found.end)):
        return False
    says_what_it_is = (
        not has_phrase
        or cursor.find(Role.INDEFINITE, at=found.end)
        or cursor.spot(Role.NONE, at=found.end - 1)
    )
    is_in_clause = discourse.trail.relative and not cursor.find(*DETERMINERS, Role.NAME, at=found.end)
    if (
        (says_what_it_is or is_in_clause)
        and cursor.spot(Role.AND, Role.BUT)
        and cursor.spot(Role.NOT, Role.NONE, at=found.end - 1)
    ):
        cursor.pass_to(found.end - 1, Role.AND)  # "Small but not red" is a plain denial.
        discourse.trail.predicative = True
    else:
        cursor.accept(found, Role.EXCEPTION)
        discourse.begin_denial()
    return True


def _but_excepts(discourse: Discourse, after: int) -> bool:
    cursor, draft = discourse.cursor, discourse.draft
    if not discourse.has_object or discourse.segment.denied or cursor.spot(Role.FILLER):  # "pak maar de mok"
        return False
    return draft.plural or not draft.definite or cursor.find(*DETERMINERS, at=after) is not None


def negation(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    found = cursor.find(Role.NOT, Role.NONE, Role.EXCLUDED)
    if found is None:
        return False
    if not (cursor.lattice.pauses[found.end] or cursor.spot(Role.VERB, at=found.end)):
        found = cursor.find(Role.NOT) or found  # "not right of the lamp"
    joined = cursor.spot(Role.OR)
    if joined and joined.sense.variant == "nor" and not discourse.segment.denied:
        discourse.deny_last()  # "de mok noch de kom"
    if _denies_what_follows(discourse, found) and discourse.trail.denial():
        discourse.link = "none"
        discourse.forbids |= bool(discourse.command.kind) and not discourse.has_object
        discourse.denying |= not discourse.has_object and cursor.find(Role.AND) is not None  # "not X and Y"
        return True
    is_last = _closes_clause(discourse, found)
    cursor.accept(found, Role.NEGATION)
    if is_last and discourse.has_content:
        discourse.deny_last()  # "de rode niet", "the scarf excluded"
    elif cursor.done and not discourse.command.kind:
        discourse.answer = "no"
    else:
        discourse.forbids |= not discourse.has_object
        discourse.begin_denial()
    return True


def _closes_clause(discourse: Discourse, found: Match) -> bool:
    cursor, lattice = discourse.cursor, discourse.cursor.lattice
    follows_object = not (cursor.pause or discourse.trail.relative) and discourse.link == "none"
    before_verb = lattice.lexicon.syntax.verb_ends_clause and cursor.spot(
        Role.VERB, at=found.end
    )  # "niet pakken"
    return bool(
        lattice.pauses[found.end] or found.sense.role == Role.EXCLUDED or (follows_object and before_verb)
    )


def _denies_what_follows(discourse: Discourse, found: Match) -> bool:
    """Within the phrase, rather than by a verb: "not red" does, and "don't take" does not."""
    cursor, after, role = discourse.cursor, found.end, found.sense.role
    if discourse.segment.denied and cursor.pause and not discourse.draft.is_empty:
        return False  # It begins the next denial.
    if role != Role.NOT:
        return role == Role.NONE and discourse.has_object
    nearby = range(after, min(after + _VERB_WITHIN, cursor.lattice.size))
    describes = discourse.has_object and cursor.find(Role.MODIFIER, Role.WITH, Role.RELATION, at=after)
    starts_phrase = cursor.find(*DETERMINERS, at=after)
    return bool(describes or starts_phrase) or not any(cursor.find(Role.VERB, at=at) for at in nearby)
