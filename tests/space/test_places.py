"""What spatial words come to for a robot, across a table, in a picture and on a screen."""

import pytest

import whichone


def thing(id, type, position, **more):
    return {"id": id, "type": type, "position": position, **more}


def robot(*objects, facing=(0, 0, 1)):
    return {"frame": "unity", "viewer": {"position": [0, 1.5, 0], "facing": facing}, "objects": list(objects)}


def boxed(id, type, *box, **more):
    return {"id": id, "type": type, "box": box, **more}


PENCILS = (
    thing("near", "pencil", [0.1, 0.8, 0.7]),
    thing("far", "pencil", [3, 0.8, -2.5]),
    thing("desk", "desk", [0, 0, 0.9]),
    thing("bed", "bed", [3, 0, -2.8]),
)
FURNITURE = {
    "frame": "ros",
    "objects": [
        thing("table", "table", [2, -1, 0]),
        thing("shelf", "shelf", [-1, 2, 0]),
        thing("door", "door", [-2, -2, 1]),
        thing("a", "mug", [2.3, -1.2, 0.75]),
        thing("b", "mug", [-1.1, 2.1, 1.3]),
        thing("c", "book", [1.8, -0.7, 0.75]),
        thing("d", "book", [2.2, -0.8, 0.75]),
        thing("e", "book", [-0.8, 2, 0.9]),
    ],
}
# The agent faces the viewer, so its left is -y.
TABLE = {
    "frame": "ros",
    "viewer": {"position": [0, 0, 0.4], "facing": [1, 0, 0]},
    "agent": {"position": [1.2, 0, 0.4], "facing": [-1, 0, 0]},
    "objects": [
        thing(number, "block", [0.6, y, 0.02], extent=[0.04] * 3, colour="blue")
        for number, y in enumerate((-0.4, -0.32, -0.24, 0.2, 0.28, 0.36, 0.44))
    ],
}
PHOTO = {
    "objects": [
        boxed("l", "person", 10, 50, 100, 300),
        boxed("m", "person", 250, 50, 100, 300),
        boxed("r", "person", 500, 50, 100, 300),
    ]
}
FORM = {
    "objects": [
        each
        for row, name in enumerate(("Vexa", "Orlo", "Tivu"))
        for each in (
            boxed(name, "text", 60, 30 * row, 120, 22, name=name),
            boxed(f"box {name}", "checkbox", 420, 30 * row + 2, 18, 18),
            boxed(f"icon {name}", "icon", 10, 30 * row + 2, 18, 18),
        )
    ]
}
WINDOW = {
    "objects": [
        boxed("dialog", "dialog", 200, 100, 400, 300),
        boxed("inner", "button", 480, 350, 80, 30, name="Close"),
        boxed("outer", "button", 620, 350, 80, 30, name="Close"),
    ]
}


@pytest.mark.parametrize(
    ("scene", "english", "dutch", "meant"),
    [
        (robot(*PENCILS), "pick up the pencil", "pak het potlood", ["near"]),
        (robot(*PENCILS), "the pencil on the bed", "het potlood op het bed", ["far"]),
        (robot(*PENCILS), "the pencil behind me", "het potlood achter mij", ["far"]),
        (FURNITURE, "the mug on the table", "de mok op de tafel", ["a"]),
        (FURNITURE, "take the mug from the shelf", "pak de mok van de plank", ["b"]),
        (FURNITURE, "the books on the table", "de boeken op de tafel", ["c", "d"]),
        (FURNITURE, "the mug that is not on the table", "de mok die niet op de tafel staat", ["b"]),
        (TABLE, "the third blue block from your left", "het derde blauwe blok van jouw linkerkant", [2]),
        (TABLE, "the second block from my left", "het tweede blok vanaf mijn linkerkant", [5]),
        (
            TABLE,
            "of the three on your left, the middle one",
            "van de drie aan jouw linkerkant de middelste",
            [1],
        ),
        (
            TABLE,
            "the middle one of the three blocks on my right",
            "de middelste van de drie blokken aan mijn rechterkant",
            [1],
        ),
        (PHOTO, "guy left", "man links", ["l"]),
        (PHOTO, "man in blue on left", "man in het blauw links", ["l"]),
        (PHOTO, "woman with a hat on the right", "vrouw met een hoed aan de rechterkant", ["r"]),
        (FORM, "the checkbox to the right of Orlo", "het selectievakje rechts van Orlo", ["box Orlo"]),
        (FORM, "the icon left of Tivu", "het pictogram links van Tivu", ["icon Tivu"]),
        (FORM, "the checkbox next to Vexa", "het selectievakje naast Vexa", ["box Vexa"]),
        (FORM, "the icon on the same line as Vexa", "het pictogram in dezelfde rij als Vexa", ["icon Vexa"]),
        (WINDOW, "the Close button in the dialog", "de knop in het dialoogvenster", ["inner"]),
        (WINDOW, "the Close button outside the dialog", "de knop buiten het dialoogvenster", ["outer"]),
    ],
)
@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_place_finds_its_object(scene, english, dutch, meant, language):
    reply = whichone.resolve(**scene, language=language, text=english if language == "en" else dutch)
    assert (reply.outcome, reply.referents) == ("resolved", meant)


