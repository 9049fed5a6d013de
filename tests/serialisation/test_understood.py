"""Whatever people say has a JSON form that `realise` and `resolve` take back."""

import pytest

import whichone
from tests.scene.test_space import OPPOSITE, STUDY, VIEWER
from whichone import WhichOneError

ROOM = {"objects": STUDY, "frame": "blender", "viewer": VIEWER, "agent": OPPOSITE}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "the box on the desk with the laptop"),
        ("en", "the chair between the tv and the clock"),
        ("en", "the desk on the left when facing the tv"),
        ("en", "the chair on the right as seen from the door"),
        ("en", "the box second closest to the door"),
        ("en", "the large desk closest to the door"),
        ("en", "the box in the corner"),
        ("en", "the northernmost chair"),
        ("en", "the last box"),
        ("en", "the boxes except the box in the cabinet"),
        ("en", "the laptop or the clock"),
        ("en", "the desk that is larger than the clock"),
        ("en", "the box that is not on a desk"),
        ("nl", "de doos die het dichtst bij de deur staat"),
        ("nl", "de stoel tussen de bureaus"),
        ("nl", "de laagste kast"),
    ],
)
def test_what_was_understood_says_and_finds_the_same(language, text):
    heard = whichone.resolve(**ROOM, language=language, text=text)
    understood = heard.understood.model_dump()
    assert whichone.realise(**understood, language=language).text.lower() == text
    again = whichone.resolve(**ROOM, language=language, description=understood)
    assert (again.outcome, again.referents) == (heard.outcome, heard.referents)


def test_a_party_is_named_by_who_speaks():
    understood = whichone.resolve(**ROOM, text="the box closest to me").understood.model_dump()
    assert understood["origin"]["party"] == "viewer"
    assert whichone.realise(**understood).text == "the box closest to you"
    assert whichone.realise(**understood, speaker="viewer").text == "the box closest to me"


def nested(depth):
    phrase = {"attributes": {"type": "box"}}
    return phrase | {"relations": [{"relation": "in", "description": nested(depth - 1)}]} if depth else phrase


@pytest.mark.parametrize(
    ("description", "code"),
    [
        ({"selector": "tallest", "origin": {"attributes": {"type": "door"}}}, "invalid_request"),
        ({"side": "viewer"}, "invalid_request"),
        ({"selector": "sideways"}, "invalid_request"),
        (nested(30), "limit_exceeded"),
    ],
)
def test_a_form_that_makes_no_sense_is_refused(description, code):
    with pytest.raises(WhichOneError) as error:
        whichone.realise(**description)
    assert error.value.code == code
