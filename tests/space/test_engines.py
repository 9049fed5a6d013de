"""Boxes and frames as game engines give them."""

import pytest

import whichone


def mugs(heights, scale, key, **more):
    """A table with a mug on it and one under it."""
    sides = ([1.6, 0.8, 0.8], [0.1] * 3, [0.1] * 3)
    named = (("table", "table", 0), ("on", "mug", 0.6), ("under", "mug", 0.2))
    return [
        {"id": id, "type": type, "position": [x, y, 3], key: [scale * each for each in side], **more}
        for (id, type, x), y, side in zip(named, heights, sides, strict=True)
    ]


CENTRES, BASES = (0.4, 0.85, 0.05), (0, 0.8, 0)


@pytest.mark.parametrize(
    ("objects", "warning"),
    [
        (mugs(CENTRES, 1, "extent"), None),
        (mugs(CENTRES, 0.5, "half_extent"), None),
        (mugs(BASES, 1, "extent", pivot="base"), None),
        (mugs(BASES, 0.5, "halfExtent", pivot="base"), None),
        (mugs(CENTRES, 0.5, "extent"), "half_extent"),
        (mugs(BASES, 1, "extent"), "pivot"),
    ],
)
def test_the_mug_on_the_table_is_not_the_one_under_it(objects, warning):
    reply = whichone.resolve(frame="unity", objects=objects, text="the mug on the table")
    assert reply.referents == ["on"]
    assert [warning in each for each in reply.warnings] == ([True] if warning else [])


def test_a_pivot_that_is_given_is_not_guessed():
    read = whichone.inspect(frame="unity", objects=mugs(BASES, 1, "extent", pivot="centre")).objects
    assert [each.position[1] for each in read] == list(BASES)


def test_a_base_is_the_low_end_in_a_frame_whose_y_points_down():
    objects = [{"type": "tree", "position": [5, 100], "extent": [10, 40], "pivot": "base"}]
    assert whichone.inspect(objects=objects).objects[0].position[:2] == [5, 80]


@pytest.mark.parametrize(("depth", "left"), [(3, 1), (-3, -1)])
def test_in_gltf_a_model_faces_z_and_a_camera_looks_the_other_way(depth, left):
    objects = [{"id": x, "type": "mug", "position": [x, 0, depth]} for x in (1, -1)]
    scene = {"frame": "gltf", "objects": objects, "viewer": {"position": [0, 0, 0]}}
    assert whichone.resolve(**scene, text="the mug on the left").referents == [left]
