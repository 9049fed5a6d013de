"""Fitting and scoring the listener on a user's own utterances."""

import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

import whichone
from whichone.cli import main


def room(seed):
    random = Random(seed)
    types = ["chair", "chair", "chair", "table", "door"]
    positions = ([random.uniform(0, 6), random.uniform(0, 6), 0.5] for _ in types)
    objects = [
        {"type": type, "position": at, "extent": [0.6, 0.6, 1]}
        for type, at in zip(types, positions, strict=True)
    ]
    return {"frame": "ros", "objects": objects}


def by_a_contrary_speaker(seeds):
    """For this speaker, the chair "at" the table is the farthest from it."""
    for scene in map(room, seeds):
        target = max(
            range(3),
            key=lambda index: np.linalg.norm(
                np.subtract(scene["objects"][index]["position"], scene["objects"][3]["position"])
            ),
        )
        yield scene | {"text": "the chair at the table", "target": target}


def test_a_fit_learns_a_speaker_s_own_meaning():
    profile = whichone.fit(list(by_a_contrary_speaker(range(60))), model="listener").profile
    unseen = list(by_a_contrary_speaker(range(60, 100)))
    assert whichone.evaluate(unseen, model="listener").first < 0.2
    assert whichone.evaluate(unseen, model="listener", profile=profile).first > 0.7


@pytest.mark.parametrize(
    "text",
    [
        "the tall chair not near the door",
        "facing the door, the chair left of the table",
        "the chair between the table and the door",
    ],
)
def test_a_fit_scores_a_phrase_as_it_is_served(text):
    rows = [room(seed) | {"text": text, "target": 0} for seed in range(3)]
    fit = whichone.fit(rows, model="listener")
    replies = (
        whichone.resolve(**room(seed), text=text, listener="cautious", profile=fit.profile)
        for seed in range(3)
    )
    served = [next(each.probability for each in reply.candidates if each.id == 0) for reply in replies]
    assert fit.log_likelihood == pytest.approx(np.log(served).sum(), abs=0.1)


def test_serving_needs_no_library_for_fitting():
    call = f"whichone.resolve(**{room(0)}, text='the chair by the door')"
    code = f"import sys, whichone; {call}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "whichone.listener.graded.network" in loaded and not {"autograd", "scipy"} & set(loaded)


@pytest.mark.parametrize(
    "rows", ["scene,text,target\nhall,the door,4\n", "My study\n\nScene;Text;Target\nhall;the door;4\n"]
)
def test_a_sheet_takes_its_scenes_from_the_file_beside_it(tmp_path, rows):
    (tmp_path / "said.csv").write_text(rows)
    (tmp_path / "said.scenes.jsonl").write_text(json.dumps({"scene": "hall", **room(0)}))
    result = CliRunner().invoke(main, ["evaluate", str(tmp_path / "said.csv"), "--model", "listener"])
    assert result.output.split()[-3:] == ["100.0%", "100.0%", "0.0%"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"scene": "hall", "text": "the door", "target": 4}, "no scene"),
        (room(0) | {"text": "the door", "target": 9}, "9"),
        (room(0) | {"text": "the door"}, "referents"),
        (room(0) | {"text": "", "target": 4}, "wholly empty"),
        (room(0) | {"text": "the door", "target": 4}, "nothing to fit"),
    ],
)
def test_a_fault_names_its_cause(row, cause):
    with pytest.raises(whichone.WhichOneError, match=cause):
        whichone.fit([row], model="listener")
