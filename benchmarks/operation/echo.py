"""The least that a Flask and pydantic service can do: parse a scene and send it back."""

from typing import Any

from flask import Flask, Response, request
from pydantic import BaseModel

app = Flask(__name__)


class Scene(BaseModel):
    target: dict[str, Any]
    distractors: list[dict[str, Any]]


@app.post("/v1/describe")
def echo():
    return Response(
        Scene.model_validate_json(request.get_data()).model_dump_json(), mimetype="application/json"
    )


@app.get("/health")
def health():
    return {"status": "ok"}
