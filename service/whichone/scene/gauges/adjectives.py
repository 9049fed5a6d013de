"""The adjectives that speak of a scene's gauges: "direct", "heavier", "newest"."""

from functools import cached_property
from typing import get_args

from whichone.contract.spelling import fold
from whichone.lang.base import Degree, Grammar
from whichone.lang.vocabulary.attributes import MeasureWords
from whichone.meaning.quantities import Extreme
from whichone.scene.gauges.base import Gauge
from whichone.scene.gauges.board import Board


class GaugeAdjectives:
    """The adjectives that speak of a scene's gauges.

    Each table is by folded word, and is made on first use.
    """

    def __init__(self, board: Board, grammar: Grammar) -> None:
        self._board = board
        self._grammar = grammar

    @cached_property
    def zeros(self) -> dict[str, tuple[str, ...]]:
        """The keys of which a word says that there are none: a "direct" flight has no stops."""
        found: dict[str, tuple[str, ...]] = {}
        for key, gauge in self._board.amounts.items():
            for word in {form for each in gauge.attribute.zero for form in self._forms(each)}:
                found[word] = (*found.get(word, ()), key)
        return found

    @cached_property
    def comparatives(self) -> dict[str, dict[str, list[Gauge]]]:
        """The amounts that a comparative bounds, by the relation that it gives them."""
        found: dict[str, dict[str, list[Gauge]]] = {}
        for gauge in self._board.amounts.values():
            for is_high, adjective in _adjectives_of(gauge.attribute.ranking):
                relations = found.setdefault(fold(self._grammar.graded(adjective, "comparative")), {})
                relations.setdefault("above" if is_high else "below", []).append(gauge)
        return found

    @cached_property
    def extremes(self) -> dict[str, Extreme]:
        """What a comparative or a superlative asks for."""
        found: dict[str, Extreme] = {}
        for order in self._board.orders():
            for is_high, adjective in _adjectives_of(order.ranking):
                graded = (self._grammar.graded(adjective, degree) for degree in get_args(Degree))
                for word in {form for each in graded for form in self._forms(each)}:
                    earlier = found.setdefault(word, Extreme(is_high))
                    if earlier.is_high == is_high:
                        found[word] = earlier._replace(keys=(*earlier.keys, order.key))
        return found

    def _forms(self, adjective: str) -> set[str]:
        return {fold(adjective), fold(self._grammar.inflected(adjective))}


def _adjectives_of(ranking: MeasureWords | None) -> set[tuple[bool, str]]:
    """The adjectives that order some values, each with whether it is for the high end."""
    if ranking is None:
        return set()
    return {
        (is_high, cue)
        for is_high in (False, True)
        for cue in ranking.things[is_high].cues | ranking.living[is_high].cues | ranking.understood[is_high]
    }
