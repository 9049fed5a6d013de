"""Reads the files of other tools as the fields of a request, and keeps their engine flags out of speech."""

import os
import re
from pathlib import Path
from typing import Any, Protocol

from pydantic import ValidationError

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.validation import explain, parse_json
from whichone.scene.formats import ai2thor, clevr, coco, gqa, homeassistant, huggingface, ros, ultralytics
from whichone.scene.formats.base import Fields, Hints, Scenes
from whichone.scene.formats.classes import class_names
from whichone.scene.formats.homeassistant_registries import FILES as HOME_FILES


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
}
FORMATS = tuple(_READERS)
_JSON_START = re.compile(r'\s*(\[\s*[][{"]|\{\s*["}])')


def read_scene(
    path_or_data: Any,
    format: str | None = None,
    image: str | int | None = None,
    *,
    classes: Any = None,
    scene_language: str | None = None,
) -> Fields:
    """The fields of a request for another tool's file, JSON text or parsed data.

    `format` is found from the data when left out. `image` chooses among several scenes, by default the
    first. `classes` names numbered classes, and `scene_language` is the language of a home's names.
    """
    hints = Hints(None if classes is None else class_names(load(classes)), scene_language)
    return scene_in(load(path_or_data), format, image, hints)


def load(source: Any) -> Any:
    """The data in a file or in JSON text. Anything else is data already."""
    if isinstance(source, bytes) or (isinstance(source, str) and _JSON_START.match(source)):
        return parse_json(source, "The text")
    if not isinstance(source, str | os.PathLike):
        return source
    path = Path(source)
    if path.is_dir() and (found := [name for name in HOME_FILES if (path / name).exists()]):
        return {name: load(path / name) for name in found}
    try:
        return parse_json(path.read_bytes(), str(path))
    except OSError as error:
        raise WhichOneError("cannot_read", f"Cannot read {path}: {error.strerror}.") from None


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
        cause = f"it looks like {found}." if found not in (None, name) else problem.detail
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
