from collections.abc import Mapping, Sequence
from math import exp, log
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import ComparedModel, Comparison, Fold
from whichone.fitting import fixing, scoring
from whichone.fitting.corpus import Observation, Trials, load_corpus
from whichone.fitting.estimation import FAMILIES, check_fittable, estimate
from whichone.fitting.plot import check_plot, draw
from whichone.fitting.progress import Progress, unreported

SPEAKER_FOLDS = 5


def compare(
    trials: Trials,
    *,
    by: Literal["condition", "speaker"] = "condition",
    models: Sequence[str] | None = None,
    fix: Mapping[str, Any] | None = None,
    language: str = "en",
    plot: str | PathLike[str] | None = None,
    progress: Progress = unreported,
) -> Comparison:
    """Scores each model on trials that it was not fitted on: each condition, or a fifth of the speakers.

    Each entry of `fix` holds for the models that have that parameter.
    """
    models = [models] if isinstance(models, str) else list(dict.fromkeys(models or FAMILIES))
    for model in models:
        check_fittable(model)
    if plot is not None:
        check_plot(Path(plot))
    corpus = load_corpus(trials)
    groups = _groups(corpus.observations, by)
    fixed = _fixed_for_each(models, fixing.flattened(fix), corpus.observations)
    folds: dict[str, list[Fold]] = {model: [] for model in models}
    freedom = dict.fromkeys(models, 0)
    coefficient = 0.0
    for group in groups:
        held_out = [each for each in corpus.observations if getattr(each, by) in group]
        rest = [each for each in corpus.observations if getattr(each, by) not in group]
        coefficient += scoring.log_multinomial_coefficient(held_out)
        for model in models:
            progress(f"Fitting {model}", sum(map(len, folds.values())), len(groups) * len(models))
            found = estimate(model, rest, fixed[model], language)
            freedom[model] = max(freedom[model], found.freedom)
            fold = Fold(
                **dict(scoring.score(found.speaker, held_out)),
                held_out=sorted(group),
                parameters=found.block,
                unidentified=found.unidentified,
                proportions=scoring.proportions(found.speaker, held_out),
            )
            folds[model].append(fold)
    ranked = _ranked(folds, freedom, coefficient)
    comparison = Comparison(by=by, trials=ranked[0].trials, models=ranked, warnings=corpus.warnings)
    if plot is not None:
        draw(comparison, Path(plot))
    return comparison


def _groups(observations: Sequence[Observation], by: str) -> list[set[str]]:
    if by not in ("condition", "speaker"):
        detail = f"Cannot compare by {shown(by)}. {choices_for(by, ['condition', 'speaker'])}"
        raise WhichOneError("invalid_request", detail, pointer="/by")
    if lacking := sum(getattr(each, by) is None for each in observations):
        detail = (
            f"To compare by {by}, every trial needs a `{by}`; {lacking} of {len(observations)} have none."
        )
        raise WhichOneError("invalid_trials", detail, pointer="/by")
    names = list(dict.fromkeys(getattr(each, by) for each in observations))
    if len(names) < 2:
        detail = f"To compare by {by}, the trials need two or more; they have only {shown(names[0])}."
        raise WhichOneError("invalid_trials", detail, pointer="/by")
    if by == "condition":
        return [{name} for name in names]
    return [set(sorted(names)[first::SPEAKER_FOLDS]) for first in range(min(SPEAKER_FOLDS, len(names)))]


def _fixed_for_each(
    models: Sequence[str], fix: Mapping[str, Any], observations: Sequence[Observation]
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


def _ranked(folds: dict[str, list[Fold]], freedom: dict[str, int], coefficient: float) -> list[ComparedModel]:
    scores = {model: scoring.pooled(each) for model, each in folds.items()}
    of_counts = {model: min(each.log_likelihood + coefficient, 0) for model, each in scores.items()}
    bic = {model: freedom[model] * log(each.trials) - 2 * of_counts[model] for model, each in scores.items()}
    log_factors = {model: (value - min(bic.values())) / 2 for model, value in bic.items()}
    return [
        ComparedModel(
            **dict(scores[model]),
            model=model,
            free_parameters=freedom[model],
            likelihood=exp(of_counts[model]),
            log10_likelihood=of_counts[model] / log(10),
            bic=bic[model],
            bayes_factor=exp(log_factors[model]) if log_factors[model] < 700 else None,
            log10_bayes_factor=log_factors[model] / log(10),
            folds=folds[model],
        )
        for model in sorted(bic, key=bic.__getitem__)
    ]
