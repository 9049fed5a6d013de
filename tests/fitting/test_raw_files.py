"""Files as experiment software writes them."""

import json
from pathlib import Path

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import whichone
from whichone import WhichOneError
from whichone.fitting.trials import read_pact_trials, read_trials

RAW = """\
Game,round,kind,condition,clicked,alt1Name,alt2Name,refExp,rt
g1,1,practice,none,cat,dog,undefined,the cat,900
g1,2,main,easy,small_blue_cup,big_red_cup,undefined,blue,812
g2,3,main,hard,big_red_cup,small_red_cup,big_blue_cup,big red,770
"""
OPTIONS = {
    "columns": {"speaker": "game", "text": "refExp", "target": "clicked", "distractor*": "alt*Name"},
    "where": ["kind=main"],
    "pattern": "{size}_{colour}_{type}",
}


def cup(size, colour):
    return {"size": size, "colour": colour, "type": "cup"}


EXPECTED = [
    ("g1", "blue", cup("small", "blue"), [cup("big", "red")]),
    ("g2", "big red", cup("big", "red"), [cup("small", "red"), cup("big", "blue")]),
]
SHEET = """\
target.colour,target.size,distractor1.colour,distractor1.size,distractor2.colour,distractor2.size,described
grey,small,red,large,FILL,FILL,colour
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, name="raw.csv", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding)
        return tmp_path / name

    return save


def brief(trials):
    return [(each.speaker, each.text, each.target, each.distractors) for each in trials]


@pytest.mark.parametrize(
    "changed",
    [
        {},
        {"pattern": "size_colour_type"},
        {"pattern": ["{size}-{colour}", "{size}_{colour}_{type}"]},
        {"where": "kind != Practice"},
        {"where": ["round>1", "rt<=812"]},
        {"where": "round=2,3.0"},
        {"where": "kind=Main."},
        {"where": {"condition": ["easy", "hard"]}},
    ],
)
def test_columns_rows_and_packed_cells(saved, changed):
    trials = read_trials(saved(RAW), **OPTIONS | changed)
    assert brief(trials) == EXPECTED
    assert trials[0].other_columns == {"round": "2", "kind": "main", "rt": "812"}


def test_the_same_from_a_frame_a_workbook_and_flat_json(saved, tmp_path):
    frame = pandas.read_csv(saved(RAW))
    before = frame.copy()
    frame.to_excel(tmp_path / "raw.xlsx")
    lines = saved(frame.to_json(orient="records", lines=True), "raw.jsonl")
    for source in (frame, frame.set_index("Game"), tmp_path / "raw.xlsx", lines, frame.to_dict("records")):
        assert brief(read_trials(source, **OPTIONS)) == EXPECTED
    assert frame.equals(before)


def test_a_frame_of_whole_objects():
    path = Path(__file__).parents[2] / "data/paper/exp1_en.jsonl"
    frame = pandas.read_json(path, lines=True)
    assert whichone.fit(frame).parameters == whichone.fit(path).parameters
    assert whichone.evaluate(frame, where="condition=size-only").trials == 317


def test_rows_that_say_target_and_distractor_are_no_headers(saved):
    sheet = "target.size,distractor1.size,text,clicked,other\ns,l,text,target,distractor\n"
    assert [each.text for each in read_trials(saved(sheet))] == ["text"]


def test_a_renamed_column_replaces_one_of_that_name(saved):
    options = OPTIONS | {"columns": OPTIONS["columns"] | {"condition": "kind"}}
    assert {each.condition for each in read_trials(saved(RAW), **options)} == {"main"}


def test_one_cell_lists_the_distractors_and_a_name_takes_two_words(saved):
    sheet = "target,distractors,text\nred_coat_hanger.png,blue_cup.png;NA;red_cup.png,hanger\n"
    [trial] = read_trials(saved(sheet), pattern=["{colour}_{type}.png", "{colour}_{type}_{type}.png"])
    assert trial.target == {"colour": "red", "type": "coat hanger"}
    assert trial.distractors == [{"colour": "blue", "type": "cup"}, {"colour": "red", "type": "cup"}]


def test_mentions_take_the_same_options(saved):
    path = saved("game,piece,said\nr1,7,das Kreuz\nr2,7,rot\n")
    columns = {"dialogue": "game", "object": "piece", "text": "said"}
    assert [each.text for each in read_pact_trials(path, columns=columns, where="game=r2")] == ["rot"]


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"columns": {}}, "No row is a header.*--column NEW=OLD.*'refExp'"),
        ({"columns": OPTIONS["columns"] | {"text": "refExpr"}}, "no column 'refExpr'. Did you mean 'refExp'"),
        ({"columns": OPTIONS["columns"] | {"speaker": "gaem"}}, "no column 'gaem'"),
        ({"columns": {"distractor*": "alt1Name"}}, r"one \* in both"),
        ({"where": "knd=main"}, "no column 'knd'. Did you mean 'kind'"),
        ({"where": "kind=mian"}, "No trial meets the conditions"),
        ({"where": "kind"}, "is no condition"),
        ({"where": "kind>1"}, "line 2: 'practice' is not a number"),
        ({"where": []}, "line 2: 'cat' does not fit"),
        ({"pattern": []}, "names no attribute.*--pattern"),
        ({"pattern": "{colour}_{type}"}, "line 3: 'small_blue_cup' does not fit"),
        ({"pattern": "{size}{colour}"}, "is no pattern"),
        ({"never": "sise"}, "Did you mean 'size'"),
    ],
)
def test_wrong_options_name_the_cause(saved, changed, message):
    with pytest.raises(WhichOneError, match=message):
        read_trials(saved(RAW), **OPTIONS | changed)


def test_a_value_that_no_row_has_is_reported(saved, caplog):
    read_trials(saved(RAW), **OPTIONS | {"where": "condition=easy,hrad"})
    assert "no row has 'hrad' under 'condition', only 'none', 'easy', 'hard'" in caplog.text


@pytest.mark.parametrize("filler", ["undefined", "NA", "NaN", "null", "None", "", "-"])
def test_a_filled_in_distractor_is_no_object(saved, filler):
    real = [{"colour": "red", "size": "large"}]
    assert read_trials(saved(SHEET.replace("FILL", filler)))[0].distractors == real
    trial = {
        "target": {"size": "small"},
        "distractors": [*real, {"size": filler}, None],
        "described": ["size"],
    }
    assert read_trials(saved(json.dumps(trial), "t.jsonl"))[0].distractors == real


def test_another_filler_is_noticed_and_can_be_named(saved, caplog):
    path = saved(SHEET.replace("FILL", "leeg"))
    assert len(read_trials(path, missing="Leeg")[0].distractors) == 1
    assert not caplog.text
    read_trials(path)
    assert "some distractors are 'leeg' throughout" in caplog.text


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("target_image", "a.png"),
        ("target_item", "candle7"),
        ("targetStatus", "clicked"),
        ("target_image,distractor1_image", "img1,img2"),
        ("target.sprite,distractor1.sprite", "a.JPG,b.JPG"),
    ],
)
def test_the_experimenters_own_labels_do_not_tell_the_target_apart(saved, caplog, headings, cells):
    [trial] = read_trials(saved(f"target.size,distractor1.size,described,{headings}\ns,l,size,{cells}\n"))
    assert (trial.target, trial.distractors) == ({"size": "s"}, [{"size": "l"}])
    assert "passed over" in caplog.text


def test_what_only_the_target_has_counts_where_somebody_said_it(saved):
    [trial] = read_trials(saved("target.size,target.border,distractor1.size,described\ns,dotted,l,border\n"))
    assert trial.target == {"size": "s", "border": "dotted"}


def test_a_label_that_always_gives_the_target_away_is_noticed():
    target, other = {"size": "small", "status": "goal"}, {"size": "large", "status": "foil"}
    trials = [{"target": target, "distractors": [other], "described": ["size"], "count": 40}]
    assert "'state' alone tells the target apart" in whichone.evaluate(trials).warnings[0]
    assert not whichone.evaluate(trials, never="status").warnings
    assert "status" in target


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8", "utf-8-sig"])
@given(condition=st.text("aeiou éëïèüñç€", min_size=1, max_size=12).map(lambda text: f"c{text}ëd"))
def test_encodings(tmp_path_factory, encoding, condition):
    path = tmp_path_factory.getbasetemp() / "encoded.csv"
    path.write_text(f"condition;target.kleur;distractor1.kleur;described\n{condition};a;b;kleur\n", encoding)
    assert read_trials(path)[0].condition == condition
