"""The speaker says nothing of space that a listener could not use."""

from random import Random

import pytest

import whichone
from tests.space.test_places import TABLE, thing


def phrases(objects, target, **options):
    reply = whichone.describe(objects=objects, target=target, top=20, **{"frame": "ros"} | options)
    return [each.text for each in reply.descriptions]


@pytest.mark.parametrize("has_boxes", [True, False])
@pytest.mark.parametrize("viewer", [{}, {"viewer": {"position": [-1, 0, 1.5]}}])
def test_a_support_is_no_landmark_for_distances(has_boxes, viewer):
    def box(*sides):
        return {"extent": sides} if has_boxes else {}

    places = [(0.05, 0), (0.5, 0.3), (-0.5, 0.35), (0.55, -0.3)]
    mugs = [thing(at, "mug", [x, y, 0.85], **box(0.1, 0.1, 0.1)) for at, (x, y) in enumerate(places)]
    objects = [*mugs, thing("table", "table", [0, 0, 0.4], **box(1.4, 0.9, 0.8))]
    said = " | ".join(text for at in range(4) for text in phrases(objects, at, **viewer))
    assert "closest to the table" not in said and "farthest from the table" not in said


def test_things_that_stand_apart_are_not_one_landmark():
    plants = [thing(f"plant{at}", "plant", [at, at, 0.5], extent=[0.4, 0.4, 1]) for at in (-3, 3)]
    places = [(2, 1.8), (0, 0.5), (0.5, -1)]
    chairs = [thing(at, "chair", [x, y, 0.4], extent=[0.5, 0.5, 0.8]) for at, (x, y) in enumerate(places)]
    assert not any("the plants" in text for at in range(3) for text in phrases([*plants, *chairs], at))


@pytest.mark.parametrize("seed", range(6))
def test_scattered_things_have_no_rows_or_columns(seed):
    random = Random(seed)
    apples = [
        {"type": "apple", "box": [random.uniform(0, 600), random.uniform(0, 400), 40, 40]} for _ in range(14)
    ]
    said = " | ".join(each.text for each in whichone.label(objects=apples).labels)
    assert "column" not in said and " row" not in said


def test_a_grid_still_has_them():
    cells = [{"type": "apple", "box": [60 * x + y % 2, 60 * y, 40, 40]} for x in range(5) for y in range(4)]
    [best, *_] = whichone.describe(objects=cells, target=5).descriptions
    assert best.distinguishing and ("column" in best.text or "row" in best.text)


@pytest.mark.parametrize(
    ("others", "said"),
    [({}, "the leftmost mug"), ({"agent": {"position": [-1, 0, 1]}}, "the mug on your far left")],
)
def test_a_side_that_fits_a_rival_too_is_said_as_an_extreme(others, said):
    mugs = [thing("a", "mug", [1, 0.9, 0]), thing("b", "mug", [1, 0.5, 0])]
    assert phrases(mugs, "a", viewer={"position": [0, 0, 1]}, **others)[0] == said


def test_the_listener_s_weights_steer_the_speaker():
    objects = [thing("a", "mug", [1, 0.3, 0]), thing("b", "mug", [1.6, -0.3, 0])]
    deaf_to_sides = {"models": {"listener": {"meanings": {"side": {"slip": 9}}}}}
    assert "left" in phrases(objects, "a")[0]
    assert "left" not in phrases(objects, "a", profile=deaf_to_sides)[0]


def test_what_is_said_across_a_table_resolves():
    for target in range(7):
        best = whichone.describe(**TABLE, target=target).descriptions[0]
        assert whichone.resolve(**TABLE, speaker="agent", text=best.text).referents == [target]
