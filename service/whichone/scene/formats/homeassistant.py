"""A Home Assistant home: its floors, rooms and entities as objects, with their names and states."""

from collections.abc import Callable
from typing import Any

from whichone.contract.base import LANGUAGES
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.scene.formats.base import Fields, Hints, Scenes, first_item, has_keys
from whichone.scene.formats.homeassistant_registries import (
    PARTS,
    Attributes,
    Device,
    Entity,
    Home,
    State,
    unwrapped,
)

# For a domain or a device class that is not itself the noun.
_NOUNS = {
    "alarm_control_panel": "alarm",
    "assist_satellite": "speaker",
    "binary_sensor": "sensor",
    "climate": "thermostat",
    "garage": "garage door",
    "input_boolean": "switch",
    "input_button": "button",
    "todo": "list",
}
# Nobody refers to these, and their names would only compete with those of real things.
_PLUMBING = {
    "ai_task",
    "conversation",
    "device_tracker",
    "event",
    "notify",
    "stt",
    "sun",
    "tts",
    "update",
    "wake_word",
    "zone",
}
_SWITCHED = {
    "climate",
    "fan",
    "humidifier",
    "input_boolean",
    "light",
    "media_player",
    "siren",
    "switch",
    "water_heater",
}
_OPENINGS = {"door", "garage_door", "opening", "window"}
_COLOURED_MODES = {"hs", "xy", "rgb", "rgbw", "rgbww"}


def recognises(document: Any) -> bool:
    content = unwrapped(document)
    if isinstance(content, dict):
        return any(PARTS.get(key) in {"states", "entities"} for key in content)
    return has_keys(first_item(content), "entity_id", "state")


def read(document: Any, hints: Hints) -> Scenes:
    home = Home.model_validate(document)
    language = hints.scene_language or (home.config.language or "en").partition("-")[0]
    language = language if language in LANGUAGES else "en"
    noun = _translator(language)
    objects = [*_places(home, noun), *_things(home, noun)]
    return {"0": {"objects": [_without_empty(each) for each in objects], "scene_language": language}}


def _translator(language: str) -> Callable[[str], str]:
    """Names are in the home's language, so its nouns must be too."""
    lexicon = Lexicon("en", language, ())

    def translate(name: str) -> str:
        english = _NOUNS.get(name, name.replace("_", " "))
        word = lexicon.noun(english)
        return word.text if word else english

    return translate


def _places(home: Home, noun: Callable[[str], str]) -> list[Fields]:
    taken = {area.id for area in home.areas}
    ids = {
        each.floor_id: f"floor.{each.floor_id}" if each.floor_id in taken else each.floor_id
        for each in home.floors
    }
    floors = [
        {"id": ids[each.floor_id], "type": noun("storey"), "name": each.name, "aliases": [*each.aliases]}
        for each in home.floors
    ]
    rooms = [
        {"id": each.id, "type": noun("room"), "name": each.name, "aliases": [*each.aliases]}
        | _related("on", ids.get(each.floor_id or ""))
        for each in home.areas
    ]
    return [*floors, *rooms]


def _things(home: Home, noun: Callable[[str], str]) -> list[Fields]:
    states = {each.entity_id: each for each in home.states}
    entities = {name: Entity(entity_id=name) for name in states} | {
        each.entity_id: each for each in home.entities
    }
    devices = {each.id: each for each in home.devices}
    rooms = {each.id for each in home.areas}
    things = []
    for entity in filter(_is_spoken_of, entities.values()):
        device = devices.get(entity.device_id or "", Device(id=""))
        parent = devices.get(device.parent_device_id or "", device)
        room = entity.area_id or device.area_id or parent.area_id
        thing = _thing(entity, states.get(entity.entity_id), device, noun)
        things.append(thing | _related("in", room if room in rooms else None))
    return things


def _is_spoken_of(entity: Entity) -> bool:
    """What the owner has kept from the voice assistant stays out."""
    if entity.disabled_by or entity.exposed is not None:
        return bool(entity.exposed) and not entity.disabled_by
    return not (entity.hidden_by or entity.entity_category or entity.entity_id.partition(".")[0] in _PLUMBING)


def _thing(entity: Entity, state: State | None, device: Device, noun: Callable[[str], str]) -> Fields:
    domain, _, slug = entity.entity_id.partition(".")
    attributes = state.attributes if state else Attributes()
    kind = attributes.device_class or entity.device_class or entity.original_device_class
    aliases = [alias for alias in entity.aliases if alias]
    if kind and kind != domain and domain in {"media_player", "switch"}:
        aliases.append(noun(kind))
    thing: Fields = {
        "id": entity.entity_id,
        "type": noun(kind if kind and domain == "cover" else domain),
        "name": attributes.friendly_name or _registered_name(entity, device) or slug.replace("_", " "),
        "aliases": aliases,
    }
    if attributes.color_mode in _COLOURED_MODES and attributes.rgb_color:
        thing["colour"] = [round(channel) for channel in attributes.rgb_color]
    return thing | _condition(domain, kind, state.state if state else "unknown")


def _registered_name(entity: Entity, device: Device) -> str:
    of_device = (
        (device.name_by_user or device.name) if entity.has_entity_name or not entity.original_name else None
    )
    return entity.name or " ".join(filter(None, [of_device, entity.original_name]))


def _condition(domain: str, kind: str | None, state: str) -> Fields:
    if domain in _SWITCHED:
        key, holds = "switchedOn", state not in {"off", "standby"}
    elif domain in {"cover", "valve"} or (domain == "binary_sensor" and kind in _OPENINGS):
        key, holds = "open", state not in {"closed", "off"}
    elif domain == "lock":
        key, holds = "locked", state == "locked"
    else:
        return {}
    return {key: None if state in {"unavailable", "unknown"} else holds}


def _related(relation: str, landmark: str | None) -> Fields:
    return {"relations": [{"relation": relation, "object": landmark}]} if landmark else {}


def _without_empty(fields: Fields) -> Fields:
    return {key: value for key, value in fields.items() if value != []}
