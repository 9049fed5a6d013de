"""A Home Assistant home: its floors, rooms and entities as objects, with their names and states."""

from collections.abc import Callable
from typing import Any

from whichone.contract.base import LANGUAGES
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.scene.formats.base import Fields, Hints, Scenes, first_item, has_keys
from whichone.scene.formats.homeassistant.registries import (
    PARTS,
    Device,
    Entity,
    Exposure,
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
# What Assist exposes until the owner says otherwise. Locks, alarms, scripts and automations are not among it.
_EXPOSED_DOMAINS = {
    "climate", "cover", "fan", "humidifier", "light", "media_player", "scene", "switch", "todo", "vacuum",
    "water_heater",
}  # fmt: skip
_EXPOSED_SENSORS = {
    "binary_sensor": {"door", "garage_door", "lock", "motion", "opening", "presence", "window"},
    "sensor": {
        "aqi", "carbon_dioxide", "carbon_monoxide", "humidity", "pm10", "pm25", "temperature",
        "volatile_organic_compounds",
    },
}  # fmt: skip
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
    """A function from a domain or device class to its noun in the home's language."""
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
    for entity in entities.values():
        state = states.get(entity.entity_id) or State(entity_id=entity.entity_id, state="unknown")
        if not _is_exposed(entity, _device_class(entity, state), home.exposed_entities):
            continue
        device = devices.get(entity.device_id or "", Device(id=""))
        parent = devices.get(device.parent_device_id or "", device)
        room = entity.area_id or device.area_id or parent.area_id
        thing = _thing(entity, state, device, noun)
        things.append(thing | _related("in", room if room in rooms else None))
    return things


def _device_class(entity: Entity, state: State) -> str | None:
    return state.attributes.device_class or entity.device_class or entity.original_device_class


def _is_exposed(entity: Entity, device_class: str | None, exposure: Exposure) -> bool:
    """Whether Assist may speak of the entity: by the owner's choice, or else by its defaults."""
    if entity.disabled_by:
        return False
    listed = exposure.exposed_entities.get(entity.entity_id)
    for choice in (entity.exposed, listed.exposed if listed else None):
        if choice is not None:
            return choice
    domain = entity.entity_id.partition(".")[0]
    is_usual = domain in _EXPOSED_DOMAINS or device_class in _EXPOSED_SENSORS.get(domain, ())
    return is_usual and exposure.expose_new and not (entity.hidden_by or entity.entity_category)


def _thing(entity: Entity, state: State, device: Device, noun: Callable[[str], str]) -> Fields:
    domain, _, slug = entity.entity_id.partition(".")
    attributes, kind = state.attributes, _device_class(entity, state)
    own_noun, *other_nouns = _nouns(domain, kind, noun)
    thing: Fields = {
        "id": entity.entity_id,
        "type": own_noun,
        "name": attributes.friendly_name or _registered_name(entity, device) or slug.replace("_", " "),
        "aliases": [*dict.fromkeys(filter(None, [*entity.aliases, *entity.aliases_v2, *other_nouns]))],
    }
    if attributes.color_mode in _COLOURED_MODES and attributes.rgb_color:
        thing["colour"] = [round(channel) for channel in attributes.rgb_color]
    return thing | _condition(domain, kind, state.state)


def _nouns(domain: str, kind: str | None, noun: Callable[[str], str]) -> list[str]:
    """The entity's noun, and then others that its device class gives it."""
    if not kind or kind == domain:
        return [noun(domain)]
    if domain == "cover":
        return [noun(kind)]
    if domain in _EXPOSED_SENSORS:
        # People ask whether the window is open, and not its sensor.
        return [noun(kind if kind in _OPENINGS else domain), f"{noun(kind)} {noun('sensor')}"]
    return [noun(domain), noun(kind)] if domain in {"media_player", "switch"} else [noun(domain)]


def _registered_name(entity: Entity, device: Device) -> str:
    """The owner's name for it, or else the device's name and then the entity's own."""
    own, of_device = entity.original_name or "", device.name_by_user or device.name or ""
    is_whole = entity.has_entity_name is False or (
        entity.has_entity_name is None and own.startswith(of_device)
    )
    return entity.name or (own if own and is_whole else f"{of_device} {own}".strip())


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
