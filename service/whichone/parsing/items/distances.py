"""What a rank or a distance is counted from: "second from the left", "closest to the door"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from whichone.lang.roles import Role
from whichone.meaning.tree import SelectorStep
from whichone.parsing.draft import STEPS
from whichone.parsing.items.landmarks import read_landmarks
from whichone.parsing.items.places import DISTANCES, read_place, read_whole

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail


def counted_from(trail: Trail) -> bool:
    """Reads the end that a rank is counted from, as in "second from your left"."""
    cursor, draft = trail.cursor, trail.draft
    rank = None if draft.ordinal else cursor.take(Role.ORDINAL)
    if not (rank or draft.ordinal):
        return False
    origin = cursor.take(Role.ORIGIN)
    own = None if origin else read_place(cursor, opening=Role.TOWARD)  # "from your left"
    if not (origin or (own and own.view)):
        return False
    draft.ordinal = int(rank.number) if rank else draft.ordinal
    if origin:
        draft.add_end(origin.variant)
    elif own:
        draft.add_end(own.ends[0], own.view)
    return True


def distance(trail: Trail) -> bool:
    """Reads a distance with its origin: "closest to the door", or the end of "the closest one to it"."""
    cursor, draft = trail.cursor, trail.draft
    rank, said = cursor.take(Role.ORDINAL), cursor.take(Role.AWAY, Role.END)
    if said is None:
        earlier = next((step for step in draft.steps if step.axis == "distance" and not step.origin), None)
        found = _completed(trail, earlier, has_preposition=False) if earlier and not rank else []
        if earlier and found:
            draft.steps.remove(earlier)
    elif said.role == Role.AWAY or (said.variant in DISTANCES and not cursor.has_noun(cursor.at)):
        step = replace(
            STEPS["farthest" if said.role == Role.AWAY else said.variant],
            place=int(rank.number) if rank else 1,
        )
        # "Nearest the door" needs no "to".
        has_preposition = said.role == Role.AWAY or cursor.starts_phrase(cursor.at)
        found = _completed(trail, step, has_preposition=has_preposition) or [step]
    else:
        return False
    for each in found:
        draft.add_step(each)
    return bool(found)


def _completed(trail: Trail, step: SelectorStep, *, has_preposition: bool) -> list[SelectorStep]:
    """The step with what it is taken from, once for each of "the door and the window"."""
    cursor, mark = trail.cursor, trail.cursor.mark()
    place = read_place(cursor)
    if (
        place
        and step.from_high
        and place.ends[0] in ("left", "right", "back", "front")
        and not cursor.find(Role.OF)
    ):
        return [replace(STEPS[place.ends[0]], place=step.place, view=place.view)]  # "farthest to the left"
    cursor.back_to(mark)
    if not has_preposition:
        cursor.skip(Role.COPULA)
    found: list[SelectorStep] = []
    if step.from_high and cursor.spot(Role.TO):  # "Furthest to the end" is most at the end.
        step = replace(step, from_high=not cursor.later(Role.END))
    if has_preposition or (not cursor.pause and cursor.take(Role.TOWARD)):
        found = _from_place(trail, step) or _from_landmarks(trail, step)
    if not found:
        cursor.back_to(mark)
    return found


def _from_place(trail: Trail, step: SelectorStep) -> list[SelectorStep]:
    """Reads a place as the origin of a distance, as in "closest to the corner"."""
    cursor, mark = trail.cursor, trail.cursor.mark()
    cursor.take(Role.DEFINITE, Role.POSSESSIVE)
    end = cursor.take(Role.END)
    cursor.skip(Role.PART)
    if end is None or end.variant not in STEPS or end.variant in DISTANCES or cursor.has_noun(cursor.at):
        cursor.back_to(mark)
        return []
    whole = cursor.take(Role.OF) and (read_whole(cursor) or trail.phrase())
    place = STEPS["centre" if end.variant == "middle" and whole != "group" else end.variant]
    return [replace(place, from_high=place.from_high != step.from_high)]


def _from_landmarks(trail: Trail, step: SelectorStep) -> list[SelectorStep]:
    found = read_landmarks(trail)
    if any(each.other and not each.properties for each in found):
        return [STEPS["alone" if step.from_high else "together"]]  # "away from the other chairs"
    return [replace(step, origin=trail.finished(each)) for each in found]
