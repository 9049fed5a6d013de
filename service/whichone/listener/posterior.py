"""Cho and Maida's (1992) listener: who is meant by a description that may be partly wrong."""

import numpy as np
from numpy.typing import NDArray

from whichone.contract.listener import ListenerParameters
from whichone.contract.replies import Outcome

Floats = NDArray[np.float64]

# Keeps logarithms finite, so that two objects with q = 1, or with q = 0, still split by their priors.
_ALMOST_NEVER = 1e-12


def log_of(chances: Floats | float) -> Floats:
    logarithms: Floats = np.log(np.maximum(chances, _ALMOST_NEVER))
    return logarithms


def log_odds(log_beliefs: Floats | float, focus: Floats | float) -> Floats:
    """log q / (1 - q), where q is the chance that the speaker attends to an object and believes all that
    was said of it. The speaker takes the description to fit no other object, hence the odds."""
    log_q = log_beliefs + log_of(focus)
    return log_q - log_of(-np.expm1(log_q))


def normalised(log_weights: Floats) -> Floats:
    weights = np.exp(log_weights - log_weights.max())
    probabilities: Floats = weights / weights.sum()
    return probabilities


def posterior(odds: Floats, salience: Floats) -> Floats:
    return normalised(odds + log_of(salience / max(salience.max(), _ALMOST_NEVER)))


def plausible(odds: Floats, log_exact: float, parameters: ListenerParameters) -> NDArray[np.bool_]:
    """Which objects beat an imagined exact match outside the focus.

    Normalising alone would hide a bad fit.
    """
    return odds >= log_odds(log_exact, parameters.outside_focus) - 1e-9


def outcome_of(probabilities: Floats, parameters: ListenerParameters) -> Outcome:
    runner_up, best = np.sort(np.append(probabilities, 0))[-2:].tolist()
    if best > parameters.resolved_above or best == 1:
        return "resolved"
    return "uncertain" if best >= parameters.clear_lead * runner_up - 1e-9 else "ambiguous"
