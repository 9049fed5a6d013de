"""The reserved keys, such as `id` and `position`. A record may use the same words for fields of its own."""

from collections.abc import Callable
from functools import cache
from types import GenericAlias
from typing import Annotated, Any

from pydantic import ConfigDict, FailFast, TypeAdapter, ValidationError

from whichone.contract.objects import STRUCTURED_KEYS
from whichone.contract.validation import explain
from whichone.scene.paths import Path

_PLAIN = (str, bool, int, float)


def _is_vector(value: Any) -> bool:
    if isinstance(value, dict):
        return any(str(axis).lower() in ("x", "y") for axis in value)
    if isinstance(value, list | tuple):
        return not (value and all(isinstance(item, str) and not item[-1:].isdigit() for item in value))
    return not isinstance(value, _PLAIN)


def _is_chance(value: Any) -> bool:
    return not isinstance(value, str | bool | list | dict) and not (
        isinstance(value, int | float) and value >= 2
    )


def _are_relations(value: Any) -> bool:
    items = value if isinstance(value, list | tuple) else [value]
    return not items or any(
        not {"relation", "object"}.isdisjoint(each)
        if isinstance(each, dict)
        else not isinstance(each, _PLAIN)
        for each in items
    )


_LOOKS_RESERVED: dict[str, Callable[[Any], bool]] = {
    "id": lambda value: not isinstance(value, dict),
    "relations": _are_relations,
    "position": _is_vector,
    "extent": _is_vector,
    "halfextent": _is_vector,
    "pivot": lambda value: value in ("base", "centre", "center"),
    "facing": _is_vector,
    "box": _is_vector,
    "salience": lambda value: not isinstance(value, str),
    "focus": _is_chance,
    "confidence": _is_chance,
}
# Words under these keys are a field even where other objects have the reserved form.
_ALSO_WORDS = frozenset({"position", "extent", "facing", "confidence"})


def reserved_cells(name: str, column: dict[int, Any]) -> dict[int, Any]:
    """The cells in which an attribute has its reserved meaning.

    There are none if no value looks like it, as with `position: 3` in a league table.
    """
    looks_reserved = _LOOKS_RESERVED.get(name)
    if looks_reserved is None:
        return {}
    given = [value for value in column.values() if value is not None]
    if given and not any(map(looks_reserved, given)):
        return {}
    if name not in _ALSO_WORDS:
        return dict(column)
    return {index: value for index, value in column.items() if not isinstance(value, str | bool)}


@cache
def _reader(name: str) -> TypeAdapter[Any]:
    """Validates a whole column at once."""
    column: Any = Annotated[GenericAlias(list, STRUCTURED_KEYS[name]), FailFast()]
    return TypeAdapter(column, config=ConfigDict(allow_inf_nan=False))


def read_reserved(name: str, key: str, cells: dict[int, Any], path: Path) -> dict[int, Any]:
    """The validated values by object, without those that are null."""
    given = {index: value for index, value in cells.items() if value is not None}
    try:
        values = _reader(name).validate_python(list(given.values()))
    except ValidationError as error:
        index = list(given)[int(error.errors()[0]["loc"][0])]
        raise explain(error, STRUCTURED_KEYS[name], (*path(index), key), skip=1) from None
    return dict(zip(given, values, strict=True))
