"""The listener of Cho and Maida (1992), on a stand-in for the toy water pump of their Figure 1."""

import pytest

import whichone

PUMP = [
    {"id": "tubebase", "type": "cap", "colour": "turquoise", "material": "plastic", "diameter": 1.2},
    {"id": "cap", "type": "cap", "colour": "navy", "material": "plastic", "diameter": 0.5},
    {"id": "basevalve", "type": "disk", "colour": "pink", "material": "plastic"},
    {"id": "nozzle", "type": "nozzle", "colour": "red", "material": "plastic"},
    {"id": "plug", "type": "plug", "colour": "red", "material": "plastic"},
    {"id": "ring", "type": "ring", "colour": "black", "material": "rubber"},
    {"id": "rod", "type": "rod", "colour": "silver", "material": "metal"},
]


def listening(**parameters):
    return {"listener": "cautious", "profile": {"models": {"listener": parameters}}}


def chances(objects, text, **parameters):
    reply = whichone.resolve(objects=objects, text=text, **listening(**parameters))
    return {each.id: each.probability for each in reply.candidates}


def test_figure_1_the_blue_cap_is_one_of_two_until_its_diameter_is_known():
    # In the paper, a speaker may take either shade for blue.
    options = listening(confusions={"turquoise": {"blue": 0.85}}) | {"objects": PUMP, "never": ["colour"]}
    asked = whichone.resolve(text="the blue cap", **options)
    assert asked.outcome == "ambiguous"
    assert {each.id for each in asked.candidates[:2]} == {"tubebase", "cap"}
    assert sum(each.probability for each in asked.candidates[:2]) > 0.95
    assert "smaller" in asked.question.text or "larger" in asked.question.text
    answered = whichone.resolve(text="the larger one", dialogue=asked.dialogue, **options)
    assert (answered.outcome, answered.referents) == ("resolved", ["tubebase"])
    assert [each.object for each in answered.dialogue.mentions] == ["tubebase"]


def test_figure_1_an_exact_match_is_confirmed_where_red_might_be_called_pink():
    options = {"objects": PUMP, "listener": "cautious"}
    asked = whichone.resolve(text="the pink plastic thing", **options)
    assert (asked.outcome, asked.candidates[0].id) == ("uncertain", "basevalve")
    assert "disk" in asked.question.text
    answered = whichone.resolve(text="yes", dialogue=asked.dialogue, **options)
    assert (answered.outcome, answered.referents) == ("resolved", ["basevalve"])
    assert whichone.resolve(objects=PUMP, text="the pink plastic thing").outcome == "resolved"


BLOCKS = [
    {"id": "wrong colour", "type": "block", "colour": "yellow", "size": "large", "shape": "round"},
    {"id": "wrong size and shape", "type": "block", "colour": "black", "size": "small", "shape": "square"},
]


@pytest.mark.parametrize(
    ("mismatches", "likeliest"),
    [({}, "wrong colour"), ({"Color": 0.001, "size": 0.3, "shape": 0.3}, "wrong size and shape")],
)
def test_a_mismatch_for_each_attribute_gives_an_order_of_relaxation(mismatches, likeliest):
    found = chances(BLOCKS, "the large round black block", mismatch_by_attribute=mismatches)
    assert max(found, key=found.get) == likeliest


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["the probably pink thing", "the pink thing", "the definitely pink thing"]),
        ("en", ["the one that is maybe pink", "the one that is pink", "the one that is definitely pink"]),
        ("nl", ["het misschien roze ding", "het roze ding", "het ding dat zeker roze is"]),
    ],
)
def test_definitely_is_stronger_evidence_and_probably_weaker(language, texts):
    replies = [
        whichone.resolve(objects=PUMP, text=text, listener="cautious", language=language) for text in texts
    ]
    hedged, plain, sure = (each.candidates[0].probability for each in replies)
    assert {each.candidates[0].id for each in replies} == {"basevalve"}
    assert hedged < plain < sure
