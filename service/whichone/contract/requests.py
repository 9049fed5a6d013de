"""The request of each operation."""

from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Discriminator, Field, Tag, model_validator

from whichone.contract import limits
from whichone.contract.base import Id, Model, Names, Text
from whichone.contract.description import GivenDescription
from whichone.contract.dialogue import Dialogue, QuestionKind
from whichone.contract.objects import Pointing, SceneObject
from whichone.contract.options import LanguageOptions, SpeakerOptions, json_kind
from whichone.contract.parameters import SpeakerName
from whichone.contract.replies import Role

Objects = Annotated[list[SceneObject], Field(min_length=1, max_length=limits.OBJECTS, fail_fast=True)]
Ids = Annotated[list[Id], Field(min_length=1, max_length=limits.OBJECTS, fail_fast=True)]


Target = Annotated[
    Annotated[SceneObject, Tag("<object>")] | Annotated[Id, Tag("<name>")] | Annotated[Ids, Tag("<list>")],
    Discriminator(json_kind),
]

Among = Annotated[
    Annotated[Ids, Tag("<list>")] | Annotated[dict[Role, Ids], Tag("<object>")],
    Discriminator(lambda given: "<object>" if isinstance(given, dict) else "<list>"),
]


def _without_default(schema: dict[str, Any]) -> None:
    schema.pop("default", None)


def check_scene_form(target: Any, distractors: Any, objects: Any) -> None:
    if isinstance(target, dict):
        if objects is not None:
            raise ValueError("With `objects`, `target` is an id; an object goes with `distractors`")
    elif objects is None or distractors is not None:
        raise ValueError("An id as `target` goes with `objects`; with `distractors` it is an object")


class SceneRequest(SpeakerOptions):
    """What `whichone.Scene` is made from."""

    objects: Objects


class DescribeRequest(SpeakerOptions):
    """Either `target` as an object with `distractors`, or `objects` with the id or ids as `target`."""

    target: Target
    distractors: list[SceneObject] | None = Field(None, max_length=limits.OBJECTS - 1, fail_fast=True)
    objects: Objects | None = None
    top: int = Field(5, ge=1, le=limits.TOP, description="This many descriptions, most probable first.")
    samples: int | None = Field(None, ge=1, le=limits.SAMPLES, description="This many draws instead.")
    seed: int | None = Field(None, ge=0, lt=2**64, description="Repeats the draws on any replica.")
    always: Names | None = Field(None, description="Attributes added to every description.")
    allow_ambiguous: bool = Field(False, description="Gives the model as published, ambiguous sets included.")
    dialogue: Dialogue | None = Field(None, description="Prefers the words that this pair has settled on.")

    @model_validator(mode="after")
    def _one_scene_form(self) -> Self:
        check_scene_form(self.target, self.distractors, self.objects)
        return self


class BatchRequest(Model):
    requests: list[Any] = Field(
        max_length=limits.BATCH, description="Requests of `describe`. A wrong one fails on its own."
    )


class LabelRequest(SpeakerOptions):
    objects: list[SceneObject] = Field(max_length=limits.LABELLED_OBJECTS, fail_fast=True)
    twins: Literal["group", "number"] = Field(
        "group", description='Objects that nothing separates: "three coins", or "the second coin".'
    )


class InspectRequest(SpeakerOptions):
    objects: list[SceneObject] = Field(max_length=limits.OBJECTS, fail_fast=True)


class RealiseRequest(LanguageOptions, GivenDescription):
    definite: bool = True
    number: Literal["singular", "plural"] = "singular"
    speaker: Literal["viewer", "agent"] | None = Field(
        None, description='Who says "I"; the agent by default.'
    )


class Alternative(Model):
    """One thing that a recogniser may have heard, in its own keys. Any others are ignored."""

    model_config = ConfigDict(extra="ignore")

    text: Text | None = None
    transcript: Text | None = Field(None, description="Another name for `text`.")
    score: float | None = Field(
        None,
        ge=-1e15,
        le=1e15,
        description="A probability or a logarithm of one. By rank if it is 0 or left out.",
    )
    confidence: float | None = Field(None, ge=-1e15, le=1e15, description="Another name for `score`.")

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if (self.text is None) == (self.transcript is None):
            raise ValueError("Give one of `text` and `transcript`")
        return self


class NarrateRequest(SpeakerOptions):
    objects: Objects
    template: str = Field(
        max_length=limits.TEMPLATE_LENGTH,
        description="Text with `{id}` for each reference, and `{id?enters/enter}` for a word that agrees.",
    )
    known: list[Id] = Field(
        default_factory=list,
        max_length=limits.OBJECTS,
        fail_fast=True,
        description='Objects that need no introduction: "the door", not "a door".',
    )
    dialogue: Dialogue | None = Field(None, description="What was mentioned before, by either side.")


class ResolveRequest(SpeakerOptions):
    """What a person said about a scene. `model` and `parameters` are the speaker that words the questions and
    that `pragmatic` assumes."""

    model: SpeakerName = Field(
        "pro",
        description="When left out, `pro` words the questions and `pragmatic` assumes `rsa` without costs.",
        json_schema_extra=_without_default,
    )
    objects: list[SceneObject] = Field(max_length=limits.OBJECTS, fail_fast=True)
    text: Text | None = Field(None, description="A description, a command or an answer.")
    texts: list[Alternative] | None = Field(
        None,
        min_length=1,
        max_length=limits.ALTERNATIVES,
        description="In place of `text`: a recogniser's alternatives.",
    )
    pointing: Pointing | None = Field(
        None, description='Where the speaker points. With no text it is "that one".'
    )
    description: GivenDescription | None = Field(
        None, description="In place of `text`: a description from `describe`, or just its attributes."
    )
    among: Among | None = Field(
        None, description="The only candidates, for all roles or by role; other objects can be landmarks."
    )
    listener: Literal["literal", "cautious", "pragmatic"] = "literal"
    dialogue: Dialogue | None = None
    helpful: bool = Field(True, description='Whether the speaker follows "no" with a description.')
    ask: list[QuestionKind] | None = Field(
        None, max_length=6, description="The kinds of question to use, wherever one of them applies."
    )

    @model_validator(mode="before")
    @classmethod
    def _wrap_bare_attributes(cls, request: Any) -> Any:
        given = request.get("description") if isinstance(request, dict) else None
        if isinstance(given, Model):
            return {**request, "description": given.model_dump()}
        if isinstance(given, dict) and not isinstance(given.get("attributes"), dict):
            return {**request, "description": {"attributes": given}}
        return request

    @model_validator(mode="after")
    def _text_or_description(self) -> Self:
        given = sum(each is not None for each in (self.text, self.texts, self.description))
        if given > 1 or not (given or self.pointing):
            raise ValueError("Give one of `text`, `texts` and `description`, or just `pointing`")
        return self


class ClarifyRequest(ResolveRequest):
    """The request of `resolve`."""
