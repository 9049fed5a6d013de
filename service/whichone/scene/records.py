"""Makes the caller's objects flat: keys renamed, nested records as dotted keys, one language chosen."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import islice
from numbers import Real
from typing import Any

from whichone.contract import limits, work
from whichone.contract.base import LANGUAGES
from whichone.contract.errors import WhichOneError, json_pointer
from whichone.contract.spelling import attribute_name, fold
from whichone.lang.vocabulary.entries import patterns
from whichone.meaning.tables import split_cell
from whichone.scene.fields.hints import listed
from whichone.scene.paths import Path
from whichone.scene.reserved import reserved_cells
from whichone.scene.score_shape import are_scores
from whichone.scene.setting import Setting

DEEPEST = 6
_CONTAINERS = (dict, list, tuple)
_FLAT = frozenset({str, bool, int, float, type(None)})


class Records:
    """The objects, and the same values by key. The caller's own dicts are never changed."""

    def __init__(
        self, objects: Sequence[dict[str, Any]], setting: Setting, new_names: Mapping[str, str], path: Path
    ) -> None:
        self.path = path
        self._options, self._interpreter = setting.options, setting.interpreter
        self._refuse_wide(objects)
        self.objects = [with_new_keys(each, new_names) for each in objects] if new_names else list(objects)
        self.columns: dict[str, dict[int, Any]] = {}
        """By key and object."""
        self.reserved: dict[str, dict[int, Any]] = {}
        """The same for ids, places, relations and the like, which are no fields."""
        self.sources: dict[str, list[str]] = {}
        """For each key that was made here, those that it was made of, starting with the caller's own."""
        self.translated: dict[tuple[str, str], dict[str, Any]] = {}
        """The values that were chosen in the language spoken, each with all the languages that were given."""
        self.overflow: list[str] = []
        """The keys whose records were cut short at the limit of attributes."""
        self.dropped: list[str] = []
        """The keys of the secrets."""
        self._copied: set[int] = set()
        columns = self.columns
        for index, attributes in enumerate(self.objects):
            for key, value in attributes.items():
                if key in columns:
                    columns[key][index] = value
                else:
                    columns[key] = {index: value}
        for key, column in list(columns.items()):
            if cells := reserved_cells(attribute_name(key), column):
                self._reserve(key, cells)
            elif not _FLAT.issuperset(map(type, column.values())):
                self._flatten_column(key, column)

    def keys(self) -> set[str]:
        """The attributes that the objects have, secrets and the keys of nested records included."""
        made_of = (key for each in self.sources.values() for key in each)
        return set(map(attribute_name, (*self.columns, *self.reserved, *self.dropped, *made_of)))

    def put(self, index: int, key: str, value: Any) -> None:
        self._own(index)[key] = self.columns.setdefault(key, {})[index] = value

    def drop(self, key: str) -> None:
        self.dropped.append(key)
        for index in self.columns.pop(key):
            del self._own(index)[key]

    def error(self, code: str, index: int, key: str | None, detail: str) -> WhichOneError:
        """An error that points at an object, or at one of its keys."""
        steps = [] if key is None else [self.sources.get(key, [key])[0][: limits.VALUE_LENGTH]]
        pointer = json_pointer(*self.path(index), *steps)
        return WhichOneError(code, f"{pointer}: {detail}", pointer=pointer)

    def _refuse_wide(self, objects: Sequence[dict[str, Any]]) -> None:
        sizes = list(map(len, objects))
        if sizes and max(sizes) > limits.ATTRIBUTES:
            detail = f"An object has at most {limits.ATTRIBUTES} attributes; got {max(sizes)}."
            raise self.error("limit_exceeded", sizes.index(max(sizes)), None, detail)
        work.charge(work.sorting(len(sizes), sum(sizes)))

    def _reserve(self, key: str, cells: dict[int, Any]) -> None:
        self.reserved[key] = cells
        if len(cells) < len(self.columns[key]):
            self.columns[key] = {
                index: each for index, each in self.columns[key].items() if index not in cells
            }
        else:
            del self.columns[key]

    def _own(self, index: int) -> dict[str, Any]:
        if index not in self._copied:
            self._copied.add(index)
            self.objects[index] = dict(self.objects[index])
        return self.objects[index]

    def _flatten_column(self, key: str, column: dict[int, Any]) -> None:
        nested = {index: value for index, value in column.items() if _holds_records(value)}
        if not nested or are_scores(key, nested.values(), self._interpreter):
            return
        for index, value in nested.items():
            del self._own(index)[key], column[index]
            room = limits.ATTRIBUTES - len(self.objects[index])
            cells = list(islice(self._cells(key, value, 0), room + 1))
            if len(cells) > room and key not in self.overflow:
                self.overflow.append(key)
            for inner, each in cells[:room]:
                self.put(index, inner, each)
                if inner != key and inner not in self.sources:
                    self.sources[inner] = [
                        inner[:at] for at in range(len(key), len(inner)) if inner[at] == "."
                    ]
        if not column:
            del self.columns[key]
        for index in nested.keys() - column.keys() if column else ():
            self.put(index, key, None)  # Beside `colour: "red"`, a record under `colour` may be red too.

    def _cells(self, key: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
        """The flat keys and values that one value comes to."""
        if not _holds_records(value):
            yield key, value
        elif depth < DEEPEST:
            work.charge(work.flattening(len(value)))
            read = self._of_record if isinstance(value, dict) else self._of_list
            yield from read(key, value, depth + 1)

    def _of_record(self, key: str, record: dict[Any, Any], depth: int) -> Iterator[tuple[str, Any]]:
        if text := self._in_one_language(key, record) or _with_unit(record):
            yield key, text
            return
        for part, value in record.items():
            if len(inner := f"{key}.{part}") <= limits.VALUE_LENGTH:
                yield from self._cells(inner, value, depth)

    def _of_list(self, key: str, items: Sequence[Any], depth: int) -> Iterator[tuple[str, Any]]:
        """A list of records gives a list for each of their keys. One of names with values is a record."""
        lists: dict[str, list[Any]] = {}
        for item in items[: limits.ATTRIBUTES]:
            for inner, value in self._cells(key, _as_entry(item), depth):
                lists.setdefault(inner, []).extend(value if isinstance(value, list | tuple) else [value])
        for inner, values in lists.items():
            yield inner, values[0] if len(values) == 1 else values

    def _in_one_language(self, key: str, record: dict[Any, Any]) -> str:
        """The text in the language spoken, or else in the scene's. Empty if the record is no such choice."""
        if not all(isinstance(each, str | None) for each in record.values()):
            return ""
        texts = {_language_of(str(tag)): text for tag, text in record.items() if text}
        spoken, source = self._options.language, self._options.scene_language
        if spoken != source and (text := texts.get(spoken)):
            self.translated[key, text] = record
            return str(text)
        return next((texts[each] for each in (source, *LANGUAGES) if each in texts), "")


@cache
def _language_tags() -> dict[str, str]:
    return {fold(tag): each for each in LANGUAGES for tag in split_cell(patterns(each)["language tags"])}


def _language_of(tag: str) -> str:
    """The language that a tag such as "nl-BE" or "Dutch" names. Empty for one that is not spoken here."""
    code, _, region = tag[:20].replace("_", "-").partition("-")
    return _language_tags().get(code.lower(), "") if len(region) in (0, 2) else ""


def _holds_records(value: Any) -> bool:
    if isinstance(value, dict):
        return not {"r", "g", "b"} <= value.keys()
    return isinstance(value, list | tuple) and any(isinstance(item, _CONTAINERS) for item in value)


def _as_entry(item: Any) -> Any:
    """A name with its value as a record: {"Team": "web"} for {"Key": "Team", "Value": "web"}."""
    if not isinstance(item, dict) or len(item) != 2:
        return item
    parts = {str(key).lower(): value for key, value in item.items()}
    name = parts.get("key", parts.get("name"))
    return {name: parts["value"]} if isinstance(name, str) and "value" in parts else item


def _with_unit(record: dict[Any, Any]) -> str:
    """The text of an amount with its unit: "5 kg" for {"value": 5, "unit": "kg"}.

    Empty for any other record.
    """
    if len(record) != 2:
        return ""
    amounts = [value for key, value in record.items() if fold(str(key)[:20]) in listed("amount")]
    units = [value for key, value in record.items() if fold(str(key)[:20]) in listed("unit")]
    is_amount = amounts and isinstance(amounts[0], Real | Decimal | str) and not isinstance(amounts[0], bool)
    return f"{amounts[0]} {units[0]}" if is_amount and units and isinstance(units[0], str) else ""


def with_new_keys(attributes: dict[str, Any], new_names: Mapping[str, str]) -> dict[str, Any]:
    """The object with its keys renamed.

    A renamed key replaces one that already had the new name, as an engine's own `type` or `name`.
    """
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
