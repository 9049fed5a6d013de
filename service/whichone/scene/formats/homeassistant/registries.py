"""Home Assistant's states and registries, from its REST and WebSocket APIs or its .storage folder."""

from typing import Any

from pydantic import (
    AliasChoices,
    AliasPath,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from whichone.scene.formats.base import Record, has_keys

# Each part, with the name of its file. Nothing else in .storage is opened: it also holds passwords.
FILES = {
    "states.json": "states",
    "core.entity_registry": "entities",
    "core.device_registry": "devices",
    "core.area_registry": "areas",
    "core.floor_registry": "floors",
    "core.config": "config",
    "homeassistant.exposed_entities": "exposed_entities",
}
PARTS = FILES | {name.removeprefix("core."): part for name, part in FILES.items()}
PARTS |= {part: part for part in FILES.values()}


def _none_if_odd(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(value)
    except ValidationError:
        return None


class StateAttributes(Record):
    """The attributes of a state that we use.

    Integrations may put anything here, so a value of another type counts as absent.
    """

    friendly_name: str | None = None
    device_class: str | None = None
    color_mode: str | None = None
    rgb_color: tuple[float, float, float] | None = None

    _lenient = field_validator("*", mode="wrap")(_none_if_odd)


class State(Record):
    entity_id: str
    state: str
    attributes: StateAttributes = StateAttributes()


class Entity(Record):
    entity_id: str
    name: str | None = None
    original_name: str | None = None
    has_entity_name: bool | None = None
    aliases: tuple[str | None, ...] = ()
    aliases_v2: tuple[str | None, ...] = ()
    area_id: str | None = None
    device_id: str | None = None
    device_class: str | None = None
    original_device_class: str | None = None
    disabled_by: str | None = None
    hidden_by: str | None = None
    entity_category: str | None = None
    exposed: bool | None = Field(None, validation_alias=AliasPath("options", "conversation", "should_expose"))


class Device(Record):
    id: str
    name: str | None = None
    name_by_user: str | None = None
    area_id: str | None = None
    parent_device_id: str | None = None


class Area(Record):
    id: str = Field(validation_alias=AliasChoices("area_id", "id"))
    name: str
    aliases: tuple[str, ...] = ()
    floor_id: str | None = None


class Floor(Record):
    floor_id: str
    name: str
    aliases: tuple[str, ...] = ()


class Config(Record):
    language: str | None = None


class EntityExposure(Record):
    exposed: bool | None = Field(
        None,
        validation_alias=AliasChoices(
            AliasPath("assistants", "conversation", "should_expose"), "conversation"
        ),
    )


class Exposure(Record):
    """What the owner has exposed to Assist: the file in .storage, or the WebSocket command's list."""

    exposed_entities: dict[str, EntityExposure] = Field(default_factory=dict)
    expose_new: bool = Field(True, validation_alias=AliasPath("assistants", "conversation", "expose_new"))

    @model_validator(mode="before")
    @classmethod
    def _list_is_complete(cls, given: Any) -> Any:
        """Turns the defaults off beside the WebSocket command's list, which holds all that is exposed."""
        if isinstance(given, dict) and given and "assistants" not in given:
            listed = given.get("exposed_entities", given)
            return {"exposed_entities": listed, "assistants": {"conversation": {"expose_new": False}}}
        return given


class Home(Record):
    states: tuple[State, ...] = ()
    entities: tuple[Entity, ...] = ()
    devices: tuple[Device, ...] = ()
    areas: tuple[Area, ...] = ()
    floors: tuple[Floor, ...] = ()
    config: Config = Config()
    exposed_entities: Exposure = Exposure()

    @model_validator(mode="before")
    @classmethod
    def _gather(cls, document: Any) -> Any:
        document = unwrapped(document)
        if not isinstance(document, dict):
            return {"states": document}
        parts = {PARTS[key]: _records(PARTS[key], value) for key, value in document.items() if key in PARTS}
        if not parts.keys() & {"states", "entities"}:
            raise ValueError("It needs the list from /api/states, or `states` or `entities` in an object")
        return parts


def unwrapped(document: Any) -> Any:
    """The content of a WebSocket reply (under `result`) or of a file in .storage (under `data`)."""
    return next((document[key] for key in ("result", "data") if has_keys(document, key)), document)


def _records(part: str, given: Any) -> Any:
    content = unwrapped(given)
    if part in ("config", "exposed_entities") or not isinstance(content, dict):
        return content
    if part not in content:  # By id, as config/entity_registry/get_entries gives them.
        return [each for each in content.values() if each is not None]
    records, children = content[part], content.get(f"child_{part}", [])
    return records + children if isinstance(records, list) and isinstance(children, list) else records
