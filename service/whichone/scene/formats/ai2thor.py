"""AI2-THOR's `event.metadata`, or just its `objects`, as a list or keyed by id."""

import re
from math import cos, radians, sin
from typing import Any

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.lexicon import Lexicon

# Things go in these, and on any other receptacle that does not open.
HOLLOW = frozenset({"container", "sink", "basin", "bathtub", "pot", "pan", "mug", "cup", "bowl", "toaster"})
_CHANGED = re.compile(r"(?<=[a-z])(Sliced|Cracked)$")


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Point(Record):
    x: float
    y: float
    z: float


class Bounds(Record):
    center: Point
    size: Point


class Thing(Record):
    object_id: str
    object_type: str
    position: Point
    axis_aligned_bounding_box: Bounds | None = None
    parent_receptacles: list[str] | None = None
    pickupable: bool = False
    openable: bool = False
    toggleable: bool = False
    is_open: bool = False
    is_toggled: bool = False
    is_broken: bool = False
    is_dirty: bool = False
    is_cooked: bool = False
    is_sliced: bool = False
    is_used_up: bool = False
    fill_liquid: str | None = None
    temperature: str = "RoomTemp"


class Agent(Record):
    position: Point
    rotation: Point


class Metadata(Record):
    objects: list[Thing]
    scene_name: str = "0"
    agent: Agent | None = None


def read(document: Any) -> dict[str, dict[str, Any]]:
    if not (isinstance(document, dict) and "objects" in document):
        document = {"objects": list(document.values()) if isinstance(document, dict) else document}
    metadata = Metadata.model_validate(document)
    things = {thing.object_id: thing for thing in metadata.objects}
    lexicon = Lexicon("en", "en", ())
    request: dict[str, Any] = {
        "objects": [_object(each, things, lexicon) for each in things.values()],
        "frame": "unity",
    }
    if agent := metadata.agent:
        yaw = radians(agent.rotation.y)
        request["viewer"] = {"position": agent.position.model_dump(), "facing": [sin(yaw), 0, cos(yaw)]}
    return {metadata.scene_name: request} if things else {}


def _object(thing: Thing, things: dict[str, Thing], lexicon: Lexicon) -> dict[str, Any]:
    noun, *changed = _CHANGED.split(thing.object_type)
    bounds = thing.axis_aligned_bounding_box
    # A door's own position is its hinge; a hidden object's bounds are empty.
    centre = bounds.center if bounds and bounds.size.x > 0 else thing.position
    attributes: dict[str, Any] = {"id": thing.object_id, "type": noun, "position": centre.model_dump()}
    if thing.openable:
        attributes["open"] = thing.is_open
    if thing.toggleable:
        attributes["switchedOn"] = thing.is_toggled
    states = {
        "broken": thing.is_broken,
        "dirty": thing.is_dirty,
        "cooked": thing.is_cooked,
        "sliced": thing.is_sliced,
        "empty": thing.is_used_up,
    }
    attributes |= {
        state: True
        for state in (*(name for name, holds in states.items() if holds), *map(fold, changed))
        if state
    }
    if thing.fill_liquid:
        attributes["contents"] = thing.fill_liquid
    if thing.temperature != "RoomTemp":
        attributes["temperature"] = thing.temperature
    parents = [things[each] for each in thing.parent_receptacles or () if each in things]
    # The simulator has nearly everything on the floor, curtains included.
    attributes["relations"] = [
        {"relation": "in" if _is_hollow(parent, lexicon) else "on", "object": parent.object_id}
        for parent in parents
        if parent.object_type != "Floor" or (thing.pickupable and len(parents) == 1)
    ]
    return attributes


def _is_hollow(receptacle: Thing, lexicon: Lexicon) -> bool:
    noun = lexicon.noun(receptacle.object_type)
    return (receptacle.openable and receptacle.object_type != "Toilet") or bool(noun and noun.kinds & HOLLOW)
