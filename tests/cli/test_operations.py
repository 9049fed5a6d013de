import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import whichone
from tests.doors.servers import ROOT
from whichone.cli import COMMANDS, main
from whichone.operations import OPERATIONS
from whichone.web.examples import EXAMPLES

CANDLES = EXAMPLES["describe"]
CANDLES_FILE = str(ROOT / "examples/candles.json")
MUGS = [
    {"id": "1", "type": "mug", "colour": "red"},
    {"id": 2, "type": "mug", "colour": "blue"},
    {"id": "plate", "type": "plate"},
]


def run(*arguments, given=None):
    text = given if isinstance(given, str | bytes | None) else json.dumps(given)
    return CliRunner().invoke(main, arguments, input=text, catch_exceptions=False)


def best(*arguments, given):
    return json.loads(run("describe", "-", "--json", *arguments, given=given).stdout)["descriptions"][0][
        "text"
    ]


def test_describes_the_candles_in_a_table():
    rows = [" ".join(line.split()) for line in run("describe", CANDLES_FILE).stdout.splitlines()]
    assert rows == [
        "description probability",
        "the grey candle 0.798 ━━━━━━━━━━━━━━━╸",
        "the small grey candle 0.177 ━━━╸ overspecified",
        "the small candle 0.025",
    ]


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_json_is_the_http_reply_and_the_table_has_its_phrases(operation):
    command, request = operation.name.removesuffix("_batch"), EXAMPLES[operation.name]
    reply = operation.call(request).model_dump_json()
    assert run(command, "-", "--json", given=request).stdout == reply + "\n"
    assert reply.split('"text":"')[1].split('"')[0] in run(command, "-", given=request).stdout


def test_options_stand_for_fields():
    options = [
        "-l",
        "nl",
        "--model",
        "rsa",
        "--samples",
        "9",
        "--seed",
        "0",
        "--never",
        "type,shape",
        "--allow-ambiguous",
        "--json",
    ]
    printed = run("describe", CANDLES_FILE, *options, "--parameters", '{"rationality": 3}').stdout
    fields = {"never": ["type", "shape"], "allow_ambiguous": True, "parameters": {"rationality": 3}}
    reply = whichone.describe(**CANDLES, language="nl", model="rsa", samples=9, seed=0, **fields)
    assert printed == reply.model_dump_json() + "\n"


def test_a_flag_that_is_not_given_leaves_the_file_s_field_alone():
    assert run("realise", "-", given=EXAMPLES["realise"]).stdout == "a small red book\n"
    assert run("realise", "-", "--definite", given=EXAMPLES["realise"]).stdout == "the small red book\n"


def test_draws_are_counted():
    lines = run("describe", CANDLES_FILE, "--samples", "200", "--seed", "1").stdout.splitlines()
    assert sum(int(line.split()[0]) for line in lines[1:-1]) == 200
    assert lines[-1] == "Seed: 1"


@pytest.mark.parametrize(
    ("arguments", "scene", "text"),
    [
        ("-t 1", MUGS, "the red mug"),
        ("-t 2", MUGS, "the blue mug"),
        ("-t 1 -t 2", MUGS, "the two mugs"),
        ("-t 1", CANDLES, "the red candle"),
        ("-t 007", {"objects": [{"key": "007", "type": "spy"}], "keys": {"key": "id"}}, "the spy"),
    ],
)
def test_a_target_is_found_whether_its_id_is_text_or_a_number(arguments, scene, text):
    assert best(*arguments.split(), "--model", "ia", given=scene) == text


def test_one_file_serves_every_command():
    assert "the grey candle" in run("label", CANDLES_FILE).stdout
    assert run("resolve", CANDLES_FILE, "--text", "the red one").stdout.startswith("Resolved: 1\n")


def test_a_batch_takes_the_options_and_shows_errors_in_place():
    printed = run("describe", "-", "-l", "nl", given={"requests": [CANDLES, {"target": 3}, "x"]}).stdout
    assert "de grijze kaars" in printed
    assert printed.count("Error: ") == 2


def test_a_profile_is_a_name_or_a_file(tmp_path):
    path = tmp_path / "sizes.json"
    path.write_text('{"models": {"pro": {"preferences": {"colour": 1, "size": 99}}}}')
    assert best("--profile", str(path), given=CANDLES) == "the small candle"
    assert best("--profile", "default-nl", given=CANDLES) == "the grey candle"
    assert "No such file" in run("describe", CANDLES_FILE, "--profile", str(tmp_path / "no.json")).stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_reads_files_as_windows_saves_them(encoding):
    assert (
        best(given=json.dumps(CANDLES, indent=1).replace("\n", "\r\n").encode(encoding)) == "the grey candle"
    )


