"""The commands `fit`, `evaluate` and `compare`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

import whichone
from whichone.cli import printable
from whichone.contract.base import LANGUAGES, Model
from whichone.contract.fitting import ComparedModel, Comparison, Fit, Scores

if TYPE_CHECKING:
    from whichone.fitting.progress import Progress

_MOST_ROWS = 40


def _read_fix(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    fix = {}
    for entry in given:
        name, _, value = entry.partition("=")
        try:
            fix[name.strip()] = float(value)
        except ValueError:
            raise click.BadParameter(f"{entry!r} is not NAME=NUMBER, such as eagerness=-0.05.") from None
    return fix


_trials = click.argument("trials", type=click.Path(path_type=Path))
_fix = click.option(
    "--fix",
    multiple=True,
    metavar="NAME=NUMBER",
    callback=_read_fix,
    help="Holds a parameter, such as lapse=0 or costs.colour=0. Repeat it for more.",
)
_language = click.option(
    "--language",
    "-l",
    type=click.Choice(LANGUAGES),
    default="en",
    help="Whose default profile gives what the trials or the profile leave open.",
)
_json = click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")


@click.command()
@_trials
@click.option("--model", "-m", default="pro", show_default=True, help="A probabilistic speaker, or pact.")
@click.option(
    "--output", "-o", type=Path, metavar="FILE", help="The profile to write, or to add this model to."
)
@click.option("--name", help="The profile's name; by default its file's.")
@_fix
@_language
@_json
def fit(trials: Path, as_json: bool, **options: Any) -> None:
    """Fit a model to people's descriptions.

    TRIALS is JSON Lines, a spreadsheet (CSV or xlsx), or a folder of TUNA XML.
    """
    with _progress_bar() as progress:
        result = whichone.fit(trials, progress=progress, **options)
    if as_json:
        return _print_json(result)
    likelihood = "" if result.log_likelihood is None else f", log-likelihood {result.log_likelihood:,.2f}"
    click.echo(f"{result.model} on {result.trials:,} trials{likelihood}")
    _print_estimates(result)
    output = options["output"]
    click.echo(f"Wrote {printable(output)}." if output else "Nothing is saved without --output.")
    return _warn(result.warnings)


@click.command()
@_trials
@click.option("--model", "-m", default="pro", show_default=True, help="Any speaker.")
@click.option("--profile", metavar="NAME|FILE", help="By default the language's.")
@_language
@_json
def evaluate(trials: Path, as_json: bool, **options: Any) -> None:
    """Score how well a model and profile predict people's descriptions."""
    result = whichone.evaluate(trials, **options)
    if as_json:
        return _print_json(result)
    row = [result.model, result.profile, f"{result.trials:,}", *_scores(result)]
    _print_table(["model", "profile", "trials", *_SCORES], [row])
    return _warn(result.warnings)


@click.command()
@_trials
@click.option(
    "--by",
    type=click.Choice(["condition", "speaker"]),
    default="condition",
    show_default=True,
    help="Predict each condition, or each fifth of the speakers, from the rest.",
)
@click.option(
    "--model", "-m", "models", multiple=True, metavar="NAME,...", help="By default all that can be fitted."
)
@click.option("--plot", type=Path, metavar="FILE", help="Draws observed and predicted as .png, .svg or .pdf.")
@_fix
@_language
@_json
def compare(
    trials: Path, by: Literal["condition", "speaker"], models: tuple[str, ...], as_json: bool, **options: Any
) -> None:
    """Rank the models by how well they predict trials that they were not fitted on."""
    names = [name.strip() for given in models for name in given.split(",")]
    with _progress_bar() as progress:
        result = whichone.compare(trials, by=by, models=names, progress=progress, **options)
    if as_json:
        return _print_json(result)
    if by == "condition":
        _print_folds(result)
    rows = ([each.model, *_scores(each), f"{each.bic:,.2f}", _bayes_factor(each)] for each in result.models)
    _print_table(["model", *_SCORES, "BIC", "Bayes factor of the best"], rows)
    return _warn(result.warnings)


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    from rich import progress
    from rich.console import Console

    columns = (
        "{task.description}",
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
    ) as bar:
        task = bar.add_task("Reading the trials", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


def _print_estimates(result: Fit) -> None:
    rows = {name: [name, "", ""] for name in result.unidentified}
    for name, estimate in result.estimates.items():
        interval = "{:.4g} to {:.4g}".format(*estimate.interval) if estimate.interval else ""
        rows[name] = [name, f"{estimate.value:.4g}", interval]
    if len(rows) > _MOST_ROWS:
        click.echo(f"{len(rows)} parameters; --json lists them with their intervals.")
    elif rows:
        noted = ([*row, result.unidentified.get(name, "")] for name, row in rows.items())
        _print_table(["parameter", "value", "95% interval", ""], noted)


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
        _print_table(["", *("+".join(names) or "(noun)" for names in sets), "parameters"], rows)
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


def _print_table(headers: list[str], rows: Iterable[list[str]]) -> None:
    cells = [[*map(printable, row)] for row in (headers, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _print_json(result: Model) -> None:
    click.echo(json.dumps(result.model_dump(mode="json"), indent=2))


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)
