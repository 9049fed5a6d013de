import pytest

import whichone


def caps(*colours, **each):
    extras = [dict(zip(each, values, strict=True)) for values in zip(*each.values(), strict=True)] or [
        {}
    ] * len(colours)
    return [
        {"id": colour, "type": "cap", "colour": colour} | extra
        for colour, extra in zip(colours, extras, strict=True)
    ]


def beliefs(reply):
    return {each.id: each.probability for each in reply.candidates}


def test_a_near_miss_resolves_and_reports_the_false_belief():
    reply = whichone.resolve(objects=caps("silver", "red"), text="the grey cap")
    assert reply.referents == ["silver"]
    assert [each.model_dump() for each in reply.mismatches] == [
        {"attribute": "colour", "said": "grey", "actual": "silver", "actual_text": "silver"}
    ]


def test_turquoise_is_often_called_blue():
    reply = whichone.resolve(objects=caps("turquoise", "red"), text="the blue cap")
    assert (reply.referents, reply.mismatches[0].actual) == (["turquoise"], "turquoise")
    assert whichone.resolve(objects=caps("turquoise", "blue"), text="the blue cap").referents == ["blue"]


def test_a_noun_of_a_like_kind_is_a_near_miss():
    reply = whichone.resolve(objects=[{"type": "mug"}, {"type": "key"}], text="the cup")
    assert (reply.referents, reply.mismatches[0].actual) == ([0], "mug")


def test_a_bad_fit_is_not_hidden_by_normalising():
    reply = whichone.resolve(objects=[*caps("red"), {"id": "key", "type": "key"}], text="the green cap")
    assert reply.outcome == "no_referent"
    assert beliefs(reply)["red"] > 0.9


def test_the_profile_s_confusions_are_used():
    profile = {
        "format": 1,
        "name": "colour-blind",
        "models": {"listener": {"confusions": {"red": {"green": 0.8}}}},
    }
    assert whichone.resolve(objects=caps("red", "blue"), text="the green cap", profile=profile).referents == [
        "red"
    ]


def test_an_exact_fit_beats_any_salience_and_history():
    dialogue = {"mentions": [{"object": "silver", "text": "the grey cap"}] * 5}
    reply = whichone.resolve(
        objects=caps("grey", "silver", salience=[0, 1000]), text="the grey cap", dialogue=dialogue
    )
    assert beliefs(reply) == {"grey": 1}


def test_the_cautious_listener_doubts_an_exact_fit_and_asks_about_something_else():
    reply = whichone.resolve(
        objects=caps("grey", "silver", size=["small", "large"]), text="the grey cap", listener="cautious"
    )
    assert (reply.outcome, reply.question.text) == ("uncertain", "Is it the small grey cap?")
    assert beliefs(reply)["grey"] == pytest.approx(2.690 / (2.690 + 0.9455), abs=1e-3)


def test_the_pragmatic_listener_is_frank_and_goodman_s():
    shapes = [
        {"shape": "square", "colour": "blue"},
        {"shape": "circle", "colour": "blue"},
        {"shape": "square", "colour": "green"},
    ]
    assert beliefs(whichone.resolve(objects=shapes, text="blue", listener="pragmatic")) == pytest.approx(
        {0: 0.6, 1: 0.4}
    )
    assert beliefs(whichone.resolve(objects=shapes, text="blue")) == pytest.approx({0: 0.5, 1: 0.5})


@pytest.mark.parametrize("model", ["pro", "rsa", "rsa-continuous", "learned"])
def test_the_pragmatic_listener_copes_with_twins(model):
    reply = whichone.resolve(objects=[{}, {}], text="the thing", listener="pragmatic", model=model)
    assert beliefs(reply) == {0: 0.5, 1: 0.5}


def test_a_hedge_softens_a_property():
    assert (
        0.9 < beliefs(whichone.resolve(objects=caps("red", "blue"), text="the probably red cap"))["red"] < 1
    )


@pytest.mark.parametrize(
    ("each", "outcome"),
    [
        ({"focus": [0.9, 0.1]}, "resolved"),
        ({"focus": [0.9, None]}, "resolved"),
        ({"salience": [3, 1]}, "uncertain"),
        ({"salience": [1.1, 1]}, "ambiguous"),
        ({"box": [[20, 0, 60, 60], [80, 0, 20, 20]]}, "uncertain"),
    ],
)
def test_priors(each, outcome):
    reply = whichone.resolve(objects=caps("red", "blue", **each), text="the cap")
    assert (reply.outcome, reply.candidates[0].id) == (outcome, "red")


def test_what_the_speaker_has_said_before_they_still_believe():
    dialogue = {
        "mentions": [{"object": "red", "text": "the green cap"}, {"object": "gone", "text": "the green cap"}]
    }
    assert whichone.resolve(
        objects=caps("red", "blue"), text="the green one", dialogue=dialogue
    ).referents == ["red"]


def test_among_limits_the_candidates_but_not_the_landmarks():
    objects = [
        *caps("red", "blue", relations=[[{"relation": "on", "object": "t"}]] * 2),
        {"id": "t", "type": "table"},
    ]
    assert whichone.resolve(objects=objects, text="the cap on the table", among=["blue"]).referents == [
        "blue"
    ]
    assert whichone.resolve(objects=objects, text="the table", among=["blue"]).outcome == "no_referent"


def test_what_is_out_of_reach_is_not_mistaken_for_something_near():
    assert (
        whichone.resolve(objects=caps("grey", "silver"), text="the grey cap", among=["silver"]).outcome
        == "no_referent"
    )


@pytest.mark.parametrize(
    "description",
    [
        {"color": "Red"},
        {"attributes": {"colour": "red"}},
        {"attributes": {"type": "cap"}, "excludes": {"colour": "blue"}},
    ],
)
def test_a_description_serves_in_place_of_text(description):
    assert whichone.resolve(objects=caps("red", "blue"), description=description).referents == ["red"]


def test_at_most_twenty_candidates_are_listed_and_asked_about():
    row = [{"id": number, "type": "cap", "position": [number, 0]} for number in range(30)]
    reply = whichone.resolve(objects=row, text="the cap")
    assert len(reply.candidates) == len(reply.question.options) == 20
    assert whichone.resolve(objects=row, text="no, the rightmost one", dialogue=reply.dialogue).referents == [
        29
    ]
