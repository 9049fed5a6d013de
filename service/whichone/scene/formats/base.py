"""What the readers of all formats share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

Fields = dict[str, Any]
Scenes = dict[str, Fields]
R = TypeVar("R", bound=BaseModel)


@dataclass(frozen=True)
class Hints:
    """What a file may need and not say itself."""

    classes: Any = None
    """As the caller gave them; see `classes.class_names`."""
    scene_language: str | None = None
    frame: str | None = None


class Record(BaseModel):
    """A part of another tool's file. Fields that we do not use are passed over."""

    model_config = ConfigDict(defer_build=True, allow_inf_nan=False)


class Point(Record):
    x: float
    y: float
    z: float

    def as_list(self) -> list[float]:
        return [self.x, self.y, self.z]


def has_keys(value: Any, *keys: str) -> bool:
    return isinstance(value, dict) and all(key in value for key in keys)


def first_item(value: Any) -> Any:
    """The first item of a list, of a dict's values, or of the first inner list that has one."""
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    first = next((item for item in items if item != []), None)
    return first[0] if isinstance(first, list) else first


def scene_for_each_list(document: Any, record: type[R], convert: Callable[[list[R]], list[Fields]]) -> Scenes:
    """A scene for each image, from a detector's list for one image or its list of lists for several."""
    adapter: TypeAdapter[Any]
    if isinstance(document, list) and document and isinstance(document[0], list):
        adapter = TypeAdapter(list[list[record]])  # type: ignore[valid-type]
        images = adapter.validate_python(document)
    else:
        adapter = TypeAdapter(list[record])  # type: ignore[valid-type]
        images = [adapter.validate_python(document)]
    return {str(number): {"objects": convert(image)} for number, image in enumerate(images)}


def box_around(xs: Sequence[float], ys: Sequence[float]) -> list[float]:
    return [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]


def ids_or_indices(ids: Sequence[str | int | None]) -> Sequence[str | int | None]:
    """The tool's own ids, if each object has one of its own."""
    distinct = set(ids) - {None, ""}
    return ids if len(distinct) == len(ids) else range(len(ids))
