"""Places said after the noun: "at the top left", "on your right", "in the second row from the top"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple, cast

from whichone.contract import limits
from whichone.lang.roles import DETERMINERS, Role
from whichone.lang.vocabulary.furnishings import is_worn
from whichone.meaning.tree import Pronoun, Referent, View
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import STEPS, Draft
from whichone.parsing.items.landmarks import (
    add_group,
    is_same_kind,
    names_a_limb,
    read_landmarks,
    starts_looks,
)

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail

DISTANCES = ("nearest", "farthest")
PART_OF_LANDMARK = 0.5
_FIRST_LINE = {"row": "top", "column": "left"}
_SIDES = ("left", "right")
_OPPOSITE = {"top": "bottom", "left": "right"}
_RELATIONS = {"left": "left of", "right": "right of", "front": "in front of", "back": "behind", "top": "on"}


class PlacePhrase(NamedTuple):
    ends: list[str]
    view: View | None
    owner: Referent | None
    """The "it" of "to its left"."""
    is_part: bool
    """Whether a word such as "side" shows that it may lie within what follows "of"."""


def read_place(cursor: Cursor, opening: Role = Role.AT) -> PlacePhrase | None:
    """Reads the words of a place, up to any "of". Where there is none, the caller moves the cursor back."""
    opened = cursor.take_start(opening)
    article = cursor.take(Role.DEFINITE, Role.POSSESSIVE) if opened else None
    whose = article.variant if article and article.role == Role.POSSESSIVE else ""
    ends: list[str] = []
    is_part = False
    while not (ends and cursor.pause):
        end = cursor.spot(Role.END, Role.NEAR_END) if opened else cursor.find(Role.END)
        relation = cursor.find(Role.RELATION) if ends else None
        if relation and cursor.starts_phrase(relation.end) and not cursor.spot(Role.OF, at=relation.end - 1):
            break  # "rechts onder het bureau"
        if end and end.sense.variant not in DISTANCES and end.end >= cursor.lattice.scene_reach[cursor.at]:
            ends.append(cursor.accept(end, Role.PLACE).variant)
            # "Left hand" is one word for a side, unless the hand is meant.
            if opened and ends[-1] in _SIDES and names_a_limb(cursor, cursor.at - (end.sense.length > 1)):
                return None
        elif ends and cursor.take_start(Role.PART, Role.LINE):
            is_part = True
        elif not (cursor.take(Role.DEGREE) if ends else cursor.take(Role.PLAIN, Role.DEGREE)):
            break
    goes_on = cursor.has_noun if opened else cursor.starts_phrase  # "on the left table", "boven de tafel"
    if not ends or (goes_on(cursor.at) and not starts_looks(cursor, cursor.at)):
        return None
    if whose in ("first", "second"):
        return PlacePhrase(ends, View(cursor.party(whose)), None, is_part)
    return PlacePhrase(ends, None, Referent(pronoun=cast(Pronoun, whose)) if whose else None, is_part)


def read_whole(cursor: Cursor) -> str:
    """Reads what a place lies within: "scene" for "the room", "group" for "them", and else nothing."""
    them = cursor.find(Role.PRONOUN, Role.OTHERS)
    if them and them.sense.variant in ("they", "") and not cursor.has_noun(them.end):
        cursor.accept(them, Role.PLACE)
        return "group"
    article = cursor.spot(Role.DEFINITE)
    whole = cursor.find(Role.WHOLE, at=article.end if article else cursor.at)
    if whole and not (cursor.has_noun(whole.end) or cursor.find(Role.OF, at=whole.end)):
        return str(cursor.accept(whole, Role.PLACE).variant)
    return ""


def place(trail: Trail) -> bool:
    """Reads a place, with any landmark, row or whole that follows its "of"."""
    cursor, draft = trail.cursor, trail.draft
    found = read_place(cursor)
    if found is None:
        return False
    if found.owner:
        draft.relations.append(cursor.relation(_RELATIONS.get(found.ends[-1], "near"), found.owner))
        return True
    mark = cursor.mark()
    if not cursor.pause and cursor.take(Role.OF):
        if _line(trail):  # "in the middle of the top row"
            _add_last(draft, found)
            return True
        if whole := read_whole(cursor):
            is_centre = found.ends == ["middle"] and whole == "scene"
            _add(draft, found._replace(ends=["centre"]) if is_centre else found)
            return True
        if landmarks := read_landmarks(trail, pair=found.ends == ["middle"]):
            _add_with_landmarks(trail, found, landmarks)
            return True
    cursor.back_to(mark)
    _add(draft, found)
    return True


def _line(trail: Trail) -> bool:
    cursor, mark = trail.cursor, trail.cursor.mark()
    if numbered_line(trail):
        return True
    cursor.back_to(mark)
    cursor.take(Role.DEFINITE)
    end = cursor.take(Role.END, Role.NEAR_END)
    if end and end.variant not in DISTANCES and (end.variant == "middle_row" or cursor.take_start(Role.LINE)):
        trail.draft.add_end(end.variant)
        return True
    cursor.back_to(mark)
    return False


def _add_last(draft: Draft, found: PlacePhrase) -> None:
    """Adds a place that picks from what the other steps have left."""
    draft.steps += [replace(STEPS[name], view=found.view) for end in found.ends for name in end.split()]


def _add(draft: Draft, found: PlacePhrase) -> None:
    """Adds a place's ends as steps. Beside another end, "corner" says nothing more."""
    ordinal, draft.ordinal = draft.ordinal, None  # "The second one on the left" does not count from there.
    draft.comparative |= not draft.steps  # so that it is said again as "on the left"
    for end in found.ends:
        if end not in ("corner", "end") or len(found.ends) == 1:
            draft.add_end(end, found.view)
    draft.ordinal = ordinal


