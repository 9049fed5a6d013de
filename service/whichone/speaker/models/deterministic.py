"""The classic algorithms, which give one description (Dale 1989; Dale and Reiter 1995)."""

import numpy as np

from whichone.contract.parameters import PreferenceParameters
from whichone.speaker.models import search
from whichone.speaker.models.base import Speaker
from whichone.speaker.models.contrast import Contrast
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.incremental import PreferringSpeaker
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import sizes, sums


class SearchingSpeaker(Speaker):
    parameters: PreferenceParameters

    def __init__(self, parameters: PreferenceParameters) -> None:
        self.parameters = parameters

    def preference(self, attribute: str) -> float:
        return self.parameters.preferences.get(attribute, self.parameters.default_preference)


class Incremental(SearchingSpeaker):
    def speak(self, contrast: Contrast, *, conditioned: bool) -> Distribution:
        subset = search.incremental(contrast, self.most_preferred_first(contrast, range(len(contrast.fits))))
        return Distribution.certain(subset if contrast.head is None else subset | 1 << contrast.head)


class Greedy(SearchingSpeaker):
    def speak(self, contrast: Contrast, *, conditioned: bool) -> Distribution:
        order = self.most_preferred_first(contrast, range(len(contrast.fits)))
        return Distribution.certain(search.greedy(contrast, order))


class FullBrevity(PreferringSpeaker[PreferenceParameters]):
    microseconds = (6, 0.03)

    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution:
        # Shares sum to 1, so preference decides only among equally short subsets.
        merit = sums(self.shares(lattice)) - 2.0 * sizes(len(lattice.fits))
        merit[lattice.counts > 1] = -np.inf
        best = merit >= merit.max() - 1e-13
        [(subset, _)], _ = Distribution(best.astype(np.float64), 1.0, lattice.properties).top(1)
        return Distribution.certain(subset, exact=lattice.exact)
