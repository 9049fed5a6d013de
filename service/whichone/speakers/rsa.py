"""Rational speech acts: P(D) ∝ exp(rationality · (log L0(target | D) - cost of D))."""

from functools import cache
from math import exp
from typing import TypeVar

import numpy as np

from whichone.contract.parameters import ContinuousParameters, MirageParameters, RsaParameters
from whichone.speakers.distribution import Distribution
from whichone.speakers.lattice import Lattice
from whichone.speakers.speaker import LatticeSpeaker
from whichone.speakers.subsets import Floats, groups, membership, ones, sizes, sums, superset_sums

P = TypeVar("P", bound=RsaParameters, covariant=True)

_ONE, _NEVER = np.array(1.0), np.array(-np.inf)


class Rsa(LatticeSpeaker[P]):
    """Frank and Goodman 2012."""

    says_what_rules_nothing_out = True
    microseconds = (5, 0.06)

    def preference(self, attribute: str) -> float:
        cost = self.parameters.costs.get(attribute, self.parameters.default_cost)
        return 1 / (1 + cost) if cost > 0 else 1 - cost

    def weigh(self, lattice: Lattice, conditioned: bool) -> Distribution:
        return self.choose(lattice, self.surprisal(lattice), conditioned)

    def choose(self, lattice: Lattice, surprisal: Floats, conditioned: bool) -> Distribution:
        parameters = self.parameters
        scores = self.costs(lattice)
        scores += surprisal
        scores *= -parameters.rationality
        scores[0] = -np.inf
        if parameters.max_attributes is not None:
            too_long = sizes(len(lattice.fits)) > parameters.max_attributes
            scores[too_long] = -np.inf
            conditioned = conditioned and bool(lattice.counts[~too_long].min() == 1)
        if conditioned:  # first, or the descriptions that are left might all have underflowed
            np.putmask(scores, lattice.counts > _ONE, _NEVER)
        scores -= scores.item(scores.argmax())
        weights = np.exp(scores, scores)
        return Distribution(
            weights, weights.dot(ones(len(weights))), lattice.properties, 0, lattice.exact, conditioned
        )

    def costs(self, lattice: Lattice) -> Floats:
        cost, default = self.parameters.costs.get, self.parameters.default_cost
        return sums([cost(name, default) for name in lattice.attributes])

    def surprisal(self, lattice: Lattice) -> Floats:
        """-log L0: how surprised a literal listener is that each subset meant the target."""
        return np.log(lattice.counts)


class Mirage(Rsa[MirageParameters]):
    """Mayn, Loy and Demberg: the speaker allows for objects that she may have overlooked."""

    microseconds = (10, 0.08)

    def surprisal(self, lattice: Lattice) -> Floats:
        distractors = lattice.contrast.distractors
        common = sum(1 << bit for bit, fits in enumerate(lattice.fits) if fits == distractors)
        mirages = (np.arange(len(lattice.counts)) & common == common) & (lattice.sharing == 0)
        mirages[common] = False
        mass, objects = self.parameters.mirage_mass, lattice.counts.item(0)
        worth_in_objects = mass / max(int(np.count_nonzero(mirages)), 1) * objects / (1 - mass)
        return np.log(superset_sums(lattice.sharing + worth_in_objects * mirages))


class Continuous(Rsa[ContinuousParameters]):
    """Degen, Hawkins, Graf, Kreiss and Goodman 2020: words fit by degrees, and L0 ∝ exp(their product)."""

    microseconds = (20, 0.3)

    def surprisal(self, lattice: Lattice) -> Floats:
        parameters = self.parameters
        reliability = [
            parameters.reliability.get(n, parameters.default_reliability) for n in lattice.attributes
        ]
        logs = np.log(np.maximum([[1 - x for x in reliability], reliability], _NEARLY_ZERO))
        # The sum of exp(product) over the objects would cost objects · 2^k. But a power of a product is a
        # product of powers, so with a polynomial for exp it is one transform for each power.
        constant, coefficients, powers = _exp_polynomial()
        powered = lattice.sharing[None]
        for group in groups(len(reliability)):
            products = np.exp(powers * _factors(len(group)).dot(logs[:, group.start : group.stop].ravel()))
            powered = powered.reshape(len(powered), 1 << len(group), -1).mT @ products
        total = coefficients.dot(powered.reshape(len(powered), -1)) + constant * lattice.counts.item(0)
        surprisal: Floats = np.log(total) - np.exp(sums(logs[1]))
        return surprisal


_NEARLY_ZERO = exp(-40)


@cache
def _exp_polynomial() -> tuple[float, Floats, Floats]:
    """Within 1e-13 of exp on [0, 1]."""
    chebyshev = np.polynomial.Chebyshev.interpolate(np.exp, 10, domain=[0, 1])
    coefficients = chebyshev.convert(kind=np.polynomial.Polynomial).coef.astype(np.float64)
    return coefficients[0], coefficients[1:], np.arange(1.0, len(coefficients)).reshape(-1, 1, 1)


@cache
def _factors(k: int) -> Floats:
    """For an object's properties and a description: which of its words are false, then which are true."""
    has, says = membership(k).T[:, None], membership(k).T[None]
    return np.concatenate([says * (1 - has), says * has], axis=-1)
