"""Views said in words: "facing the bed", "as seen from the door", "from your side"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whichone.meaning.tree import View
from whichone.parsing.cursor import Cursor
from whichone.parsing.items.places import read_whole

if TYPE_CHECKING:
    from whichone.parsing.trail import Trail


def view(trail: Trail) -> bool:
    cursor, draft = trail.cursor, trail.draft
    found = cursor.find("view", "own view", "facing")
    # In "the chair that is facing the desk", it is the chair that faces.
    if found is None or (found.sense.role == "facing" and (trail.depth or trail.relative)):
        return False
    sense = cursor.accept(found, "view")
    if sense.role == "own view":
        draft.view = View(cursor.party(sense.meaning))
        return True
    if read_whole(cursor):
        return True
    _skip_side_of(cursor)
    landmark = trail.phrase()
    if landmark is None:
        return False
    if sense.role == "facing" and draft.named and not (draft.steps or cursor.later("end")):
        draft.relations.append(cursor.relation("facing", trail.finished(landmark)))
    elif not landmark.pronoun:  # "Facing them" adds nothing to the usual view.
        draft.view = View(None, trail.finished(landmark), "from" if sense.meaning == "from" else "facing")
    cursor.skip("viewing")
    return True


def _skip_side_of(cursor: Cursor) -> None:
    """The "the foot of" of "facing the foot of the bed"."""
    mark = cursor.mark()
    cursor.take("definite")
    if not (cursor.take_start("end", "near end") and cursor.take("of")):
        cursor.back_to(mark)
