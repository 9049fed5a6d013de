"""Wordings that each need one special case of the noun phrase, most of which prevent a wrong `resolved`."""

import pytest

import whichone

ASKS = None
"""The listener must not resolve the phrase."""


def on(landmark):
    return [{"relation": "on", "object": landmark}]


MUGS = [
    {"id": "lamp", "type": "lamp", "position": [0, 200]},
    {"id": "fork", "type": "fork", "position": [50, 200]},
    *(
        {"id": colour, "type": "mug", "colour": colour, "position": [40 * at, 50], "height": 9 + 3 * at}
        for at, colour in enumerate(("red", "green", "blue"))
    ),
]
COINS = [
    *({"id": f"coin{number}", "type": "coin", "position": [10 * number, 0]} for number in range(5)),
    *({"id": f"locker{number}", "type": "locker", "number": number} for number in (1, 2, 7)),
]
TABLES = [
    {"id": "lit", "type": "table", "colour": "red"},
    {"id": "bare", "type": "table", "colour": "blue"},
    {"id": "lamp", "type": "lamp", "relations": on("lit")},
    {"id": "book", "type": "book", "relations": on("bare")},
]
MEN = [
    {"id": "white", "type": "man", "parts": ["white beard"]},
    {"id": "black", "type": "man", "parts": ["black beard"]},
    {"id": "shaven", "type": "man", "parts": ["hat"]},
]
SHOP = [
    {"id": "brown", "type": "boots", "colour": "brown"},
    {"id": "black", "type": "boots", "colour": "black"},
    {"id": "9V", "type": "battery", "name": "battery 9V"},
    {"id": "12V", "type": "battery", "name": "battery 12V"},
    {"id": "teapot", "type": "teapot"},
    {"id": "pot", "type": "pot"},
    {"id": "painting", "type": "picture"},
    {"id": "man", "type": "man"},
    {"id": "chair", "type": "chair"},
]
SCENES = [
    {"id": "reading", "type": "scene", "name": "Evening - Reading"},
    {"id": "dinner", "type": "scene", "name": "Evening - Dinner"},
]
TRAVEL = [
    {"id": "direct", "type": "train", "direct": True},
    {"id": "stopping", "type": "train", "direct": False},
    {"id": "KLM", "type": "flight", "airline": "KLM"},
    {"id": "SAS", "type": "flight", "airline": "SAS"},
]
MEETINGS = [
    {"id": "today", "type": "meeting", "start": "2026-04-06T15:00"},
    {"id": "tuesday", "type": "meeting", "start": "2026-04-07T09:00"},
]

ENGLISH = [
    (MUGS, "the left or right mug", ASKS),
    (MUGS, "the mugs without the red one", ["green", "blue"]),
    (MUGS, "everything without the red mug", ["lamp", "fork", "green", "blue"]),
    (MUGS, "the tallest in the row of mugs", ["blue"]),
    (MUGS, "the red one is not it", ASKS),
    (COINS, "take some coins", ASKS),
    (COINS, "take some", ASKS),
    (COINS, "take most coins", ASKS),
    (COINS, "take 0 coins", ASKS),
    (COINS, "take 2.5 coins", ASKS),
    (COINS, "the 7 locker", ["locker7"]),
    (COINS, "give locker 2 two coins", ["coin0", "coin1"]),
    (MEN, "the beardless man", ["shaven"]),
    (MEN, "the white bearded man", ["white"]),
    (SHOP, "the 9 V battery", ["9V"]),
    (SHOP, "the tea pot", ["teapot"]),
    (SHOP, "the picture of a man", ASKS),
    (SCENES, "activate Evening - Reading", ["reading"]),
    (TRAVEL, "the direct train", ["direct"]),
    (TRAVEL, "the non-KLM flights", ["SAS"]),
    (MEETINGS, "cancel today's meeting", ["today"]),
    (MEETINGS, "cancel Tuesday's meeting", ["tuesday"]),
    (MEETINGS, "cancel 3pm meeting", ["today"]),
    (MEETINGS, "move Tuesday's meeting to today", ["tuesday"]),
]
DUTCH = [
    (MUGS, "de linker of rechter mok", ASKS),
    (MUGS, "laat de rode mok vallen alsjeblieft", ["red"]),
    (MUGS, "de mokken zonder de rode", ["green", "blue"]),
    (TABLES, "de tafel waarop een lamp staat", ["lit"]),
    (TABLES, "de tafel met daarop een lamp", ["lit"]),
    (TABLES, "de tafel waar geen lamp op staat", ["bare"]),
]
CASES = [("en", *case) for case in ENGLISH] + [("nl", *case) for case in DUTCH]


@pytest.mark.parametrize(("language", "objects", "text", "meant"), CASES, ids=[case[2] for case in CASES])
def test_a_phrase_finds_what_it_means(language, objects, text, meant):
    reply = whichone.resolve(
        objects=objects, text=text, language=language, scene_language="en", now="2026-04-06T08:00"
    )
    assert (reply.referents if reply.outcome == "resolved" else ASKS) == meant


@pytest.mark.parametrize(
    ("objects", "text", "among"),
    [(MUGS, "one of the mugs", {"red", "green", "blue"}), (SHOP, "a pair of boots", {"brown", "black"})],
)
def test_a_plural_noun_can_ask_for_one_object(objects, text, among):
    (taken,) = whichone.resolve(objects=objects, text=text).referents
    assert taken in among


@pytest.mark.parametrize(("text", "count"), [("take one of them", 1), ("take two of them", 2)])
def test_a_part_of_them_is_taken_from_the_last_mention(text, count):
    before = whichone.resolve(objects=MUGS, text="the mugs").dialogue
    taken = whichone.resolve(objects=MUGS, text=text, dialogue=before).referents
    assert len(taken) == count
    assert set(taken) <= {"red", "green", "blue"}


def test_the_leftmost_of_yours_is_seen_from_your_side():
    reply = whichone.resolve(
        objects=[
            {"id": "my left", "type": "block", "position": [0, 1, 0]},
            {"id": "your left", "type": "block", "position": [0, -1, 0]},
        ],
        frame="ros",
        viewer={"position": [-5, 0, 0], "facing": [1, 0, 0]},
        agent={"position": [5, 0, 0], "facing": [-1, 0, 0]},
        text="your leftmost block",
    )
    assert reply.referents == ["your left"]
