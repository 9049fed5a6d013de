"""The chance of what a person said. All models share one sample space: the subsets of a contrast."""

from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np

from whichone.fitting.corpus import CodedTrial, Said, tally
from whichone.speaker.models import Contrast, Distribution
from whichone.speaker.models.base import LatticeSpeaker
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import Floats


def places(distribution: Distribution, said: Said) -> list[int]:
    """Where a distribution keeps the subsets that the person could have meant."""
    allowed = 0
    for mask in said:
        allowed |= mask
    if distribution.always & ~allowed:
        return []
    # Each candidate is a place and its subset. A name that can mean only one property leaves no choice.
    candidates = [(0, distribution.always)]
    for bit, index in enumerate(distribution.properties):
        if allowed >> index & 1:
            extended = [(place | 1 << bit, subset | 1 << index) for place, subset in candidates]
            candidates = extended if 1 << index in said else candidates + extended
    return [place for place, subset in candidates if all(subset & mask for mask in said)]


def chance(distribution: Distribution, said: Said) -> float:
    return min(sum(map(distribution.weights.item, places(distribution, said))) / distribution.total, 1)


def chance_at_random(contrast: Contrast, said: Said) -> float:
    return prod((1 << mask.bit_count()) - 1 for mask in said) / (1 << len(contrast.fits))


class TrialScene(NamedTuple):
    lattice: SubsetLattice
    rows: slice  # its outcomes
    places: list[int]  # every subset that one of them could mean,
    owners: list[int]  # and which one, counted from the first of `rows`

    def by_outcome(self, of_places: Floats) -> Floats:
        summed = np.zeros((self.rows.stop - self.rows.start, *of_places.shape[1:]))
        np.add.at(summed, self.owners, of_places)
        return summed


class Outcomes:
    """Each different thing said in each different scene, prepared once for a whole fit."""

    def __init__(self, observations: Sequence[CodedTrial], speaker: LatticeSpeaker[Any]) -> None:
        self.scenes: list[TrialScene] = []
        counts: list[int] = []
        at_random: list[float] = []
        settled: list[float] = []
        row_of: dict[tuple[Contrast, Said], int] = {}
        for contrast, outcomes in tally(observations).items():
            rows = slice(len(counts), len(counts) + len(outcomes))
            row_of |= {(contrast, said): row for row, said in enumerate(outcomes, rows.start)}
            counts += outcomes.values()
            at_random += [chance_at_random(contrast, said) for said in outcomes]
            prepared = speaker.prepare(contrast)
            if isinstance(prepared, Distribution):
                settled += [chance(prepared, said) for said in outcomes]
                continue
            settled += [0] * len(outcomes)
            layout = speaker.weigh(prepared, False)
            meant = [(place, row) for row, said in enumerate(outcomes) for place in places(layout, said)]
            if meant:
                self.scenes.append(
                    TrialScene(prepared, rows, [p for p, _ in meant], [row for _, row in meant])
                )
        self.of_observations = [row_of[each.contrast, each.said] for each in observations]
        self.counts: Floats = np.array(counts, dtype=np.float64)
        self.at_random: Floats = np.array(at_random)
        self.settled: Floats = np.array(settled, dtype=np.float64)  # the chances that no parameter changes
        self.subsets = sum(len(scene.lattice.counts) for scene in self.scenes)  # what a pass costs
        self.attributes = sorted({name for scene in self.scenes for name in scene.lattice.attributes})

    def chances(self, speaker: LatticeSpeaker[Any]) -> Floats:
        chances = self.settled.tolist()
        for lattice, rows, meant, owners in self.scenes:
            distribution = speaker.weigh(lattice, False)
            for place, owner in zip(meant, owners, strict=True):
                chances[rows.start + owner] += distribution.weights.item(place) / distribution.total
        return np.array(chances)
