"""CLEVR's scene files, and the generator's file for a single scene."""

from typing import Any

import numpy as np
from pydantic import Field

from whichone.scene.formats.base import Hints, Record, Scenes, has_keys

Vector = tuple[float, float, float]
# About where the generator puts its camera, in the camera's own directions.
VIEWER = {"position": [0, 5, -10]}


class Solid(Record):
    shape: str
    color: str
    size: str
    material: str
    coordinates: Vector = Field(alias="3d_coords")


class Directions(Record):
    right: Vector
    above: Vector
    behind: Vector


class ClevrScene(Record):
    image_index: int | None = None
    objects: list[Solid]
    directions: Directions


class File(Record):
    scenes: list[ClevrScene]


def recognises(document: Any) -> bool:
    return has_keys(document, "scenes") or has_keys(document, "objects", "directions")


def read(document: Any, hints: Hints) -> Scenes:
    single = has_keys(document, "objects")
    scenes = [ClevrScene.model_validate(document)] if single else File.model_validate(document).scenes
    return {
        str(number if scene.image_index is None else scene.image_index): _request(scene)
        for number, scene in enumerate(scenes)
    }


def _request(scene: ClevrScene) -> dict[str, Any]:
    # The camera looks at the table at an angle, so the world's x is not the picture's right.
    view = np.array([scene.directions.right, scene.directions.above, scene.directions.behind])
    objects = [
        {
            "type": solid.shape,
            **solid.model_dump(include={"color", "size", "material"}),
            "position": (view @ solid.coordinates).tolist(),
        }
        for solid in scene.objects
    ]
    return {"objects": objects, "frame": "unity", "viewer": VIEWER}
