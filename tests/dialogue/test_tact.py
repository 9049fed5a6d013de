"""No question gives away what the person asked."""

import pytest

import whichone

MUGS = [
    {"id": "a", "type": "mug", "color": "red", "size": "large", "position": [10, 10]},
    {"id": "b", "type": "mug", "color": "blue", "size": "small", "position": [200, 10]},
]
COLOURS, SIZES = "red blue colour rod rood blauw kleur", "large small size grot groot klein"


def questions(objects, text, **options):
    return [each.text for each in whichone.clarify(objects=objects, text=text, **options).questions]


@pytest.mark.parametrize(
    ("language", "text", "withheld"),
    [
        ("en", "what colour is the mug?", COLOURS),
        ("en", "What's the color of the mug", COLOURS),
        ("en", "which colour does the mug have?", COLOURS),
        ("en", "how big is the mug?", SIZES),
        ("nl", "wat voor kleur heeft de mok?", COLOURS),
        ("nl", "hoe groot is de mok?", SIZES),
    ],
)
def test_the_attribute_that_was_asked_for_is_not_spoken(language, text, withheld):
    asked = questions(MUGS, text, language=language)
    assert len(asked) > 2
    assert not [each for each in asked for word in withheld.split() if word in each]


def test_a_command_may_be_asked_about_in_any_way():
    assert questions(MUGS, "pick up the mug")[0] == "Is it the red mug?"


def test_where_nothing_else_differs_the_question_is_open():
    assert questions(
        [{"type": "mug", "color": each} for each in ("red", "blue")], "what colour is the mug?"
    ) == ["Which mug is it?"]


def test_nor_is_a_place_given_away():
    alike = [each | {"color": "red", "size": "small"} for each in MUGS]
    assert questions(alike, "where is the mug?") == ["Which mug is it?"]


def test_the_rule_holds_through_the_dialogue_and_the_person_may_still_say_it():
    mugs = [*MUGS, {"id": "c", "type": "mug", "color": "green", "size": "small", "position": [400, 10]}]
    options = {
        "objects": [{"tint": each.pop("color"), **each} for each in map(dict, mugs)],
        "keys": {"tint": "colour"},
    }
    first = whichone.resolve(text="what colour is the mug?", **options)
    second = whichone.resolve(text="the small one", dialogue=first.dialogue, **options)
    assert "blue" not in second.question.text
    assert "green" not in second.question.text
    assert whichone.resolve(text="the green one", dialogue=second.dialogue, **options).referents == ["c"]
