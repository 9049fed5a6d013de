"""What `fit`, `evaluate` and `compare` give."""

from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from whichone.contract.base import Model
from whichone.contract.profile import Profile
from whichone.contract.tabular import TableRow, Tables, Tabular, joined

Grouping = Literal["condition", "speaker"]
Independent = Literal["speakers", "trials"]


class Estimate(Model):
    value: float
    interval: tuple[float, float] | None = Field(description="95%. None at a bound, or where unidentified.")


class Estimates(Model):
    trials: int
    log_likelihood: float | None = Field(description="Of all the trials together. None for `pact`.")
    parameters: dict[str, Any] = Field(description="The model's block in the profile.")
    estimates: dict[str, Estimate] = Field(description="The free parameters, named as `fix` takes them.")
    unidentified: dict[str, str] = Field(description="Parameters that the trials do not settle, and why.")
    intervals: Independent = Field("trials", description="What the intervals take to be independent.")

    def parameter_rows(self) -> Iterator[TableRow]:
        for name in self.estimates | self.unidentified:
            estimate = self.estimates.get(name)
            low, high = (estimate and estimate.interval) or (None, None)
            yield {
                "trials": self.trials,
                "parameter": name,
                "value": estimate.value if estimate else None,
                "low": low,
                "high": high,
                "unidentified": self.unidentified.get(name),
            }


class Fit(Estimates, Tabular):
    model: str
    by: Grouping | None = None
    groups: dict[str, Estimates] = Field(default_factory=dict, description="A fit for each of `by`.")
    warnings: list[str]
    profile: Profile

    def tables(self) -> Tables:
        return {"estimates": self._estimate_rows}

    def _estimate_rows(self) -> Iterator[TableRow]:
        for group, fit in [(None, self), *self.groups.items()]:
            for row in fit.parameter_rows():
                yield {"model": self.model} | ({self.by: group} if self.by else {}) | row


class Scores(Model):
    trials: int
    log_likelihood: float = Field(description="Of all the trials together.")
    log_likelihood_per_trial: float
    forbidden: int = Field(description="Trials that the model gives no chance. They score a fixed floor.")
    dice: float = Field(description="Mean overlap of the most probable description with the person's.")
    masi: float = Field(description="As `dice`, but harder on sets where neither contains the other.")
    accuracy: float = Field(description="How often the most probable description is exactly the person's.")


class Evaluation(Scores, Tabular):
    model: str
    profile: str
    warnings: list[str]
    predictions: list[TableRow] = Field(default_factory=list, exclude=True, repr=False)

    def tables(self) -> Tables:
        scores = {"model": self.model, "profile": self.profile} | self.model_dump(exclude={"warnings"})
        return {"scores": lambda: [scores], "predictions": lambda: self.predictions}


class Understanding(Model, Tabular):
    """How well the listener does on people's utterances, as shares of all of them."""

    model: Literal["listener"] = "listener"
    profile: str
    trials: int
    first: float = Field(description="The referents, or else the likeliest candidates, are the ones meant.")
    right: float = Field(description="That, and `resolved`.")
    wrong: float = Field(description="`resolved` to anything else.")
    warnings: list[str] = Field(default_factory=list)
    predictions: list[TableRow] = Field(default_factory=list, exclude=True, repr=False)

    def tables(self) -> Tables:
        scores = self.model_dump(exclude={"warnings"})
        return {"scores": lambda: [scores], "predictions": lambda: self.predictions}


class Proportion(Model):
    described: list[str]
    count: int
    observed: float
    interval: tuple[float, float] = Field(description="95%, of `observed`. It respects speakers.")
    predicted: float


class Fold(Scores):
    held_out: list[str] = Field(description="The condition or speakers that are predicted from the rest.")
    parameters: dict[str, Any]
    unidentified: dict[str, str]
    proportions: list[Proportion]


class ConditionScores(Scores):
    """Each of a condition's trials is predicted by the fold that held it out."""

    condition: str | None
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
    conditions: list[ConditionScores]


class Comparison(Model, Tabular):
    by: Grouping
    trials: int
    models: list[ComparedModel] = Field(description="Lowest BIC first.")
    warnings: list[str]
    predictions: list[TableRow] = Field(default_factory=list, exclude=True, repr=False)

    def tables(self) -> Tables:
        return {
            "models": self._model_rows,
            "proportions": self._proportion_rows,
            "predictions": lambda: self.predictions,
        }

    def _model_rows(self) -> Iterator[TableRow]:
        for each in self.models:
            yield {"model": each.model} | each.model_dump(exclude={"folds", "conditions"})

    def _proportion_rows(self) -> Iterator[TableRow]:
        for model in self.models:
            for condition in model.conditions:
                for each in condition.proportions:
                    yield {
                        "model": model.model,
                        "condition": condition.condition,
                        "trials": condition.trials,
                        "described": joined(each.described),
                        "count": each.count,
                        "observed": each.observed,
                        "low": each.interval[0],
                        "high": each.interval[1],
                        "predicted": each.predicted,
                    }
