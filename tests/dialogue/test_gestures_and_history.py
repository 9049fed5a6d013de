"""Pointing in any role and as an answer, and a scene that has changed since it was spoken of."""

import pytest

import whichone
from tests.dialogue.talking import orders, talk

BOXES = {
    "green1": [0, 100, 40, 40],
    "red1": [100, 100, 40, 40],
    "red2": [200, 100, 40, 40],
    "green2": [300, 100, 40, 40],
    "chest1": [0, 300, 80, 80],
    "chest2": [300, 300, 80, 80],
    "sword": [150, 200, 40, 40],
    "table": [500, 300, 150, 150],
}
PICTURE = whichone.Scene(
    objects=[
        {
            "id": id,
            "box": box,
            **({"type": "apple", "colour": id[:-1]} if box[1] == 100 else {"type": id.rstrip("12")}),
        }
        for id, box in BOXES.items()
    ]
)


def click(id, text=None):
    left, top, width, height = BOXES[id]
    return {"text": text, "pointing": {"position": [left + width / 2, top + height / 2]}}


@pytest.mark.parametrize(
    ("turns", "wanted"),
    [
        ([click("chest2", "put the sword in that chest")], "put sword in chest2"),
        (["take the sword", click("table", "put it there")], "put sword at table"),
        ([click("chest1", "take the sword and put it there")], "take sword; put sword at chest1"),
        ([click("chest2", "put the apple in that chest"), "the leftmost one"], "put green1 in chest2"),
        (["take the sword", click("red1", "take it")], "take red1"),
        ([click("red1", "take all the apples but this one")], "take green1,red2,green2"),
        (["take the apple", click("green2", "no, this one")], "take green2"),
        (["take the apple", click("green1")], "take green1"),
        (["take the apple", click("red2", "the red one")], "take red2"),
        (["take the apple", click("table", "this one")], None),
        (
            [click("chest1", "put the sword in that chest"), click("chest2", "no, that one")],
            "put sword in chest2",
        ),
        (["the red apples", "take the left one"], "take red1"),
        (["the red apples", "take the left one", "take the right one"], "take red2"),
    ],
)
def test_a_gesture_or_a_group_picks_the_object(turns, wanted):
    assert orders(talk(*turns, scene=PICTURE)) == wanted


def mugs(*colours):
    return whichone.Scene(
        objects=[{"id": f"m{at}", "type": "mug", "colour": each} for at, each in enumerate(colours)]
    )


def test_a_recoloured_mug_loses_its_old_name():
    dialogue = talk("the blue mug", scene=mugs("blue", "red")).dialogue
    assert talk("the blue mug", scene=mugs("yellow", "blue"), dialogue=dialogue).referents == ["m1"]
    assert talk("the blue mug", scene=mugs("yellow", "red"), dialogue=dialogue).outcome != "resolved"


def test_a_state_that_has_passed_is_no_name():
    def doors(state):
        return whichone.Scene(
            objects=[{"id": "a", "type": "door", "open": state}, {"id": "b", "type": "door", "open": False}]
        )

    dialogue = talk("the open door", scene=doors(True)).dialogue
    assert talk("the open door", scene=doors(False), dialogue=dialogue).outcome != "resolved"


@pytest.mark.parametrize("is_measured", [False, True])
def test_after_a_swap_a_place_names_the_new_object(is_measured):
    def scene(on_plate, beside):
        plate = {"id": "plate", "type": "plate"}
        on, off = {"id": on_plate, "type": "apple"}, {"id": beside, "type": "apple"}
        if not is_measured:
            return whichone.Scene(
                objects=[plate, on | {"relations": [{"relation": "on", "object": "plate"}]}, off]
            )
        plate |= {"position": [0, 0, 0.01], "extent": [0.25, 0.25, 0.02]}
        on |= {"position": [0, 0, 0.06], "extent": [0.08] * 3}
        off |= {"position": [0, 0.2, 0.04], "extent": [0.08] * 3}
        return whichone.Scene(objects=[plate, on, off], frame="ros")

    dialogue = talk("the apple on the plate", "take the apple on the plate", scene=scene("a", "b")).dialogue
    assert talk("the apple on the plate", scene=scene("b", "a"), dialogue=dialogue).referents == ["b"]


def test_records_that_differ_only_in_prose_are_not_twins_and_no_question_gives_it_away():
    bodies = [
        "Could you send me the invoice for the March order before Friday, please?",
        "The party has been moved to the garden, so bring a warm coat along.",
    ]
    mails = [{"type": "email", "body": body, "password": f"hunter{at}"} for at, body in enumerate(bodies)]
    assert whichone.resolve(objects=mails, text="delete the email").outcome == "ambiguous"
    asked = " ".join(each.text for each in whichone.clarify(objects=mails, text="delete the email").questions)
    assert asked
    assert not any(word in asked for word in ("hunter", "invoice", "garden"))


def test_among_many_records_the_question_is_open():
    flights = [
        {"type": "flight", "airline": "KLM", "price": 100 + 7 * at, "stops": at % 3} for at in range(50)
    ]
    assert (
        whichone.resolve(objects=flights, text="book the KLM flight").question.text == "Which flight is it?"
    )
