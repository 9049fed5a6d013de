import json

import pytest

import whichone
from whichone.scene.formats import scenes_in


def labels(format, document, **options):
    return {
        scene: [each.text for each in whichone.label(**request, **options).labels]
        for scene, request in scenes_in(document, format).items()
    }


def test_clevr_s_left_is_the_camera_s():
    solid = {"shape": "cube", "color": "red", "size": "large", "material": "metal", "rotation": 12.5}
    scene = {
        "image_index": 4,
        "objects": [solid | {"3d_coords": [2, 0, 0.7]}, solid | {"3d_coords": [-2, 0, 0.7]}],
        "directions": {"right": [-1, 0, 0], "above": [0, 0, 1], "behind": [0, -1, 0]},
    }
    expected = {"4": ["the cube on the left", "the cube on the right"]}
    assert labels("clevr", {"scenes": [scene]}) == labels("clevr", scene) == expected


def test_gqa_s_annotation_is_taken_as_incomplete():
    def thing(name, x, *attributes):
        return {"name": name, "x": x, "y": 0, "w": 20, "h": 20, "attributes": attributes, "relations": []}

    things = [
        thing("dog", 0, "brown", "sitting"),
        thing("dog", 50, "white"),
        thing("cat", 90, "black"),
        thing("cat", 140),
    ]
    assert labels("gqa", {"17": {"objects": dict(zip("abcd", things, strict=True))}}) == {
        "17": ["the brown dog", "the white dog", "the cat on the left", "the rightmost cat"]
    }


def test_coco_is_read_image_by_image():
    def annotation(number, image, category, x, crowd=0):
        return {
            "id": number,
            "image_id": image,
            "category_id": category,
            "bbox": [x, 0, 20, 40],
            "iscrowd": crowd,
            "area": 800,
        }

    document = {
        "categories": [{"id": 1, "name": "person"}, {"id": 2, "name": "bat_(animal)"}],
        "annotations": [
            annotation(1, 7, 1, 90),
            annotation(2, 7, 1, 0),
            annotation(3, 7, 1, 40, crowd=1),
            annotation(4, 8, 2, 0),
        ],
    }
    assert labels("coco", document, language="nl") == {
        "7": ["de rechter persoon", "de linker persoon", "de menigte"],
        "8": ["de vleermuis"],
    }


def thor(kind, x, **flags):
    return {
        "objectId": f"{kind}|{x}",
        "objectType": kind,
        "name": f"{kind}_9f3c2a77",
        "position": {"x": x, "y": 1, "z": 2},
        "visible": x > 0,
        "isMoving": x > 0,
        "mass": 1 + x * x,
    } | flags


KITCHEN = [
    thor("Fridge", 0, openable=True),
    thor("Floor", 0),
    thor("Egg", 0.1, pickupable=True, parentReceptacles=["Fridge|0"]),
    thor("Egg", 3, pickupable=True, parentReceptacles=["Floor|0"]),
    thor("Cabinet", 1, openable=True, isOpen=True, parentReceptacles=["Floor|0"]),
    thor("Cabinet", 2, openable=True),
    thor("Apple", 4),
    thor("AppleSliced", 5),
    thor("StoveKnob", -1, toggleable=True),
    thor("StoveKnob", 1, toggleable=True),
]


@pytest.mark.parametrize(
    "document", [KITCHEN, {each["objectId"]: each for each in KITCHEN}, {"objects": KITCHEN}]
)
def test_ai2thor_s_engine_flags_stay_out_of_speech(document):
    assert labels("ai2thor", document)["0"] == [
        *("the fridge", "the floor", "the egg in the fridge", "the egg on the floor", "the open cabinet"),
        *("the closed cabinet", "the unsliced apple", "the sliced apple"),
        *("the stove knob on the left", "the stove knob on the right"),
    ]


def test_ai2thor_s_agent_is_the_viewer():
    agent = {"position": {"x": 0, "y": 1, "z": 5}, "rotation": {"x": 0, "y": 180, "z": 0}}
    found = labels("ai2thor", {"objects": KITCHEN[-2:], "agent": agent, "sceneName": "FloorPlan1"})
    assert found == {"FloorPlan1": ["the stove knob on your right", "the stove knob on your left"]}


def test_ai2thor_s_basin_is_part_of_its_sink_and_boxes_give_extents():
    bounds = {"center": {"x": 1, "y": 0.9, "z": 2}, "size": {"x": 0.6, "y": 0.2, "z": 0.4}}
    basin = thor("SinkBasin", 1, objectId="Sink|1|SinkBasin")
    sink = thor("Sink", 1, axisAlignedBoundingBox=bounds)
    mugs = [thor("Mug", 1.1, parentReceptacles=["Sink|1|SinkBasin"]), thor("Mug", 3)]
    scene = whichone.read_scene([sink, basin, *mugs])
    assert scene["objects"][0]["extent"] == [0.6, 0.2, 0.4]
    assert scene["objects"][1]["relations"] == [{"relation": "part of", "object": "Sink|1"}]
    assert whichone.resolve(**scene, text="the mug in the sink").referents == ["Mug|1.1"]


@pytest.mark.parametrize(
    ("format", "document", "words"),
    [
        ("coco", {"images": []}, "no coco file: /annotations"),
        ("gqa", {}, "no scene"),
        ("ai2thor", 3, "no ai2thor file"),
        ("yolo", {}, "'coco'"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(format, document, words):
    with pytest.raises(whichone.WhichOneError, match=words):
        scenes_in(document, format)


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize(
    ("format", "name"), [("clevr", "clevr"), ("gqa", "gqa"), ("ai2thor", "ai2thor_living_room")]
)
def test_each_object_of_a_real_scene_gets_a_short_phrase_of_its_own(shared_data, format, name, language):
    for request in scenes_in(
        json.loads((shared_data / "scenes" / f"{name}.json").read_text()), format
    ).values():
        reply = whichone.label(**request, language=language)
        assert [each.distinguishing for each in reply.labels] == [True] * len(request["objects"])
        assert sum(len(each.text.split()) for each in reply.labels) <= 6 * len(reply.labels)
        assert reply.warnings == []
