"""A plain list of records, as a table or JSON Lines gives, or as an API wraps it: {"products": [...]}."""

from typing import Any

from pydantic import TypeAdapter

from whichone.scene.formats.base import Hints, Scenes

_OF_A_REQUEST = {"objects", "target", "requests"}


def recognises(document: Any) -> bool:
    if isinstance(document, dict) and document.keys() & _OF_A_REQUEST:
        return False
    return _is_records(_unwrapped(document))


def read(document: Any, hints: Hints) -> Scenes:
    return {"0": {"objects": TypeAdapter(list[dict[str, Any]]).validate_python(_unwrapped(document))}}


def _is_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, dict) for each in value)


def _unwrapped(document: Any) -> Any:
    lists = (
        [each for each in document.values() if each and _is_records(each)]
        if isinstance(document, dict)
        else []
    )
    return lists[0] if len(lists) == 1 else document
