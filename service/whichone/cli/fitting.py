"""The commands `fit`, `evaluate` and `compare`."""

from pathlib import Path
from typing import Any, get_args

import click

import whichone
from whichone.cli import fit_tables as tables
from whichone.cli.trial_options import (
    comma_separated,
    file_option,
    fix_option,
    force_option,
    json_option,
    profile_option,
    progress_bar,
    reads,
)
from whichone.contract.fitting import Grouping, Independent

_groupings = click.Choice(get_args(Grouping))
_predictions = file_option("--predictions", "Writes each trial's prediction as CSV.")


@click.command()
@click.option(
    "--model", "-m", default="pro", show_default=True, help="A probabilistic speaker, listener or pact."
)
@file_option("--output -o", "The profile to write, or to add this model to.")
@click.option("--name", help="The profile's name; by default its file's.")
@fix_option
@click.option("--by", type=_groupings, help="Also fits each of these on its own.")
@click.option(
    "--intervals",
    type=click.Choice(get_args(Independent)),
    default="speakers",
    help="What is independent: by default the speakers, where the trials name them.",
)
@file_option("--table", "Writes the parameters and their intervals as CSV.")
@force_option
@reads("TRIALS")
@json_option
def fit(path: Path, as_json: bool, **options: Any) -> None:
    """Fit a model to people's descriptions.

    TRIALS is JSON Lines, a spreadsheet (CSV or xlsx), or a folder of TUNA XML.
    """
    with progress_bar() as progress:
        result = whichone.fit(path, progress=progress, **options)
    if as_json:
        return tables.print_json(result)
    tables.print_fit(result)
    tables.print_written(options)
    if not options["output"]:
        click.echo("No profile is saved without --output.")
    return tables.warn(result.warnings)


@click.command()
@click.option("--model", "-m", default="pro", show_default=True, help="Any speaker, or listener.")
@profile_option
@_predictions
@force_option
@reads("TRIALS")
@json_option
def evaluate(path: Path, as_json: bool, **options: Any) -> None:
    """Score how well a model and profile predict people's descriptions."""
    with progress_bar() as progress:
        result = whichone.evaluate(path, progress=progress, **options)
    if as_json:
        return tables.print_json(result)
    tables.print_evaluation(result)
    tables.print_written(options)
    return tables.warn(result.warnings)


@click.command()
@click.option(
    "--by",
    type=_groupings,
    help="Predict each condition (the default), or each fifth of the speakers, from the rest.",
)
@click.option(
    "--model",
    "-m",
    "models",
    multiple=True,
    metavar="NAME,...",
    callback=comma_separated,
    help="By default all that can be fitted.",
)
@fix_option
@file_option("--output -o", "Writes a profile with each model, fitted on all the trials.")
@file_option("--plot", "Draws observed and predicted for each condition, as .png, .svg or .pdf.")
@file_option("--table", "Writes each model's scores as CSV.")
@file_option("--proportions", "Writes what --plot draws as CSV.")
@_predictions
@force_option
@reads("TRIALS")
@json_option
def compare(path: Path, as_json: bool, **options: Any) -> None:
    """Rank the models by how well they predict trials that they were not fitted on."""
    with progress_bar() as progress:
        result = whichone.compare(path, progress=progress, **options)
    if as_json:
        return tables.print_json(result)
    tables.print_comparison(result)
    tables.print_written(options)
    return tables.warn(result.warnings)
