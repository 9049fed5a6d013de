"""The options that stand for the fields of a request. A command gets those that its request has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

import click

from whichone.cli.files import profile_from, read_json
from whichone.contract.base import LANGUAGES, Model
from whichone.contract.objects import Frame
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.contract.validation import parse_json
from whichone.operations import INSPECT, Operation
from whichone.scene.formats import FORMATS
from whichone.scene.formats.classes import NUMBERINGS


def _option(flags: str, help: str, read: Callable[[Any], Any] | None = None, **more: Any) -> click.Option:
    """An option whose value is None unless it was given, so that the file's field or the default holds."""

    def convert(ctx: click.Context, option: click.Parameter, value: Any) -> Any:
        if value is None or value == ():
            return None
        return read(value) if read else value

    return click.Option(flags.split(), help=help, default=None, callback=convert, **more)


def _names(flag: str, help: str) -> click.Option:
    def split(given: tuple[str, ...]) -> list[str]:
        return [name.strip() for names in given for name in names.split(",") if name.strip()]

    return _option(flag, help, split, multiple=True, metavar="NAME,...")


def _json_or_file(flag: str, given: str) -> Any:
    return parse_json(given, flag) if given.lstrip().startswith(("{", "[")) else read_json(given)


def _json(flag: str, help: str) -> click.Option:
    return _option(flag, help, partial(_json_or_file, flag), metavar="JSON|FILE")


def _party(flag: str, help: str) -> click.Option:
    def read(given: str) -> Any:
        is_pose = given.lstrip().startswith("{") or given.lower().endswith(".json") or given == "-"
        return _json_or_file(flag, given) if is_pose or Path(given).is_file() else given

    return _option(flag, help, read, metavar="ID|JSON|FILE")


_OPTIONS = [
    _option("--target -t", "The id of the object. Repeat it for a set.", list, multiple=True, metavar="ID"),
    _option("--text", "What the person said."),
    _json("--texts", 'In place of --text, what a recogniser heard: [{"text", "score"}].'),
    _json("--pointing", 'An arm or a gaze, {"origin", "direction"}, or a click, {"position"}.'),
    _option("--template", "The text, with {id} for each reference."),
    _option(
        "--known",
        "The id of an object that needs no introduction. Repeat it for each.",
        list,
        multiple=True,
        metavar="ID",
    ),
    _option("--language -l", "The language spoken.", metavar="|".join(LANGUAGES)),
    _option("--scene-language", "The language of the values.", metavar="|".join(LANGUAGES)),
    _option("--noun", "What to call objects that have no noun of their own: flight.", metavar="WORD"),
    _option("--now", "The present, for words such as tomorrow: 2027-03-05T14:00.", metavar="TIME"),
    _option("--model -m", f"The speaker: {', '.join(SPEAKER_PARAMETERS)}.", metavar="NAME"),
    _option("--profile", "A profile's name, or its file.", profile_from, metavar="NAME|FILE"),
    _json("--parameters", "Replaces keys of the model's block in the profile."),
    _option("--top", "This many descriptions, most probable first.", type=int),
    _option("--samples", "This many draws instead.", type=int),
    _option("--seed", "Repeats the draws.", type=int),
    _option("--allow-ambiguous", "Give the model as published.", is_flag=True),
    _option("--twins", "What to call objects that nothing separates.", metavar="group|number"),
    _option("--definite/--indefinite", '"The mug" or "a mug".'),
    _option("--number", '"The mug" or "the mugs".', metavar="singular|plural"),
    _option("--listener", "How to listen.", metavar="NAME"),
    _option("--among", "A candidate's id. Repeat it for each.", list, multiple=True, metavar="ID"),
    _option("--helpful/--unhelpful", 'Whether the speaker follows "no" with a description.'),
    _json("--dialogue", "The `dialogue` of an earlier reply."),
    _names("--always", "Attributes to add to every description."),
    _names("--ask", "The kinds of question to use."),
    _names("--only", "The attributes that may be spoken."),
    _names("--never", "Attributes that are not spoken."),
    _json("--keys", "Renames the objects' keys."),
    _option("--absent", "What a missing key means.", metavar="lacks|unknown"),
    _option("--frame", f"The axes of the positions: {', '.join(get_args(Frame))}.", metavar="NAME"),
    _party("--viewer", "The person: an object's id, or a pose."),
    _party("--agent", "The robot or character: an object's id, or a pose."),
    _option("--speaker", 'Who says "I".', metavar="viewer|agent"),
]
DRAFT = "<draft>"
"""The value of `--vocabulary` where none is given."""
_VOCABULARY = _json("--vocabulary", "Adds or overrides words.")
_DRAFTING_VOCABULARY = _option(
    "--vocabulary",
    "Adds or overrides words. Without a value, prints a vocabulary for this file, to correct.",
    lambda given: given if given == DRAFT else _json_or_file("--vocabulary", given),
    is_flag=False,
    flag_value=DRAFT,
    metavar="[JSON|FILE]",
)


def options_for(operation: Operation[Model]) -> list[click.Option]:
    fields = operation.request.model_fields
    options = [option for option in _OPTIONS if option.name in fields]
    options.append(_DRAFTING_VOCABULARY if operation is INSPECT else _VOCABULARY)
    if "objects" in fields:
        options += [
            _option("--format", f"Another tool's format: {', '.join(FORMATS)}.", metavar="NAME"),
            _option("--image", "Which of that file's scenes.", metavar="ID"),
            _option(
                "--classes",
                f"The names of a detector's numbered classes, or one of {', '.join(NUMBERINGS)}.",
                lambda given: given if given in NUMBERINGS else _json_or_file("--classes", given),
                metavar="NAME|JSON|FILE",
            ),
        ]
    return options
