"""The parameters that choose what is added where attributes leave twins."""

from typing import Annotated

from pydantic import Field

from whichone.contract.base import Model, Value

Weights = Annotated[dict[Value, Annotated[float, Field(ge=-100, le=100)]], Field(max_length=2_000)]


class AdditionParameters(Model):
    """A logistic model of what people say, with a weight for each feature of an addition; others are 0."""

    said: Weights = Field(default_factory=dict, description="Whether people say it where it is true.")
    found: Weights = Field(
        default_factory=dict,
        description="Kept and not used: the listener gives the chance of being understood.",
    )
