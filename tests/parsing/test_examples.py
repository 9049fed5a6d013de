"""Each language's own table of examples, parsed with no scene but its nouns."""

from functools import cache

import pytest

from whichone.contract.base import LANGUAGES
from whichone.contract.requests import ResolveRequest
from whichone.lang import grammar_of
from whichone.lang.realiser import realise
from whichone.parsing.cursor import Persons
from whichone.parsing.parser import divisions
from whichone.parsing.phrasebook import rows_of, sense_of
from whichone.scene.scene import scene_of

NOUNS = """
    amulet apple bag ball bed bicycle book bow bowl box chair chest coin cook cube cup desk door drill fan
    fork freezer goblin hammer hat heater key knife lamp laptop light locker man milk mug oven pear pen
    pillow plate refrigerator salt saw scarf shelf shield sink spoon sword table timer watch window wolf
    wrench
"""
COLOURS = ("red", "blue", "green", "yellow", "black", "white")
OBJECTS = [
    *({"type": noun} for noun in NOUNS.split()),
    *({"type": "mug", "colour": colour, "size": "large"} for colour in COLOURS),
    {"type": "man", "hasBeard": True},
    {"type": "man", "proper_name": "Tom"},
    {"type": "woman", "proper_name": "Mira"},
]


@cache
def scene_in(language):
    return scene_of(ResolveRequest(objects=OBJECTS, language=language, text=""))


def meaning_of(text, language):
    """The likeliest reading of each step. Only a question and a statement show their act."""
    division = next(divisions(text, scene_in(language).lexicon, Persons("viewer", "agent")))
    return " | ".join(said_plainly(step.ranked()[0], language) for step in division.steps)


def said_plainly(heard, language):
    grammar = grammar_of(language, "viewer")
    parts = [("act", heard.act * (heard.act in ("question", "statement"))), ("verb", heard.verb)]
    for role, said in heard.phrases:
        relation = heard.relations.get(role)
        parts.append((f"{role} ({relation})" if relation else role, realise(said, grammar)))
    parts += [("condition", heard.condition), ("rest", heard.rest), ("answer", heard.answer)]
    parts += [("unplaced", " ".join(heard.unplaced)), ("cancelled", "yes" * heard.cancelled)]
    return "; ".join(f"{name}: {words}" for name, words in parts if words)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_means_what_its_row_says(language):
    rows = list(rows_of("examples", language))
    assert len(rows) > 30
    assert {text: meaning_of(text, language) for _, text, _ in rows} == {text: said for _, text, said in rows}


@pytest.mark.parametrize(("role", "meaning"), [("defnite", ""), ("person", "frist"), ("direction", "lfet")])
def test_a_misspelt_row_does_not_load(role, meaning):
    with pytest.raises(ValueError, match=meaning or role):
        sense_of(role, meaning, "en")
