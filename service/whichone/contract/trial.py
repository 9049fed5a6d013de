from typing import Annotated, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from whichone.contract import limits
from whichone.contract.base import Id, Model, Names, Text
from whichone.contract.objects import SceneObject
from whichone.contract.requests import Objects, check_scene_form


class Observation(Model):
    model_config = ConfigDict(extra="ignore")

    # Where it was read, such as "trials.csv line 7", so that a later error can name the place.
    source: Annotated[SkipJsonSchema[str], BeforeValidator(str)] = Field("", exclude=True)


class Trial(Observation):
    """A scene, in either form of `describe`, and the attributes that a person used for its target."""

    target: SceneObject | Id
    distractors: list[SceneObject] | None = Field(None, max_length=limits.OBJECTS - 1, fail_fast=True)
    objects: Objects | None = None
    described: Names
    count: int = Field(1, ge=0, le=10**9, description="How many people said this.")
    speaker: Id | None = None
    condition: Id | None = None

    @model_validator(mode="after")
    def _one_scene_form(self) -> Self:
        check_scene_form(self.target, self.distractors, self.objects)
        return self


class PactTrial(Observation):
    """One mention in a dialogue. A file holds them in the order spoken."""

    dialogue: Id
    object: Id
    text: Text
