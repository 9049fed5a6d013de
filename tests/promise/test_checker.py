"""The checker must be able to say no, or the other tests would prove nothing."""

import pytest

from tests.promise.checker import Checker

A_TABLE = {"attributes": {"type": "table"}, "definite": False}
ON_A_TABLE = {"relations": [{"relation": "on", "description": A_TABLE}]}


def denoted(objects, description, **options):
    return sorted(Checker({"objects": objects, **options}).denotes({"attributes": {}} | description))


@pytest.mark.parametrize(
    ("other", "attributes", "options", "fits"),
    [
        ({"type": "poodle"}, {"type": "dog"}, {}, True),
        ({"type": "dog"}, {"type": "poodle"}, {}, False),
        ({"type": "sofa"}, {"type": "couch"}, {}, True),
        ({"type": "tortoise"}, {"type": "turtle"}, {"language": "nl"}, True),
        ({"colour": "navy"}, {"colour": [0, 0, 205]}, {}, True),
        ({"colour": None}, {"colour": "red"}, {}, True),
        ({}, {"colour": "red"}, {}, False),
        ({}, {"colour": "red"}, {"absent": "unknown"}, True),
        ({"state": "wet"}, {"traits": ["wet"]}, {}, True),
        ({"parts": ["lid"]}, {"hasLid": False}, {}, False),
    ],
)
def test_words_fit_as_a_listener_hears_them(other, attributes, options, fits):
    assert bool(denoted([other], {"attributes": attributes}, **options)) == fits


def test_a_relation_holds_with_anything_that_fits_the_landmark():
    objects = [{"type": "table"}, {"type": "table"}]
    objects += [{"type": "mug", "relations": [{"relation": "on", "object": table}]} for table in (0, 1)]
    assert denoted(objects, ON_A_TABLE) == [2, 3]
    assert denoted(objects, {"excludes": ON_A_TABLE}) == [0, 1]


@pytest.mark.parametrize(
    ("positions", "options", "left"),
    [
        ([[0, 0], [9, 0]], {}, 0),
        ([[5, -1, 0], [5, 1, 0]], {"frame": "ros"}, 1),
        ([[-1, 0, 5], [1, 0, 5]], {"frame": "unity"}, 0),
        (
            [[-1, 0, 5], [1, 0, 5]],
            {"frame": "unity", "viewer": {"position": [0, 0, 9], "facing": [0, 0, -1]}},
            1,
        ),
        ([[1, 5, 0], [-1, 5, 0]], {"frame": "ros", "viewer": {"facing": [0, 1, 0]}}, 1),
    ],
)
def test_left_is_the_viewers(positions, options, left):
    objects = [{"position": position} for position in positions]
    assert denoted(objects, {"selector": "on the left"}, **options) == [left]


@pytest.mark.parametrize(
    ("selector", "picked"),
    [
        ("top", [0, 1, 2]),
        ("top on the right", [2]),
        ("middle", [4]),
        ("leftmost in the second row from the top", [3]),
    ],
)
def test_places_in_a_grid(selector, picked):
    grid = [{"position": [x, y]} for y in range(3) for x in range(3)]
    assert denoted(grid, {"selector": selector}) == picked
