"""Sorts the caller's objects by key and value, in one pass."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import cache
from numbers import Real
from types import GenericAlias
from typing import Annotated, Any

import numpy as np
from pydantic import ConfigDict, FailFast, TypeAdapter, ValidationError

from whichone.contract import limits, work
from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.contract.objects import STRUCTURED_KEYS
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import explain
from whichone.lang.vocabulary.colours import hex_of_channels
from whichone.lang.vocabulary.interpreter import Interpreter

Path = Callable[[int], tuple[str | int, ...]]
"""Where in the request the object with this index is."""
Plain = str | bool


def in_objects(index: int) -> tuple[str | int, ...]:
    return "objects", index


def in_target_and_distractors(index: int) -> tuple[str | int, ...]:
    return ("distractors", index - 1) if index else ("target",)


_PLAIN = frozenset({str, bool})
# A string under these keys is an ordinary attribute.
_NEVER_WORDS = STRUCTURED_KEYS.keys() - {"position", "extent", "facing", "confidence"}
_NUMBER = (float, int, Real, Decimal)
_LARGEST_NUMBER = 1e150


@cache
def _reader(name: str) -> TypeAdapter[Any]:
    """Reads a whole column at once."""
    column: Any = Annotated[GenericAlias(list, STRUCTURED_KEYS[name]), FailFast()]
    return TypeAdapter(column, config=ConfigDict(allow_inf_nan=False))


def _is_moderate(number: Any) -> bool:
    """False for NaN, and for numbers whose differences could overflow."""
    return abs(number if isinstance(number, int) else float(number)) < _LARGEST_NUMBER


def _item_count(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple | dict) else 1


def _renamed(attributes: dict[str, Any], new_names: Mapping[str, str]) -> dict[str, Any]:
    """A renamed key replaces one that already had the new name, as an engine's own `type` or `name`."""
    moved = {
        new_names[name]: value
        for key, value in attributes.items()
        if (name := attribute_name(key)) in new_names
    }
    taken = set(map(attribute_name, moved))
    kept = {
        key: value
        for key, value in attributes.items()
        if (name := attribute_name(key)) not in new_names and name not in taken
    }
    return kept | moved


def _is_structured(name: str, values: Collection[Any]) -> bool:
    """A heading in degrees, or a list of words, is an ordinary attribute and no vector."""
    if name not in ("extent", "facing"):
        return name in STRUCTURED_KEYS
    words = (isinstance(each, list) and all(isinstance(item, str) for item in each) for each in values)
    return not (all(isinstance(each, _NUMBER) for each in values) or all(words))


