"""One attempt at reading a text: how far it has come, what it has cost, and which way it went."""

from collections.abc import Collection
from typing import NamedTuple

from whichone.meaning.tree import Party
from whichone.meaning.utterance import Gloss
from whichone.parsing.lattice import DETERMINERS, STRUCTURE, Lattice, Match
from whichone.parsing.phrasebook import CONTENT, Sense

UNPLACED = 6.0
"""The cost of a word that a reading leaves out."""
# A longer run with one of these roles does not hide the word that it begins with.
_WEAK = CONTENT | {"side", "origin", "yes", "no", "neither", "unsure", "indifferent", "cancel", "filler"}
_WEAK |= {"pointing", "setting", "collection", "portion", "end", "ordinal", "verb", "question", "bound"}


class Persons(NamedTuple):
    first: Party = "viewer"
    second: Party = "viewer"


class Fork(NamedTuple):
    name: str
    cost: float


class Cursor:
    def __init__(self, lattice: Lattice, persons: Persons, turns: Collection[int]) -> None:
        """`turns` are the forks, by their order, at which this attempt takes the less likely way."""
        self.lattice = lattice
        self.persons = persons
        self.at = 0
        self.cost = 0.0
        self.forks: list[Fork] = []
        self.unplaced: list[str] = []
        self.glosses: list[Gloss] = []
        self._turns = turns

    def instead(self, name: str, cost: float) -> bool:
        """A fork. The first attempt gets False, and a later one True at this cost."""
        self.forks.append(Fork(name, cost))
        return len(self.forks) - 1 in self._turns

    @property
    def pause(self) -> str:
        """The punctuation before the next word. The end of the text is a stop."""
        return self.lattice.pauses[self.at]

    @property
    def done(self) -> bool:
        return self.at == self.lattice.size

    def find(self, *roles: str, at: int | None = None) -> Match | None:
        """The longest run with one of these roles, unless it only begins a name or another set phrase."""
        at = self.at if at is None else at
        here = self.lattice.roles[at]
        best = None
        for role in roles:
            if (match := here.get(role)) and (best is None or match[0] > best[0]):
                best = match
        if best is None or best[0] < self.lattice.scene_reach[at]:
            return None
        hidden = any(end > best[0] and sense.role not in _WEAK for end, sense in here.values())
        return None if hidden else best

    def take_start(self, *roles: str) -> Sense | None:
        """Also where the word begins a set phrase, as "on" does "on top of"."""
        here = self.lattice.roles[self.at]
        match = max((here[role] for role in roles if role in here), key=lambda each: each[0], default=None)
        return self.accept(match) if match and match[0] >= self.lattice.scene_reach[self.at] else None

    def take(self, *roles: str) -> Sense | None:
        match = self.find(*roles)
        return self.accept(match) if match else None

    def accept(self, match: Match, role: str = "") -> Sense:
        end, sense = match
        self.gloss(self.at, end, role or sense.role, _meaning_of(sense))
        self.at = end
        return sense

    def gloss(self, start: int, end: int, role: str, meaning: str = "") -> None:
        tokens = self.lattice.tokens
        self.glosses.append(Gloss(tokens[start].start, tokens[end - 1].end, role, meaning))

    def skip(self, *roles: str) -> None:
        while self.take(*roles):
            pass

    def leave_out(self, start: int) -> None:
        """The words from `start` up to here have no place."""
        self.unplaced += [self.lattice.typed(at, at + 1) for at in range(start, self.at)]
        self.cost += UNPLACED

    def mark(self) -> tuple[int, float, int, int]:
        return self.at, self.cost, len(self.unplaced), len(self.glosses)

    def back_to(self, mark: tuple[int, float, int, int]) -> None:
        self.at, self.cost, unplaced, glosses = mark
        del self.unplaced[unplaced:], self.glosses[glosses:]

    def party(self, person: str) -> Party:
        return self.persons.first if person == "first" else self.persons.second

    def has_noun(self, at: int) -> bool:
        """Whether a noun phrase without an article could go on here."""
        here = self.lattice.roles[at]
        if self.lattice.pauses[at] or not here:
            return not self.lattice.pauses[at]
        named = (here[role] for role in ("noun", "name", "label", "modifier") if role in here)
        plain = STRUCTURE.isdisjoint(here) and here.keys().isdisjoint(("filler", "particle", "viewing"))
        return any(
            plain or (sense.familiar and sense.role != "label" and end >= self._reach(at))
            for end, sense in named
        )

    def starts_phrase(self, at: int) -> bool:
        """Whether a noun phrase begins here, and not after punctuation."""
        opening = (*DETERMINERS, "everything", "anything", "pronoun", "person", "pointing", "others")
        return not self.lattice.pauses[at] and (
            self.find(*opening, "number", "ordinal", at=at) is not None or self.has_noun(at)
        )

    def later(self, *roles: str) -> bool:
        """Whether the sentence still has a word with one of these roles."""
        for at in range(self.at, self.lattice.size):
            if at > self.at and self.lattice.pauses[at] == ".":
                break
            if not self.lattice.roles[at].keys().isdisjoint(roles):
                return True
        return False

    def _reach(self, at: int) -> int:
        return max(
            (end for end, sense in self.lattice.roles[at].values() if sense.role in STRUCTURE), default=0
        )


def _meaning_of(sense: Sense) -> str:
    meaning = sense.meaning
    if sense.role in CONTENT or sense.role == "state":
        return str(meaning.word.text + meaning.word.tail)
    if sense.role in ("relation", "thereon"):
        return str(meaning.concept or meaning.text)
    return str(meaning) if sense.role in ("end", "side", "origin", "near end") else ""
