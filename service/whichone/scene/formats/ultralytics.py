"""Ultralytics' `Results.to_json()` and `Results.summary()`: boxes, oriented boxes and tracks."""

from typing import Any

from whichone.contract.base import Probability
from whichone.scene.formats.base import (
    Fields,
    Hints,
    Record,
    Scenes,
    box_around,
    first_item,
    has_keys,
    ids_or_indices,
    scene_for_each_list,
)
from whichone.scene.formats.classes import detection


class Corners(Record):
    """Two opposite corners, or all four of an oriented box."""

    x1: float
    y1: float
    x2: float
    y2: float
    x3: float | None = None
    y3: float | None = None
    x4: float | None = None
    y4: float | None = None

    def box(self) -> list[float]:
        xs = [x for x in (self.x1, self.x2, self.x3, self.x4) if x is not None]
        return box_around(xs, [y for y in (self.y1, self.y2, self.y3, self.y4) if y is not None])


class YoloDetection(Record):
    name: str
    confidence: Probability
    box: Corners
    track_id: int | None = None


def recognises(document: Any) -> bool:
    first = first_item(document)
    return isinstance(document, list) and has_keys(first, "box") and has_keys(first["box"], "x1")


def read(document: Any, hints: Hints) -> Scenes:
    return scene_for_each_list(document, YoloDetection, _objects)


def _objects(found: list[YoloDetection]) -> list[Fields]:
    ids = ids_or_indices([each.track_id for each in found])
    return [
        detection(identifier, each.name, each.confidence) | {"box": each.box.box()}
        for identifier, each in zip(ids, found, strict=True)
    ]
