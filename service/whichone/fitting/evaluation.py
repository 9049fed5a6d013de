"""Scores a model and a profile on people's trials or utterances."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Unpack, overload

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import Evaluation, Understanding
from whichone.contract.profile import Profile
from whichone.contract.validation import validate
from whichone.fitting import scoring
from whichone.fitting.corpus import Corpus, load_corpus
from whichone.fitting.listener.scoring import understanding
from whichone.fitting.listener.utterances import read_utterances
from whichone.fitting.outputs import TABLES, File, check_outputs, write_table
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.trials import ReadingOptions, Trials
from whichone.profiles import all_profiles, find_profile, read_profile
from whichone.speaker.models import SPEAKERS, Speaker, configure

GivenProfile = File | Profile | Mapping[str, Any] | None
"""A name, a file or a whole profile."""


class _Options(ReadingOptions, total=False):
    profile: GivenProfile
    parameters: dict[str, Any] | None
    language: str
    predictions: File | None
    force: bool
    progress: Progress


@overload
def evaluate(trials: Trials, *, model: Literal["listener"], **options: Unpack[_Options]) -> Understanding: ...  # type: ignore[overload-overlap]
@overload
def evaluate(trials: Trials, *, model: str = "pro", **options: Unpack[_Options]) -> Evaluation: ...
def evaluate(
    trials: Trials,
    *,
    model: str = "pro",
    profile: GivenProfile = None,
    parameters: dict[str, Any] | None = None,
    language: str = "en",
    predictions: File | None = None,
    force: bool = False,
    progress: Progress = unreported,
    **reading: Unpack[ReadingOptions],
) -> Evaluation | Understanding:
    """How well a model predicts the trials. `predictions` is a CSV file, with a row for each trial."""
    check_outputs(trials, force=force, predictions=(predictions, TABLES))
    chosen = chosen_profile(profile, language)
    if model == "listener":
        if parameters:
            raise WhichOneError(
                "invalid_request", "Give the listener's parameters in a profile.", pointer="/parameters"
            )
        examples = read_utterances(trials, {"language": language, "profile": chosen}, **reading)
        result: Evaluation | Understanding = understanding(examples, chosen.name, progress)
    else:
        speaker = chosen_speaker(model, chosen, parameters, language)
        result = _of_speaker(model, chosen, speaker, load_corpus(trials, language, progress, **reading))
    if predictions is not None:
        write_table(result.predictions, predictions)
    return result


def _of_speaker(model: str, chosen: Profile, speaker: Speaker, corpus: Corpus) -> Evaluation:
    scores = scoring.score(speaker, corpus.observations)
    warnings = list(corpus.warnings)
    if getattr(chosen.models, model) is None:
        warnings.append(f"The profile has no block for {model}, so the default profile's is used.")
    if scores.forbidden:
        warnings.append(
            f"{model} gives no chance to {scores.forbidden} trial(s); each is scored as {scoring.FLOOR}."
        )
    rows = list(scoring.predictions(model, speaker, corpus.observations))
    return Evaluation(**dict(scores), model=model, profile=chosen.name, warnings=warnings, predictions=rows)


def chosen_speaker(model: str, profile: Profile, parameters: dict[str, Any] | None, language: str) -> Speaker:
    if model not in SPEAKERS:
        detail = f"{shown(model)} is no speaker model. {choices_for(model, SPEAKERS)}"
        raise WhichOneError("invalid_request", detail, pointer="/model")
    return configure(model, profile, parameters, language)


def chosen_profile(given: GivenProfile, language: str) -> Profile:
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
