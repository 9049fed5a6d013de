"""A term is one thing that can be said of an object, with the cues that a listener takes from it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from whichone.contract.base import LANGUAGES
from whichone.contract.spelling import fold
from whichone.vocabulary.words import Word, coin, patterns, small_words

NOUN, MODIFIER, PHRASE = "n:", "m:", "p:"
VALUE_SLOT = re.compile(r"\{(the |inflected |)value\}")

Slot = Literal["name", "noun", "modifier", "part", "phrase"]


@dataclass(slots=True, eq=False)
class Term:
    slot: Slot
    word: Word
    said: tuple[str, ...]
    """The cues that an object must all have for the words to fit it."""
    heard: frozenset[str]
    """The cues that an object gets from having this value."""
    modifiers: tuple[Word, ...] = ()
    pattern: str = ""
    """A phrase's words around `word`, or a part's preposition."""
    doubted: frozenset[str] = frozenset()
    """Cues that may or may not fit such an object."""
    lookalikes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Cues with the others that spell the same words: "hot dog" also reads as a dog that is hot."""
    truth: bool | None = None
    """The value, if it is a boolean; the cues are those of true."""


def modifier_term(word: Word) -> Term:
    return Term(
        "modifier",
        word,
        (MODIFIER + word.cue,),
        _marked(MODIFIER, word.cues),
        lookalikes=_read_apart(MODIFIER, word.spaced),
    )


def noun_term(modifiers: tuple[Word, ...], noun: Word) -> Term:
    said = (*(MODIFIER + word.cue for word in modifiers), NOUN + noun.cue)
    heard = _marked(NOUN, noun.cues).union(*(_marked(MODIFIER, word.cues) for word in modifiers))
    # A numbered thing is named without an article: "room 101".
    slot: Slot = "name" if noun.tail.strip().isdigit() else "noun"
    return Term(slot, noun, said, heard, modifiers, lookalikes=_read_apart(NOUN, noun.spaced))


def name_term(name: str, language: str) -> Term:
    """A proper name has a noun's cue, so that a ship called "Candle" is not told from a candle.

    Its own article is kept as its predicate, for where it stands alone.
    """
    word = coin(" ".join(name.split()))
    pieces = _pieces(name)
    if len(pieces) > 1 and pieces[0] in small_words("articles", language):
        del pieces[0]
        word.predicate, word.text = word.text, word.text.partition(" ")[2] or word.text
    word.cue = "".join(pieces)
    word.cues = frozenset({word.cue})
    return Term(
        "name",
        word,
        (NOUN + word.cue,),
        _marked(NOUN, word.cues),
        lookalikes=_read_apart(NOUN, [" ".join(pieces)]),
    )


def part_term(modifiers: tuple[Word, ...], noun: Word, language: str, preposition: str = "") -> Term:
    """Whatever the preposition, the cues are those of "with", as "with a hat" fits one who wears it."""
    plain = patterns(language)["with"]
    start = PHRASE + plain
    said = tuple(start + word.cue + noun.cue for word in modifiers) or (start + noun.cue,)
    qualities = {"", *(cue for word in modifiers for cue in word.cues)}
    heard = frozenset(start + quality + cue for quality in qualities for cue in noun.cues)
    return Term("part", noun, said, heard, modifiers, preposition or plain)


def phrase_term(pattern: str, value: Word, language: str, modifiers: tuple[Word, ...] = ()) -> Term:
    before, _, after = VALUE_SLOT.sub("\0", pattern).partition("\0")
    start, end = PHRASE + phrase_cue(before, language), phrase_cue(after, language)
    qualities = "".join(word.cue for word in modifiers)
    heard = frozenset(start + quality + cue + end for quality in ("", qualities) for cue in value.cues)
    return Term("phrase", value, (start + qualities + value.cue + end,), heard, modifiers, pattern)


def phrase_cue(text: str, language: str) -> str:
    return "".join(piece for piece in _pieces(text) if piece not in small_words("articles", language))


def _marked(mark: str, cues: Iterable[str]) -> frozenset[str]:
    return frozenset(mark + cue for cue in cues)


def _pieces(text: str) -> list[str]:
    return [piece for piece in map(fold, text.replace("-", " ").split()) if piece]


@cache
def _and_words() -> frozenset[str]:
    return frozenset().union(*(small_words("and", language) for language in LANGUAGES))


def _read_apart(mark: str, texts: Iterable[str]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    return tuple(
        (
            mark + "".join(pieces),
            (*(MODIFIER + piece for piece in pieces[:-1] if piece not in _and_words()), mark + pieces[-1]),
        )
        for pieces in map(_pieces, texts)
        if len(pieces) > 1
    )
