"""Each language's own table of examples, parsed with no scene but its nouns."""

import pytest

from whichone.contract.base import LANGUAGES
from whichone.contract.requests import ResolveRequest
from whichone.lang import grammar_of
from whichone.lang.realiser import realise
from whichone.parsing import Readings
from whichone.parsing.cursor import Persons
from whichone.parsing.phrasebook import rows_of, sense_of
from whichone.scene.scene import scene_of

NOUNS = """
    bag ball bed bicycle book bowl box chair coin cube cup desk door goblin hammer hat key lamp laptop light
    locker man mug pen pillow saw scarf shield sword table watch window wrench
"""
COLOURS = ("red", "blue", "green", "yellow", "black", "white")
OBJECTS = [
    *({"type": noun} for noun in NOUNS.split()),
    *({"type": "mug", "colour": colour, "size": "large"} for colour in COLOURS),
    {"type": "man", "hasBeard": True},
]


def meaning_of(text, language):
    lexicon = scene_of(ResolveRequest(objects=OBJECTS, language=language, text=text)).lexicon
    heard = Readings(text, lexicon, Persons("viewer", "agent")).ranked()[0]
    grammar = grammar_of(language, "viewer")
    parts = {"verb": heard.verb, **{role: realise(said, grammar) for role, said in heard.phrases}}
    parts |= {"rest": heard.rest, "unplaced": " ".join(heard.unplaced)}
    return "; ".join(f"{name}: {words}" for name, words in parts.items() if words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_means_what_its_row_says(language):
    rows = list(rows_of("examples", language))
    assert len(rows) > 30
    assert {text: meaning_of(text, language) for _, text, _ in rows} == {text: said for _, text, said in rows}


@pytest.mark.parametrize(("role", "meaning"), [("defnite", ""), ("person", "frist"), ("direction", "lfet")])
def test_a_misspelt_row_does_not_load(role, meaning):
    with pytest.raises(ValueError, match=meaning or role):
        sense_of(role, meaning, "en")
