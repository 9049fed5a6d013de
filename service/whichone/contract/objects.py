"""The reserved keys of a scene's object. Every other key is an attribute."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, WithJsonSchema

from whichone.contract import limits
from whichone.contract.base import Id, Model, Names, Probability, Value

Frame = Literal["image", "ros", "unity"]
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


class Viewer(Model):
    position: Point = [0, 0, 0]
    facing: Point | None = Field(None, description="A direction; forward in the frame when left out.")


class StatedRelation(Model):
    relation: Value = Field(min_length=1, examples=["on"])
    object: Id


class ReservedKeys(Model):
    id: Id | None = Field(None, description="Never spoken. Defaults to the object's index.")
    name: Value | None = Field(None, description="What the object is called, said in place of `type`.")
    aliases: Names | Value | None = Field(None, description="Further nouns that find it.")
    proper_name: Value | None = Field(None, description="Always said, without an article.")
    relations: list[StatedRelation] | None = Field(None, max_length=limits.ATTRIBUTES)
    position: Point | None = Field(None, description="A string here is an ordinary attribute.")
    box: tuple[Coordinate, Coordinate, Extent, Extent] | None = Field(
        None, description="[x, y, width, height] in an image."
    )
    salience: Extent | None = Field(None, description="The listener's prior weight.")
    focus: Probability | None = Field(None, description="The chance that the speaker attends to it.")

    model_config = ConfigDict(extra="ignore")


# Requests carry objects as plain dicts, since `keys` may rename any key before it is read.
SceneObject = Annotated[
    dict[str, Any],
    WithJsonSchema(
        {
            "type": "object",
            "description": "A flat object. Every key is an attribute (a string, boolean, list of strings, "
            f"number or null) except {', '.join(ReservedKeys.model_fields)}.",
            "examples": [{"id": "mug1", "type": "mug", "colour": "red", "position": [120, 80]}],
        }
    ),
]
