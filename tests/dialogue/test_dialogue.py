import json

import pytest

import whichone

MUGS = [
    {"id": colour, "type": "mug", "colour": colour, "position": [50 * place, 0]}
    for place, colour in enumerate(["red", "blue", "green"])
]
SCENE = [*MUGS, {"id": "key", "type": "key"}, *({"id": f"coin{number}", "type": "coin"} for number in (1, 2))]


def talk(*texts, objects=SCENE, dialogue=None, **options):
    """The last reply. The dialogue goes through JSON at each turn, as it would between replicas."""
    for text in texts:
        reply = whichone.resolve(objects=objects, text=text, dialogue=dialogue, **options)
        dialogue = json.loads(reply.dialogue.model_dump_json())
    return reply


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        (["the mug", "yes"], ["red"]),
        (["the mug", "Yes, that's the one!"], ["red"]),
        (["the mug", "no, the blue one"], ["blue"]),
        (["the mug", "green"], ["green"]),
        (["the mug", "it's blue"], ["blue"]),
        (["the mug", "the right one"], ["green"]),
        (["the mug", "no", "the middle one"], ["blue"]),
        (["the mug", "no", "not the blue one"], ["green"]),
        (["the mug", "no", "the other one"], ["green"]),
        (["the mug", "no", "no"], ["green"]),
        (["the mug", "no", "both"], ["blue", "green"]),
        (["the mug", "I don't know", "yes"], ["blue"]),
        (["the mug", "whichever"], ["red"]),
        (["the mug", "take the key"], ["key"]),
        (["the mug", "blorp", "the green one"], ["green"]),
        (["the key and the mug", "no, the green one"], ["key", "green"]),
        (["the enchanted key", "yes"], ["key"]),
        (["the enchanted key", "yes", "the enchanted key"], ["key"]),
        (["a coin", "the other one"], ["coin2"]),
        (["the mug", "no", "the magic mug", "yes"], ["green"]),
        (["the key", "drop it"], ["key"]),
        (["the key", "take that"], ["key"]),
        (["the coins", "take them"], ["coin1", "coin2"]),
        (["take everything"], [each["id"] for each in SCENE]),
    ],
)
def test_answers_lead_to_the_referent(texts, found):
    reply = talk(*texts)
    assert (reply.outcome, reply.referents, reply.question) == ("resolved", found, None)
    assert reply.dialogue.open.model_dump() == {}


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        (["de mok", "ja"], "red"),
        (["de mok", "nee, de blauwe"], "blue"),
        (["de mok", "nee", "de rechter"], "green"),
    ],
)
def test_dutch_answers(texts, found):
    assert talk(*texts, language="nl").referents == [found]


def test_a_game_can_ask_for_its_own_kind_of_question():
    assert talk("the mug", ask=["choice"]).question.text == "The red one, the blue one or the green one?"
    assert talk("the mug", "the second one", ask=["choice"]).referents == ["blue"]
    assert talk("the enchanted key", ask=["choice"]).question.kind == "confirm"


def test_a_denied_guess_is_no_referent():
    assert talk("the enchanted key", "no").outcome == "no_referent"
    assert talk("the mug", "neither").outcome == "no_referent"


def test_after_a_bare_no_the_question_asks_for_a_description():
    many = [
        {"id": colour, "type": "mug", "colour": colour}
        for colour in ("red", "blue", "green", "pink", "white")
    ]
    assert talk("the mug", "no", objects=many).question.kind == "open"


def test_no_question_is_asked_twice():
    dialogue, asked = None, []
    for text in ["the mug", *["no idea"] * 30]:
        reply = talk(text, dialogue=dialogue)
        if reply.question is None:
            break
        dialogue = reply.dialogue
        asked.append(reply.question.text)
    assert 3 < len(asked) == len(set(asked)) < 30


def test_a_resolved_reference_joins_the_mentions():
    mentions = talk("take the key", "the mug", "no, the blue one").dialogue.model_dump()["mentions"]
    assert mentions == [
        {"object": "key", "text": "take the key"},
        {"object": "blue", "text": "the mug, the blue one"},
    ]


