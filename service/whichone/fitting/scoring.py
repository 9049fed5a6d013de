"""How well a speaker predicts what people said."""

from collections.abc import Iterable, Iterator, Sequence
from math import lgamma, log
from typing import Any

from whichone.contract.fitting import Scores
from whichone.contract.tabular import TableRow, joined
from whichone.fitting.corpus import CodedTrial, Said, tally, without_typicality
from whichone.fitting.outcomes import chance, chance_at_random
from whichone.fitting.trial_list import with_other_columns
from whichone.speaker.models import Contrast, Distribution, Speaker

FLOOR = 1e-12  # the chance that a forbidden description is scored with


def score(speaker: Speaker, observations: Iterable[CodedTrial]) -> Scores:
    totals: dict[str, Any] = dict.fromkeys(["trials", "log_likelihood", "forbidden", *_MEANS], 0)
    for contrast, outcomes in tally(observations).items():
        distribution = speaker.speak(contrast, conditioned=False)
        [(best, _)], _ = distribution.top(1)
        for said, times in outcomes.items():
            probability = with_lapse(speaker, distribution, contrast, said)
            totals["trials"] += times
            totals["log_likelihood"] += times * log(probability or FLOOR)
            totals["forbidden"] += times * (probability == 0)
            for measure, value in _overlap(names_of(contrast, [best]), names_of(contrast, said)).items():
                totals[measure] += times * value
    return _from_totals(totals)


def pooled(parts: Sequence[Scores]) -> Scores:
    totals = {
        key: sum(getattr(part, key) for part in parts) for key in ("trials", "log_likelihood", "forbidden")
    }
    return _from_totals(
        totals | {key: sum(getattr(part, key) * part.trials for part in parts) for key in _MEANS}
    )


def predictions(model: str, speaker: Speaker, observations: Iterable[CodedTrial]) -> Iterator[TableRow]:
    """For each trial, the chance of what was said, and the likeliest description."""
    spoken: dict[Contrast, tuple[Distribution, int]] = {}
    for each in observations:
        contrast = each.contrast
        if contrast not in spoken:
            distribution = speaker.speak(contrast, conditioned=False)
            spoken[contrast] = distribution, distribution.top(1)[0][0][0]
        distribution, best = spoken[contrast]
        probability = with_lapse(speaker, distribution, contrast, each.said)
        row = {
            "model": model,
            "number": each.number,
            "source": each.trial.source,
            "speaker": each.speaker,
            "condition": each.condition,
            "text": each.trial.text,
            "count": each.times,
            "described": joined(sorted(names_of(contrast, each.said))),
            "probability": probability,
            "log_likelihood": log(probability or FLOOR),
            "predicted": joined(sorted(names_of(contrast, [best]))),
            "predicted_probability": with_lapse(speaker, distribution, contrast, _each_on_its_own(best)),
        }
        yield with_other_columns(row, each.trial)


def _each_on_its_own(subset: int) -> Said:
    return tuple(1 << index for index in range(subset.bit_length()) if subset >> index & 1)


def log_multinomial_coefficient(observations: Iterable[CodedTrial]) -> float:
    """The logarithm of the number of orders in which each scene's counts could have come about."""
    return sum(
        lgamma(outcomes.total() + 1) - sum(lgamma(times + 1) for times in outcomes.values())
        for outcomes in tally(without_typicality(observations)).values()
    )


_MEANS = ("dice", "masi", "accuracy")


def _from_totals(totals: dict[str, Any]) -> Scores:
    means = {key: totals[key] / totals["trials"] for key in _MEANS}
    return Scores(**totals | means, log_likelihood_per_trial=totals["log_likelihood"] / totals["trials"])


def with_lapse(speaker: Speaker, distribution: Distribution, contrast: Contrast, said: Said) -> float:
    lapse = speaker.parameters.lapse
    return (1 - lapse) * chance(distribution, said) + lapse * chance_at_random(contrast, said)


def names_of(contrast: Contrast, masks: Sequence[int]) -> frozenset[str]:
    return frozenset(
        name for mask in masks for index, name in enumerate(contrast.attributes) if mask >> index & 1
    )


def _overlap(ours: frozenset[str], theirs: frozenset[str]) -> dict[str, float]:
    if ours == theirs:
        return dict.fromkeys(_MEANS, 1.0)
    shared = len(ours & theirs)
    monotonicity = 2 / 3 if ours < theirs or theirs < ours else 1 / 3  # Passonneau 2006
    return {
        "dice": 2 * shared / (len(ours) + len(theirs)),
        "masi": monotonicity * shared / len(ours | theirs),
    }
