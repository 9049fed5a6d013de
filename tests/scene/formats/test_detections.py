import json
import subprocess
import sys
from math import pi, sqrt

import pytest
from PIL import Image

import whichone
from tests.doors.servers import ROOT
from whichone import WhichOneError, read_scene
from whichone.scene.formats import format_of, scenes_in
from whichone.scene.formats.classes import spoken_class

STREET = ROOT / "examples/street.json"
CUPS = [
    {"id": 0, "type": "cup", "confidence": 0.95, "box": [300, 100, 60, 80]},
    {"id": 1, "type": "cup", "confidence": 0.92, "box": [20, 100, 60, 80]},
]
FOUND = [(300, 0.95), (20, 0.92)]
COCO = [{"image_id": 5, "category_id": 47, "bbox": [x, 100, 60, 80], "score": score} for x, score in FOUND]
HUGGING_FACE = [
    {"score": score, "label": "cup", "box": {"xmin": x, "ymin": 100, "xmax": x + 60, "ymax": 180}}
    for x, score in FOUND
]
ULTRALYTICS = [
    {"name": "cup", "class": 41, "confidence": score, "box": {"x1": x, "y1": 100, "x2": x + 60, "y2": 180}}
    for x, score in FOUND
]


def hypotheses(**scores):
    return [{"hypothesis": {"class_id": name, "score": score}} for name, score in scores.items()]


def ros(*detections, frame="camera"):
    return {"header": {"stamp": {"sec": 1, "nanosec": 0}, "frame_id": frame}, "detections": [*detections]}


def flat(results, centre, **more):
    return {"results": results, "bbox": {"center": centre, "size_x": 60, "size_y": 80}, **more}


def solid(x, y, z, turn=(0, 0, 0, 1), **more):
    centre = {"position": {"x": x, "y": y, "z": z}, "orientation": dict(zip("xyzw", turn, strict=True))}
    return {
        "results": hypotheses(cup=1),
        "bbox": {"center": centre, "size": {"x": 0.3, "y": 0.1, "z": 0.2}},
    } | more


ROS_2 = ros(
    *(flat(hypotheses(cup=s), {"position": {"x": x + 30, "y": 140}, "theta": 0}, id="") for x, s in FOUND)
)
ROS_1 = ros(*(flat([{"id": 47, "score": s}], {"x": x + 30, "y": 140, "theta": 0}) for x, s in FOUND))


@pytest.mark.parametrize(
    ("format", "document"),
    [
        ("coco", COCO),
        ("huggingface", HUGGING_FACE),
        ("huggingface", [HUGGING_FACE, []]),
        ("huggingface", [each | {"label": "a photo of a cup"} for each in HUGGING_FACE]),
        ("ultralytics", ULTRALYTICS),
        ("ros", ROS_2),
        ("ros", [{"op": "publish", "topic": "/detections", "msg": ROS_2}]),
    ],
)
def test_each_tool_gives_the_same_scene_from_data_text_or_a_file(format, document, tmp_path):
    path = tmp_path / "found.json"
    path.write_text(json.dumps(document), "utf-16")
    assert format_of(document) == format
    for source in (document, json.dumps(document), path, str(path)):
        assert read_scene(source, classes="coco91") == {"objects": CUPS}
        assert read_scene(source, format.upper(), classes="coco91") == {"objects": CUPS}


@pytest.mark.parametrize(
    "classes",
    [
        {47: "cup"},
        [""] * 47 + ["cup"],
        {"categories": [{"id": 47, "name": "cup"}]},
        {"class_map": [{"class_id": 47, "class_name": "cup"}]},
        {"id2label": {"47": "cup"}},
    ],
)
def test_numbered_classes_take_their_names_from_classes(classes):
    assert read_scene(ROS_1, classes=classes) == {"objects": CUPS}


def test_a_detector_s_own_classes_replace_coco_s():
    assert read_scene(COCO, classes={47: "valve"})["objects"][0]["type"] == "valve"