def _add_with_landmarks(trail: Trail, found: PlacePhrase, landmarks: list[Draft]) -> None:
    """Adds a place that has "of" and landmarks, as a relation or as a choice within their group."""
    cursor, draft, first, end = trail.cursor, trail.draft, landmarks[0], found.ends[-1]
    said = list(map(trail.finished, landmarks))
    # "The left side of the table" is a side of the scene where the table is not one of its objects.
    is_there = first.head is None or cursor.lattice.lexicon.has(first.head.term)
    # A pillow "on the left side of the bed" may well be on the bed.
    is_object = not found.is_part or (
        is_there and not cursor.instead("part of the landmark", PART_OF_LANDMARK)
    )
    is_unlike = first.properties and draft.properties and first.properties != draft.properties
    if is_worn(first.head) and not is_there:  # "In the middle of his shirt" is no place in the scene.
        draft.relations.append(cursor.relation("wearing", said[0]))
    elif first.plural and len(landmarks) == 1 and is_same_kind(draft, first) and not is_unlike:
        _add(draft, found)
        add_group(draft, first)
    elif end == "middle" and (first.plural or len(landmarks) > 1):
        draft.relations.append(cursor.relation("between", *said))
    elif end in _RELATIONS and is_object:
        draft.relations += [cursor.relation(_RELATIONS[end], each) for each in said]
        _add(draft, found._replace(ends=found.ends[:-1]))
    else:
        _add(draft, found)
        draft.relations += [cursor.relation("near", each) for each in said if is_there or not found.is_part]


def side(trail: Trail) -> bool:
    """Reads a set phrase for a place, such as "by itself" or "here"."""
    cursor, draft = trail.cursor, trail.draft
    found, relation = cursor.find(Role.SIDE, Role.HERE, Role.EVERYWHERE), cursor.find(Role.RELATION)
    if found is None:
        return False
    if found.sense.role == Role.SIDE and found.sense.length > 1 and cursor.has_noun(found.end):
        return False
    if relation and relation.end >= found.end and cursor.starts_phrase(relation.end):
        return False
    if (
        found.sense.role == Role.HERE
        and cursor.find(Role.WITH, Role.WHERE, Role.RELATIVE, at=found.end)
        and cursor.spot(Role.DEFINITE, at=cursor.at + 1)
    ):
        return False  # "in the room with the TV"
    if cursor.spot(Role.FILLER) and cursor.find(*DETERMINERS, at=found.end):
        return False  # "alleen de witte niet"
    sense = cursor.accept(found, Role.PLACE)
    if sense.role == Role.SIDE:
        draft.comparative |= not draft.steps
        draft.add_end(sense.variant)
    elif sense.role == Role.HERE:
        draft.relations.append(cursor.relation("in", Referent(pronoun="here")))
    else:
        draft.everywhere = True
    return True


def outside(trail: Trail) -> bool:
    """Reads "outside the dialog" as "not in the dialog", unless the scene states that relation itself."""
    cursor, start = trail.cursor, trail.cursor.at
    found = cursor.find(Role.RELATION)
    if found is None or found.sense.preposition.concept != "outside":
        return False
    if cursor.lattice.lexicon.has_own_use_for(cursor.lattice.typed(start, found.end)):
        return False
    cursor.accept(found)
    landmarks = [] if cursor.pause else read_landmarks(trail)
    # Dutch "buiten de rode" also means "except the red one".
    if not landmarks or any(is_same_kind(trail.draft, each) and not each.pronoun for each in landmarks):
        return False
    trail.draft.relations += [
        replace(cursor.relation("in", trail.finished(each)), negated=True) for each in landmarks
    ]
    return True


def placed_group(trail: Trail) -> bool:
    """Reads a group to choose within: "of the three on your left", "of the group of three"."""
    cursor, draft, earlier = trail.cursor, trail.draft, len(trail.cursor.glosses)
    members = trail.phrase(whole=True) if cursor.take(Role.OF, Role.ONE_OF) and not cursor.pause else None
    is_cluster = any(each.role == Role.COLLECTION for each in cursor.glosses[earlier:])
    if members and is_cluster and draft.steps and not (members.steps or members.relations):
        members.add_end("together")
    if not (members and members.steps and (members.count or 0) > 1 and is_same_kind(draft, members)):
        return False
    members.definite = True
    members.head = draft.head = draft.head or members.head
    if draft.count == 1 and not draft.describes:
        draft.count, draft.definite = None, False
    draft.alternatives.append(trail.finished(members))
    return True


def numbered_line(trail: Trail) -> bool:
    """Reads a counted row or column, as in "in the second column from the left"."""
    cursor = trail.cursor
    cursor.take(Role.AT)
    cursor.take(Role.DEFINITE)
    rank, line = cursor.take(Role.ORDINAL, Role.LAST), cursor.take(Role.LINE)
    rank = rank or cursor.take(Role.NUMBER)
    if not (rank and line) or (rank.role == Role.NUMBER and not 1 <= rank.number <= limits.OBJECTS):
        return False
    origin = cursor.take(Role.ORIGIN)
    end = origin.variant if origin else _FIRST_LINE[line.variant]
    step = (
        STEPS[_OPPOSITE.get(end, end)]
        if rank.role == Role.LAST
        else replace(STEPS[end], place=int(rank.number))
    )
    trail.draft.steps.insert(0, step)
    return True
