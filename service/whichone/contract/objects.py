"""The reserved keys of a scene's object. Every other key is an attribute."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from whichone.contract import limits
from whichone.contract.base import Id, Model, Probability, Value

Frame = Literal["image", "ros", "unity", "godot", "threejs", "gltf", "unreal", "blender"]
Coordinate = Annotated[float, Field(ge=-1e15, le=1e15)]


class Axes(Model):
    x: Coordinate
    y: Coordinate
    z: Coordinate | None = None


def _as_list(point: Any) -> Any:
    if not isinstance(point, dict):
        return point
    axes = {str(name).lower(): value for name, value in point.items() if value is not None}
    if axes.keys() not in ({"x", "y"}, {"x", "y", "z"}):
        raise ValueError("A point is [x, y], [x, y, z] or an object with x, y and perhaps z")
    return [axes[name] for name in sorted(axes)]


_Coordinates = Annotated[list[Coordinate], Field(min_length=2, max_length=3)]
Point = Annotated[_Coordinates, BeforeValidator(_as_list, json_schema_input_type=_Coordinates | Axes)]
Extent = Annotated[Coordinate, Field(ge=0)]
Sides = Annotated[list[Extent], Field(min_length=2, max_length=3), BeforeValidator(_as_list)]


class Viewer(Model):
    """Where the viewer or the agent stands, and which way they face."""

    position: Point = Field([0, 0, 0])
    facing: Point | None = Field(None, description="A direction; forward in the frame when left out.")


class Pointing(Model):
    """An arm or a gaze, as `origin` and `direction`; or a click, as `position`."""

    origin: Point | None = None
    direction: Point | None = None
    position: Point | None = None

    @field_validator("direction")
    @classmethod
    def _has_length(cls, direction: list[float] | None) -> list[float] | None:
        if direction is not None and not any(direction):
            raise ValueError("A direction of length 0 points nowhere")
        return direction

    @model_validator(mode="after")
    def _ray_or_click(self) -> Self:
        given = (self.origin is not None, self.direction is not None, self.position is not None)
        if given not in ((True, True, False), (False, False, True)):
            raise ValueError("Give either `origin` and `direction`, or `position`")
        return self


class StatedRelation(Model):
    relation: Value = Field(min_length=1, examples=["on"])
    object: Id


# The reserved keys whose values are never spoken as they stand, spelled as `attribute_name` does.
STRUCTURED_KEYS: dict[str, Any] = {
    "id": Id,
    "relations": Annotated[list[StatedRelation], Field(max_length=limits.ATTRIBUTES, fail_fast=True)],
    "position": Point,
    "extent": Sides,
    "halfextent": Sides,
    "pivot": Literal["base", "centre", "center"],
    "facing": Point,
    "box": tuple[Coordinate, Coordinate, Extent, Extent],
    "salience": Extent,
    "focus": Probability,
    "confidence": Probability,
}

# Requests carry objects as plain dicts, since `keys` may rename any key before it is read.
SceneObject = Annotated[
    dict[str, Any],
    WithJsonSchema(
        {
            "type": "object",
            "additionalProperties": True,
            "description": "A flat object. Every key is an attribute (a string, boolean, list of strings, "
            f"number, scores or null) except name, aliases, proper_name, "
            f"{', '.join(STRUCTURED_KEYS).replace('halfextent', 'half_extent')}.",
            "examples": [{"id": "mug1", "type": "mug", "colour": "red", "position": [120, 80]}],
        }
    ),
]
