"""The words of all a scene's values and keys, each with the objects that have it."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from whichone.contract import work
from whichone.contract.spelling import fold, split_words
from whichone.lang.vocabulary.entries import small_words
from whichone.meaning.masks import mask_of
from whichone.meaning.words import Term
from whichone.parsing.neighbours import Neighbours
from whichone.parsing.talk import WORD, Use, roles_of, use_of
from whichone.scene.fields.base import Field, Plain, items_of

ByKey = dict[str, int]
"""For each key, a mask of objects."""

SPELLED_EXACTLY = frozenset({"name", "party", "code", "address"})
"""The kinds of field in which a word is not its near miss, nor another word with its stem."""
_INNER_CAPITAL = re.compile(r"[a-z][A-Z]")
NEW_WORD = 5
"""The work of a word that no earlier value has, with its stem and its neighbours."""
_MEASURED = ("time", "amount")
"""Their numbers are heard as quantities, so only their words are indexed."""
_TRANSLATED = ("noun", "category")


class IndexedValue(NamedTuple):
    """One distinct value of a key."""

    key: str
    words: str
    """Folded, with a space before and after each."""
    holders: list[int]


class WordIndex:
    """A secret's field is empty, so its words are never here."""

    def __init__(
        self, fields: Mapping[str, Field], terms: Mapping[tuple[str, Plain], Term], language: str
    ) -> None:
        self._fields = fields
        self._language = language
        self._articles = small_words("articles", language)
        self._values_with: dict[str, list[IndexedValue]] = {}
        self._whole: dict[str, list[IndexedValue]] = {}
        self._holding: dict[str, ByKey] = {}
        self._being: dict[str, ByKey] = {}
        self.in_short_values: set[str] = set()
        """The words of all values but prose."""
        self.in_names: set[str] = set()
        """Those of names, parties and codes, in which one letter may be all the difference."""
        self.has_prose = any(field.kind == "prose" for field in fields.values())
        for field in fields.values():
            texts = _texts(field, terms)
            work.charge(work.listing(len(texts), sum(map(len, texts))))
            for text, holders in texts.items():
                known = len(self._values_with)
                self._add(field, text, holders)
                work.charge(NEW_WORD * (len(self._values_with) - known))

    def __contains__(self, word: object) -> bool:
        return word in self._values_with

    def holding(self, word: str) -> ByKey:
        """The objects with this word in a value."""
        if word not in self._holding and word in self._values_with:
            self._holding[word] = by_key(self._values_with[word])
        return self._holding.get(word, {})

    def longest_run(self, words: Sequence[str]) -> list[list[IndexedValue]]:
        """The values that have the first word, those that go on with the second, and so on while any do."""
        found, run = [self._values_with.get(words[0], [])], f" {words[0]} "
        for word in words[1:]:
            run += f"{word} "
            rarest = min(found[-1], self._values_with.get(word, []), key=len)
            work.charge(len(rarest) / 2)
            if not (values := [each for each in rarest if run in each.words]):
                break
            found.append(values)
        return found

    def whole(self, joined: str) -> ByKey:
        """The objects with a value that is just these words, written without spaces."""
        if joined not in self._being and joined in self._whole:
            self._being[joined] = by_key(self._whole[joined])
        return self._being.get(joined, {})

    def may_begin_whole(self, joined: str) -> bool:
        """Whether some value begins with these words, written without spaces."""
        at = bisect_left(self._sorted_wholes, joined)
        return at < len(self._sorted_wholes) and self._sorted_wholes[at].startswith(joined)

    @cached_property
    def _sorted_wholes(self) -> list[str]:
        return sorted(self._whole)

    def inflections(self, word: str) -> list[str]:
        """The words of the values that have the same stem."""
        return self._by_stem.get(_stems([word], self._language)[0], [])

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        words = [word for word in self._values_with if word.isalpha()]
        for word, stem in zip(words, _stems(words, self._language), strict=True):
            found.setdefault(stem, []).append(word)
        return found

    @cached_property
    def neighbours(self) -> Neighbours:
        """Finds the words of the values that are one slip from a given word."""
        return Neighbours(self._values_with)

    @cached_property
    def keys_by_word(self) -> dict[str, set[str]]:
        """For each word by which people speak of a key, such as "costs" or "by", those keys."""
        found: dict[str, set[str]] = {}
        for key, field in self._fields.items():
            attribute = field.column.attribute
            written = WORD.findall(" ".join([*split_words(key), attribute.pattern.partition("{")[0]]))
            for word in {*attribute.words, *map(fold, written)} if field.values else ():
                found.setdefault(word, set()).add(key)
        return found

    def _add(self, field: Field, text: str, holders: list[int]) -> None:
        words = self._words(text)
        if field.kind in _MEASURED:
            words = [word for word in words if word.isalpha() and len(word) > 2]
        pieces = self._words(" ".join(split_words(text))) if _INNER_CAPITAL.search(text) else []
        value = IndexedValue(field.key, f" {' '.join([*words, '', *pieces])} ", holders)
        found = set(words) if field.kind == "prose" else {*self._undenied(words), *self._undenied(pieces)}
        for word in found:
            self._values_with.setdefault(word, []).append(value)
        if words and field.kind not in ("prose", *_MEASURED):
            self.in_short_values |= found
            self.in_names |= found if field.kind in SPELLED_EXACTLY else set()
            self._whole.setdefault("".join(words), []).append(value)
            if words[0] in self._articles and words[1:]:
                self._whole.setdefault("".join(words[1:]), []).append(value)

    def _words(self, text: str) -> list[str]:
        return [fold(word) or word for word in WORD.findall(text)]

    def _undenied(self, words: list[str]) -> list[str]:
        """Without any that follows a denial: what is "not paid" does not have the word "paid"."""
        later = (word for before, word in pairwise(words) if use_of(before, 1, self._language) != Use.DENIAL)
        return [*words[:1], *later]


def by_key(values: Iterable[IndexedValue]) -> ByKey:
    """The holders of some values."""
    found: ByKey = {}
    for key, _, holders in values:
        found[key] = found.get(key, 0) | mask_of(holders)
    return found


def _texts(field: Field, terms: Mapping[tuple[str, Plain], Term]) -> dict[str, list[int]]:
    """A field's values as text, each with its holders. A flag has the words of its key where it is true."""
    holders: dict[Plain, list[int]] = {}
    has_numbers = field.kind in ("code", "name", "address")
    for index, value in field.values.items():
        for item in () if isinstance(value, dict) else items_of(value):
            if isinstance(item, str | bool):
                holders.setdefault(item, []).append(index)
            elif has_numbers or field.kind == "flag":
                holders.setdefault(str(item), []).append(index)
    is_translated = field.kind in _TRANSLATED and field.interpreter.lexicon.source != field.language
    found: dict[str, list[int]] = {}
    for value, indices in holders.items():
        text = value if isinstance(value, str) and field.kind != "flag" else ""
        if (is_translated or not text) and (term := terms.get((field.key, value))):
            words = [*(each.text for each in term.modifiers), term.word.text + term.word.tail]
            if text and not roles_of(
                fold(text), field.language
            ):  # It may be spelled alike in both languages.
                found.setdefault(text, []).extend(indices)
            text = "" if term.truth is False else " ".join(words)
        if text:
            found.setdefault(text, []).extend(indices)
    return found


def _stems(words: list[str], language: str) -> list[str]:
    from Stemmer import Stemmer

    # A stemmer must not be shared between threads, and costs next to nothing without its cache.
    stems: list[str] = Stemmer(language, 0).stemWords(words)
    return stems
