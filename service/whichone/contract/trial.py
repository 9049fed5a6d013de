from pydantic import ConfigDict, Field

from whichone.contract.base import Id, Model, Names, Text
from whichone.contract.objects import SceneObject


class Trial(Model):
    """A scene, in either form of `describe`, and the attributes that a person used for its target."""

    model_config = ConfigDict(extra="ignore")

    target: SceneObject | Id
    distractors: list[SceneObject] | None = None
    objects: list[SceneObject] | None = None
    described: Names
    count: int = Field(1, ge=0, description="How many people said this.")
    speaker: Id | None = None
    condition: Id | None = None


class PactTrial(Model):
    """One mention in a dialogue. A file holds them in the order spoken."""

    model_config = ConfigDict(extra="ignore")

    dialogue: Id
    object: Id
    text: Text
