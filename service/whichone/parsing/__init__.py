"""From text to trees. Of a scene, the parser knows only its words."""

from collections.abc import Container
from dataclasses import replace
from heapq import heappop, heappush
from typing import Self

from whichone.contract import work
from whichone.meaning.utterance import Utterance
from whichone.parsing.clauses import read_utterance
from whichone.parsing.cursor import Cursor, Persons
from whichone.parsing.lattice import Lattice
from whichone.parsing.scene_words import SceneWords
from whichone.parsing.tokens import tokenise

MOST_ATTEMPTS = 10
MOST_CLASHES = 3
AS_A_NAME = 0.2
# A reading that costs this much more than the best is not kept.
BEAM = 4.0


class Readings:
    """The readings of one text. The plainest is made at once, and the others only if they are wanted."""

    def __init__(
        self, text: str, lexicon: SceneWords, persons: Persons, known_words: Container[str] = ()
    ) -> None:
        """`known_words` are no typos, though the lexicon lacks them."""
        tokens = tokenise(text, lexicon.grammar.and_word)
        work.charge(work.parsing(len(tokens)))
        self._lattice = Lattice.of(text, tokens, lexicon, known_words)
        self._clashes = self._lattice.clashes()
        self._persons = persons
        self._waiting: list[tuple[float, tuple[int, ...]]] = [(0, ())]
        self.text = text
        self.span = (0, len(text))
        """The characters of the text that the clause covers."""
        self.plainest = self._attempt()

    @classmethod
    def of(cls, text: str, lexicon: SceneWords, persons: Persons, known_words: Container[str] = ()) -> Self:
        """The readings of a whole text, taken as one clause."""
        return cls(text, lexicon, persons, known_words)

    def ranked(self) -> list[Utterance]:
        """Cheapest first."""
        found = [self.plainest]
        for _ in range(MOST_ATTEMPTS + 2 ** min(len(self._clashes), MOST_CLASHES)):
            if not self._waiting or self._waiting[0][0] > min(each.cost for each in found) + BEAM:
                break
            found.append(self._attempt())
        found.sort(key=lambda each: each.cost)
        distinct = {(each.phrases, each.verb): each for each in reversed(found)}
        return [
            each
            for each in found
            if distinct[each.phrases, each.verb] is each and each.cost <= found[0].cost + BEAM
        ]

    def _attempt(self) -> Utterance:
        cost, turns = heappop(self._waiting)
        cursor = Cursor(self._lattice, self._persons, turns)
        if clashes := self._clashes:
            as_names = [at for at in clashes if cursor.instead("name", AS_A_NAME)]
            cursor.lattice = self._lattice.settled(as_names, set(clashes) - set(as_names))
        utterance = read_utterance(cursor)
        for later in range(turns[-1] + 1 if turns else 0, len(cursor.forks)):
            heappush(self._waiting, (cost + cursor.forks[later].cost, (*turns, later)))
        choices = tuple(cursor.forks[turn].name for turn in turns)
        return replace(utterance, cost=utterance.cost + cost, choices=choices)
