"""Fits a model to people's words, and writes the result into a profile."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any, Unpack, get_args

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import Estimates, Fit, Grouping, Independent
from whichone.contract.profile import Profile
from whichone.contract.validation import validate
from whichone.fitting import fixing
from whichone.fitting.clusters import Clusters
from whichone.fitting.corpus import CodedTrial, Corpus, grouped, load_corpus
from whichone.fitting.estimation import check_fittable, estimate
from whichone.fitting.intervals import PENALISED
from whichone.fitting.listener.meanings import fit_meanings
from whichone.fitting.listener.utterances import read_utterances
from whichone.fitting.outputs import TABLES, File, check_outputs, write_table
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.scoring import FLOOR, score
from whichone.fitting.trials import ReadingOptions, Trials, name_of, read_pact_trials
from whichone.fitting.trials.records import fault
from whichone.listener.graded.weights import meanings_of
from whichone.profiles import read_profile, write_profile

HUGE_LAPSE = 0.25
FittedOn = dict[str, Any]


def fit(
    trials: Trials,
    *,
    model: str = "pro",
    fix: Mapping[str, Any] | None = None,
    by: Grouping | None = None,
    intervals: Independent = "speakers",
    output: File | None = None,
    table: File | None = None,
    name: str | None = None,
    language: str = "en",
    force: bool = False,
    progress: Progress = unreported,
    **reading: Unpack[ReadingOptions],
) -> Fit:
    """The parameters under which the trials are most likely, and a profile that holds them.

    `fix` holds parameters: {"lapse": 0, "preferences.colour": 1}. `by` also fits each speaker or condition on
    its own. A profile that is already at `output` keeps its blocks for other models. `table` is a CSV file.
    """
    check_outputs(trials, force=force, output=(output, ()), table=(table, TABLES))
    profile = profile_at(output)
    if name is not None:
        profile.name = validate(Profile, {"name": name}).name
    groups: dict[str, Estimates] = {}
    if model == "pact":
        _refuse_speaker_options(fix, by)
        found, fitted_on = _fit_pact(trials, **reading)
        warnings: list[str] = []
    elif model == "listener":
        _refuse_speaker_options(fix, by)
        found, fitted_on, warnings = _fit_listener(trials, profile, language, progress, **reading)
    else:
        check_fittable(model)
        corpus = load_corpus(trials, language, progress, **reading)
        fixed = fixing.checked(fixing.flattened(fix), model, corpus.observations)
        parts = grouped(corpus.observations, by) if by else {}
        found, fitted_on = fit_speaker(corpus, model, fixed, language, intervals, progress)
        for group in sorted(parts):
            progress(f"Fitting each {by}", len(groups), len(parts))
            part = corpus._replace(observations=parts[group])
            groups[group], _ = fit_speaker(part, model, fixed, language, intervals)
        warnings = [*corpus.warnings, *_warnings(model, found, fitted_on.get("forbidden", 0))]
    profile = with_block(profile, model, found.parameters, fitted_on)
    result = Fit(**dict(found), model=model, by=by, groups=groups, warnings=warnings, profile=profile)
    if output is not None:
        write_profile(profile, Path(output))
    if table is not None:
        write_table(result.rows(), table)
    return result


def profile_at(output: File | None) -> Profile:
    if output is None:
        return Profile(name="fitted")
    path = Path(output)
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return Profile(name=path.stem)
    try:
        return read_profile(path)
    except WhichOneError as error:
        detail = f"{path} exists and is no profile, so it is left alone. Choose another output. ({error})"
        raise WhichOneError("cannot_write", detail, pointer="/output") from None


def with_block(profile: Profile, model: str, block: dict[str, Any], fitted_on: FittedOn) -> Profile:
    written = profile.model_dump()
    written["models"][model], written["fitted_on"][model] = block, fitted_on
    return validate(Profile, written)


def fit_speaker(
    corpus: Corpus,
    model: str,
    fixed: Mapping[str, float],
    language: str,
    intervals: Independent = "speakers",
    progress: Progress = unreported,
) -> tuple[Estimates, FittedOn]:
    observations, steps = corpus.observations, count(1)
    clusters = _clusters(observations, intervals)
    found = estimate(
        model,
        observations,
        fixed,
        language,
        clusters,
        lambda: progress(f"Fitting {model}", next(steps), None),
    )
    scores = score(found.speaker, observations)
    estimates = Estimates(
        trials=scores.trials,
        log_likelihood=scores.log_likelihood,
        parameters=found.block,
        estimates=found.estimates,
        unidentified=found.unidentified,
        intervals="speakers" if clusters else "trials",
    )
    fitted_on = {"source": corpus.source} | estimates.model_dump(
        include={"trials", "log_likelihood", "unidentified"}
    )
    if clusters:
        fitted_on["speakers"] = len(clusters.speakers)
    if scores.forbidden:
        fitted_on["forbidden"] = scores.forbidden
    ends = {name: list(each.interval) for name, each in found.estimates.items() if each.interval}
    return estimates, fitted_on | {"fixed": dict(fixed), "intervals": ends}


def _clusters(observations: Sequence[CodedTrial], intervals: Independent) -> Clusters | None:
    if intervals not in get_args(Independent):
        detail = f"No intervals by {shown(intervals)}. {choices_for(intervals, get_args(Independent))}"
        raise WhichOneError("invalid_request", detail, pointer="/intervals")
    return Clusters(observations) if intervals == "speakers" else None


def lapse_warnings(model: str, lapse: float) -> list[str]:
    if lapse < HUGE_LAPSE:
        return []
    return [
        f"{model} has a lapse of {lapse:.2f}: it takes {lapse:.0%} of the descriptions to be made at random, "
        "so its other parameters say little. Check the scenes and the coding, or try another model."
    ]


def _warnings(model: str, found: Estimates, forbidden: int) -> list[str]:
    warnings = lapse_warnings(model, found.parameters["lapse"])
    if forbidden:
        warnings.append(
            f"{model} gives no chance to {forbidden} trial(s). Each is scored as {FLOOR} and does not move "
            "the fit."
        )
    if penalised := sum(reason == PENALISED for reason in found.unidentified.values()):
        warnings.append(
            f"{penalised} of {len(found.estimates)} weights are settled by the penalty, not the trials."
        )
    if names := [name for name, reason in found.unidentified.items() if reason != PENALISED]:
        more = f" and {len(names) - 8} more" if len(names) > 8 else ""
        warnings.append(f"The trials cannot identify {', '.join(names[:8])}{more}.")
    return warnings


def _refuse_speaker_options(fix: Mapping[str, Any] | None, by: Grouping | None) -> None:
    if fix:
        raise fixing.refusal(next(iter(fix)), "only the speaker models have parameters to fix.")
    if by:
        raise WhichOneError("invalid_request", f"Only the speaker models are fitted by {by}.", pointer="/by")


def _fit_pact(trials: Trials, **reading: Unpack[ReadingOptions]) -> tuple[Estimates, FittedOn]:
    from whichone.fitting.pacts import fit_pact

    if find_spec("scipy") is None:
        raise WhichOneError("missing_extra", "Fitting pacts needs SciPy: pip install '.[fit]' in a clone")
    block, fitted_on = fit_pact(read_pact_trials(trials, **reading))
    found = Estimates(
        trials=fitted_on["trials"],
        log_likelihood=None,
        parameters=block.model_dump(),
        estimates={},
        unidentified={},
    )
    return found, {"source": name_of(trials)} | fitted_on


def _fit_listener(
    trials: Trials, profile: Profile, language: str, progress: Progress, **reading: Unpack[ReadingOptions]
) -> tuple[Estimates, FittedOn, list[str]]:
    """Fits the listener's graded meanings.

    It starts from the shipped fit, so a few utterances move it a little.
    """
    examples = read_utterances(trials, {"language": language}, **reading)
    meanings, cases, log_likelihood = fit_meanings(examples, meanings_of(None), progress)
    graded = "a place, size or colour that is worked out from numbers"
    if not cases:
        raise fault(
            name_of(trials), f"No utterance names one object by {graded}, so there is nothing to fit."
        )
    kept = profile.model_dump()["models"].get("listener", {})
    found = Estimates(
        trials=cases,
        log_likelihood=log_likelihood,
        parameters=kept | {"meanings": meanings},
        estimates={},
        unidentified={},
    )
    unused = len(examples) - cases
    warnings = [f"{unused:,} utterance(s) do not name one object by {graded}, and do not move the fit."]
    return found, {"source": name_of(trials), "utterances": cases}, warnings if unused else []
