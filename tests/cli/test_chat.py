import json

import pytest
from click.testing import CliRunner

from tests.doors.servers import ROOT
from whichone.cli import main

CANDLES = ROOT / "examples/candles.json"
CELLAR = ROOT / "examples/cellar.json"


def run(scene, typed, *options):
    return CliRunner().invoke(main, ["chat", str(scene), *options], input=typed, catch_exceptions=False)


def lines(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout.splitlines()


@pytest.fixture
def saved(tmp_path):
    def save(scene):
        path = tmp_path / "scene.json"
        path.write_text(json.dumps(scene))
        return path

    return save


def test_lists_the_objects_and_again_on_request():
    listing = ["I see:", "  the grey candle [0]", "  the red candle [1]", "  the blue candle [2]"]
    assert lines(CANDLES, "\n  \n?\n") == [*listing, "> ?", *listing]


def test_carries_the_dialogue_over_a_question():
    *_, question, answer, understood = lines(CELLAR, "the key\r\nthe brass one")
    assert question.endswith("?")
    assert [answer, understood] == ["> the brass one", "You mean the brass key [brass_key]."]
    assert lines(CELLAR, "the iron key\nthe other one")[-1] == "You mean the brass key [brass_key]."


def test_shows_the_parts_of_a_command_once_all_are_known():
    said = lines(CELLAR, "put the key in the chest\nthe brass one")
    assert said[-3:] == [
        "You mean the brass key [brass_key].",
        "  verb: put",
        "  destination: the chest [chest]",
    ]
    assert lines(CELLAR, "paint the striped table red")[-2:] == ["  rest: red", "I could not check: striped."]
    assert lines(CELLAR, "leg de lamp in de kist", "-l", "nl")[-1] == "  bestemming: de kist [chest]"


def test_shows_each_step_with_its_condition():
    assert lines(CELLAR, "take the lamp and put it in the chest when it is dark")[-7:] == [
        "1. You mean the lamp [lamp].",
        "  verb: take",
        "  condition: when it is dark",
        "2. You mean the lamp [lamp].",
        "  verb: put",
        "  destination: the chest [chest]",
        "  condition: when it is dark",
    ]


def test_shows_that_a_question_is_no_command():
    assert "  act: question" in lines(CELLAR, "should I open the chest?")


def test_a_command_with_a_part_that_fits_nothing_is_not_taken():
    assert lines(CELLAR, "give the iron key to the elephant")[-1] == 'I see nothing like "the elephant".'


def test_the_speaker_may_give_up():
    assert lines(CELLAR, "the key\nnever mind")[-1] == "All right."


def test_speaks_dutch():
    said = lines(CELLAR, "de sleutel\nde ijzeren\nde olifant\n", "--language", "nl")
    assert said[:2] == ["Ik zie:", "  de tafel [table]"]
    assert said[-3:] == ["Je bedoelt de ijzeren sleutel [iron_key].", "> de olifant", "Zoiets zie ik niet."]


def test_names_a_plural():
    assert lines(CELLAR, "the coins")[-1] == "You mean the three coins [coin1, coin2, coin3]."


def test_reports_mismatches_and_unknown_words():
    assert lines(CANDLES, "the silver candle")[-2:] == [
        "You mean the grey candle [0].",
        'You said "silver"; I have it as "grey".',
    ]
    assert lines(CANDLES, "de zilveren kaars", "-l", "nl")[-1].endswith('bij mij staat "grijs".')
    assert "I did not understand: snorkly." in lines(CANDLES, "the snorkly candle")


def test_takes_the_options_of_resolve(saved):
    scene = saved([{"uid": "a", "sort": "mug"}, {"uid": "b", "sort": "mug", "colour": "red"}])
    said = lines(scene, "the mug", "--keys", '{"uid": "id", "sort": "type"}', "--among", "b")
    assert said[-1] == "You mean the red mug [b]."


def test_text_stays_text(saved):
    scene = saved([{"id": "\x1b[2J{0}", "proper_name": "[bold]Rex{said}"}, {"type": "cat"}])
    result = run(scene, b"\x1b]0;title\x07 \xff\nthe cat\n")
    assert "[bold]Rex{said} [\\x1b[2J{0}]" in result.stdout
    assert "> \\x1b]0;title\\x07 \ufffd" in result.stdout
    assert "You mean the cat [1].\n" in result.stdout
    assert result.output.replace("\n", "").isprintable()


def test_a_refused_line_does_not_end_the_conversation():
    result = run(CANDLES, f"{'very ' * 300}red\nthe red one\n")
    assert result.stderr.startswith("Error: ")
    assert result.stdout.endswith("You mean the red candle [1].\n")


def test_warns_once(saved):
    result = run(
        saved({"objects": [{"type": "mug", "colour": "red"}], "only": ["type", "colur"]}),
        "the mug\nthe mug\n",
    )
    assert result.stderr.count("Warning: ") == 1


@pytest.mark.parametrize(
    ("scene", "options", "cause"),
    [
        ("-", [], "must be in a file"),
        ("absent.json", [], "Cannot read absent.json"),
        (CANDLES, ["--listener", "deaf"], "deaf"),
        (CELLAR, ["--among", "dragon"], "dragon"),
    ],
)
def test_refuses_a_wrong_start_before_listening(scene, options, cause):
    result = run(scene, "the key\n", *options)
    assert result.exit_code != 0
    assert cause in result.stderr
    assert result.stdout == ""
