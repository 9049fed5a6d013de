"""Rational speech acts: P(D) ∝ exp(rationality · (log L0(target | D) - cost of D))."""

import math
from functools import cache
from typing import TypeVar

import numpy as np
from numpy import exp, log

from whichone.contract import limits
from whichone.contract.parameters import ContinuousParameters, MirageParameters, RsaParameters
from whichone.speaker.models.base import LatticeSpeaker
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import Floats, groups, membership, ones, sizes, sums, superset_sums
from whichone.speaker.models.tables import Tables

P = TypeVar("P", bound=RsaParameters, covariant=True)

_ONE, _NEVER = np.array(1.0), np.array(-np.inf)
_FAINT = 1e-20  # a total weight
# Of every count: looking one up takes a quarter of the time of working it out.
_LOGS: Floats = log(np.arange(limits.OBJECTS + 1).clip(1))
_WHOLE = np.dtype(np.intp)


class Rsa(LatticeSpeaker[P]):
    """The rational speaker of Frank and Goodman (2012)."""

    says_what_rules_nothing_out = True
    microseconds = (5, 0.06)

    def __init__(self, parameters: P) -> None:
        super().__init__(parameters)
        # NumPy would convert a float at every use.
        self._score_of_surprisal = np.array(-parameters.rationality)

    def preference(self, attribute: str) -> float:
        cost = self.parameters.costs.get(attribute, self.parameters.default_cost)
        return 1 / (1 + cost) if cost > 0 else 1 - cost

    def tabulate(self, lattice: SubsetLattice) -> Tables:
        """What each subset's words add to its score, with 0 for the cheapest; and ones to sum with."""
        scores = self.costs(lattice) * self._score_of_surprisal
        scores[0] = -np.inf
        if (longest := self.parameters.max_attributes) is not None:
            scores[sizes(len(lattice.fits)) > longest] = -np.inf
        return scores - scores.item(scores.argmax()), ones(len(scores))

    def weigh(
        self, lattice: SubsetLattice, conditioned: bool, surprisal: Floats | None = None
    ) -> Distribution:
        """Each subset's weight, from its cost and from how well it is understood.

        `surprisal` is for a caller who already has it.
        """
        tables = self.tables(lattice)
        scores = (self.surprisal(lattice) if surprisal is None else surprisal) * self._score_of_surprisal
        scores += tables[0]
        if conditioned and (longest := self.parameters.max_attributes) is not None:
            conditioned = bool(lattice.counts[sizes(len(lattice.fits)) <= longest].min() == 1)
        if conditioned:  # first, or the descriptions that are left might all have underflowed
            np.putmask(scores, lattice.counts > _ONE, _NEVER)
        # No score is above 0. Only where all are far below it need they be raised, to keep their precision.
        while (total := float((weights := exp(scores)).dot(tables[1]))) < _FAINT:
            scores -= scores.max()
        return Distribution(weights, total, lattice.properties, 0, lattice.exact, conditioned)

    def costs(self, lattice: SubsetLattice) -> Floats:
        cost, default = self.parameters.costs.get, self.parameters.default_cost
        return sums([cost(name, default) for name in lattice.attributes])

    def surprisal(self, lattice: SubsetLattice) -> Floats:
        """-log L0: how surprised a literal listener is that each subset meant the target."""
        return _LOGS[lattice.counts.astype(_WHOLE)]


class Mirage(Rsa[MirageParameters]):
    """Mayn, Loy and Demberg: the speaker allows for objects that she may have overlooked."""

    microseconds = (10, 0.08)

    def surprisal(self, lattice: SubsetLattice) -> Floats:
        distractors = lattice.contrast.distractors
        common = sum(1 << bit for bit, fits in enumerate(lattice.fits) if fits == distractors)
        mirages = (np.arange(len(lattice.counts)) & common == common) & (lattice.sharing == 0)
        mirages[common] = False
        mass, objects = self.parameters.mirage_mass, lattice.counts.item(0)
        worth_in_objects = mass / max(int(np.count_nonzero(mirages)), 1) * objects / (1 - mass)
        return log(superset_sums(lattice.sharing + worth_in_objects * mirages))


class Continuous(Rsa[ContinuousParameters]):
    """Degen, Hawkins, Graf, Kreiss and Goodman 2020: words fit by degrees, and L0 ∝ exp(their product)."""

    microseconds = (20, 0.3)

    def tabulate(self, lattice: SubsetLattice) -> Tables:
        reliability, default = self.parameters.reliability.get, self.parameters.default_reliability
        fitting = [reliability(name, default) for name in lattice.attributes]
        logs = log(np.maximum([[1 - x for x in fitting], fitting], _NEARLY_ZERO))
        _, _, powers = _exp_polynomial()
        products = (
            exp(powers * _factors(len(group)).dot(logs[:, group.start : group.stop].ravel()))
            for group in groups(len(fitting), -(-len(fitting) // _POWERED_TOGETHER))
        )
        return *super().tabulate(lattice), exp(sums(logs[1])), *products

    def surprisal(self, lattice: SubsetLattice) -> Floats:
        # The sum of exp(product) over the objects would cost objects · 2^k. But a power of a product is a
        # product of powers, so with a polynomial for exp it is one transform for each power.
        of_target, *products_by_group = self.tables(lattice)[2:]
        constant, coefficients, _ = _exp_polynomial()
        powered = lattice.sharing[None]
        for products in products_by_group:
            powered = powered.reshape(len(powered), products.shape[-1], -1).mT @ products
        total = coefficients.dot(powered.reshape(len(powered), -1)) + constant * lattice.counts.item(0)
        surprisal: Floats = log(total) - of_target
        return surprisal


_NEARLY_ZERO = math.exp(-40)
_POWERED_TOGETHER = 4  # properties; a group's table has 4 to the power of its size for each power


@cache
def _exp_polynomial() -> tuple[float, Floats, Floats]:
    """The coefficients of a polynomial that is within 1e-13 of exp on [0, 1]."""
    chebyshev = np.polynomial.Chebyshev.interpolate(exp, 10, domain=[0, 1])
    coefficients = chebyshev.convert(kind=np.polynomial.Polynomial).coef.astype(np.float64)
    return coefficients[0], coefficients[1:], np.arange(1.0, len(coefficients)).reshape(-1, 1, 1)


@cache
def _factors(k: int) -> Floats:
    """For an object's properties and a description: which of its words are false, then which are true."""
    has, says = membership(k).T[:, None], membership(k).T[None]
    return np.concatenate([says * (1 - has), says * has], axis=-1)
