"""Which of a target's properties the speaker model gets to choose from.

The published models know colours and sizes. A record has times, codes and keys without good words too, and
people say those only where that is less effort than the ordinary properties are."""

from collections.abc import Collection, Container, Sequence
from typing import NamedTuple

from whichone.contract import work
from whichone.contract.parameters import (
    ContinuousParameters,
    LearnedParameters,
    PreferenceParameters,
    RsaParameters,
    SpeakerParameters,
)
from whichone.meaning.masks import first_of
from whichone.meaning.tree import Property
from whichone.scene.fields.base import ORDINARY
from whichone.scene.scene import IndexedScene

FAVOURED = 0.9
"""The effort of an attribute that the speaker's parameters name. It wins a tie with any other."""
_ORDINARY = frozenset({FAVOURED, ORDINARY})


class _Option(NamedTuple):
    said: Property
    effort: float
    ruled_out: int


def shortlist(
    scene: IndexedScene,
    stated: list[Property],
    targets: int,
    rivals: int,
    *,
    always: Collection[str],
    favoured: Container[str],
    most_effort: float,
) -> list[Property]:
    """The properties for the speaker model: the ordinary ones where they are the least effort, or else just
    those that are needed.

    `stated` holds of the targets, and `rivals` share their noun. The `favoured` attributes count as ordinary.
    Nothing of `most_effort` or more is kept.
    """
    further = scene.further(first_of(targets), rivals) if rivals or always else []
    candidates = stated + [each for each in further if scene.fit(each).certain & targets == targets]
    efforts = [FAVOURED if each.attribute in favoured else scene.effort(each) for each in candidates]
    if not further and _ORDINARY.issuperset(efforts):
        return stated
    options = [
        _Option(said, effort, rivals & ~scene.fit(said).possible)
        for said, effort in zip(candidates, efforts, strict=True)
    ]
    kept = _required(options, always)
    left = rivals & ~_ruled_out(kept)
    useful = (each._replace(ruled_out=each.ruled_out & left) for each in options if each.effort < most_effort)
    needed = _least_effort([each for each in useful if each.ruled_out])
    if all(each.effort in _ORDINARY for each in needed):
        needed = [each for each in options if each.effort in _ORDINARY]
    return sorted(dict.fromkeys(each.said for each in (*kept, *needed)), key=lambda each: each.attribute)


def named_in(parameters: SpeakerParameters) -> Container[str]:
    """The attributes that a speaker model has weights of its own for."""
    if isinstance(parameters, PreferenceParameters):
        return parameters.preferences
    if isinstance(parameters, ContinuousParameters):
        return {*parameters.costs, *parameters.reliability}
    if isinstance(parameters, LearnedParameters):
        return {name for style in parameters.styles for name in style.attributes}
    return parameters.costs if isinstance(parameters, RsaParameters) else ()


def _required(options: Sequence[_Option], always: Collection[str]) -> list[_Option]:
    """The options that `always` names: all the items of a list, but only one wording of one value."""
    required = [each for each in options if each.said.attribute in always]
    return [
        *{(each.said.key, each.said.listed and each.said.term): each for each in reversed(required)}.values()
    ]


def _least_effort(options: Sequence[_Option]) -> list[_Option]:
    """Some options that rule out all that any of them does: the best single one, or a greedy choice."""
    goal = _ruled_out(options)
    chosen: list[_Option] = []
    while left := goal & ~_ruled_out(chosen):
        work.charge(work.shortlisting(len(options), goal.bit_length()))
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
