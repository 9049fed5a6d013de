"""vision_msgs' Detection2DArray and Detection3DArray as JSON, in the layouts of ROS 1 and ROS 2."""

from collections import defaultdict
from collections.abc import Mapping
from math import cos, sin
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, AliasPath, Discriminator, Field, Tag, TypeAdapter

from whichone.contract.base import Probability
from whichone.scene.formats.base import (
    Fields,
    Hints,
    Point,
    Record,
    Scenes,
    first_item,
    has_keys,
    ids_or_indices,
)
from whichone.scene.formats.classes import detection, name_of_class, spoken_class


def _at(*paths: str, **options: Any) -> Any:
    """A field that has moved between releases of vision_msgs."""
    return Field(validation_alias=AliasChoices(*(AliasPath(*path.split(".")) for path in paths)), **options)


class Quaternion(Point):
    w: float


class Hypothesis(Record):
    class_id: int | str = _at("hypothesis.class_id", "id")
    score: Probability = _at("hypothesis.score", "score")
    position: Point | None = _at("pose.pose.position", default=None)


class Box2D(Record):
    x: float = _at("center.position.x", "center.x")
    y: float = _at("center.position.y", "center.y")
    theta: float = _at("center.theta", default=0)
    size_x: float
    size_y: float


class Box3D(Record):
    position: Point = _at("center.position")
    orientation: Quaternion | None = _at("center.orientation", default=None)
    size: Point


def _box_kind(box: Any) -> str:
    return "<3-D>" if has_keys(box, "size") else "<2-D>"


class Detection(Record):
    results: list[Hypothesis]
    bbox: Annotated[Annotated[Box2D, Tag("<2-D>")] | Annotated[Box3D, Tag("<3-D>")], Discriminator(_box_kind)]
    id: str | int | None = _at("id", "tracking_id", default=None)


class Message(Record):
    frame_id: str = _at("header.frame_id", default="")
    detections: list[Detection]


def recognises(document: Any) -> bool:
    return has_keys(
        _unwrapped(first_item(document) if isinstance(document, list) else document), "detections"
    )


def read(document: Any, hints: Hints) -> Scenes:
    if not isinstance(document, list):
        return {"0": _scene(Message.model_validate(_unwrapped(document)), hints, "")}
    messages = TypeAdapter(list[Message]).validate_python([_unwrapped(each) for each in document])
    return {str(number): _scene(each, hints, f"/{number}") for number, each in enumerate(messages)}


def _unwrapped(message: Any) -> Any:
    """rosbridge sends {"op": "publish", "msg": ...}."""
    return message["msg"] if has_keys(message, "msg") else message


def _scene(message: Message, hints: Hints, pointer: str) -> Fields:
    ids = ids_or_indices([each.id for each in message.detections])
    objects = [
        _classified(ids[index], each.results, hints.classes or {}, f"{pointer}/detections/{index}/results")
        | (_rectangle(each.bbox) if isinstance(each.bbox, Box2D) else _solid(each.bbox, each.results))
        for index, each in enumerate(message.detections)
    ]
    if not any("position" in each for each in objects):
        return {"objects": objects}
    # A camera's optical frame has x right, y down and z forward (REP 103).
    return {"objects": objects, "frame": "image" if "optical" in message.frame_id else "ros"}


def _classified(identifier: Any, results: list[Hypothesis], names: Mapping[str, str], pointer: str) -> Fields:
    scores: dict[str, float] = defaultdict(float)
    for number, each in enumerate(results):
        own = str(each.class_id)
        name = name_of_class(own, names, f"{pointer}/{number}") if own.isdecimal() else own
        if len(results) == 1:
            return detection(identifier, name, each.score)
        scores[spoken_class(name)["type"]] += each.score
    # Detectors that score each class on its own may give more than 1 in all.
    total = max(sum(scores.values()), 1)
    return {"id": identifier, "type": {name: score / total for name, score in scores.items()} or None}


def _rectangle(box: Box2D) -> Fields:
    along, across = abs(cos(box.theta)), abs(sin(box.theta))
    width, height = along * box.size_x + across * box.size_y, across * box.size_x + along * box.size_y
    return {"box": [box.x - width / 2, box.y - height / 2, width, height]}


def _solid(box: Box3D, results: list[Hypothesis]) -> Fields:
    centre, size = box.position.as_list(), box.size.as_list()
    if not any(centre + size) and results and results[0].position:  # Pose estimators leave the box empty.
        return {"position": results[0].position.as_list()}
    return {"position": centre, "extent": (np.abs(_rotation(box.orientation)) @ size).round(6).tolist()}


def _rotation(quaternion: Quaternion | None) -> Any:
    """ROS 1 leaves a quaternion that was never set at zero, which also gives no rotation."""
    x, y, z, w = (*quaternion.as_list(), quaternion.w) if quaternion else (0, 0, 0, 1)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + 2 * (w * cross + cross @ cross) / (x * x + y * y + z * z + w * w or 1)