class Inventory:
    def __init__(
        self,
        objects: Sequence[dict[str, Any]],
        new_names: Mapping[str, str],
        interpreter: Interpreter,
        path: Path,
    ) -> None:
        self._path = path
        sizes = list(map(len, objects))
        if sizes and max(sizes) > limits.ATTRIBUTES:
            detail = f"An object has at most {limits.ATTRIBUTES} attributes; got {max(sizes)}"
            raise self.too_large(sizes.index(max(sizes)), None, detail)
        work.charge(work.sorting(len(sizes), sum(sizes)))
        self.objects = [_renamed(each, new_names) for each in objects] if new_names else objects
        self.holders: dict[tuple[str, Plain], list[int]] = {}
        """The objects that have each key and value, list items included."""
        self.converted: dict[tuple[int, str], list[tuple[Any, Plain]]] = {}
        """Values that are not plain, as given and as they are in `holders`."""
        self.numbers: dict[str, dict[int, float]] = {}
        self.nulls: dict[str, list[int]] = {}
        """For each attribute, the objects whose value is not known."""
        self.null_keys: dict[str, str] = {}
        """A key of each of those attributes, as it was written."""
        self.nested: dict[str, dict[int, dict[Any, Any]]] = {}
        """Values that are objects. They may be scores."""
        self.lists: dict[str, list[int]] = {}
        self.structured: dict[str, dict[int, Any]] = {}
        self.unspoken: dict[str, Any] = {}
        """For each key, one value that cannot be said."""

        holders = self.holders
        others: dict[str, dict[int, Any]] = {}
        for index, attributes in enumerate(self.objects):
            for item in attributes.items():
                if type(item[1]) not in _PLAIN:
                    others.setdefault(item[0], {})[index] = item[1]
                elif alike := holders.get(item):
                    alike.append(index)
                else:
                    holders[item] = [index]
        self.names = {attribute_name(key) for key, _ in holders}
        """The attributes that have something to say."""
        if not self.names.isdisjoint(_NEVER_WORDS):
            for key, value in [item for item in holders if attribute_name(item[0]) in _NEVER_WORDS]:
                others.setdefault(key, {}).update(dict.fromkeys(holders.pop((key, value)), value))
        items = {key: sum(map(_item_count, column.values())) for key, column in others.items()}
        work.charge(work.unpacking(len(items), sum(items.values()), items.get("relations", 0)))
        for key, column in others.items():
            if _is_structured(attribute_name(key), column.values()):
                self._read_structured(key, column)
            else:
                self._read_column(key, column, interpreter)

    def add_unknown(self, key: str, indices: Iterable[int]) -> None:
        name = attribute_name(key)
        self.nulls.setdefault(name, []).extend(indices)
        self.null_keys[name] = key

    def add_unsayable(self, key: str, value: Any, indices: Iterable[int]) -> None:
        """What cannot be said is unknown, and gets a warning."""
        self.unspoken[key] = value
        self.add_unknown(key, indices)

    def convert(self, index: int, key: str, values: list[tuple[Any, Plain]]) -> None:
        """Has an object's value, given as one or more items, count as these plain ones."""
        self.converted[index, key] = values
        self.names.add(attribute_name(key))
        for _, plain in values:
            self.holders.setdefault((key, plain), []).append(index)

    def all_names(self) -> set[str]:
        return {
            *self.names,
            *self.nulls,
            *self.structured,
            *map(attribute_name, (*self.numbers, *self.unspoken)),
        }

    def error(self, code: str, index: int, key: str | None, detail: str) -> WhichOneError:
        pointer = json_pointer(*self._path(index), *([] if key is None else [key[: limits.VALUE_LENGTH]]))
        return WhichOneError(code, f"{pointer}: {detail}", pointer=pointer)

    def too_large(self, index: int, key: str | None, detail: str) -> WhichOneError:
        return self.error("limit_exceeded", index, key, f"{detail}.")

    def _read_structured(self, key: str, column: dict[int, Any]) -> None:
        name = attribute_name(key)
        given = {index: value for index, value in column.items() if value is not None}
        if len(given) < len(column):
            self.nulls[name] = [index for index in column if index not in given]
        try:
            values = _reader(name).validate_python(list(given.values()))
        except ValidationError as error:
            index = list(given)[int(error.errors()[0]["loc"][0])]
            raise explain(error, STRUCTURED_KEYS[name], (*self._path(index), key), skip=1) from None
        self.structured.setdefault(name, {}).update(zip(given, values, strict=True))

    def _read_column(self, key: str, column: dict[int, Any], interpreter: Interpreter) -> None:
        is_owner = interpreter.attribute(key).concept == "owner"
        for index, value in column.items():
            if isinstance(value, int) and is_owner:
                self.convert(index, key, [(value, str(value))])
            elif isinstance(value, _NUMBER) and _is_moderate(value):
                self.numbers.setdefault(key, {})[index] = float(value)
            elif value is None:
                self.add_unknown(key, [index])
            elif isinstance(value, list | tuple):
                self._read_list(index, key, value, interpreter)
            elif isinstance(value, str):
                self.convert(index, key, [(value, str.__str__(value))])
            elif isinstance(value, np.bool_):
                self.convert(index, key, [(bool(value), bool(value))])
            elif not isinstance(value, dict):
                self.add_unsayable(key, value, [index])
            elif {"r", "g", "b"} <= value.keys():
                self._read_channels(index, key, value, [value[channel] for channel in "rgb"])
            else:
                self.nested.setdefault(key, {})[index] = value

    def _read_list(self, index: int, key: str, items: Sequence[Any], interpreter: Interpreter) -> None:
        if len(items) > limits.ATTRIBUTES:
            raise self.too_large(
                index, key, f"A list has at most {limits.ATTRIBUTES} items; got {len(items)}"
            )
        name = attribute_name(key)
        if (
            items
            and not isinstance(items[0], str)
            and (name.endswith("colour") or interpreter.is_colour(key))
        ):
            self._read_channels(index, key, items, items)
            return
        self.lists.setdefault(name, []).append(index)
        self.convert(index, key, [(item, item) for item in items if isinstance(item, str)])
        if not all(isinstance(item, str | None) for item in items):
            self.add_unsayable(key, items, [index])
        elif None in items:
            self.add_unknown(key, [index])

    def _read_channels(self, index: int, key: str, given: Any, channels: Sequence[Any]) -> None:
        if code := hex_of_channels(channels):
            self.convert(index, key, [(given, code)])
        else:
            self.add_unsayable(key, given, [index])

    def ids(self) -> Sequence[str | int]:
        count, given = len(self.objects), self.structured.get("id")
        if not given:
            return range(count)
        ids = [given.get(index, index) for index in range(count)]
        if len(set(ids)) < count:
            first = {each: index for index, each in reversed(list(enumerate(ids)))}
            again = next(index for index, each in enumerate(ids) if first[each] != index)
            detail = f"The id {shown(ids[again])} is used twice. An object without an id has its index as id."
            raise self.error("duplicate_id", again, "id", detail)
        return ids
