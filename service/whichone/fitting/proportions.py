"""How often each set of attributes was said, and how often a model would say it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from whichone.contract.fitting import Proportion
from whichone.fitting.clusters import proportion_intervals
from whichone.fitting.corpus import CodedTrial, tally
from whichone.fitting.scoring import names_of, with_lapse
from whichone.speaker.models import Contrast, Distribution, Speaker

_LEAST_SHOWN = 0.005
_LIKELIEST = 8  # of each scene, the descriptions that may be shown though nobody used them


class Predicted(NamedTuple):
    """Observations, and the speaker who predicts them."""

    speaker: Speaker
    observations: Sequence[CodedTrial]


def proportions(parts: Sequence[Predicted]) -> list[Proportion]:
    """The observed and predicted share of each set of attributes, most used first."""
    observations = [each for part in parts for each in part.observations]
    used = [names_of(each.contrast, each.said) for each in observations]
    counts: Counter[frozenset[str]] = Counter()
    for names, each in zip(used, observations, strict=True):
        counts[names] += each.times
    spoken = [(part.speaker, *each) for part in parts for each in _summed_by_layout(part)]
    for _, contrast, distribution in spoken:
        counts.update(dict.fromkeys((names_of(contrast, [s]) for s, _ in distribution.top(_LIKELIEST)[0]), 0))
    predicted = dict.fromkeys(counts, 0.0)
    for speaker, contrast, distribution in spoken:
        masks = dict.fromkeys(contrast.attributes, 0)
        for index, name in enumerate(contrast.attributes):
            masks[name] |= 1 << index
        for names in filter(frozenset(masks).issuperset, counts):
            said = tuple(masks[name] for name in names)
            predicted[names] += distribution.total * with_lapse(speaker, distribution, contrast, said)
    total = counts.total()
    shown = [
        names for names, count in counts.most_common() if count or predicted[names] >= _LEAST_SHOWN * total
    ]
    numbers = {names: number for number, names in enumerate(shown)}
    counted = np.eye(len(shown))[[numbers[names] for names in used]]
    return [
        Proportion(
            described=sorted(names),
            count=counts[names],
            observed=counts[names] / total,
            interval=interval,
            predicted=predicted[names] / total,
        )
        for names, interval in zip(shown, proportion_intervals(observations, counted), strict=True)
    ]


def _summed_by_layout(part: Predicted) -> Iterable[tuple[Contrast, Distribution]]:
    """Expected counts, added up over the scenes in which each subset has the same names."""
    sums: dict[Hashable, tuple[Contrast, Distribution]] = {}
    for contrast, outcomes in tally(part.observations).items():
        own = part.speaker.speak(contrast, conditioned=False)
        empty = Distribution(np.zeros(len(own.weights)), 0, own.properties, own.always)
        _, summed = sums.setdefault((contrast.attributes, *own.properties, own.always), (contrast, empty))
        summed.weights += own.weights * (outcomes.total() / own.total)
        summed.total += outcomes.total()
    return sums.values()
