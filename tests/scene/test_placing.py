import numpy as np
import pytest

import whichone
from whichone import WhichOneError
from whichone.contract.options import SceneOptions
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting


def scene_of(objects, **options):
    return IndexedScene(objects, Setting(SceneOptions(**options)))


@pytest.mark.parametrize(
    ("frame", "point"),
    [
        ("image", [1, -2, 3]),
        ("ros", [3, -1, 2]),
        ("unity", [1, 2, 3]),
        ("godot", [1, 2, -3]),
        ("threejs", [1, 2, -3]),
        ("gltf", [1, 2, -3]),
        ("unreal", [3, 1, 2]),
        ("blender", [1, 3, 2]),
    ],
)
def test_every_frame_comes_out_as_right_up_and_forward(frame, point):
    box = {"position": point, "extent": [2 * abs(side) for side in point], "facing": point}
    geometry = scene_of([box], frame=frame).geometry
    assert geometry.centres.tolist() == geometry.halves.tolist() == [[1, 2, 3]]
    assert geometry.fronts[0] == pytest.approx(np.array([1, 0, 3]) / 10**0.5)


def test_the_origin_is_the_viewer_only_if_everything_is_in_front_of_it():
    assert (
        "viewer" in scene_of([{"position": [1, 0, 0]}, {"position": [2, 1, 0]}], frame="ros").geometry.poses
    )
    assert not scene_of([{"position": [1, 0, 0]}, {"position": [-2, 1, 0]}], frame="ros").geometry.poses


def test_a_party_can_be_an_object():
    robot = {"id": "r", "position": [2, 0, 0], "facing": [-3, 0, 1]}
    scene = scene_of([{"position": [1, 0, 0]}, robot], frame="ros", agent="r")
    assert (scene.parties, scene.has_agent) == ({"agent": 1}, True)
    pose = scene.geometry.poses["agent"]
    assert (pose.position.tolist(), pose.facing.tolist()) == ([0, 0, 2], [0, 0, -1])


def test_a_party_that_is_no_object_is_refused():
    with pytest.raises(WhichOneError) as error:
        scene_of([{"id": "a"}], viewer="b")
    assert (error.value.code, error.value.problem.errors[0].pointer) == ("unknown_object", "/viewer")


@pytest.mark.parametrize("values", [(90, 180), (["north"], ["south"])])
def test_what_is_no_vector_under_facing_is_an_attribute(values):
    chairs = [{"type": "chair", "facing": value} for value in values]
    assert whichone.describe(objects=chairs, target=0).descriptions[0].attributes == {"facing": values[0]}


def test_a_word_under_facing_stays_an_attribute():
    chairs = [{"type": "chair", "facing": side} for side in ("left", "right")]
    assert whichone.describe(objects=chairs, target=0).descriptions[0].attributes == {"facing": "left"}
