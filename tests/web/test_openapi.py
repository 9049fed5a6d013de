import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from scripts.build_schemas import ROOT, generated_files
from whichone.operations import OPERATIONS
from whichone.profiles.catalogue import SHIPPED
from whichone.web.examples import EXAMPLES
from whichone.web.openapi import json_schemas, openapi


@pytest.fixture(scope="module")
def validators():
    return {stem: Draft202012Validator(schema) for stem, schema in json_schemas().items()}


@pytest.fixture(scope="module")
def document():
    return openapi()


def test_the_committed_files_are_up_to_date():
    wanted = generated_files()
    committed = {
        path: path.read_text("utf-8") for path in [*wanted, *ROOT.glob("schemas/*")] if path.exists()
    }
    stale = sorted(path.name for path in wanted | committed if wanted.get(path) != committed.get(path))
    assert not stale, "Run .venv/bin/python scripts/build_schemas.py"


def test_the_served_document_has_every_route_of_the_api(http, document):
    assert yaml.safe_load(http.get("/openapi.yaml").text) == document
    rules = http.application.url_map.iter_rules()
    routes = {rule.rule.replace("<path:name>", "{name}") for rule in rules if "." not in rule.endpoint}
    assert {*document["paths"]} == routes - {"/playground/open"} | {"/health"}


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_each_example_works_and_fits_the_schemas(http, document, validators, operation):
    example = document["paths"][operation.path]["post"]["requestBody"]["content"]["application/json"][
        "example"
    ]
    validators[f"{operation.name}.request"].validate(example)
    response = http.post(operation.path, json=example)
    assert response.status_code == 200
    assert '"error"' not in response.text
    validators[f"{operation.name}.reply"].validate(response.json)


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_sending_a_default_is_like_leaving_it_out(http, validators, operation):
    fields = validators[f"{operation.name}.request"].schema["properties"]
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    request = EXAMPLES[operation.name] | ({"listener": "pragmatic"} if "listener" in fields else {})
    assert (
        http.post(operation.path, json=defaults | request).json
        == http.post(operation.path, json=request).json
    )


def test_the_schemas_take_the_project_s_own_files_and_refuse_others(validators):
    for path in SHIPPED.glob("*.json"):
        validators["profile"].validate(json.loads(path.read_bytes()))
    for line in (ROOT / "data/paper/exp1_en.jsonl").read_text().splitlines():
        validators["trial"].validate(json.loads(line))
    validators["profile"].validate({"vocabulary": {"words": {"phaser": {"nl": "faser"}}}})
    assert not validators["profile"].is_valid({"models": {"pro": {"eagerness": 7}}})
    assert not validators["trial"].is_valid({"target": {}})
