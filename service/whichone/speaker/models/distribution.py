"""The output of a speaker model."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Self

import numpy as np

from whichone.speaker.models.subsets import Floats, ranks

_NOISE = 2.0**-43  # weights that differ by less than this share are a tie
_NOTHING = 1e-300
_CERTAIN = np.ones(1)


class Distribution:
    """A probability for each subset of a contrast's properties. Subsets are given and taken as bit masks."""

    __slots__ = ("always", "conditioned", "exact", "properties", "total", "weights")

    def __init__(
        self,
        weights: Floats,
        total: float,
        properties: Sequence[int],
        always: int = 0,
        exact: bool = True,
        conditioned: bool = True,
    ) -> None:
        self.weights = weights  # of each subset of `properties`
        self.total = total
        self.properties = properties
        self.always = always  # the other properties, which every description has
        self.exact = exact
        self.conditioned = conditioned  # whether every description singles the target out

    @classmethod
    def certain(cls, subset: int, *, exact: bool = True) -> Self:
        return cls(_CERTAIN, 1, (), subset, exact)

    def including(self, subset: int) -> "Distribution":
        """The distribution with these properties added to every description."""
        weights, properties = self.weights, list(self.properties)
        for bit in reversed(range(len(properties))):
            if subset >> properties[bit] & 1:
                halves = weights.reshape(-1, 2, 1 << bit)
                weights = (halves[:, 0] + halves[:, 1]).ravel()
                del properties[bit]
        return Distribution(
            weights, self.total, properties, self.always | subset, self.exact, self.conditioned
        )

    def top(self, n: int) -> tuple[list[tuple[int, float]], float]:
        """The `n` most probable subsets, and the probability of the rest."""
        weight, total = self.weights.item, self.total
        # A handicap just above the noise settles ties.
        keys = self.weights * _negative_handicaps(len(self.properties))
        places = keys.argpartition(n if n < len(keys) else 0)[: n + 1].tolist()
        places.sort(key=keys.item)
        best: list[tuple[int, float]] = []
        ceiling = remaining = 1.0
        for place in places:
            probability = weight(place) / total
            if probability < _NOTHING:
                break
            if len(best) == n:
                return best, max(remaining, probability)
            if probability < ceiling:  # so that no tie rises by its noise
                ceiling = probability
            best.append((self._subset(place), ceiling))
            remaining -= probability
        return best, 0.0

    def sample(self, n: int, seed: int) -> list[tuple[int, float]]:
        # Python, unlike NumPy, promises the same numbers for a seed in every version.
        draw = Random(seed).random
        cumulative = self.weights.cumsum()
        total = cumulative.item(-1)
        places = cumulative.searchsorted([draw() * total for _ in range(n)], side="right").tolist()
        drawn = {place: (self._subset(place), self._probability_at(place)) for place in set(places)}
        return [drawn[place] for place in places]

    def probability(self, subset: int) -> float:
        place = self.place(subset)
        return 0.0 if place is None else self._probability_at(place)

    def place(self, subset: int) -> int | None:
        """Where in `weights` a subset is, if anywhere."""
        place = sum(1 << bit for bit, index in enumerate(self.properties) if subset >> index & 1)
        return place if self._subset(place) == subset else None

    def _probability_at(self, place: int) -> float:
        return min(self.weights.item(place) / self.total, 1.0)

    def _subset(self, place: int) -> int:
        subset = self.always
        while place:
            bit = place.bit_length() - 1
            subset |= 1 << self.properties[bit]
            place ^= 1 << bit
        return subset


@cache
def _negative_handicaps(k: int) -> Floats:
    return _NOISE * ranks(k) - 1
