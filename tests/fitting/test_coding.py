"""From people's words to the attributes that they named. The expected codings are model-labelled."""

import json
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import whichone
from benchmarks.coding import NOUN_AND_PLACES, agreement
from tests.fitting.test_fits import run
from whichone import WhichOneError
from whichone.fitting.trials import read_trials
from whichone.profiles import read_profile

ROOT = Path(__file__).parents[2]


def chair(colour, size, orientation, x, y, kind="chair"):
    place = {"x-dimension": x, "y-dimension": y}
    return {"type": kind, "colour": colour, "size": size, "orientation": orientation, **place}


def man(**own):
    parts = dict.fromkeys(["hasHair", "hasBeard", "hasGlasses", "hasTie", "hasSuit"], True)
    return {"type": "person", "age": "old", "orientation": "front", "hairColour": "light", **parts, **own}


FURNITURE = [chair("blue", "small", "left", "1", "1"), chair("red", "large", "back", "2", "1", "desk")]
PEOPLE = [man(), man(age="young", hairColour="dark", hasBeard=False), man(hasHair=False, hasGlasses=False)]
CANDLES = [
    {"type": "candle", "border": "circle", "lit": True, "pattern": "striped"},
    {"type": "candle", "border": "square", "lit": False, "pattern": "dotted"},
]
DUTCH = [{"type": "stoel", "kleur": "rood", "grootte": "klein"}, {"type": "bank", "kleur": "groen"}]
JACKETS = [{"type": "jacket", "colour": "orange"}, {"type": "orange", "colour": "green"}]


def coding(objects, text, language="en"):
    [trial] = whichone.code(
        [{"target": objects[0], "distractors": objects[1:], "text": text}], language=language
    )
    return trial


@pytest.mark.parametrize(
    ("objects", "text", "expected"),
    [
        (FURNITURE, "It's the little blue one!", "colour size"),
        (FURNITURE, "large purple windmill", "type colour size"),
        (FURNITURE, "smalest bleu", "colour size"),
        (FURNITURE, "different color, kid sized", "colour size"),
        (PEOPLE, "his hair colour is grey", "hairColour hasHair"),
        (FURNITURE, "bluechair", "type colour"),
        (FURNITURE, "lavander chair", "type colour"),
        (FURNITURE, "the chair next to the big red desk", "type x-dimension"),
        (FURNITURE, "the chair that is smaller than the red desk", "type size"),
        (FURNITURE, "the one with black legs", ""),
        (FURNITURE, "not the red one", "colour"),
        (FURNITURE, "the chair on the left", "type x-dimension"),
        (FURNITURE, "the chair facing slightly to the left", "type orientation"),
        (FURNITURE, "blue chair (side view), top row", "type colour orientation y-dimension"),
        (FURNITURE, "the middle one on top", "x-dimension y-dimension"),
        (PEOPLE, "the man with a white beard and glasses", "type hairColour hasBeard hasGlasses"),
        (PEOPLE, "balding older guy in a dark suit", "type age hasHair hasSuit"),
        (PEOPLE, "dark-haired, no tie", "hairColour hasHair hasTie"),
        (PEOPLE, "his hair is grey. He is looking at me", "orientation hairColour hasHair"),
        (PEOPLE, "the clean shaven one next to the man with a tie", "hasBeard"),
        (CANDLES, "the lit candle in a square", "type border lit"),
        (CANDLES, "the one with stripes", "pattern"),
        (JACKETS, "orange jacket", "type colour"),
        (JACKETS, "green hoodie", "type colour"),
    ],
)
def test_english(objects, text, expected):
    assert set(coding(objects, text).described) == set(expected.split())


@pytest.mark.parametrize(
    ("objects", "text", "expected"),
    [
        (DUTCH, "het kleinste rode stoeltje", "type kleur grootte"),
        (DUTCH, "de stoel naast de groene bank", "type"),
        (FURNITURE, "de blauwe stoel die naar links wijst", "type colour orientation"),
        (PEOPLE, "donkerharige man zonder bril", "type hairColour hasHair hasGlasses"),
    ],
)
def test_dutch(objects, text, expected):
    assert set(coding(objects, text, "nl").described) == set(expected.split())


