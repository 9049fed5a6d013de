"""Maximum likelihood for one speaker model."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import Estimate
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.profile import Profile
from whichone.fitting import fixing
from whichone.fitting.clusters import Clusters
from whichone.fitting.corpus import CodedTrial, without_typicality
from whichone.fitting.costs import CostFamily
from whichone.fitting.family import Family
from whichone.fitting.intervals import NO_EFFECT, assess
from whichone.fitting.likelihood import Likelihood
from whichone.fitting.optimiser import minimise
from whichone.fitting.outcomes import Outcomes
from whichone.fitting.preferences import PreferenceFamily
from whichone.fitting.styles import StyleFamily
from whichone.speaker.models import Speaker, configure
from whichone.speaker.models.base import LatticeSpeaker

FAMILIES: dict[str, type[Family]] = {
    "pro": PreferenceFamily,
    "ia-nondeterministic": PreferenceFamily,
    "ia-modified": PreferenceFamily,
    "ia-modified-eager": PreferenceFamily,
    "rsa": CostFamily,
    "rsa-continuous": CostFamily,
    "rsa-mirage": CostFamily,
    "learned": StyleFamily,
}


class Estimation(NamedTuple):
    block: dict[str, Any]
    speaker: Speaker
    log_likelihood: float
    estimates: dict[str, Estimate]
    unidentified: dict[str, str]
    freedom: int


def check_fittable(model: str) -> None:
    if model not in FAMILIES:
        problem = "gives no probabilities to fit" if model in SPEAKER_PARAMETERS else "is no speaker model"
        detail = f"{shown(model)} {problem}. {choices_for(model, FAMILIES)}"
        raise WhichOneError("invalid_request", detail, pointer="/model")


def estimate(
    model: str,
    observations: Sequence[CodedTrial],
    fixed: Mapping[str, float],
    language: str,
    clusters: Clusters | None = None,
    on_step: Callable[[], None] = lambda: None,
) -> Estimation:
    default = configure(model, Profile(), None, language)
    assert isinstance(default, LatticeSpeaker)
    if FAMILIES[model] is not StyleFamily:
        observations = without_typicality(observations)
    family = FAMILIES[model](model, default.parameters, Outcomes(observations, default), dict(fixed))
    for name in fixed:
        if name.startswith("styles.") and name not in family.ranges():
            raise fixing.refusal(name, f"there is no such weight. {choices_for(name, family.ranges())}")
    without_effect = _drop_what_has_no_effect(family)
    found = [_fitted(variant, language, clusters, on_step) for variant in family.variants()]
    # Twice Akaike's charge for a parameter, since one person's trials are not independent.
    best = max(found, key=lambda each: each.log_likelihood - 2 * each.freedom)
    return best._replace(unidentified=dict.fromkeys(without_effect, NO_EFFECT) | best.unidentified)


def _fitted(
    family: Family, language: str, clusters: Clusters | None, on_step: Callable[[], None]
) -> Estimation:
    likelihood = Likelihood(family, on_step)
    # A step's time grows with the subsets, and a twentieth of a unit of log-likelihood is never significant.
    limits = likelihood.low, likelihood.high, min(3e-8 * family.outcomes.subsets + 1e-9, 0.05)
    searches = [
        minimise(likelihood.loss, likelihood.derivatives, likelihood.start(start), *limits)
        for start in family.starts()
    ]
    point, _ = min(searches, key=lambda search: search[1])
    block = family.block(point[:-1]) | {"lapse": point.item(-1)}
    speaker = configure(family.model, Profile(), block, language)
    return Estimation(block, speaker, likelihood.of_trials(point), *assess(likelihood, point, clusters))


def _drop_what_has_no_effect(family: Family) -> list[str]:
    """Leaves out the parameters that change no prediction.

    Under a penalty they stay, at the value that it suggests.
    """
    if family.penalty():
        return []
    effects = np.abs(family.slopes(next(family.starts()))).max(axis=0)
    dropped = [name for name, effect in zip(family.free, effects, strict=True) if effect < 1e-7]
    family.free = {name: each for name, each in family.free.items() if name not in dropped}
    return dropped
