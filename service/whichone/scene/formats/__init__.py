"""Reads the files of other tools as the fields of a request, and keeps their engine flags out of speech."""

from typing import Any, Protocol

from pydantic import ValidationError

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.validation import explain
from whichone.scene.formats import (
    ai2thor,
    clevr,
    coco,
    gqa,
    homeassistant,
    huggingface,
    records,
    ros,
    ultralytics,
)
from whichone.scene.formats.base import Fields, Hints, Scenes
from whichone.scene.formats.classes import is_numbering
from whichone.scene.formats.loading import load


class Reader(Protocol):
    def recognises(self, document: Any) -> bool: ...

    def read(self, document: Any, hints: Hints) -> Scenes: ...


_READERS: dict[str, Reader] = {
    "ai2thor": ai2thor,
    "clevr": clevr,
    "coco": coco,
    "gqa": gqa,
    "homeassistant": homeassistant,
    "huggingface": huggingface,
    "ros": ros,
    "ultralytics": ultralytics,
    "records": records,  # Last, as it takes any list of objects.
}
FORMATS = tuple(_READERS)


def read_scene(
    path_or_data: Any,
    format: str | None = None,
    image: str | int | None = None,
    *,
    classes: Any = None,
    scene_language: str | None = None,
    frame: str | None = None,
) -> Fields:
    """The fields of a request for a file of records or another tool's file, its text, or its parsed data.

    `format` is found from the data when left out. `image` chooses among several scenes, by default the
    first. `classes` names numbered classes, `scene_language` is the language of a home's names, and
    `frame` gives the axes of a ROS message.
    """
    hints = Hints(classes if is_numbering(classes) else load(classes), scene_language, frame)
    return scene_in(load(path_or_data), format, image, hints)


def format_of(document: Any) -> str | None:
    return next((name for name, reader in _READERS.items() if reader.recognises(document)), None)


def scene_in(
    document: Any, format: str | None = None, image: str | int | None = None, hints: Hints | None = None
) -> Fields:
    """One scene of parsed data, which is never taken for a path."""
    return choose_scene(scenes_in(document, format, hints), image)


def scenes_in(document: Any, format: str | None = None, hints: Hints | None = None) -> Scenes:
    """Each scene of parsed data, by its id."""
    found = format_of(document)
    name = str(format).lower() if format else found
    if name not in _READERS:
        cause = f"Unknown format {shown(format)}." if format else "This is in no format that whichone knows."
        raise WhichOneError("invalid_request", f"{cause} {choices_for(format or '', FORMATS)}")
    try:
        scenes = _READERS[name].read(document, hints or Hints())
    except ValidationError as error:
        problem = explain(error).problem
        cause = f"it looks like {found}." if found not in (None, name, "records") else problem.detail
        detail = f"This is no {name} file: {cause}"
        raise WhichOneError("invalid_request", detail, errors=problem.errors) from None
    if not scenes:
        raise WhichOneError("invalid_request", f"This {name} file holds no scene with objects.")
    return scenes


def choose_scene(scenes: Scenes, image: str | int | None) -> Fields:
    if image is None:
        return next(iter(scenes.values()))
    if str(image) not in scenes:
        raise WhichOneError("unknown_image", f"No scene {shown(image)}. {choices_for(image, scenes)}")
    return scenes[str(image)]
