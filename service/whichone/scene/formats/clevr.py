"""CLEVR's scene files, and the generator's file for a single scene."""

from typing import Any

import numpy as np
from pydantic import BaseModel, Field

Vector = tuple[float, float, float]
# About where the generator puts its camera, in the camera's own directions.
VIEWER = {"position": [0, 5, -10]}


class Solid(BaseModel):
    shape: str
    color: str
    size: str
    material: str
    coordinates: Vector = Field(alias="3d_coords")


class Directions(BaseModel):
    right: Vector
    above: Vector
    behind: Vector


class Scene(BaseModel):
    image_index: int | None = None
    objects: list[Solid]
    directions: Directions


class File(BaseModel):
    scenes: list[Scene]


def read(document: Any) -> dict[str, dict[str, Any]]:
    single = isinstance(document, dict) and "objects" in document
    scenes = [Scene.model_validate(document)] if single else File.model_validate(document).scenes
    return {
        str(number if scene.image_index is None else scene.image_index): _request(scene)
        for number, scene in enumerate(scenes)
    }


def _request(scene: Scene) -> dict[str, Any]:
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
