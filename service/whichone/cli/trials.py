"""The commands that write trials: `code` and `simulate`."""

from pathlib import Path
from typing import Any

import click

import whichone
from whichone.cli import fit_tables as tables
from whichone.cli.trial_options import file_option, force_option, profile_option, progress_bar, reads

_output = file_option("--output -o", "Writes the trials as .csv, .tsv or .jsonl.")


@click.command()
@click.option(
    "--recode", is_flag=True, help="Also code the trials that have a `described`, and count agreements."
)
@_output
@force_option
@reads("TRIALS")
@click.option("--json", "as_json", is_flag=True, help="Print one trial a line.")
def code(path: Path, as_json: bool, **options: Any) -> None:
    """Code which attributes each trial's text names, for review.

    Correct `described` in the file that --output writes, and give that file to the other commands.
    """
    with progress_bar() as progress:
        trials = whichone.code(path, progress=progress, **options)
    if as_json:
        click.echo("\n".join(trials.json_lines()))
    elif options["output"]:
        tables.print_written(options)
    else:
        tables.print_coding(trials)
    tables.warn(trials.warnings)


@click.command()
@click.option("--model", "-m", default="pro", show_default=True, help="Any speaker.")
@profile_option
@click.option("--speakers", default=30, show_default=True, help="How many people take part.")
@click.option("--trials", type=int, help="For each speaker; by default one for each scene.")
@click.option(
    "--spread",
    default=0.0,
    show_default=True,
    help="How much speakers differ: the standard deviation of the log odds of saying each attribute.",
)
@click.option("--seed", default=0, show_default=True, help="Another seed draws another study.")
@_output
@force_option
@reads("SCENES")
def simulate(path: Path, **options: Any) -> None:
    """Draw trials from a profile, to plan a study.

    SCENES is a file of trials, which needs no descriptions. Without --output, this prints JSON Lines.
    """
    with progress_bar() as progress:
        trials = whichone.simulate(path, progress=progress, **options)
    if options["output"]:
        return tables.print_written(options)
    return click.echo("\n".join(trials.json_lines()))
