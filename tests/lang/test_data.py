import json
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

import pytest

from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.typicality import typicality
from whichone.meaning.tables import read_table, split_cell, table_path

LANGUAGES = ["en", "nl"]
PARTS = ["nouns", "modifiers"]
CLASSES = {"opinion", "size", "state", "age", "shape", "colour", "pattern", "origin", "material", "purpose"}
TABLES = [*PARTS, "colours", *(f"{language}/{part}" for language in LANGUAGES for part in PARTS)]


@cache
def rows(table):
    return {concept: cells for concept, *cells in read_table(table)}


@cache
def kinds(part):
    column = 0 if part == "nouns" else 1
    return {concept: split_cell(cells[column]) for concept, cells in rows(part).items()}


def broader(part, concept):
    return {above for kind in kinds(part)[concept] for above in {kind} | broader(part, kind)}


def fold(text):
    return re.sub(r"[\s_-]", "", text.casefold())


@cache
def english_words():
    words = set()
    for word, _, plural, _, synonyms in rows("en/nouns").values():
        words |= {word, plural or word + "s", *split_cell(synonyms)}
    for word, synonyms, sources, *_ in rows("en/modifiers").values():
        words |= {word, *split_cell(synonyms), *split_cell(sources)}
    return set(map(fold, words))


def unknown(values):
    return {value for value in values if fold(value) not in english_words()}


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_tidy_and_says_who_labelled_it(table):
    comment, header, *_ = table_path(table).read_text(encoding="utf-8").splitlines()
    assert comment.startswith("# ") and "model-labelled" in comment
    for row in read_table(table):
        assert len(row) == len(header.split("\t")), row
        assert row[0] and all(cell == cell.strip() for cell in row), row


def test_the_vocabulary_is_large():
    assert len(rows("nouns")) >= 2000
    assert len(rows("modifiers")) >= 550


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_concept_has_one_word_in_each_language(language, part):
    words = read_table(f"{language}/{part}")
    assert Counter(row[0] for row in words) == Counter(row[0] for row in read_table(part))
    assert len(words) == len(rows(part))
    assert [row for row in words if not re.fullmatch(r"\w[\w '-]*", row[1])] == []


@pytest.mark.parametrize("part", PARTS)
def test_kinds_are_concepts_and_form_no_cycle(part):
    assert set(TopologicalSorter(kinds(part)).static_order()) == set(rows(part))


@pytest.mark.parametrize(
    ("part", "concept", "expected"),
    [
        ("nouns", "poodle", {"dog", "animal"}),
        ("nouns", "coffee table", {"table", "furniture"}),
        ("nouns", "wine glass", {"glass", "container"}),
        ("nouns", "girl", {"child", "person"}),
        ("nouns", "glasses", {"clothing"}),
        ("nouns", "beard", {"body part"}),
        ("modifiers", "navy", {"dark blue", "blue"}),
        ("modifiers", "oak", {"wooden"}),
        ("modifiers", "stainless steel", {"steel", "metal"}),
    ],
)
def test_a_concept_falls_under_its_kinds(part, concept, expected):
    assert expected <= broader(part, concept)


def test_a_hot_dog_is_only_food():
    assert broader("nouns", "hot dog") == {"food"}


def test_modifiers_have_a_class_and_opposites_are_mutual():
    modifiers = rows("modifiers")
    for concept, (word_class, _, opposite, noun) in modifiers.items():
        assert word_class in CLASSES, concept
        assert not noun or noun in rows("nouns")
        assert not opposite or modifiers[opposite][2] == concept
    assert modifiers["open"][2] == "closed"
    assert modifiers["full"][2] == modifiers["hot"][2] == modifiers["large"][2] == ""


def test_dutch_nouns_have_a_gender_and_a_plural_unless_mass():
    for word, gender, plural, counting, _ in rows("nl/nouns").values():
        assert gender in {"de", "het"}, word
        assert counting in {"", "mass", "pair", "plural"}, word
        assert bool(plural) == (counting != "mass"), word


def test_english_nouns_have_no_gender():
    for word, gender, _, counting, _ in rows("en/nouns").values():
        assert not gender and counting in {"", "mass", "pair", "plural"}, word


@pytest.mark.parametrize(
    ("concept", "expected"),
    [
        ("candle", ["kaars", "de", "kaarsen"]),
        ("square", ["vierkant", "het", "vierkanten"]),
        ("cookbook", ["kookboek", "het", "kookboeken"]),
        ("tray", ["dienblad", "het", "dienbladen"]),
        ("crosswalk", ["zebrapad", "het", "zebrapaden"]),
        ("turtle", ["schildpad", "de", "schildpadden"]),
        ("tortoise", ["schildpad", "de", "schildpadden"]),
    ],
)
def test_dutch_noun_forms(concept, expected):
    assert rows("nl/nouns")[concept][:3] == expected


@pytest.mark.parametrize(
    ("table", "word", "concept"),
    [
        ("en/nouns", "mouse", "mouse (computer)"),
        ("en/nouns", "chest", "chest"),
        ("en/nouns", "keyboard", "keyboard"),
        ("en/modifiers", "light", "light"),
        ("en/modifiers", "gold", "gold"),
        ("nl/nouns", "bank", "couch"),
        ("nl/nouns", "pad", "path"),
    ],
)
def test_the_likeliest_sense_comes_first(table, word, concept):
    assert next(name for name, cells in rows(table).items() if cells[0] == word) == concept


def test_reference_colours_are_distinct_and_named_by_colours():
    points = read_table("colours")
    assert len({code for _, code in points}) == len(points)
    for concept, code in points:
        assert rows("modifiers")[concept][0] == "colour"
        assert re.fullmatch("#[0-9a-f]{6}", code)


def test_detector_names_are_covered(shared_data):
    names = (shared_data / "phrases/object_names.txt").read_text(encoding="utf-8").splitlines()
    assert unknown(names) == set()


def test_a_simulator_room_is_covered(shared_data):
    room = (shared_data / "scenes/ai2thor_living_room.json").read_text(encoding="utf-8")
    things = json.loads(room).values()
    values = {
        value for thing in things for value in [thing["objectType"], *(thing["salientMaterials"] or [])]
    }
    assert values and unknown(values) == set()


def test_side_tables_name_only_concepts():
    nouns, modifiers = rows("nouns").keys(), rows("modifiers").keys()
    for concept, near in read_table("near_nouns"):
        assert {concept, *split_cell(near)} <= nouns, concept
    for concept, sex, general in read_table("sexes"):
        assert sex in {"male", "female"} and {concept, general or concept} <= nouns, concept
    for concept, *cells in read_table("typical"):
        assert concept in nouns and {value for cell in cells for value in split_cell(cell)} <= modifiers
    assert {kind for *_, cell in read_table("nl/postures") for kind in split_cell(cell)} <= nouns


@pytest.mark.parametrize("table", ["attributes", "levels", "patterns", "places", "pronouns", "wordings"])
def test_each_language_has_the_same_rows(table):
    assert rows(f"en/{table}").keys() == rows(f"nl/{table}").keys()


@pytest.mark.parametrize(
    ("noun", "modifier", "expected"),
    [
        ("banana", "yellow", 1),
        ("banana", "green", 0.5),
        ("banana", "blue", 0),
        ("blueberry", "navy", 1),
        ("coffee table", "oak", 1),
        ("sword", "rubber", 0),
        ("mug", "blue", None),
        ("banana", "large", None),
    ],
)
def test_typicality(noun, modifier, expected):
    lexicon = Lexicon("en", "nl", [])
    assert typicality(lexicon.noun(noun), lexicon.modifier(modifier)) == expected
