"""Reads the words around a time or an amount that say which key it is about: "that leaves at six"."""

from collections.abc import Container, Sequence
from functools import cache
from typing import NamedTuple

from whichone.meaning.quantities import Extreme
from whichone.parsing.quantities.atoms import Atom, listed
from whichone.parsing.quantities.mentions import QuantityMention
from whichone.parsing.quantities.templates import templates_of
from whichone.scene.gauges.base import Gauge

REACH = 8
"""How many atoms on either side are looked at."""
LONGEST_KEY_WORD = 3
"""In atoms: "hit points" is folded to one word."""


class Wording(NamedTuple):
    """A mention's run of atoms with the words around it that belong to it."""

    start: int
    end: int
    named: int = 0
    """How many words of the key it has."""
    rank: tuple[int, int, int] = (0, 0, 0)
    """How well it names the key: by the speaker's own words for it, by any, and with none left out."""
    is_counted: bool = False
    """Whether a noun for what the key counts follows the number at once."""
    small: int = 0
    """How many of the words before the mention are the speaker's own: the "since" of "there since 2019"."""

    @property
    def is_named(self) -> bool:
        return self.named > 0


class KeyContext:
    """Finds the words around a time or an amount that name its key.

    It has the atoms of one text and the `starts` of its mentions. A word in `nouns` names an object, and
    counts for a key only if that key's own wording has it.
    """

    def __init__(
        self, atoms: Sequence[Atom], language: str, nouns: Container[str], starts: Container[int]
    ) -> None:
        self._starts = starts
        self._keys = [each.key for each in atoms]
        self._nouns = nouns
        self._language = language
        self._openers, self._links = listed("opener", language), listed("link", language)
        self._runs = cache(self._runs_at)
        self._small = templates_of(language).small_words

    def comparative(self, at: int) -> tuple[int, str]:
        """Where the "heavier than" or "more costly than" before an atom begins, and its adjective."""
        keys = self._keys
        if at < 2 or keys[at - 1] not in listed("comparing", self._language):
            return at, ""
        start = at - 3 if at > 2 and keys[at - 3] in listed("degree", self._language) else at - 2
        return start, "".join(keys[start : at - 1])

    def of(self, mention: QuantityMention, gauge: Gauge | None) -> Wording:
        """The words that belong to a mention if it is about this gauge, or about any."""
        before, start = self._before(mention, gauge)
        after, end = self._after(mention, gauge) if gauge else ([], mention.end)
        if gauge is None or not (before or after):
            return Wording(start, end)
        words = {*before, *after}
        rank = (len(words & gauge.telling), len(words), -bool(gauge.telling - words))
        is_counted = bool(after) and after[0] == self._keys[mention.end] and bool(gauge.attribute.counted)
        small = len(gauge.small_words.intersection(self._keys[start : mention.start]))
        return Wording(start, end, len(words), rank, is_counted, small)

    def _before(self, mention: QuantityMention, gauge: Gauge | None) -> tuple[list[str], int]:
        """The key's words, and where they begin with the word that opens them: "with a price of"."""
        words: list[str] = []
        at = start = mention.start
        while at > max(mention.start - REACH, 0):
            key, length = self._keys[at - 1], self._key_word(mention, gauge, at, -1)
            if gauge and key in gauge.trailing and key in gauge.telling and self._follows_value(at - 1):
                break
            if length:
                words += self._keys[at - length : at]
                start = at = at - length
            elif key in self._openers or key in self._links or (gauge and key in gauge.small_words):
                at -= 1
                start = (
                    at if key in self._openers or (words and gauge and key in gauge.small_words) else start
                )
                if key not in self._links and key in self._openers:
                    break
            else:
                break
        return words, start

    def _after(self, mention: QuantityMention, gauge: Gauge) -> tuple[list[str], int]:
        """The key's words that follow, unless they go with the next number: "rating 4 price 20"."""
        words: list[str] = []
        at = end = mention.end
        links = self._links if gauge.kind == "amount" or isinstance(mention.readings[0], Extreme) else ()
        while at < min(mention.end + REACH, len(self._keys)):
            if length := self._key_word(mention, gauge, at, 1):
                is_own = self._keys[at] in gauge.trailing or (at == mention.end and gauge.attribute.counted)
                if not is_own and self._leads_to_value(at + length, gauge):
                    break
                words += self._keys[at : at + length]
                end = at = at + length
            elif self._keys[at] in gauge.trailing or (
                self._keys[at] in links and self._keys[at] not in self._openers
            ):
                at += 1
            else:
                break
        return words, end

    def _key_word(self, mention: QuantityMention, gauge: Gauge | None, at: int, direction: int) -> int:
        """How many atoms the word of the key has that ends or begins here. 0 if there is none."""
        for length, word in self._runs(at, direction) if gauge else ():
            if gauge and word in gauge.words:
                is_opened = direction > 0 or not self._openers.isdisjoint(
                    self._keys[max(at - length - 2, 0) : at]
                )
                is_own = word in gauge.telling and is_opened and not isinstance(mention.readings[0], Extreme)
                return length if is_own or word not in self._nouns else 0
        return 0

    def _runs_at(self, at: int, direction: int) -> list[tuple[int, str]]:
        """The runs of atoms that end or begin here, each as one word and the longest first."""
        keys, lengths = (
            self._keys,
            range(min(LONGEST_KEY_WORD, len(self._keys) - at if direction > 0 else at), 0, -1),
        )
        runs = (
            (each, "".join(keys[at : at + each] if direction > 0 else keys[at - each : at]))
            for each in lengths
        )
        return [(length, word) for length, word in runs if word not in self._small]

    def _follows_value(self, at: int) -> bool:
        """Whether a word may be the end of the amount before it: "20 g of protein"."""
        return any(each in self._starts for each in range(max(at - 4, 0), at))

    def _leads_to_value(self, at: int, gauge: Gauge) -> bool:
        """Whether another time or amount follows, perhaps after small words."""
        for following in range(at, min(at + 3, len(self._keys))):
            if following in self._starts and self._keys[following] not in gauge.telling:
                return True
            if self._keys[following] not in self._links:
                break
        return False
