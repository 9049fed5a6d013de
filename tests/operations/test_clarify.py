"""Wyatt (2005): a green mug on each side of a ball, and a blue mug."""

import pytest

import whichone

LEFT, WHICH, GREEN = "Is it the mug to the left of the ball?", "Which mug is it?", "Is it green?"


def scene(prior):
    beside = [{"relations": [{"relation": side, "object": 3}]} for side in ("left-of", "right-of")]
    mugs = [{"colour": "green"} | beside[0], {"colour": "green"} | beside[1], {"colour": "blue"}]
    return [
        *({"type": "mug", "salience": weight} | mug for mug, weight in zip(mugs, prior, strict=True)),
        {"type": "ball"},
    ]


EVEN, SKEWED = (0.5, 0.25, 0.25), (0.8, 0.1, 0.1)


@pytest.mark.parametrize(
    ("helpful", "prior", "best", "table"),
    [
        (False, EVEN, WHICH, {LEFT: (0.5, 3, 0), WHICH: (0, 0, 2.5), GREEN: (0.6887, 1, 0)}),
        (False, SKEWED, LEFT, {LEFT: (0.2, 3, 0), WHICH: (0, 0, 2.8), GREEN: (0.4529, 1, 0)}),
        (True, EVEN, LEFT, {LEFT: (0, 3, 1), WHICH: (0, 0, 2.5), GREEN: (0.6887, 1, 0.25)}),
        (True, SKEWED, LEFT, {LEFT: (0, 3, 0.4), WHICH: (0, 0, 2.8), GREEN: (0.4529, 1, 0.1)}),
    ],
)
def test_the_paper_s_scores_and_choices(helpful, prior, best, table):
    questions = whichone.clarify(objects=scene(prior), text="the mug", helpful=helpful).questions
    scores = {each.text: (each.expected_entropy, each.question_cost, each.answer_cost) for each in questions}
    assert questions[0].text == best
    for text, expected in table.items():
        assert scores[text] == pytest.approx(expected, abs=5e-5)


def test_expected_error_is_the_chance_of_guessing_wrong_afterwards():
    questions = whichone.clarify(objects=scene(EVEN), text="the mug", helpful=False).questions
    assert {
        each.text: each.expected_error for each in questions if each.text in (LEFT, WHICH)
    } == pytest.approx({LEFT: 0.25, WHICH: 0})


MUGS = [{"type": "mug", "colour": "red", "hasLid": True}, {"type": "mug", "colour": "blue"}]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "en",
            "the mug",
            {
                "confirm": "Is it the red mug?",
                "property": "Does it have a lid?",
                "value": "What colour is it?",
                "choice": "The red one or the blue one?",
                "open": WHICH,
            },
        ),
        (
            "nl",
            "de mok",
            {
                "confirm": "Is het de rode mok?",
                "property": "Is hij rood?",
                "value": "Welke kleur heeft hij?",
                "choice": "De rode of de blauwe?",
                "open": "Welke mok bedoel je?",
            },
        ),
    ],
)
def test_all_five_kinds_are_worded(language, text, expected):
    questions = whichone.clarify(objects=MUGS, text=text, language=language).questions
    assert set(expected.items()) <= {(each.kind, each.text) for each in questions}


def test_never_keeps_an_attribute_out_of_the_questions():
    for objects in (MUGS, [{"type": "mug", "colour": colour} for colour in ("red", "blue")]):
        questions = whichone.clarify(
            objects=objects, text="what colour is the mug?", never=["colour"]
        ).questions
        assert questions
        assert not any(word in each.text for each in questions for word in ("red", "blue", "colour"))


@pytest.mark.parametrize("text", ["the red mug", "the banana"])
def test_there_is_nothing_to_ask(text):
    assert whichone.clarify(objects=MUGS, text=text).questions == []
