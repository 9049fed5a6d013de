"""A profile with the blocks and features of release 0.2 opens whole, and its weights still count."""

import whichone
from tests.scene.test_space import STUDY
from whichone.contract.profile import Profile

STORED = {
    "format": 1,
    "name": "stored",
    "models": {
        "additions": {"said": {"farthest": 9.0, "landmark: door": 1.0}, "found": {"any": 1.6, "lead": 0.9}},
        "listener": {
            "meanings": {
                "at": {
                    "base": -1.0,
                    "distance": 9.0,
                    "nearest": -9.0,
                    "nearest of its kind": 0.2,
                    "force": 0.1,
                },
                "view of it": {"backed": 0.7, "room to stand": -0.3},
                "reading": {"one noun": 0.2, "lone noun": -0.8, "higher at": 0.1},
            }
        },
    },
}


def test_nothing_is_lost():
    assert Profile.model_validate(STORED).model_dump(exclude_unset=True) == STORED


def test_its_speaker_and_listener_are_its_own():
    scene = {"objects": STUDY, "frame": "blender"}
    assert "farthest from" in whichone.describe(**scene, target="desk2", profile=STORED).descriptions[0].text
    usual, own = (
        whichone.resolve(**scene, text="the wooden desk at the door", profile=each).candidates[0].id
        for each in (None, STORED)
    )
    assert {usual, own} == {"desk1", "desk2"}
