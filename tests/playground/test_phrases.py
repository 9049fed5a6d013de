"""What a visitor says about the pictures finds its object."""

import csv
from pathlib import Path

import pytest

import whichone
from tests.playground.visitor import shipped_scene

ANSWERS = {"en": ("no", "yes"), "nl": ("nee", "ja")}
MOST_QUESTIONS = 3


def phrases(language):
    lines = Path(__file__).with_name("phrases.tsv").read_text("utf-8").splitlines()
    return [row for row in csv.DictReader(lines[1:], delimiter="\t") if row["language"] == language]


def ends_on(language, scene, meant, text):
    """The referents, once the visitor has answered each question truthfully."""
    scene = whichone.Scene(**shipped_scene(scene), language=language)
    reply = scene.resolve(text=text)
    for _ in range(MOST_QUESTIONS):
        if not reply.question:
            break
        if reply.question.kind in ("confirm", "property"):
            answer = ANSWERS[language][meant in reply.dialogue.open.question.about]
        else:
            answer = next((each.text for each in reply.question.options if each.id == meant), text)
        reply = scene.resolve(text=answer, dialogue=reply.dialogue)
    return reply.referents if reply.outcome == "resolved" else []


@pytest.mark.parametrize("language", ANSWERS)
def test_nine_in_ten_end_on_the_meant_object(language):
    rows = phrases(language)
    missed = [row["text"] for row in rows if ends_on(**row) != [row["meant"]]]
    assert len(missed) <= len(rows) / 10, missed
