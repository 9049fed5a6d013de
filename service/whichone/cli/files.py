"""From a file and the options on a command line to a request."""

import json
import re
from pathlib import Path
from typing import Any

import click

from whichone.contract.base import Model
from whichone.contract.errors import WhichOneError
from whichone.contract.spelling import fold
from whichone.contract.validation import parse_json, validate_json
from whichone.operations import OPERATIONS, Operation, Reply

Fields = dict[str, Any]

WAYS_TO_SAY = frozenset({"text", "texts", "description"})
KNOWN_FIELDS = {name for operation in OPERATIONS for name in operation.request.model_fields} - {"requests"}


def read_json(path: str) -> Any:
    """The JSON in a file, or on standard input for `-`."""
    try:
        with click.open_file(path, "rb") as file:
            return parse_json(file.read(), "Standard input" if path == "-" else path)
    except OSError as error:
        raise WhichOneError("cannot_read", f"Cannot read {path}: {error.strerror}.") from None


def request_for(operation: Operation[Model], fields: Fields, options: Fields) -> Fields:
    """An operation's request from a file's fields and the command's options.

    Fields of other operations are left out, so that one file serves every command.
    """
    wanted = operation.request.model_fields
    request = dict(fields)
    if "objects" in wanted and ("target" in options or "target" not in wanted):
        request = _with_objects(request)
    request |= {name: _merged(name, request.get(name), value) for name, value in options.items()}
    if options.keys() & WAYS_TO_SAY:
        request = {
            name: value for name, value in request.items() if name in options or name not in WAYS_TO_SAY
        }
    request |= _with_ids(options, request)
    if "objects" not in wanted:
        return request
    return {name: value for name, value in request.items() if name in wanted or name not in KNOWN_FIELDS}


def _merged(name: str, in_file: Any, given: Any) -> Any:
    """An option's value. Some add to the file's, which may be what keeps an engine's flags out of speech."""
    if name == "never" and isinstance(in_file, list):
        return in_file + given
    if name in {"keys", "parameters"} and isinstance(in_file, dict) and isinstance(given, dict):
        return in_file | given
    return given


def _with_ids(options: Fields, request: Fields) -> Fields:
    """The options that name objects, with their texts as the ids that the request's objects have."""
    named: Fields = {name: _as_ids(options[name], request) for name in options.keys() & {"among", "known"}}
    for party in ("viewer", "agent"):
        if isinstance(options.get(party), str):
            [named[party]] = _as_ids([options[party]], request)
    if "target" in options:
        ids = _as_ids(options["target"], request)
        named["target"] = ids if len(ids) > 1 else ids[0]
    return named


def profile_from(name_or_path: str) -> str | Fields:
    from whichone.profiles import read_profile

    path = Path(name_or_path)
    if path.suffix.lower() == ".json" or path.name != name_or_path or path.is_file():
        return read_profile(path).model_dump(mode="json")
    return name_or_path


def _with_objects(request: Fields) -> Fields:
    target, distractors = request.get("target"), request.get("distractors") or []
    if "objects" in request or not (isinstance(target, dict) and isinstance(distractors, list)):
        return request
    rest = {name: value for name, value in request.items() if name not in {"target", "distractors"}}
    return {"objects": [target, *distractors], **rest}


def _as_ids(texts: list[str], request: Fields) -> list[str | int]:
    """Ids from a command line's texts.

    Digits mean a number, unless an object has those digits as a string for its id.
    """
    named = {each for each in ids_in(request) if isinstance(each, str)}
    return [
        int(text) if text not in named and re.fullmatch(r"-?[0-9]{1,200}", text) else text for text in texts
    ]


def run_as_served(operation: Operation[Reply], request: Fields) -> Reply:
    """Runs a request by way of JSON, so that the command accepts and refuses just what the service does."""
    try:
        body = json.dumps(request, allow_nan=False)
    except ValueError:
        detail = "The input holds NaN or Infinity, which JSON does not allow. Use null for an unknown value."
        raise WhichOneError("invalid_json", detail, status=400) from None
    return operation.run(validate_json(operation.request, body.encode()))


def keys_for_id(request: Fields) -> set[str]:
    """The folded keys that hold an object's id, once `keys` has renamed them."""
    renames = keys.items() if isinstance(keys := request.get("keys"), dict) else ()
    return {"id", *(fold(old) for old, new in renames if fold(str(new)) == "id")}


def ids_in(request: Fields) -> list[Any]:
    """The objects' ids in a request that is not yet validated, passing over what is malformed."""
    id_keys, objects = keys_for_id(request), request.get("objects")
    return [
        next((value for key, value in each.items() if fold(key) in id_keys), index)
        for index, each in enumerate(objects if isinstance(objects, list) else ())
        if isinstance(each, dict)
    ]
