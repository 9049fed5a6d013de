"""One thing that could be added to tell targets from their twins, and how good a thing it is to say."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import exp, log, log1p

from whichone.contract.additions import AdditionParameters
from whichone.meaning.tree import Property, Relation, Step, View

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
    selector: tuple[Step, ...] = ()
    view: View | None = None
    clarity: float = PLAIN_TO_SEE
    """See `clarity_of`."""
    traits: Traits = ()

    def features_of_saying(self) -> Iterator[tuple[str, float]]:
        yield self.kind, 1
        yield "clarity", self.clarity
        yield from self.traits

    def features_of_finding(self) -> Traits:
        return ("any", 1), (self.kind, 1), ("clarity", self.clarity)


def clarity_of(ratio: float) -> float:
    """From a difference as a multiple of the least that shows: 0 where it just does, and below where not."""
    return min(log(ratio), PLAIN_TO_SEE) if ratio > exp(-PLAIN_TO_SEE) else -PLAIN_TO_SEE


def merit(cue: Cue, weights: AdditionParameters) -> float:
    """The logarithm of the odds that people say it, times the chance that it leads to the target."""
    doubt = exp(min(-_weighed(cue.features_of_finding(), weights.found), 500))
    return _weighed(cue.features_of_saying(), weights.said) - log1p(doubt)


def _weighed(features: Iterable[tuple[str, float]], weights: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0) * value for name, value in features])
