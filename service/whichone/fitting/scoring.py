"""How well a speaker predicts what people said."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import lgamma, log
from typing import Any

from whichone.contract.fitting import Proportion, Scores
from whichone.fitting.corpus import Observation, Said, tally
from whichone.fitting.outcomes import chance, chance_at_random
from whichone.speakers import Contrast, Distribution, Speaker

FLOOR = 1e-12  # the chance that a forbidden description is scored with
_LEAST_SHOWN = 0.005


def score(speaker: Speaker, observations: Iterable[Observation]) -> Scores:
    totals: dict[str, Any] = dict.fromkeys(["trials", "log_likelihood", "forbidden", *_MEANS], 0)
    for contrast, outcomes in tally(observations).items():
        distribution = speaker.speak(contrast, conditioned=False)
        [(best, _)], _ = distribution.top(1)
        for said, times in outcomes.items():
            probability = _with_lapse(speaker, distribution, contrast, said)
            totals["trials"] += times
            totals["log_likelihood"] += times * log(probability or FLOOR)
            totals["forbidden"] += times * (probability == 0)
            for measure, value in _overlap(_names(contrast, [best]), _names(contrast, said)).items():
                totals[measure] += times * value
    return _from_totals(totals)


def pooled(parts: Sequence[Scores]) -> Scores:
    totals = {
        key: sum(getattr(part, key) for part in parts) for key in ("trials", "log_likelihood", "forbidden")
    }
    return _from_totals(
        totals | {key: sum(getattr(part, key) * part.trials for part in parts) for key in _MEANS}
    )


def proportions(speaker: Speaker, observations: Iterable[Observation]) -> list[Proportion]:
    """For every set of attributes that people used or the speaker would, most used first."""
    scenes = tally(observations)
    counts: Counter[frozenset[str]] = Counter()
    for contrast, outcomes in scenes.items():
        for said, times in outcomes.items():
            counts[_names(contrast, said)] += times
        for subset, _ in speaker.speak(contrast, conditioned=False).top(8)[0]:
            counts[_names(contrast, [subset])] += 0
    predicted = dict.fromkeys(counts, 0.0)
    for contrast, outcomes in scenes.items():
        distribution = speaker.speak(contrast, conditioned=False)
        masks = dict.fromkeys(contrast.attributes, 0)
        for index, name in enumerate(contrast.attributes):
            masks[name] |= 1 << index
        for names in filter(frozenset(masks).issuperset, counts):
            said = tuple(masks[name] for name in names)
            predicted[names] += outcomes.total() * _with_lapse(speaker, distribution, contrast, said)
    total = counts.total()
    return [
        Proportion(
            described=sorted(names), count=count, observed=count / total, predicted=predicted[names] / total
        )
        for names, count in counts.most_common()
        if count or predicted[names] >= _LEAST_SHOWN * total
    ]


def log_multinomial_coefficient(observations: Iterable[Observation]) -> float:
    """The orders in which each scene's counts could have come about."""
    return sum(
        lgamma(outcomes.total() + 1) - sum(lgamma(times + 1) for times in outcomes.values())
        for outcomes in tally(observations).values()
    )


_MEANS = ("dice", "masi", "accuracy")


def _from_totals(totals: dict[str, Any]) -> Scores:
    means = {key: totals[key] / totals["trials"] for key in _MEANS}
    return Scores(**totals | means, log_likelihood_per_trial=totals["log_likelihood"] / totals["trials"])


def _with_lapse(speaker: Speaker, distribution: Distribution, contrast: Contrast, said: Said) -> float:
    lapse = speaker.parameters.lapse
    return (1 - lapse) * chance(distribution, said) + lapse * chance_at_random(contrast, said)


def _names(contrast: Contrast, masks: Sequence[int]) -> frozenset[str]:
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
