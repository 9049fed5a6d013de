"""Reads second thoughts inside a clause: "the blue one, no, the red one"."""

from dataclasses import replace

from whichone.lang.roles import DETERMINERS, NAMING, Role
from whichone.parsing.clauses.command import Command
from whichone.parsing.clauses.complements import correct_goal
from whichone.parsing.clauses.phrase_list import PhraseList, Slot
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.landmarks import is_same_kind
from whichone.parsing.lattice import Match
from whichone.parsing.nominal import read_nominal
from whichone.parsing.senses import kinds_of

OTHER_CORRECTION = 0.2
_RESTARTS = (*DETERMINERS, *NAMING, Role.MODIFIER, Role.EVERYTHING, Role.PHRASE, Role.END, Role.NUMBER)


def read_repair(phrases: PhraseList, command: Command) -> bool:
    """Reads "no wait" or "sorry", and takes back the phrase, the role or the landmark that it corrects."""
    cursor, mark = phrases.cursor, phrases.cursor.mark()
    found = cursor.find(Role.REPAIR, Role.REPHRASE)
    if found is None or _is_negation(phrases, found):
        return False
    is_firm = _pass_markers(cursor, found)
    if correct_goal(command, mark.at):
        return True
    if not phrases.has_content or phrases.next.is_due:
        cursor.back_to(mark)
        return False
    if (
        cursor.done
        and not is_firm
        and len(phrases.segments) > 2
        and phrases.segment.link in ("comma", "none")
    ):
        del phrases.segments[-2]  # "the knife, the spoon I mean"
        return True
    # "Uh" and "sorry" correct only if the phrase starts again.
    starts_again = cursor.find(*_RESTARTS, Role.RELATION, Role.TO) and not cursor.find(Role.NOT)
    if not (is_firm or (starts_again and _may_restart(phrases, found))):
        cursor.back_to(mark)
        return False
    if _corrects_exception(phrases):
        cursor.leave_out(mark.at)  # It may also have been the whole request, so it is asked about.
    elif not (_corrects_role(phrases, command, mark.at) or _corrects_landmark(phrases)):
        replaced = phrases.retract(firmly=is_firm)
        phrases.next.replaces = replaced
    return True


def _is_negation(phrases: PhraseList, found: Match) -> bool:
    """Whether "no" denies: "that is no poodle", "no heavier than", "no more than 5"."""
    cursor = phrases.cursor
    if not cursor.find(Role.NONE):
        return cursor.spot(Role.BOUND) is not None
    compared = cursor.spot(Role.MODIFIER, at=found.end)
    is_predicate = phrases.trail.predicative and not cursor.pause and cursor.has_noun(found.end)
    return bool(is_predicate or (compared and cursor.spot(Role.THAN, at=compared.end)))


def _may_restart(phrases: PhraseList, marker: Match) -> bool:
    """A preposition after "uh" only goes on with the phrase. After "sorry" it corrects one."""
    cursor, draft = phrases.cursor, phrases.draft
    goes_on = not cursor.find(*_RESTARTS) and cursor.spot(Role.HESITATION, at=marker.end - 1)
    return bool(draft.head or draft.describes or draft.pronoun) and not goes_on


def _pass_markers(cursor: Cursor, first: Match) -> bool:
    """Passes all of "uh no wait sorry". True if one of them surely takes something back."""
    roles = {cursor.accept(first, Role.CORRECTION).role}
    while more := cursor.find(Role.REPAIR, Role.REPHRASE) or _filler(cursor):
        roles.add(cursor.accept(more).role)
    return Role.REPAIR in roles


def _filler(cursor: Cursor) -> Match | None:
    return None if cursor.starts_phrase(cursor.at) else cursor.find(Role.FILLER)


def _peek(cursor: Cursor) -> Draft | None:
    """The noun phrase that begins here, without moving past it."""
    mark = cursor.mark()
    draft = read_nominal(cursor)
    cursor.back_to(mark)
    return draft


def _corrects_exception(phrases: PhraseList) -> bool:
    """Handles "all but the hammer, sorry, the saw" and "a mug that is not blue, sorry, red"."""
    cursor = phrases.cursor
    if cursor.done or cursor.find(Role.EVERYTHING, Role.ALL):
        return False
    if phrases.segment.denied and phrases.wanted:
        phrases.segments.pop()
        phrases.expect(Slot(denied=True, is_due=True))
        return True
    return bool(cursor.find(Role.MODIFIER)) and any(each.negated for each in phrases.draft.properties[-1:])


def _corrects_role(phrases: PhraseList, command: Command, marker: int) -> bool:
    """Handles "put it on the table, no, the shelf". A bare phrase corrects the one that it is most like."""
    cursor, last = phrases.cursor, command.arguments[-1] if command.arguments else None
    if last is None or cursor.done or cursor.find(Role.NOT):
        return False
    if (last.draft.span or (0, 0)) < (phrases.draft.span or (0, 0)):
        return False  # In "hand me the mug, no, the cup", the object came last.
    new = None if cursor.find(Role.RELATION, Role.TO) else _peek(cursor)
    lead = _likeness(new, last.draft) - _likeness(new, phrases.draft) if new else 1
    if lead < 0:
        return False
    if lead == 0 and last.role == "destination" and not phrases.draft.pronoun:
        cursor.leave_out(marker)
    command.arguments.pop()
    if new and (phrase := read_nominal(cursor)):
        phrase.head = phrase.head or (last.draft.head if phrase.describes else None)
        command.arguments.append(last._replace(draft=phrase))
    return True


def _likeness(new: Draft, old: Draft) -> int:
    """How much two phrases have in common: kinds of noun, or else kinds of modifier."""
    if new.head is None or old.head is None:
        return len({each.attribute for each in new.properties} & {each.attribute for each in old.properties})
    if "name" in (new.head.term.slot, old.head.term.slot):
        return int(new.head.term.slot == old.head.term.slot)
    return len(kinds_of(new.head.term.word) & kinds_of(old.head.term.word))


def _corrects_landmark(phrases: PhraseList) -> bool:
    """Handles "the mug on the table, no, on the shelf", and perhaps "no, the shelf"."""
    cursor, draft = phrases.cursor, phrases.draft
    before = draft.finished(cursor.lattice)
    if cursor.find(Role.PHRASE) and draft.properties and draft.properties[-1].term.slot == "phrase":
        draft.properties.pop()
    elif draft.steps and (end := cursor.find(Role.END)) and cursor.lattice.pauses[end.end]:
        draft.steps.pop(0)
    elif cursor.find(Role.RELATION, Role.TO, Role.AT, Role.SIDE) and (draft.relations or draft.steps):
        (draft.relations or draft.steps).pop()
    elif draft.relations and cursor.starts_phrase(cursor.at) and _is_new_landmark(phrases):
        said, landmark = draft.relations.pop(), read_nominal(cursor)
        draft.relations.append(
            replace(said, landmarks=(landmark.finished(cursor.lattice),)) if landmark else said
        )
    else:
        return False
    phrases.retracted.append(before)
    return True


def _is_new_landmark(phrases: PhraseList) -> bool:
    """A new phrase likely corrects the landmark if its noun is not the object's."""
    new = _peek(phrases.cursor)
    is_likely = new is not None and not is_same_kind(phrases.draft, new)
    return is_likely != phrases.cursor.instead("landmark correction", OTHER_CORRECTION)
