"""Ranks speaker models by cross-validation."""

from collections.abc import Mapping, Sequence
from math import exp, log
from pathlib import Path
from typing import Any, Unpack

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.fitting import ComparedModel, Comparison, ConditionScores, Fold, Grouping
from whichone.fitting import fixing, scoring
from whichone.fitting.corpus import CodedTrial, Corpus, grouped, load_corpus
from whichone.fitting.estimation import FAMILIES, Estimation, check_fittable, estimate
from whichone.fitting.fits import fit_speaker, lapse_warnings, profile_at, with_block
from whichone.fitting.outputs import TABLES, File, check_outputs, write_table
from whichone.fitting.plot import PICTURES, check_plot, draw
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.proportions import Predicted
from whichone.fitting.proportions import proportions as proportions_of
from whichone.fitting.trials import ReadingOptions, Trials
from whichone.profiles import write_profile

SPEAKER_FOLDS = 5


def compare(
    trials: Trials,
    *,
    by: Grouping | None = None,
    models: Sequence[str] | None = None,
    fix: Mapping[str, Any] | None = None,
    language: str = "en",
    output: File | None = None,
    plot: File | None = None,
    table: File | None = None,
    proportions: File | None = None,
    predictions: File | None = None,
    force: bool = False,
    progress: Progress = unreported,
    **reading: Unpack[ReadingOptions],
) -> Comparison:
    """Scores each model on trials that it was not fitted on: each condition, or a fifth of the speakers.

    Each entry of `fix` holds for the models that have that parameter. `output` is a profile for the models as
    fitted on all the trials; `table`, `proportions` and `predictions` are CSV files.
    """
    models = [models] if isinstance(models, str) else list(dict.fromkeys(models or FAMILIES))
    for model in models:
        check_fittable(model)
    tables = {"table": table, "proportions": proportions, "predictions": predictions}
    check_outputs(
        trials,
        force=force,
        output=(output, ()),
        plot=(plot, PICTURES),
        **{name: (tables[name], TABLES) for name in tables},
    )
    if plot is not None:
        check_plot()
    profile = profile_at(output)
    corpus = load_corpus(trials, language, progress, **reading)
    fixed = _fixed_for_each(models, fixing.flattened(fix), corpus.observations)
    comparison = _compared(corpus, by or _usual_grouping(corpus.observations), fixed, language, progress)
    if output is not None:
        for model in models:
            found, fitted_on = fit_speaker(corpus, model, fixed[model], language, progress=progress)
            profile = with_block(profile, model, found.parameters, fitted_on)
        write_profile(profile, Path(output))
    for name, path in zip(comparison.tables(), tables.values(), strict=True):
        if path is not None:
            write_table(comparison.rows(name), path)
    if plot is not None:
        draw(comparison, Path(plot))
    return comparison


def _compared(
    corpus: Corpus, by: Grouping, fixed: dict[str, dict[str, float]], language: str, progress: Progress
) -> Comparison:
    groups = _groups(corpus.observations, by)
    held_out = [[each for each in corpus.observations if getattr(each, by) in group] for group in groups]
    coefficient = sum(map(scoring.log_multinomial_coefficient, held_out))
    compared: list[ComparedModel] = []
    predictions, warnings = [], list(corpus.warnings)
    for model in fixed:
        found: list[Estimation] = []
        for group in groups:
            progress(f"Fitting {model}", len(compared) * len(groups) + len(found), len(fixed) * len(groups))
            rest = [each for each in corpus.observations if getattr(each, by) not in group]
            found.append(estimate(model, rest, fixed[model], language))
        parts = [Predicted(each.speaker, its) for each, its in zip(found, held_out, strict=True)]
        folds = [
            Fold(
                **dict(scoring.score(*part)),
                held_out=sorted(group),
                parameters=each.block,
                unidentified=each.unidentified,
                proportions=proportions_of([part]),
            )
            for group, each, part in zip(groups, found, parts, strict=True)
        ]
        freedom = max(each.freedom for each in found)
        compared.append(_scored(model, folds, _by_condition(parts), freedom, coefficient))
        rows = [row for part in parts for row in scoring.predictions(model, *part)]
        predictions += sorted(rows, key=lambda row: row["number"])
        warnings += lapse_warnings(model, sum(each.block["lapse"] for each in found) / len(found))
    return Comparison(
        by=by, trials=compared[0].trials, models=_ranked(compared), warnings=warnings, predictions=predictions
    )


def _usual_grouping(observations: Sequence[CodedTrial]) -> Grouping:
    conditions, speakers = {each.condition for each in observations}, {each.speaker for each in observations}
    return "speaker" if len(conditions) == 1 < len(speakers) else "condition"


def _groups(observations: Sequence[CodedTrial], by: str) -> list[set[str]]:
    names = list(grouped(observations, by))
    if len(names) < 2:
        detail = f"To compare by {by}, the trials need two or more; they have only {shown(names[0])}."
        raise WhichOneError("invalid_trials", detail, pointer="/by")
    if by == "condition":
        return [{name} for name in names]
    return [set(sorted(names)[first::SPEAKER_FOLDS]) for first in range(min(SPEAKER_FOLDS, len(names)))]


def _fixed_for_each(
    models: Sequence[str], fix: Mapping[str, Any], observations: Sequence[CodedTrial]
) -> dict[str, dict[str, float]]:
    # A name that suits no model goes to all of them, to be refused there.
    strays = {name for name in fix if not any(fixing.applies(name, model) for model in models)}
    return {
        model: fixing.checked(
            {name: fix[name] for name in fix if name in strays or fixing.applies(name, model)},
            model,
            observations,
        )
        for model in models
    }


def _by_condition(parts: Sequence[Predicted]) -> list[ConditionScores]:
    split: dict[str | None, dict[int, list[CodedTrial]]] = {}
    for fold, part in enumerate(parts):
        for each in part.observations:
            split.setdefault(each.condition, {}).setdefault(fold, []).append(each)
    conditions = []
    for condition in sorted(split, key=lambda name: name or ""):
        own = [Predicted(parts[fold].speaker, its) for fold, its in split[condition].items()]
        scores = scoring.pooled([scoring.score(*part) for part in own])
        conditions.append(
            ConditionScores(**dict(scores), condition=condition, proportions=proportions_of(own))
        )
    return conditions


def _scored(
    model: str, folds: list[Fold], conditions: list[ConditionScores], freedom: int, coefficient: float
) -> ComparedModel:
    scores = scoring.pooled(folds)
    of_counts = min(scores.log_likelihood + coefficient, 0)
    return ComparedModel(
        **dict(scores),
        model=model,
        free_parameters=freedom,
        likelihood=exp(of_counts),
        log10_likelihood=of_counts / log(10),
        bic=freedom * log(scores.trials) - 2 * of_counts,
        bayes_factor=1,
        log10_bayes_factor=0,
        folds=folds,
        conditions=conditions,
    )


def _ranked(models: list[ComparedModel]) -> list[ComparedModel]:
    ranked = sorted(models, key=lambda each: each.bic)
    for each in ranked:
        log_factor = (each.bic - ranked[0].bic) / 2
        each.bayes_factor = exp(log_factor) if log_factor < 700 else None
        each.log10_bayes_factor = log_factor / log(10)
    return ranked
