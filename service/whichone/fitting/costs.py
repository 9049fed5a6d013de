"""Fitting the RSA family. The chances come from the speakers; only their derivatives are written here."""

from math import exp, log
from typing import Any

import numpy as np

from whichone.contract.parameters import ContinuousParameters, RsaParameters
from whichone.fitting.family import Family, Range, Values
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.rsa import Mirage, Rsa
from whichone.speaker.models.subsets import Floats, membership

_LEAST_RATIONALITY = 0.01
_OBJECTS_AT_ONCE = 16


class CostFamily(Family):
    """The RSA models, as the estimator sees them.

    The search is over log rationality and rationality · cost, which hardly depend on each other.
    """

    def ranges(self) -> dict[str, Range]:
        attributes = self.outcomes.attributes
        continuous = self.model == "rsa-continuous"
        ranges = {"rationality": Range(log(8 if continuous else 2), log(_LEAST_RATIONALITY), log(1_000))}
        ranges |= {f"costs.{name}": Range(0, -50, 50) for name in attributes}
        if continuous:
            ranges |= {f"reliability.{name}": Range(0.9, 0.5, 1 - 1e-6) for name in attributes}
        if self.model == "rsa-mirage":
            ranges["mirage_mass"] = Range(0.2, 0, 0.999)
        return ranges

    def values(self, point: Floats) -> Values:
        values = super().values(point)
        if "rationality" in values:
            values["rationality"] = exp(values["rationality"])
        scale = self._cost_scale(values)
        return {name: value * scale if name.startswith("costs.") else value for name, value in values.items()}

    def block(self, point: Floats) -> dict[str, Any]:
        """The parameters as they go into a profile.

        Attributes that the trials lack stay as easy to say as in the default profile.
        """
        assert isinstance(self.default, RsaParameters)
        block = super().block(point)
        scale = self.default.rationality * self._cost_scale(block)
        block["costs"] = {name: cost * scale for name, cost in self.default.costs.items()} | block.get(
            "costs", {}
        )
        block.setdefault("default_cost", self.default.default_cost * scale)
        if isinstance(self.default, ContinuousParameters):
            block["reliability"] = self.default.reliability | block.get("reliability", {})
        return block

    def _cost_scale(self, values: Values) -> float:
        assert isinstance(self.default, RsaParameters)
        return 1 / max((values | self.fixed).get("rationality", self.default.rationality), _LEAST_RATIONALITY)

    def slopes(self, point: Floats) -> Floats:
        speaker = self.speaker(point)
        assert isinstance(speaker, Rsa)
        columns = {name: column for column, name in enumerate(self.free)}
        slopes = np.zeros((len(self.outcomes.counts), len(columns)))
        for scene in self.outcomes.scenes:
            surprisal = speaker.surprisal(scene.lattice)
            distribution = speaker.weigh(scene.lattice, False, surprisal)
            chances = distribution.weights / distribution.total
            for names, of_scores in _score_slopes(speaker, scene.lattice, surprisal):
                of_places = (of_scores[:, scene.places].T - of_scores.dot(chances)) * chances[
                    scene.places, None
                ]
                for name, slope in zip(names, scene.by_outcome(of_places).T, strict=True):
                    if name in columns:
                        slopes[scene.rows, columns[name]] += slope
        return slopes @ self.value_slopes(point)


def _score_slopes(
    speaker: Rsa[Any], lattice: SubsetLattice, surprisal: Floats
) -> list[tuple[list[str], Floats]]:
    """The parameters' names, and a row for each with the slope of every subset's score."""
    parameters, members = speaker.parameters, membership(len(lattice.fits))
    rationality = parameters.rationality
    slopes = [
        (["rationality"], -(speaker.costs(lattice) + surprisal)[None]),
        ([f"costs.{name}" for name in lattice.attributes], -rationality * members),
    ]
    if isinstance(speaker, Mirage):
        moved = Mirage(parameters.model_copy(update={"mirage_mass": parameters.mirage_mass + 1e-7}))
        slopes.append((["mirage_mass"], -rationality * (moved.surprisal(lattice) - surprisal)[None] / 1e-7))
    if isinstance(parameters, ContinuousParameters):
        names = [f"reliability.{name}" for name in lattice.attributes]
        slopes.append((names, -rationality * _reliability_slopes(parameters, lattice, surprisal)))
    return slopes


def _reliability_slopes(
    parameters: ContinuousParameters, lattice: SubsetLattice, surprisal: Floats
) -> Floats:
    members = membership(len(lattice.fits))
    named = [parameters.reliability.get(name, parameters.default_reliability) for name in lattice.attributes]
    reliability = np.clip(named, 1e-9, 1 - 1e-9)[:, None]
    of_target = np.exp(np.log(reliability).T.dot(members))
    slopes: Floats = (-1 / reliability) * of_target
    kinds = np.flatnonzero(lattice.sharing)
    for some in np.array_split(kinds, -(-len(kinds) // _OBJECTS_AT_ONCE)):
        has = members[:, some] > 0
        values = np.exp(np.log(np.where(has, reliability, 1 - reliability)).T.dot(members))
        heard = np.exp(values - (of_target + surprisal))
        slopes += (lattice.sharing[some] / np.where(has, reliability, reliability - 1)).dot(heard * values)
    return slopes * members
