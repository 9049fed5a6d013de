from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Self

import numpy as np

from whichone.speakers.subsets import Floats, Integers, shortest_first

# Probabilities that differ only in this many last bits (a part in four thousand million) are a tie.
_NOISE_BITS = 20
_NOISE = (1 << _NOISE_BITS) - 1
_HALF_NOISE, _NOT_NOISE = np.array(1 << _NOISE_BITS - 1), np.array(~_NOISE)
_CERTAIN = np.ones(1)


class Distribution:
    """A probability for each subset of a contrast's properties. Subsets are given and taken as bit masks."""

    __slots__ = ("always", "conditioned", "exact", "probabilities", "properties")

    def __init__(
        self,
        probabilities: Floats,
        properties: Sequence[int],
        always: int = 0,
        *,
        exact: bool = True,
        conditioned: bool = True,
    ) -> None:
        self.probabilities = probabilities  # of each subset of `properties`
        self.properties = properties
        self.always = always  # the other properties that every description has
        self.exact = exact
        self.conditioned = conditioned  # whether every description singles the target out

    @classmethod
    def certain(cls, subset: int, *, exact: bool = True) -> Self:
        return cls(_CERTAIN, (), subset, exact=exact)

    def including(self, subset: int) -> "Distribution":
        """With these properties added to every description."""
        probabilities, properties = self.probabilities, list(self.properties)
        for bit in reversed(range(len(properties))):
            if subset >> properties[bit] & 1:
                halves = probabilities.reshape(-1, 2, 1 << bit)
                probabilities = (halves[:, 0] + halves[:, 1]).ravel()
                del properties[bit]
        return Distribution(
            probabilities, properties, self.always | subset, exact=self.exact, conditioned=self.conditioned
        )

    def top(self, n: int) -> tuple[list[tuple[int, float]], float]:
        """The `n` most probable subsets, and the probability of the rest."""
        probabilities, k = self.probabilities, len(self.properties)
        # Floats sort as their bits do, so one integer holds a rounded probability and its tie-break.
        keys = probabilities.view(np.int64) + _HALF_NOISE
        keys &= _NOT_NOISE
        keys |= _tie_breaks(k)
        first = max(len(keys) - n - 1, 0)
        keys.partition(first)
        order = shortest_first(k)
        best: list[tuple[int, float]] = []
        ceiling = remaining = 1.0
        for key in sorted(keys[first:].tolist(), reverse=True):
            if key <= _NOISE:
                break
            if len(best) == n:
                return best, max(remaining, ceiling * 2**-53)
            place = order.item(~key & _NOISE)
            if (probability := probabilities.item(place)) < ceiling:  # so that no tie rises by its noise
                ceiling = probability
            best.append((self._subset(place), ceiling))
            remaining -= probability
        return best, 0.0

    def sample(self, n: int, seed: int) -> list[tuple[int, float]]:
        # Python, unlike NumPy, promises the same numbers for a seed in every version.
        draw = Random(seed).random
        cumulative = self.probabilities.cumsum()
        total = cumulative.item(-1)
        places = cumulative.searchsorted([draw() * total for _ in range(n)], side="right").tolist()
        drawn = {
            place: (self._subset(place), min(self.probabilities.item(place), 1.0)) for place in {*places}
        }
        return [drawn[place] for place in places]

    def probability(self, subset: int) -> float:
        place = self.place(subset)
        return 0.0 if place is None else min(self.probabilities.item(place), 1.0)

    def place(self, subset: int) -> int | None:
        """Where in `probabilities` a subset is, if anywhere."""
        place = sum(1 << bit for bit, index in enumerate(self.properties) if subset >> index & 1)
        return place if self._subset(place) == subset else None

    def _subset(self, place: int) -> int:
        subset, properties = self.always, self.properties
        while place:
            bit = place.bit_length() - 1
            subset |= 1 << properties[bit]
            place ^= 1 << bit
        return subset


@cache
def _tie_breaks(k: int) -> Integers:
    return _NOISE - shortest_first(k).argsort()
