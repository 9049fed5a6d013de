"""Reads the scene files of other tools as requests, and keeps their engine flags out of speech."""

from typing import Any

from pydantic import ValidationError

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.validation import explain
from whichone.scene.formats import ai2thor, clevr, coco, gqa

_READERS = {"clevr": clevr.read, "gqa": gqa.read, "coco": coco.read, "ai2thor": ai2thor.read}
FORMATS = tuple(_READERS)


def read_scenes(format: str, document: Any) -> dict[str, dict[str, Any]]:
    """For each scene or image in a parsed JSON file, by its id, the fields of a request."""
    if format not in _READERS:
        raise WhichOneError(
            "invalid_request", f"Unknown format {shown(format)}. {choices_for(format, FORMATS)}"
        )
    try:
        scenes = _READERS[format](document)
    except ValidationError as error:
        problem = explain(error).problem
        raise WhichOneError(
            "invalid_request", f"This is no {format} file: {problem.detail}", errors=problem.errors
        ) from None
    if not scenes:
        raise WhichOneError("invalid_request", f"This {format} file holds no scene with objects.")
    return scenes
