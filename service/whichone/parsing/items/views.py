"""Views said in words: "facing the bed", "as seen from the door", "from your side"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whichone.lang.roles import Role
from whichone.meaning.tree import Referent, View
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.places import read_whole
from whichone.parsing.lattice import Match
from whichone.parsing.senses import Sense

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail

NO_VIEW = 0.1


def view(trail: Trail) -> bool:
    """Reads from where left and right are meant."""
    cursor, draft = trail.cursor, trail.draft
    found = cursor.find(Role.VIEW, Role.OWN_VIEW, Role.FACING) or _opening_from(cursor)
    # In "the chair that is facing the desk", it is the chair that faces.
    if found is None or (found.sense.role == Role.FACING and (trail.depth or trail.relative)):
        return False
    sense = cursor.accept(found, Role.VIEW)
    if sense.role == Role.OWN_VIEW:
        draft.view = View(cursor.party(sense.variant))
        return True
    if whole := read_whole(cursor):
        if whole == "group" and sense.variant == "facing":
            _face_own_kind(draft)
        return True
    # From the foot of a bed, one faces the bed.
    is_from = not _skip_side_of(cursor) and sense.variant == "from"
    landmark = trail.phrase()
    if landmark is None:
        return False
    if sense.role == Role.FACING and draft.named and not (draft.steps or cursor.later(Role.END)):
        draft.relations.append(cursor.relation("facing", trail.finished(landmark)))
    elif landmark.pronoun and landmark.plural:
        _face_own_kind(draft)
    elif not landmark.pronoun:
        draft.view = View(None, trail.finished(landmark), "from" if is_from else "facing")
    cursor.skip(Role.VIEWING)
    return True


def _face_own_kind(draft: Draft) -> None:
    """Makes the view one that faces the objects of the draft's own noun, for "when facing them"."""
    if draft.head:
        draft.view = View(None, Referent(draft.head, plural=True), "facing")


def _opening_from(cursor: Cursor) -> Match | None:
    """Takes a "from" that opens the text for a view, as in "from the door, the desk on the right"."""
    found = None if cursor.at or not cursor.later(Role.END) else cursor.find(Role.FROM)
    noun = read_core(cursor.lattice, found.end + 1) if found and found.end < cursor.lattice.size else None
    if noun and any(each.sense.form == "plural" or each.role == Role.NUMBER for each in noun.pieces):
        return None  # "From the two mugs, the left one" chooses among them.
    return (
        Match(found.end, Sense(Role.VIEW, "from"))
        if found and not cursor.instead("no view", NO_VIEW)
        else None
    )


def _skip_side_of(cursor: Cursor) -> bool:
    """Skips a side of the landmark, as in "facing the foot of the bed", and says whether there was one."""
    mark = cursor.mark()
    cursor.take(Role.DEFINITE)
    if cursor.take_start(Role.END, Role.NEAR_END) and cursor.take(Role.OF):
        return True
    cursor.back_to(mark)
    return False
