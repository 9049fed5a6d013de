import io
import runpy
from contextlib import suppress

import pytest

from tests.doors.servers import ROOT


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    def run(program, *typed):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
        with suppress(SystemExit):
            runpy.run_path(str(ROOT / "examples" / program), run_name="__main__")
        return [line.removeprefix("> ") for line in capsys.readouterr().out.splitlines()]

    return run


def test_the_adventure_can_be_won(play):
    assert play("adventure.py", "open the chest", "take the key", "the brass one", "unlock chest") == [
        "You are in a cellar. You see the table, the chest, the iron key, the brass key, the lamp and "
        "three gold coins.",
        "It is locked, and you have no key that fits.",
        "Which key is it?",
        "You take the brass key.",
        "The brass key turns. The treasure is yours!",
    ]


def test_the_adventure_follows_the_room_as_it_changes(play):
    said = play("adventure.py", "Take a coin", "take the table", "take the dragon", "dance", "", "look")
    assert said[1:6] == [
        "You take a gold coin.",
        "That is too heavy.",
        "You see no such thing.",
        "You can look, take and open.",
        "You can look, take and open.",
    ]
    assert said[6].endswith("the lamp and two gold coins.")
    assert said[7:] == ["Goodbye."]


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


def test_the_adventure_takes_no_key_in_place_of_one_that_is_gone(play):
    said = play("adventure.py", "take the iron key", "take the iron key")
    assert said[1:3] == ["You take the iron key.", "You see no such thing."]
