"""The promise where a name is also a small word of the language, or is shared by different kinds."""

import pytest

import whichone

OTHERS = [
    {"type": "robot", "proper_name": "Bob"},
    {"type": "lamp", "colour": "red", "position": [0, 0]},
    {"type": "lamp", "colour": "red", "position": [9, 0]},
    {"type": "lamp", "colour": "blue"},
    {"type": "mug", "relations": [{"relation": "on", "object": 0}]},
    {"type": "mug"},
]
REXES = [
    {"id": "black", "type": "dog", "proper_name": "Rex", "colour": "black"},
    {"id": "white", "type": "dog", "proper_name": "Rex", "colour": "white"},
    {"id": "cat", "type": "cat", "proper_name": "Rex"},
    {"id": "bone", "type": "bone"},
]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize("key", ["proper_name", "name"])
@pytest.mark.parametrize("name", ["A", "The", "De", "Het", "And", "But", "Plus", "En", "Maar", "One", "ones"])
def test_a_name_that_is_a_small_word(name, key, language):
    scene = {"objects": [{"type": "robot", key: name}, *OTHERS], "language": language}
    for target in [*([index] for index in range(7)), [2, 3], [0, 4], [4, 0]]:
        descriptions = whichone.describe(**scene, target=target).descriptions
        assert descriptions[0].distinguishing
        for each in descriptions:
            assert sorted(whichone.resolve(**scene, text=each.text).referents) == sorted(target), each.text


@pytest.mark.parametrize(
    ("text", "referents"), [("take a coin", [1]), ("go to A", [0]), ("A and a coin", [0, 1])]
)
def test_an_article_beside_a_robot_of_that_name(text, referents):
    objects = [{"type": "robot", "proper_name": "A"}, {"type": "coin"}, {"type": "coin"}]
    assert whichone.resolve(objects=objects, text=text).referents == referents


def test_a_shared_name_is_told_apart_by_type():
    bats = [{"name": "bat", "type": "animal"}, {"name": "bat", "type": "weapon"}]
    labels = whichone.label(objects=bats).labels
    assert [each.text for each in labels] == ["the bat that is not a weapon", "the bat that is not an animal"]
    assert [whichone.resolve(objects=bats, text=each.text).referents for each in labels] == [[0], [1]]
    assert [each.text for each in whichone.label(objects=bats, never=["type"]).labels] == ["two bats"]


@pytest.mark.parametrize(
    ("text", "language", "referents"),
    [
        ("Rex the cat", "en", ["cat"]),
        ("the cat Rex", "en", ["cat"]),
        ("Rex the white dog", "en", ["white"]),
        ("de zwarte hond Rex", "nl", ["black"]),
        ("Rex the dog", "en", []),
        ("give Rex the bone", "en", ["bone"]),
    ],
)
def test_a_name_with_its_noun(text, language, referents):
    assert whichone.resolve(objects=REXES, text=text, language=language).referents == referents


@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_name_in_a_list_is_no_part_of_the_denial_before_it(language):
    objects = [{"type": "book"}, {"type": "key", "proper_name": "Excalibur"}, {"type": "lamp"}]
    scene = {"objects": [*objects, {"type": "book", "material": "iron"}], "language": language}
    best = whichone.describe(**scene, target=[0, 1, 2]).descriptions[0]
    assert best.parts[0].excludes and ", Excalibur" in best.text
    assert whichone.resolve(**scene, text=best.text).referents == [0, 1, 2]
