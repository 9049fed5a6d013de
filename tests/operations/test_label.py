import pytest

import whichone


def labels(objects, **options):
    return [
        (each.ids, each.text, each.distinguishing)
        for each in whichone.label(objects=objects, **options).labels
    ]


ROOM = [
    {"type": "coin"},
    {"name": "rusty key"},
    {"type": "coin"},
    {"type": "mug", "colour": "red"},
    {"type": "coin"},
]


def test_twins_share_a_label():
    assert labels(ROOM) == [
        ([0, 2, 4], "three coins", False),
        ([1], "the rusty key", True),
        ([3], "the mug", True),
    ]


@pytest.mark.parametrize(("language", "second"), [("en", "the second coin"), ("nl", "de tweede munt")])
def test_numbered_twins_resolve(language, second):
    assert labels(ROOM, twins="number", language=language)[2] == ([2], second, True)
    assert whichone.resolve(objects=ROOM, text=second, language=language).referents == [2]


def test_numbering_goes_on_past_the_spelled_numbers():
    coins = [{"type": "coin"}] * 122
    assert labels(coins, twins="number")[-1][1] == "the 122nd coin"
    assert whichone.resolve(objects=coins, text="the 122nd coin").referents == [121]


def test_twins_are_grouped_by_what_does_separate_them():
    coin_on = [
        {"type": "coin", "relations": [{"relation": "on", "object": landmark}]} for landmark in (4, 4, 5, 5)
    ]
    texts = [text for _, text, _ in labels([*coin_on, {"type": "table"}, {"type": "floor"}])]
    assert texts[:2] == ["two coins on the table", "two coins on the floor"]


def test_nine_drawers_in_a_grid():
    grid = [{"type": "drawer", "position": [50 * x, 30 * y]} for y in range(3) for x in range(3)]
    assert [text for _, text, _ in labels(grid)] == [
        *(f"the top drawer {column}" for column in ("on the left", "in the middle", "on the right")),
        *("the middle drawer on the left", "the middle drawer", "the middle drawer on the right"),
        *(f"the bottom drawer {column}" for column in ("on the left", "in the middle", "on the right")),
    ]


def test_an_empty_room_has_no_labels():
    assert labels([]) == []
