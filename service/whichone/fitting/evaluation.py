from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import Evaluation
from whichone.contract.profile import Profile
from whichone.contract.validation import validate
from whichone.fitting.corpus import Trials, load_corpus
from whichone.fitting.scoring import FLOOR, score
from whichone.profiles import all_profiles, find_profile, read_profile
from whichone.speakers import SPEAKERS, configure


def evaluate(
    trials: Trials,
    *,
    model: str = "pro",
    profile: str | PathLike[str] | Profile | Mapping[str, Any] | None = None,
    parameters: dict[str, Any] | None = None,
    language: str = "en",
) -> Evaluation:
    """How well a model predicts the trials. `profile` is a name, a file or a whole profile."""
    if model not in SPEAKERS:
        detail = f"{shown(model)} is no speaker model. {choices_for(model, SPEAKERS)}"
        raise WhichOneError("invalid_request", detail, pointer="/model")
    chosen = _profile(profile, language)
    speaker = configure(model, chosen, parameters, language)
    corpus = load_corpus(trials)
    scores = score(speaker, corpus.observations)
    warnings = list(corpus.warnings)
    if getattr(chosen.models, model) is None:
        warnings.append(f"The profile has no block for {model}, so the default profile's is used.")
    if scores.forbidden:
        warnings.append(f"{model} gives no chance to {scores.forbidden} trial(s); each is scored as {FLOOR}.")
    return Evaluation(**dict(scores), model=model, profile=chosen.name, warnings=warnings)


def _profile(given: str | PathLike[str] | Profile | Mapping[str, Any] | None, language: str) -> Profile:
    if isinstance(given, Mapping):
        return validate(Profile, given, at=["profile"])
    if isinstance(given, PathLike):
        return read_profile(Path(given))
    if (
        isinstance(given, str)
        and given not in all_profiles()
        and (Path(given).suffix or Path(given).is_file())
    ):
        return read_profile(Path(given))
    return find_profile(given, language)
