"""Which words have been used for which object, as sparse counts."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.contract.pact import Experience
from whichone.contract.spelling import fold

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mentions = Sequence[tuple[int, str]]

STEM_LENGTH = FRAGMENT_LENGTH = 4
LONGEST_WORD = 40

# Scripts that put no spaces between words (Thai, Lao, Burmese, Khmer, kana, Han) go by the character.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_PUNCTUATION = (
    r"\s\x00-\x2f:-@\[-`{-\xbf"
    "\u060c\u061f\u0964\u2000-\u206f\u3000-\u3003\u3008-\u3011\uff01-\uff0f\uff1a-\uff1f"
)
# Not \w, which would cut words at their vowel signs and combining accents, and drop emoji.
_TOKEN = re.compile(f"[^{_PUNCTUATION}{_UNSPACED}]{{1,{LONGEST_WORD}}}|[{_UNSPACED}]")


@lru_cache(maxsize=16_384)
def _word(token: str) -> str:
    return (fold(token) or token)[:LONGEST_WORD]


def words_in(text: str) -> list[str]:
    return list(map(_word, _TOKEN.findall(text)))


def _stem(word: str) -> str:
    """A word without its ending. Codes such as "room101" stay whole."""
    return word[:STEM_LENGTH] if word.isalpha() else word


def _fragments(word: str) -> list[str]:
    """Runs of letters, which a word shares with its compounds and its misspellings. _ is an edge."""
    edged = f"_{word}_"
    return [
        edged[start : start + FRAGMENT_LENGTH] for start in range(max(len(edged) - FRAGMENT_LENGTH, 0) + 1)
    ]


def fragments_in(text: str) -> list[str]:
    return list(dict.fromkeys(part for word in words_in(text) for part in _fragments(word)))


def _numbered(items: Sequence[str]) -> tuple[list[str], Indices]:
    """The distinct items, and the place of each item among them."""
    distinct = list(dict.fromkeys(items))
    places = dict(zip(distinct, range(len(distinct)), strict=True))
    return distinct, np.fromiter(map(places.__getitem__, items), np.intp, len(items))


def sums(places: Indices, values: Floats, size: int) -> Floats:
    return np.bincount(places, values, size).astype(np.float64, copy=False)


class Usage(NamedTuple):
    """One cell for each object and term that have gone together, in this pair's pact or in the experience."""

    objects: int
    terms: list[str]
    said: Floats  # for each term, how often the new text has it
    owner: Indices
    term: Indices
    pact: Floats
    experience: Floats

    def per_object(self, cells: Floats) -> Floats:
        return sums(self.owner, cells, self.objects)

    def per_term(self, cells: Floats) -> Floats:
        return sums(self.term, cells, len(self.terms))

    def by_stem(self) -> "Usage":
        return self._merged(map(_stem, self.terms))

    def by_fragment(self) -> "Usage":
        """The same usage by runs of letters, for those that the new text has."""
        wanted = {
            part for term in np.flatnonzero(self.said).tolist() for part in _fragments(self.terms[term])
        }
        shared = [sorted(wanted.intersection(_fragments(term))) for term in self.terms]
        parts = list(chain.from_iterable(shared))
        sizes = np.fromiter(map(len, shared), np.intp, len(shared))
        # Each cell becomes one cell for each part of its term.
        copies = sizes[self.term]
        cell = np.repeat(np.arange(len(copies)), copies)
        part = np.arange(len(cell)) + (np.cumsum(sizes)[self.term] - np.cumsum(copies))[cell]
        said = np.repeat(self.said, sizes)
        split = Usage(
            self.objects, parts, said, self.owner[cell], part, self.pact[cell], self.experience[cell]
        )
        return split._merged(parts)

    def _merged(self, names: Iterable[str]) -> "Usage":
        terms, renamed = _numbered(list(names))
        cells, cell = np.unique(self.owner * len(terms) + renamed[self.term], return_inverse=True)
        owner, term = np.divmod(cells, max(len(terms), 1))
        pact, experience = sums(cell, self.pact, len(cells)), sums(cell, self.experience, len(cells))
        return Usage(self.objects, terms, sums(renamed, self.said, len(terms)), owner, term, pact, experience)


def usage(
    text: str, objects: Sequence[str], mentions: Mentions, strengths: Sequence[float], experience: Experience
) -> Usage:
    """Counts how often each term has gone with each object. `strengths` is what each mention counts for."""
    known = {index: experience[name] for index, name in enumerate(objects) if name in experience}
    spoken = [_TOKEN.findall(words) for _, words in mentions]
    groups: list[list[str] | dict[str, float]] = [*spoken, *known.values()]
    lengths = np.fromiter(map(len, groups), np.intp, len(groups))
    owner = np.repeat(np.array([*(index for index, _ in mentions), *known], np.intp), lengths)
    tokens, token = _numbered([*chain.from_iterable(groups), *_TOKEN.findall(text)])
    pact = np.repeat(np.array([*strengths, *[0.0] * len(known)]), lengths)
    counts = np.fromiter(chain.from_iterable(words.values() for words in known.values()), np.float64)
    earlier = np.concatenate([np.zeros(len(owner) - len(counts)), counts])
    said = np.bincount(token[len(owner) :], minlength=len(tokens)).astype(np.float64)
    return Usage(len(objects), tokens, said, owner, token[: len(owner)], pact, earlier)._merged(
        _word(token[:LONGEST_WORD]) for token in tokens
    )
