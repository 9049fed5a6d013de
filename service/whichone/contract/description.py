"""A description as JSON: what `describe` gives, and `realise` and `resolve` take."""

from typing import Any, Literal

from pydantic import Field

from whichone.contract import limits
from whichone.contract.base import Id, Model, Value, omitted

Party = Literal["viewer", "agent"]
Pronoun = Literal["it", "he", "she", "they", "he or it", "she or they", "that", "here"]
MOST_LISTED = 64


class Relation(Model):
    relation: Value = Field(min_length=1, examples=["on"])
    object: Id | None = omitted("The landmark's id.")
    description: "Landmark"
    others: "list[Landmark] | None" = omitted('Further landmarks, as for "between".', max_length=MOST_LISTED)


class View(Model):
    """From where left, right, front and back are seen. One of the three."""

    party: Party | None = omitted("From where the viewer or the agent is.")
    facing: "Landmark | None" = omitted('"When facing the bed".')
    seen_from: "Landmark | None" = omitted('"As seen from the door".')


class Comparison(Model):
    quality: Value | None = omitted('An adjective; left out in "under 1000".', examples=["heavy"])
    than: "Landmark | float"
    more: bool = True
    or_equal: bool = False
    unit: Value = ""


class Selection(Model):
    selector: Value | None = omitted(
        "Picks among the objects that fit the rest.", examples=["tallest", "second from the left"]
    )
    origin: "Landmark | None" = omitted('What "nearest" and "farthest" are measured from.')
    side: Party | None = omitted("Whose left or right the selector means.")
    measure: Literal["height"] | None = omitted('Says that "shortest" is about height rather than length.')
    within: "Selection | None" = omitted("A selector that narrows the objects first.")


class _Said(Model):
    attributes: dict[Value, Any] = Field(default_factory=dict, max_length=limits.ATTRIBUTES)
    relations: list[Relation] | None = omitted("Relations with landmarks.", max_length=limits.ATTRIBUTES)
    excludes: dict[Value, Any] | None = omitted(
        "Attributes that it lacks, and under `relations` those that it does not stand in.",
        max_length=limits.ATTRIBUTES,
    )


class Phrase(Selection, _Said):
    count: int | None = omitted("How many objects are meant, if several.", ge=1, le=limits.OBJECTS)
    view: View | None = omitted("From where its left, right, front and back are seen.")
    plural: bool | None = omitted("Several, with no count.")
    party: Party | None = omitted('"Me" or "you".')
    # Only `understood` has the rest.
    comparisons: list[Comparison] | None = omitted('"Heavier than the box".', max_length=MOST_LISTED)
    exceptions: "list[Landmark] | None" = omitted("What it is not.", max_length=MOST_LISTED)
    alternatives: "list[Landmark] | None" = omitted("It fits at least one of these.", max_length=MOST_LISTED)
    labels: list[Value] | None = omitted("Words from its name, number or place.", max_length=MOST_LISTED)
    pronoun: Pronoun | None = omitted("As it was said.")
    other: bool | None = omitted('"The other one".')


class Landmark(Phrase):
    """A phrase within a phrase."""

    text: str | None = omitted("Its own words.")
    definite: bool | None = omitted('False where several objects fit: "on a table".')


# Fills in the references to Landmark, before models in other modules inherit them.
Phrase.model_rebuild()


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
