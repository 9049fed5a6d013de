"""What `fit`, `evaluate` and `compare` give."""

from typing import Any, Literal

from pydantic import Field

from whichone.contract.base import Model
from whichone.contract.profile import Profile


class Estimate(Model):
    value: float
    interval: tuple[float, float] | None = Field(description="95%. None at a bound, or where unidentified.")


class Fit(Model):
    model: str
    trials: int
    log_likelihood: float | None = Field(description="Of all the trials together. None for `pact`.")
    parameters: dict[str, Any] = Field(description="The model's block in the profile.")
    estimates: dict[str, Estimate] = Field(description="The free parameters, named as `fix` takes them.")
    unidentified: dict[str, str] = Field(description="Parameters that the trials do not settle, and why.")
    warnings: list[str]
    profile: Profile


class Scores(Model):
    trials: int
    log_likelihood: float = Field(description="Of all the trials together.")
    log_likelihood_per_trial: float
    forbidden: int = Field(description="Trials that the model gives no chance. They score a fixed floor.")
    dice: float = Field(description="Mean overlap of the most probable description with the person's.")
    masi: float = Field(description="As `dice`, but harder on sets where neither contains the other.")
    accuracy: float = Field(description="How often the most probable description is exactly the person's.")


class Evaluation(Scores):
    model: str
    profile: str
    warnings: list[str]


class Proportion(Model):
    described: list[str]
    count: int
    observed: float
    predicted: float


class Fold(Scores):
    held_out: list[str] = Field(description="The condition or speakers that are predicted from the rest.")
    parameters: dict[str, Any]
    unidentified: dict[str, str]
    proportions: list[Proportion]


class ComparedModel(Scores):
    """Every score is of trials that were held out."""

    model: str
    free_parameters: int
    likelihood: float = Field(description="p(counts | model), multinomial coefficient included.")
    log10_likelihood: float = Field(description="The same, also where it is too small for a float.")
    bic: float
    bayes_factor: float | None = Field(description="For the best model over this one. None if too large.")
    log10_bayes_factor: float
    folds: list[Fold]


class Comparison(Model):
    by: Literal["condition", "speaker"]
    trials: int
    models: list[ComparedModel] = Field(description="Lowest BIC first.")
    warnings: list[str]