def test_words_that_name_no_attribute_are_given_back():
    assert coding(FURNITURE, "please take the wobbly blue chair").unplaced == ["wobbly"]


WORDS = "the not blue chair left of man beard , . with no is facing one than 3 's and hair of middle row ë"


@settings(max_examples=60)
@given(
    st.sampled_from([FURNITURE, PEOPLE]), st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12)
)
def test_any_text_is_coded_with_the_targets_own_attributes(objects, words):
    assert set(coding(objects, " ".join(words)).described) <= set(objects[0])


SHEET = """\
target.colour,target.size,distractor1.colour,distractor1.size,text,described,item
grey,small,red,large,=the grey one,,a
grey,small,red,large,,,b
grey,small,red,large,tiny thingamy,colour,c
"""


def test_the_command_keeps_order_and_given_codings_and_its_file_is_read_again(tmp_path):
    (path := tmp_path / "trials.csv").write_text(SHEET)
    lines = [json.loads(line) for line in run("code", path, "--json").stdout.splitlines()]
    assert [(each["item"], each.get("described")) for each in lines] == [
        ("a", ["colour"]),
        ("b", None),
        ("c", ["colour"]),
    ]
    assert "agrees with the file's own in 0 of 1" in run("code", path, "--recode").stderr
    run("code", path, "--output", tmp_path / "coded.csv")
    assert "'=the grey one" in (tmp_path / "coded.csv").read_text()
    fit = whichone.fit(tmp_path / "coded.csv")
    assert (fit.trials, fit.parameters) == (2, whichone.fit(path).parameters)
    assert "1 trial(s) have an empty `text`" in fit.warnings[0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"language": "de"}, "Trial 1: /language.*'nl'"), ({"text": "a" * 1001}, "longer than")],
)
def test_a_text_that_cannot_be_coded_is_refused_only_where_it_must_be(fields, message):
    trial = {"target": FURNITURE[0], "distractors": FURNITURE[1:], "text": "blau"} | fields
    assert whichone.evaluate([trial | {"described": ["colour"]}]).trials == 1
    with pytest.raises(WhichOneError, match=message):
        whichone.evaluate([trial])


def test_a_wholly_empty_described_column_is_coded_from_the_text():
    trial = {"target": FURNITURE[0], "distractors": FURNITURE[1:], "described": []}
    assert whichone.code([trial | {"text": "blue"}])[0].described == ["colour"]
    with pytest.raises(WhichOneError, match="anything is said"):
        whichone.fit([trial | {"text": " "}])


@pytest.mark.parametrize(
    ("corpus", "least"), [("degen2020_exp1", 0.95), ("gre3d7", 0.93), ("tuna_furniture", 0.85)]
)
def test_the_coding_is_mostly_the_corpus_own(shared_data, corpus, least):
    trials = read_trials(shared_data / "corpora" / f"{corpus}.jsonl")[:140]
    assert (
        agreement(list(zip(trials, whichone.code(trials, recode=True), strict=True)), NOUN_AND_PLACES)
        >= least
    )


def test_the_documented_command_takes_a_real_raw_file(shared_data, tmp_path, monkeypatch):
    guide = (ROOT / "docs/guides/experiments.md").read_text("utf-8").replace("\\\n", "")
    _, *options = shlex.split(re.search(r"^whichone code (.*)", guide, re.MULTILINE)[1])
    options += ["--where", "targetStatusClickedObj=target"]
    monkeypatch.chdir(tmp_path)
    assert run("code", shared_data / "corpora/degen2020_raw.csv", *options).exit_code == 0
    files = ("--output", "study.json", "--table", "models.csv", "--plot", "conditions.png")
    models = ("--by", "speaker", "--model", "pro,ia-modified,rsa")
    assert run("compare", "reviewed.csv", *models, *files).exit_code == 0
    profile = read_profile(tmp_path / "study.json")
    assert (profile.fitted_on["pro"]["trials"], profile.fitted_on["pro"]["speakers"]) == (427, 12)
    assert profile.models.pro.preferences["colour"] == pytest.approx(0.7, abs=0.07)
    assert (tmp_path / "models.csv").read_text().count("\n") == 4
    assert (tmp_path / "conditions.png").read_bytes().startswith(b"\x89PNG")