def test_a_full_dialogue_can_still_be_sent_back():
    reply = talk("the key", dialogue={"mentions": [{"object": "red", "text": "the red mug"}] * 2000})
    assert (len(reply.dialogue.mentions), reply.dialogue.mentions[-1].object) == (2000, "key")
    assert "oldest" in reply.warnings[0]


def test_a_candidate_that_has_left_is_passed_over():
    asked = talk("the mug")
    assert talk("no", objects=[MUGS[0], MUGS[2]], dialogue=asked.dialogue).referents == ["green"]


NICKNAME = {
    "mentions": [{"object": "coin2", "text": "take the lucky penny"}, {"object": "blue", "text": "Bessie"}]
}


@pytest.mark.parametrize(("text", "found"), [("the lucky penny", "coin2"), ("where is bessie?", "blue")])
def test_the_pair_s_own_names_resolve(text, found):
    assert talk(text, dialogue=NICKNAME).referents == [found]


def test_a_name_for_one_object_is_not_understood_of_another():
    assert talk("the Bessie key", dialogue=NICKNAME).outcome != "resolved"


def test_pacts_work_in_any_language_for_objects_with_only_an_id():
    said = [("X", "das kreuz"), ("L", "das orange l"), ("T", "das grüne t"), ("X", "das rote kreuz")]
    dialogue = {"mentions": [{"object": each, "text": text} for each, text in said]}
    assert talk("das kreuz", objects=[{"id": each} for each in "LTX"], dialogue=dialogue).referents == ["X"]


def spoken(target, dialogue, objects=SCENE, **options):
    return whichone.describe(objects=objects, target=target, dialogue=dialogue, **options)


@pytest.mark.parametrize(("target", "words"), [("red", "the mug on the left"), ("coin2", "the lucky penny")])
def test_describe_keeps_to_the_pair_s_words(target, words):
    reply = spoken(target, {"mentions": [{"object": target, "text": f"pick up {words}"}]})
    assert reply.descriptions[0].text == words
    assert reply.descriptions[0].distinguishing
    assert sum(
        each.probability for each in reply.descriptions
    ) + reply.remaining_probability == pytest.approx(1)


def test_describe_keeps_to_a_synonym():
    couch = [{"id": "a", "type": "couch", "colour": "grey"}, {"id": "b", "type": "couch", "colour": "red"}]
    first = spoken("a", {"mentions": [{"object": "a", "text": "the gray sofa"}]}, couch).descriptions[0]
    assert (first.text, first.attributes) == ("the gray sofa", {"colour": "grey"})


@pytest.mark.parametrize(
    ("said", "kept"), [("the mug near the key", True), ("the mug near the leftmost key", False)]
)
def test_the_pair_s_landmark_is_given_in_the_scene_s_own_values(said, kept):
    objects = [*MUGS, {"id": "key", "type": "Key", "position": [-5, 0]}]
    first = spoken("red", {"mentions": [{"object": "red", "text": said}]}, objects).descriptions[0]
    relations = [(each.object, each.description.attributes) for each in first.relations or ()]
    assert (first.text, relations) == ((said, [("key", {"type": "Key"})]) if kept else ("the red mug", []))


def test_a_shared_mistake_is_kept_to_but_not_called_distinguishing():
    first = spoken("red", {"mentions": [{"object": "red", "text": "the pink mug"}]}).descriptions[0]
    assert (first.text, first.distinguishing) == ("the pink mug", False)


def test_a_nickname_does_not_say_what_is_forbidden():
    dialogue = {"mentions": [{"object": "red", "text": "the lucky red mug"}]}
    assert spoken("red", dialogue).descriptions[0].text == "the lucky red mug"
    assert "red" not in spoken("red", dialogue, never=["colour"]).descriptions[0].text


def test_describe_drops_words_that_no_longer_single_the_target_out():
    dialogue = talk("the red mug").dialogue
    larger = [*SCENE, {"id": "new", "type": "mug", "colour": "red", "position": [200, 0]}]
    assert spoken("red", dialogue, larger).descriptions == spoken("red", None, larger).descriptions


def test_draws_keep_to_the_pact_as_often_as_its_probability_says():
    drawn = spoken("coin2", NICKNAME, samples=2000, seed=1).descriptions
    assert sum(each.text == "the lucky penny" for each in drawn) == pytest.approx(1800, abs=50)
