"""One value written in two ways tells nothing apart, and two values always do."""

from decimal import Decimal

import numpy as np
import pytest

import whichone
from whichone.contract.options import SceneOptions
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting

ALIKE = [
    ({"open": True}, {"open": 1}),
    ({"open": False}, {"open": 0.0}),
    ({"open": True}, {"open": "1"}),
    ({"open": "yes"}, {"open": 1}),
    ({"isOpen": True}, {"open": 1}),
    ({"open": True}, {"open": np.True_}),
    ({"lid": True}, {"lid": 1}),
    ({"state": "on"}, {"isOn": True}),
    ({"on": True}, {"power": "on"}),
    ({"on": False}, {"state": "OFF"}),
    ({"on": 1}, {"status": "on"}),
    ({"power": "off"}, {"power": False}),
    ({"state": "on"}, {"state": True}),
    ({"locked": True}, {"locked": "Y"}),
    ({"size": "10x20"}, {"size": "10 x 20"}),
    ({"room": "kitchen"}, {"location": "in the kitchen"}),
    ({"room": 101}, {"location": "room 101"}),
    ({"colour": "red"}, {"colour": "0xff0000"}),
    ({"size": "42"}, {"size": 42}),
    ({"size": "42.0"}, {"Size": Decimal(42)}),
    ({"size": "L"}, {"size": "large"}),
    ({"floor": "3rd"}, {"floor": 3}),
    ({"floor": "three"}, {"floor": "3.0"}),
    ({"legs": "four"}, {"legs": 4}),
    ({"hp": "30"}, {"hp": 30}),
    ({"label": "42"}, {"label": 42}),
    ({"quantity": "30"}, {"count": 30}),
    ({"quantity": 1}, {}),
    ({"weight": "5kg"}, {"weight": "5 kg"}),
    ({"weight": "5 kilos"}, {"weight": "5000 g"}),
    ({"weight": "5 KG"}, {"weight": 5}),
    ({"weight_kg": 5}, {"mass_g": 5000}),
    ({"length": "12 in"}, {"length": "1 ft"}),
    ({"inches": 55}, {"size": '55"'}),
    ({"price": "$5"}, {"price": "$5.00"}),
    ({"price": "$1,200"}, {"price": "1200 USD"}),
    ({"price": "€ 5,50"}, {"price_eur": 5.5}),
    ({"temperature": "20°C"}, {"temperature": "68 °F"}),
    ({"battery": "80%"}, {"battery_percent": 80}),
    ({"type": "wine bottle"}, {"type": "bottle of wine"}),
    ({"type": "box of matches"}, {"type": "matchbox"}),
    ({"type": "cup of coffee"}, {"type": "coffee cup"}),
    ({"type": "ring of gold"}, {"type": "ring", "material": "gold"}),
    ({"type": "wine bottle"}, {"type": "bottle", "contents": "wine"}),
    ({"type": "woman"}, {"type": "person", "gender": "female"}),
    ({"type": "boy"}, {"type": "child", "sex": "M"}),
    ({"room": "kitchen"}, {"area_id": "kitchen"}),
    ({"zone": "kitchen"}, {"location": "Kitchen"}),
    ({"colour": "#707070"}, {"colour": "#767064"}),
]
NOT_KNOWN = [
    *(({"colour": "red"}, {"colour": each}) for each in ["", " ", "?", "-", "a/b/c.png", float("nan"), 3]),
    *(({"colour": "red"}, {"colour": each}) for each in [{"name": "red"}, {}, [["red"]], b"red"]),
    ({"colour": "red"}, {"hue": None}),
    ({"traits": ["wet"]}, {"traits": ["?"]}),
    ({"type": "mug"}, {"type": ""}),
    ({"type": "mug"}, {"type": "unknown"}),
    ({"type": "mug"}, {"type": 7}),
    ({"open": True}, {"open": ""}),
    ({"open": False}, {"open": 0.5}),
    ({"open": True}, {"isOpen": None}),
    ({"open": True}, {"closed": "?"}),
    ({"room": "kitchen"}, {"area": ""}),
    ({"size": "large"}, {"size": 44}),
    ({"hp": 30}, {"hp": None}),
    ({"quantity": 3}, {"quantity": "?"}),
    ({"colour": "red"}, {"colour": "undefined"}),
    ({"colour": "red"}, {"colour": "hsl(0, 100%, 50%)"}),
    ({"weight": "5 kg"}, {"weight": "?"}),
]
APART = [
    ({"type": "tv", "inches": 55}, {"type": "tv", "inches": 65}, "the 55-inch TV", "de tv van 55 inch"),
    ({"weight": "5kg"}, {"weight": "500 g"}, "the 5 kg box", "de doos van 5 kg"),
    ({"price": "$5.5"}, {"price": "$55"}, "the $5.50 box", "de doos van 5,50 dollar"),
    ({"range": "5 m"}, {"range": "6 m"}, "the box with a range of 5 m", "de doos met een bereik van 5 m"),
    ({"seat": "7L"}, {"seat": "7"}, "the box in seat 7L", "de doos op stoel 7L"),
    ({"storage_gb": 64}, {"storage_gb": 128}, "the 64 GB box", "de doos met 64 GB"),
    ({"watts": 40}, {"watts": 60}, "the 40-watt box", "de doos van 40 watt"),
    ({"battery_percent": 80}, {"battery_percent": 8}, "the box with 80% battery", "de doos met 80% batterij"),
    ({"quantity": 0}, {"quantity": 2}, "the box with a quantity of 0", "de doos met een aantal van 0"),
    ({"hp": 30}, {"hp": 31}, "the box with 30 HP", "de doos met 30 HP"),
    ({"size": 44}, {"size": 44.5}, "the box in size 44", "de doos in maat 44"),
    ({"height": 100}, {"height": 100.5}, "the box with a height of 100", "de doos met een hoogte van 100"),
    ({"area": 10}, {"area": 90}, "the smaller box", "de kleinste doos"),
    ({"quantity": 30}, {"quantity": 5}, "the 30 boxes", "de 30 dozen"),
    ({"count": 30}, {"type": "key"}, "the 30 boxes", "de 30 dozen"),
    ({}, {"count": 30}, "the single box", "de losse doos"),
    ({"open": 0}, {"open": 1}, "the closed box", "de gesloten doos"),
    ({"power": "on"}, {"power": "off"}, "the box that is switched on", "de ingeschakelde doos"),
    ({"zone": "kitchen"}, {"zone": "hall"}, "the box in the kitchen", "de doos in de keuken"),
    ({"colour": "#ffffff"}, {"colour": "#808080"}, "the white box", "de witte doos"),
]


