"""The listener's block of a profile."""

from typing import Annotated

from pydantic import Field

from whichone.contract import limits
from whichone.contract.base import Model, Probability, Value
from whichone.contract.parameters import PerAttribute

Row = Annotated[dict[Value, Probability], Field(max_length=limits.ATTRIBUTES)]
Meaning = Annotated[dict[Value, Annotated[float, Field(ge=-20, le=20)]], Field(max_length=limits.ATTRIBUTES)]

# Model-labelled: for a true value, the chance that a speaker calls it something else.
CONFUSIONS = {
    "turquoise": {"blue": 0.6, "green": 0.4, "cyan": 0.6, "teal": 0.5},
    "cyan": {"blue": 0.6, "green": 0.2, "turquoise": 0.6},
    "teal": {"blue": 0.4, "green": 0.5, "turquoise": 0.5},
    "blue": {"purple": 0.15, "turquoise": 0.15, "green": 0.04},
    "dark blue": {"black": 0.2, "purple": 0.15},
    "green": {"turquoise": 0.12, "blue": 0.04, "yellow": 0.04},
    "olive": {"brown": 0.2},
    "lime": {"yellow": 0.25},
    "yellow": {"gold": 0.25, "orange": 0.15, "beige": 0.1},
    "gold": {"yellow": 0.5, "orange": 0.15, "bronze": 0.2},
    "orange": {"red": 0.2, "yellow": 0.2, "brown": 0.15},
    "red": {"orange": 0.15, "pink": 0.15, "brown": 0.08, "purple": 0.05},
    "dark red": {"brown": 0.3, "purple": 0.25},
    "pink": {"red": 0.2, "purple": 0.25, "magenta": 0.3},
    "magenta": {"pink": 0.6, "purple": 0.5, "red": 0.2},
    "purple": {"blue": 0.15, "pink": 0.2, "magenta": 0.3},
    "brown": {"orange": 0.12, "red": 0.08, "beige": 0.2, "bronze": 0.15},
    "beige": {"brown": 0.4, "white": 0.3, "yellow": 0.25, "cream": 0.5},
    "cream": {"white": 0.6, "beige": 0.5, "yellow": 0.2},
    "white": {"grey": 0.1, "cream": 0.2, "silver": 0.1},
    "silver": {"grey": 0.6, "white": 0.15},
    "grey": {"silver": 0.35, "white": 0.15, "black": 0.15, "black and white": 0.3, "dark": 0.15},
    "light grey": {"white": 0.3},
    "dark grey": {"black": 0.35},
    "black": {"grey": 0.1, "dark blue": 0.15},
    "brass": {"gold": 0.5, "bronze": 0.4, "yellow": 0.3},
    "medium-sized": {"large": 0.3, "small": 0.3},
    "mug": {"cup": 0.7},
    "cup": {"mug": 0.5, "glass": 0.2},
    "glass": {"cup": 0.3},
    "bowl": {"dish": 0.5, "cup": 0.1},
    "plate": {"dish": 0.6},
    "pot": {"pan": 0.4},
    "pan": {"pot": 0.4},
    "jar": {"bottle": 0.2, "pot": 0.3},
    "vase": {"pot": 0.3},
    "desk": {"table": 0.6},
    "table": {"desk": 0.3},
    "stool": {"chair": 0.4},
    "bench": {"couch": 0.15},
    "armchair": {"couch": 0.15},
    "cube": {"box": 0.6, "square": 0.4},
    "box": {"cube": 0.4, "crate": 0.3},
    "crate": {"box": 0.7},
    "chest": {"box": 0.5},
    "ball": {"circle": 0.3},
    "cylinder": {"can": 0.3, "tube": 0.4},
    "laptop": {"notebook": 0.4},
    "monitor": {"television": 0.3, "computer": 0.4},
    "pencil": {"pen": 0.3},
    "pen": {"pencil": 0.2},
    "dagger": {"knife": 0.6, "sword": 0.2},
    "coat": {"jacket": 0.6},
    "jacket": {"coat": 0.6},
    "tortoise": {"turtle": 0.7},
    "turtle": {"tortoise": 0.4},
    "van": {"car": 0.3, "truck": 0.3},
}


class ListenerParameters(Model):
    """What the listener expects of a speaker. Only `meanings` is fitted; the rest is judged."""

    match: Probability = Field(0.9, description="The chance that a speaker believes what is true.")
    unknown: Probability = Field(
        0.5, description="The same where the value is null, or the word is narrower than the value."
    )
    same_kind: Probability = Field(0.04, description="The same for a noun of the same kind as the true one.")
    mismatch: Probability = Field(0.01, description="The same for anything else that is false.")
    mismatch_by_attribute: PerAttribute[Probability] = Field(
        default_factory=dict, description="Replaces `mismatch` for an attribute; `type` is the noun."
    )
    confusions: dict[Value, Row] = Field(
        default_factory=CONFUSIONS.copy,
        max_length=limits.ATTRIBUTES,
        description="For a true value, the chance that a speaker believes each other word of it.",
    )
    hedge: Probability = Field(0.65, description='How much of its force a property keeps after "probably".')
    insistence: float = Field(2, ge=1, le=100, description='The same after "definitely".')
    focus: Probability = Field(0.9, description="The `focus` of an object that has none.")
    outside_focus: Probability = Field(0.1, description="The same where other objects are in focus.")
    resolved_above: Probability = 0.9
    clear_lead: float = Field(2, ge=1, le=1e6, description="An `uncertain` leader's ratio to the runner-up.")
    settled_entropy: float = Field(
        0.3, ge=0, le=20, description="A question that leaves less is good enough."
    )
    pointing_error: float = Field(10, ge=0.1, le=180, description="How far a ray is usually off, in degrees.")
    click_error: float = Field(
        0.02, ge=1e-6, le=1, description="The same for a click, as a share of the scene."
    )
    meanings: dict[Value, Meaning] = Field(
        default_factory=dict,
        max_length=limits.ATTRIBUTES,
        description="For each graded meaning, such as `next to`, the weight of each feature.",
    )
    keep_to_pact: Probability = Field(0.9, description="How often `describe` reuses the pair's own words.")
