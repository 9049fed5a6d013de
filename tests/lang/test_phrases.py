"""Whole phrases, as tables of attributes and what a native speaker would say."""

import json
import re
from pathlib import Path

import pytest

import whichone


def say(attributes, language="en", **options):
    return whichone.realise(attributes=attributes, language=language, **options).text


@pytest.mark.parametrize(
    ("attributes", "english", "dutch"),
    [
        ({"type": "book", "size": "small", "colour": "red"}, "the small red book", "het kleine rode boek"),
        (
            {"type": "box", "traits": ["wooden", "red", "old", "small"]},
            "the small old red wooden box",
            "de kleine oude rode houten doos",
        ),
        ({"type": "chair", "material": "wood"}, "the wooden chair", "de houten stoel"),
        ({"type": "door", "isOpen": True}, "the open door", "de open deur"),
        ({"type": "door", "isOpen": False}, "the closed door", "de gesloten deur"),
        ({"type": "door", "open": "false"}, "the closed door", "de gesloten deur"),
        ({"type": "key", "isRusty": False}, "the key that is not rusty", "de sleutel die niet roestig is"),
        ({"type": "vase", "colour": "lilac"}, "the lilac vase", "de lila vaas"),
        (
            {"type": "vase", "colour": "orange", "material": "plastic"},
            "the orange plastic vase",
            "de oranje plastic vaas",
        ),
        ({"type": "scissors", "colour": "blue"}, "the blue scissors", "de blauwe schaar"),
        ({"colour": "red"}, "the red one", "de rode"),
        ({"material": "glass"}, "the glass one", "het glazen exemplaar"),
        ({"hasBeard": True}, "the one with a beard", "die met een baard"),
        (
            {"type": "man", "hasBeard": 1, "hasGlasses": True},
            "the man with a beard and glasses",
            "de man met een baard en een bril",
        ),
        (
            {"type": "man", "hasBeard": True, "hasHat": False},
            "the man with a beard and without a hat",
            "de man met een baard en zonder hoed",
        ),
        ({"type": "man", "hairColour": "dark"}, "the man with dark hair", "de man met donker haar"),
        (
            {"type": "man", "hair_color": "dark", "hairLength": "long"},
            "the man with long dark hair",
            "de man met lang donker haar",
        ),
        ({"type": "man", "hat": "none"}, "the man without a hat", "de man zonder hoed"),
        ({"type": "knight", "weapon": "sword"}, "the knight with a sword", "de ridder met een zwaard"),
        ({"type": "soldier", "faction": "rebel"}, "the rebel soldier", "de opstandige soldaat"),
        ({"type": "player", "team": "red"}, "the player on the red team", "de speler van het rode team"),
        ({"type": "chair", "orientation": "left"}, "the chair facing left", "de naar links gerichte stoel"),
        ({"type": "mug", "position": "top left"}, "the mug at the top left", "de mok linksboven"),
        ({"type": "mug", "location": "shelf"}, "the mug on the shelf", "de mok op de plank"),
        ({"type": "mug", "owner": "Rose"}, "Rose's mug", "de mok van Rose"),
        ({"type": "desk", "floor": 3}, "the desk on the third floor", "het bureau op de derde verdieping"),
        (
            {"type": "candle", "size": "small", "colour": "grey", "border": "square"},
            "the small grey candle in the square",
            "de kleine grijze kaars in het vierkant",
        ),
        ({"type": "candle", "border": "diamond"}, "the candle in the diamond", "de kaars in de ruit"),
        ({"type": "car", "colour": "#c81e1e"}, "the red car", "de rode auto"),
        ({"type": "car", "color": [10, 30, 200]}, "the blue car", "de blauwe auto"),
        ({"type": "car", "color": [0.0, 0.6, 0.1, 1.0]}, "the green car", "de groene auto"),
        ({"type": "CoffeeMachine"}, "the coffee machine", "het koffiezetapparaat"),
        ({"type": "bat_(animal)"}, "the bat", "de vleermuis"),
        ({"Type": "MUG", "COLOR": "Red"}, "the red mug", "de rode mok"),
        (
            {"type": "key", "name": "rusty key", "size": "small"},
            "the small rusty key",
            "de kleine roestige sleutel",
        ),
        ({"name": "Sword of Fire"}, "the Sword of Fire", "het zwaard van vuur"),
        ({"type": "box", "batch": "lot7"}, "the box with batch lot7", "de doos met batch lot7"),
        ({"type": "pillows"}, "the pillows", "de kussens"),
        ({"type": "room 101"}, "room 101", "kamer 101"),
        ({"shape": "square", "colour": "blue"}, "the blue square", "het blauwe vierkant"),
        ({"shape": "round"}, "the round thing", "het ronde ding"),
        ({"type": "ship", "proper_name": "The Black Pearl"}, "The Black Pearl", "The Black Pearl"),
    ],
)
def test_definite_phrases(attributes, english, dutch):
    assert (say(attributes), say(attributes, "nl")) == (english, dutch)