def described(target, other, **options):
    objects = [{"type": "box"} | target, {"type": "box"} | other]
    return whichone.describe(objects=objects, target=0, **options).descriptions[0]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize(("one", "other"), ALIKE + NOT_KNOWN, ids=str)
def test_nothing_tells_them_apart(one, other, language):
    for said in (described(one, other, language=language), described(other, one, language=language)):
        assert not said.distinguishing, said.text


@pytest.mark.parametrize(("target", "other", "english", "dutch"), APART, ids=str)
def test_unequal_values_are_told_apart(target, other, english, dutch):
    said = [described(target, other, language=language) for language in ("en", "nl")]
    assert [(each.text, each.distinguishing) for each in said] == [(english, True), (dutch, True)]


@pytest.mark.parametrize("language", ["en", "nl"])
@pytest.mark.parametrize(("target", "other"), [each[:2] for each in APART], ids=str)
def test_what_is_said_of_them_is_understood(target, other, language):
    objects = [{"type": "box"} | target, {"type": "box"} | other]
    said = described(target, other, language=language)
    assert whichone.resolve(objects=objects, text=said.text, language=language).referents == [0]
    assert whichone.resolve(objects=objects, description=said, language=language).referents == [0]


def test_a_dutch_scene_has_its_own_numbers_and_compounds():
    for one, other in [
        ({"gewicht": "1.500 gram"}, {"gewicht": "1,5 kilo"}),
        ({"type": "wijnfles"}, {"type": "fles wijn"}),
    ]:
        assert not described(one, other, language="nl", scene_language="nl").distinguishing


def test_an_amount_is_heard_in_any_unit():
    boxes = [{"type": "box", "weight": weight} for weight in ("5 kg", "5000 g", "2 kg")]
    assert whichone.resolve(objects=boxes, text="the 5 kg boxes").referents == [0, 1]


def test_numbers_are_kept_in_one_unit():
    objects = [{"weight": "5 kg"}, {"weight": "500 g"}, {"weight": "2kg", "count": "3"}, {"weight": 7}]
    scene = IndexedScene(objects, Setting(SceneOptions()))
    assert scene.numbers == {"weight": {0: 5, 1: 0.5, 2: 2, 3: 7}}
    assert (scene.board.amounts["weight"].unit.name, scene.quantities) == ("kg", {2: 3})


def test_stacks_are_counted_by_their_things():
    coins = [{"type": "coin", "quantity": quantity} for quantity in (30, 30, 50)]
    assert [each.text for each in whichone.label(objects=coins).labels] == ["60 coins", "the 50 coins"]
    assert (
        whichone.describe(objects=coins[1:], target=[0, 1]).descriptions[0].text
        == "the 30 coins and the 50 coins"
    )


def test_measured_colours_are_kept_in_cielab():
    scene = IndexedScene(
        [{"colour": "#fff"}, {"colour": "red"}, {"color": [255, 0, 0]}], Setting(SceneOptions())
    )
    expected = [[100, 0, 0], [np.nan] * 3, [53.2, 80.1, 67.2]]
    np.testing.assert_allclose(scene.measured_colours, expected, atol=0.1)


def test_a_dull_rival_may_be_what_people_call_white():
    assert "white" not in described({"colour": "#ffffff"}, {"colour": "#b0aaa0"}).text


def test_a_visible_value_that_resembles_its_key_is_as_likely_as_any_other():
    def chances(own, other):
        books = [{"type": "book", "colour": "red", "thickness": own}, {"type": "book", "thickness": other}]
        return [each.probability for each in whichone.describe(objects=books, target=0).descriptions]

    assert chances("thick", "thin") == chances("thin", "thick")
