"""What a language has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from whichone.lang import numerals
from whichone.meaning.words import Word

Degree = Literal["comparative", "superlative"]
Determiner = Literal["definite", "indefinite", "with", "without"]
"""After "with" and "without", languages differ in whether a noun keeps its article."""

SPELLED_NUMBERS = 100


class Grammar(ABC):
    language: ClassVar[str]
    and_word: ClassVar[str]
    or_word: ClassVar[str]
    not_word: ClassVar[str]
    without_word: ClassVar[str]
    line_pattern: ClassVar[str]
    """A column or row of a grid, with {ordinal}, {line} and {origin}."""
    comparative_among_two: ClassVar[bool]
    """Whether the taller of two is "the taller" rather than "the tallest"."""
    approximate_endings: ClassVar[tuple[str, ...]]
    """Endings that hedge a modifier: "purplish"."""

    @abstractmethod
    def noun_phrase(
        self,
        determiner: Determiner,
        adjectives: Sequence[str],
        noun: Word | None,
        *,
        plural: bool = False,
        count: int | None = None,
        implied: Word | None = None,
        clause_follows: bool = False,
    ) -> str:
        """Everything up to and including the noun. Without a noun, `implied` is the one that is left out."""

    @abstractmethod
    def denial(
        self, denied: Sequence[str | tuple[Sequence[str], Word]], noun: Word | None, plural: bool
    ) -> str:
        """A relative clause that denies predicates, and nouns with their adjectives."""

    @abstractmethod
    def question(self, kind: str, about: Sequence[str], noun: Word, plural: bool) -> str:
        """`about` is one phrase for "confirm" and "property", several for "choice", an attribute's noun for
        "value", and none for "open"."""

    @abstractmethod
    def plural(self, noun: Word) -> str: ...

    @abstractmethod
    def singular(self, noun: str) -> str | None:
        """None where `noun` is no plural."""

    @abstractmethod
    def graded(self, adjective: str, degree: Degree) -> str: ...

    @abstractmethod
    def rank_prefix(self, place: int) -> str:
        """What stands before a superlative to count from it: the "second" of "second tallest"."""

    @abstractmethod
    def digit_ordinal(self, number: int) -> str: ...

    def is_plural(self, noun: Word) -> bool:
        """Whether one such object takes a plural verb."""
        return noun.is_plural

    def inflected(self, adjective: str) -> str:
        return adjective

    def compound(self, first: str, head: str) -> str:
        return f"{first} {head}"

    def borrowed_compound(self, first: str, head: str) -> str:
        """A compound whose first part has no translation."""
        return f"{first} {head}"

    def roots(self, noun: str) -> Iterable[str]:
        """The nouns that this may be a form of, besides being a plural."""
        return ()

    def cardinal(self, number: int) -> str:
        return numerals.cardinal(number, self.language) if number <= SPELLED_NUMBERS else str(number)

    def ordinal(self, number: int) -> str:
        if number <= SPELLED_NUMBERS:
            return numerals.ordinal(number, self.language)
        return self.digit_ordinal(number)

    @staticmethod
    def listed(items: Sequence[str], last_word: str) -> str:
        return f"{', '.join(items[:-1])} {last_word} {items[-1]}" if len(items) > 1 else items[0]
