"""What users have stored must open, whole, in every later release. Add files here; never change one."""

import json
from pathlib import Path

import pytest

import whichone
from whichone.contract.dialogue import Dialogue
from whichone.contract.profile import Profile

OBJECTS = [
    *({"id": colour, "type": "mug", "colour": colour} for colour in ("red", "blue", "green")),
    {"id": 7, "type": "key"},
]


def stored(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))


@pytest.mark.parametrize(("model", "name"), [(Dialogue, "dialogue-1.json"), (Profile, "profile-1.json")])
def test_nothing_is_lost(model, name):
    assert model.model_validate(stored(name)).model_dump(exclude_unset=True) == stored(name)


def test_a_stored_dialogue_goes_on():
    reply = whichone.resolve(objects=OBJECTS, text="the green one", dialogue=stored("dialogue-1.json"))
    assert reply.referents == [7, "green"]


def test_a_stored_profile_serves():
    reply = whichone.describe(objects=OBJECTS, target="red", profile=stored("profile-1.json"))
    assert (reply.profile, reply.descriptions[0].text) == ("stored", "the red mug")


RELEASES = ("0.1.0", "0.2.0")
ROOM = [
    *OBJECTS,
    {"id": "saw", "type": "saw"},
    *(
        {"id": id, "type": "box", "material": each}
        for id, each in (("wooden", "wood"), ("plastic", "plastic"))
    ),
    {"id": "goblin", "type": "goblin", "gender": "male"},
    *({"id": id, "type": "coin"} for id in "ab"),
]


def going_on(release, name, *texts, **options):
    """The reply after a dialogue that the release itself wrote."""
    dialogue = stored(f"dialogues-{release}.json")[name]["dialogue"]
    assert Dialogue.model_validate(dialogue).model_dump(exclude_unset=True) == dialogue
    for text in texts:
        reply = whichone.resolve(objects=ROOM, text=text, dialogue=dialogue, **options)
        dialogue = reply.dialogue
    return reply


def objects_by_step(reply):
    return [[id for role in step.roles.values() for id in role.referents] for step in reply.steps]


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize(
    ("name", "text", "steps"),
    [
        ("confirm", "yes", [["red"]]),
        ("after no", "no", [["green"]]),
        ("choice", "the second one", [["blue"]]),
        ("list", "the green one", [[7, "green"]]),
        ("pronouns", "give them to him", [["a", "b", "goblin"]]),
        ("pronouns", "drop it", [[7]]),
    ],
)
def test_a_dialogue_of_either_release_goes_on(release, name, text, steps):
    reply = going_on(release, name, text)
    assert (reply.complete, objects_by_step(reply)) == (True, steps)


@pytest.mark.parametrize("release", RELEASES)
def test_a_stored_question_in_dutch_is_answered(release):
    assert going_on(release, "dutch", "nee, de groene", language="nl").referents == ["green"]


@pytest.mark.parametrize("release", RELEASES)
def test_a_condition_that_the_release_did_not_see_holds(release):
    reply = going_on(release, "condition", "yes")
    assert (reply.referents, reply.condition, reply.complete) == (["wooden"], "if the goblin comes", False)


def test_a_stored_question_about_a_destination_is_answered():
    assert objects_by_step(going_on("0.2.0", "destination", "no")) == [["blue", "plastic"]]


@pytest.mark.parametrize(("release", "texts"), [("0.1.0", ["yes", "yes"]), ("0.2.0", ["yes"])])
def test_a_text_that_was_one_step_when_it_was_stored_goes_on_as_two(release, texts):
    reply = going_on(release, "two commands", *texts)
    assert (reply.complete, objects_by_step(reply)) == (True, [["saw"], ["wooden"]])


def test_a_stored_miss_still_keeps_it_from_an_older_object():
    assert not going_on("0.2.0", "missed", "drop it").complete
