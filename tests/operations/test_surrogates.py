import json

import pytest
from click.testing import CliRunner

import whichone
from whichone.cli import main
from whichone.web.app import create_app

BAD = "a\ud800"
MUG = {"type": "mug"}
REQUESTS = [
    ("describe", {"target": {BAD: "red"}}),
    ("describe", {"target": {BAD: 3}}),
    ("describe", {"target": {"type": BAD}}),
    ("describe", {"target": {"type": {BAD: 0.5}}}),
    ("describe", {"target": {"traits": [BAD]}}),
    ("describe", {"target": {"id": BAD}}),
    ("describe", {"target": {"relations": [{"relation": "on", BAD: 0}]}}),
    ("describe", {"target": BAD, "objects": [MUG]}),
    ("describe", {"target": MUG, BAD: 1}),
    ("describe", {"target": MUG, "keys": {BAD: "type"}}),
    ("describe", {"target": MUG, "profile": BAD}),
    ("describe", {"target": MUG, "parameters": {"preferences": {BAD: 1}}}),
    ("describe", {"target": MUG, "vocabulary": {"words": {"mug": {BAD: "mok"}}}}),
    ("describe_batch", {"requests": [{"target": {BAD: BAD}}]}),
    ("label", {"objects": [{"proper_name": BAD}]}),
    ("realise", {"attributes": {"type": BAD}}),
    ("resolve", {"objects": [MUG], "text": BAD}),
    ("resolve", {"objects": [MUG], "description": {BAD: "mug"}}),
    ("resolve", {"objects": [MUG], "text": "mug", "dialogue": {"mentions": [{"object": 0, "text": BAD}]}}),
]


@pytest.mark.parametrize(("name", "fields"), REQUESTS, ids=range(len(REQUESTS)))
def test_a_lone_surrogate_is_an_error_at_every_door(name, fields):
    for door in (whichone, whichone.Scene(objects=[MUG])):
        with pytest.raises(whichone.WhichOneError) as raised:
            getattr(door, name)(**fields)
        assert raised.value.code == "invalid_request"
        assert raised.value.problem.model_dump_json()
    served = create_app().test_client().post(f"/v1/{name.replace('_', '/')}", data=json.dumps(fields))
    assert served.json["code"] == "invalid_json"


def test_the_error_points_at_it():
    with pytest.raises(whichone.WhichOneError, match=r"/objects/1/colour: .* lone surrogate"):
        whichone.Scene(objects=[MUG, {"colour": BAD}])


def test_the_command_refuses_one_in_a_file_and_in_an_option():
    for scene, text in [({"objects": [{"type": BAD}]}, "mug"), ({"objects": [MUG]}, "a\udcff")]:
        result = CliRunner().invoke(main, ["resolve", "-", "--text", text, "--json"], input=json.dumps(scene))
        assert json.loads(result.stdout)["code"] in ("invalid_json", "invalid_request")
