"""Uncertainty where each speaker gives many trials, so that only the speakers are independent."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt

import numpy as np

from whichone.fitting.corpus import CodedTrial
from whichone.speaker.models.subsets import Floats

Z = 1.959964
# The 97.5th percentile of Student's t, which is nearly linear in 1 over the degrees of freedom.
_T = {np.inf: Z, 30: 2.042, 15: 2.131, 10: 2.228, 7: 2.365, 5: 2.571, 4: 2.776, 3: 3.182, 2: 4.303, 1: 12.706}


class Clusters:
    """The observations grouped by speaker. A trial without a speaker counts as a speaker of its own."""

    def __init__(self, observations: Sequence[CodedTrial]) -> None:
        places: dict[str, list[int]] = defaultdict(list)
        for place, each in enumerate(observations):
            if each.speaker is not None:
                places[each.speaker].append(place)
        self.speakers = list(places.values())
        self.times = np.array([each.times for each in observations], dtype=np.float64)
        self.unnamed = np.array([each.speaker is None for each in observations])
        self.size = len(self.speakers) + float(self.times[self.unnamed].sum())

    def __bool__(self) -> bool:
        return len(self.speakers) > 1

    @property
    def quantile(self) -> float:
        """How many standard errors lie on either side of a 95% interval."""
        return float(np.interp(1 / (self.size - 1), [1 / freedom for freedom in _T], list(_T.values())))

    def totals(self, values: Floats) -> Floats:
        """Sums `values` over each speaker's observations, scaled for a sandwich estimate.

        `values` has a row for each observation. The result T makes TᵀT the covariance of their sum.
        """
        centred = values - self.times.dot(values) / self.times.sum()
        named = [self.times[places].dot(centred[places]) for places in self.speakers]
        unnamed = np.sqrt(self.times[self.unnamed, None]) * centred[self.unnamed]
        totals: Floats = np.vstack([*named, unnamed]) * sqrt(self.size / (self.size - 1))
        return totals


def proportion_intervals(observations: Sequence[CodedTrial], counted: Floats) -> list[tuple[float, float]]:
    """Wilson's interval for each proportion, on as many independent trials as would be equally precise.

    `counted` has a column for each proportion, with 1 for the observations that count towards it.
    """
    clusters = Clusters(observations)
    trials = clusters.times.sum()
    shares = clusters.times.dot(counted) / trials
    inflation = np.ones(len(shares))
    if clusters:
        independent = np.maximum(trials * shares * (1 - shares), 1e-12)
        ratio = (clusters.totals(counted) ** 2).sum(axis=0) / independent
        inflation = np.maximum(ratio * (clusters.quantile / Z) ** 2, 1)
    pull = Z**2 * inflation / trials
    middle = (shares + pull / 2) / (1 + pull)
    margin = np.sqrt(pull * shares * (1 - shares) + pull**2 / 4) / (1 + pull)
    low, high = np.clip(middle - margin, 0, shares), np.clip(middle + margin, shares, 1)
    return list(zip(low.tolist(), high.tolist(), strict=True))
