import numpy as np
import pytest

import whichone

CANDLES = [
    {"type": "candle", "colour": "grey", "size": "small"},
    {"type": "candle", "colour": "red", "size": "large"},
    {"type": "candle", "colour": "blue", "size": "large"},
]


def describe(objects, target=0, **options):
    return whichone.describe(objects=objects, target=target, **options)


def texts(reply):
    return [each.text for each in reply.descriptions]


def test_the_candles_give_the_documented_reply():
    reply = whichone.describe(target=CANDLES[0], distractors=CANDLES[1:]).model_dump()
    for each in reply["descriptions"]:
        each["probability"] = round(each["probability"], 3)
    common = {"distinguishing": True, "overspecified": False}
    assert reply == {
        "model": "pro",
        "profile": "default-en",
        "language": "en",
        "exact": True,
        "descriptions": [
            common | {"text": "the grey candle", "attributes": {"colour": "grey"}, "probability": 0.798},
            common
            | {
                "text": "the small grey candle",
                "attributes": {"colour": "grey", "size": "small"},
                "probability": 0.177,
                "overspecified": True,
            },
            common | {"text": "the small candle", "attributes": {"size": "small"}, "probability": 0.025},
        ],
        "remaining_probability": 0.0,
        "confusable_with": [],
        "warnings": [],
    }


def test_dutch_has_its_own_profile():
    reply = describe(CANDLES, language="nl")
    assert (reply.profile, texts(reply)[0]) == ("default-nl", "de grijze kaars")


def test_top_reports_what_it_leaves_out():
    reply = describe(CANDLES, top=1)
    assert (texts(reply), reply.remaining_probability) == (
        ["the grey candle"],
        pytest.approx(0.2017, abs=1e-4),
    )


def test_the_seed_in_a_reply_repeats_its_draws():
    drawn = describe(CANDLES, samples=50)
    assert len(drawn.descriptions) == 50
    assert describe(CANDLES, samples=50, seed=drawn.seed) == drawn


def test_always_merges_sets_that_become_equal():
    reply = describe(CANDLES, always=["Size"])
    assert [(each.text, round(each.probability, 3)) for each in reply.descriptions] == [
        ("the small grey candle", 0.975),
        ("the small candle", 0.025),
    ]


@pytest.mark.parametrize("option", [{"only": ["size"]}, {"never": ["color"]}])
def test_attributes_can_be_left_out(option):
    assert texts(describe(CANDLES, **option)) == ["the small candle"]


def test_a_misspelt_attribute_is_pointed_out():
    assert describe(CANDLES, only=["colr", "flavour"]).warnings == [
        "No object has the attribute 'colr'. Did you mean 'colour'?"
    ]


def test_what_may_not_be_said_is_still_heard():
    rings = [{"type": "ring", "material": "gold"}, {"type": "ring", "material": "brass", "colour": "gold"}]
    assert not any(
        each.text == "the gold ring" and each.distinguishing
        for each in describe(rings, never=["colour"]).descriptions
    )


def test_keys_rename_raw_engine_data():
    raw = [
        {"objectType": "Mug", "name": "Mug_9f3c2a77", "isDirty": dirty, "uid": uid}
        for uid, dirty in (("a", True), ("b", False))
    ]
    reply = describe(raw, "a", keys={"objectType": "type", "uid": "id"})
    assert texts(reply) == ["the dirty mug"]
    assert ["'name'" in warning for warning in reply.warnings] == [True]


def test_replies_use_the_caller_s_keys_and_values():
    objects = [
        {"Category": "Mug", "Color": "GRAY", "tags": ["Wet", "hot"]},
        {"Category": "mug", "colour": "grey", "tags": ["hot"]},
    ]
    assert describe(objects).descriptions[0].attributes == {"tags": ["Wet"]}
    assert describe([{"type": "car", "color": [200, 30, 30]}, {"type": "car"}]).descriptions[
        0
    ].attributes == {"color": [200, 30, 30]}


def test_a_noun_that_rules_something_out_is_an_attribute():
    reply = describe([{"type": "bed", "colour": "grey"}, {"type": "ashtray", "colour": "red"}])
    assert {each.text: each.attributes for each in reply.descriptions} == {
        "the bed": {"type": "bed"},
        "the grey bed": {"type": "bed", "colour": "grey"},
        "the grey one": {"colour": "grey"},
    }


def test_a_noun_that_is_left_out_keeps_its_dutch_gender():
    assert "het rode" in texts(
        describe([{"type": "book", "colour": "red"}, {"type": "mug", "colour": "blue"}], language="nl")
    )


@pytest.mark.parametrize("model", ["pro", "ia", "greedy", "rsa", "rsa-continuous", "rsa-mirage", "learned"])
def test_without_distractors_the_noun_is_enough(model):
    assert texts(whichone.describe(target=CANDLES[0], model=model)) == ["the candle"]


def test_twins_get_an_indefinite_phrase():
    mugs = [{"id": name, "type": "mug", "colour": "red", "size": "small"} for name in ("a", 7)]
    reply = describe(mugs, "a")
    assert (texts(reply), reply.confusable_with) == (["a red mug"], [7])
    assert not reply.descriptions[0].distinguishing


