"""What people said, as the fitting commands take it."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ConfigDict, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from whichone.contract import limits
from whichone.contract.base import Id, Model, Names, Text, omitted
from whichone.contract.errors import WhichOneError, no_object_with
from whichone.contract.objects import SceneObject
from whichone.contract.requests import Objects, check_scene_form


class Observation(Model):
    model_config = ConfigDict(extra="ignore")

    # Where it was read, such as "trials.csv line 7", so that a later error can name the place.
    source: Annotated[SkipJsonSchema[str], BeforeValidator(str)] = Field("", exclude=True)
    # The file's other columns, which exports carry along.
    other_columns: SkipJsonSchema[dict[str, Any]] = Field(default_factory=dict, exclude=True)


class Trial(Observation):
    """A scene, in either form of `describe`, and what a person said of its target."""

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["described"]}, {"required": ["text"]}]}
    )

    target: SceneObject | Id
    distractors: list[SceneObject] | None = Field(None, max_length=limits.OBJECTS - 1, fail_fast=True)
    objects: Objects | None = None
    described: Names | None = Field(None, description="The attributes that were said.")
    # Their limits hold only for coding, so that a trial with `described` may have any text.
    text: Annotated[str, Field(coerce_numbers_to_str=True)] | None = omitted(
        "The words that were said. They are coded where `described` is left out."
    )
    language: Id | None = omitted("Of `text`, such as `nl`.")
    unplaced: list[str] | None = omitted("The words of `text` that coding could not place.")
    count: int = Field(1, ge=0, le=10**9, description="How many people said this.")
    speaker: Id | None = None
    condition: Id | None = None

    @model_validator(mode="after")
    def _one_scene_form(self) -> Self:
        check_scene_form(self.target, self.distractors, self.objects)
        return self

    def target_and_distractors(self) -> tuple[SceneObject, list[SceneObject]]:
        if isinstance(self.target, dict):
            return self.target, self.distractors or []
        objects = self.objects or []
        ids = [each.get("id", index) for index, each in enumerate(objects)]
        if self.target not in ids:
            raise WhichOneError("unknown_object", no_object_with(self.target, ids), pointer="/target")
        place = ids.index(self.target)
        return objects[place], objects[:place] + objects[place + 1 :]


class UtteranceTrial(Observation):
    """What a person said, and what they meant. It has the fields of `resolve`, or names a `scene`."""

    text: Text = ""
    referents: list[Id] | None = Field(None, min_length=1, max_length=limits.OBJECTS)
    target: Id | None = Field(None, description="In place of `referents`, for one object.")
    scene: Id | None = None
    may_ask: bool = Field(False, description="Whether a question about just the `referents` is right too.")

    @model_validator(mode="after")
    def _something_is_meant(self) -> Self:
        if self.referents is None and self.target is None:
            raise ValueError("Give the ids that were meant as `referents`, or one as `target`")
        return self


class PactTrial(Observation):
    """One mention in a dialogue. A file holds them in the order spoken."""

    dialogue: Id
    object: Id
    text: Text
