import json

import openpyxl
import pytest
from click.testing import CliRunner

from whichone import WhichOneError, read_scene
from whichone.cli import main

RECORDS = [
    {"id": 1, "name": "Café Noord", "price": 1234.5, "code": "007", "open": True},
    {"id": 2, "name": "Bar, West", "price": 12, "code": "12", "open": False},
    {"id": 3, "name": "Oost", "price": None, "code": "31"},
]
CSV = 'id,name,price,code,open\n1,Café Noord,1234.5,007,true\n2,"Bar, West",12,12,false\n3,Oost,NA,31,\n'
DUTCH = (
    "id;name;price;code;open\n1;Café Noord;1.234,50;007;WAAR\n2;Bar, West;12,00;12;ONWAAR\n3;Oost;#N/A;31;\n"
)
LINES = "".join(json.dumps(each) + "\n" for each in RECORDS)
FILES = {
    "plain.csv": CSV.encode(),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "marked.csv": CSV.encode("utf-8-sig"),
    "dutch.csv": f"sep=;\n{DUTCH}".encode(),
    "unicode.txt": DUTCH.replace(";", "\t").encode("utf-16"),
    "titled.csv": f"Bars,,,,\nExported:,2027-01-02,,,\n,,,,\n{CSV},,,,\nTotal,,1246.5,,\n".encode(),
    "pasted.csv": (CSV.replace("\n3", "\n\nID,Name,Price,Code,Open\n3") + "Source: town hall\n").encode(),
    "pandas.csv": "".join(f"{n or ''},{line}\n" for n, line in enumerate(CSV.splitlines())).encode(),
    "lines.jsonl": LINES.encode(),
    "lines.json": LINES.encode(),
    "list.json": json.dumps(RECORDS).encode(),
    "wrapped.json": json.dumps({"bars": RECORDS, "total": 3}).encode(),
    "wrapped_lines.json": json.dumps({"bars": RECORDS}).replace("}, {", "},\n{").encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_records_as_people_save_them(name, tmp_path):
    (tmp_path / name).write_bytes(FILES[name])
    assert read_scene(tmp_path / name) == {"objects": RECORDS}


def test_a_workbook_and_a_text_give_the_same_records(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["Bars"], [], [*RECORDS[0]], *([*each.values()] for each in RECORDS[:2])]:
        workbook.active.append(row)
    workbook.save(tmp_path / "bars.xlsx")
    assert read_scene(tmp_path / "bars.xlsx")["objects"] == RECORDS[:2] == read_scene(CSV)["objects"][:2]


def test_cells_may_hold_lists_and_a_lone_column_needs_no_separator():
    assert read_scene("type,tags\nmug,\"['wet', 'chipped']\"\n")["objects"][0]["tags"] == ["wet", "chipped"]
    assert read_scene("type\nmug\ncup\n")["objects"] == [{"type": "mug"}, {"type": "cup"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name;mass\nAda;1.234\n", r"line 2: '1.234' may be 1.234 or 1234"),
        ("name,mass\n,kg\nAda,61\nBob,80\n", "line 2: This looks like a row of units"),
        ("Ada,36\nBob,41\n", "line 1: The first row must name the columns"),
        ("name,Name\nAda,Bob\n", "Two columns are headed 'name'"),
        ("name,town,age\nAda,Leeds,36\nBob,Hull,UK,41\n", "line [13]: .*(no heading|no name)"),
        ('name,town\nAda,"Leeds\nBob,Hull\n', "line 2: Not CSV"),
        ('{"a": 1}\n{"a": 2}\n{"a": \n', "line 3: Not JSON"),
    ],
)
def test_a_table_that_is_unclear_is_refused_with_its_line(text, message):
    with pytest.raises(WhichOneError, match=message):
        read_scene(text)


@pytest.mark.parametrize("text", [CSV, LINES])
def test_the_command_reads_records_from_standard_input(text):
    result = CliRunner().invoke(main, ["label", "-", "--noun", "bar", "--json"], input=text.encode())
    labels = json.loads(result.stdout)["labels"]
    assert [each["ids"] for each in labels] == [[1], [2], [3]]
    assert "Café Noord" in labels[0]["text"]