@pytest.mark.parametrize(
    ("target", "other", "options"),
    [
        ({"colour": "red"}, {"colour": None}, {}),
        ({"colour": "red"}, {"colour": "unknown"}, {}),
        ({"traits": ["red"]}, {"colour": None}, {}),
        ({"colour": "red"}, {}, {"absent": "unknown"}),
        ({"traits": ["wet"]}, {"traits": ["hot"]}, {"absent": "unknown"}),
        ({"open": False}, {}, {}),
        ({"hasLid": False}, {"hasLid": None}, {}),
        ({"colour": "grey", "size": "big"}, {"Color": "Gray", "size": "large"}, {}),
        ({"colour": "gold"}, {"material": "gold"}, {}),
        ({"traits": ["wet"]}, {"isWet": True}, {}),
        ({"colour": "#c81e1e"}, {"colour": [205, 28, 33]}, {}),
        ({"type": "turtle"}, {"type": "tortoise"}, {"language": "nl"}),
        ({"colour": ["red", "white"]}, {"colour": "red and white"}, {}),
        ({"type": "dog", "breed": "poodle"}, {"type": "poodle"}, {}),
        ({"floor": "third"}, {"floor": 3}, {}),
        ({"type": "couch"}, {"type": "sofa"}, {}),
        ({"name": "rusty mug"}, {"state": "rusty"}, {}),
        ({"colour": "light blue"}, {"colour": "blue", "weight": "light"}, {"never": ["weight"]}),
    ],
)
def test_what_a_listener_hears_as_the_same_tells_nothing_apart(target, other, options):
    reply = describe([{"type": "mug"} | target, {"type": "mug"} | other], **options)
    assert reply.confusable_with == [1]
    assert not any(each.distinguishing for each in reply.descriptions)


def test_words_that_run_together_into_another_s_name_do_not_distinguish():
    objects = [{"type": "dog", "temperature": "hot"}, {"type": "dog"}, {"type": "hot dog"}]
    for target in (0, 2):
        assert not any(
            each.distinguishing and each.text == "the hot dog"
            for each in describe(objects, target).descriptions
        )


@pytest.mark.parametrize(
    ("objects", "phrase"),
    [
        ([{"type": "poodle"}, {"type": "dog"}], "the poodle"),
        ([{"type": "dog"}, {"type": "poodle"}], "the dog that is not a poodle"),
        ([{"type": "door", "closed": False}, {"type": "door", "open": False}], "the open door"),
        ([{"type": "book", "title": "C++"}, {"type": "book", "title": "C#"}], "the book “C++”"),
        ([{"type": "cube", "colour": "blue"}, {"type": "cube", "colour": "cyan"}], "the blue cube"),
        ([{"type": "sword"}, {"type": "frostsword"}], "the sword that is not a frostsword"),
        (
            [{"type": "mug", "colour": "blue"}, {"type": "mug", "colour": "light blue"}],
            "the mug that is not light blue",
        ),
        ([{"type": "ship", "proper_name": "Argo"}, {"type": "ship"}], "Argo"),
    ],
)
def test_a_word_also_fits_its_kinds(objects, phrase):
    assert texts(describe(objects))[0] == phrase


def test_the_published_form_of_a_model_may_be_ambiguous():
    shapes = [
        {"shape": "circle", "colour": "blue"},
        {"shape": "square", "colour": "blue"},
        {"shape": "square", "colour": "green"},
    ]
    plain = {"rationality": 1, "costs": {}, "default_cost": 0, "max_attributes": 1}
    reply = describe(shapes, model="rsa", parameters=plain, allow_ambiguous=True)
    assert [(each.text, each.probability, each.distinguishing) for each in reply.descriptions] == [
        ("the circle", pytest.approx(2 / 3), True),
        ("the blue one", pytest.approx(1 / 3), False),
    ]
    impossible = describe(shapes, 1, model="rsa", parameters=plain)
    assert "as published" in impossible.warnings[0]


def test_more_than_sixteen_properties_are_shortlisted():
    target = {f"quality{letter}": f"{letter}{letter}ish" for letter in "abcdefghijklmnopqrst"}
    reply = describe([target, {}], parameters={"preferences": dict.fromkeys(target, 0.1)})
    assert not reply.exact
    assert reply.descriptions[0].distinguishing


def test_values_that_cannot_be_said_are_named_once():
    objects = [
        {"type": "mug", "uuid": f"9f3c2a7{n}", "meta": {"a": n}, "weight": float("nan")} for n in range(3)
    ]
    assert [warning.split()[0] for warning in describe(objects).warnings] == ["'weight'"]


def test_numpy_values_are_read_as_they_look():
    objects = [
        {"type": np.str_("mug"), "height": np.float32(h), "position": np.array([h, 0.0])} for h in (9, 5)
    ]
    assert texts(describe(objects)) == ["the taller mug", "the mug on the right"]


def test_a_batch_fails_one_request_at_a_time():
    good = {"objects": CANDLES, "target": 0}
    results = whichone.describe_batch(
        requests=[good, {"objects": CANDLES, "target": 9}, 3, good]
    ).model_dump()["results"]
    assert results[0] == results[3] == describe(CANDLES).model_dump()
    assert [each["error"]["code"] for each in results[1:3]] == ["unknown_object", "invalid_request"]
