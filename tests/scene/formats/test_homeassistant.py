import json

import pytest

import whichone
from tests.doors.servers import ROOT
from whichone import WhichOneError, read_scene

HOME = json.loads((ROOT / "examples/homeassistant.json").read_text())
REGISTRIES = {"entities": "entity", "devices": "device", "areas": "area", "floors": "floor"}


def by_id(document, **options):
    return {each["id"]: each for each in read_scene(document, **options)["objects"]}


def test_floors_rooms_and_exposed_entities_become_objects():
    objects = by_id(HOME)
    assert [*objects] == [
        "ground",
        "first",
        "kitchen",
        "bedroom",
        "light.ceiling",
        "light.worktop",
        "light.reading",
        "cover.bedroom",
    ]
    assert objects["first"] == {
        "id": "first",
        "type": "storey",
        "name": "First floor",
        "aliases": ["upstairs"],
    }
    assert objects["bedroom"]["relations"] == [{"relation": "on", "object": "first"}]
    assert objects["light.ceiling"] == {
        "id": "light.ceiling",
        "type": "light",
        "name": "Ceiling light",
        "aliases": ["big light"],
        "switchedOn": True,
        "relations": [{"relation": "in", "object": "kitchen"}],
    }
    assert objects["light.reading"]["relations"][0]["object"] == "bedroom", "Its own area beats its device's"
    assert objects["light.reading"]["switchedOn"] is None
    assert objects["cover.bedroom"].items() >= {"type": "curtain", "open": False}.items()


def test_websocket_replies_and_the_storage_folder_give_the_same_home(tmp_path):
    assert read_scene(
        {part: {"id": 1, "success": True, "result": each} for part, each in HOME.items()}
    ) == read_scene(HOME)
    (tmp_path / "states.json").write_text(json.dumps(HOME["states"]))
    (tmp_path / "auth").write_text("never opened")
    for part, name in REGISTRIES.items():
        stored = {"version": 1, "data": {part: HOME[part], f"deleted_{part}": [{"entity_id": "light.gone"}]}}
        (tmp_path / f"core.{name}_registry").write_text(json.dumps(stored))
    assert read_scene(tmp_path) == read_scene(HOME)


def test_states_alone_or_registries_alone_will_do():
    assert by_id(HOME["states"])["light.worktop"] == {
        "id": "light.worktop",
        "type": "light",
        "name": "Worktop strip",
        "switchedOn": False,
    }
    unnamed = by_id({part: HOME[part] for part in REGISTRIES})
    assert (unnamed["light.ceiling"]["name"], unnamed["light.worktop"]["name"]) == ("Hue bulb", "worktop")


def test_a_floor_and_a_room_may_share_an_id():
    cellar = {"floor_id": "cellar", "name": "Cellar"}
    objects = by_id({"states": [], "floors": [cellar], "areas": [cellar | {"area_id": "cellar"}]})
    assert objects["cellar"]["relations"] == [{"relation": "on", "object": "floor.cellar"}]


def test_a_dutch_home_gets_dutch_nouns():
    scene = read_scene(HOME | {"config": {"language": "nl"}})
    assert scene == read_scene(HOME, scene_language="nl")
    assert whichone.resolve(**scene, language="nl", text="het gordijn").referents == ["cover.bedroom"]


@pytest.mark.parametrize(
    ("text", "referents"),
    [
        ("the lights in the kitchen", ["light.ceiling", "light.worktop"]),
        ("the big light", ["light.ceiling"]),
        ("the closed curtain", ["cover.bedroom"]),
    ],
)
def test_a_home_is_understood(text, referents):
    assert whichone.resolve(**read_scene(HOME), text=text).referents == referents


def test_a_file_without_entities_is_refused():
    with pytest.raises(WhichOneError, match="/api/states"):
        read_scene({"areas": HOME["areas"]}, "homeassistant")


def state(entity_id, name=None, value="on", **attributes):
    return {"entity_id": entity_id, "state": value, "attributes": {"friendly_name": name, **attributes}}


EVERYTHING = [
    *map(
        state, ["light.a", "switch.server", "lock.back", "alarm_control_panel.a", "script.a", "automation.a"]
    ),
    state("sensor.warmth", device_class="temperature"),
    state("sensor.power", device_class="power"),
]


def chosen(exposed):
    return {"assistants": {"conversation": {"should_expose": exposed}}}


@pytest.mark.parametrize(
    ("parts", "ids"),
    [
        ({}, ["light.a", "switch.server", "sensor.warmth"]),
        (
            {"entities": [{"entity_id": "lock.back", "options": {}}]},
            ["light.a", "switch.server", "sensor.warmth"],
        ),
        (
            {"entities": [{"entity_id": "lock.back", "options": chosen(True)["assistants"]}]},
            ["light.a", "switch.server", "lock.back", "sensor.warmth"],
        ),
        (
            {
                "homeassistant.exposed_entities": {
                    "data": {
                        "assistants": {},
                        "exposed_entities": {"switch.server": chosen(False), "script.a": chosen(True)},
                    }
                }
            },
            ["light.a", "script.a", "sensor.warmth"],
        ),
        ({"exposed_entities": {"assistants": {"conversation": {"expose_new": False}}}}, []),
        (
            {"exposed_entities": {"result": {"exposed_entities": {"lock.back": {"conversation": True}}}}},
            ["lock.back"],
        ),
    ],
)
def test_only_what_assist_exposes_is_in_the_scene(parts, ids):
    assert [*by_id({"states": EVERYTHING} | parts)] == ids


SENSORS = [
    state("binary_sensor.f", "Front", device_class="door"),
    state("binary_sensor.w", "Velux", device_class="window"),
    state("binary_sensor.m", "Hall PIR", device_class="motion"),
    state("sensor.t", "Aqara", "20", device_class="temperature"),
]
TWO_DEVICES = {
    "entities": [{"entity_id": f"light.{n}", "original_name": "Light", "device_id": n} for n in "ab"],
    "devices": [{"id": "a", "name": "Ceiling fan"}, {"id": "b", "name": "Extractor hood"}],
}
HUES = [
    {"entity_id": "light.a", "original_name": "Hue 1", "aliases": [], "aliases_v2": [None, "reading lamp"]},
    {"entity_id": "light.b", "original_name": "Hue 2", "aliases": [], "aliases_v2": [None]},
]


@pytest.mark.parametrize(
    ("home", "text", "referent"),
    [
        (
            [state("automation.a", "Turn on kitchen lights"), state("light.k", "Kitchen ceiling")],
            "turn on kitchen lights",
            "light.k",
        ),
        ({"core.entity_registry": {"data": {"entities": HUES}}}, "turn on the reading lamp", "light.a"),
        (TWO_DEVICES, "the extractor hood light", "light.b"),
        (SENSORS, "the open window", "binary_sensor.w"),
        (SENSORS, "the door sensor", "binary_sensor.f"),
        (SENSORS, "the temperature sensor", "sensor.t"),
        (SENSORS, "the motion sensor", "binary_sensor.m"),
        (
            [state("light.a", "Desk lamp"), state("light.b", 7, rgb_color="255,0,0")],
            "the desk lamp",
            "light.a",
        ),
    ],
)
def test_names_aliases_and_device_classes_are_heard(home, text, referent):
    assert whichone.resolve(**read_scene(home), text=text).referents == [referent]


def test_a_sensor_s_class_is_heard_in_dutch():
    scene = read_scene(SENSORS, scene_language="nl")
    assert whichone.resolve(**scene, language="nl", text="de temperatuursensor").referents == ["sensor.t"]