@pytest.mark.parametrize(
    ("noun", "phrase"),
    [
        ("8-sided die", "an 8-sided die"),
        ("SUV", "an SUV"),
        ("USB stick", "a USB stick"),
        ("hourglass", "an hourglass"),
        ("unicycle", "a unicycle"),
        ("jeans", "a pair of jeans"),
        ("luggage", "some luggage"),
        ("cell_phone", "a cell phone"),
        ("bus", "a bus"),
        ("glass", "a glass"),
        ("specimen", "a specimen"),
    ],
)
def test_english_indefinites(noun, phrase):
    assert say({"type": noun}, definite=False) == phrase


@pytest.mark.parametrize(
    ("noun", "plural"),
    [
        ("thief", "thieves"),
        ("mine", "mines"),
        ("TV", "TVs"),
        ("ski", "skis"),
        ("can of soup", "cans of soup"),
        ("tag_alias", "tag aliases"),
    ],
)
def test_english_plurals(noun, plural):
    assert say({"type": noun}, number="plural") == f"the {plural}"


@pytest.mark.parametrize(
    ("fields", "english", "dutch"),
    [
        (
            {"attributes": {"type": "book", "size": "small", "colour": "red"}, "definite": False},
            "a small red book",
            "een klein rood boek",
        ),
        (
            {"attributes": {"type": "book", "size": "small", "colour": "red"}, "number": "plural"},
            "the small red books",
            "de kleine rode boeken",
        ),
        (
            {"attributes": {"type": "scissors"}, "count": 2, "definite": False},
            "two pairs of scissors",
            "twee scharen",
        ),
        (
            {"attributes": {"type": "luggage"}, "count": 2},
            "the two pieces of luggage",
            "de twee stuks bagage",
        ),
        ({"attributes": {"type": "bedding"}, "number": "plural"}, "the bedding", "het beddengoed"),
        ({"attributes": {"type": "mug"}, "count": 1, "definite": False}, "one mug", "één mok"),
        ({"attributes": {"type": "mug"}, "count": 22}, "the twenty-two mugs", "de tweeëntwintig mokken"),
        (
            {"attributes": {"type": "car"}, "selector": "most expensive"},
            "the most expensive car",
            "de duurste auto",
        ),
        ({"attributes": {"type": "cat"}, "selector": "most grey"}, "the greyest cat", "de grijste kat"),
        ({"attributes": {"type": "man"}, "selector": "tallest"}, "the tallest man", "de langste man"),
        (
            {"attributes": {"type": "box"}, "selector": "second heaviest"},
            "the second heaviest box",
            "de op één na zwaarste doos",
        ),
        (
            {"attributes": {"type": "key"}, "excludes": {"material": "iron"}},
            "the key that is not iron",
            "de sleutel die niet van ijzer is",
        ),
        (
            {"parts": [{"attributes": {"type": "mug"}}, {"attributes": {"type": "plate"}}]},
            "the mug and the plate",
            "de mok en het bord",
        ),
    ],
)
def test_number_degree_and_denial(fields, english, dutch):
    assert [whichone.realise(**fields, language=language).text for language in ("en", "nl")] == [
        english,
        dutch,
    ]


@pytest.mark.parametrize(
    ("attributes", "phrase"),
    [
        ({"type": "keukentafel", "kleur": "wit"}, "de witte keukentafel"),
        ({"type": "kookboek", "traits": ["half"]}, "het halve kookboek"),
        ({"type": "tafeltje"}, "het tafeltje"),
        ({"type": "deel", "traits": ["uniform"]}, "het uniforme deel"),
        ({"type": "toedracht", "traits": ["waar"]}, "de ware toedracht"),
        ({"name": "roestige sleutel", "formaat": "klein"}, "de kleine roestige sleutel"),
        ({"type": "deur", "isOpen": False}, "de gesloten deur"),
    ],
)
def test_dutch_values(attributes, phrase):
    assert say(attributes, "nl", scene_language="nl") == phrase


