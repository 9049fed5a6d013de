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
# COCO's classes from id 1, with a gap where an id is not in use.
_COCO = """person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,,
stop sign,parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,,backpack,umbrella,,,
handbag,tie,suitcase,frisbee,skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,surfboard,
tennis racket,bottle,,wine glass,cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,
hot dog,pizza,donut,cake,chair,couch,potted plant,bed,,dining table,,,toilet,,tv,laptop,mouse,remote,keyboard,
cell phone,microwave,oven,toaster,sink,refrigerator,,book,clock,vase,scissors,teddy bear,hair drier,
toothbrush"""
_COCO_NAMES = [name.strip() for name in _COCO.split(",")]
NUMBERINGS = {
    "coco91": {str(number): name for number, name in enumerate(_COCO_NAMES, 1) if name},
    "coco80": {str(number): name for number, name in enumerate(filter(None, _COCO_NAMES))},
    "coco80-from-1": {str(number): name for number, name in enumerate(filter(None, _COCO_NAMES), 1)},
}
"""The ways in which detectors number COCO's classes, by the name that `classes` takes."""
_HOW_TO_NAME = "Give the detector's names as `classes` (--classes)."


@lru_cache(maxsize=4096)
def spoken_class(name: str) -> Mapping[str, str]:
    """A class as an object's fields: its `type`, and for "wall-brick" the `material`."""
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


def is_numbering(given: Any) -> bool:
    return isinstance(given, str) and given in NUMBERINGS


def class_names(given: Any) -> dict[str, str]:
    """Names by id, from a list, a mapping, one of `NUMBERINGS`, or a document that holds them: COCO's, ROS's
    LabelInfo or a Hugging Face config."""
    if given is None:
        return {}
    if is_numbering(given):
        return NUMBERINGS[given]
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
