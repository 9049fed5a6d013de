"""Answers, and second thoughts: "yeah no", "never mind", "the blue one, no, the red one"."""

from dataclasses import replace
from typing import cast

from whichone.lang.roles import ANSWERS, DETERMINERS, NAMING, Role
from whichone.meaning.utterance import Answer
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.cursor import Cursor
from whichone.parsing.items.landmarks import is_same_kind
from whichone.parsing.lattice import Match
from whichone.parsing.nominal import read_nominal

WHOLE_CORRECTION = 1.0
OTHER_CORRECTION = 0.2
_RESTARTS = (
    *DETERMINERS,
    *NAMING,
    Role.MODIFIER,
    Role.VERB,
    Role.EVERYTHING,
    Role.PHRASE,
    Role.END,
    Role.NUMBER,
)
_ONLY_ANSWERS = {*ANSWERS, Role.REPAIR, Role.FILLER, Role.NONE, Role.EXCLUDED, Role.HESITATION}


def cancellation(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    found, halt = cursor.find(Role.CANCEL), cursor.spot(Role.HALT)
    # "Stop" is also a command, as in "TV stop".
    follows_something = cursor.pause or discourse.command.kind or discourse.answer
    if halt and halt.end == cursor.lattice.size and follows_something and not discourse.is_due:
        found = halt
    if found is None or (cursor.starts_phrase(found.end) and cursor.find(Role.VERB)):
        return False
    cursor.accept(found)
    discourse.retract()
    discourse.cancelled = True
    if not cursor.pause:
        discourse.begin_denial()  # "no need for the red one"
        discourse.is_due = False
    return True


def answer(discourse: Discourse) -> bool:
    """The last one counts."""
    cursor = discourse.cursor
    if discourse.has_content or discourse.command.kind or discourse.is_statement or discourse.denying:
        return False
    found, repair = cursor.find(*ANSWERS), cursor.find(Role.REPAIR)
    if repair and (found is None or repair.end > found.end):  # "No wait" before anything is just a no.
        is_no = discourse.answer == "no" or cursor.spot(Role.NO) or cursor.spot(Role.NO, at=repair.end - 1)
        discourse.answer = "no" if is_no else "unsure" if discourse.answer else None
        cursor.accept(repair, Role.ANSWER)
        return True
    if found is None or not _stands_as_answer(discourse, found):
        return False
    # Speech has no commas, so "no red one" may answer a question or forbid the red one.
    discourse.forbids |= cursor.find(Role.NONE) is not None and cursor.has_noun(found.end)
    pointing = cursor.find(Role.POINTING)
    discourse.draft.pronoun = "that" if pointing and pointing.end == found.end else None
    discourse.answer = cast(Answer, cursor.accept(found, Role.ANSWER).role)
    if discourse.answer == "neither" and cursor.starts_phrase(cursor.at):
        discourse.begin_denial()
    return True


def _stands_as_answer(discourse: Discourse, found: Match) -> bool:
    """ "Right" and "it is" are a yes, but not in "right mug" and "it is red"."""
    cursor, lattice = discourse.cursor, discourse.cursor.lattice
    if lattice.scene_reach[cursor.at] >= found.end and not cursor.spot(Role.LABEL):
        return False
    is_denial = cursor.spot(Role.NOT, at=found.end - 1) and cursor.spot(*DETERMINERS, at=found.end)
    if is_denial and not (lattice.pauses[found.end] or cursor.spot(Role.POINTING)):
        return False  # "certainly not the red one"
    if (pointing := cursor.find(Role.POINTING)) and pointing.end > found.end:
        return False
    more_follows = cursor.find(*ANSWERS, Role.REPAIR, Role.FILLER, at=found.end) and not cursor.has_noun(
        found.end
    )
    return bool(lattice.roles[cursor.at].keys() <= _ONLY_ANSWERS or lattice.pauses[found.end] or more_follows)


def second_thought(discourse: Discourse) -> bool:
    cursor, mark = discourse.cursor, discourse.cursor.mark()
    found = cursor.find(Role.REPAIR, Role.REPHRASE)
    if found is None or not discourse.has_content or discourse.is_due or cursor.spot(Role.BOUND):
        return False
    is_predicate = discourse.trail.predicative and not cursor.pause
    if is_predicate and cursor.find(Role.NONE) and cursor.has_noun(found.end):
        return False  # "that is no poodle"
    compared = cursor.spot(Role.MODIFIER, at=found.end) if cursor.find(Role.NONE) else None
    if compared and cursor.spot(Role.THAN, at=compared.end):
        return False  # "no heavier than"
    is_firm = _pass_markers(cursor, found)
    has_two = len(discourse.segments) > 2 and discourse.segment.link in ("comma", "none")
    if cursor.done and has_two and not is_firm:
        del discourse.segments[-2]  # "the knife, the spoon I mean"
        return True
    # "Uh" and "sorry" correct only if the phrase starts again.
    starts_again = cursor.find(*_RESTARTS) and not cursor.find(Role.NOT)
    if not (is_firm or (starts_again and (discourse.draft.head or discourse.draft.describes))):
        cursor.back_to(mark)
        return False
    if _corrects_exception(discourse):
        cursor.leave_out(mark.at)  # It may also have been the whole request, so it is asked about.
    elif not (_corrects_role(discourse) or _corrects_landmark(discourse)):
        discourse.replaced = discourse.retract(firmly=is_firm)
    return True


def _pass_markers(cursor: Cursor, first: Match) -> bool:
    """All of "uh no wait sorry". True if one of them surely takes something back."""
    roles = {cursor.accept(first, Role.CORRECTION).role}
    while more := cursor.find(Role.REPAIR, Role.REPHRASE) or _filler(cursor):
        roles.add(cursor.accept(more).role)
    return Role.REPAIR in roles


def _filler(cursor: Cursor) -> Match | None:
    return None if cursor.starts_phrase(cursor.at) else cursor.find(Role.FILLER)


def _corrects_exception(discourse: Discourse) -> bool:
    """ "All but the hammer, sorry, the saw", and "a mug that is not blue, sorry, red"."""
    cursor, segments = discourse.cursor, discourse.segments
    if cursor.done or cursor.find(Role.VERB, Role.EVERYTHING, Role.ALL):
        return False
    if discourse.segment.denied and any(each.draft.named and not each.denied for each in segments):
        segments.pop()
        discourse.begin_denial()
        return True
    return cursor.find(Role.MODIFIER) is not None and any(
        each.negated for each in discourse.draft.properties[-1:]
    )


def _corrects_role(discourse: Discourse) -> bool:
    """ "Put it on the table, no, the shelf"."""
    cursor, roles = discourse.cursor, discourse.command.roles
    if not roles or cursor.done or cursor.find(Role.VERB, Role.NOT):
        return False
    # In "hand me the mug, no, the cup", the object came last.
    came_first = (roles[-1][1].span or (0, 0)) < (discourse.draft.span or (0, 0))
    if came_first or cursor.instead("whole correction", WHOLE_CORRECTION):
        return False
    role, _ = roles.pop()
    if not cursor.find(Role.RELATION, Role.TO) and (phrase := read_nominal(cursor)):
        roles.append((role, phrase))
    return True


def _corrects_landmark(discourse: Discourse) -> bool:
    """ "The mug on the table, no, on the shelf", and perhaps "no, the shelf"."""
    cursor, draft = discourse.cursor, discourse.draft
    before = draft.finished(cursor.lattice)
    if cursor.find(Role.PHRASE) and draft.properties and draft.properties[-1].term.slot == "phrase":
        draft.properties.pop()
    elif draft.steps and (end := cursor.find(Role.END)) and cursor.lattice.pauses[end.end]:
        draft.steps.pop(0)
    elif cursor.find(Role.RELATION, Role.TO, Role.AT, Role.SIDE) and (draft.relations or draft.steps):
        (draft.relations or draft.steps).pop()
    elif draft.relations and cursor.starts_phrase(cursor.at) and _is_new_landmark(discourse):
        said, landmark = draft.relations.pop(), read_nominal(cursor)
        draft.relations.append(
            replace(said, landmarks=(landmark.finished(cursor.lattice),)) if landmark else said
        )
    else:
        return False
    discourse.retracted.append(before)
    return True


def _is_new_landmark(discourse: Discourse) -> bool:
    """Likely where the new noun is not the object's."""
    cursor, mark = discourse.cursor, discourse.cursor.mark()
    new = read_nominal(cursor)
    cursor.back_to(mark)
    is_likely = new is not None and not is_same_kind(discourse.draft, new)
    return is_likely != cursor.instead("landmark correction", OTHER_CORRECTION)
