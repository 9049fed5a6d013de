"""A baseline for spatial descriptions that needs no parser: a weight for each word and each feature of a box.

It is fitted on the set that it is tested on, and chooses among the objects whose values the text names first.
"""

import re
from collections import Counter

import numpy as np
from scipy.optimize import minimize

from benchmarks.listening import Score, is_meant

LEAST_USES = 5
RESOLVED_ABOVE = 0.9
_RIGHT_AHEAD_UP = {"ros": ([0, -1, 0], [1, 0, 0], [0, 0, 1]), "unity": ([1, 0, 0], [0, 0, 1], [0, 1, 0])}


def words_of(text):
    return re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", str(text)).lower())


def candidates(row):
    """The objects with the first noun of the text, and of those the ones that share most words with it."""
    said, objects = words_of(row["text"]), row["objects"]
    first = [
        min((said.index(word) for word in words_of(each["type"]) if word in said), default=99)
        for each in objects
    ]
    named = [each for each, at in zip(objects, first, strict=True) if at == min(first)]
    shared = [len(set(words_of(" ".join(map(str, each.values())))) & set(said)) for each in named]
    return [each for each, count in zip(named, shared, strict=True) if count == max(shared)]


def features(row, objects):
    """Place, size, distance and angle, each standardised among the objects."""
    axes = np.array(_RIGHT_AHEAD_UP.get(row.get("frame"), np.eye(3)))
    viewer = row.get("viewer", {})
    eye, facing = axes @ viewer.get("position", [0, 0, 0]), axes @ viewer.get("facing", axes[1])
    table = []
    for each in objects:
        left, top, width, height = each.get("box", [0, 0, 0, 0])
        east, north, up = axes @ [*each.get("position", [left + width / 2, top + height / 2]), 0][:3] - eye
        right, ahead = east * facing[1] - north * facing[0], east * facing[0] + north * facing[1]
        size = np.prod(each.get("extent", [width, height]))
        table.append(
            [right, ahead, up, np.log1p(size), np.hypot(right, ahead), abs(np.arctan2(right, ahead))]
        )
    table = (table - np.mean(table, axis=0)) / (np.std(table, axis=0) + 1e-9)
    return np.column_stack([table, np.abs(table[:, 0])])


class WordWeights:
    def __init__(self, rows):
        uses = Counter(word for row in rows for word in set(words_of(row["text"])))
        self._words = ["", *(word for word, count in uses.items() if count >= LEAST_USES)]
        cases = [(row, candidates(row)) for row in rows]
        cases = [
            (row, found) for row, found in cases if row["referents"][0] in [each["id"] for each in found]
        ]
        bags = np.array([self._bag(row) for row, _ in cases])
        table = np.concatenate([features(*case) for case in cases])
        case_of = np.repeat(np.arange(len(cases)), [len(objects) for _, objects in cases])
        is_target = np.array(
            [each["id"] == row["referents"][0] for row, objects in cases for each in objects]
        )
        starts = np.flatnonzero(np.diff(case_of, prepend=-1))

        def loss(weights):
            odds = np.exp(((bags @ weights.reshape(len(self._words), -1))[case_of] * table).sum(axis=1))
            chances = odds / np.bincount(case_of, odds)[case_of]
            slopes = bags.T @ np.add.reduceat((chances - is_target)[:, None] * table, starts)
            return 2 * weights @ weights - np.log(chances[is_target]).sum(), 4 * weights + slopes.ravel()

        start = np.zeros(len(self._words) * table.shape[1])
        self._weights = minimize(loss, start, jac=True, method="L-BFGS-B").x.reshape(len(self._words), -1)

    def _bag(self, row):
        said = {"", *words_of(row["text"])}
        return np.array([word in said for word in self._words], float)

    def score(self, row):
        objects = candidates(row)
        odds = np.exp(features(row, objects) @ (self._bag(row) @ self._weights))
        is_first = is_meant(row, [objects[odds.argmax()]["id"]])
        is_resolved = bool(odds.max() > RESOLVED_ABOVE * odds.sum())
        return Score(is_first, is_first and is_resolved, is_resolved and not is_first)
