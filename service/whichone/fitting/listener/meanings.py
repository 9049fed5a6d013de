"""Fits the listener's graded meanings to utterances, on the very scores that it serves with."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from whichone.fitting.listener.utterances import Example
from whichone.fitting.progress import Progress, unreported
from whichone.listener.crisp import Context, weigh_crisply
from whichone.listener.graded.mixture import NONE, graded
from whichone.listener.graded.scores import Block, Gradients, Score, Weights
from whichone.listener.graded.weights import Meanings
from whichone.listener.posterior import Floats
from whichone.listener.readings import hear

PASSES = 12
BATCH = 32
LEAST_STEPS = 300
STEP = 0.04
PRIOR_VARIANCE = 0.5
"""How far a weight is expected to lie from where the fit starts."""
_MOMENTUM, _MEMORY = 0.9, 0.99


class Case(NamedTuple):
    log_chances: Score
    is_meant: Floats


class FittedMeanings(NamedTuple):
    meanings: dict[str, dict[str, float]]
    cases: int
    log_likelihood: float


class _Parameters(Weights):
    """All weights in one vector, which grows as new features are met."""

    def __init__(self, start: Meanings) -> None:
        self.start = start
        self.places: dict[tuple[str, str], int] = {}
        self.values: Floats = np.zeros(0)
        self._indices: dict[Block, list[int]] = {}

    def of(self, block: Block) -> Floats:
        if block not in self._indices:
            meaning, features = block
            new = [name for name in features if (meaning, name) not in self.places]
            self.places |= {(meaning, name): len(self.places) + at for at, name in enumerate(new)}
            self.values = np.append(self.values, [self.start.get(meaning, {}).get(name, 0) for name in new])
            self._indices[block] = [self.places[meaning, name] for name in features]
        return self.values.take(self._indices[block])

    def flattened(self, gradients: Gradients) -> Floats:
        total = np.zeros(len(self.values))
        for block, gradient in gradients.items():
            total[self._indices[block]] += gradient
        return total


def case_of(example: Example) -> Case | None:
    """None where the words have no graded meaning, or several objects are meant."""
    request, scene, referents, _ = example
    context = Context(scene.everything, scene.speaker or "viewer")
    heard = hear(scene, request.text or "", context.speaker)
    if len(referents) != 1 or not heard.phrases or heard.utterance.forbids:
        return None
    options = heard.phrases[0]
    plains = [weigh_crisply(scene, option.settled, context) for option in options]
    if not (plains[0].parts and plains[0].contenders):
        return None
    log_chances, objects = graded(scene, options, plains, context)
    return Case(log_chances, (objects == (referents[0] if referents[0] in objects else NONE)).astype(float))


def fit_meanings(
    examples: Sequence[Example], start: Meanings, progress: Progress = unreported
) -> FittedMeanings:
    """The most probable weights under a normal prior around `start`, found with Adam."""
    cases: list[Case] = []
    for number, example in enumerate(examples):
        progress("Reading the utterances", number, len(examples))
        cases += filter(None, [case_of(example)])
    parameters = _Parameters(start)
    for case in cases:
        case.log_chances.value(parameters)
    prior, random = parameters.values.copy(), Random(0)
    mean, square = np.zeros(len(prior)), np.zeros(len(prior))
    steps = max(PASSES * len(cases) // BATCH, LEAST_STEPS) if cases else 0
    waiting: list[Case] = []
    for step in range(1, steps + 1):
        progress("Fitting the listener", step, steps)
        waiting = waiting or random.sample(cases, len(cases))
        batch, waiting = waiting[:BATCH], waiting[BATCH:]
        gradients: Gradients = {}
        for case in batch:
            chances = np.exp(case.log_chances.value(parameters)) * case.is_meant
            case.log_chances.pull(chances / max(chances.sum(), 1e-300), gradients)
        slope = parameters.flattened(gradients) / len(batch) - (parameters.values - prior) / (
            PRIOR_VARIANCE * len(cases)
        )
        mean += (1 - _MOMENTUM) * (slope - mean)
        square += (1 - _MEMORY) * (slope**2 - square)
        unbiased = mean / (1 - _MOMENTUM**step) / (np.sqrt(square / (1 - _MEMORY**step)) + 1e-3)
        parameters.values = parameters.values + STEP * (1 - step / steps) * unbiased
    meanings = {meaning: dict(weights) for meaning, weights in start.items()}
    for (meaning, name), place in parameters.places.items():
        meanings.setdefault(meaning, {})[name] = round(float(parameters.values[place].clip(-20, 20)), 3)
    found = (np.exp(case.log_chances.value(parameters)).dot(case.is_meant) for case in cases)
    return FittedMeanings(meanings, len(cases), sum(float(np.log(max(each, 1e-300))) for each in found))
