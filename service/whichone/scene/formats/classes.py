"""The names of a detector's classes, as people would say them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.scene.formats.base import Fields, has_keys

# A synonym after the first name: "tabby, tabby cat", "cabinet/shelf", "monitor (equipment) computer monitor".
_SYNONYMS = re.compile(r"(?<=[^\W\d]{2})[,;/] ?[^\W\d]{2}.*|(?<=\)).+")
# How COCO's regions were grouped: "sky-other-merged", "door-stuff".
_GROUPING = re.compile(r"(-(other|merged|stuff))+$")
_SURFACE = re.compile(r"(wall|floor|ceiling)-(\w+)")
_RESPELT = {"playingfield": "playing field", "window-blind": "window blind", "waterdrops": "water drops"}
_HOW_TO_NAME = "Give the detector's names as `classes` (--classes)."


@lru_cache(maxsize=4096)
def spoken_class(name: str) -> Mapping[str, str]:
    """The `type`, and for "wall-brick" the `material`. A sense in brackets stays, for translation."""
    noun = _GROUPING.sub("", _SYNONYMS.sub("", name.replace("_", " ")).strip()) or name
    if surface := _SURFACE.fullmatch(noun):
        return {"type": surface[1], "material": surface[2]}
    return {"type": _RESPELT.get(noun, noun)}


def detection(identifier: Any, name: str, confidence: float | None) -> Fields:
    sure = {} if confidence is None else {"confidence": confidence}
    return {"id": identifier, **spoken_class(name), **sure}


def name_of_class(identifier: str | int, names: Mapping[str, str], pointer: str) -> str:
    if str(identifier) not in names:
        known = f" {choices_for('', names)}" if names else ""
        detail = f"The class {shown(identifier)} has no name. {_HOW_TO_NAME}{known}"
        raise WhichOneError("invalid_request", detail, pointer=pointer)
    return names[str(identifier)]


def class_names(given: Any) -> dict[str, str]:
    """From a list of names, names by id, or a document that holds them: COCO's, ROS's LabelInfo or a
    Hugging Face config."""
    for key in ("categories", "class_map", "id2label", "names"):
        if has_keys(given, key):
            given = given[key]
    pairs = given.items() if isinstance(given, dict) else enumerate(given) if isinstance(given, list) else ()
    names = {}
    for number, entry in pairs:
        match entry:
            case str():
                names[str(number)] = entry
            case {"id": own, "name": str(name)} | {"class_id": own, "class_name": str(name)}:
                names[str(own)] = name
    if not names:
        detail = f"`classes` should be a list of names, or names by id; got {shown(given)}."
        raise WhichOneError("invalid_request", detail)
    return names