@pytest.mark.parametrize(
    ("scene", "text", "meant"),
    [
        (TABLE, "the middle block of the group of three", 1),
        (TABLE, "the block on the table that is furthest to your left", 0),
        (FORM, "the text under Vexa", "Orlo"),
        (PHOTO, "red shirt left", "l"),
        (PHOTO, "right guy green shirt", "r"),
    ],
)
def test_a_group_a_neighbour_and_a_wearer_are_found(scene, text, meant):
    assert whichone.resolve(**scene, text=text).referents == [meant]


@pytest.mark.parametrize(
    "text",
    [
        "the man with a ball in his left hand",
        "the man with a ball in the left hand",
        "the woman with the left arm up",
        "the girl leaning to the right",
        "the person standing right there",
        "the one who left",
        "the person with the bag on the right shoulder",
        "the man with stripes in the middle of his shirt",
    ],
)
def test_a_side_that_is_no_place_picks_nobody(text):
    assert whichone.resolve(**PHOTO, text=text).outcome != "resolved"


def test_the_one_above_is_the_next_one():
    drawers = [thing(level, "drawer", [2, 0, 0.1 + level / 5], extent=[0.5, 0.5, 0.2]) for level in range(4)]
    for text, meant in (("the drawer above the bottom one", 1), ("the drawer below the top one", 2)):
        assert whichone.resolve(frame="ros", objects=drawers, text=text).referents == [meant]


def test_a_named_place_outweighs_where_the_robot_stands():
    apples = [thing("near", "apple", [0.1, 0.8, 0.7]), thing("far", "apple", [3, 0.95, -2])]
    scene = robot(*apples, thing("table", "table", [0, 0, 1]), thing("sink", "sink", [3, 0.9, -2]))
    assert whichone.resolve(**scene, text="take the apple out of the sink").referents == ["far"]
    assert whichone.resolve(**scene, text="take the red apple out of the sink").candidates[0].id == "far"


def test_the_first_is_asked_about_where_the_list_is_not_in_the_order_of_the_row():
    row = [thing(x, "mug", [x, 0]) for x in (1, 2, 3)]
    assert whichone.resolve(objects=row, text="the first mug").referents == [1]
    assert whichone.resolve(objects=row[::-1], text="the first mug").outcome != "resolved"


@pytest.mark.parametrize(
    "scene",
    [
        robot(thing("a", "pencil", [-0.2, 0.8, 0.7]), thing("b", "pencil", [0.2, 0.8, 0.9]), *PENCILS[2:]),
        robot(thing("a", "pencil", [0, 0.8, 3]), thing("b", "pencil", [0.3, 0.8, 3.6])),
        {"objects": [boxed("a", "pencil", 200, 0, 300, 300), boxed("b", "pencil", 0, 0, 20, 20)]},
        {"objects": [{"id": "a", "type": "pencil", "extent": [1, 2]}, thing("b", "pencil", [3, 3])]},
        robot({"id": "a", "type": "pencil"}, PENCILS[0], *PENCILS[2:]),
    ],
)
def test_a_place_alone_does_not_choose_between_two_in_view(scene):
    assert whichone.resolve(**scene, text="the pencil").outcome != "resolved"


def test_an_object_without_a_place_is_not_ruled_out_by_one():
    objects = [thing("a", "mug", [0, 0]), thing("c", "mug", [9, 0]), {"id": "b", "type": "mug"}]
    assert whichone.resolve(objects=objects, text="the left mug").outcome != "resolved"


@pytest.mark.parametrize(
    ("click", "meant"),
    [
        ([481, 351], "inner"),
        ([210, 110], "dialog"),
        ([599, 365], "dialog"),
        ([621, 351], "outer"),
        ([479, 365], "dialog"),
    ],
)
def test_a_click_on_a_thing_is_that_thing(click, meant):
    assert whichone.resolve(**WINDOW, pointing={"position": click}).referents == [meant]


def test_a_click_tells_neighbours_apart_and_words_still_count():
    cells = [
        boxed(number, "button", 20 * (number % 50), 20 * (number // 50), 19, 19) for number in range(500)
    ]
    assert whichone.resolve(objects=cells, pointing={"position": [58, 21]}).referents == [52]
    beside = {"position": [476, 365]}
    assert whichone.resolve(**WINDOW, pointing=beside, text="this button").referents == ["inner"]
