"""Which of a target's properties the speaker model gets to choose from.

The published models know colours and sizes. A record has times, codes and keys without good words too, and
people say those only where that is less effort than the ordinary properties are."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from whichone.meaning.masks import first_of
from whichone.meaning.tree import Property
from whichone.scene.fields.base import LAST_RESORT, ORDINARY
from whichone.scene.scene import IndexedScene


class _Option(NamedTuple):
    said: Property
    effort: float
    ruled_out: int


def shortlist(
    scene: IndexedScene, stated: list[Property], targets: int, rivals: int, is_wanted: Callable[[str], bool]
) -> list[Property]:
    """`stated` holds of the targets, and `rivals` share their noun. `is_wanted` tells the attributes that the
    request or the profile names, which always count as ordinary."""
    further = scene.further(first_of(targets), rivals) if rivals else []
    candidates = stated + [each for each in further if scene.fit(each).certain & targets == targets]
    efforts = [scene.effort(each) for each in candidates]
    if not further and all(effort == ORDINARY for effort in efforts):
        return stated
    options = [
        _Option(said, ORDINARY if is_wanted(said.attribute) else effort, rivals & ~scene.fit(said).possible)
        for said, effort in zip(candidates, efforts, strict=True)
    ]
    needed = _least_effort([each for each in options if each.effort < LAST_RESORT and each.ruled_out])
    if all(each.effort == ORDINARY for each in needed):
        kept = [each for each in options if each.effort <= ORDINARY]
    else:
        kept = [each for each in options if each in needed or is_wanted(each.said.attribute)]
    return sorted((each.said for each in kept), key=lambda each: each.attribute)


def last_resorts(scene: IndexedScene, target: int, rivals: int) -> list[Property]:
    """The properties that `shortlist` never keeps, the least effort first."""
    properties = [*scene.read(target)[1], *scene.further(target, rivals)]
    return sorted((each for each in properties if scene.effort(each) >= LAST_RESORT), key=scene.effort)


def _least_effort(options: Sequence[_Option]) -> list[_Option]:
    """Some options that rule out all that any of them does: the best single one, or a greedy choice."""
    goal = _ruled_out(options)
    chosen: list[_Option] = []
    while left := goal & ~_ruled_out(chosen):
        chosen.append(max(options, key=lambda each: (each.ruled_out & left).bit_count() / each.effort))
    for option in sorted(chosen, key=lambda each: -each.effort):
        others = [each for each in chosen if each is not option]
        chosen = others if _ruled_out(others) == goal else chosen
    singles = [[each] for each in options if each.ruled_out == goal]
    return min([*singles, chosen], key=lambda some: sum(each.effort for each in some))


def _ruled_out(options: Sequence[_Option]) -> int:
    mask = 0
    for each in options:
        mask |= each.ruled_out
    return mask
