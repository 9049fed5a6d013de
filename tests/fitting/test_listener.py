"""Fitting and scoring the listener on a user's own utterances."""

import json
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

import whichone
from whichone.cli import main
from whichone.fitting.listener.meanings import case_of
from whichone.fitting.listener.utterances import read_utterances
from whichone.listener.graded.scores import Weights
from whichone.listener.graded.weights import meanings_of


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
def test_the_gradient_is_that_of_the_served_score(text):
    [example] = read_utterances([room(0) | {"text": text, "target": 0}], {})
    score, gradients = case_of(example).log_chances, {}
    meanings = meanings_of(None)
    score.pull(np.eye(len(score.value(Weights(meanings))))[0], gradients)
    for (meaning, features), slopes in gradients.items():
        name = features[np.abs(slopes).argmax()]
        slope = sum(
            each[names.index(name)]
            for (own, names), each in gradients.items()
            if own == meaning and name in names
        )
        values = [
            score.value(
                Weights(
                    {
                        **meanings,
                        meaning: {
                            **meanings.get(meaning, {}),
                            name: meanings.get(meaning, {}).get(name, 0) + step,
                        },
                    }
                )
            )[0]
            for step in (-1e-5, 1e-5)
        ]
        assert slope == pytest.approx((values[1] - values[0]) / 2e-5, abs=1e-4)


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
