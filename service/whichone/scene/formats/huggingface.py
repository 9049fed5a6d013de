"""The output of a Hugging Face object-detection pipeline, zero-shot or not."""

import re
from collections.abc import Mapping
from functools import partial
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
from whichone.scene.formats.classes import class_names, detection, name_of_class

# What a model without `id2label` calls its classes.
_UNNAMED = re.compile(r"LABEL_(\d+)")


class PipelineBox(Record):
    xmin: float
    ymin: float
    xmax: float
    ymax: float


class PipelineDetection(Record):
    label: str
    score: Probability
    box: PipelineBox


def recognises(document: Any) -> bool:
    first = first_item(document)
    return isinstance(document, list) and has_keys(first, "box") and has_keys(first["box"], "xmin")


def read(document: Any, hints: Hints) -> Scenes:
    return scene_for_each_list(document, PipelineDetection, partial(_objects, class_names(hints.classes)))


def _objects(names: Mapping[str, str], found: list[PipelineDetection]) -> list[Fields]:
    return [
        detection(index, _class_name(each.label, names, f"/{index}/label"), each.score)
        | {"box": box_around([each.box.xmin, each.box.xmax], [each.box.ymin, each.box.ymax])}
        for index, each in enumerate(found)
    ]


def _class_name(label: str, names: Mapping[str, str], pointer: str) -> str:
    if unnamed := _UNNAMED.fullmatch(label):
        return name_of_class(unnamed[1], names, pointer)
    # A zero-shot detector's label is its prompt: "a photo of a cat", "a cat.".
    return label.removeprefix("a photo of ").removeprefix("a ").removeprefix("an ").removesuffix(".")
