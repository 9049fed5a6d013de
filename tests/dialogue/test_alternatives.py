"""A recogniser's alternatives, with the scores and keys that real ones give."""

import pytest

import whichone
from tests.dialogue.talking import orders, talk


def heard(*alternatives):
    return {"texts": [{"text": text, "score": score} for text, score in alternatives]}


@pytest.mark.parametrize(
    ("turn", "wanted"),
    [
        (heard(("turn on the lamp", 0.92), ("turn off the lamp", None)), "turn on lamp"),
        (heard(("take the sword of doom", 0), ("take the saw", 0)), "take saw"),
        (heard(("take the bread mug", 0.92), ("take the red mug", 0)), "take red"),
        (heard(("take the red mug", 228.4), ("take the blue mug", 210.1)), "take red"),
        (heard(("take the red mug", -0.21), ("take the blue mug", -1.4)), "take red"),
        (
            heard(("take the red mug", 0.4), ("Take the red mug.", 0.4), ("take the blue mug", 0.2)),
            "take red",
        ),
        ({"texts": [{"transcript": "take the red mug", "confidence": 0.9, "words": []}]}, "take red"),
    ],
)
def test_a_clear_winner_is_taken(turn, wanted):
    assert orders(talk(turn)) == wanted


@pytest.mark.parametrize(
    "turn",
    [
        heard(("turn on the lamp", 0.45), ("turn off the lamp", None)),
        heard(("unlock the front door", 51), ("lock the front door", 49)),
        heard(("unlock the front door", -1.0), ("don't unlock the front door", -1.1)),
        heard(("put the saw in the sink", 0.5), ("put the saw in the bowl", 0.5)),
        heard(("put the saw on the bowl", 0.5), ("put the saw in the bowl", 0.5)),
        heard(("take 15 coins", 0.6), ("take 16 coins", 0.4)),
        heard(("set the lamp to 15 percent", 0.6), ("set the lamp to 50 percent", 0.4)),
        heard(("unlock the front door", 0.6), ("unlock the front door at six", 0.4)),
        heard(("unlock the side door", 0.9), ("unlock the front door", 0.1)),
    ],
)
def test_alternatives_that_mean_something_else_lead_to_a_question(turn):
    reply = talk(turn)
    assert not reply.complete
    assert reply.question.text.startswith("Do you mean “")


def test_each_contesting_alternative_is_offered_in_turn():
    turn = heard(("lock the back door", 0.5), ("unlock the back door", 0.5))
    assert orders(talk(turn, "yes")) == "lock back"
    assert talk(turn, "no").question.text == "Do you mean “unlock the back door”?"
    assert orders(talk(turn, "no", "hmm", "yes")) == "unlock back"
    assert orders(talk(turn, "no", "no")) is None


def test_a_contested_answer_decides_nothing():
    reply = talk("unlock the door", heard(("yes", 0.5), ("no", 0.5)))
    assert (reply.verb, reply.outcome) == ("unlock", "ambiguous")


def test_an_alternative_needs_its_words():
    with pytest.raises(whichone.WhichOneError, match="transcript"):
        talk({"texts": [{"confidence": 0.9}]})
