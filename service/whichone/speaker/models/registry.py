"""The speaker models by name, and their parameters from a profile."""

from collections.abc import Callable
from typing import Any

from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.profile import Profile
from whichone.contract.validation import validate
from whichone.profiles import all_profiles, block, overridden
from whichone.speaker.models import deterministic, incremental, learned, rsa
from whichone.speaker.models.base import Speaker

SPEAKERS: dict[str, Callable[[Any], Speaker]] = {
    "pro": incremental.Pro,
    "ia": deterministic.Incremental,
    "ia-nondeterministic": incremental.NondeterministicIncremental,
    "ia-modified": incremental.ModifiedIncremental,
    "ia-modified-eager": incremental.EagerIncremental,
    "greedy": deterministic.Greedy,
    "full-brevity": deterministic.FullBrevity,
    "rsa": rsa.Rsa,
    "rsa-continuous": rsa.Continuous,
    "rsa-mirage": rsa.Mirage,
    "learned": learned.Learned,
}

# Only named profiles come in here, never a request's own, so it is bounded.
_configured: dict[tuple[str, str, str], tuple[Profile, Speaker]] = {}


def configure(model: str, profile: Profile, parameters: dict[str, Any] | None, language: str) -> Speaker:
    key = (model, profile.name, language)
    known = _configured.get(key)
    if known and known[0] is profile:
        speaker = known[1]
    else:
        speaker = SPEAKERS[model](block(profile, model, language))
        if all_profiles().get(profile.name) is profile:
            _configured[key] = (profile, speaker)
    if not parameters:
        return speaker
    given = validate(SPEAKER_PARAMETERS[model], parameters, at=["parameters"])
    return SPEAKERS[model](overridden(speaker.parameters, given))
