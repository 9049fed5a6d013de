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


@pytest.mark.parametrize("jitter", [0, 1])
def test_nine_drawers_in_a_grid(jitter):
    grid = [
        {"type": "drawer", "position": [50 * x + jitter * (y - 1), 30 * y + jitter * (x % 2)]}
        for y in range(3)
        for x in range(3)
    ]
    assert [text for _, text, _ in labels(grid)] == [
        *(f"the top drawer {column}" for column in ("on the left", "in the middle", "on the right")),
        *("the middle drawer on the left", "the middle drawer", "the middle drawer on the right"),
        *(f"the bottom drawer {column}" for column in ("on the left", "in the middle", "on the right")),
    ]


def test_small_things_side_by_side_in_a_large_room_are_told_apart():
    eggs = [{"type": "egg", "position": [x, 1, 3]} for x in (0.0, 0.05)]
    room = [{"type": noun, "position": place} for noun, place in (("sofa", [-4, 0, 5]), ("door", [4, 0, 1]))]
    assert [text for _, text, _ in labels(eggs + room, frame="unity")][:2] == [
        "the egg on the left",
        "the egg on the right",
    ]


def test_an_empty_room_has_no_labels():
    assert labels([]) == []
