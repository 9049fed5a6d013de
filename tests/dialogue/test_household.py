"""Questions and sweeping commands in a home, as speech gives them: without a question mark."""

import pytest

import whichone

HOME = [
    {"id": "hall lamp", "type": "light", "room": "hall", "switchedOn": True},
    {"id": "bed lamp", "type": "light", "room": "bedroom", "switchedOn": False},
    {"id": "shut", "type": "window", "room": "hall", "open": False},
    {"id": "ajar", "type": "window", "room": "bedroom", "open": True},
    {"id": "lock", "type": "lock", "name": "Front door", "room": "hall", "locked": True},
    {"id": "garage", "type": "garage door", "open": False},
    {"id": "sensor", "type": "sensor", "name": "Temperature", "room": "bedroom"},
]
LAMPS, WINDOWS = ["hall lamp", "bed lamp"], ["shut", "ajar"]


def heard(text, language="en"):
    return whichone.resolve(objects=HOME, text=text, language=language)


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "are any lights on", LAMPS),
        ("en", "any lights on", LAMPS),
        ("en", "is a window open", WINDOWS),
        ("en", "is there a window open", WINDOWS),
        ("nl", "zijn er lampen aan", LAMPS),
        ("nl", "zijn er nog lampen aan", LAMPS),
        ("nl", "staat er een raam open", WINDOWS),
    ],
)
def test_asking_whether_any_is_so_commands_nothing_and_is_about_each(language, text, meant):
    reply = heard(text, language)
    assert (reply.act, reply.referents) == ("question", meant)


@pytest.mark.parametrize("text", ["lock up", "lock down"])
def test_a_verb_of_two_words_is_not_the_object_that_its_first_word_names(text):
    reply = heard(text)
    assert (reply.verb, reply.referents, reply.complete) == (text, [], False)


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "are the lights on in the bedroom"), ("nl", "staat er een lamp aan in de slaapkamer")],
)
def test_a_place_after_the_state_that_is_asked_says_which_objects(language, text):
    assert heard(text, language).referents == ["bed lamp"]


@pytest.mark.parametrize(("language", "text"), [("en", "turn everything off"), ("nl", "zet alles uit")])
def test_a_sensor_is_not_switched_with_everything(language, text):
    assert heard(text, language).referents == LAMPS


def test_a_lock_that_is_named_after_its_door_is_a_door_to_lock():
    assert not heard("unlock the door").complete
    assert heard("lock all the doors").referents == ["lock", "garage"]


@pytest.mark.parametrize(
    ("language", "text"), [("en", "call everyone except Tom"), ("nl", "bel iedereen behalve Tom")]
)
def test_everyone_is_all_the_people(language, text):
    people = [{"id": name, "type": "person", "proper_name": name} for name in ("Ana", "Tom", "Li")]
    assert whichone.resolve(objects=[*HOME, *people], text=text, language=language).referents == ["Ana", "Li"]
