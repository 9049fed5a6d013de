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
    assert by_id(HOME["states"])["lock.safe"] == {
        "id": "lock.safe",
        "type": "lock",
        "name": "Safe",
        "locked": True,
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
