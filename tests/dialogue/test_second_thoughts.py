"""Answers that refuse, correct or ask for part of a stack, and words that lean on the turn before."""

import pytest

import whichone

BOTTLES = [{"id": colour, "type": "bottle", "colour": colour} for colour in ("green", "white")]
JARS = [
    *({"id": place, "type": place} for place in ("fridge", "cupboard")),
    *(
        {"id": f"jar in {place}", "type": "jar", "relations": [{"relation": "in", "object": place}]}
        for place in ("fridge", "cupboard")
    ),
]
COINS = [
    {"id": "gold", "type": "coin", "material": "gold", "quantity": 10},
    {"id": "silver", "type": "coin", "material": "silver", "quantity": 5},
]
DISHES = [
    {"id": "cup", "type": "cup", "dirty": True},
    {"id": "bowl", "type": "bowl", "dirty": True},
    {"id": "plate", "type": "plate", "dirty": False},
    {"id": "towel", "type": "towel", "dirty": True},
]


def talk(objects, language, *texts, **options):
    request = {"objects": objects, "language": language, **options}
    for text in texts:
        reply = whichone.resolve(**request, text=text)
        request["dialogue"] = reply.dialogue
    return reply


@pytest.mark.parametrize(
    ("language", "command", "answers"),
    [
        ("en", "open the bottle", "please do not|absolutely do not|let's not|I guess not|sure, not|some"),
        ("nl", "pak de fles", "graag niet|alsjeblieft niet|toch niet|goed, niet dus|wat?"),
    ],
)
def test_a_refusal_or_a_doubt_selects_nothing(language, command, answers):
    assert [each for each in answers.split("|") if talk(BOTTLES, language, command, each).referents] == []


@pytest.mark.parametrize(
    ("language", "command", "answer", "meant"),
    [
        ("en", "open the jar", "the fridge I mean", "fridge"),
        ("en", "open the jar", "I mean the fridge", "fridge"),
        ("nl", "open de pot", "de koelkast bedoel ik", "fridge"),
        ("en", "open the jar", "the fridge", "jar in fridge"),
        ("en", "open the jar", "no, the cupboard", "jar in cupboard"),
    ],
)
def test_a_landmark_picks_its_candidate_unless_it_is_a_correction(language, command, answer, meant):
    assert talk(JARS, language, command, answer).referents == [meant]


@pytest.mark.parametrize(
    ("language", "first", "second", "quantity"),
    [
        ("en", "take the coin", "one of them", 1),
        ("en", "take the coin", "a gold one", 1),
        ("en", "take the coin", "three gold ones", 3),
        ("nl", "pak de gouden munten", "geef er een", 1),
        ("nl", "pak de gouden munten", "geef er drie", 3),
    ],
)
def test_a_number_takes_that_many_of_the_stack(language, first, second, quantity):
    role = talk(COINS, language, first, second).roles["object"]
    assert (role.referents, role.quantity) == (["gold"], quantity)


def test_a_number_of_two_stacks_is_asked_about():
    assert not talk(COINS, "en", "take the coin", "three of them").complete


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("en", "the dishes", {"cup", "bowl", "plate"}),
        ("en", "wash the dirty dishes", {"cup", "bowl"}),
        ("nl", "pak de vuile afwas", {"cup", "bowl"}),
    ],
)
def test_a_collective_noun_is_all_of_its_things(language, text, meant):
    assert set(talk(DISHES, language, text).referents) == meant


SMITHY = [
    {"id": "me", "type": "person"},
    {"id": "borin", "type": "blacksmith", "proper_name": "Borin", "gender": "male"},
    {"id": "olaf", "type": "guard", "proper_name": "Olaf", "gender": "male"},
    {"id": "rat", "type": "rat"},
    *({"id": f"axe of {owner}", "type": "axe", "owner": owner} for owner in ("me", "borin", "olaf")),
]


@pytest.mark.parametrize(
    ("language", "texts", "role", "owner"),
    [
        ("en", ["ask Borin about his axe"], "topic", "borin"),
        ("en", ["talk to Olaf", "ask Borin about his axe"], "topic", "borin"),
        ("nl", ["praat met Olaf", "vraag Borin naar zijn bijl"], "topic", "borin"),
        ("en", ["talk to Olaf", "hit the rat with his axe"], "instrument", "olaf"),
        ("en", ["hit the rat with the axe"], "instrument", "me"),
    ],
)
def test_the_rest_of_the_step_says_whose_it_is(language, texts, role, owner):
    assert talk(SMITHY, language, *texts, viewer="me").roles[role].referents == [f"axe of {owner}"]


def test_a_false_start_is_dropped_though_it_spells_a_unit():
    assert talk(BOTTLES, "en", "get the gr green bottle").referents == ["green"]


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        (
            "en",
            "drop more of the gold coins|drop part of the gold coins|drop 2 or 3 gold coins",
        ),
        ("en", "drop most bottles|drop a bunch of gold coins|drop a little bit of the gold coins"),
        (
            "nl",
            "pak twee of drie gouden munten|pak meer van de gouden munten|pak een stuk of vijf gouden munten",
        ),
    ],
)
def test_a_vague_amount_is_never_everything(language, texts):
    assert [each for each in texts.split("|") if talk(COINS + BOTTLES, language, each).complete] == []


@pytest.mark.parametrize(
    ("language", "first", "second", "condition"),
    [
        ("en", "open the fridge if Tom comes", "and then close it", "if Tom comes"),
        ("nl", "open de koelkast als Tom komt", "en de kast", "als Tom komt"),
        ("en", "open the fridge if Tom comes", "open the cupboard", None),
        ("en", "open the fridge", "and then close it", None),
    ],
)
def test_a_request_that_goes_on_keeps_its_condition(language, first, second, condition):
    reply = talk(JARS, language, first, second)
    assert (reply.condition, reply.complete) == (condition, condition is None)


def test_a_remark_that_mentions_a_candidate_is_no_answer():
    servers = [
        {"id": "a", "type": "server", "name": "alpha", "region": "Dublin", "owner": "Mateo"},
        {"id": "b", "type": "server", "name": "beta", "region": "Dublin", "owner": "Hana"},
    ]
    asked = whichone.resolve(objects=servers, text="restart the server in dublin")
    text = "hmm let me check with mateo first"
    assert not whichone.resolve(objects=servers, text=text, dialogue=asked.dialogue).complete


def test_maar_before_a_closing_verb_starts_no_command():
    heard = whichone.resolve(objects=[{"type": "soup"}], text="zal ik de soep maar weggooien", language="nl")
    assert [step.act for step in heard.steps] == ["question"]
