"""The parameters of each speaker model. The bounds keep every model's arithmetic finite."""

from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from whichone.contract import limits
from whichone.contract.base import Model, Probability, Value
from whichone.contract.errors import shown
from whichone.contract.spelling import attribute_name

SpeakerName = Literal[
    "pro",
    "ia",
    "ia-nondeterministic",
    "ia-modified",
    "ia-modified-eager",
    "greedy",
    "full-brevity",
    "rsa",
    "rsa-continuous",
    "rsa-mirage",
    "learned",
]

LEAST_PREFERENCE, GREATEST_PREFERENCE = 1e-12, 1e12
MOST_STYLES = 8

T = TypeVar("T")


def _by_attribute_name(values: dict[str, T]) -> dict[str, T]:
    keys: dict[str, str] = {}
    for key in values:
        if (earlier := keys.setdefault(attribute_name(key), key)) != key:
            raise ValueError(f"{shown(earlier)} and {shown(key)} are the same attribute; give it once")
    return {name: values[key] for name, key in keys.items()}


PerAttribute = Annotated[
    dict[Value, T], Field(max_length=4 * limits.ATTRIBUTES), AfterValidator(_by_attribute_name)
]
Preference = Annotated[float, Field(ge=LEAST_PREFERENCE, le=GREATEST_PREFERENCE)]
Eagerness = Annotated[float, Field(ge=-1, le=1)]
Cost = Annotated[float, Field(ge=-1e4, le=1e4)]
Weight = Annotated[float, Field(ge=-1e3, le=1e3)]


class SpeakerParameters(Model):
    lapse: Probability = Field(0, description="The share of descriptions made at random; for scoring only.")


class PreferenceParameters(SpeakerParameters):
    preferences: PerAttribute[Preference] = Field(
        default_factory=dict, description="How much each attribute is liked. Only the ratios matter."
    )
    default_preference: Preference = Field(1, description="For attributes that no profile names.")


class EagerParameters(PreferenceParameters):
    eagerness: Eagerness = Field(
        0, description="Added to the chance of saying more than is needed. Given alone, it sets both."
    )
    eagerness_with_type: Eagerness = Field(0, description="The same where the noun rules something out.")


class ProParameters(EagerParameters):
    max_modifiers: int = Field(
        3, ge=1, le=limits.ATTRIBUTES, description="Among four or more properties, unless more are needed."
    )
    surplus: float = Field(
        0.35,
        ge=1e-6,
        le=1,
        description="Among as many, the factor for each needless modifier after the first.",
    )


class RsaParameters(SpeakerParameters):
    rationality: float = Field(1, ge=0, le=1e4, description="0 speaks at random; high picks only the best.")
    costs: PerAttribute[Cost] = Field(default_factory=dict, description="The cost of saying each attribute.")
    default_cost: Cost = Field(0, description="For attributes that `costs` leaves out.")
    max_attributes: int | None = Field(None, ge=1, le=limits.ATTRIBUTES, description="The longest phrase.")


class ContinuousParameters(RsaParameters):
    reliability: PerAttribute[Probability] = Field(
        default_factory=dict, description="How well each attribute's word fits an object that has it."
    )
    default_reliability: Probability = Field(0.9, description="For attributes that `reliability` leaves out.")


class MirageParameters(RsaParameters):
    mirage_mass: float = Field(0, ge=0, lt=1, description="The belief in objects that were overlooked.")


class AttributeWeights(Model):
    """What saying one attribute adds to a description's score."""

    said: Weight = 0
    rules_out: Weight = Field(0, description="Times the share of the distractors that it rules out.")
    rules_out_alike: Weight = Field(0, description="The same among the distractors of the target's type.")
    atypical: Weight = Field(0, description="Times 1 for a blue banana's colour, and -1 for a yellow one's.")


class Style(Model):
    """One way of speaking: the chance of a description is in proportion to exp(score)."""

    share: float = Field(1, ge=1e-12, le=1e12, description="How common it is. Only the ratios matter.")
    attributes: PerAttribute[AttributeWeights] = Field(default_factory=dict)
    default_attribute: AttributeWeights = Field(
        default_factory=AttributeWeights, description="For attributes that are not named."
    )
    distinguishing: Weight = Field(0, description="Where the description singles the target out.")
    minimal: Weight = Field(0, description="Where it does so with nothing to spare.")
    informative: Weight = Field(0, description="Times minus the logarithm of the number of objects it fits.")


class LearnedParameters(SpeakerParameters):
    styles: list[Style] = Field(default_factory=lambda: [Style()], min_length=1, max_length=MOST_STYLES)


SPEAKER_PARAMETERS: dict[str, type[SpeakerParameters]] = {
    "pro": ProParameters,
    "ia": PreferenceParameters,
    "ia-nondeterministic": PreferenceParameters,
    "ia-modified": PreferenceParameters,
    "ia-modified-eager": EagerParameters,
    "greedy": PreferenceParameters,
    "full-brevity": PreferenceParameters,
    "rsa": RsaParameters,
    "rsa-continuous": ContinuousParameters,
    "rsa-mirage": MirageParameters,
    "learned": LearnedParameters,
}
