"""Phrases of the speaker's whose words could be read in another way."""

import pytest

import whichone

CASES = [
    ("en", [{"on_shelf": False}, {"on_shelf": True}]),
    ("en", [{"needsWater": False}, {"needsWater": True}]),
    ("nl", [{"needsWater": True}, {"needsWater": False}]),
    ("en", [{"contents": "scrolls"}, {"contents": "gold"}]),
    ("en", [{"transmission": "automatic"}, {"transmission": "manual"}]),
    ("en", [{"inStock": True}, {"inStock": False}]),
    (
        "nl",
        [
            {"ram": "8GB", "storage": "1TB"},
            {"ram": "4GB", "storage": "1TB"},
            {"ram": "8GB", "storage": "2TB"},
        ],
    ),
]


@pytest.mark.parametrize(("language", "boxes"), CASES)
def test_each_phrase_finds_its_object(language, boxes):
    scene = whichone.Scene(objects=[{"type": "box"} | each for each in boxes], language=language)
    for target in range(len(boxes)):
        for each in scene.describe(target=target).descriptions:
            assert scene.resolve(text=each.text).referents == [target], each.text
