"""A text's times, amounts and comparatives as clues."""

from collections.abc import Iterator, Sequence

from whichone.listener.evidence.clues import Clue
from whichone.meaning.quantities import Amount, Extreme
from whichone.parsing.talk import SpokenWord
from whichone.scene.scene import IndexedScene


def quantity_clues(scene: IndexedScene, text: str, words: Sequence[SpokenWord], within: int) -> list[Clue]:
    """A comparative is a clue only in a choice between two texts. Elsewhere it takes a parse to tell among
    what it compares."""
    clues = list(_stated(scene, text, words))
    if scene.board and scene.words.has_prose and within.bit_count() == 2:
        taken = {at for each in clues for at in range(each.start, each.end)}
        clues += [each for each in _compared(scene, words, within) if each.start not in taken]
    return clues


def _stated(scene: IndexedScene, text: str, words: Sequence[SpokenWord]) -> Iterator[Clue]:
    for span in scene.spans.find(text):
        run = [at for at, word in enumerate(words) if word.end > span.start and word.start < span.end]
        first = span.readings[0]
        if run and span.is_measured and not isinstance(first, Extreme):
            kind = "number" if span.is_bare else "amount" if isinstance(first, Amount) else "time"
            yield Clue(run[0], run[-1] + 1, {"": scene.board.fit(span.readings).possible}, kind=kind)


def _compared(scene: IndexedScene, words: Sequence[SpokenWord], within: int) -> Iterator[Clue]:
    for at, word in enumerate(words):
        extreme = scene.spans.extremes.get(word.key)
        if extreme and (picked := scene.board.pick(extreme, within)) and picked.certain:
            yield Clue(at, at + 1, {"": picked.certain}, kind="ranking")
