from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from whichone.contract import limits
from whichone.contract.base import Model, Probability, Value

EXPERIENCE_WORDS = 50_000
GREATEST_WEIGHT = 100

PactMethod = Literal["cues", "mixture"]
Experience = dict[Value, dict[Value, Annotated[float, Field(ge=1e-6, le=1e9)]]]
Weight = Annotated[float, Field(ge=-GREATEST_WEIGHT, le=GREATEST_WEIGHT)]
Smoothing = Annotated[float, Field(ge=1e-6, le=1e6)]


def _within_limit(experience: Experience) -> Experience:
    if (words := sum(map(len, experience.values()))) > EXPERIENCE_WORDS:
        raise ValueError(f"The experience holds {words:,} words in all; the limit is {EXPERIENCE_WORDS:,}")
    return experience


class CueWeights(Model):
    """What each cue adds to an object's log weight."""

    likelihood: Weight = Field(1.5, description="How likely its language model finds the text's stems.")
    pact: Weight = Field(3.1, description="The text's likeness to what this pair has called it.")
    experience: Weight = Field(2.5, description="Its likeness to what earlier pairs called it.")
    containment: Weight = Field(1.5, description="This pair has used every word of the text for it.")
    new_words: Weight = Field(3.3, description="Words new to the pair, for an object not yet mentioned.")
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
    experience: Annotated[Experience, Field(max_length=limits.OBJECTS), AfterValidator(_within_limit)] = (
        Field(
            default_factory=dict, description="For each object's id, how much earlier pairs used each word."
        )
    )
