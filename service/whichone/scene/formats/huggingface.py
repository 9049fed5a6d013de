"""The output of a Hugging Face object-detection pipeline, zero-shot or not."""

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
    scene_for_each_list,
)
from whichone.scene.formats.classes import detection


class Box(Record):
    xmin: float
    ymin: float
    xmax: float
    ymax: float


class Detection(Record):
    label: str
    score: Probability
    box: Box


def recognises(document: Any) -> bool:
    first = first_item(document)
    return isinstance(document, list) and has_keys(first, "box") and has_keys(first["box"], "xmin")


def read(document: Any, hints: Hints) -> Scenes:
    return scene_for_each_list(document, Detection, _objects)


def _objects(found: list[Detection]) -> list[Fields]:
    return [
        detection(index, _without_prompt(each.label), each.score)
        | {"box": box_around([each.box.xmin, each.box.xmax], [each.box.ymin, each.box.ymax])}
        for index, each in enumerate(found)
    ]


def _without_prompt(label: str) -> str:
    """A zero-shot detector's label is its prompt: "a photo of a cat", "a cat."."""
    return label.removeprefix("a photo of ").removeprefix("a ").removeprefix("an ").removesuffix(".")
