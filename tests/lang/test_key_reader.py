"""Keys are read from their parts, and the table under them is consistent."""

from typing import get_args

import pytest

from whichone.contract.spelling import fold
from whichone.contract.vocabulary import FieldKind
from whichone.lang.vocabulary.attribute_table import concepts_by_key
from whichone.lang.vocabulary.attributes import Attributes
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.meaning.tables import read_table, rows_by_name, split_cell


def read(key, language="en", source="en"):
    return Attributes(Lexicon(source, language, []), []).find(key)


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("number_of_bedrooms", {"kind": "amount", "counted": ("bedroom", "bedrooms")}),
        ("reviewCount", {"counted": ("review", "reviews")}),
        ("num_turrets", {"counted": ("turret", "turrets")}),
        ("price_per_night", {"concept": "price", "per": "per night"}),
        ("monthly_fee", {"base": "price", "noun": "monthly fee", "concept": ""}),
        ("outbound_departure_time", {"concept": "departure", "pattern": ""}),
        ("inbound_departure_time", {"concept": "return"}),
        ("ArrivalDateTime", {"concept": "arrival", "pattern": "arriving {when}"}),
        ("updated_at", {"concept": "modification"}),
        ("password_changed_at", {"kind": "time"}),
        ("directed_by", {"kind": "party", "pattern": "by {value}"}),
        ("inspected_by", {"kind": "party", "pattern": "inspected by {value}"}),
        ("customer.name", {"concept": "customer"}),
        ("song_name", {"kind": "name"}),
        ("address.city", {"concept": "city"}),
        ("city_of_event", {"concept": "city"}),
        ("seat_number", {"code": "in seat {value}"}),
        ("cuisine_type", {"concept": "cuisine"}),
        ("has_wifi", {"kind": "flag", "flag": "with wifi"}),
        ("isOpen", {"kind": "flag", "flag": ""}),
        ("stackSize", {"base": "stack size", "measure": None}),
        ("db_password", {"kind": "secret"}),
        ("Margin", {"concept": "profit", "noun": "margin"}),
        ("listPrice", {"noun": "price"}),
        ("population_2021", {"per": "in 2021", "counted": ("inhabitant", "inhabitants")}),
        ("logged_in", {"base": ""}),
        ("mother_country", {"concept": "", "pattern": ""}),
    ],
)
def test_an_english_key(key, expected):
    attribute = read(key)
    assert {name: getattr(attribute, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("key", "unit"),
    [
        ("Weight_in_lbs", "lb"),
        ("prepTimeMinutes", "min"),
        ("duration_min", "min"),
        ("discountPercentage", "%"),
        ("price_min", ""),
        ("total_l", ""),
        ("protein_g", "g"),
        ("logged_in", ""),
    ],
)
def test_the_unit_in_a_key(key, unit):
    assert read(key).unit.name == unit


def test_the_measure_of_a_part_is_not_that_of_the_whole():
    bill = read("bill_length_mm", "nl")
    assert (bill.part.text, bill.noun, bill.unit.name, bill.measure) == ("snavel", "snavellengte", "mm", None)


@pytest.mark.parametrize(
    ("key", "source", "expected"),
    [
        ("price_per_day", "en", {"noun": "prijs", "per": "per dag"}),
        ("max_price", "en", {"noun": "maximumprijs"}),
        ("zorb_length", "en", {"noun": ""}),
        ("vertrektijd", "en", {"concept": "departure"}),
        ("aantal_slaapkamers", "nl", {"counted": ("slaapkamer", "slaapkamers")}),
        ("prijs_per_nacht", "nl", {"concept": "price", "per": "per nacht"}),
        ("klantnaam", "nl", {"concept": "customer"}),
        ("keuringsdatum", "nl", {"kind": "time", "noun": "keuringsdatum"}),
    ],
)
def test_a_key_in_dutch(key, source, expected):
    attribute = read(key, "nl", source)
    assert {name: getattr(attribute, name) for name in expected} == expected


def test_a_key_has_the_words_by_which_people_speak_of_it():
    assert {"leaves", "departs"} <= read("outbound_departure_time").words
    assert {"kost", "huur"} <= read("rent", "nl").words
    assert read("fare").measure.things[0].text == "cheap"
    assert read("rating").ranking.things[1].text == "good" and read("rating").measure is None


@pytest.mark.parametrize("key", ["", "_", "3", "per", "of_of_of", "name_name_name", "_".join(["total"] * 30)])
def test_a_key_without_a_subject_has_no_wording(key):
    assert read(key).pattern == ""


@pytest.mark.parametrize(("language", "least"), [("en", 2_000), ("nl", 1_000)])
def test_each_key_is_found_under_its_folded_spelling(language, least):
    keys = {fold(name) for _, names, *_ in read_table(f"{language}/attributes") for name in split_cell(names)}
    assert keys == set(concepts_by_key(language)) and len(keys) >= least


@pytest.mark.parametrize("language", ["en", "nl"])
def test_each_row_can_be_read_and_worded(language):
    for concept, (names, *_) in rows_by_name("en/attributes").items():
        attribute = read(split_cell(names)[0], language)
        assert attribute.concept == concept and attribute.noun
        assert attribute.kind in ("", *get_args(FieldKind))
        assert "{when}" not in attribute.pattern or attribute.kind == "time"
        assert len(attribute.counted) in (0, 2)
        assert bool(attribute.flag) or attribute.kind != "flag"
        assert attribute.pattern or attribute.values not in ("named", "term", "text")
