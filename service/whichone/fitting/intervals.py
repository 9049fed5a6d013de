"""How well the trials settle each parameter, from the likelihood's slopes at the optimum."""

from math import exp, sqrt

import numpy as np
from numpy.typing import NDArray

from whichone.contract.fitting import Estimate
from whichone.fitting.clusters import Clusters, Z
from whichone.fitting.likelihood import Likelihood
from whichone.speaker.models.subsets import Floats

NO_EFFECT = "It has no effect on these trials, so it keeps its default."
CONFOUNDED = "Other values fit these trials as well, with the other parameters adjusted."
PENALISED = "Only the penalty settles it."
EXTREME = "The trials push it as far as it can go, so it has a direction and no exact value."

# A Hessian that differs more than this from the information is that of a kink or a bent ridge.
_MOST_DISAGREEMENT = 20
_POSITIVE = ("preferences.", "rationality")
_LIMITS = {"eagerness": (-1, 1), "reliability": (0, 1), "mirage_mass": (0, 1), "lapse": (0, 1)}


def assess(
    likelihood: Likelihood, point: Floats, clusters: Clusters | None
) -> tuple[dict[str, Estimate], dict[str, str], int]:
    """The estimates, the unidentified parameters with the reason, and the degrees of freedom."""
    family = likelihood.family
    values = family.values(point[:-1]) | {"lapse": point.item(-1)}
    of_values = np.pad(family.value_slopes(point[:-1]), (0, 1))
    of_values[-1, -1] = 1
    scores = likelihood.scores(point)
    information = likelihood.information(scores)
    inside = (point > likelihood.low) & (point < likelihood.high)
    inside[-1] = 0 < point[-1] < 1 and "lapse" not in family.fixed
    # A parameter that runs off to infinity stops once it has next to no effect, perhaps before its bound.
    inside &= (information.diagonal() > 1e-3) | bool(likelihood.penalty)
    within = np.ix_(inside, inside)
    firm, flat = _directions(information[within])
    if likelihood.penalty:
        firm, _ = _directions((information + likelihood.precision())[within])
    covariance = firm @ firm.T
    # The rank of the information, or less under a penalty; and the parameters that reached a bound.
    freedom = round(np.trace(covariance @ information[within])) + int((~inside[:-1]).sum())
    spreads = [Z**2 * covariance]
    if clusters and firm.size:
        inverse, prior = _inverse_curvature(likelihood, point, inside, firm), likelihood.precision()[within]
        totals = clusters.totals(scores[family.outcomes.of_observations][:, inside])
        # Sandwich estimates, by speaker and by trial. A sample's speakers can be more alike than chance.
        spreads = [
            clusters.quantile**2 * inverse @ (totals.T @ totals + prior) @ inverse,
            Z**2 * inverse @ (information[within] + prior) @ inverse,
        ]

    estimates, unidentified = {}, {}
    for (name, value), slopes, is_inside in zip(values.items(), of_values[:, inside], inside, strict=True):
        if name in family.fixed:
            continue
        if not is_inside:
            if not name.startswith(("lapse", "mirage_mass", "reliability.")):  # their bounds are real values
                unidentified[name] = EXTREME
        elif np.linalg.norm(slopes.dot(flat)) > 1e-2 * np.linalg.norm(slopes):
            unidentified[name] = PENALISED if likelihood.penalty else CONFOUNDED
        interval = None
        if is_inside and name not in unidentified:
            margin = sqrt(max(0, *(slopes.dot(spread).dot(slopes) for spread in spreads)))
            interval = _interval(name, value, margin, family.is_share(name))
        estimates[name] = Estimate(value=value, interval=interval)
    return estimates, unidentified, freedom


def _directions(information: Floats) -> tuple[Floats, Floats]:
    """The directions in which the likelihood curves, each a standard error long, and the flat ones.

    Each is a column.
    """
    scale = 1 / np.sqrt(np.maximum(information.diagonal(), 1e-9))
    strengths, directions = np.linalg.eigh(information * np.outer(scale, scale))
    directions = directions * scale[:, None]
    firm = strengths > 1e-8
    return directions[:, firm] / np.sqrt(strengths[firm]), np.linalg.qr(directions[:, ~firm])[0]


def _inverse_curvature(
    likelihood: Likelihood, point: Floats, inside: NDArray[np.bool], firm: Floats
) -> Floats:
    # Under a penalty there are hundreds of weights, and the Hessian would take longer than the fit.
    if not likelihood.penalty:
        curvature = likelihood.curvature(point, np.eye(len(point))[:, inside] @ firm)
        least, most = np.linalg.eigvalsh(curvature)[[0, -1]]
        if least > 1 / _MOST_DISAGREEMENT and most < _MOST_DISAGREEMENT:
            return firm @ np.linalg.solve(curvature, firm.T)
    return firm @ firm.T


def _interval(name: str, value: float, margin: float, is_share: bool) -> tuple[float, float]:
    """A parameter's 95% interval.

    Symmetric in the log odds of a share, and in the logarithm of what must be positive.
    """
    if is_share and value < 1:
        factor = exp(min(margin / (value * (1 - value)), 50))
        return value / (value + (1 - value) * factor), value / (value + (1 - value) / factor)
    if name.startswith(_POSITIVE) or name.endswith(".share"):
        factor = exp(min(margin / value, 50))
        return value / factor, value * factor
    low, high = next((ends for kind, ends in _LIMITS.items() if name.startswith(kind)), (-np.inf, np.inf))
    return max(value - margin, low), min(value + margin, high)
