import io
import runpy
from contextlib import suppress

import pytest

from tests.doors.servers import ROOT


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    def run(command, *typed):
        program, *_ = arguments = command.split()
        monkeypatch.setattr("sys.argv", arguments)
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
        with suppress(SystemExit):
            runpy.run_path(str(ROOT / "examples" / program), run_name="__main__")
        return [line.removeprefix("> ") for line in capsys.readouterr().out.splitlines()]

    return run


def test_the_adventure_can_be_won(play):
    typed = ["open the chest", "talk to the goblin", "take his key", "pick up the coins", "give them to him"]
    assert play("adventure.py", *typed, "unlock the chest with the brass key") == [
        "You are in a cellar. You see a table, a chest, an iron key, a lamp, three coins and a goblin.",
        "It stays locked.",
        "He will sell his key for gold.",
        "He will not let go of it.",
        "You take them.",
        "He grins, and he hands you his key.",
        "Your key turns. The treasure is yours!",
    ]


def test_the_adventure_refuses_what_it_must(play):
    typed = ["take the table", "take the dragon", "dance", "drop the lamp", "take", "never mind"]
    assert play("adventure.py", *typed)[1:] == [
        "You cannot take it.",
        "You see no such thing.",
        "You can look, take, drop, give, talk and open.",
        "You do not have it.",
        "Say what to take.",
        "All right.",
        "Goodbye.",
    ]


def test_the_adventure_follows_the_room_as_it_changes(play):
    said = play("adventure.py", "take everything but the lamp", "look")
    assert said[2] == "You are in a cellar. You see the table, the chest, the lamp and the goblin."


def test_the_home_asks_and_keeps_track(play):
    typed = ["turn off the lights", "turn on the light", "the ceiling one", "turn it off"]
    said = play("home.py", *typed, "close the curtain", "open the lamp")
    assert said[2].endswith("?")
    assert [line for line in said if line.startswith("[")] == [
        "[homeassistant.turn_off light.ceiling light.worktop]",
        "[homeassistant.turn_on light.ceiling]",
        "[homeassistant.turn_off light.ceiling]",
        "[cover.close_cover cover.bedroom]",
    ]


def test_the_home_does_nothing_that_was_ruled_out(play):
    said = play("home.py", "do not turn on the ceiling light", "turn on the oven")
    assert not any(line.startswith("[") for line in said)


def test_the_home_speaks_dutch(play):
    assert play("home.py nl", "doe het gordijn dicht") == [
        "[cover.close_cover cover.bedroom]",
        "Ik heb het slaapkamergordijn bediend.",
    ]


def test_the_robot_asks_and_knows_its_left(play):
    _, question, pointing = play("robot.py", "pick up the red mug", "the left one")
    assert question.endswith("?")
    assert "left" in pointing
    assert pointing.endswith("at [0.4, 0.25, 0.0].")


def test_the_robot_keeps_to_the_words_of_the_pair(play):
    listing, pointing = play("robot.py", "the blue cup")
    assert "the turquoise mug" in listing
    assert pointing == "Pointing at the blue cup, at [0.55, 0.0, 0.0]."


def test_the_robot_chooses_among_what_it_can_reach(play):
    assert play("robot.py", "the block", "the bottle", "the banana")[1:] == [
        "Pointing at the green block, at [0.3, 0.1, 0.0].",
        "I cannot reach the bottle.",
        "I see nothing like that.",
    ]


def test_the_adventure_carries_out_several_steps_until_one_fails(play):
    said = play("adventure.py", "take the table and take the lamp", "take a coin and give it to the goblin")
    assert said[1:4] == [
        "You cannot take the table.",
        "You take it.",
        "He grins, and he hands you his key.",
    ]


def test_the_robot_carries_out_several_steps(play):
    assert play("robot.py", "pick up the block and put it next to the turquoise mug")[1:] == [
        "Doing: pick up the green block, at [0.3, 0.1, 0.0].",
        "Doing: put the green block, at [0.3, 0.1, 0.0], next to the turquoise mug, at [0.55, 0.0, 0.0].",
    ]


def test_the_home_carries_out_several_steps(play):
    said = play("home.py", "turn off the ceiling light and close the curtain")
    assert said[::2] == ["[homeassistant.turn_off light.ceiling]", "[cover.close_cover cover.bedroom]"]


@pytest.mark.parametrize(
    "text",
    ["is the ceiling light on?", "should I turn on the ceiling light?", "turn on the ceiling light at six"],
)
def test_the_home_acts_on_no_question_or_condition(play, text):
    assert not any(line.startswith("[") for line in play("home.py", text, "yes"))
