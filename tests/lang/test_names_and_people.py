"""Names, owners and sexes, in phrases and in questions."""

import pytest

import whichone


def both(attributes, **options):
    return tuple(
        whichone.realise(attributes=attributes, language=language, **options).text
        for language in ("en", "nl")
    )


def labels(objects, **options):
    return [label.text for label in whichone.label(objects=objects, **options).labels]


def questions(objects, text, **options):
    return {each.text for each in whichone.clarify(objects=objects, text=text, **options).questions}


@pytest.mark.parametrize(
    ("attributes", "english", "dutch"),
    [
        ({"name": "Amulet of Yendor"}, "the Amulet of Yendor", "de Amulet van Yendor"),
        ({"type": "amulet of Yendor"}, "the amulet of Yendor", "de amulet van Yendor"),
        ({"name": "Map Of A Lost City"}, "the Map Of A Lost City", None),
        ({"name": "Rusty key"}, "the rusty key", "de roestige sleutel"),
        ({"name": "RUSTY_KEY"}, "the rusty key", None),
        ({"name": "Rusty Key", "age": "old"}, "the old Rusty Key", "de oude roestige sleutel"),
        ({"name": "Ada Smith", "type": "woman"}, "Ada Smith", "Ada Smith"),
        ({"name": "Rose", "type": "woman"}, "Rose", "Rose"),
        ({"name": "Goblin King", "type": "monster"}, "the Goblin King", None),
        ({"name": "Excalibur", "type": "sword"}, "Excalibur", "Excalibur"),
        ({"name": "Otto's phone", "colour": "red"}, "Otto's red phone", "Otto's rode telefoon"),
        ({"name": "Kitchen", "type": "light"}, "the kitchen light", "de keukenlamp"),
        ({"name": "Nook", "type": "speaker"}, "the Nook speaker", "de Nook-luidspreker"),
        ({"name": "First floor", "type": "storey"}, "the first floor", "de eerste verdieping"),
        ({"name": "Desk Lamp", "type": "light"}, "the Desk Lamp", "de bureaulamp"),
        ({"name": "map labelled ZORB"}, "the map labelled ZORB", "de landkaart met het opschrift ZORB"),
        ({"name": "sword +1"}, "the sword +1", "het zwaard +1"),
        ({"type": "loaf of bread"}, "the loaf of bread", "het brood"),
        ({"type": "pile of books"}, "the pile of books", "de stapel boeken"),
        ({"type": "phone", "owner": "you"}, "your phone", "jouw telefoon"),
        ({"type": "chest", "owner": "the king"}, "the king's chest", "de kist van de koning"),
        ({"type": "ball", "owner": "the boys"}, "the boys' ball", "de bal van de jongens"),
        ({"type": "person", "gender": "F"}, "the woman", "de vrouw"),
        ({"type": "king", "sex": "male"}, "the king", "de koning"),
        ({"type": "waiter", "gender": "woman"}, "the waitress", "de serveerster"),
        (
            {"type": "teacher", "gender": "female", "mood": "angry", "origin": "Germany"},
            "the angry German female teacher",
            "de boze Duitse lerares",
        ),
        ({"type": "woman", "job": "singer"}, "the female singer", "de zangeres"),
        ({"type": "knight", "race": "dwarf"}, "the dwarf knight", "de dwergenridder"),
        ({"type": "car", "doors": "two"}, "the two-door car", "de auto met 2 deuren"),
        ({"type": "car", "fuel": "electric"}, "the electric car", "de elektrische auto"),
        ({"type": "stack of red chairs"}, "the stack of red chairs", "de stapel rode stoelen"),
        ({"type": "car", "fuel": "diesel"}, "the diesel car", "de auto op diesel"),
        ({"type": "milk", "flavour": "vanilla"}, "the vanilla milk", "de melk met vanillesmaak"),
        ({"type": "sword", "element": "fire"}, "the fire sword", "het vuurzwaard"),
        ({"type": "dog", "breed": "poodle"}, "the poodle", "de poedel"),
        ({"type": "sheep", "pose": "lying"}, "the sheep that is lying down", "het liggende schaap"),
        ({"type": "man", "isSitting": False}, "the man who is not sitting down", "de man die niet zit"),
        ({"type": "girl", "eyeColour": "blue"}, "the girl with blue eyes", "het meisje met blauwe ogen"),
        ({"type": "coat", "onSale": True}, "the coat on sale", "de jas in de aanbieding"),
        ({"type": "jar", "shelf": "top"}, "the jar on the top shelf", "de pot op de bovenste plank"),
        ({"type": "light", "area": "kitchen"}, "the light in the kitchen", "de lamp in de keuken"),
        ({"type": "jar", "state": "zorbed"}, "the zorbed jar", "de zorbed pot"),
    ],
)
def test_phrases(attributes, english, dutch):
    said = both(attributes)
    assert said == (english, dutch or said[1])


