"""A description as JSON: what `describe` gives, and `realise` and `resolve` take."""

from typing import Any

from pydantic import Field

from whichone.contract import limits
from whichone.contract.base import Id, Model, Value, omitted


class Landmark(Model):
    text: str | None = omitted("The landmark's own phrase.")
    attributes: dict[Value, Any] = Field(max_length=limits.ATTRIBUTES)
    definite: bool | None = omitted('False where several objects fit: "on a table".')


class Relation(Model):
    relation: Value = Field(min_length=1, examples=["on"])
    object: Id | None = omitted("The landmark's id.")
    description: Landmark


class Phrase(Model):
    attributes: dict[Value, Any] = Field(default_factory=dict, max_length=limits.ATTRIBUTES)
    relations: list[Relation] | None = omitted("Relations with landmarks.", max_length=limits.ATTRIBUTES)
    excludes: dict[Value, Any] | None = omitted(
        "Attributes that it lacks, and under `relations` those that it does not stand in.",
        max_length=limits.ATTRIBUTES,
    )
    selector: Value | None = omitted(
        "Picks among the objects that fit the rest.", examples=["tallest", "second from the left"]
    )
    count: int | None = omitted("How many objects are meant, if several.", ge=1, le=limits.OBJECTS)


class Conjunction(Phrase):
    parts: list[Phrase] | None = omitted(
        'The phrases of a set that one phrase cannot name: "the red mug and the plate".',
        max_length=limits.OBJECTS,
    )


class Description(Conjunction):
    text: str
    probability: float
    distinguishing: bool = Field(description="True of the target and of nothing else in the scene.")
    overspecified: bool = Field(description="Would still distinguish with a property less.")


class GivenDescription(Conjunction):
    """A description to realise or resolve. One from `describe` can be passed on whole."""

    text: str | None = omitted("Not used.")
    probability: float | None = omitted("Not used.")
    distinguishing: bool | None = omitted("Not used.")
    overspecified: bool | None = omitted("Not used.")
