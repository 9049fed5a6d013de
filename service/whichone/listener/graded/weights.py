"""The weights of the graded meanings under a profile."""

from collections.abc import Mapping
from typing import cast

from whichone.contract.listener import ListenerParameters
from whichone.listener.graded.meanings import PRIORS
from whichone.listener.graded.scores import Weights
from whichone.meaning.cache import Cache
from whichone.profiles.blocks import block
from whichone.profiles.catalogue import shipped_profiles

Meanings = Mapping[str, Mapping[str, float]]


class _Recent(Cache[int, tuple[Meanings, Weights]]):
    MOST = 16


_recent = _Recent()


def meanings_of(parameters: ListenerParameters | None) -> Meanings:
    """What a profile leaves out comes from the fit that `default-en` holds for every language."""
    fitted = cast(ListenerParameters, block(shipped_profiles()["default-en"], "listener", "en"))
    return PRIORS | fitted.meanings | (parameters.meanings if parameters else {})


def weights_of(parameters: ListenerParameters) -> Weights:
    table = parameters.meanings
    key = id(table) if table else 0
    # The table is kept with its weights, so that its id is not given to another.
    return (_recent.get(key) or _recent.keep(key, (table, Weights(meanings_of(parameters)))))[1]
