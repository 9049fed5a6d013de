from collections.abc import Mapping
from importlib.util import find_spec
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from whichone.contract.errors import WhichOneError
from whichone.contract.fitting import Fit
from whichone.contract.profile import Profile
from whichone.contract.trial import PactTrial
from whichone.contract.validation import validate
from whichone.fitting import fixing
from whichone.fitting.corpus import Trials, load_corpus
from whichone.fitting.estimation import check_fittable, estimate
from whichone.fitting.intervals import PENALISED
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.scoring import FLOOR, score
from whichone.profiles import read_profile, write_profile


def fit(
    trials: Trials,
    *,
    model: str = "pro",
    fix: Mapping[str, Any] | None = None,
    output: str | PathLike[str] | None = None,
    name: str | None = None,
    language: str = "en",
    progress: Progress = unreported,
) -> Fit:
    """The parameters under which the trials are most likely, and a profile that holds them.

    `fix` holds parameters: {"lapse": 0, "preferences.colour": 1}. A profile that is already at `output`
    keeps its blocks for other models.
    """
    profile = Profile(name="fitted") if output is None else _profile_at(Path(output))
    if name is not None:
        profile.name = validate(Profile, {"name": name}).name
    progress("Reading the trials", 0, None)
    if model == "pact":
        found, fitted_on = _fit_pact(trials, fix)
    else:
        found, fitted_on = _fit_speaker(trials, model, fixing.flattened(fix), language, progress)
    written = profile.model_dump()
    written["models"][model], written["fitted_on"][model] = found["parameters"], fitted_on
    profile = validate(Profile, written)
    if output is not None:
        write_profile(profile, Path(output))
    return Fit(model=model, profile=profile, **found)


def _profile_at(output: Path) -> Profile:
    if output.is_dir() or not output.parent.is_dir():
        cause = "it is a folder" if output.is_dir() else "its folder does not exist"
        raise WhichOneError("cannot_write", f"Cannot write the profile {output}: {cause}.", pointer="/output")
    if not output.exists() or (output.is_file() and not output.stat().st_size):
        return Profile(name=output.stem)
    try:
        return read_profile(output)
    except WhichOneError as error:
        detail = f"{output} exists and is no profile, so it is left alone. Choose another output. ({error})"
        raise WhichOneError("cannot_write", detail, pointer="/output") from None


def _fit_speaker(
    trials: Trials, model: str, fix: Mapping[str, Any], language: str, progress: Progress
) -> tuple[dict[str, Any], dict[str, Any]]:
    check_fittable(model)
    corpus = load_corpus(trials)
    fixed, steps = fixing.checked(fix, model, corpus.observations), count(1)
    found = estimate(
        model, corpus.observations, fixed, language, lambda: progress(f"Fitting {model}", next(steps), None)
    )
    scores = score(found.speaker, corpus.observations)
    warnings = list(corpus.warnings)
    if scores.forbidden:
        warnings.append(
            f"{model} gives no chance to {scores.forbidden} trial(s). Each is scored as {FLOOR} and does not "
            "move the fit."
        )
    if penalised := sum(reason == PENALISED for reason in found.unidentified.values()):
        warnings.append(
            f"{penalised} of {len(found.estimates)} weights are settled by the penalty, not the trials."
        )
    if names := [name for name, reason in found.unidentified.items() if reason != PENALISED]:
        more = f" and {len(names) - 8} more" if len(names) > 8 else ""
        warnings.append(f"The trials cannot identify {', '.join(names[:8])}{more}.")
    summary = {
        "trials": scores.trials,
        "log_likelihood": scores.log_likelihood,
        "unidentified": found.unidentified,
    }
    intervals = {name: list(each.interval) for name, each in found.estimates.items() if each.interval}
    return (
        {**summary, "parameters": found.block, "estimates": found.estimates, "warnings": warnings},
        {"source": corpus.source, **summary, "fixed": fixed, "intervals": intervals},
    )


def _fit_pact(trials: Trials, fix: Mapping[str, Any] | None) -> tuple[dict[str, Any], dict[str, Any]]:
    from whichone.fitting.pacts import fit_pact

    if find_spec("scipy") is None:
        raise WhichOneError("missing_extra", "Fitting pacts needs SciPy: pip install '.[fit]' in a clone")
    if fix:
        raise fixing.refusal(next(iter(fix)), "only the speaker models have parameters to fix.")
    if isinstance(trials, str | PathLike):
        block, fitted_on = fit_pact(trials)
    else:
        block, fitted_on = fit_pact([validate(PactTrial, each, at=[i]) for i, each in enumerate(trials)])
    found: dict[str, Any] = {
        "trials": fitted_on["trials"],
        "log_likelihood": None,
        "estimates": {},
        "unidentified": {},
    }
    return {**found, "parameters": block.model_dump(), "warnings": []}, fitted_on
