"""What a language has to provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Literal, NamedTuple, get_args

from whichone.lang import numerals
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tables import read_table
from whichone.meaning.tree import Party
from whichone.meaning.words import Word

Degree = Literal["comparative", "superlative"]
Determiner = Literal["definite", "indefinite", "with", "without", "none"]
"""After "with" and "without", languages differ in whether a noun keeps its article. A name has "none"."""
Case = Literal["subject", "object", "possessive", "reflexive"]

SPELLED_NUMBERS = 100
SPELLED_IN_A_STACK = 9


@dataclass(slots=True)
class Nominal:
    """The part of a noun phrase up to and including the noun."""

    noun: Word | None
    adjectives: Sequence[Word] = ()
    determiner: Determiner = "definite"
    possessor: str = ""
    """In place of the determiner: "your", "Anna's"."""
    plural: bool = False
    count: int | None = None
    implied: Word | None = None
    """The noun that is left out."""
    other: bool = False
    rank: str = ""
    """A selector's words: "tallest", "second"."""
    ordinal: bool = False
    """Whether `rank` counts, which only countable things allow."""
    is_stack: bool = False
    clause_follows: bool = False


class Statement(NamedTuple):
    """What a relative clause says that its subject is, or is not."""

    what: str | Nominal
    negated: bool = False


@cache
def _wordings(language: str) -> dict[str, str]:
    return {row[0]: row[1] for row in read_table(f"{language}/wordings")}


@cache
def _pronouns(language: str) -> dict[tuple[str, Case], str]:
    return {
        (who, case): form
        for who, *forms in read_table(f"{language}/pronouns")
        for case, form in zip(get_args(Case), forms, strict=True)
    }


class Grammar(ABC):
    language: ClassVar[str]
    and_word: ClassVar[str]
    or_word: ClassVar[str]
    not_word: ClassVar[str]
    without_word: ClassVar[str]
    line_pattern: ClassVar[str]
    """A column or row of a grid, with {ordinal}, {line} and {origin}."""
    distance_in_clause: ClassVar[bool]
    """Whether "closest to the door" is said as "that is closest to the door"."""
    comparative_among_two: ClassVar[bool]
    """Whether the taller of two is "the taller" rather than "the tallest"."""
    approximate_endings: ClassVar[tuple[str, ...]]
    """Endings that hedge a modifier: "purplish"."""

    def __init__(self, speaker: Party = "agent", addressee: str = "you") -> None:
        """`addressee` is the row of the table of pronouns for the other party."""
        self.speaker = speaker
        """Who says "I"."""
        self._addressee = addressee

    @abstractmethod
    def noun_phrase(self, nominal: Nominal) -> str: ...

    @abstractmethod
    def clause(self, statements: Sequence[Statement], subject: Nominal) -> str:
        """A relative clause. The denials come last among `statements`."""

    @abstractmethod
    def question(
        self, kind: str, about: Sequence[str], noun: Word, plural: bool, who: Third | None = None
    ) -> str:
        """The words of a question of this kind.

        `about` is one phrase for "confirm" and "property", several for "choice", an attribute's noun for
        "value", and none for "open". `who` fits all who may be meant; without it, the noun decides.
        """

    @abstractmethod
    def plural(self, noun: Word) -> str: ...

    @abstractmethod
    def singular(self, noun: str) -> str | None:
        """The singular of a noun. None where it is no plural."""

    @abstractmethod
    def graded(self, adjective: str, degree: Degree) -> str: ...

    @abstractmethod
    def rank_prefix(self, place: int) -> str:
        """What stands before a superlative to count from it: the "second" of "second tallest"."""

    @abstractmethod
    def digit_ordinal(self, number: int) -> str: ...

    @abstractmethod
    def of_sort(self, sort: Word) -> str:
        """What follows "it is" for the first part of a compound, where the rest is not at hand."""

    def is_plural(self, noun: Word) -> bool:
        """Whether one such object takes a plural verb."""
        return noun.is_plural

    def genitive(self, owner: str) -> str:
        """An owner as said before the noun; empty where the language says it after."""
        return ""

    def pronoun(self, who: str, case: Case = "object") -> str:
        """The pronoun in a row of the language's table of pronouns."""
        return _pronouns(self.language)[who, case]

    def preceding(self, words: str, following: str) -> str:
        """The start of a pattern, in the form that it takes before these words."""
        return words

    def personal(self, party: Party, case: Case = "object") -> str:
        return self.pronoun("I" if party == self.speaker else self._addressee, case)

    def possessive(self, party: Party) -> str:
        return self.personal(party, "possessive")

    def wording(self, name: str, *words: str) -> str:
        """A row of the language's table of wordings, filled in."""
        return _wordings(self.language)[name].format(*words)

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

    def count_of(self, nominal: Nominal) -> str:
        if not nominal.count:
            return ""
        in_digits = nominal.is_stack and nominal.count > SPELLED_IN_A_STACK
        return str(nominal.count) if in_digits else self.cardinal(nominal.count)

    def cardinal(self, number: int) -> str:
        return numerals.cardinal(number, self.language) if number <= SPELLED_NUMBERS else str(number)

    def ordinal(self, number: int) -> str:
        if number <= SPELLED_NUMBERS:
            return numerals.ordinal(number, self.language)
        return self.digit_ordinal(number)

    @staticmethod
    def listed(items: Sequence[str], last_word: str) -> str:
        return f"{', '.join(items[:-1])} {last_word} {items[-1]}" if len(items) > 1 else items[0]