@pytest.mark.parametrize(
    ("arguments", "words", "pointer"),
    [
        ([ROS_1], "class '47' has no name.*--classes", "/detections/0/results/0"),
        ([[COCO[0] | {"category_id": 95}]], "class 95 has no name", "/0/category_id"),
        ([COCO], "47 may be 'cup' or 'apple' or 'banana'.*coco91, coco80", "/classes"),
        ([[HUGGING_FACE[0] | {"label": "LABEL_3"}]], "class '3' has no name", "/0/label"),
        ([ros(solid(1, 0, 1))], "'camera' does not tell left from right.*--frame", "/frame"),
        ([ros(solid(1, 0, 0, header={"frame_id": "map"}), solid(2, 0, 0))], "several frames", "/detections"),
        ([[ULTRALYTICS[0] | {"confidence": 95}]], "less than or equal to 1", "/0/confidence"),
        ([ros(solid("far", 0, 0))], "valid number", "/detections/0/bbox/center/position/x"),
        ([HUGGING_FACE, "coco"], "no coco file: it looks like huggingface", "/0/category_id"),
        ([[1, 2]], "in no format.*'ultralytics'", ""),
        ([[COCO[0] | {"category_id": 90}], "coco", 6], "No scene 6.*'5'", ""),
        (["absent.json"], "Cannot read absent.json", ""),
    ],
)
def test_an_error_names_its_cause(arguments, words, pointer):
    with pytest.raises(WhichOneError, match=words) as error:
        read_scene(*arguments)
    assert error.value.problem.errors[0].pointer == pointer


def test_a_detector_that_found_nothing_gives_no_objects():
    for format in (None, "coco", "huggingface", "ultralytics"):
        assert read_scene([], format) == {"objects": []}
    assert whichone.resolve(**read_scene(ros()), text="the mug").outcome == "no_referent"


@pytest.mark.parametrize(
    ("ids", "image", "classes", "nouns"),
    [
        ([47, 88], 5, None, ["cup", "teddy bear"]),
        ([0, 41], 5, None, ["person", "cup"]),
        ([41], 5, "coco80", ["cup"]),
        ([42], 5, "coco80-from-1", ["cup"]),
        ([1, 2], "frame_7", ["mug", "bowl", "plate"], ["mug", "bowl"]),
        ([0, 2], "frame_7", ["mug", "bowl", "plate"], ["mug", "plate"]),
        ([1, 3], 5, ["mug", "bowl", "plate"], ["mug", "plate"]),
        ([1, 2], "frame_7", {0: "mug", 1: "bowl", 2: "plate"}, ["bowl", "plate"]),
    ],
)
def test_the_numbering_of_results_follows_from_their_ids_or_from_classes(ids, image, classes, nouns):
    results = [COCO[0] | {"category_id": each, "image_id": image} for each in ids]
    assert [each["type"] for each in read_scene(results, classes=classes)["objects"]] == nouns


def test_a_list_of_names_that_could_start_at_0_or_1_is_asked_about():
    with pytest.raises(WhichOneError, match=r"1 may be 'bowl' or 'mug'.*names by id"):
        read_scene([COCO[0] | {"category_id": 1}], classes=["mug", "bowl"])


def test_a_pipeline_s_unnamed_labels_take_their_names_from_classes():
    unnamed = [each | {"label": "LABEL_1"} for each in HUGGING_FACE]
    assert read_scene(unnamed, classes=["mug", "cup"]) == {"objects": CUPS}


@pytest.mark.parametrize("unmeasured", [None, float("nan")])
def test_a_detection_without_depth_has_no_place(unmeasured):
    found = ros(solid(1, 0.2, 0), solid(*[unmeasured] * 3, results=hypotheses(bowl=1)), frame="base_link")
    scene = read_scene(found)
    assert scene["objects"][1] == {"id": 1, "type": "bowl", "confidence": 1}
    assert whichone.resolve(**scene, text="the cup").referents == [0]


def test_each_detection_may_name_the_frame_and_the_caller_may_settle_it():
    optical = {"frame_id": "camera_color_optical_frame"}
    assert read_scene(ros(solid(1, 0, 1, header=optical), frame=""))["frame"] == "image"
    assert read_scene(ros(solid(1, 0, 1)), frame="image")["frame"] == "image"


def test_tracks_keep_their_ids_unless_they_clash():
    def ids(*tracks):
        tracked = [each | {"track_id": track} for each, track in zip(ULTRALYTICS, tracks, strict=True)]
        return [each["id"] for each in read_scene(tracked)["objects"]]

    assert (ids(7, 9), ids(7, 7), ids(7, None)) == ([7, 9], [0, 1], [0, 1])


