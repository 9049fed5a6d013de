"""Speakers that add one property at a time (Van Gompel, Van Deemter, Gatt, Snoeren and Krahmer 2019).

There are k! routes, but the next step depends only on the set so far. So each model is one pass over the
subsets, a layer of equal size at a time. All stop only once the target is singled out.
"""

from math import log
from typing import TypeVar

import numpy as np

from whichone.contract.parameters import PreferenceParameters, ProParameters
from whichone.speakers.distribution import Distribution
from whichone.speakers.lattice import Lattice
from whichone.speakers.speaker import LatticeSpeaker
from whichone.speakers.subsets import layers, ones, sums

P = TypeVar("P", bound=PreferenceParameters, covariant=True)

# Sixteen of these multiplied, or divided into 1, are still within a float's range.
_LEAST_SHARE = 1e-15
_ONE = np.array(1.0)


class PreferringSpeaker(LatticeSpeaker[P]):
    says_what_rules_nothing_out = False

    def preference(self, attribute: str) -> float:
        return self.parameters.preferences.get(attribute, self.parameters.default_preference)

    def shares(self, lattice: Lattice) -> list[float]:
        weights = self.weights(lattice.contrast, lattice.attributes)
        total = sum(weights)
        return [share if (share := weight / total) > _LEAST_SHARE else _LEAST_SHARE for weight in weights]


class Pro(PreferringSpeaker[ProParameters]):
    microseconds = (10, 0.06)

    def weigh(self, lattice: Lattice, conditioned: bool) -> Distribution:
        with_type = lattice.contrast.head is not None
        eagerness = self.parameters.eagerness_with_type if with_type else self.parameters.eagerness
        return _overspecify(lattice, self.shares(lattice), eagerness, open_decisively=0 in lattice.fits)


class ModifiedIncremental(PreferringSpeaker[PreferenceParameters]):
    microseconds = Pro.microseconds

    def weigh(self, lattice: Lattice, conditioned: bool) -> Distribution:
        return _overspecify(lattice, self.shares(lattice), 0, open_decisively=False)


def _overspecify(
    lattice: Lattice, shares: list[float], eagerness: float, *, open_decisively: bool
) -> Distribution:
    """`open_decisively` begins with a property that singles the target out by itself."""
    unsaid = sums(shares)[::-1]
    going_on = np.minimum(np.maximum(unsaid + eagerness, np.sign(lattice.counts - _ONE)), _ONE)
    going_on[-1], unsaid[-1] = 0, 1
    onward = going_on / unsaid
    # Every route to a subset picks the same properties, so their shares are multiplied in once, at the end.
    routes = np.zeros(len(onward))
    opening = 0.0
    for bit, fits in enumerate(lattice.fits):
        if not (open_decisively and fits):
            routes[1 << bit] = 1
            opening += shares[bit]
    first, *later = layers(len(shares))
    before = first.subsets
    arriving = routes[before]
    for subsets, _, parents in later:
        routes[subsets] = arriving = ones(len(parents)).dot((arriving * onward[before])[parents])
        before = subsets
    routes *= np.exp(sums([*map(log, shares)]))
    routes *= _ONE - going_on
    return Distribution(routes, opening, lattice.properties, 0, lattice.exact)


class NondeterministicIncremental(PreferringSpeaker[PreferenceParameters]):
    microseconds = (25, 0.15)

    def weigh(self, lattice: Lattice, conditioned: bool) -> Distribution:
        shares = np.array(self.shares(lattice))
        reached = np.zeros(len(lattice.counts))
        arriving, counts_before = np.ones(1), lattice.counts[:1]
        for subsets, members, parents in layers(len(shares)):
            counts = lattice.counts[subsets]
            useful = shares.take(members) * (counts_before[parents] > counts)
            on_offer = np.bincount(parents.ravel(), useful.ravel())
            leaving = arriving / np.maximum(on_offer, _LEAST_SHARE)
            reached[subsets] = arriving = ones(len(parents)).dot(useful * leaving[parents])
            counts_before = counts
        stopped = Distribution(reached * (lattice.counts == _ONE), 1.0, lattice.properties, 0, lattice.exact)
        head = lattice.contrast.head
        return stopped if head is None else stopped.including(1 << head)
