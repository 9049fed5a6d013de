"""What is said where the stated attributes leave twins."""

import pytest

import whichone


def mugs(key, *values, noun="mug"):
    return [{"type": noun, key: value} for value in values]


def on(landmark, relation="on", **attributes):
    return {"type": "mug", "relations": [{"relation": relation, "object": landmark}], **attributes}


def phrases(objects, target=0, **options):
    """The first phrase in each language, once it is known to come back to its target."""
    found = []
    for language in ("en", "nl"):
        description = whichone.describe(
            objects=objects, target=target, language=language, **options
        ).descriptions[0]
        assert description.distinguishing
        for said in ({"text": description.text}, {"description": description.model_dump()}):
            reply = whichone.resolve(objects=objects, language=language, **said, **options)
            assert sorted(reply.referents) == (target if isinstance(target, list) else [target])
        found.append(description.text)
    return tuple(found)


TABLE = {"type": "table"}


@pytest.mark.parametrize(
    ("objects", "english", "dutch"),
    [
        (mugs("height", 14, 10), "the taller mug", "de hoogste mok"),
        (mugs("height_cm", 160, 175, 190, noun="man"), "the shortest man", "de kleinste man"),
        (mugs("weight", 9, 2, 5), "the heaviest mug", "de zwaarste mok"),
        (mugs("weight", 2, 9), "the lighter mug", "de lichtste mok"),
        (mugs("size", 5, 2, 9), "the medium-sized mug", "de middelgrote mok"),
        (mugs("price", 5, 2, 3, 9), "the mug priced at 5", "de mok met een prijs van 5"),
        (mugs("age", 3, 9, noun="dog"), "the younger dog", "de jongste hond"),
        (mugs("floor", -1, 1), "the mug on floor -1", "de mok op verdieping -1"),
        ([on(2), {"type": "mug"}, TABLE], "the mug on the table", "de mok op de tafel"),
        ([on(2, "sitting_on"), {"type": "mug"}, TABLE, TABLE], "the mug on a table", "de mok op een tafel"),
        (
            [on(2), on(3), TABLE | {"colour": "red"}, TABLE],
            "the mug on the red table",
            "de mok op de rode tafel",
        ),
        (
            [{"type": "mug"}, on(2), TABLE],
            "the mug that is not on the table",
            "de mok die niet op de tafel staat",
        ),
        ([TABLE, TABLE, on(0)], "the table with the mug", "de tafel met de mok"),
        ([TABLE, TABLE, on(1)], "the table without the mug", "de tafel zonder de mok"),
        (
            [on(2, "left-of"), on(2, "right-of"), {"type": "ball"}],
            "the mug to the left of the ball",
            "de mok links van de bal",
        ),
        (
            [{"type": "key"}, {"type": "key", "material": "iron"}],
            "the key that is not iron",
            "de sleutel die niet van ijzer is",
        ),
        (
            [{"type": "key"}, {"name": "iron key"}],
            "the key that is not iron",
            "de sleutel die niet van ijzer is",
        ),
        (
            [{"type": "key"}, *mugs("colour", "red", "blue", noun="key")],
            "the key that is not blue or red",
            "de sleutel die niet blauw en niet rood is",
        ),
        ([{"type": "jar"}, {"type": "jar", "hasLid": True}], "the jar without a lid", "de pot zonder deksel"),
        ([{"type": "door"}, {"type": "door", "open": True}], "the closed door", "de gesloten deur"),
        (mugs("position", [0, 0], [50, 5]), "the mug on the left", "de linker mok"),
        (mugs("position", [0, 0], [1, 50]), "the top mug", "de bovenste mok"),
        (
            mugs("box", [90, 0, 10, 10], [0, 0, 10, 10], [40, 0, 10, 10]),
            "the rightmost mug",
            "de meest rechtse mok",
        ),
        (
            mugs("position", *([x, 0] for x in (10, 0, 20, 30))),
            "the second mug from the left",
            "de tweede mok van links",
        ),
        (mugs("box", [0, 0, 90, 90], [5, 30, 30, 30]), "the larger mug", "de grootste mok"),
    ],
)
def test_the_shortest_natural_addition(objects, english, dutch):
    assert phrases(objects) == (english, dutch)


