"""What makes the listener less sure of a place, and what a box suggests of words that it cannot check."""

import pytest

import whichone

FACE_TO_FACE = {
    "frame": "ros",
    "viewer": {"position": [0, 0, 0.4], "facing": [1, 0, 0]},
    "agent": {"position": [1.2, 0, 0.4], "facing": [-1, 0, 0]},
}


def table(*places):
    cups = [{"id": y, "type": "cup", "position": [0.6, y / 10, 0.05], "extent": [0.08] * 3} for y in places]
    return FACE_TO_FACE | {"objects": cups}


def test_face_to_face_the_other_side_stays_a_candidate_among_many():
    reply = whichone.resolve(**table(-5, -3, -1, 1, 3, 5), text="take the cup furthest to your left")
    chances = {each.id: each.probability for each in reply.candidates}
    assert chances[-5] > chances[5] > chances[3]


def test_face_to_face_a_count_from_a_side_is_sure():
    reply = whichone.resolve(**table(-5, -3, -1, 1, 3, 5), text="take the third cup from your left")
    assert reply.referents == [-1]


def test_face_to_face_a_side_decides_between_two():
    assert whichone.resolve(**table(-4, 4), text="take the cup on your left").referents == [-4]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "look at the cups and take the cup on your left"),
        ("nl", "kijk naar de kopjes en pak het kopje aan jouw linkerkant"),
    ],
)
def test_looking_at_all_that_is_chosen_among_is_no_step(language, text):
    reply = whichone.resolve(**table(-4, 4), text=text, language=language)
    assert (reply.referents, len(reply.steps)) == ([-4], 1)


@pytest.mark.parametrize("first", ["look at the cups in the kitchen", "wash the cups", "go to the cups"])
def test_any_other_first_step_stays(first):
    assert len(whichone.resolve(**table(-4, 4), text=f"{first} and take the cup on your left").steps) == 2


@pytest.mark.parametrize(("text", "meant"), [("the standing man", "slim"), ("the seated man", "squat")])
def test_a_box_suggests_a_posture_but_does_not_settle_it(text, meant):
    people = [
        {"id": "slim", "type": "person", "box": [0, 0, 100, 400]},
        {"id": "squat", "type": "person", "box": [300, 200, 200, 200]},
    ]
    reply = whichone.resolve(objects=people, text=text)
    assert (reply.candidates[0].id, reply.referents) == (meant, [])