def test_chooses_among_the_scenes_of_another_tool_s_file():
    def photograph(id, name):
        return {
            "objects": {id: {"name": name, "x": 0, "y": 0, "w": 9, "h": 9, "attributes": [], "relations": []}}
        }

    graphs = {"10": photograph("1", "dog"), "20": photograph("2", "cat")}
    first = run("label", "-", "--format", "gqa", given=graphs)
    assert "the dog" in first.stdout
    assert first.stderr == "Using scene 10 of 2. Choose with --image: 10, 20\n"
    assert "the cat" in run("label", "-", "--format", "GQA", "--image", "20", given=graphs).stdout
    assert best("--format", "gqa", "--target", "2", given=graphs) == "the cat"
    assert "Valid: '10', '20'" in run("label", "-", "--format", "gqa", "--image", "3", given=graphs).stderr


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ('{"target": \n{,}}', "not JSON: Expecting property name enclosed in double quotes: line 2"),
        (b'{"target": {"type": "caf\xe9"}}', "save it as UTF-8"),
        ("[" * 100_000, "not JSON"),
        ("// candles\n{}", "near '// candles"),
        ("\n", "it is empty"),
        ("7", "a request or a list of objects"),
        (MUGS, "--target"),
        ({**CANDLES, "modle": "ia"}, "Did you mean 'model'?"),
    ],
    ids=["syntax", "encoding", "depth", "comment", "empty", "number", "target", "field"],
)
def test_a_wrong_file_gets_a_message_and_with_json_a_problem(given, cause):
    result = run("describe", "-", "--json", given=given)
    assert result.exit_code == 1
    assert cause in result.stderr
    assert cause in json.loads(result.stdout)["detail"]


def test_users_text_is_neither_markup_nor_an_escape():
    labelled = run("label", "-", given=[{"id": "[bold]a[/x]:smile:\x1b]0;b\x07\x9b", "type": "mug"}])
    assert r"[bold]a[/x]:smile:\x1b]0;b\x07\x9b" in labelled.stdout
    assert r"/\x1b[2J" in run("describe", "-", given={**CANDLES, "\x1b[2J": 1}).stderr


def test_help_lists_every_command_and_version_is_a_number():
    listing = run("--help").stdout
    assert all(f"\n  {name} " in listing for name in COMMANDS)
    assert run("--version").stdout.startswith("whichone 0.")


def test_describe_imports_no_library_that_it_does_not_need():
    command = [sys.executable, "-X", "importtime", "-m", "whichone.cli", "describe", CANDLES_FILE]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("| ")[2].strip() for line in report.splitlines()}
    assert "pydantic" in imported
    assert not imported & {"flask", "gunicorn", "pandas", "requests", "scipy", "yaml"}


def test_a_number_that_json_lacks_is_named(tmp_path):
    scene = tmp_path / "scene.json"
    scene.write_text('[{"type": "mug", "position": [NaN, 1]}]')
    result = CliRunner().invoke(main, ["label", str(scene)])
    assert result.exit_code == 1
    assert "NaN or Infinity" in result.output


def resolved(*arguments, given=None):
    return json.loads(run("resolve", *map(str, arguments), "--json", given=given).stdout)["referents"]


def test_a_command_s_parts_are_shown():
    said = run(
        "resolve", str(ROOT / "examples/cellar.json"), "--text", "put the green lamp in the chest"
    ).stdout
    assert said.splitlines()[-4:] == [
        "Verb: put",
        "Object: the green lamp (resolved: lamp)",
        "Destination: the chest (resolved: chest)",
        "Could not check: green",
    ]


def test_the_viewer_and_the_agent_are_ids_or_poses():
    people = [{"id": 7, "type": "person"}, {"id": "bot", "type": "robot"}]
    owned = [*people, {"id": "a", "type": "mug", "owner": 7}, {"id": "b", "type": "mug", "owner": "bot"}]
    parties = ["-", "--viewer", "7", "--agent", "bot", "--text", "my mug"]
    assert resolved(*parties, given=owned) == ["a"]
    assert resolved(*parties, "--speaker", "agent", given=owned) == ["b"]
    across = ["--viewer", '{"position": [2, 0, 0], "facing": [-1, 0, 0]}', "--text", "the red mug on my left"]
    assert resolved(ROOT / "examples/tabletop.json", *across) == ["mug2"]


def test_texts_and_pointing_take_the_place_of_a_file_s_text():
    request = EXAMPLES["resolve"]
    assert resolved("-", "--texts", '[{"text": "the ball"}]', given=request) == ["ball"]
    assert resolved("-", "--pointing", '{"position": [200, 100]}', given=request) == ["mug2"]


def test_another_tool_s_file_is_recognised_unless_it_reads_as_objects():
    results = [{"image_id": 1, "category_id": 18, "bbox": [0, 0, 9, 9], "score": 0.99}]
    assert "the dog" in run("label", "-", "--classes", "coco91", given=results).stdout
    assert "the valve" in run("label", "-", "--classes", '{"18": "valve"}', given=results).stdout
    assert "the poster" in run("label", "-", given=[results[0] | {"type": "poster"}]).stdout


def test_a_drafted_vocabulary_changes_nothing_until_it_is_corrected():
    staff = "name,Home Town,desk,password\nAda Byron,Leeds,north,hunter2\nAda Byron,Hull,south,sesame\n"
    drafted = run("inspect", "-", "--vocabulary", given=staff).stdout
    kinds = {key: entry["kind"] for key, entry in json.loads(drafted)["attributes"].items()}
    assert (kinds["name"], kinds["password"], [*kinds]) == ("name", "secret", staff.split("\n")[0].split(","))
    assert "hunter2" not in drafted
    plain = run("label", "-", given=staff).stdout
    assert run("label", "-", "--vocabulary", drafted, given=staff).stdout == plain
    corrected = json.loads(drafted)
    corrected["attributes"]["Home Town"]["en"] = "who grew up in {value}"
    corrected["attributes"]["desk"]["kind"] = "secret"
    assert (
        "who grew up in Hull" in run("label", "-", "--vocabulary", json.dumps(corrected), given=staff).stdout
    )
