"""AI2-THOR's `event.metadata`, or just its `objects`, as a list or keyed by id."""

import re
from math import cos, radians, sin
from typing import Any

from pydantic import ConfigDict
from pydantic.alias_generators import to_camel

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.scene.formats.base import Hints, Point, Record, Scenes, first_item, has_keys

# Things go in these, and on any other receptacle that does not open.
HOLLOW = frozenset({"container", "sink", "basin", "bathtub", "pot", "pan", "mug", "cup", "bowl", "toaster"})
_CHANGED = re.compile(r"(?<=[a-z])(Sliced|Cracked)$")


class CamelRecord(Record):
    model_config = ConfigDict(alias_generator=to_camel)


class Bounds(Record):
    center: Point
    size: Point


class SimulatorObject(CamelRecord):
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


class Metadata(CamelRecord):
    objects: list[SimulatorObject]
    scene_name: str = "0"
    agent: Agent | None = None


def recognises(document: Any) -> bool:
    things = document["objects"] if has_keys(document, "objects") else document
    return has_keys(first_item(things), "objectId", "objectType")


def read(document: Any, hints: Hints) -> Scenes:
    if not has_keys(document, "objects"):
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
        # Whoever steers the agent sees through its eyes, until a request places a viewer elsewhere.
        pose = {"position": agent.position.as_list(), "facing": [sin(yaw), 0, cos(yaw)]}
        request |= {"agent": pose, "viewer": dict(pose)}
    return {metadata.scene_name: request} if things else {}


def _object(thing: SimulatorObject, things: dict[str, SimulatorObject], lexicon: Lexicon) -> dict[str, Any]:
    noun, *changed = _CHANGED.split(thing.object_type)
    attributes: dict[str, Any] = {"id": thing.object_id, "type": noun, "position": thing.position.as_list()}
    # A door's own position is its hinge; a hidden object's bounds are empty.
    if (bounds := thing.axis_aligned_bounding_box) and bounds.size.x > 0:
        attributes |= {"position": bounds.center.as_list(), "extent": bounds.size.as_list()}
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
    return attributes | {"relations": _relations(thing, things, lexicon)}


def _relations(
    thing: SimulatorObject, things: dict[str, SimulatorObject], lexicon: Lexicon
) -> list[dict[str, str]]:
    if whole := _whole_of(thing, things):
        return [{"relation": "part of", "object": whole.object_id}]
    parents = {each: things[each] for each in thing.parent_receptacles or () if each in things}
    # What lies in the basin is in the sink.
    wholes = [whole for parent in parents.values() if (whole := _whole_of(parent, things))]
    parents |= {whole.object_id: whole for whole in wholes}
    # The simulator has nearly everything on the floor, curtains included.
    return [
        {"relation": "in" if _is_hollow(parent, lexicon) else "on", "object": parent.object_id}
        for parent in parents.values()
        if parent.object_type != "Floor" or (thing.pickupable and len(parents) == 1)
    ]


def _whole_of(thing: SimulatorObject, things: dict[str, SimulatorObject]) -> SimulatorObject | None:
    """The sink or bathtub that a basin is part of.

    A basin's id is that of its sink or bathtub, and then its own type.
    """
    return things.get(thing.object_id.rpartition("|")[0]) if thing.object_type.endswith("Basin") else None


def _is_hollow(receptacle: SimulatorObject, lexicon: Lexicon) -> bool:
    noun = lexicon.noun(receptacle.object_type)
    return (receptacle.openable and receptacle.object_type != "Toilet") or bool(noun and noun.kinds & HOLLOW)
