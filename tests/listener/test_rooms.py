"""Graded meanings, views, pointing and a recogniser's alternatives."""

import pytest

import whichone


def box(id, type, position, extent=(0.5, 0.9, 0.5)):
    return {"id": id, "type": type, "position": position, "extent": list(extent)}


ROOM = {
    "frame": "unity",
    "objects": [
        box("desk", "desk", [-2, 0.4, 4], (1.4, 0.8, 0.7)),
        box("door", "door", [3, 1, 2], (0.1, 2, 0.9)),
        box("desk chair", "chair", [-2, 0.45, 3.3]),
        box("door chair", "chair", [2.4, 0.45, 2]),
        box("desk lamp", "lamp", [-2.3, 1, 4], (0.2, 0.4, 0.2)),
        box("floor lamp", "lamp", [1, 0.8, 4.5], (0.3, 1.6, 0.3)),
    ],
}
PEOPLE = {
    "viewer": {"position": [0, 1.6, 0], "facing": [0, 0, 1]},
    "agent": {"position": [0, 1, 7], "facing": [0, 0, -1]},
}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the chair closest to the door", "door chair"),
        ("I'm thinking of the chair far away from the door", "desk chair"),
        ("There are two lamps. Pick the one on the desk.", "desk lamp"),
        ("the taller lamp", "floor lamp"),
        ("the wooden chair next to the desk", "desk chair"),
        ("the chair on my left", "desk chair"),
        ("the chair on your left", "door chair"),
        ("the chair closest to you", "desk chair"),
    ],
)
def test_a_place_finds_its_object(text, meant):
    assert whichone.resolve(**ROOM, **PEOPLE, text=text).referents == [meant]


def test_the_speaker_decides_who_i_am():
    reply = whichone.resolve(**ROOM, **PEOPLE, speaker="agent", text="the chair on my left")
    assert reply.referents == ["door chair"]


def test_a_word_that_cannot_be_checked_is_reported_and_understood():
    reply = whichone.resolve(**ROOM, text="the wooden chair next to the desk")
    assert reply.unverified == ["wooden"]
    assert (
        whichone.realise(**reply.understood.model_dump(exclude_unset=True)).text
        == "the wooden chair next to the desk"
    )


def test_the_only_door_is_not_on_my_left_if_it_is_on_my_right():
    assert whichone.resolve(**ROOM, **PEOPLE, text="the door on my left").outcome == "uncertain"
    assert whichone.resolve(**ROOM, **PEOPLE, text="the door on my right").outcome == "resolved"


def test_the_mug_in_front_is_never_behind_the_viewer():
    mugs = [{"id": z, "type": "mug", "position": [0, 0, z]} for z in (-1, 2, 6)]
    reply = whichone.resolve(objects=mugs, frame="unity", viewer=PEOPLE["viewer"], text="the mug in front")
    assert reply.referents == [2]


def test_rows_of_a_grid_are_the_scene_s():
    cells = {"a": [1, 1], "b": [5, 2], "c": [2, 3]}
    objects = [{"id": name, "type": "fan", "position": cell} for name, cell in cells.items()]
    assert whichone.resolve(objects=objects, text="the fan in the middle row").referents == ["b"]


def test_words_settle_what_a_ray_leaves_open():
    pointing = {"origin": [0, 1.6, 0], "direction": [-2.1, -0.9, 3.7]}
    assert whichone.resolve(**ROOM, pointing=pointing, text="that one").outcome != "resolved"
    assert whichone.resolve(**ROOM, pointing=pointing, text="that lamp").referents == ["desk lamp"]
    assert whichone.resolve(**ROOM, pointing=pointing, text="all lamps but this one").referents == [
        "floor lamp"
    ]


def test_the_scene_chooses_among_alternatives():
    texts = [{"text": "open the drum", "score": 0.6}, {"text": "open the door", "score": 0.4}]
    assert whichone.resolve(**ROOM, texts=texts).referents == ["door"]


def test_alternatives_that_both_fit_are_asked_about():
    texts = [{"text": "go to the desk", "score": 0.5}, {"text": "go to the door", "score": 0.5}]
    assert whichone.resolve(**ROOM, texts=texts).question is not None
