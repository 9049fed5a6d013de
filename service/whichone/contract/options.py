"""The options that requests share: the language, how the scene is read, and the speaker."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from whichone.contract import limits
from whichone.contract.base import Id, Language, Model, Names, Value
from whichone.contract.objects import Frame, Viewer
from whichone.contract.parameters import SpeakerName
from whichone.contract.profile import Profile
from whichone.contract.vocabulary import Vocabulary, Words


def json_kind(value: Any) -> str:
    """The tag by which a union tells an object, a list and a plain value apart."""
    if isinstance(value, (dict, Model)):
        return "<object>"
    return "<list>" if isinstance(value, (list, tuple)) else "<name>"


# Tagged, so that a wrong value gets the one complaint that fits it.
NamedOrInlineProfile = Annotated[
    Annotated[Value, Tag("<name>")] | Annotated[Profile, Tag("<object>")],
    Discriminator(
        json_kind,
        custom_error_type="profile_type",
        custom_error_message="Input should be a profile's name or a whole profile",
    ),
]
PoseOrId = Annotated[
    Annotated[Viewer, Tag("<object>")] | Annotated[Id, Tag("<name>")],
    Discriminator(
        json_kind,
        custom_error_type="party_type",
        custom_error_message="Input should be an object's id, or an object with `position` and `facing`",
    ),
]


class LanguageOptions(Model):
    language: Language = Field("en", description="The language spoken.")
    scene_language: Language = Field("en", description="The language that the values are written in.")
    keys: dict[Value, Value] | None = Field(
        None, max_length=limits.ATTRIBUTES, description="Renames keys before anything else."
    )
    only: Names | None = Field(None, description="The attributes that may be spoken.")
    never: Names | None = Field(None, description="Attributes that are not spoken.")
    vocabulary: Vocabulary | None = Field(None, description="Adds or overrides words and phrase patterns.")
    profile: NamedOrInlineProfile | None = Field(None, description="The language's default when left out.")
    speaker: Literal["viewer", "agent"] | None = Field(
        None, description='Who says "I". By default the agent in what is said, the viewer in what is heard.'
    )


class SceneOptions(LanguageOptions):
    noun: Words | None = Field(None, description='What to call objects that have no noun: "flight".')
    now: datetime | None = Field(
        None, description="The present, for words such as tomorrow. No clock is read."
    )
    absent: Literal["lacks", "unknown"] = Field(
        "lacks", description="`unknown` reads absent keys and list items as null."
    )
    frame: Frame | None = Field(None, description="`image` for 2-D positions; 3-D positions need one.")
    viewer: PoseOrId | None = Field(None, description="The person: a pose, or an object's id.")
    agent: PoseOrId | None = Field(None, description="The robot or character that the service speaks for.")


class SpeakerOptions(SceneOptions):
    model: SpeakerName = "pro"
    parameters: dict[Value, Any] | None = Field(
        None, max_length=limits.ATTRIBUTES, description="Replaces keys of the model's block in the profile."
    )
