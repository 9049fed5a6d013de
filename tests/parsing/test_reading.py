"""What people type, and what it should find."""

import pytest

import whichone

SCENE = [
    {
        "id": "red",
        "type": "mug",
        "colour": "red",
        "position": [10, 50],
        "height": 9,
        "relations": [{"relation": "on", "object": "table"}],
    },
    {"id": "grey", "type": "mug", "colour": "grey", "position": [50, 50], "height": 12, "hasLid": True},
    {"id": "navy", "type": "mug", "colour": "navy", "position": [90, 50], "height": 15},
    {"id": "table", "type": "table", "material": "wood", "position": [10, 60]},
    {"id": "key", "type": "key", "name": "iron key", "aliases": ["opener"], "position": [200, 0]},
    {"id": "door", "type": "door", "open": False, "position": [200, 100]},
    {"id": "bus", "type": "bus"},
    {"id": "ship", "type": "ship", "proper_name": "The Black Pearl"},
    *({"id": f"coin{number}", "type": "coin"} for number in (1, 2, 3)),
]
COINS = ["coin1", "coin2", "coin3"]

ENGLISH = {
    "red": [
        *(
            "the red mug",
            "RED MUG",
            "the red one",
            "red",
            "Could you pick up the red mug, please?",
            "give me that red mug",
        ),
        *(
            "the rde mug",
            "teh red mgu",
            "the very red mug",
            "probably the red mug",
            "the reddish mug",
            "the red mug, I think",
        ),
        *(
            "the mug that is red",
            "it's the mug, the red one",
            "the mug which is on the table",
            "the mug on top of the table",
        ),
        *(
            "the left mug",
            "the mug on the left",
            "the shortest mug",
            "the mug closest to the table",
            "the red mug over there",
        ),
        *("put the red mug on the door", "the mug that's not blue or gray"),
    ],
    "grey": [
        "the gray mug",
        "the mug in the middle",
        "the 2nd mug from the left",
        "the mug with a lid",
        "the medium-sized mug",
    ],
    "navy": [
        "the blue mug",
        "the dark blue one",
        "the tall mug",
        "the biggest mug",
        "the rightmost of the mugs",
        "the blue mug without a lid",
        "can you give the mug that is not red or grey to me?",
    ],
    "table": [
        "look at the table",
        "the wood table",
        "the table made of wood",
        "polish the table",
        "the furniture",
    ],
    "key": ["take the iron key", "TAKE KEY", "the opener", "the metal key", "IronKey"],
    "door": ["open the door", "open door", "the shut door", "unlock the door with the key"],
    "bus": ["the bus", "hop on the bus"],
    "ship": ["The Black Pearl", "black pearl", "the ship"],
}
DUTCH = {
    "red": [
        *(
            "de rode mok",
            "de rode",
            "die rode",
            "rode beker",
            "kun je de rode mok even pakken",
            "het rode mokje",
            "de rode mk",
        ),
        *(
            "de mok die rood is",
            "de linker mok",
            "de linkermok",
            "de mok links",
            "de mok op de tafel",
            "geef mij die rode mok maar",
        ),
        *("de roodachtige mok", "de mok die op de tafel staat"),
    ],
    "grey": ["de mok met een deksel", "de middelste mok", "de tweede mok van links"],
    "navy": ["de blauwe mok", "de hoogste mok", "de mok die niet rood en niet grijs is"],
    "key": ["pak de ijzeren sleutel", "raap de sleutel op", "de sleutel van ijzer"],
    "door": ["doe de deur open", "de gesloten deur"],
}
CASES = [
    (language, text, found)
    for language, table in (("en", ENGLISH), ("nl", DUTCH))
    for found, texts in table.items()
    for text in texts
]


@pytest.mark.parametrize(("language", "text", "found"), CASES)
def test_one_object(language, text, found):
    reply = whichone.resolve(objects=SCENE, text=text, language=language)
    assert (reply.outcome, reply.referents, reply.unknown_words, reply.mismatches) == (
        "resolved",
        [found],
        [],
        [],
    )


@pytest.mark.parametrize(
    ("language", "text", "found"),
    [
        ("en", "the coins", COINS),
        ("en", "all three coins", COINS),
        ("en", "two coins", COINS[:2]),
        ("en", "a coin", COINS[:1]),
        ("en", "the coin", COINS[:1]),
        ("en", "one of the coins", COINS[:1]),
        ("en", "the two tallest mugs", ["grey", "navy"]),
        ("en", "red mug, the key and The Black Pearl", ["red", "key", "ship"]),
        ("en", "the mug with a lid and the door", ["grey", "door"]),
        ("nl", "de munten", COINS),
        ("nl", "twee munten", COINS[:2]),
        ("nl", "een munt", COINS[:1]),
        ("nl", "de rode mok en de sleutel", ["red", "key"]),
    ],
)
def test_number(language, text, found):
    reply = whichone.resolve(objects=SCENE, text=text, language=language)
    assert (reply.outcome, reply.referents, reply.question) == ("resolved", found, None)
    assert reply.mismatches == []


@pytest.mark.parametrize(
    "text",
    ["", "!!!", "yes", "the banana", "the green mug", "four coins", "the open door", "the mug with a handle"],
)
def test_nothing_fits(text):
    reply = whichone.resolve(objects=SCENE, text=text)
    assert (reply.outcome, reply.referents, reply.unknown_words) == ("no_referent", [], [])


@pytest.mark.parametrize(
    ("text", "outcome", "unknown"),
    [
        ("the enchanted key", "uncertain", []),
        ("the Zorbish key", "uncertain", ["Zorbish"]),
        ("the key frobbed", "uncertain", ["frobbed"]),
        ("the mug on the blorp", "ambiguous", ["blorp"]),
        ("the blorp", "no_referent", ["blorp"]),
    ],
)
def test_words_that_are_not_understood_keep_it_from_resolving(text, outcome, unknown):
    reply = whichone.resolve(objects=SCENE, text=text)
    assert (reply.outcome, reply.referents, reply.unknown_words) == (outcome, [], unknown)


def test_a_typo_between_two_words_is_not_guessed():
    reply = whichone.resolve(objects=[{"type": "cat"}, {"type": "hat"}], text="the zat")
    assert (reply.outcome, reply.unknown_words) == ("no_referent", ["zat"])


def test_a_plural_verb_for_a_pair():
    pairs = [{"type": "scissors", "colour": colour} for colour in ("blue", "red")]
    assert whichone.resolve(objects=pairs, text="the scissors").question.text == "Is it the blue scissors?"


@pytest.mark.parametrize(
    ("prices", "text", "meant"),
    [
        (["$5.50", "€5.50"], "the €5.50 meal", [1]),
        (["$5.50", "€5.50"], "the $5.50 meal", [0]),
        (["$4", "$9"], "the meal under $5", [0]),
        ([4, 9], "the meal > 4", [1]),
        ([4, 9], "the $9 meal", [1]),
    ],
)
def test_a_sign_before_a_number_counts(prices, text, meant):
    objects = [{"type": "meal", "price": price} for price in prices]
    assert whichone.resolve(objects=objects, text=text).referents == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("open valve 2 and 4", [1, 3]),
        ("turn valves 1 and 3 off", [0, 2]),
        ("press No", [4]),
        ("click on Back", [5]),
    ],
)
def test_a_number_or_a_small_word_that_is_a_name(text, meant):
    valves = [{"type": "valve", "name": f"Valve {number}"} for number in range(1, 5)]
    buttons = [{"type": "button", "name": name} for name in ("No", "Back")]
    assert whichone.resolve(objects=valves + buttons, text=text).referents == meant
