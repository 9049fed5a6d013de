"""Words such as "left" and "front", which may say where the target is or which way it faces."""

from collections.abc import Iterator, Sequence
from itertools import islice

from whichone.fitting.coding.labels import Labels
from whichone.fitting.coding.runs import Run, TargetRun
from whichone.lang.roles import Role

_ROLES = (Role.END, Role.SIDE, Role.ORIGIN, Role.NEAR_END)
_BOTH = ("column", "row")
_AXES = {
    **dict.fromkeys(["left", "right", "left of", "right of", "next to", "between"], ("column",)),
    **dict.fromkeys(["top", "bottom", "above", "below"], ("row",)),
    "corner": _BOTH,
}
_FACINGS = ("front", "back")
_DIRECTIONS = ("left", "right", *_FACINGS)
# How far a direction may stand from its cue: "facing slightly to the left", "left side view".
_BEFORE, _AFTER = 4, 2


def is_place(run: Run) -> bool:
    return bool(_place_in(run))


def place_keys(runs: Sequence[Run], labels: Labels) -> Iterator[str]:
    orientation, location = labels.of_concept("orientation"), labels.of_concept("location")
    for at, run in enumerate(runs):
        place = _place_in(run)
        if run.is_landmark:
            continue
        if (
            orientation
            and place in _DIRECTIONS
            and (_is_a_facing(runs, at) or (place in _FACINGS and not location))
        ):
            yield from orientation
        elif place:
            axes = _AXES.get(place) or (_axes_of_the_middle(runs, at) if place == "middle" else ())
            anywhere = [] if _is_at_a_landmark(runs, at) else location or labels.of_word(run.key)
            yield from labels.of_concept(*axes) or anywhere
        elif Role.RELATION in run.senses and any(each.is_landmark for each in runs[at + 1 : at + 2]):
            yield from labels.of_concept(*_AXES.get(run.senses[Role.RELATION].preposition.concept, ()))
        elif Role.LINE in run.senses and not any(map(is_place, runs[max(at - 1, 0) : at])):
            yield from labels.of_concept(run.senses[Role.LINE].variant)


def _place_in(run: Run) -> str:
    return next((run.senses[role].variant for role in _ROLES if role in run.senses), "")


def _is_at_a_landmark(runs: Sequence[Run], at: int) -> bool:
    """Whether a place word is about another object, as in "on the right hand side of the cube"."""
    later = (
        run for run in runs[at + 1 :] if run.is_landmark or run.senses.keys().isdisjoint((Role.PART, Role.OF))
    )
    return any(run.is_landmark and not run.pause for run in islice(later, 1))


def _is_a_facing(runs: Sequence[Run], at: int) -> bool:
    facing = TargetRun("attribute", "orientation")
    for run in reversed(runs[max(at - _BEFORE, 0) : at]):
        if run.mention == facing:
            return True
        if is_place(run) or (run.noun and run.senses[Role.NOUN].familiar):
            break
    is_bare = Role.SIDE not in runs[at].senses
    return is_bare and any(run.mention == facing and not run.pause for run in runs[at + 1 : at + 1 + _AFTER])


def _axes_of_the_middle(runs: Sequence[Run], at: int) -> tuple[str, ...]:
    """The axes that "middle" is about: that of "the middle row", or else those that no other word names."""
    if lines := [run.senses[Role.LINE].variant for run in runs[at + 1 : at + 2] if Role.LINE in run.senses]:
        return (lines[0],)
    taken = {axis for run in runs if not run.is_landmark for axis in _AXES.get(_place_in(run), ())}
    return tuple(axis for axis in _BOTH if axis not in taken)