def test_a_name_keeps_its_head_and_its_possessor():
    assert both({"name": "map labelled ZORB"}, number="plural")[0] == "the maps labelled ZORB"
    assert both({"name": "Otto's phone"}, definite=False)[0] == "Otto's phone"
    assert both({"type": "mug", "owner": "Anna"}, definite=False)[0] == "a mug belonging to Anna"


def test_devices_that_share_a_name_are_told_apart_by_their_nouns():
    objects = [{"type": kind, "name": "Pantry", "room": "pantry"} for kind in ("light", "speaker")]
    assert labels(objects) == ["the pantry light", "the pantry speaker"]


def test_a_dutch_name_may_start_with_its_noun():
    objects = [{"type": "gordijn", "name": "Gordijn Links"}]
    assert labels(objects, language="nl", scene_language="nl") == ["het Gordijn Links"]


def test_a_name_has_the_age_of_its_bearer():
    johns = [{"type": "man", "proper_name": "John", "age": age} for age in (30, 50)]
    assert labels(johns) == ["the younger John", "the older John"]


def test_pairs_are_counted_as_pairs():
    boots = [{"name": "boots"}] * 3
    assert labels(boots) + labels(boots, language="nl") == ["three pairs of boots", "drie paar laarzen"]
    assert labels([{"type": "scissors"}] * 2, twins="number")[1] == "the second pair of scissors"
    assert labels(boots, twins="number", language="nl")[1] == "het tweede paar laarzen"


@pytest.mark.parametrize(("speaker", "mine", "yours"), [("agent", 1, 0), ("viewer", 0, 1)])
def test_whose_it_is_depends_on_who_speaks(speaker, mine, yours):
    people = [{"id": "ann", "type": "woman"}, {"id": 7, "type": "robot"}, {"id": "g", "type": "goblin"}]
    cups = [{"id": f"cup{at}", "type": "cup", "owner": each["id"]} for at, each in enumerate(people)]
    said = labels([*cups, *people], viewer="ann", agent=7, speaker=speaker)
    assert (said[mine], said[yours], said[2]) == ("my cup", "your cup", "the goblin's cup")


def test_an_owner_without_a_noun():
    mugs = [{"type": "mug", "owner": owner} for owner in ("you", "Anna")]
    assert "Die van jou of die van Anna?" in questions(mugs, "de mok", language="nl")
    assert both({"type": "mug"}, excludes={"owner": "you"}) == (
        "the mug that is not yours",
        "de mok die niet van jou is",
    )


def test_an_owner_s_name_is_not_given_away():
    objects = [{"id": "a", "type": "woman", "name": "Ada"}, {"type": "cup", "owner": "a"}, {"type": "cup"}]
    assert labels(objects, never=["name"])[1] == "the woman's cup"


def test_a_noun_and_a_value_tell_the_same_sex():
    people = [{"type": "queen"}, {"type": "teacher", "gender": "female"}, {"type": "teacher", "gender": "m"}]
    assert whichone.resolve(objects=people, text="de lerares", language="nl").referents == [1]
    assert whichone.resolve(objects=people, text="the man").referents == [2]
    assert whichone.resolve(objects=people, text="the female one").outcome == "ambiguous"


@pytest.mark.parametrize(
    ("kind", "key", "values", "english", "dutch"),
    [
        ("woman", "hairColour", ["red", "black"], "Does she have red hair?", "Heeft ze rood haar?"),
        ("boy", "age", ["young", "old"], "How old is he?", "Hoe oud is hij?"),
        ("girl", "pose", ["sitting", "standing"], "Is she sitting down?", "Zit ze?"),
        ("car", "brand", ["Volvo", "Audi"], "Is it an Audi?", "Is hij van Audi?"),
        ("mug", "material", ["glass", "tin"], "What is it made of?", "Van welk materiaal is hij?"),
        ("mug", "location", ["shelf", "table"], "Is it on the shelf?", "Staat hij op de plank?"),
        ("book", "location", ["shelf", "table"], "Is it on the shelf?", "Ligt het op de plank?"),
        ("mug", "owner", ["you", "Anna"], "Does it belong to you?", "Is hij van jou?"),
    ],
)
def test_questions(kind, key, values, english, dutch):
    objects = [{"type": kind, key: value} for value in values]
    noun = both({"type": kind})
    assert english in questions(objects, noun[0])
    assert dutch in questions(objects, noun[1], language="nl")


def test_a_denied_phrase_with_with_says_without():
    denied = {"attributes": {"type": "bus"}, "excludes": {"number": 7}}
    assert whichone.realise(**denied).text == "the bus without number 7"
