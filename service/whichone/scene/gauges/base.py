"""What a key's amounts and a key's times have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import isnan
from typing import ClassVar, Literal

from whichone.contract import limits
from whichone.meaning.masks import Fit, indices_of, mask_of
from whichone.meaning.quantities import Quantity
from whichone.parsing.quantities.atoms import atoms_of
from whichone.parsing.quantities.templates import templates_of
from whichone.scene.fields.base import Column

VALUE = "|"
MOST_COMPARED = 12


def is_missing(value: object, column: Column) -> bool:
    """Whether a value only says that there is none, or that it is not known."""
    if not isinstance(value, str):
        return isinstance(value, float) and isnan(value)
    means = column.interpreter.means
    return not value.strip(" ?") or (
        len(value) < limits.VALUE_LENGTH and (means("unknown", value) or means("none", value))
    )


class Gauge(ABC):
    """One key's values that can be ordered, with the words by which people speak of them."""

    kind: ClassVar[Literal["time", "amount"]]
    ranks: dict[int, float]
    """By object, a number that orders the values."""
    unclear: int
    """The objects whose value is not known, or is a word."""

    def __init__(self, column: Column) -> None:
        self.column = column
        self.key, self.attribute = column.key, column.attribute
        self.language = column.interpreter.language

    @abstractmethod
    def suits(self, quantity: Quantity) -> bool:
        """Whether a quantity may be about this key though no word names the key."""

    @abstractmethod
    def fit(self, quantity: Quantity) -> Fit | None:
        """The objects that an amount or a period fits. None if it cannot be about this key."""

    @abstractmethod
    def _wordings(self) -> Iterable[str]:
        """The words that a speaker puts around a value, with VALUE in its place."""

    def has_end(self, index: int, rivals: int) -> bool:
        """Whether an object's value is the highest or the lowest among its rivals, if they are few enough to
        compare.
        """
        if rivals.bit_count() > MOST_COMPARED or (rivals | 1 << index) & ~self.valued:
            return False
        others = [self.ranks[each] for each in indices_of(rivals)]
        return not min(others) <= self.ranks[index] <= max(others)

    def covers(self, quantity: Quantity) -> bool:
        """Whether the values are as fine as the quantity. Dates do not cover "tomorrow at six"."""
        return True

    @cached_property
    def valued(self) -> int:
        """The objects that have a value."""
        return mask_of(self.ranks)

    @cached_property
    def telling(self) -> frozenset[str]:
        """The words with which a speaker names the key. There are none for an object's own time or price."""
        return self._spoken - templates_of(self.language).small_words

    @cached_property
    def small_words(self) -> frozenset[str]:
        """The articles and prepositions that a speaker says with the key's values."""
        return self._spoken - self.telling

    @cached_property
    def trailing(self) -> frozenset[str]:
        """The words that a speaker puts after the value: "bedrooms", "per night"."""
        return _words_in(self._frames[1], self.language)

    @cached_property
    def _spoken(self) -> frozenset[str]:
        return _words_in(self._frames[0], self.language) | self.trailing

    @cached_property
    def _frames(self) -> tuple[str, str]:
        parts = [each.partition(VALUE) for each in self._wordings()]
        return " ".join(each[0] for each in parts), " ".join(each[2] for each in parts)

    @cached_property
    def words(self) -> frozenset[str]:
        """All the folded words that speak of the key."""
        grammar, listed = self.column.setting.grammar, self.attribute.words
        forms = (*map(grammar.inflected, listed), *filter(None, map(grammar.singular, listed)))
        return self.telling.union(listed, forms, _words_in(self.attribute.noun, self.language))

    def _lacking(self, unread: Iterable[int]) -> int:
        """The objects with an unknown value: `unread`, and in an open world those without the key."""
        column = self.column
        absent = (1 << column.size) - 1 & ~mask_of(column.values) if column.is_open_world else 0
        return mask_of(unread) | absent


@lru_cache(maxsize=2_048)
def _words_in(text: str, language: str) -> frozenset[str]:
    atoms = atoms_of(text.replace("_", " "), language) if text else ()
    return frozenset(each.key for each in atoms if each.key.isalnum())
