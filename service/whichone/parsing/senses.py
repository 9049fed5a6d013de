"""One thing that a word or a run of words can mean."""

from typing import Literal, NamedTuple

from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import concepts
from whichone.meaning.words import Preposition, Term, Word

Meaning = Term | Preposition | float | str
Form = Literal["", "singular", "plural", "either", "comparative", "superlative", "hedged", "source"]
"""A noun's number, or a modifier's degree. "Purplish" is hedged, and "wood" the source of "wooden"."""


class Sense(NamedTuple):
    """The role decides the type of the meaning, so read that through the property for its type."""

    role: Role
    meaning: Meaning = ""
    form: Form = ""
    length: int = 1
    """How many tokens it is written with."""
    familiar: bool = False
    """Whether the scene has something that it names."""
    unit: str = ""
    """A unit or a currency that is written together with a number."""

    @property
    def term(self) -> Term:
        """The meaning of a content word, a state or a part."""
        assert isinstance(self.meaning, Term), self
        return self.meaning

    @property
    def word(self) -> Word:
        return self.term.word

    @property
    def preposition(self) -> Preposition:
        """The meaning of a relation."""
        assert isinstance(self.meaning, Preposition), self
        return self.meaning

    @property
    def number(self) -> float:
        """The meaning of a number or an ordinal."""
        assert isinstance(self.meaning, int | float), self
        return self.meaning

    @property
    def variant(self) -> str:
        """The `meaning` cell of a syntax table, such as "first" for "my", or else empty."""
        return self.meaning if isinstance(self.meaning, str) else ""


def kinds_of(word: Word) -> set[str]:
    """A noun's own concept and all the broader ones."""
    table, found, waiting = concepts("nouns"), set(), [word.concept or word.cue]
    while waiting:
        found.add(concept := waiting.pop())
        waiting += table[concept].kinds if concept in table else ()
    return found


class Match(NamedTuple):
    """A sense of the run of tokens that ends at `end`."""

    end: int
    sense: Sense
