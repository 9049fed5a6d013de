"""What `whichone narrate` does with a Jinja template and its data."""

from pathlib import Path

import click

from whichone.cli.files import Fields, read_json, request_for, run_as_served
from whichone.cli.sources import Source
from whichone.contract.base import Model
from whichone.contract.errors import WhichOneError
from whichone.operations import Operation

JINJA_SUFFIXES = frozenset({".j2", ".jinja", ".jinja2"})
ESCAPED_SUFFIXES = frozenset({".html", ".htm", ".xml"})
OPTIONS = [
    click.Option(
        ["--jinja"],
        metavar="FILE",
        help="A Jinja template in place of --template. It runs in Jinja's sandbox.",
    ),
    click.Option(
        ["--data"],
        multiple=True,
        metavar="NAME=FILE",
        help="A JSON file as a variable of --jinja. Repeat it.",
    ),
]


def narrate(operation: Operation[Model], source: Source, options: Fields) -> Model:
    path, data = options.pop("jinja", None), options.pop("data", ())
    template = options.get("template")
    if path and template is not None:
        raise click.UsageError("Give either --template or --jinja.")
    if not path and (data or Path(template or "").suffix in JINJA_SUFFIXES):
        raise click.UsageError("Give a Jinja template with --jinja FILE.")
    request = request_for(operation, source.fields(options), options)
    if not path:
        return run_as_served(operation, request)

    from whichone import jinja

    request.pop("template", None)
    is_markup = not ESCAPED_SUFFIXES.isdisjoint(Path(path.lower()).suffixes)
    return jinja.narrate(
        jinja.template_from(_text_of(path), autoescape=is_markup), _variables(data), **request
    )


def _text_of(path: str) -> str:
    try:
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise WhichOneError("cannot_read", f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise WhichOneError("cannot_read", f"{path} is not in UTF-8.") from None


def _variables(data: tuple[str, ...]) -> Fields:
    variables = {}
    for each in data:
        name, _, path = each.partition("=")
        if not (name.isidentifier() and path):
            raise click.UsageError(f"--data takes a name and a file, as in events=events.json, not {each!r}.")
        variables[name] = read_json(path)
    return variables
