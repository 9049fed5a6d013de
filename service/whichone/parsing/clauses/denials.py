"""Reads exceptions, and negation inside a clause."""

from whichone.lang.roles import DETERMINERS, Role
from whichone.parsing.clauses.command import Command
from whichone.parsing.clauses.moods import end_of_verbs
from whichone.parsing.clauses.phrase_list import PhraseList, Slot
from whichone.parsing.cursor import Cursor
from whichone.parsing.items.places import outside
from whichone.parsing.lattice import Match
from whichone.parsing.tokens import COMMA
from whichone.parsing.verbs import PLACING, VerbKind

_PREPOSITIONS = (Role.RELATION, Role.TO)


def read_exception(phrases: PhraseList) -> bool:
    """Reads "except" or an excepting "but", which rules out the phrase that follows."""
    cursor = phrases.cursor
    # "But one" is no exception in "the cheapest but one".
    found = (cursor.spot if phrases.draft.determiner == Role.ALL else cursor.find)(Role.EXCEPT, Role.BUT)
    if found is None:
        return False
    if phrases.draft.head and _is_outside(phrases):
        return True
    side = cursor.find(Role.SIDE)
    if side and side.end > found.end and not phrases.draft.plural:
        return False  # "the one apart from the others"
    has_phrase = cursor.starts_phrase(found.end) or cursor.lattice.pauses[found.end] == COMMA
    if found.sense.role == Role.BUT and not (has_phrase and _but_excepts(phrases, found.end)):
        return False
    if phrases.trail.relative and _denies_property(cursor, found):
        cursor.pass_to(found.end - 1, Role.AND)
        phrases.trail.predicative = True
    else:
        cursor.accept(found, Role.EXCEPTION)
        phrases.expect(Slot(denied=True, is_due=True))
    return True


def _denies_property(cursor: Cursor, found: Match) -> bool:
    """Whether "and not" goes on with a relative clause: "that is small and not a poodle"."""
    is_denial = cursor.spot(Role.AND, Role.BUT) and cursor.spot(Role.NOT, Role.NONE, at=found.end - 1)
    return bool(is_denial) and not cursor.find(Role.DEFINITE, Role.POSSESSIVE, Role.NAME, at=found.end)


def _is_outside(phrases: PhraseList) -> bool:
    """Reads Dutch "buiten" as a place, if what follows is no exception: "de knop buiten het venster"."""
    cursor, mark = phrases.cursor, phrases.cursor.mark()
    if cursor.find(Role.RELATION) and outside(phrases.trail):
        phrases.draft.cover(mark.at, cursor.at)
        return True
    cursor.back_to(mark)
    return False


def _but_excepts(phrases: PhraseList, after: int) -> bool:
    cursor, draft = phrases.cursor, phrases.draft
    if not phrases.has_object or phrases.segment.denied or cursor.spot(Role.FILLER):  # "pak maar de mok"
        return False
    return draft.plural or not draft.definite or cursor.find(*DETERMINERS, at=after) is not None


def read_negation(phrases: PhraseList) -> bool:
    """Reads "not" or "no", which denies what follows it or, at the end of a clause, what came before."""
    cursor = phrases.cursor
    found = cursor.find(Role.NOT, Role.NONE, Role.EXCLUDED)
    if found is None:
        return False
    if not (cursor.lattice.pauses[found.end] or cursor.spot(Role.VERB, at=found.end)):
        found = cursor.find(Role.NOT) or found  # "not right of the lamp"
    joined = cursor.spot(Role.OR)
    if joined and joined.sense.variant == "nor" and not phrases.segment.denied:
        phrases.deny_last()  # "de mok noch de kom"
    if end := _end_of_trailing_denial(phrases, found):
        cursor.pass_to(found.end if cursor.spot(Role.PARTICLE, at=found.end) else end, Role.NEGATION)
        if not phrases.segment.denied or found.sense.role == Role.EXCLUDED:
            phrases.deny_last()
    elif (found.sense.role == Role.NOT or phrases.has_object) and phrases.trail.denial():
        phrases.next.link = "none"
        phrases.next.denied |= not phrases.has_object and cursor.find(Role.AND) is not None  # "not X and Y"
    else:
        cursor.accept(found, Role.NEGATION)
        phrases.expect(Slot(denied=True, is_due=True))
    return True


def read_denied_place(phrases: PhraseList, command: Command) -> bool:
    """Passes all before the last preposition of "not in the crate but in the bucket"."""
    cursor = phrases.cursor
    found = (
        cursor.spot(Role.NOT) if command.kind in (*PLACING, VerbKind.GIVE) and phrases.has_object else None
    )
    if found is None or phrases.trail.relative or not cursor.spot(*_PREPOSITIONS, at=found.end):
        return False
    later = (cursor.spot(Role.BUT, at=at) for at in range(found.end, cursor.lattice.size))
    turn = next(filter(None, later), None)
    if turn is None or not cursor.spot(*_PREPOSITIONS, at=turn.end):
        return False
    cursor.pass_to(turn.end, Role.NEGATION)
    return True


def _end_of_trailing_denial(phrases: PhraseList, found: Match) -> int:
    """The end of "niet" in "de rode niet", or of "don't want" in "the red one I don't want", or else 0."""
    cursor, lattice = phrases.cursor, phrases.cursor.lattice
    if not phrases.has_content:
        return 0
    if lattice.pauses[found.end] or found.sense.role == Role.EXCLUDED:
        return found.end
    return 0 if phrases.trail.relative else end_of_verbs(cursor, found.end, lattice.size)
