"""A second cue beside one that suffices, as people give in rooms: "the larger table next to the window".

Boxes say only roughly what a person sees, and a listener who misjudges one cue still has the other.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from whichone.contract.additions import AdditionParameters
from whichone.meaning.tree import Relation, View
from whichone.speaker.cues import Cue, odds_of_saying

MOST_TRIED = 2
# Logarithms of the odds that people say a cue.
WORTH_SAYING, EVER_WORTH_SAYING = -1.3, -2.3
# Added to those, for what it does for the listener.
IF_IT_SUFFICES, IF_IT_MAY_MISLEAD, IF_ONE_WORD = 0.4, -1.0, 1.0

# In the order that they narrow: "on the desk and near the window".
_RELATIONS = ("with", "on", "in", "below", "above", "next to", "near")
_DISTANCES = ("closest", "farthest")
_AFTER_NOUN = (*_DISTANCES, "facing", "corner", "centre", "alone")
_BEFORE_NOUN = ("size", "height", "length", "level", "middle")
_ROUGH = _RELATIONS + _AFTER_NOUN + _BEFORE_NOUN


def is_rough(cue: Cue) -> bool:
    """Whether it is one of the plain cues that positions give, which can have or be a second cue."""
    return cue.kind in _ROUGH and all(step.place <= 1 for step in cue.selector)


class SecondCues:
    """Those among the true cues that could back another, the worthiest first."""

    def __init__(self, cues: Iterable[Cue], twins: int, weights: AdditionParameters) -> None:
        self._weights = weights
        # A selector that leaves twins is not surely true.
        usable = (cue for cue in cues if is_rough(cue) and (cue.said or not cue.kept & twins))
        worths = ((odds_of_saying(cue, weights) + _help_of(cue, twins), cue) for cue in usable)
        self._ranked = sorted(worths, key=lambda each: -each[0])

    def beside(self, main: Cue) -> Iterator[tuple[Cue, ...]]:
        """The main cue with each of the best second cues that fit into one phrase with it.

        Two that follow the noun may still take one before it.
        """
        # Beside a cue that people seldom say, a less likely one is still a gain.
        least = min(WORTH_SAYING, max(EVER_WORTH_SAYING, odds_of_saying(main, self._weights)))
        worthy = [backing for worth, backing in self._ranked if worth > least]
        for cues in islice(filter(None, (_joined(main, each) for each in worthy)), MOST_TRIED):
            if all(each.kind not in _BEFORE_NOUN for each in cues):
                yield from islice(((*cues, each) for each in worthy if each.kind in _BEFORE_NOUN), 1)
            yield cues


def _help_of(backing: Cue, twins: int) -> float:
    """What a second cue does for the listener, less what its words cost."""
    brevity = IF_ONE_WORD if backing.kind in _BEFORE_NOUN else 0
    if not backing.kept & twins:
        return brevity + IF_IT_SUFFICES
    return brevity + (0 if backing.harmless else IF_IT_MAY_MISLEAD)


def _joined(main: Cue, backing: Cue) -> tuple[Cue, ...] | None:
    first, second = sorted((main, backing), key=lambda cue: _ROUGH.index(cue.kind))
    if first.kind == second.kind or first.kind in _BEFORE_NOUN or _share_landmark(first, second):
        return None
    if second.kind in _BEFORE_NOUN:
        return first, second
    # Both follow the noun, so the second must not seem to be about the first's landmark.
    if not isinstance(first.said, Relation) or first.kind == "with":
        return None
    if second.kind == "facing":
        landmark = first.said.landmarks[0]
        faced = replace(landmark, definite=True, plural=not landmark.definite)
        return (replace(second, view=View(landmark=faced)),)
    return (first, second) if second.kind in _RELATIONS + _DISTANCES else None


def _share_landmark(one: Cue, other: Cue) -> bool:
    return any(a.head is b.head for a in one.landmarks() for b in other.landmarks())
