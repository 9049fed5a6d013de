"""The weights of the graded meanings under a profile."""

from collections.abc import Mapping
from typing import cast

import numpy as np

from whichone.contract.listener import ListenerParameters
from whichone.listener.graded.judged import JUDGED
from whichone.listener.graded.network import Arithmetic, Block, Sums, totals
from whichone.meaning.cache import Cache
from whichone.profiles.blocks import block
from whichone.profiles.catalogue import shipped_profiles
from whichone.space.features import Features
from whichone.space.geometry import Floats

Meanings = Mapping[str, Mapping[str, float]]
"""For each meaning, the weight of each feature."""


class Weights:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self.arithmetic = Arithmetic(np, self._weigh, totals)
        self._vectors: dict[Block, Floats] = {}

    def weighted_sum(self, meaning: str, features: Features) -> Floats | float:
        own = self.meanings[meaning]
        return sum(own.get(name, 0) * values for name, values in features.items())

    def _weigh(self, sums: Sums) -> Floats:
        return np.concatenate([self._vector(block).dot(table) for block, table in sums])

    def _vector(self, block: Block) -> Floats:
        if (vector := self._vectors.get(block)) is None:
            own = self.meanings.get(block[0], {})
            vector = self._vectors[block] = np.array([own.get(name, 0.0) for name in block[1]])
        return vector


class _Recent(Cache[int, tuple[Meanings, Weights]]):
    MOST = 16


_recent = _Recent()


def meanings_of(parameters: ListenerParameters | None) -> Meanings:
    """A weight that a profile leaves out comes from the fit that `default-en` holds for every language."""
    fitted = cast(ListenerParameters, block(shipped_profiles()["default-en"], "listener", "en"))
    found: dict[str, dict[str, float]] = {}
    for layer in (JUDGED, fitted.meanings, parameters.meanings if parameters else {}):
        for meaning, weights in layer.items():
            found.setdefault(meaning, {}).update(weights)
    return found


def weights_of(parameters: ListenerParameters) -> Weights:
    table = parameters.meanings
    key = id(table) if table else 0
    # The table is kept with its weights, so that its id is not given to another.
    return (_recent.get(key) or _recent.keep(key, (table, Weights(meanings_of(parameters)))))[1]
