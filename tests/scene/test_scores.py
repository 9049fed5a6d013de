import numpy as np
import pytest

import whichone
from benchmarks.scores import truthfulness
from whichone.contract.options import SceneOptions
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting

KEY = {"type": "key"}


def first(objects, **options):
    return whichone.describe(objects=objects, target=0, **options).descriptions[0]


@pytest.mark.parametrize(
    ("objects", "text"),
    [
        ([{"type": {"mug": 0.92, "cup": 0.05}}, KEY], "the mug"),
        ([{"type": {"mug": 0.9}}, {"type": {"bowl": 0.9, "mug": 0.1}}], "the mug"),
        ([{"type": {"mug": 0.5, "bottle": 0.45}}, KEY], "the container"),
        ([{"class": {"poodle": 0.5, "beagle": 0.45}}, {"class": "cat"}], "the dog"),
        ([{"type": {"poodle": 0.5, "cat": 0.45}}, KEY], "the animal"),
        ([{"type": {"mug": 0.6}, "position": [0, 0]}, KEY | {"position": [9, 0]}], "the thing on the left"),
        ([KEY | {"colour": {"navy": 0.5, "light blue": 0.45}}, KEY | {"colour": "red"}], "the blue key"),
        (
            [KEY | {"colour": {"red": 0.6, "blue": 0.4}, "size": "small"}, KEY | {"colour": "green"}],
            "the small key",
        ),
        ([KEY | {"wet": {"true": 0.02, "false": 0.98}}, KEY | {"wet": True}], "the dry key"),
        ([KEY | {"floor": {"2": 0.95}}, KEY | {"floor": 3}], "the key on the second floor"),
    ],
)
def test_the_speaker_says_only_what_is_sure(objects, text):
    said = first(objects)
    assert (said.text, said.distinguishing) == (text, True)
    assert whichone.resolve(objects=objects, text=text).referents == [0]


def test_a_broader_noun_is_given_in_the_scene_s_language():
    said = first([{"type": {"poedel": 0.5, "kat": 0.45}}, {"type": "sleutel"}], scene_language="nl")
    assert (said.text, said.attributes) == ("the animal", {"type": "dier"})


@pytest.mark.parametrize("rival", [{"bowl": 0.7, "mug": 0.3}, {"bowl": 0.3}, {"bowl": 0.7, "mug": 0.08}])
def test_what_may_be_a_mug_is_a_rival(rival):
    said = first([{"type": "mug"}, {"type": rival}])
    assert not said.distinguishing, said.text


def test_a_doubtful_state_is_neither_so_nor_not_so():
    assert not first([KEY | {"wet": {"true": 0.6, "false": 0.4}}, KEY | {"wet": True}]).distinguishing


def test_chances_sum_the_alternatives_that_a_word_fits():
    objects = [
        {"type": {"poodle": 0.5, "dog": 0.3}, "size": "small"},
        {"type": "dog"},
        KEY,
        {"type": {"dog": 0.92}},
    ]
    scene = IndexedScene(objects, Setting(SceneOptions()))
    dog = scene.read(1)[0]
    np.testing.assert_allclose(scene.chances(dog), [0.85, 1, 0, 0.94])
    np.testing.assert_allclose(scene.chances(scene.denial(dog)), [0.15, 0, 1, 0.06])
    assert scene.chances(scene.read(0)[1][0]) is None
    assert scene.confidence is None


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("type", {"mug": -0.1}, "from 0 to 1"),
        ("type", {"mug": 0.8, "cup": 0.7}, "sum to 1.5"),
        ("type", {"mug": float("nan")}, "nan"),
        ("confidence", 1.5, "less than or equal to 1"),
        ("confidence", -1, "greater than or equal to 0"),
    ],
)
def test_wrong_scores_are_pointed_at(key, value, cause):
    with pytest.raises(whichone.WhichOneError, match=cause) as raised:
        whichone.label(objects=[KEY, {key: value}])
    assert raised.value.problem.errors[0].pointer.startswith(f"/objects/1/{key}")


@pytest.mark.parametrize(
    "record",
    [
        {"rotation": {"x": 0, "y": 0.5, "z": 0}},
        {"size": {"width": 3, "height": 4}},
        {"stats": {"hp": 30, "mp": 5}},
        {"state": {"open": True, "wet": False}},
        {"inventory": {"sword": 1, "shield": 1}},
        {"colour": {"id": 3, "name": "red"}},
        {"mood": {"happy": 0.8, "sad": 0.7}},
    ],
)
def test_a_record_is_not_taken_for_scores(record):
    reply = whichone.describe(target=KEY | record)
    assert reply.descriptions[0].text == "the key"
    [(key, inner)] = record.items()
    fields = IndexedScene([record], Setting(SceneOptions())).fields
    assert {f"{key}.{each}" for each in inner} <= fields.keys()


def test_distinguishing_phrases_are_true_of_the_hidden_truth():
    result = truthfulness(scenes=60, seed=1)
    assert result.phrases > 200
    assert result.true >= 0.95


def test_a_false_alarm_is_no_rival():
    mugs = [{"type": "mug", "confidence": 0.99}, {"type": "mug", "confidence": 0.05}]
    labels = whichone.label(objects=mugs).labels
    assert [(each.text, each.distinguishing) for each in labels] == [("the mug", True), ("a mug", False)]
    assert not first([mugs[0], {"type": "mug", "confidence": 0.3}]).distinguishing


@pytest.mark.parametrize(("confidence", "named"), [(0.95, True), (0.6, False)])
def test_only_what_is_surely_there_is_a_landmark(confidence, named):
    on_it = KEY | {"relations": [{"relation": "on", "object": 2}]}
    assert ("table" in first([on_it, KEY, {"type": "table", "confidence": confidence}]).text) == named