def test_a_landmark_beats_counting():
    row = mugs("position", [40, 0], [-10, 0], [90, 0], [100, 0])
    assert phrases([*row, {"type": "door", "position": [41, 3]}]) == (
        "the mug closest to the door",
        "de mok die het dichtst bij de deur staat",
    )


@pytest.mark.parametrize(
    ("frame", "viewer", "left", "right"),
    [
        ("image", None, [1, 5], [9, 5]),
        ("ros", None, [5, 1, 0], [5, -1, 0]),
        ("ros", None, [5, 1], [5, -1]),
        ("unity", None, {"x": -1, "y": 0, "z": 5}, {"x": 1, "y": 0, "z": 5}),
        ("unity", {"position": [0, 1, 10], "facing": [0, 0, -1]}, [1, 0, 5], [-1, 0, 5]),
        ("unity", {"position": [-5, 0, 0], "facing": [1, 0, 0]}, [0, 0, 1], [0, 0, -1]),
        ("ros", {"position": [0, -5, 0], "facing": [0, 1, 0]}, [-1, 0, 0], [1, 0, 0]),
        ("image", {"position": [50, 0], "facing": [0, 1]}, [90, 50], [10, 50]),
    ],
)
def test_left_is_the_viewer_s_left(frame, viewer, left, right):
    objects = mugs("position", left, right)
    assert [phrases(objects, target, frame=frame, viewer=viewer)[0] for target in (0, 1)] == [
        "the mug on the left",
        "the mug on the right",
    ]


def test_left_is_not_said_where_perspective_shows_right():
    assert phrases(mugs("position", [3, 0, 1], [9, 0, 6]), frame="unity")[0] == "the mug at the front"


@pytest.mark.parametrize(
    "objects",
    [
        mugs("position", [100, 100], [100.2, 100]),
        mugs("height", 10, None),
        mugs("box", [0, 0, 90, 90], [9, 20, 90, 90]),
    ],
)
def test_what_cannot_be_seen_does_not_count(objects):
    assert whichone.describe(objects=objects, target=0).confusable_with == [1]


def test_an_addition_drops_the_twins_that_it_can():
    reply = whichone.describe(objects=mugs("height", 10, 10, 5), target=0)
    assert (reply.descriptions[0].text, reply.confusable_with) == ("a taller mug", [1])


def test_a_word_that_the_scene_uses_is_not_used_for_a_place():
    objects = [
        *mugs("position", [0, 0], [50, 0]),
        {"type": "mug", "side": "left", "colour": "red", "position": [90, 0]},
    ]
    assert "on the left" not in phrases(objects)[0]


def test_a_landmark_that_may_fit_counts_against_a_twin():
    objects = [on(2), on(3), TABLE | {"colour": "red"}, TABLE | {"colour": None}]
    assert whichone.describe(objects=objects, target=0).confusable_with == [1]


def test_the_middle_has_as_many_on_either_side():
    assert phrases(mugs("position", [50, 0], [0, 0], [0, 30], [100, 0]))[0] != "the middle mug"


def test_dutch_met_still_reads_as_a_part_beside_a_relation():
    assert phrases([{"type": "mug", "hasLid": True}, on(2, "holding"), TABLE])[1] == "de mok met een deksel"


def test_a_side_follows_the_owner():
    owned = [
        {"type": "mug", "owner": "Anna", "position": place} for place in ([0, 0], [99, 0], [0, 99], [99, 99])
    ]
    objects = [*owned, {"type": "mug", "position": [0, -50]}]
    assert phrases(objects)[1] == "de bovenste mok van Anna aan de linkerkant"


def test_a_stated_side_keeps_its_words_from_a_place_among_two():
    objects = [*mugs("position", [0, 0], [100, 0]), {"type": "plate", "location": "left"}]
    assert phrases(objects)[0] == "the leftmost mug"


def test_a_name_gives_up_its_article_to_a_place():
    ships = [{"proper_name": "The Black Pearl", "position": [x, 0]} for x in (0, 50, 100)]
    assert phrases(ships) == ("the leftmost Black Pearl", "de meest linkse Black Pearl")


def test_counting_drops_a_property_that_is_in_doubt():
    row = [{"type": "mug", "colour": None if x == 1 else "red", "position": [100 * x, 0]} for x in range(5)]
    assert phrases(row, 3)[0] == "the second mug from the right"


