import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from whichone.contract.errors import WhichOneError
from whichone.contract.trial import Trial
from whichone.fitting.trials import read_pact_trials, read_trials

ROOT = Path(__file__).parents[2]
HEADER = "condition,target.colour,target.size,distractor1.colour,distractor1.size,described,count"
ROWS = ["easy,grey,small,red,large,colour+size,61", "hard,grey,small,grey,large,,3"]
SHEET = "\n".join([HEADER, *ROWS]) + "\n"
CELLS = list(csv.reader(io.StringIO(SHEET)))
TRIALS = [
    {
        "condition": condition,
        "target": {"colour": "grey", "size": "small"},
        "distractors": [{"colour": colour, "size": "large"}],
        "described": described,
        "count": count,
    }
    for condition, colour, described, count in [
        ("easy", "red", ["colour", "size"], 61),
        ("hard", "grey", [], 3),
    ]
]
LINES = "\n".join(map(json.dumps, TRIALS))


@pytest.fixture
def saved(tmp_path):
    def save(content, name="trials.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def plain(trials):
    return [trial.model_dump(exclude_none=True) for trial in trials]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


def test_the_example_sheet_is_the_papers_first_experiment():
    assert plain(read_trials(ROOT / "examples/trials.csv")) == plain(
        read_trials(ROOT / "data/paper/exp1_en.jsonl")
    )


@pytest.mark.parametrize(
    "content",
    [
        *(SHEET.replace(",", separator) for separator in [",", ";", "\t", "|", " , "]),
        *(SHEET.replace("\n", ending) for ending in ["\r\n", "\r", ",,\n", "\n\n,,,,,,\n"]),
        *(SHEET.replace(HEADER, HEADER.replace(".", join).title()) for join in [" ", "_", "", ": "]),
        *(
            SHEET.replace("colour+size", described)
            for described in ['"colour, size"', "colour;size", "Colour Size", "COLOR and size", "colour_size"]
        ),
        SHEET.replace("colour+size", "\"['colour', 'size']\""),
        SHEET.replace("distractor1.colour", "Distractor 1 Color"),
        SHEET.replace("distractor1.", "distractor."),
        SHEET.replace("target.size", "size (target)"),
        SHEET.replace("count", "N").replace("61", "61.0"),
        SHEET.replace("61", "6.1E+01"),
        SHEET.replace(",,3", ",none,3"),
        SHEET.replace("\nhard", f"\n{HEADER}\nhard"),
        "\ufeff" + SHEET,
        "sep=;\n" + SHEET.replace(",", ";"),
        'Experiment 1; as described, by target\n"Run in May"\n\n' + SHEET,
        "".join(f",{line}\n" for line in SHEET.splitlines()),
        SHEET + "Total,,,,,,64\n,,,,,,64\n",
        SHEET + "\nNote: two people left early, both in May\nChecked twice\n",
    ],
)
def test_a_sheet_as_people_save_it(saved, content):
    assert plain(read_trials(saved(content))) == TRIALS


@pytest.mark.parametrize(
    "content",
    [
        LINES,
        "\ufeff\n" + LINES.replace("\n", "\r\n\r\n"),
        json.dumps(TRIALS, indent=2),
        "\n".join(json.dumps(trial, indent=2) for trial in TRIALS),
        LINES.replace('["colour", "size"]', '"Color, size"').replace('"count"', '"source": 5, "Count"'),
    ],
)
def test_json_as_people_save_it(saved, content):
    assert plain(read_trials(saved(content, "trials.jsonl"))) == TRIALS


def test_cells_become_booleans_unknowns_lists_and_fewer_distractors(saved):
    keys = ["hasBeard", "tie", "row", "weight", "traits"]
    header = [f"{owner}.{key}" for owner in ["target", "distractor1", "distractor2"] for key in keys]
    row = """TRUE,1,4.0,0.5,"['wet']",no,0,NA,,-,NA,NA,NA,NA,NA,Has Beard row"""
    [trial] = read_trials(saved(",".join(header) + ",described\n" + row))
    assert trial.target == {"hasBeard": True, "tie": True, "row": "4", "weight": 0.5, "traits": ["wet"]}
    assert trial.distractors == [{"hasBeard": False, "tie": False, "row": None}]
    assert trial.described == ["hasBeard", "row"]


def test_every_sheet_with_trials_is_read_and_merged_cells_hold_for_each_row(tmp_path):
    path = tmp_path / "trials.xlsx"
    rows = [["Experiment 1"], [], CELLS[0], [*CELLS[1][:-1], 61.0], [*CELLS[2][:-1], 3], ["Total", 64]]
    book = workbook(path, notes=[["Read me"]], first=rows, second=CELLS, old=CELLS)
    book["first"].merge_cells("B4:B5")
    book["old"].sheet_state = "hidden"
    book.save(path)
    trials = read_trials(path)
    assert plain(trials) == TRIALS * 2
    assert trials[1].source == "trials.xlsx sheet 'first' row 5"


def test_what_is_passed_over_is_said(saved, caplog):
    read_trials(saved(SHEET.replace("count", "count,d2.colour") + "Total,,,,,,64"))
    assert caplog.messages == [
        "trials.csv line 4: passed over 'Total' as a note or total.",
        "trials.csv line 1: passed over the column(s) 'd2.colour'.",
    ]


def test_a_trial_knows_its_line_but_does_not_publish_it(saved):
    assert read_trials(saved("Title\n\n" + SHEET))[1].source == "trials.csv line 5"
    assert (
        read_trials(saved(json.dumps(TRIALS).replace("61}, ", "61},\n\n"), "t.json"))[1].source
        == "t.json line 3"
    )
    assert "source" not in Trial.model_json_schema()["properties"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", SHEET.replace("colour+size", "colour+szie"), "t.csv line 2: .*'szie'.*Did you mean 'size'"),
        ("t.csv", SHEET.replace("colour+size", "colour,size"), "line 2: It has more cells"),
        ("t.csv", SHEET.replace("colour+size", "NA"), "line 2: `described` is 'NA'"),
        ("t.csv", SHEET.replace("61", "1.000"), "line 2: `count` is a whole number.*'1.000'"),
        ("t.csv", SHEET.replace(",3", ","), "line 3: .*the cell is empty"),
        ("t.csv", SHEET.replace(",3", ",-3"), "line 3: count: .*greater than or equal to 0"),
        ("t.csv", SHEET.replace("hard,grey,small", "hard,,"), "line 3: The target's cells are empty"),
        ("t.csv", SHEET.replace("easy", '"easy'), "line 2: .*quote is not closed"),
        ("t.csv", SHEET.replace("target.size", "target.color"), "line 1: Two columns mean"),
        ("t.csv", SHEET.replace("distractor1.size", "distactor1.size"), "line 1: .*misspelt"),
        ("t.csv", SHEET.replace("distractor1", "other"), "line 1: .*'distractor1.colour'"),
        ("t.csv", SHEET.replace("described", "said"), "No row is a header.*`described`"),
        ("t.csv", b"\x89PNG\r\n\x1a\n\0\0\0", "not text that we can read"),
        ("t.csv", SHEET.replace("colour+size", ""), "wholly empty"),
        ("t.csv", SHEET.replace("colour+size", "").replace("described", "text"), "wholly empty"),
        ("t.jsonl", LINES.replace('"colour", "size"', ""), "wholly empty"),
        ("t.csv", HEADER, "holds no trials"),
        ("t.xlsx", SHEET, "not an xlsx workbook"),
        ("t.ods", "", "Save the trials as xlsx or CSV"),
        ("t.jsonl", LINES.replace("61", "NaN"), "line 1: count: .*got None"),
        ("t.jsonl", LINES[:-1], "line 2: Not JSON"),
        ("t.jsonl", LINES + "\n7", "line 3: A record is a JSON object"),
        ("t.jsonl", '{"a":' * 100_000, "line 1: .*nested too deeply"),
        ("t.json", json.dumps(TRIALS)[:-1], "cut short"),
        ("t.jsonl", LINES.replace('"described": [], ', ""), "line 2: .*'described' is required"),
        ("t.jsonl", '{"target": "a", "described": []}', "line 1: An id as `target` goes with `objects`"),
        ("t.jsonl", '{"target": [0, 1], "objects": [{}, {}], "described": []}', "line 1: .*one target"),
        ("t.xml", "<TRIAL>\n<DOMAIN>", "t.xml: Not well-formed XML.*line 2"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_named_with_its_place(saved, name, content, message):
    with pytest.raises(WhichOneError, match=message):
        read_trials(saved(content, name))


def test_names_that_can_be_split_in_two_ways_are_not_guessed(saved):
    trial = {
        "target": dict.fromkeys(["hair", "colour", "hairColour", "size"]),
        "described": "hair colour size",
    }
    with pytest.raises(WhichOneError, match="can mean"):
        read_trials(saved(json.dumps(trial), "t.jsonl"))


def test_a_missing_file_and_a_folder_without_xml(tmp_path):
    with pytest.raises(WhichOneError, match="No such file"):
        read_trials(tmp_path / "absent.csv")
    with pytest.raises(WhichOneError, match="no TUNA XML"):
        read_trials(tmp_path)


PEOPLE = """<TRIAL ID="s7t9" CONDITION="+LOC" DOMAIN="people"><DOMAIN>
<ENTITY ID="1" TYPE="distractor">
  <ATTRIBUTE NAME="hasBeard" TYPE="boolean" VALUE="0"/><ATTRIBUTE NAME="y-dimension" VALUE="unknown"/>
</ENTITY>
<ENTITY ID="2" TYPE="target">
  <ATTRIBUTE NAME="hasBeard" TYPE="boolean" VALUE="1"/><ATTRIBUTE NAME="y-dimension" VALUE="1"/></ENTITY>
</DOMAIN><DESCRIPTION>
  <META-ATTRIBUTE NAME="location"><ATTRIBUTE NAME="y-dimension" VALUE="1">top</ATTRIBUTE></META-ATTRIBUTE>
  <ATTRIBUTE NAME="other" VALUE="other">stern</ATTRIBUTE><ATTRIBUTE NAME="hasBeard" VALUE="1"/>
</DESCRIPTION></TRIAL>"""


def test_a_folder_of_tuna_people(saved, tmp_path, caplog):
    saved(PEOPLE, "s7t9.xml")
    saved(PEOPLE.replace("distractor", "target"), "s7t10.XML")
    assert plain(read_trials(tmp_path)) == [
        {
            "objects": [
                {"id": "1", "hasBeard": False, "y-dimension": None},
                {"id": "2", "hasBeard": True, "y-dimension": "1"},
            ],
            "target": "2",
            "described": ["hasBeard", "y-dimension"],
            "count": 1,
            "speaker": "s7",
            "condition": "+LOC",
        }
    ]
    assert "1 plural trial" in caplog.text


def test_tuna_xml_gives_the_same_trials_as_its_json_lines(shared_data):
    def anonymous(path):
        return [trial.model_dump(exclude={"speaker", "language"}) for trial in read_trials(path)]

    lines = anonymous(shared_data / "corpora/tuna_furniture.jsonl")
    assert anonymous(shared_data / "corpora") == [lines[0], lines[7]]


def test_mentions_from_json_lines_and_from_a_sheet(saved):
    mention = {"dialogue": "r1", "object": "7", "text": "das Kreuz, rot"}
    assert plain(read_pact_trials(saved(json.dumps(mention), "games.jsonl"))) == [mention]
    sheet = "Games\nSpeaker;Dialogue;Object;Text\nA;r1;7.0;das Kreuz, rot\nTotal;1\n"
    assert plain(read_pact_trials(saved(sheet))) == [mention]
    with pytest.raises(WhichOneError, match="line 3: The cell under `object` is empty"):
        read_pact_trials(saved(sheet.replace("7.0", "")))
