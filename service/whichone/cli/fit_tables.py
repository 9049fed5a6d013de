"""Fits, scores and comparisons for people to read."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from whichone.cli import printable
from whichone.contract.base import Model
from whichone.contract.fitting import (
    ComparedModel,
    Comparison,
    Estimates,
    Evaluation,
    Fit,
    Scores,
    Understanding,
)
from whichone.contract.tabular import joined
from whichone.contract.trial import Trial

_MOST_ROWS, _MOST_COLUMNS, _MOST_FOLDS = 40, 8, 8


def print_fit(fit: Fit) -> None:
    likelihood = "" if fit.log_likelihood is None else f", log-likelihood {fit.log_likelihood:,.2f}"
    click.echo(f"{fit.model} on {fit.trials:,} trials{likelihood}")
    names = list(fit.estimates | fit.unidentified)
    if len(names) > _MOST_ROWS:
        click.echo(f"{len(names)} parameters; --table and --json list them with their intervals.")
    elif names:
        rows = (
            [name, _value(fit, name), _interval(fit, name), fit.unidentified.get(name, "")] for name in names
        )
        print_table(["parameter", "value", "95% interval", ""], rows)
        click.echo(f"The intervals take the {fit.intervals} to be independent.")
    if fit.groups:
        _print_groups(fit, names if len(names) <= _MOST_COLUMNS else [])


def _print_groups(fit: Fit, names: list[str]) -> None:
    def cell(group: Estimates, name: str) -> str:
        if name in group.unidentified:
            return "unidentified"
        return f"{_value(group, name)} ({_interval(group, name)})".removesuffix(" ()")

    rows = (
        [label, f"{group.trials:,}", f"{group.log_likelihood:,.2f}", *(cell(group, name) for name in names)]
        for label, group in fit.groups.items()
    )
    click.echo()
    print_table([str(fit.by), "trials", "log-likelihood", *names], rows)


def _value(fit: Estimates, name: str) -> str:
    return f"{fit.estimates[name].value:.4g}" if name in fit.estimates else ""


def _interval(fit: Estimates, name: str) -> str:
    ends = fit.estimates[name].interval if name in fit.estimates else None
    return "{:.4g} to {:.4g}".format(*ends) if ends else ""


def print_evaluation(result: Evaluation | Understanding) -> None:
    if isinstance(result, Understanding):
        scores = {name: f"{getattr(result, name):.1%}" for name in ("first", "right", "wrong")}
    else:
        scores = dict(zip(_SCORES, _scores(result), strict=True))
    row = [result.model, result.profile, f"{result.trials:,}", *scores.values()]
    print_table(["model", "profile", "trials", *scores], [row])


def print_comparison(result: Comparison) -> None:
    if result.by == "condition" and len(result.models[0].folds) <= _MOST_FOLDS:
        _print_folds(result)
    click.echo(f"{result.trials:,} trials, each predicted from the other {result.by}s")
    rows = ([each.model, *_scores(each), f"{each.bic:,.2f}", _bayes_factor(each)] for each in result.models)
    print_table(["model", *_SCORES, "BIC", "Bayes factor of the best"], rows)


def print_coding(trials: Iterable[Trial]) -> None:
    rows = (
        [
            " ".join(
                str(value)
                for key, value in each.target_and_distractors()[0].items()
                if isinstance(value, str) and key != "id"
            ),
            each.text or "",
            "" if each.described is None else joined(each.described),
            " ".join(each.unplaced or ()),
        ]
        for each in trials
    )
    print_table(["target", "text", "described", "unplaced"], rows)


def print_written(options: dict[str, Any]) -> None:
    for path in options.values():
        if isinstance(path, Path):
            click.echo(f"Wrote {printable(path)}.")


def _print_folds(comparison: Comparison) -> None:
    for folds in zip(*(model.folds for model in comparison.models), strict=True):
        click.echo(f"{printable(folds[0].held_out[0])} ({folds[0].trials:,} trials)")
        observed = {tuple(each.described): each.observed for fold in folds for each in fold.proportions}
        sets = list(observed)[:5]
        rows = [["observed", *(f"{observed[names]:.3f}" for names in sets), ""]]
        for model, fold in zip(comparison.models, folds, strict=True):
            predicted = {tuple(each.described): f"{each.predicted:.3f}" for each in fold.proportions}
            values = ", ".join(f"{name} {value:.4f}" for name, value in _main_values(fold.parameters))
            rows.append([model.model, *(predicted.get(names, "0.000") for names in sets), values])
        print_table(["", *("+".join(names) or "(noun)" for names in sets), "parameters"], rows)
        click.echo()


def _main_values(block: dict[str, Any]) -> list[tuple[str, float]]:
    numbers = {name: value for name, value in block.items() if isinstance(value, float) and value}
    return [item for item in (block.get("preferences", {}) | numbers).items() if item[0] != "default_cost"]


_SCORES = ["log-likelihood", "per trial", "dice", "masi", "accuracy"]


def _scores(scores: Scores) -> list[str]:
    means = scores.log_likelihood_per_trial, scores.dice, scores.masi, scores.accuracy
    return [f"{scores.log_likelihood:,.2f}", *(f"{mean:.3f}" for mean in means)]


def _bayes_factor(model: ComparedModel) -> str:
    return f"{model.bayes_factor:.3g}" if model.bayes_factor else f"1e+{model.log10_bayes_factor:.0f}"


def print_table(headers: list[str], rows: Iterable[list[str]]) -> None:
    cells = [[*map(printable, row)] for row in (headers, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def print_json(result: Model) -> None:
    click.echo(json.dumps(result.model_dump(mode="json"), indent=2))


def warn(warnings: list[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)
