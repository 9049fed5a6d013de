"""What the commands on trials have in common."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from whichone.contract.base import LANGUAGES

if TYPE_CHECKING:
    from whichone.fitting.progress import Progress

Command = Callable[..., None]


def _read_fix(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, Any]:
    fix = {}
    for entry in given:
        name, _, value = entry.partition("=")
        try:
            fix[name.strip()] = float(value)
        except ValueError:
            raise click.BadParameter(f"{entry!r} is not NAME=NUMBER, such as eagerness=-0.05.") from None
    return fix


def _read_columns(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for entry in given:
        new, sign, old = (part.strip() for part in entry.partition("="))
        if not sign:
            raise click.BadParameter(f"{entry!r} is not NEW=OLD, such as text=refExp.")
        if columns.setdefault(new, old) != old:
            raise click.BadParameter(f"Two columns would be called {new!r}.")
    return columns


def comma_separated(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> list[str]:
    return [name.strip() for names in given for name in names.split(",") if name.strip()]


def _repeated(flag: str, metavar: str, help: str, *names: str, **more: Any) -> Callable[[Command], Command]:
    return click.option(flag, *names, multiple=True, metavar=metavar, help=help, **more)


def file_option(flags: str, help: str) -> Callable[[Command], Command]:
    return click.option(*flags.split(), type=Path, metavar="FILE", help=help)


_READING = [
    _repeated(
        "--column",
        "NEW=OLD",
        "Reads a column under another name: text=refExp. A * stands for a number: distractor*=alt*Name.",
        "columns",
        callback=_read_columns,
    ),
    _repeated("--where", "CONDITION", "Keeps only such rows: block=a,b or block!=practice or 'round>2'."),
    _repeated("--pattern", "PATTERN", "The attributes in a cell for a whole object: {size}_{colour}_{type}."),
    _repeated("--never", "NAME,...", "Attributes to leave out of every object.", callback=comma_separated),
    _repeated("--missing", "WORD", "A further word for no value, beside NA, undefined and the like."),
    click.option(
        "--language",
        "-l",
        type=click.Choice(LANGUAGES),
        default="en",
        help="That of the texts. Its default profile gives what the trials or the profile leave open.",
    ),
]


def reads(argument: str) -> Callable[[Command], Command]:
    """Gives a command an argument for a file of trials, and the options that say how to read it."""

    def decorate(command: Command) -> Command:
        for option in reversed(_READING):
            command = option(command)
        return click.argument("path", metavar=argument, type=click.Path(path_type=Path))(command)

    return decorate


fix_option = _repeated(
    "--fix", "NAME=NUMBER", "Holds a parameter, such as lapse=0 or costs.colour=0.", callback=_read_fix
)
profile_option = click.option("--profile", metavar="NAME|FILE", help="By default the language's.")
force_option = click.option("--force", is_flag=True, help="Replace output files that exist.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")


@contextmanager
def progress_bar() -> Iterator["Progress"]:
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
