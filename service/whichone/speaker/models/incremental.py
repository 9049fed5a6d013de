"""Speakers that add one property at a time (Van Gompel, Van Deemter, Gatt, Snoeren and Krahmer 2019).

There are k! routes, but the next step depends only on the set so far. So each model is one pass over the
subsets, a layer of equal size at a time. All stop only once the target is singled out.
"""

from math import log
from typing import TypeVar

import numpy as np
from numpy import putmask

from whichone.contract.parameters import EagerParameters, PreferenceParameters, ProParameters
from whichone.speaker.models.base import LatticeSpeaker
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import layers, singles, sums
from whichone.speaker.models.tables import Tables

P = TypeVar("P", bound=PreferenceParameters, covariant=True)
E = TypeVar("E", bound=EagerParameters, covariant=True)

# Sixteen of these multiplied, or divided into 1, are still within a float's range.
_LEAST_SHARE = 1e-15
_TESTED_PROPERTIES = 3  # the most that the paper's experiments have
_ZERO, _ONE = np.array(0.0), np.array(1.0)


class PreferringSpeaker(LatticeSpeaker[P]):
    says_what_rules_nothing_out = False

    def preference(self, attribute: str) -> float:
        return self.parameters.preferences.get(attribute, self.parameters.default_preference)

    def shares(self, lattice: SubsetLattice) -> list[float]:
        weights = self.weights(lattice.contrast, lattice.attributes)
        total = sum(weights)
        return [share if (share := weight / total) > _LEAST_SHARE else _LEAST_SHARE for weight in weights]


class ModifiedIncremental(PreferringSpeaker[P]):
    """Picks any properties until the target is singled out, and may then go on."""

    microseconds = (10, 0.06)
    opens_decisively = False  # with a property that singles the target out by itself, if there is one

    def eagerness(self, lattice: SubsetLattice) -> float:
        return 0

    def tabulate(self, lattice: SubsetLattice) -> Tables:
        """The shares, and for each subset: what a route is multiplied by as it leaves it, as it stops there,
        and as it leaves it while the target is not singled out."""
        shares = self.shares(lattice)
        unsaid = sums(shares)[::-1]
        going_on = np.minimum(np.maximum(unsaid + self.eagerness(lattice), _ZERO), _ONE)
        going_on[-1], unsaid[-1] = 0, 1
        # Every route to a subset picks the same properties, so their shares are multiplied in at the end.
        stopping = np.exp(sums([*map(log, shares)])) * (_ONE - going_on)
        return np.array(shares), going_on / unsaid, stopping, _ONE / unsaid

    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution:
        shares, leaving, stopping, leaving_ambiguous = self.tables(lattice)
        ambiguous = lattice.counts > _ONE
        onward = leaving.copy()
        putmask(onward, ambiguous, leaving_ambiguous)
        routes = singles(len(shares)).copy()
        if self.opens_decisively and 0 in lattice.fits:
            putmask(routes, ambiguous, _ZERO)
        first, *later = layers(len(shares))
        before = first.subsets
        arriving = routes[before]
        opening = float(shares.dot(arriving))
        for subsets, _, parents, each in later:
            routes[subsets] = arriving = each.dot((arriving * onward[before])[parents])
            before = subsets
        routes *= stopping
        putmask(routes, ambiguous, _ZERO)
        return Distribution(routes, opening, lattice.properties, 0, lattice.exact)


class EagerIncremental(ModifiedIncremental[E]):
    def eagerness(self, lattice: SubsetLattice) -> float:
        with_type = lattice.contrast.head is not None
        return self.parameters.eagerness_with_type if with_type else self.parameters.eagerness


class Pro(EagerIncremental[ProParameters]):
    opens_decisively = True

    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution:
        published = super().weigh(lattice, conditioned)
        if not conditioned or len(lattice.fits) <= _TESTED_PROPERTIES:
            return published
        # Many properties leave each so small a share that PRO would seldom stop, where people do.
        modifiers = lattice.modifiers()
        fewest = int(modifiers[lattice.counts == _ONE].min())
        surplus, longest = self.parameters.surplus, max(self.parameters.max_modifiers, fewest)
        factors = [surplus ** max(n - fewest - 1, 0) * (n <= longest) for n in range(len(lattice.fits) + 1)]
        weights = published.weights * np.array(factors).take(modifiers)
        total = float(weights.sum())
        # An eagerness near 1 rules out every short description.
        return Distribution(weights, total, lattice.properties, 0, lattice.exact) if total else published


class NondeterministicIncremental(PreferringSpeaker[PreferenceParameters]):
    microseconds = (25, 0.15)

    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution:
        shares = np.array(self.shares(lattice))
        reached = np.zeros(len(lattice.counts))
        arriving, counts_before = np.ones(1), lattice.counts[:1]
        for subsets, members, parents, each in layers(len(shares)):
            counts = lattice.counts[subsets]
            useful = shares.take(members) * (counts_before[parents] > counts)
            on_offer = np.bincount(parents.ravel(), useful.ravel())
            leaving = arriving / np.maximum(on_offer, _LEAST_SHARE)
            reached[subsets] = arriving = each.dot(useful * leaving[parents])
            counts_before = counts
        stopped = Distribution(reached * (lattice.counts == _ONE), 1.0, lattice.properties, 0, lattice.exact)
        head = lattice.contrast.head
        return stopped if head is None else stopped.including(1 << head)
