"""Divides a text into steps, and gives the readings of each step from the cheapest on."""

from collections.abc import Container, Iterator
from dataclasses import replace
from functools import cached_property
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from whichone.contract import work
from whichone.meaning.utterance import Utterance
from whichone.parsing.clauses.answers import OpeningAnswer, read_answer
from whichone.parsing.clauses.grouping import ClauseGroup, group
from whichone.parsing.clauses.reading import read_step
from whichone.parsing.clauses.splitting import split
from whichone.parsing.cursor import Cursor, Persons
from whichone.parsing.lattice import Lattice
from whichone.parsing.scene_words import SceneWords
from whichone.parsing.tokens import tokenise
from whichone.parsing.verbs import VerbKind

MOST_ATTEMPTS = 10
MOST_CLASHES = 3
MOST_RIVAL_DIVISIONS = 3
AS_A_NAME = 0.2
# A reading that costs this much more than the best is not kept.
BEAM = 4.0


class Readings:
    """The readings of one step. Each is made only when it is wanted."""

    def __init__(self, lattice: Lattice, step: ClauseGroup, answer: OpeningAnswer, persons: Persons) -> None:
        self._lattice, self._step, self._answer, self._persons = lattice, step, answer, persons
        self._tokens = [at for each in step.clauses for at in range(each.start, each.end)]
        own = set(self._tokens)
        self._clashes = [at for at in lattice.clashes() if at in own]
        self._waiting: list[tuple[float, tuple[int, ...]]] = [(0, ())]
        self.text = lattice.text

    @classmethod
    def of(
        cls, text: str, lexicon: SceneWords, persons: Persons, known_words: Container[str] = ()
    ) -> "Readings":
        """The readings of the first step of a text."""
        return next(divisions(text, lexicon, persons, known_words)).steps[0]

    @property
    def kind(self) -> VerbKind | None:
        """That of the step's verb."""
        return self._step.main.kind

    @property
    def span(self) -> tuple[int, int]:
        """The characters of the text from the step's first word to its last."""
        tokens = self._lattice.tokens
        return (tokens[self._tokens[0]].start, tokens[self._tokens[-1]].end) if self._tokens else (0, 0)

    @cached_property
    def plainest(self) -> Utterance:
        return self._attempt()

    def ranked(self) -> list[Utterance]:
        """All the readings worth weighing, cheapest first."""
        return self._ranked

    @cached_property
    def _ranked(self) -> list[Utterance]:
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
        """Reads the step once more, taking the cheapest combination of forks that is still untried."""
        cost, turns = heappop(self._waiting)
        cursor = Cursor(self._lattice, self._persons, turns)
        if clashes := self._clashes:
            as_names = [at for at in clashes if cursor.instead("name", AS_A_NAME)]
            cursor.lattice = self._lattice.settled(as_names, set(clashes) - set(as_names))
        utterance = read_step(cursor, self._step, self._answer)
        for later in range(turns[-1] + 1 if turns else 0, len(cursor.forks)):
            heappush(self._waiting, (cost + cursor.forks[later].cost, (*turns, later)))
        choices = tuple(cursor.forks[turn].name for turn in turns)
        return replace(utterance, cost=utterance.cost + cost, choices=choices) if turns else utterance


class Division(NamedTuple):
    """One way to divide a text into steps."""

    steps: list[Readings]
    cost: float = 0


def divisions(
    text: str,
    lexicon: SceneWords,
    persons: Persons,
    known_words: Container[str] = (),
    *,
    is_answer: bool = False,
) -> Iterator[Division]:
    """The likeliest division of a text, and then its rivals, each of which joins two of its clauses.

    `known_words` are no typos, though the lexicon lacks them. `is_answer` says that a question is open."""
    tokens = tokenise(text, lexicon.grammar.and_word)
    work.charge(work.parsing(len(tokens)))
    lattice = Lattice.of(text, tokens, lexicon, known_words)
    scan = Cursor(lattice, persons, ())
    answer = read_answer(scan, is_expected=is_answer)

    def steps_of(groups: list[ClauseGroup]) -> list[Readings]:
        shared = sum(each.end - each.start for step in groups for each in step.clauses) - lattice.size
        work.charge(work.parsing(shared) if shared > 0 else 0)  # A ban is read again for each step.
        return [
            Readings(lattice, each, OpeningAnswer() if at else answer, persons)
            for at, each in enumerate(groups)
        ]

    clauses = split(scan, answer.end)
    yield Division(steps_of(group(scan, clauses)))
    for each in islice((each for each in clauses if each.cost_of_joining), MOST_RIVAL_DIVISIONS):
        work.charge(work.parsing(len(tokens)))
        yield Division(
            steps_of(group(scan, split(scan, answer.end, range(each.start, max(each.body, each.start + 1))))),
            each.cost_of_joining or 0,
        )
