"""Gives words back the capitals that they had in the caller's value."""

import re
from collections.abc import Iterable
from dataclasses import replace

from whichone.lang.wordlists import cased_like
from whichone.meaning.words import Word

# An inflected word shares at least this much with its plain form: "Rode" and "rood".
SHARED_START = 2

LETTERS = re.compile(r"[^\W_]+")


def recased(word: Word, originals: Iterable[str], *, inflected: bool = False) -> Word:
    """The word with the capitals of the originals.

    With `inflected`, the originals may be other forms of the same words.
    """
    exact = {each.lower(): each for each in originals}
    by_start = {lower[:SHARED_START]: each for lower, each in exact.items()} if inflected else {}

    def restore(found: re.Match[str]) -> str:
        lower = found[0].lower()
        alike = by_start.get(lower[:SHARED_START])
        return exact.get(lower) or (cased_like(alike, lower) if alike else found[0])

    text, plural, tail = (LETTERS.sub(restore, each) for each in (word.text, word.plural, word.tail))
    return replace(word, text=text, plural=plural, tail=tail)
