"""A phrase as one scene can take it, with notes on all that had to be set aside."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from whichone.listener.evidence.search import Search
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Property, Referent, Relation, SelectorStep

Antecedents = Callable[[Referent], list[int] | None]
"""What a pronoun or a pair's own name stands for. None for a phrase that is neither."""
Use = Literal["object", "answer", "exception", "landmark"]


def no_antecedents(said: Referent) -> list[int] | None:
    return [] if said.pronoun not in (None, "that") else None


@dataclass(frozen=True, slots=True)
class Keywords(Referent):
    """Stands in for a parsed phrase where a text is read by its words alone."""

    keywords: str = ""
    """The text, with spaces in place of the words that do not count."""


class Snapshot(NamedTuple):
    """The lengths of a phrase's notes at some point of binding it."""

    unverified: int
    unknown: int
    guessed: int
    is_loose: bool


@dataclass(slots=True)
class BoundPhrase:
    """A phrase with the notes that binding it has left.

    `said` is the phrase as it was parsed, and `referent` what is left of it for `denote`.
    """

    said: Referent
    referent: Referent = field(default_factory=Referent)
    unverified: list[Referent] = field(default_factory=list)
    """Each holds one thing that was understood, and that the scene neither confirms nor denies."""
    unknown: list[str] = field(default_factory=list)
    """Words that were not understood."""
    guessed: list[str] = field(default_factory=list)
    """Words that were taken for an object which they only resemble or are a piece of."""
    is_loose: bool = False
    """Whether some word had to be stretched to fit."""
    search: Search | None = None
    """For a text that was read by its words alone, what they come to."""

    def snapshot(self) -> Snapshot:
        """How far the notes have come."""
        return Snapshot(len(self.unverified), len(self.unknown), len(self.guessed), self.is_loose)

    def restore(self, earlier: Snapshot) -> None:
        """Forgets the notes since then, where the words have been taken in another way after all."""
        del (
            self.unverified[earlier.unverified :],
            self.unknown[earlier.unknown :],
            self.guessed[earlier.guessed :],
        )
        self.is_loose = earlier.is_loose

    @property
    def is_literal(self) -> bool:
        """Whether every word was understood, checked and taken as it stands."""
        return not (self.unverified or self.unknown or self.guessed or self.is_loose)


@dataclass(slots=True)
class Kept:
    """What is left of a phrase for `denote`, and the objects that the rest has left."""

    pool: int
    steps: list[SelectorStep]
    properties: list[Property] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)


def among(said: Referent, objects: int) -> Referent:
    return replace(said, antecedents=tuple(indices_of(objects)))
