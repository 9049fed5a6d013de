"""People are described by more than a scene gives of them."""

import pytest

import whichone

KEYS = ("id", "age", "hairColour", "hasBeard", "hasGlasses", "hasHair", "hasSuit")
PEOPLE = [
    {"type": "person", **dict(zip(KEYS, values, strict=True))}
    for values in [
        ("sage", "old", "light", True, True, True, True),
        ("student", "young", "dark", True, True, True, False),
        ("judge", "old", "light", False, True, True, True),
        ("boy", "young", "dark", False, False, True, False),
        ("sailor", "old", "dark", True, False, False, False),
        ("clerk", "young", "dark", False, True, True, True),
    ]
]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the man with the white beard and glasses", "sage"),
        ("white haired man with beard", "sage"),
        ("picture of a man with a white beard", "sage"),
        ("he has a long white beard and a moustache", "sage"),
        ("bearded, glasses, suit", "sage"),
        ("the man with a black beard and glasses", "student"),
        ("old man with glasses but no beard", "judge"),
        ("the clean shaven old man", "judge"),
        ("young man without a beard or glasses", "boy"),
        ("the bald guy", "sailor"),
        ("the man with dark hair, no beard, and glasses", "clerk"),
        ("the bespectacled young man in a suit", "clerk"),
    ],
)
def test_one_is_found(text, meant):
    assert whichone.resolve(objects=PEOPLE, text=text).referents == [meant]


def test_what_the_scene_does_not_give_is_reported():
    assert whichone.resolve(objects=PEOPLE, text="the man with a white beard").unverified == [
        "with a white beard"
    ]


def test_a_hair_colour_that_is_given_is_checked():
    assert whichone.resolve(objects=PEOPLE, text="the young man with white hair").outcome != "resolved"


def test_a_picture_stays_a_picture_where_there_is_one():
    objects = [*PEOPLE[:1], {"id": "portrait", "type": "picture"}]
    reply = whichone.resolve(objects=objects, text="the picture of a man")
    assert ([each.id for each in reply.candidates], reply.unverified) == (["portrait"], ["of a man"])
