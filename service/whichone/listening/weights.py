from whichone.contract.listener import ListenerParameters
from whichone.listening.graded.scores import Weights
from whichone.listening.meanings import PRIORS
from whichone.scene.cache import Cache


class _Recent(Cache[int, tuple[object, Weights]]):
    MOST = 16


_recent = _Recent()


def weights_of(parameters: ListenerParameters) -> Weights:
    """A meaning that the profile leaves out keeps its unfitted weights."""
    table = parameters.meanings
    # The table is kept with its weights, so that its id is not given to another.
    return (_recent.get(id(table)) or _recent.keep(id(table), (table, Weights(PRIORS | table))))[1]
