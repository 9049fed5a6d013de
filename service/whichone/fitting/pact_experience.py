"""What earlier dialogues leave behind: counts of words, and a regression from runs of letters to objects."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil

import numpy as np

from whichone.contract.pact import GREATEST_WEIGHT, TABLE_ENTRIES, Associations, Experience, PactParameters
from whichone.listener.pacts.words import Floats, fragments_in, words_in

Dialogue = Sequence[tuple[str, str]]  # (object, text) in the order spoken

WORDS_PER_OBJECT = 150
MOST_REGRESSED = 3_000  # mentions
MOST_SCORES = 300_000  # mentions times objects
PENALTY = 0.3
LEAST_ASSOCIATION = 0.25


def experienced(dialogues: Sequence[Dialogue]) -> PactParameters:
    """The default weights, with what these dialogues have shown."""
    # A word that four pairs used once says more of a fifth than a word that one pair used four times.
    return PactParameters(
        experience=word_counts(dialogues, damping=0.5), associations=associations(dialogues)
    )


def word_counts(dialogues: Sequence[Dialogue], *, damping: float = 1) -> Experience:
    totals: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for dialogue in dialogues:
        counts = Counter((name, word) for name, text in dialogue for word in words_in(text))
        for (name, word), count in counts.items():
            totals[name][word] += count**damping
    kept = min(WORDS_PER_OBJECT, TABLE_ENTRIES // max(len(totals), 1))
    return {name: _greatest(totals[name], kept) for name in sorted(totals)}


def _greatest(counts: Mapping[str, float], kept: int) -> dict[str, float]:
    ranked = sorted(counts, key=lambda word: (-counts[word], word))
    return {word: round(counts[word], 1) for word in ranked[:kept]}


def associations(dialogues: Sequence[Dialogue]) -> Associations:
    """How strongly each run of letters points to each object.

    Unlike counts, a regression gives "blue" no credit for the times that "blue cross" was understood.
    """
    spoken = [mention for dialogue in dialogues for mention in dialogue]
    most = min(MOST_REGRESSED, MOST_SCORES / max(len({name for name, _ in spoken}), 1))
    spoken = spoken[:: ceil(len(spoken) / most) or 1]
    names, meant = np.unique([name for name, _ in spoken], return_inverse=True)
    texts = [fragments_in(text) for _, text in spoken]
    uses = Counter(fragment for text in texts for fragment in text)
    fragments = sorted(each for each, _ in uses.most_common(TABLE_ENTRIES // max(len(names), 1)))
    if not fragments:
        return {}
    weights = _regression(texts, fragments, np.equal.outer(meant, np.arange(len(names))).astype(np.float64))
    table: Associations = defaultdict(dict)
    for row, column in np.argwhere(abs(weights) >= LEAST_ASSOCIATION).tolist():
        table[fragments[row]][str(names[column])] = round(float(weights[row, column]), 1)
    return dict(table)


def _regression(texts: Sequence[Sequence[str]], fragments: Sequence[str], meant: Floats) -> Floats:
    """Softmax regression: a weight for each fragment and object."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array

    places = {fragment: place for place, fragment in enumerate(fragments)}
    rows = [[places[fragment] for fragment in text if fragment in places] for text in texts]
    lengths = list(map(len, rows))
    values = np.repeat([max(len(text), 1) ** -0.5 for text in texts], lengths)
    columns = np.array([place for row in rows for place in row])
    features = csr_array((values, columns, np.cumsum([0, *lengths])), shape=(len(texts), len(fragments)))
    shape = len(fragments), meant.shape[1]

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights.reshape(shape)
        logs = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
        slope = (features.T @ (np.exp(logs) - meant)).ravel()
        return PENALTY * (weights @ weights) / 2 - (logs * meant).sum(), PENALTY * weights + slope

    found = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 25})
    return np.asarray(found.x, np.float64).clip(-GREATEST_WEIGHT, GREATEST_WEIGHT).reshape(shape)
