"""Chooses among a speech recogniser's alternatives, and finds those that contest the choice."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from whichone.contract.requests import Alternative
from whichone.dialogue.agenda import StepBelief, phrases_of

CONTESTED = 0.25
"""Alternatives that mean something else may hold this share of the weight before it takes a question."""
LARGEST_PERCENTAGE = 100


class WeighedAlternative(NamedTuple):
    """One alternative, with the steps that it would come to."""

    weight: float
    is_scored: bool
    steps: Sequence[StepBelief]
    is_understood: bool
    """Whether each of its own words has a use."""


def words_of(alternative: Alternative) -> str:
    return alternative.text or alternative.transcript or ""


def weights_of(alternatives: Sequence[Alternative]) -> list[tuple[float, bool]]:
    """The recogniser's weight for each alternative, and whether it gave a score.

    Scores are logarithms if any is negative, or is a fraction above 100. An alternative without a score
    gets the best one's weight divided by its rank, and no more than the probability that is left."""
    scores = [each.confidence if each.score is None else each.score for each in alternatives]
    given = [each for each in scores if each is not None]
    if any(each < 0 or (each > LARGEST_PERCENTAGE and not each.is_integer()) for each in given):
        weights = [None if each is None else exp(each - max(given)) for each in scores]
        left = 1.0
    else:
        weights = [each or None for each in scores]
        left = max(1 - sum(given), 0.01) if max(given, default=0) <= 1 else max(given)
    best = max(filter(None, weights), default=1)
    return [
        (min(best / rank, left), False) if weight is None else (weight, True)
        for rank, weight in enumerate(weights, 1)
    ]


def choose(hypotheses: Sequence[WeighedAlternative]) -> tuple[int, list[int] | None]:
    """The number of the best hypothesis. If it is contested, also one number for each rival meaning.

    One that makes sense in the scene beats one that does not, unless the recogniser is far surer of that."""
    sensible = [at for at, each in enumerate(hypotheses) if _makes_sense(each)] or range(len(hypotheses))
    weights = {at: hypotheses[at].weight * exp(-_oddness(hypotheses[at])) for at in sensible}
    by_meaning: dict[object, list[int]] = {}
    for at in sorted(sensible, key=weights.__getitem__, reverse=True):
        by_meaning.setdefault(_meaning(hypotheses[at].steps), []).append(at)
    best, *rivals = sorted(by_meaning.values(), key=lambda each: -sum(map(weights.__getitem__, each)))
    against = sum(weights[at] for each in rivals for at in each)
    own, surest = sum(hypotheses[at].weight for at in best), max(each.weight for each in hypotheses)
    is_overruled = hypotheses[best[0]].is_scored and own < CONTESTED * (own + surest)
    is_contested = against > CONTESTED * sum(weights.values()) or is_overruled
    return best[0], [each[0] for each in rivals] if is_contested else None


def _makes_sense(hypothesis: WeighedAlternative) -> bool:
    """Whether it refuses something, or else fits the scene word for word."""
    if any(step.heard.utterance.forbids or step.heard.utterance.cancelled for step in hypothesis.steps):
        return True
    return hypothesis.is_understood and any(step.phrases for step in hypothesis.steps)


def _oddness(hypothesis: WeighedAlternative) -> float:
    """The parser's cost, except for a refusal, which has to count however it is put."""
    utterances = (step.heard.utterance for step in hypothesis.steps)
    return sum(each.cost for each in utterances if not (each.forbids or each.cancelled))


def _meaning(steps: Sequence[StepBelief]) -> object:
    """All that a program would act on."""
    doings = ((step.heard.utterance, step.condition) for step in steps)
    return (
        tuple(
            (
                each.act,
                each.forbids,
                each.cancelled,
                *map(str.casefold, (each.verb, each.rest, condition)),
                *each.relations.values(),
            )
            for each, condition in doings
        ),
        tuple(
            (each.role, tuple(each.belief.referents) or each.belief.contenders, each.belief.quantity)
            for each in phrases_of(steps)
        ),
    )
