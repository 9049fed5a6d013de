"""What `inspect` tells: how a scene was read."""

from typing import Any, Literal

from pydantic import Field

from whichone.contract.base import Id, Model
from whichone.contract.vocabulary import FieldKind

Vector = list[float]


class ReadProperty(Model):
    key: str = Field(description="The object's key that gave it.")
    text: str = Field(description="In the language spoken.")
    concepts: list[str] = Field(description="What it means, then what that implies: navy, dark blue, blue.")
    painted: bool = Field(description="Whether the object's `colour` comes from it.")


class ReadRelation(Model):
    concept: str = Field(description="Empty for a relation that the vocabulary does not know.")
    text: str
    object: Id
    stated: str | None = Field(description="Its name in the request; null where the boxes show it.")
    spatial: bool = Field(description="Whether it is about places, so that a move can make it untrue.")


class ReadObject(Model):
    id: Id
    noun: str = Field(description="Its noun or name, in the language spoken.")
    named: bool = Field(description="Whether `noun` says more than its first kind does.")
    kinds: list[str] = Field(description="What it is, then each broader concept: mug, container.")
    colour: str | None = Field(description="`#rrggbb` for its colour, or else for its material.")
    properties: list[ReadProperty] = Field(description="All that may be said of it.")
    measures: dict[str, float] = Field(description="Its numbers, by attribute.")
    confidence: float
    relations: list[ReadRelation] = Field(description="Those stated, and what its box is on or in.")
    position: Vector | None = Field(description="Its centre, in the request's x, y and z.")
    extent: Vector | None = Field(description="The sides of its box, along those axes.")
    facing: Vector | None = Field(description="A unit vector, in those axes.")
    seen: Vector | None = Field(description="How far its centre is to the viewer's right, above and ahead.")


class ReadPose(Model):
    position: Vector
    facing: Vector
    object: Id | None = Field(description="The object that it is, if it was given as an id.")


class ReadField(Model):
    kind: FieldKind = Field(description="As inferred, or as `vocabulary.attributes` gives it.")
    sample: str | None = Field(description="One of its values in a phrase; null where none is ever said.")


class InspectReply(Model):
    view: Literal["picture", "map", "space"] = Field(
        description="Positions in 2-D are an upright picture or a level map; those in 3-D are a space."
    )
    axes: list[Vector] = Field(description="The viewer's right, up and forward in the request's x, y and z.")
    viewer: ReadPose | None = Field(description="Null where nobody's place in the scene is known.")
    agent: ReadPose | None
    fields: dict[str, ReadField] = Field(description="By key. Those of nested records are dotted.")
    objects: list[ReadObject]
    parameters: dict[str, Any] = Field(
        description="What `model` gets from the profile and the request, for each attribute of this scene."
    )
    warnings: list[str]
