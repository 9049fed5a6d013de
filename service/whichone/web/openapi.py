"""The OpenAPI document and the JSON Schemas, both made from the contract."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any

import yaml
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, models_json_schema

from whichone.contract.base import Model
from whichone.contract.errors import Problem
from whichone.contract.profile import Profile
from whichone.contract.requests import DescribeRequest
from whichone.contract.service import Health, Info, ProfileList
from whichone.contract.trial import PactTrial, Trial
from whichone.operations import OPERATIONS, Operation
from whichone.web.examples import EXAMPLES

Json = dict[str, Any]

PROBLEM_TYPE = "application/problem+json"
ERRORS = {
    400: "The body is not JSON (`invalid_json`), or not whole (`bad_request`).",
    401: "The server has a key, and the request has none or another (`unauthorized`).",
    404: "Nothing has this name (`not_found`, `unknown_profile`).",
    408: "The client stopped sending (`request_timeout`).",
    413: "The body is over the limit (`body_too_large`).",
    422: "The request is wrong (`invalid_request` and others), or asks too much (`limit_exceeded`, "
    "`too_much_work`). `errors` points at the fields.",
    503: "Too many heavy requests are waiting (`busy`). Try again after `Retry-After` seconds.",
}
INTRODUCTION = """Referring expressions as people make and understand them, in English and Dutch.

The service keeps no state, so any replica answers any request and every request is safe to repeat. Every \
error is a problem document (RFC 9457) with a stable `code`. `/v1/info` lists the limits. A reply carries \
the `X-Request-ID` of its log line: the request's own, if it sent one."""

# What a model accepts is what it writes, so one schema of each serves requests and replies.
_MODE: JsonSchemaMode = "validation"
_COMPONENT = "#/components/schemas/{model}"
_OPERATION_MODELS = [model for operation in OPERATIONS for model in (operation.request, operation.reply)]


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: Any) -> Json:
        written = super().str_schema(schema)
        if r"\p{" in written.get("pattern", ""):  # Many validators, Python's included, know no such classes.
            written["pattern"] = r"\S"
        return written


def json_schemas() -> dict[str, Json]:
    """A schema that stands alone for each kind of document, by the stem of its file name."""
    models: dict[str, type[Model]] = {
        "problem": Problem,
        "profile": Profile,
        "trial": Trial,
        "pact_trial": PactTrial,
    }
    for operation in OPERATIONS:
        models |= {f"{operation.name}.request": operation.request, f"{operation.name}.reply": operation.reply}
    return {stem: _standalone(model) for stem, model in models.items()}


@cache
def openapi_yaml() -> str:
    dumper = type("Dumper", (yaml.SafeDumper,), {"ignore_aliases": lambda *_: True})
    return yaml.dump(openapi(), Dumper=dumper, sort_keys=False, allow_unicode=True, width=110)


def openapi() -> Json:
    profile_name = {"name": "name", "in": "path", "required": True, "example": "default-en"}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "whichone",
            "version": version("whichone"),
            "description": INTRODUCTION,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "security": [{}, {"key": []}],
        "paths": {
            **{operation.path: {"post": _post(operation)} for operation in OPERATIONS},
            "/v1/info": _get("info", "Version, models, languages and limits", _json(Info), [401]),
            "/v1/profiles": _get("profiles", "List the profiles", _json(ProfileList), [401]),
            "/v1/profiles/{name}": _get(
                "profile",
                "Read a profile",
                _json(Profile),
                [401, 404],
                parameters=[{**profile_name, "schema": {"type": "string"}}],
            ),
            "/health": _get("health", "Is the service up?", _json(Health), [], security=[]),
            "/metrics": _get(
                "metrics", "Prometheus metrics", {"text/plain": {"schema": {"type": "string"}}}, [401]
            ),
        },
        "components": {
            "securitySchemes": {
                "key": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": "Needed only where the server was started with WHICHONE_API_KEY.",
                }
            },
            "responses": {
                f"Error{status}": {"description": text, "content": {PROBLEM_TYPE: {"schema": _ref(Problem)}}}
                for status, text in ERRORS.items()
            },
            "schemas": _components(),
        },
    }


def _components() -> Json:
    """The schemas of the OpenAPI document.

    Defaults are given in words, as generators of TypeScript make a field with a `default` required.
    """
    schemas = _definitions([*_OPERATION_MODELS, Health, Info, Problem, Profile, ProfileList], _COMPONENT)
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            if (default := field.pop("default", None)) is not None:
                said = f"Default: `{json.dumps(default, ensure_ascii=False)}`."
                field["description"] = f"{field.get('description', '')} {said}".lstrip()
    return schemas


def _post(operation: Operation[Model]) -> Json:
    content = {"schema": _ref(operation.request), "example": EXAMPLES[operation.name]}
    return {
        "operationId": operation.name,
        "summary": operation.summary,
        "tags": ["operations"],
        "requestBody": {"required": True, "content": {"application/json": content}},
        "responses": _responses(_json(operation.reply), [400, 401, 408, 413, 422, 503]),
    }


def _get(name: str, summary: str, content: Json, errors: list[int], **more: Any) -> Json:
    responses = _responses(content, errors)
    return {
        "get": {"operationId": name, "summary": summary, "tags": ["service"], **more, "responses": responses}
    }


def _responses(content: Json, errors: list[int]) -> Json:
    return {
        "200": {"description": "The reply.", "content": content},
        **{str(status): {"$ref": f"#/components/responses/Error{status}"} for status in errors},
    }


def _json(model: type[Model]) -> Json:
    return {"application/json": {"schema": _ref(model)}}


def _ref(model: type[Model], template: str = _COMPONENT) -> Json:
    return {"$ref": template.format(model=model.__name__)}


def _standalone(model: type[Model]) -> Json:
    definitions = _definitions([model], "#/$defs/{model}")
    return {"$schema": _Generator.schema_dialect, **definitions.pop(model.__name__), "$defs": definitions}


def _definitions(models: list[type[Model]], template: str) -> Json:
    definitions: Json = models_json_schema(
        [(model, _MODE) for model in models], ref_template=template, schema_generator=_Generator
    )[1]["$defs"]
    if batch := definitions.get("BatchRequest"):
        # The model takes any item, so that a wrong one fails alone. The schema still shows the right form.
        wrong = {"description": "Anything else gets an `error` in its place among the results."}
        batch["properties"]["requests"]["items"] = {"anyOf": [_ref(DescribeRequest, template), wrong]}
        return _definitions([DescribeRequest], template) | definitions
    return definitions
