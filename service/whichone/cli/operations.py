"""A command for each operation."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from whichone import operations
from whichone.cli import templates
from whichone.cli.drafts import drafted_vocabulary
from whichone.cli.files import Fields, request_for, run_as_served
from whichone.cli.options import DRAFT, options_for
from whichone.cli.sources import Source
from whichone.contract.base import Model
from whichone.contract.errors import WhichOneError
from whichone.operations import Operation

Answer = Callable[[Operation[Model], Source, Fields], Model]


def _command(
    operation: Operation[Model],
    about_file: str,
    answer: Answer | None = None,
    more: Sequence[click.Option] = (),
) -> click.Command:
    """The command for an operation. `more` are further options, which `answer` takes out."""

    def run(as_json: bool, **given: Any) -> None:
        source = Source.taken_from(given)
        options = {name: value for name, value in given.items() if value is not None}
        try:
            reply = (answer or _answer)(operation, source, options)
        except WhichOneError as error:
            if as_json:
                click.echo(error.problem.model_dump_json().encode())
            raise
        if as_json:
            click.echo(reply.model_dump_json().encode())
        else:
            from whichone.cli.tables import show

            show(reply)

    return click.Command(
        operation.name,
        callback=run,
        help=f"{operation.summary}.\n\nFILE is JSON, JSON Lines or CSV, or - for standard input: "
        f"{about_file}. Options replace its fields.",
        params=[
            click.Argument(["file"], type=click.Path(allow_dash=True)),
            *options_for(operation),
            *more,
            click.Option(["--json", "as_json"], is_flag=True, help="Print the reply as HTTP gives it."),
        ],
    )


def _answer(operation: Operation[Model], source: Source, options: Fields) -> Model:
    fields = source.fields(options)
    if operation is operations.DESCRIBE and isinstance(batch := fields.get("requests"), list):
        each = [request_for(operation, item, options) if isinstance(item, dict) else item for item in batch]
        operation, request = operations.DESCRIBE_BATCH, {**fields, "requests": each}
    else:
        request = request_for(operation, fields, options)
        if operation is operations.DESCRIBE and "objects" in request and "target" not in request:
            raise WhichOneError("invalid_request", "Say which object with --target ID.", pointer="/target")
    return run_as_served(operation, request)


def _inspect(operation: Operation[Model], source: Source, options: Fields) -> Model:
    if options.get("vocabulary") != DRAFT:
        return _answer(operation, source, options)
    del options["vocabulary"]
    request = request_for(operation, source.fields(options), options)
    return drafted_vocabulary(run_as_served(operations.INSPECT, request), request.get("vocabulary") or {})


_SCENE = "a request or a list of objects"
describe = _command(operations.DESCRIBE, "a request, a list of objects, or a batch under `requests`")
label = _command(operations.LABEL, _SCENE)
realise = _command(operations.REALISE, "a request with `attributes`")
narrate = _command(operations.NARRATE, _SCENE, templates.narrate, templates.OPTIONS)
resolve = _command(operations.RESOLVE, _SCENE)
clarify = _command(operations.CLARIFY, _SCENE)
inspect = _command(operations.INSPECT, _SCENE, _inspect)
