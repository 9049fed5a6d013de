"""The keywords of each operation, as scripts/build_schemas.py writes them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, Required, TypedDict

from pydantic import BaseModel


class LanguageOptionsFields(TypedDict, total=False):
    language: Literal["en", "nl"]
    scene_language: Literal["en", "nl"]
    keys: Mapping[str, str] | None
    only: Sequence[str] | None
    never: Sequence[str] | None
    vocabulary: BaseModel | Mapping[str, Any] | None
    profile: str | BaseModel | Mapping[str, Any] | None
    speaker: Literal["viewer", "agent"] | None


class SceneOptionsFields(LanguageOptionsFields, total=False):
    noun: str | None
    now: datetime | str | None
    absent: Literal["lacks", "unknown"]
    frame: Literal["image", "ros", "unity", "godot", "threejs", "gltf", "unreal", "blender"] | None
    viewer: BaseModel | Mapping[str, Any] | str | int | None
    agent: BaseModel | Mapping[str, Any] | str | int | None


class SpeakerOptionsFields(SceneOptionsFields, total=False):
    model: Literal["pro", "ia", "ia-nondeterministic", "ia-modified", "ia-modified-eager", "greedy", "full-brevity", "rsa", "rsa-continuous", "rsa-mirage", "learned"]
    parameters: Mapping[str, Any] | None


class SceneFields(SpeakerOptionsFields, total=False):
    objects: Required[Sequence[Mapping[str, Any]]]


class DescribeFields(SpeakerOptionsFields, total=False):
    target: Required[Mapping[str, Any] | str | int | Sequence[str | int]]
    distractors: Sequence[Mapping[str, Any]] | None
    objects: Sequence[Mapping[str, Any]] | None
    top: int
    samples: int | None
    seed: int | None
    always: Sequence[str] | None
    allow_ambiguous: bool
    dialogue: BaseModel | Mapping[str, Any] | None


class BatchFields(TypedDict, total=False):
    requests: Required[Sequence[Any]]


class LabelFields(SpeakerOptionsFields, total=False):
    objects: Sequence[Mapping[str, Any]]
    twins: Literal["group", "number"]


class RealiseFields(LanguageOptionsFields, total=False):
    attributes: Mapping[str, Any]
    relations: Sequence[BaseModel | Mapping[str, Any]] | None
    excludes: Mapping[str, Any] | None
    selector: str | None
    origin: BaseModel | Mapping[str, Any] | None
    side: Literal["viewer", "agent"] | None
    measure: Literal["height"] | None
    within: BaseModel | Mapping[str, Any] | None
    count: int | None
    view: BaseModel | Mapping[str, Any] | None
    plural: bool | None
    party: Literal["viewer", "agent"] | None
    comparisons: Sequence[BaseModel | Mapping[str, Any]] | None
    exceptions: Sequence[BaseModel | Mapping[str, Any]] | None
    alternatives: Sequence[BaseModel | Mapping[str, Any]] | None
    labels: Sequence[str] | None
    pronoun: Literal["it", "he", "she", "they", "he or it", "she or they", "that", "here"] | None
    other: bool | None
    parts: Sequence[BaseModel | Mapping[str, Any]] | None
    text: str | None
    probability: float | None
    distinguishing: bool | None
    overspecified: bool | None
    definite: bool
    number: Literal["singular", "plural"]


class NarrateFields(SpeakerOptionsFields, total=False):
    objects: Sequence[Mapping[str, Any]]
    template: Required[str]
    known: Sequence[str | int]
    dialogue: BaseModel | Mapping[str, Any] | None


class ResolveFields(SpeakerOptionsFields, total=False):
    objects: Sequence[Mapping[str, Any]]
    text: str | None
    texts: Sequence[BaseModel | Mapping[str, Any]] | None
    pointing: BaseModel | Mapping[str, Any] | None
    description: BaseModel | Mapping[str, Any] | None
    among: Sequence[str | int] | Mapping[str, Sequence[str | int]] | None
    listener: Literal["literal", "cautious", "pragmatic"]
    dialogue: BaseModel | Mapping[str, Any] | None
    helpful: bool
    ask: Sequence[Literal["confirm", "property", "value", "choice", "open", "quantity"]] | None


class ClarifyFields(SpeakerOptionsFields, total=False):
    objects: Sequence[Mapping[str, Any]]
    text: str | None
    texts: Sequence[BaseModel | Mapping[str, Any]] | None
    pointing: BaseModel | Mapping[str, Any] | None
    description: BaseModel | Mapping[str, Any] | None
    among: Sequence[str | int] | Mapping[str, Sequence[str | int]] | None
    listener: Literal["literal", "cautious", "pragmatic"]
    dialogue: BaseModel | Mapping[str, Any] | None
    helpful: bool
    ask: Sequence[Literal["confirm", "property", "value", "choice", "open", "quantity"]] | None


class InspectFields(SpeakerOptionsFields, total=False):
    objects: Sequence[Mapping[str, Any]]
