"""Turns input into contract models, and pydantic's complaints into errors that name the cause and the fix."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, from_json, to_json

from whichone.contract.errors import Fault, WhichOneError, choices_for, json_pointer, shown

M = TypeVar("M", bound=BaseModel)

MAX_ENTRIES = 50_000
DEEPEST_MAPPING = 6
MAX_FAULTS = 20
MAX_FAULTS_EXAMINED = 20_000
_SURROGATE = re.compile("[\ud800-\udfff]")
_LIMIT_ERRORS = {"too_long", "string_too_long"}
_CONTAINER_ERRORS = {"dict_type", "list_type", "model_type", "model_attributes_type"}


def validate(model: type[M], data: Any, *, at: Sequence[str | int] = ()) -> M:
    """Reads `data` as a model, or raises an error that names each fault.

    `at` is where `data` sits in the request.
    """
    if isinstance(data, dict):
        _refuse_huge_mappings(data, at)
    try:
        validated: M = model.__pydantic_validator__.validate_python(data)
    except ValidationError as error:
        raise explain(error, model, at) from None
    return validated


def refuse_surrogates(fields: Mapping[str, Any]) -> None:
    """Raises an error for text with a lone surrogate.

    A caller's own values, unlike JSON, may hold text that no reply could carry.
    """
    try:
        to_json(fields, serialize_unknown=True, bytes_mode="hex")
    except ValueError:
        _find_surrogate(fields)


def _find_surrogate(fields: Mapping[str, Any]) -> None:
    waiting: list[tuple[tuple[str | int, ...], Any]] = [((), fields)]
    seen = set()
    for path, value in waiting:
        if isinstance(value, str) and _SURROGATE.search(value):
            pointer = json_pointer(*path)
            detail = f"{pointer}: The text has a lone surrogate, and so is not Unicode."
            raise WhichOneError("invalid_request", detail, pointer=pointer)
        if isinstance(value, dict | list | tuple | BaseModel) and id(value) not in seen:
            seen.add(id(value))
            items = enumerate(value) if isinstance(value, list | tuple) else dict(value).items()
            for key, item in items:
                waiting += [(path, key), ((*path, key), item)]


def _refuse_huge_mappings(data: dict[Any, Any], at: Sequence[str | int]) -> None:
    """Refuses a mapping that is past every limit.

    Pydantic would go through every entry before it looked at the length.
    """
    if len(data) > MAX_ENTRIES:
        detail = f"An object of {len(data):,} entries is past every limit."
        raise WhichOneError("limit_exceeded", detail, pointer=json_pointer(*at)[:1000])
    for key, value in data.items():
        if type(value) is dict and len(at) < DEEPEST_MAPPING:
            _refuse_huge_mappings(value, (*at, key))


def validate_json(model: type[M], body: bytes) -> M:
    # Scenes are plain dicts, which this builds in half the time and memory of `model_validate_json`.
    try:
        data = from_json(body.removeprefix(BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise WhichOneError("invalid_json", f"Invalid JSON: {error}.", status=400) from None
    return validate(model, data)


def parse_json(source: str | bytes, name: str) -> Any:
    """Reads the JSON of a file or an option, or raises an error that gives the line and the column."""
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        # Only the very start is quoted, as a value further on may be a secret.
        start = re.split("[=:,]", error.doc.lstrip()[:15])[0] if error.pos == 0 else ""
        cause = (
            f"{error}, near {shown(start)}" if start else str(error) if error.doc.strip() else "it is empty"
        )
    except UnicodeError:
        cause = "save it as UTF-8"
    except (ValueError, RecursionError) as error:
        cause = str(error)
    raise WhichOneError("invalid_json", f"{name} is not JSON: {cause}.", status=400)


def explain(
    error: ValidationError, model: Any = None, at: Sequence[str | int] = (), *, skip: int = 0
) -> WhichOneError:
    """Turns pydantic's error into ours.

    `at` takes the place of the first `skip` steps of each fault's own location.
    """
    if error.error_count() > MAX_FAULTS_EXAMINED:
        detail = f"The input has {error.error_count():,} faults. Send a small part of it to see them."
        return WhichOneError("invalid_request", detail, pointer=json_pointer(*at))
    found = error.errors(include_url=False)[:MAX_FAULTS]
    faults = [_fault(details, model, at, skip) for details in found]
    code = "limit_exceeded" if found[0]["type"] in _LIMIT_ERRORS else "invalid_request"
    first = faults[0]
    return WhichOneError(code, f"{first.pointer}: {first.detail}".removeprefix(": "), errors=faults)


def _fault(details: ErrorDetails, model: Any, at: Sequence[str | int], skip: int) -> Fault:
    path = [step for step in details["loc"][skip:] if not _is_union_label(step)]
    message = details["msg"].removeprefix("Value error, ").rstrip(".")
    if details["type"] == "extra_forbidden":
        if _is_union_label(details["loc"][-1]):  # The caller's own key, which only looks like one.
            path.append(details["loc"][-1])
        detail = f"Unknown field {shown(path[-1])}. {choices_for(path[-1], _fields_at(model, path[:-1]))}"
    elif details["type"] == "missing":
        detail = f"The field {path[-1]!r} is required."
    elif details["type"] in {"value_error", "too_long"}:
        detail = f"{message}."
    else:
        detail = f"{message}; got {_given(details)}."
    return Fault(pointer=json_pointer(*at, *path), detail=detail)


def _given(details: ErrorDetails) -> str:
    """What was given in place of the right thing. Records are not quoted, as they may hold a secret."""
    given = details["input"]
    if isinstance(given, dict | list | tuple) and given:
        return "an object" if isinstance(given, dict) else "a list"
    is_record_as_text = isinstance(given, str | bytes) and details["type"] in _CONTAINER_ERRORS
    return "a string" if is_record_as_text else shown(given)


def _is_union_label(step: str | int) -> bool:
    """Whether a step of a location is the name of a union's member, which pydantic puts there."""
    return isinstance(step, str) and (
        step in {"str", "int", "float", "bool", "[key]"}
        or step.startswith(("constrained-", "function-", "list[", "dict[", "tuple[", "literal[", "<"))
    )


def _fields_at(model: Any, path: Sequence[str | int]) -> list[str]:
    models = list(_models_in(model))
    for step in path:
        fields = [field for each in models for name, field in each.model_fields.items() if name == step]
        models = [inner for field in fields for inner in _models_in(field.annotation)] if fields else models
    return [field.alias or name for each in models for name, field in each.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
