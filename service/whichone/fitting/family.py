"""What the estimator needs to know about a kind of speaker."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from whichone.contract.parameters import SPEAKER_PARAMETERS, SpeakerParameters
from whichone.contract.validation import validate
from whichone.fitting.outcomes import Outcomes
from whichone.profiles import overridden
from whichone.speaker.models import SPEAKERS
from whichone.speaker.models.base import LatticeSpeaker
from whichone.speaker.models.subsets import Floats

Values = dict[str, float]  # parameters by dotted name: "preferences.colour"


class Range(NamedTuple):
    """Where the search for a parameter starts and may go, on the scale that the search uses."""

    start: float
    low: float
    high: float


class Family(ABC):
    """A kind of speaker whose parameters can be searched for.

    The search moves a point, with a coordinate for each of `free`; `values` turns it into parameters.
    """

    def __init__(self, model: str, default: SpeakerParameters, outcomes: Outcomes, fixed: Values) -> None:
        self.model, self.default, self.outcomes, self.fixed = model, default, outcomes, fixed
        self.free = {name: each for name, each in self.ranges().items() if name not in fixed}

    @abstractmethod
    def ranges(self) -> dict[str, Range]:
        """The range of every parameter that can be fitted, except the lapse."""

    def values(self, point: Floats) -> Values:
        """The values of the free parameters at a point of the search."""
        return dict(zip(self.free, point.tolist(), strict=True))

    def is_share(self, name: str) -> bool:
        """Whether this is one of several parameters that sum to 1."""
        return False

    def block(self, point: Floats) -> dict[str, Any]:
        """The parameters as they go into a profile."""
        return nested(self.values(point) | self.fixed)

    def speaker(self, point: Floats) -> LatticeSpeaker[Any]:
        given = validate(SPEAKER_PARAMETERS[self.model], self.block(point))
        speaker = SPEAKERS[self.model](overridden(self.default, given))
        assert isinstance(speaker, LatticeSpeaker)
        return speaker

    def starts(self) -> Iterator[Floats]:
        yield np.array([each.start for each in self.free.values()], dtype=np.float64)

    def chances(self, point: Floats) -> Floats:
        return self.outcomes.chances(self.speaker(point))

    def slopes(self, point: Floats) -> Floats:
        """The slope of each outcome's chance (rows) along each coordinate (columns)."""
        return differences(self.chances, point)

    def value_slopes(self, point: Floats) -> Floats:
        """The slope of each parameter's value (rows) along each coordinate (columns)."""
        return differences(lambda moved: np.array(list(self.values(moved).values())), point)

    def variants(self) -> Iterator["Family"]:
        """Settings to choose among, by how well each is expected to predict."""
        yield self

    def penalty(self) -> tuple[Floats, Floats] | None:
        """The precision and the mean of a normal prior on the point."""
        return None


def differences(function: Callable[[Floats], Floats], point: Floats) -> Floats:
    here = function(point)
    slopes = np.empty((len(here), len(point)))
    for index, direction in enumerate(np.eye(len(point))):
        step = -1e-7 if point[index] > 0 else 1e-7  # towards 0, so never over a bound
        slopes[:, index] = (function(point + step * direction) - here) / step
    return slopes


def nested(values: Mapping[str, Any]) -> dict[str, Any]:
    block: dict[str, Any] = {}
    for name, value in values.items():
        *path, key = name.split(".")
        inner = block
        for step in path:
            inner = inner.setdefault(step, {})
        inner[key] = value
    return block
