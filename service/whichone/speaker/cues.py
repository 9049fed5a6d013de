"""One thing that could be added to tell targets from their twins, and how likely people are to say it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, hypot, log, log1p

import numpy as np

from whichone.contract.additions import AdditionParameters
from whichone.meaning.tree import Property, Referent, Relation, SelectorStep, View
from whichone.space.geometry import Geometry

Traits = tuple[tuple[str, float], ...]
"""Features with their values."""
PLAIN_TO_SEE = 2.0


@dataclass(slots=True, eq=False)
class Cue:
    kind: str
    kept: int
    """The objects of the pool that it is expected to leave."""
    said: Property | Relation | None = None
    """What narrows by itself, unlike a selector."""
    selector: tuple[SelectorStep, ...] = ()
    view: View | None = None
    clarity: float = PLAIN_TO_SEE
    """See `clarity_of`."""
    traits: Traits = ()
    same_side: int = 0
    """For a side, the other objects that lie on it too, so that the targets are only "leftmost"."""
    harmless: bool = False
    """Whether it points to no twin more than to the targets, though it may leave some."""

    def landmarks(self) -> list[Referent]:
        related = self.said.landmarks if isinstance(self.said, Relation) else ()
        faced = [self.view.landmark] if self.view and self.view.landmark else []
        return [*related, *(step.origin for step in self.selector if step.origin), *faced]

    def features(self) -> Traits:
        return ("any", 1), (self.kind, 1), ("clarity", self.clarity), *self.traits


def clarity_of(ratio: float) -> float:
    """How clear a difference is, given as a multiple of the least that shows. It is 0 where it just shows."""
    return min(log(ratio), PLAIN_TO_SEE) if ratio > exp(-PLAIN_TO_SEE) else -PLAIN_TO_SEE


def spread_of(geometry: Geometry | None, pool: Sequence[int]) -> Traits:
    """How many the pool are and how scattered. People say "left" of a few things that stand together."""
    if not (geometry and geometry.is_solid and geometry.near):
        return ()
    places = geometry.centres[pool]
    spread = hypot(*(np.fmax.reduce(places) - np.fmin.reduce(places))) / geometry.near
    return ("spread", log1p(spread) - 1 if spread >= 0 else 0), ("twins", log(len(pool) / 2))


def odds_of_saying(cue: Cue, weights: AdditionParameters) -> float:
    """The log odds that people say the cue where it is true."""
    return sum([weights.said.get(name, 0) * value for name, value in cue.features()])
