"""Whole commands: the verb, the roles, the rest, and the questions for what is still open."""

import pytest

import whichone
from whichone.contract import limits

CAVE = [
    {"id": "gold", "type": "coin", "material": "gold"},
    {"id": "silver", "type": "coin", "material": "silver"},
    {"id": "red", "type": "box", "colour": "red"},
    {"id": "blue", "type": "box", "colour": "blue"},
    {"id": "goblin", "type": "goblin"},
    {"id": "sword", "type": "sword"},
]


def said(*texts, **scene):
    dialogue = None
    for text in texts:
        reply = whichone.resolve(objects=CAVE, text=text, dialogue=dialogue, **scene)
        dialogue = reply.dialogue
    return reply


@pytest.mark.parametrize(
    ("text", "language", "verb", "roles", "rest"),
    [
        ("put the sword in the red box", "en", "put", {"object": "sword", "destination": "red"}, None),
        ("hit the goblin with the sword", "en", "hit", {"object": "goblin", "instrument": "sword"}, None),
        ("give the goblin the sword", "en", "give", {"object": "sword", "recipient": "goblin"}, None),
        ("give me the sword", "en", "give", {"object": "sword"}, "me"),
        ("polish the sword up", "en", "polish up", {"object": "sword"}, None),
        ("paint the red box blue", "en", "paint", {"object": "red"}, "blue"),
        ("pak het zwaard op", "nl", "pak op", {"object": "sword"}, None),
        ("geef de goblin het zwaard", "nl", "geef", {"object": "sword", "recipient": "goblin"}, None),
    ],
)
def test_a_command_is_taken_apart(text, language, verb, roles, rest):
    reply = said(text, language=language)
    assert (reply.verb, reply.rest, reply.complete) == (verb, rest, True)
    assert {role: each.referents for role, each in reply.roles.items()} == {
        role: [id] for role, id in roles.items()
    }


def test_each_open_role_is_asked_for_in_turn():
    turns = ["put the coin in the box", "the silver one", "the blue one"]
    assert [said(*turns[:count]).complete for count in (1, 2, 3)] == [False, False, True]
    reply = said(*turns)
    assert (reply.verb, reply.referents, reply.roles["destination"].referents) == (
        "put",
        ["silver"],
        ["blue"],
    )


def test_a_dangling_preposition_leaves_its_role_open():
    reply = said("put the sword in")
    assert (reply.referents, reply.complete, reply.question is None) == (["sword"], False, False)


def test_what_a_question_asks_is_no_description():
    assert said("is the box red?").outcome == "ambiguous"


def test_it_is_asked_about_after_a_noun_that_fitted_nothing():
    assert said("take the sword", "drop it").referents == ["sword"]
    assert said("take the sword", "take the lantern", "drop it").outcome == "uncertain"


def test_a_probability_that_has_all_but_underflowed_gets_a_reply():
    candidates = [{"id": "red", "probability": 5e-324}, {"id": "blue", "probability": 5e-324}]
    dialogue = {"open": {"text": "the box", "candidates": candidates, "question": {"kind": "open"}}}
    assert whichone.clarify(objects=CAVE, text="I don't know", dialogue=dialogue).questions


def test_a_question_that_is_too_dear_does_not_fail_the_resolve(monkeypatch):
    monkeypatch.setattr("whichone.contract.work.asking", lambda *sizes: limits.WORK + 1)
    reply = said("the box")
    assert (reply.outcome, reply.question) == ("ambiguous", None)
    assert {each.id for each in reply.candidates} == {"red", "blue"}


@pytest.mark.parametrize(
    ("language", "text"), [("en", "give Noor her glove"), ("nl", "geef Noor haar handschoen")]
)
def test_an_owner_not_yet_spoken_of_does_not_point_to_what_nobody_owns(language, text):
    objects = [
        {"id": "Noor", "type": "woman", "proper_name": "Noor"},
        {"id": "hers", "type": "glove", "owner": "Noor"},
        {"id": "stray", "type": "glove"},
    ]
    reply = whichone.resolve(objects=objects, text=text, language=language)
    assert reply.outcome == "ambiguous"
    assert {each.id for each in reply.question.options} == {"hers", "stray"}
