"""What is said of twins that have places, for whoever is there to see them."""

import pytest

import whichone
from tests.scene.test_space import MUGS, OPPOSITE, STUDY, VIEWER, box


def best(objects, target, **options):
    return whichone.describe(objects=objects, target=target, **{"frame": "blender"} | options).descriptions[0]


def test_several_additions_come_back_with_probabilities():
    reply = whichone.describe(objects=STUDY, target="desk1", frame="blender")
    assert len({each.text for each in reply.descriptions}) == len(reply.descriptions) > 1
    assert all(each.distinguishing for each in reply.descriptions)
    assert sum(each.probability for each in reply.descriptions) == pytest.approx(1)


def test_a_profile_s_weights_choose_the_addition():
    def said(**weights):
        return best(STUDY, "desk2", profile={"models": {"additions": {"said": weights, "found": {}}}})

    assert "closest to" in said(closest=9).text
    assert "farthest from" in said(farthest=9).text


def test_a_second_landmark_backs_the_first_if_people_would_name_it():
    room = [
        box("door", -2, -1, 1, (0.1, 0.9, 2)),
        box("desk", -1.6, -2.6, 0.4, (1.4, 0.7, 0.8)),
        box("chair1", -1.6, -1.9, 0.4, (0.6, 0.6, 0.8)),
        box("chair2", 1.2, 2, 0.4, (0.6, 0.6, 0.8)),
    ]
    for language, text in [
        ("en", "the chair next to the desk and closest to the door"),
        ("nl", "de stoel naast het bureau en het dichtst bij de deur"),
    ]:
        said = best(room, "chair1", language=language)
        assert (said.text, said.distinguishing, said.overspecified) == (text, True, True)
    weights = {"said": {"any": -5, "closest": 4, "landmark: door": 1}, "found": {}}
    unlikely = best(room, "chair1", profile={"models": {"additions": weights}})
    assert unlikely.text == "the chair closest to the door"


def test_no_viewer_is_invented():
    knobs = [box("knob1", -0.2, -2, 0.9), box("knob2", 0.2, -2, 0.9), box("floor", 0, 0, -0.1, (5, 5, 0.1))]
    assert best(knobs, "knob1").text == "the knob on the right when facing them"
    assert best(knobs, "knob1", language="nl").text == "de rechter knop als je naar ze kijkt"


@pytest.mark.parametrize(
    ("options", "english", "dutch"),
    [
        ({"viewer": VIEWER, "agent": OPPOSITE}, "the mug on your left", "de mok aan jouw linkerkant"),
        (
            {"viewer": VIEWER, "agent": OPPOSITE, "speaker": "viewer"},
            "the mug on your right",
            "de mok aan jouw rechterkant",
        ),
    ],
)
def test_with_an_agent_a_side_is_someone_s(options, english, dutch):
    row = [box("mug1", -0.3, 1), box("mug2", 0.3, 1)]
    assert [best(row, "mug1", language=language, **options).text for language in ("en", "nl")] == [
        english,
        dutch,
    ]


def test_with_an_agent_nearness_is_someone_s():
    line = [box("mug1", 0, 1), box("mug2", 0, 2)]
    assert best(line, "mug1", viewer=VIEWER, agent=OPPOSITE).text == "the mug closest to you"
    assert best([*MUGS, box("door", 0, -9)], "mug2", agent=OPPOSITE, never=["relations"]).side == "agent"


def test_the_leftmost_on_someone_s_right_is_not_on_their_left():
    row = [box("mug1", 0.3, 1), box("mug2", 0.9, 1)]
    reply = whichone.describe(objects=row, target="mug1", frame="blender", viewer=VIEWER, agent=OPPOSITE)
    assert all("your left" not in each.text for each in reply.descriptions)


def test_what_a_thing_rests_on_comes_before_its_side():
    assert (
        "on the cabinet"
        in best([*STUDY, box("mug1", 2.6, -2.6, 1.8), box("mug2", 0, 1)], "mug1", viewer=OPPOSITE).text
    )


def test_a_stated_size_takes_no_other():
    sofas = [{"type": "sofa", "size": "big", "box": [0, 0, side, side]} for side in (10, 40)]
    reply = whichone.describe(objects=[*sofas, {"type": "sofa", "box": [0, 0, 90, 90]}], target=0)
    assert all("small" not in each.text or "big" not in each.text for each in reply.descriptions)


def test_a_hair_to_the_side_is_not_left():
    stools = [{"type": "stool", "position": [0, 2, 0]}, {"type": "stool", "position": [0.04, 3, 0]}]
    reply = whichone.describe(objects=stools, target=0, frame="blender")
    assert [each.text for each in reply.descriptions] == ["the stool at the front", "the nearer stool"]


def test_top_needs_boxes_that_hardly_overlap():
    doors = [box("door1", 0, 2, 0.05, (0.9, 0.1, 2)), box("door2", 0, 2, 0, (0.9, 0.1, 2))]
    assert not best(doors, "door1").distinguishing
    doors[0]["position"][2] += 1.9
    assert best(doors, "door1").text == "the top door"


def test_a_thing_s_own_part_is_no_rival():
    basin = {"type": "sink basin", "relations": [{"relation": "part of", "object": 0}]}
    objects = [{"type": "sink"}, basin, {"type": "tap"}]
    assert [(each.text, each.distinguishing) for each in whichone.label(objects=objects).labels][:2] == [
        ("the sink", True),
        ("the sink basin", True),
    ]
    assert whichone.resolve(objects=objects, text="the sink").referents == [0]


@pytest.mark.parametrize(
    ("colours", "text"),
    [(("#c81e1e", "#1e1ec8"), "the red mug"), (("#6b5540", "#1c1c1c"), "the mug on the left")],
)
def test_a_dull_measured_colour_gives_way_to_a_place(colours, text):
    mugs = [{"type": "mug", "colour": colour, "position": [50 * at, 0]} for at, colour in enumerate(colours)]
    assert best(mugs, 0, frame=None).text == text


def test_opposites_are_not_stacked():
    mugs = [
        {"type": "mug", "location": side, "position": [x, 0]}
        for x, side in enumerate(["left"] * 2 + ["right"])
    ]
    assert all(
        "right" not in each.text for each in whichone.describe(objects=mugs, target=1, top=50).descriptions
    )
    legs = [{"type": "leg", "position": [x, 0]} for x in range(6)]
    for leg, neighbour in zip(legs, range(1, 6), strict=False):
        leg["relations"] = [{"relation": "left of", "object": neighbour}]
    assert best(legs, 3, frame=None).text == "the third leg from the right"
