"""vision_msgs' Detection2DArray and Detection3DArray as JSON, in the layouts of ROS 1 and ROS 2."""

import re
from collections import defaultdict
from collections.abc import Mapping
from math import cos, sin
from typing import Annotated, Any

import numpy as np
from pydantic import AliasChoices, AliasPath, BeforeValidator, Discriminator, Field, Tag, TypeAdapter

from whichone.contract.base import Probability
from whichone.contract.errors import WhichOneError, shown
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
from whichone.scene.formats.classes import class_names, detection, name_of_class, spoken_class

_CAMERA = re.compile(r"cam|rgb|colou?r|depth|stereo|kinect|zed|oak|^$", re.IGNORECASE)
WIDEST_VIEW = 1.5
"""How far off its axis a camera sees, as a share of the distance ahead."""


def _at(*paths: str, **options: Any) -> Any:
    """A field that has moved between releases of vision_msgs."""
    return Field(validation_alias=AliasChoices(*(AliasPath(*path.split(".")) for path in paths)), **options)


class Quaternion(Point):
    w: float


def _none_unless_measured(vector: Any) -> Any:
    """None for a vector with NaN or null, which a depth camera gives where it has no reading."""
    parts = vector.values() if isinstance(vector, dict) else ()
    return None if any(part is None or part != part for part in parts) else vector


_MEASURED = BeforeValidator(_none_unless_measured)


class Hypothesis(Record):
    class_id: int | str = _at("hypothesis.class_id", "id")
    score: Probability | None = _at("hypothesis.score", "score")
    position: Annotated[Point | None, _MEASURED] = _at("pose.pose.position", default=None)


class Box2D(Record):
    x: float | None = _at("center.position.x", "center.x")
    y: float | None = _at("center.position.y", "center.y")
    theta: float | None = _at("center.theta", default=0)
    size_x: float | None
    size_y: float | None


class Box3D(Record):
    position: Annotated[Point | None, _MEASURED] = _at("center.position")
    orientation: Annotated[Quaternion | None, _MEASURED] = _at("center.orientation", default=None)
    size: Annotated[Point | None, _MEASURED]


def _box_kind(box: Any) -> str:
    return "<3-D>" if has_keys(box, "size") else "<2-D>"


class RosDetection(Record):
    results: list[Hypothesis]
    bbox: Annotated[Annotated[Box2D, Tag("<2-D>")] | Annotated[Box3D, Tag("<3-D>")], Discriminator(_box_kind)]
    id: str | int | None = _at("id", "tracking_id", default=None)
    frame_id: str = _at("header.frame_id", default="")


class Message(Record):
    frame_id: str = _at("header.frame_id", default="")
    detections: list[RosDetection]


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
    """The message without rosbridge's envelope, {"op": "publish", "msg": ...}."""
    return message["msg"] if has_keys(message, "msg") else message


def _scene(message: Message, hints: Hints, pointer: str) -> Fields:
    ids = ids_or_indices([each.id for each in message.detections])
    names = class_names(hints.classes)
    objects = [
        _classified(ids[index], each.results, names, f"{pointer}/detections/{index}/results")
        | (_rectangle(each.bbox) if isinstance(each.bbox, Box2D) else _solid(each.bbox, each.results))
        for index, each in enumerate(message.detections)
    ]
    positions = [each["position"] for each in objects if "position" in each]
    if not positions:
        return {"objects": objects}
    frame_id = _frame_id(message, pointer)
    return {"objects": objects, "frame": hints.frame or _frame(frame_id, positions)}


def _frame_id(message: Message, pointer: str) -> str:
    frame_ids = sorted({each.frame_id or message.frame_id for each in message.detections} - {""})
    if len(frame_ids) > 1:
        detail = f"The detections are in several frames, {shown(frame_ids)}. Transform them into one."
        raise WhichOneError("invalid_request", detail, pointer=f"{pointer}/detections")
    return "".join(frame_ids)


def _frame(frame_id: str, positions: list[list[float]]) -> str:
    """The axes of the positions: a body's, with x forward, or an optical frame's, with z forward (REP 103).

    Drivers use both under a camera's name, so there the axis along which it could have seen them decides.
    """
    if "optical" in frame_id.lower():
        return "image"
    if not _CAMERA.search(frame_id):
        return "ros"
    off_axis = np.abs(positions).max(axis=1)
    seen = [
        frame
        for frame, ahead in (("ros", 0), ("image", 2))
        if (off_axis <= WIDEST_VIEW * np.array(positions)[:, ahead]).all()
    ]
    if len(seen) != 1:
        detail = (
            f"The frame {shown(frame_id)} does not tell left from right. Give `frame` (--frame) as 'image' "
            "if z is forward and y down, or as 'ros' if x is forward and z up."
        )
        raise WhichOneError("frame_required", detail, pointer="/frame")
    return seen[0]


def _classified(identifier: Any, results: list[Hypothesis], names: Mapping[str, str], pointer: str) -> Fields:
    scores: dict[str, float] = defaultdict(float)
    for number, each in enumerate(results):
        own = str(each.class_id)
        name = name_of_class(own, names, f"{pointer}/{number}") if own.isdecimal() else own
        if len(results) == 1:
            return detection(identifier, name, each.score)
        scores[spoken_class(name)["type"]] += each.score or 0
    # Detectors that score each class on its own may give more than 1 in all.
    total = max(sum(scores.values()), 1)
    return {"id": identifier, "type": {name: score / total for name, score in scores.items()} or None}


def _rectangle(box: Box2D) -> Fields:
    if box.x is None or box.y is None or box.size_x is None or box.size_y is None:
        return {}
    along, across = abs(cos(box.theta or 0)), abs(sin(box.theta or 0))
    width, height = along * box.size_x + across * box.size_y, across * box.size_x + along * box.size_y
    return {"box": [box.x - width / 2, box.y - height / 2, width, height]}


def _solid(box: Box3D, results: list[Hypothesis]) -> Fields:
    size = box.size.as_list() if box.size else [0.0] * 3
    is_empty = not (box.position and any(box.position.as_list() + size))
    if is_empty and results and results[0].position:  # Pose estimators leave the box empty.
        return {"position": results[0].position.as_list()}
    if box.position is None:
        return {}
    extent = (np.abs(_rotation(box.orientation)) @ size).round(6).tolist()
    return {"position": box.position.as_list(), "extent": extent}


def _rotation(quaternion: Quaternion | None) -> Any:
    """A quaternion's rotation matrix.

    ROS 1 leaves a quaternion that was never set at zero, which also gives no rotation.
    """
    x, y, z, w = (*quaternion.as_list(), quaternion.w) if quaternion else (0, 0, 0, 1)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + 2 * (w * cross + cross @ cross) / (x * x + y * y + z * z + w * w or 1)
