"""A file that is brought to the playground, as a scene that the page can edit. No part of the public API."""

from typing import Any

from pydantic import Field

from whichone.contract.base import Model, Value
from whichone.contract.errors import WhichOneError, shown
from whichone.contract.options import SceneOptions
from whichone.contract.requests import InspectRequest
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import validate
from whichone.operations import Operation
from whichone.scene.formats import choose_scene, format_of, scenes_in
from whichone.scene.formats.loading import parse_file
from whichone.scene.records import with_new_keys
from whichone.scene.scene import IndexedScene, scene_of

# The page has its own control for the language, and gets the objects with `keys` applied.
SCENE_FIELDS = SceneOptions.model_fields.keys() - {"language", "keys"}
MASK = "\N{BULLET}" * 4


class FileRequest(Model):
    text: str = Field(description="Records as CSV or JSON, a request, or another tool's JSON.")
    image: Value | None = Field(None, description="Which of the file's scenes; by default the first.")


class FileReply(Model):
    scene: dict[str, Any] = Field(description="Each object has an id, and its reserved keys in plain form.")
    unused: dict[str, Any] = Field(description="The fields of a request that are not about the scene.")
    images: list[str] = Field(description="The scenes in another tool's file.")


OPEN_FILE = Operation("open_file", "/playground/open", "Read a file as a scene", FileRequest, FileReply)


def open_file(request: FileRequest) -> FileReply:
    document = parse_file(request.text.encode(), "This")
    scenes = scenes_in(document) if format_of(document) else {}
    fields = choose_scene(scenes, request.image) if scenes else _own_fields(document)
    checked = {name: value for name, value in fields.items() if name in InspectRequest.model_fields}
    options = validate(InspectRequest, checked)
    scene = scene_of(options)
    scene.setting.speaker(options)  # Wrong parameters are a fault of the file too.
    renamed = {
        name: sorted(scene.scope.names(fields[name]))
        for name in ("only", "never")
        if options.keys and fields.get(name)
    }
    return FileReply(
        scene={
            **{name: value for name, value in fields.items() if name in SCENE_FIELDS},
            **renamed,
            "objects": [_plain_object(scene, *each) for each in enumerate(options.objects)],
        },
        unused={
            name: value for name, value in fields.items() if name not in {*SCENE_FIELDS, "objects", "keys"}
        },
        images=list(scenes),
    )


def _own_fields(document: Any) -> dict[str, Any]:
    if isinstance(document, dict) and "objects" in document:
        return document
    if isinstance(document, dict) and isinstance(document.get("target"), dict):
        others = document.get("distractors") or []
        rest = {name: value for name, value in document.items() if name not in ("target", "distractors")}
        return {"objects": [document["target"], *others] if isinstance(others, list) else others, **rest}
    detail = (
        "A scene is a list of objects, a request with `objects` or with `target` and `distractors`, "
        f"or a file in one of the formats that whichone reads; got {shown(document)}."
    )
    raise WhichOneError("invalid_request", detail)


def _plain_object(scene: IndexedScene, index: int, given: dict[str, Any]) -> dict[str, Any]:
    """An object with its id, its secrets masked, and its reserved keys in plain form: `position: [1, 2]`."""
    read = {name: column[index] for name, column in scene.inventory.structured.items() if index in column}
    own = with_new_keys(given, scene.scope.new_names).items()
    rest = {key: _masked(scene, key, value) for key, value in own if attribute_name(key) not in read}
    return {"id": scene.ids[index], **rest, **read}


def _masked(scene: IndexedScene, key: str, value: Any) -> Any:
    """A value without its secrets, since the page puts its scene into links and snippets."""
    if key in scene.fields and scene.fields[key].kind == "secret":
        return MASK
    if isinstance(value, dict):
        return {inner: _masked(scene, f"{key}.{inner}", each) for inner, each in value.items()}
    return [_masked(scene, key, each) for each in value] if isinstance(value, list) else value