def test_the_scene_s_language_is_never_guessed():
    assert say({"type": "mug"}, scene_language="nl") == "the mosquito"


def test_a_list_with_unknown_words_keeps_its_order():
    assert say({"type": "day", "traits": ["zorbish", "few", "red"]}) == "the zorbish few red day"


def test_a_trait_is_never_a_code():
    assert say({"type": "pipe", "traits": ["80mm"]}, definite=False) == "an 80mm pipe"


def test_a_word_without_translation_is_kept_and_named():
    reply = whichone.realise(attributes={"type": "phaser", "colour": "red"}, language="nl")
    assert reply.text == "de rode phaser"
    assert len(reply.warnings) == 1
    assert "'phaser'" in reply.warnings[0]


def test_a_selector_that_is_not_understood_is_refused_with_examples():
    with pytest.raises(whichone.WhichOneError, match=r"'sideways'.*tallest"):
        say({"type": "mug"}, selector="sideways")


@pytest.mark.parametrize(
    ("attributes", "english", "dutch"),
    [
        ({"type": "key", "isRusty": False}, "the key that is not rusty", "de sleutel die niet roestig is"),
        ({"type": "sheep", "pose": "lying"}, "the sheep that is lying down", "het liggende schaap"),
        ({"type": "chair", "orientation": "left"}, "the chair facing left", "de naar links gerichte stoel"),
        ({"type": "mug", "location": "shelf"}, "the mug on the shelf", "de mok op de plank"),
        ({"type": "sword", "element": "fire"}, "the fire sword", "het vuurzwaard"),
        (
            {"type": "nurse", "shift": "night"},
            "the nurse on the night shift",
            "de verpleegkundige van de nachtdienst",
        ),
        ({"type": "box", "switch": "on"}, "the box with the switch on", "de doos met de schakelaar aan"),
        ({"type": "card", "rank": "K", "suit": "clubs"}, "the king of clubs", "de klaverenheer"),
        ({"type": "car", "transmission": "manual"}, "the manual car", "de handgeschakelde auto"),
        ({"name": "Rusty key"}, "the rusty key", "de roestige sleutel"),
        ({"name": "Amulet of Yendor"}, "the Amulet of Yendor", "de Amulet van Yendor"),
        ({"name": "Rose", "type": "woman"}, "Rose", "Rose"),
        ({"name": "Otto's phone"}, "Otto's phone", "Otto's telefoon"),
        ({"name": "Kitchen", "type": "light"}, "the kitchen light", "de keukenlamp"),
        ({"type": "chest", "owner": "the king"}, "the king's chest", "de kist van de koning"),
        ({"type": "person", "gender": "F"}, "the woman", "de vrouw"),
    ],
)
def test_the_wording_follows_from_key_and_value(attributes, english, dutch):
    assert (say(attributes), say(attributes, "nl")) == (english, dutch)


def test_the_tables_in_the_manual_are_what_is_said():
    page = (Path(__file__).parents[2] / "docs/languages.md").read_text(encoding="utf-8")
    rows = re.findall(r'^\| `(".+)` \| (.+) \| (.+) \|$', page, re.MULTILINE)
    assert len(rows) >= 6
    for cell, english, dutch in rows:
        attributes = json.loads(f"{{{cell}}}")
        assert (say(attributes), say(attributes, "nl")) == (english, dutch)


@pytest.mark.parametrize(
    ("key", "english", "dutch"),
    [
        ("rating", "the box with a rating of 4", "de doos met een beoordeling van 4"),
        ("version", "the box with version 4", "de doos met versie 4"),
        ("doors", "the four-door box", "de doos met 4 deuren"),
    ],
)
def test_a_number_with_its_key(key, english, dutch):
    objects = [{"type": "box", key: number} for number in (4, 5)]
    said = [whichone.label(objects=objects, language=each).labels[0].text for each in ("en", "nl")]
    assert said == [english, dutch]


def test_a_denied_noun_agrees_with_its_subject():
    denied = {"excludes": {"type": "kitchen cabinets"}}
    assert say({"type": "cabinet"}, **denied) == "the cabinet that is not a kitchen cabinet"
    assert say({"type": "cabinet"}, "nl", **denied) == "de kast die geen keukenkastje is"
