"""The parameters of the model of a pair's own names."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from whichone.contract import limits
from whichone.contract.base import Model, Probability, Value

TABLE_ENTRIES = 50_000
GREATEST_WEIGHT = 100

PactMethod = Literal["cues", "mixture"]
Weight = Annotated[float, Field(ge=-GREATEST_WEIGHT, le=GREATEST_WEIGHT)]
Smoothing = Annotated[float, Field(ge=1e-6, le=1e6)]


def _within_limit(table: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    if (entries := sum(max(len(row), 1) for row in table.values())) > TABLE_ENTRIES:
        raise ValueError(f"It holds {entries:,} numbers in all; the limit is {TABLE_ENTRIES:,}")
    return table


Count = Annotated[float, Field(ge=1e-6, le=1e9)]
Experience = Annotated[dict[Value, dict[Value, Count]], AfterValidator(_within_limit)]
Associations = Annotated[dict[Value, dict[Value, Weight]], AfterValidator(_within_limit)]


class CueWeights(Model):
    """What each cue adds to an object's log weight."""

    likelihood: Weight = Field(0.9, description="How likely its language model finds the text's stems.")
    likeness: Weight = Field(2.4, description="How like the text is to what this pair has called it.")
    associations: Weight = Field(0.4, description="The regression on earlier dialogues.")
    containment: Weight = Field(1.5, description="This pair has used every word of the text for it.")
    spelling: Weight = Field(0.4, description="Runs of letters that the text shares with its words.")
    unmentioned: Weight = Field(0.0, description="This pair has not spoken of it yet.")
    new_words: Weight = Field(3.2, description="That, and the text has words new to the pair.")
    recency: Weight = Field(0.4, description="One over the number of mentions since its last.")
    rotation: Weight = Field(1.8, description="How far this dialogue has taken its objects in turn.")


class MixtureParameters(Model):
    """The published model (Hough and others 2024), with its authors' values."""

    pact_smoothing: Smoothing = Field(0.1, description="Added to each word's count in the pact.")
    experience_smoothing: Smoothing = Field(0.9, description="Added to each word's count in the experience.")
    pact_weight: Probability = Field(0.1, description="The share of a settled pact in the mixture.")
    stable: int = Field(6, ge=1, le=limits.MENTIONS, description="The mentions that settle a pact.")


class PactParameters(Model):
    """How a pair's earlier words weigh on a new mention."""

    method: PactMethod = Field("cues", description="`mixture` is the published model.")
    weights: CueWeights = Field(default_factory=CueWeights, description="For `cues`.")
    mixture: MixtureParameters = Field(default_factory=MixtureParameters, description="For `mixture`.")
    experience: Experience = Field(
        default_factory=dict, description="For each object's id, how much earlier pairs used each word."
    )
    associations: Associations = Field(
        default_factory=dict, description="For each run of letters, how far it speaks for each object's id."
    )