def test_a_turned_box_becomes_the_upright_one_around_it():
    diamond = {"x1": 10, "y1": 0, "x2": 20, "y2": 10, "x3": 10, "y3": 20, "x4": 0, "y4": 10}
    assert read_scene([ULTRALYTICS[0] | {"box": diamond}])["objects"][0]["box"] == [0, 0, 20, 20]
    [lying] = read_scene(ros(flat([], {"x": 40, "y": 30, "theta": pi / 2})))["objects"]
    assert lying["box"] == pytest.approx([0, 0, 80, 60])
    turned, unset = read_scene(
        ros(solid(1, 0, 0, (0, 0, sqrt(0.5), sqrt(0.5))), solid(2, 0, 0, (0, 0, 0, 0)))
    )["objects"]
    assert (turned["extent"], unset["extent"]) == ([0.1, 0.3, 0.2], [0.3, 0.1, 0.2])


def test_several_hypotheses_are_scores():
    found = ros(
        solid(1, 0, 0, results=hypotheses(mug=0.6, cup=0.3)),
        solid(2, 0, 0, results=hypotheses(mug=0.9, cup=0.6)),
    )
    types = [each["type"] for each in read_scene(found)["objects"]]
    assert types == [{"mug": 0.6, "cup": 0.3}, pytest.approx({"mug": 0.6, "cup": 0.4})]


@pytest.mark.parametrize(
    ("frame", "left", "right"),
    [
        ("base_link", (2, 1, 0), (2, -1, 0)),
        ("camera_link", (2, 1, 0), (2, -1, 0)),
        ("rgb_camera_link", (0.1, -0.1, 1.2), (0.4, 0.1, 0.7)),
        ("camera_color_optical_frame", (-1, 0, 2), (1, 0, 2)),
    ],
)
def test_left_follows_the_message_s_frame(frame, left, right):
    scene = read_scene(ros(solid(*right, id="b"), solid(*left, id="a"), frame=frame))
    assert whichone.resolve(**scene, text="the cup on the left").referents == ["a"]


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("sky-other-merged", {"type": "sky"}),
        ("door-stuff", {"type": "door"}),
        ("wall-brick", {"type": "wall", "material": "brick"}),
        ("floor-other-merged", {"type": "floor"}),
        ("monitor_(computer_equipment) computer_monitor", {"type": "monitor (computer equipment)"}),
        ("tabby, tabby cat", {"type": "tabby"}),
        ("Cabinet/shelf", {"type": "Cabinet"}),
        ("A/C unit", {"type": "A/C unit"}),
        ("3/4 inch bolt", {"type": "3/4 inch bolt"}),
        ("ping-pong ball", {"type": "ping-pong ball"}),
    ],
)
def test_class_names_are_cleaned(name, fields):
    assert spoken_class(name) == fields


def test_a_panoptic_file_gives_things_and_regions():
    segments = [{"id": 900 + n, "category_id": n, "bbox": [0, 50 * n, 99, 40], "iscrowd": 0} for n in (1, 2)]
    names = [
        {"id": 1, "name": "sky-other-merged"},
        {"id": 2, "name": "monitor_(computer_equipment) computer_monitor"},
    ]
    scene = read_scene({"annotations": [{"image_id": 3, "segments_info": segments}], "categories": names})
    labels = whichone.label(**scene).labels
    assert [(each.ids, each.text) for each in labels] == [([901], "the sky"), ([902], "the monitor")]


@pytest.mark.parametrize("name", ["coco_results", "coco_panoptic"])
def test_the_coco_tools_samples_are_labelled_in_plain_words(shared_data, name):
    for scene in [*scenes_in(json.loads((shared_data / "scenes" / f"{name}.json").read_text())).values()][
        :20
    ]:
        labels = whichone.label(**scene).labels
        assert sum(len(each.ids) for each in labels) == len(scene["objects"])
        assert not [each.text for each in labels if "merged" in each.text or "confidence" in each.text]


def test_the_photo_example_labels_what_the_real_detector_found(tmp_path):
    Image.new("RGB", (810, 1080), "white").save(tmp_path / "street.png")
    options = ["--detections", STREET, "--say", "the person on the right"]
    command = [sys.executable, ROOT / "examples/photo.py", "street.png", *options]
    said = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, input="yes\n", check=True
    ).stdout
    assert "6: the bus\n" in said
    rightmost = json.loads(STREET.read_text())[2]["box"]
    assert Image.open(tmp_path / "labelled.png").getpixel((rightmost["xmin"], rightmost["ymax"])) == (
        220,
        38,
        38,
    )