@pytest.mark.parametrize("target", [0, 1])
@pytest.mark.parametrize(
    ("attribute", "relation", "landmark"),
    [({"owner": "Anna"}, "of", {"proper_name": "Anna"}), ({"surface": "table"}, "on", TABLE)],
)
def test_an_attribute_and_a_relation_that_say_the_same_are_twins(attribute, relation, landmark, target):
    objects = [{"type": "mug"} | attribute, on(2, relation), landmark]
    assert whichone.describe(objects=objects, target=target).confusable_with == [1 - target]


def test_a_denied_state_is_not_read_as_a_place():
    assert phrases(mugs("distant", False, True)) == (
        "the mug that is not far away",
        "de mok die niet ver weg is",
    )


def test_relations_in_a_cycle_end():
    objects = [on(1, "behind"), on(2, "behind"), on(0, "behind")]
    assert whichone.describe(objects=objects, target=0).confusable_with == [1, 2]


def test_the_json_form_holds_the_addition():
    description = whichone.describe(
        objects=[on("t"), {"type": "mug"}, TABLE | {"id": "t"}], target=0
    ).descriptions[0]
    landmark = {"text": "the table", "attributes": {"type": "table"}}
    assert description.model_dump()["relations"] == [
        {"relation": "on", "object": "t", "description": landmark}
    ]
    assert whichone.realise(**description.model_dump(), language="nl").text == "de mok op de tafel"


TABLE_TOP = [*mugs("colour", "red", "red", "blue"), {"type": "plate"}]


@pytest.mark.parametrize(
    ("objects", "targets", "english", "dutch"),
    [
        (TABLE_TOP, [0, 1], "the two red mugs", "de twee rode mokken"),
        (TABLE_TOP, [0, 1, 2], "the three mugs", "de drie mokken"),
        (TABLE_TOP, [2, 3], "the blue mug and the plate", "de blauwe mok en het bord"),
        (TABLE_TOP, [0, 1, 3], "the two red mugs and the plate", "de twee rode mokken en het bord"),
        ([{"type": "blinds"}] * 2, [0, 1], "the two blinds", "de twee jaloezieën"),
        ([{"type": "gravy"}] * 2, [0, 1], "the two gravies", "de twee stuks jus"),
        (mugs("height", 9, 12, 5), [0, 1], "the two tallest mugs", "de twee hoogste mokken"),
        (
            [on(3), on(3), {"type": "mug"}, TABLE],
            [0, 1],
            "the two mugs on the table",
            "de twee mokken op de tafel",
        ),
        (
            mugs("position", [0, 0], [9, 0], [20, 0]),
            [0, 2],
            "the leftmost mug and the rightmost mug",
            "de meest linkse mok en de meest rechtse mok",
        ),
    ],
)
def test_sets(objects, targets, english, dutch):
    assert phrases(objects, targets) == (english, dutch)


def test_part_of_a_set_of_twins_is_indefinite():
    reply = whichone.describe(objects=[{"type": "coin"}] * 3, target=[0, 1])
    assert (reply.descriptions[0].text, reply.confusable_with) == ("two coins", [2])


def test_the_parts_of_a_set_multiply():
    objects = [
        {"type": noun, "colour": colour, "size": size}
        for noun in ("mug", "plate")
        for colour, size in (("red", "small"), ("blue", "large"))
    ]
    reply = whichone.describe(objects=objects, target=[0, 3], top=100)
    probabilities = [each.probability for each in reply.descriptions]
    assert (len(probabilities), sum(probabilities), reply.remaining_probability) == (9, pytest.approx(1), 0)
    assert [
        each.probability for each in whichone.describe(objects=objects, target=[0, 3], top=4).descriptions
    ] == probabilities[:4]


@pytest.mark.parametrize("others", [[[0, 0, 205], "gold"], ["gold", [0, 0, 205]], [[0, 0, 205], [0, 160, 0]]])
def test_denied_colours_keep_their_channels_together(others):
    objects = [{"type": "mug"}, *({"type": "mug", "colour": colour} for colour in others)]
    best = whichone.describe(objects=objects, target=0).descriptions[0]
    assert sorted(best.excludes["colour"], key=str) == sorted(others, key=str)
    assert whichone.resolve(objects=objects, description=best).referents == [0]
    assert whichone.realise(**best.model_dump() | {"attributes": {"type": "mug"}}).text == best.text
