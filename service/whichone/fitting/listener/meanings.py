"""Fits the listener's graded meanings to utterances, by differentiating the formula that it serves with."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from whichone.fitting.listener.utterances import Example
from whichone.fitting.progress import Progress, unreported
from whichone.listener.context import Context
from whichone.listener.crisp import MOST_GRADED, weigh_crisply
from whichone.listener.graded.mixture import add_phrase
from whichone.listener.graded.network import NONE, Arithmetic, Network, Sums, totals
from whichone.listener.graded.weights import Meanings
from whichone.listener.priors import attention
from whichone.listener.readings import hear
from whichone.space.geometry import Floats, Indices

MOST_STEPS = 150
PRIOR_VARIANCE = 1.0
"""How far a weight is expected to lie from where the fit starts."""
BOUND, LEAST_CHANGE = 20, 0.01


class FittedMeanings(NamedTuple):
    meanings: dict[str, dict[str, float]]
    """The weights that the utterances bear on."""
    cases: int
    log_likelihood: float


class MeasuredPhrases:
    """Utterances that have been read and measured once, to be fitted as often as need be."""

    def __init__(self, examples: Sequence[Example], progress: Progress = unreported) -> None:
        self.network = Network()
        self.used: list[int] = []
        """For each phrase of the network, which of the examples it is."""
        self.targets: list[int] = []
        for number, example in enumerate(examples):
            progress("Reading the utterances", number, len(examples))
            if _add(self.network, example):
                self.used.append(number)
                self.targets.append(example.referents[0])


def _add(network: Network, example: Example) -> bool:
    """Adds an utterance, unless it means several objects or nothing of it is graded."""
    scene, text = example.scene, example.request.text or ""
    context = Context(scene.everything, scene.speaker or "viewer")
    heard = hear(scene, text, context.speaker)
    if len(example.referents) != 1 or len(heard.phrases) != 1 or heard.utterance.forbids:
        return False
    options = heard.phrases[0]
    plains = [weigh_crisply(scene, option.settled, context) for option in options]
    is_graded = plains[0].parts or attention(scene, False)
    if not (is_graded and 0 < plains[0].contenders.bit_count() <= MOST_GRADED):
        return False
    add_phrase(network, scene, options, plains, context)
    return True


def fit_meanings(
    examples: Sequence[Example], start: Meanings, progress: Progress = unreported
) -> FittedMeanings:
    phrases = MeasuredPhrases(examples, progress)
    return fit_phrases(phrases, start, progress=progress) if phrases.used else FittedMeanings({}, 0, 0)


def fit_phrases(
    phrases: MeasuredPhrases,
    start: Meanings,
    counts: Floats | float = 1.0,
    variance: float = PRIOR_VARIANCE,
    progress: Progress = unreported,
) -> FittedMeanings:
    """The most probable weights under a normal prior around `start`. Each phrase has one of `counts`."""
    from autograd import numpy as anp
    from autograd import value_and_grad
    from scipy.optimize import minimize

    network, links = phrases.network, phrases.network.links()
    names, arithmetic_for = _differentiable(network)
    prior = np.array([start.get(meaning, {}).get(feature, 0.0) for meaning, feature in names])
    is_meant = _meant(links.objects, links.phrase_of_candidate, phrases.targets)

    def log_likelihood(weights: Floats) -> float:
        arithmetic = arithmetic_for(weights)
        meant = arithmetic.total(
            links.phrase_of_candidate, network.chances(links, arithmetic) * is_meant, network.phrases
        )
        found: float = anp.sum(counts * anp.log(meant + 1e-12))
        return found

    def loss(weights: Floats) -> float:
        found: float = anp.sum((weights - prior) ** 2) / (2 * variance) - log_likelihood(weights)
        return found

    steps = iter(range(1, 2 * MOST_STEPS + 1))
    # Speakers who use a word the other way round look like noise from the prior, so it also starts from 0.
    found = [
        minimize(
            value_and_grad(loss),
            first,
            jac=True,
            method="L-BFGS-B",
            bounds=[(-BOUND, BOUND)] * len(prior),
            options={"maxiter": MOST_STEPS, "ftol": 1e-6},
            callback=lambda _: progress("Fitting the listener", next(steps), 2 * MOST_STEPS),
        )
        for first in (prior, np.where([name == "slip" for _, name in names], prior, 0))
    ]
    best = min(found, key=lambda each: each.fun).x
    meanings: dict[str, dict[str, float]] = {}
    for (meaning, feature), before, after in zip(names, prior.tolist(), best.round(3).tolist(), strict=True):
        if abs(after - before) >= LEAST_CHANGE:
            meanings.setdefault(meaning, {})[feature] = after
    return FittedMeanings(meanings, network.phrases, float(log_likelihood(best)))


def _meant(objects: Indices, phrase_of: Indices, targets: Sequence[int]) -> Floats:
    """1 for the candidates that are the target, or for "none of these" where no other is."""
    is_meant = objects == np.array(targets)[phrase_of]
    is_found = np.bincount(phrase_of, is_meant) > 0
    found: Floats = np.where(objects == NONE, ~is_found[phrase_of], is_meant) * 1.0
    return found


def _differentiable(network: Network) -> tuple[list[tuple[str, str]], Callable[[Floats], Arithmetic]]:
    """The meaning and feature of each weight in a vector, and the network's arithmetic for one."""
    from autograd import numpy as anp
    from autograd.extend import defvjp, primitive
    from scipy.sparse import csr_array

    columns = list(filter(None, network.columns))
    names = sorted(
        {(meaning, name) for sums in columns for (meaning, features), _ in sums for name in features}
    )
    places = {name: place for place, name in enumerate(names)}

    def matrix(sums: Sums) -> csr_array:
        values = np.concatenate([table.T.ravel() for _, table in sums])
        used = [
            np.tile(np.array([places[meaning, name] for name in features], np.intp), table.shape[1])
            for (meaning, features), table in sums
        ]
        lengths = np.concatenate([[0], *(np.full(table.shape[1], len(table)) for _, table in sums)])
        return csr_array(
            (values, np.concatenate(used), lengths.cumsum()), shape=(len(lengths) - 1, len(names))
        )

    matrices = {id(sums): matrix(sums) for sums in columns}
    times, total = (
        primitive(lambda table, weights: table @ weights),
        primitive(totals),
    )
    defvjp(times, None, lambda _, table, weights: lambda slopes: table.T @ slopes)
    defvjp(total, None, lambda _, owners, values, size: lambda slopes: slopes[owners])
    return names, lambda weights: Arithmetic(anp, lambda sums: times(matrices[id(sums)], weights), total)
