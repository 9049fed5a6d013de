"""The values of a scene's indexed fields, sorted by key and value, and those of its reserved keys."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from whichone.contract import limits, work
from whichone.contract.errors import shown
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.colours import hex_of_channels
from whichone.scene.fields.base import Field, Plain
from whichone.scene.fields.flag import FlagField
from whichone.scene.fields.qualities import is_colour
from whichone.scene.records import Records
from whichone.scene.reserved import read_reserved

__all__ = ["Inventory", "Plain"]

_PLAIN = frozenset({str, bool})
_NUMBER = (float, int, Real, Decimal)
_LARGEST_NUMBER = 1e150


def _is_moderate(number: Any) -> bool:
    """Whether a number is not NaN, nor so large that differences could overflow."""
    return abs(number if isinstance(number, int) else float(number)) < _LARGEST_NUMBER


def _item_count(value: Any) -> int:
    return len(value) if isinstance(value, list | tuple | dict) else 1


class Inventory:
    def __init__(self, records: Records, fields: Iterable[Field]) -> None:
        self.objects = records.objects
        self.error = records.error
        self.holders: dict[tuple[str, Plain], list[int]] = {}
        """The objects that have each key and value, list items included."""
        self.converted: dict[tuple[int, str], list[tuple[Any, Plain]]] = {}
        """Values that are not plain, as given and as they are in `holders`."""
        self.numbers: dict[str, dict[int, float]] = {}
        self.nulls: dict[str, list[int]] = {}
        """For each attribute, the objects whose value is not known."""
        self.null_keys: dict[str, str] = {}
        """A key of each of those attributes, as it was written."""
        self.scores: dict[str, dict[int, dict[Any, Any]]] = {}
        """By key and object, the values that are scores for alternatives."""
        self.lists: dict[str, list[int]] = {}
        self.structured: dict[str, dict[int, Any]] = {}
        """By attribute and object, the values of the reserved keys."""
        self.unspoken: dict[str, Any] = {}
        """For each key, one value that cannot be said."""
        self.names: set[str] = set()
        """The attributes that have words to say."""
        for key, cells in records.reserved.items():
            self._read_reserved(key, cells, records)
        for field in fields:
            if field.is_indexed:
                self._read_field(field)

    def add_unknown(self, key: str, indices: Iterable[int]) -> None:
        name = attribute_name(key)
        self.nulls.setdefault(name, []).extend(indices)
        self.null_keys[name] = key

    def add_unsayable(self, key: str, value: Any, indices: Iterable[int]) -> None:
        """Notes a value that cannot be said. It counts as unknown, and gets a warning."""
        self.unspoken[key] = value
        self.add_unknown(key, indices)

    def convert(self, index: int, key: str, values: list[tuple[Any, Plain]]) -> None:
        """Has an object's value, given as one or more items, count as these plain ones."""
        self.converted[index, key] = values
        self.names.add(attribute_name(key))
        for _, plain in values:
            self.holders.setdefault((key, plain), []).append(index)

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

    def _read_reserved(self, key: str, cells: dict[int, Any], records: Records) -> None:
        name, items = attribute_name(key), sum(map(_item_count, cells.values()))
        work.charge(work.unpacking(1, items, items if name == "relations" else 0))
        values = read_reserved(name, key, cells, records.path)
        if len(values) < len(cells):
            self.nulls[name] = [index for index in cells if index not in values]
        self.structured.setdefault(name, {}).update(values)

    def _read_field(self, field: Field) -> None:
        key, holders = field.key, self.holders
        others, bits = {}, field.bits() if isinstance(field, FlagField) else {}
        for index, value in field.values.items():
            if index in bits:
                self.convert(index, key, [(value, bits[index])])
            elif type(value) not in _PLAIN:
                others[index] = value
            elif alike := holders.get((key, value)):
                alike.append(index)
            else:
                holders[key, value] = [index]
        if len(others) < len(field.values):
            self.names.add(field.name)
        if others:
            work.charge(work.unpacking(1, sum(map(_item_count, others.values())), 0))
        for index, value in others.items():
            self._read_value(field, index, value)

    def _read_value(self, field: Field, index: int, value: Any) -> None:
        """Reads what is neither a string nor a boolean."""
        key = field.key
        if isinstance(value, _NUMBER) and _is_moderate(value):
            if field.takes_numbers_as_words:
                self.convert(
                    index, key, [(value, f"{value:.15g}" if isinstance(value, float) else str(value))]
                )
            else:
                self.numbers.setdefault(key, {})[index] = float(value)
        elif value is None:
            self.add_unknown(key, [index])
        elif isinstance(value, list | tuple):
            self._read_list(field, index, value)
        elif isinstance(value, str):
            self.convert(index, key, [(value, str.__str__(value))])
        elif isinstance(value, np.bool_):
            self.convert(index, key, [(bool(value), bool(value))])
        elif not isinstance(value, dict):
            self.add_unsayable(key, value, [index])
        elif {"r", "g", "b"} <= value.keys():
            self._read_channels(index, key, value, [value[channel] for channel in "rgb"])
        else:
            self.scores.setdefault(key, {})[index] = value

    def _read_list(self, field: Field, index: int, items: Sequence[Any]) -> None:
        key = field.key
        is_numbers = items and not isinstance(items[0], str)
        if is_numbers and (field.name.endswith("colour") or is_colour(field.interpreter, key)):
            self._read_channels(index, key, items, items)
            return
        self.lists.setdefault(field.name, []).append(index)
        read = items[: limits.ATTRIBUTES]
        self.convert(index, key, [(item, item) for item in read if isinstance(item, str)])
        if len(read) < len(items) or not all(isinstance(item, str | None) for item in read):
            self.add_unsayable(key, items, [index])
        elif None in read:
            self.add_unknown(key, [index])

    def _read_channels(self, index: int, key: str, given: Any, channels: Sequence[Any]) -> None:
        if code := hex_of_channels(channels):
            self.convert(index, key, [(given, code)])
        else:
            self.add_unsayable(key, given, [index])
