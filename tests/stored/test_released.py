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
