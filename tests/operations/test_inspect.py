import json

import pytest

import whichone
from whichone.contract.parameters import SPEAKER_PARAMETERS
from whichone.operations.open_file import OPEN_FILE

CANDLES = [
    {"type": "candle", "colour": "grey", "size": "small", "scent": "floral"},
    {"type": "candle", "colour": "red", "size": "large"},
    {"type": "candle", "colour": "blue", "size": "large"},
]


def read(attributes, **options):
    return whichone.inspect(objects=[attributes], **options).objects[0]


@pytest.mark.parametrize(
    ("attributes", "colour"),
    [
        ({"Color": "Gray"}, "#9a9da1"),
        ({"colour": "lilac"}, "#c8a6dc"),
        ({"colour": "scarlet"}, "#d1453b"),
        ({"colour": "dark purple"}, "#533773"),
        ({"colour": "groen"}, "#5a9e54"),
        ({"colour": [0.8, 0.1, 0.1]}, "#cc1a1a"),
        ({"colour": "#C00"}, "#cc0000"),
        ({"colour": {"r": 1, "g": 2, "b": 200}}, "#0102c8"),
        ({"material": "oak"}, "#a97c50"),
        ({"material": "oak", "colour": "blue"}, "#3f77c9"),
        ({"name": "blue sword"}, "#3f77c9"),
        ({"hairColour": "red"}, None),
        ({"colour": "snorkly"}, None),
        ({}, None),
    ],
)
def test_gives_a_colour_to_draw(attributes, colour):
    assert read({"type": "sword", **attributes}).colour == colour


def test_tells_the_words_and_their_concepts_in_any_language():
    lamp = read({"type": "lantaarn", "open": False, "grootte": "enorm", "height": 3}, scene_language="nl")
    assert (lamp.noun, lamp.kinds[0], lamp.measures) == ("lantern", "lantern", {"height": 3})
    assert {each.key: each.concepts for each in lamp.properties} == {
        "height": [],
        "open": ["closed"],
        "grootte": ["huge", "large"],
    }
    named = read({"type": "poodle", "proper_name": "Fifi"}, language="nl")
    assert (named.noun, named.named, named.kinds[:2]) == ("Fifi", True, ["poodle", "dog"])


def test_places_are_given_as_sent_and_as_seen():
    objects = [
        {"type": "mug", "position": [1, 2, 3], "extent": [1, 2, 3], "facing": [0, 5, 0]},
        {"type": "cat"},
    ]
    viewer = {"position": [4, 0, 1], "facing": [-1, 0, 0]}
    reply = whichone.inspect(objects=objects, frame="ros", viewer=viewer)
    mug, cat = reply.objects
    assert (mug.position, mug.extent, mug.facing, mug.seen) == ([1, 2, 3], [1, 2, 3], [0, 1, 0], [2, 2, 3])
    assert (cat.position, cat.extent, cat.seen) == (None, None, None)
    assert (reply.view, reply.axes) == ("space", [[0, 1, 0], [0, 0, 1], [-1, 0, 0]])
    assert (reply.viewer.model_dump(), reply.agent) == ({**viewer, "object": None}, None)


@pytest.mark.parametrize(
    ("options", "view"), [({}, "picture"), ({"frame": "ros"}, "map"), ({"viewer": {"facing": [1, 0]}}, "map")]
)
def test_a_flat_scene_is_a_picture_or_a_map(options, view):
    assert whichone.inspect(objects=[{"position": [1, 2]}], **options).view == view


def test_relations_are_those_stated_and_those_that_boxes_show():
    stated = [{"relation": "beside", "object": "cat"}, {"relation": "part of", "object": "cat"}]
    objects = [
        {
            "id": "mug",
            "type": "mug",
            "position": [0, 0, 1.05],
            "extent": [0.1, 0.1, 0.1],
            "relations": stated,
        },
        {"id": "table", "type": "table", "position": [0, 0, 0.5], "extent": [1, 1, 1]},
        {"id": "cat", "type": "cat"},
    ]
    found = whichone.inspect(objects=objects, frame="blender").objects[0].relations
    assert [(each.concept, each.object, each.stated, each.spatial) for each in found] == [
        ("next to", "cat", "beside", True),
        ("part of", "cat", "part of", False),
        ("on", "table", None, True),
    ]


@pytest.mark.parametrize("model", SPEAKER_PARAMETERS)
def test_the_parameters_that_it_tells_are_the_ones_in_use(model):
    given = {"preferences": {"size": 3}} if "preferences" in SPEAKER_PARAMETERS[model].model_fields else {}
    told = whichone.inspect(objects=CANDLES, model=model, parameters=given).parameters
    first, again = (
        {
            each.text: each.probability
            for each in whichone.describe(
                objects=CANDLES, target=0, model=model, parameters=parameters
            ).descriptions
        }
        for parameters in (given, told)
    )
    assert again == pytest.approx(first)


def test_the_playground_opens_a_request_as_a_plain_scene():
    request = {
        "target": {"kind": "mug", "Position": {"x": 1, "y": 2}, "hue": "red"},
        "distractors": [{"ID": "b", "kind": "cup"}],
        "keys": {"kind": "type", "hue": "colour"},
        "never": ["hue"],
        "top": 3,
    }
    opened = OPEN_FILE.call({"text": json.dumps(request)})
    objects = [{"id": 0, "type": "mug", "colour": "red", "position": [1, 2]}, {"id": "b", "type": "cup"}]
    assert (opened.scene, opened.unused) == ({"objects": objects, "never": ["colour", "hue"]}, {"top": 3})


def test_the_playground_never_takes_a_file_for_a_path():
    with pytest.raises(whichone.WhichOneError, match="not JSON"):
        OPEN_FILE.call({"text": "examples/candles.json"})
