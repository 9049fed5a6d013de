"""A text's times, amounts and comparatives as clues."""

from collections.abc import Iterator, Sequence

from whichone.listener.evidence.clues import Clue
from whichone.meaning.masks import union_of
from whichone.meaning.quantities import YEAR, Amount, Period, Quantity
from whichone.parsing.talk import SpokenWord
from whichone.scene.scene import IndexedScene

MANY_QUANTITIES = 3
MOST_YEARS = 100


def quantity_clues(scene: IndexedScene, text: str, words: Sequence[SpokenWord], within: int) -> list[Clue]:
    """A comparative is a clue only in a choice between two. Elsewhere it takes a parse to tell among what it
    compares."""
    clues = list(_stated(scene, text, words)) if scene.board else []
    if scene.board and within.bit_count() == 2:
        taken = {at for each in clues for at in range(each.start, each.end)}
        clues += [each for each in _compared(scene, words, within) if each.start not in taken]
    return clues


def _stated(scene: IndexedScene, text: str, words: Sequence[SpokenWord]) -> Iterator[Clue]:
    spans = [each for each in scene.spans.find(text) if each.is_measured]
    for span in spans:
        run = [at for at, word in enumerate(words) if word.end > span.start and word.start < span.end]
        first = span.readings[0]
        certain, holders = scene.board.fit(span.readings)
        # An extreme, and "tomorrow" without a present, are sure of none and rule out none.
        if not run or (not certain and holders == scene.everything):
            continue
        if not holders and len(spans) >= MANY_QUANTITIES:
            # In a list of figures, a key word may be of another field: "the flight back leaves at 3".
            keys = (
                (each.key,) for each in scene.board.gauges if each.suits(first) or each in scene.board.times
            )
            holders = union_of(
                scene.board.fit([each._replace(keys=key) for each in span.readings]).certain for key in keys
            )
        holders |= 0 if holders else _with_year(scene, first)
        kind = "number" if span.is_bare else "amount" if isinstance(first, Amount) else "time"
        is_count = span.is_bare and words[run[-1]].is_count
        yield Clue(run[0], run[-1] + 1, {"": holders}, kind=kind, is_telling=not is_count)


def _with_year(scene: IndexedScene, quantity: Quantity) -> int:
    """The objects with one of a period's years as a word of any value, such as a description."""
    if not (
        isinstance(quantity, Period) and quantity.first and quantity.last and quantity.first.parts == (YEAR,)
    ):
        return 0
    years = range(quantity.first.year or 0, (quantity.last.year or 0) + 1)[:MOST_YEARS]
    return union_of(objects for year in years for objects in scene.words.holding(str(year)).values())


def _compared(scene: IndexedScene, words: Sequence[SpokenWord], within: int) -> Iterator[Clue]:
    for at, word in enumerate(words):
        extreme = scene.spans.extremes.get(word.key)
        if extreme and (picked := scene.board.pick(extreme, within)) and picked.certain:
            yield Clue(at, at + 1, {"": picked.certain}, kind="ranking")
