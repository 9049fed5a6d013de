"""Conceptual pacts: which object a text means, from what this pair and earlier ones have called each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from whichone.contract.pact import TABLE_ENTRIES, MixtureParameters, PactParameters
from whichone.contract.spelling import fold
from whichone.listener.pacts.cues import CUES, crowding, cues
from whichone.listener.pacts.words import Floats, Mentions, Usage, usage, words_in


class PactEvidence(NamedTuple):
    log_weights: Floats  # one for each object; their softmax is the posterior
    familiar: frozenset[str]  # the text's words, folded, that the pair or the experience has used


def pact_scores(
    text: str, objects: Sequence[str], mentions: Mentions, parameters: PactParameters
) -> PactEvidence:
    """How well a text fits each object, by what the pair has called it.

    `objects` are ids, and `mentions` are (index into objects, words) in the order spoken.
    """
    if parameters.method == "mixture":
        words = usage(text, objects, mentions, [1.0] * len(mentions), parameters.experience)
        log_weights = _mixture(words, mentions, parameters.mixture)
    else:
        table, words = cues(text, objects, mentions, parameters)
        log_weights = crowding(mentions, len(objects))
        for cue, values in zip(CUES, table, strict=True):
            log_weights += getattr(parameters.weights, cue) * values
    return PactEvidence(log_weights, _familiar(text, words))


def pact_work(characters_in_mentions: int, objects: int, parameters: PactParameters | None = None) -> float:
    """A bound on `pact_scores` in microseconds. Without `parameters` it allows for the largest profile."""
    words = associations = TABLE_ENTRIES
    if parameters is not None:
        words = sum(map(len, parameters.experience.values()))
        associations = sum(map(len, parameters.associations.values()))
    # The constant covers the longest text, and the most mentions when they are empty.
    return 12_000 + 4 * characters_in_mentions + objects + 50 * words + associations


def _familiar(text: str, words: Usage) -> frozenset[str]:
    used = {words.terms[term] for term in np.unique(words.term[words.said[words.term] > 0]).tolist()}
    # "Zig-zag" is two words here, and may be one to the caller.
    joined = {fold(chunk) for chunk in text.split() if used.issuperset(words_in(chunk))}
    return frozenset(used | joined) - {""}


def _mixture(words: Usage, mentions: Mentions, parameters: MixtureParameters) -> Floats:
    """The log weights of the model of Hough, Zarrieß, Kennington, Schlangen and Poesio (2024), without its
    classifier.
    """
    times = np.bincount(np.array([index for index, _ in mentions], np.intp), minlength=words.objects)
    share = parameters.pact_weight * np.minimum(times / parameters.stable, 1)
    with np.errstate(divide="ignore"):
        return np.logaddexp(
            np.log(1 - share) + _unigram(words, words.experience, parameters.experience_smoothing),
            np.log(share) + _unigram(words, words.pact, parameters.pact_smoothing),
        )


def _unigram(words: Usage, counts: Floats, smoothing: float) -> Floats:
    """The log probability of the text under each object's add-k model, over all the words in sight."""
    hits = words.per_object(words.said[words.term] * np.log1p(counts / smoothing))
    sizes = words.per_object(counts) / smoothing + max(len(words.terms), 1)
    return hits - float(words.said.sum()) * np.log(sizes)
