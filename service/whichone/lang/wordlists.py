"""The word lists behind inflection, and the slicing of a phrase that both languages need."""

import re
from functools import cache

from whichone.meaning.tables import read_table, split_cell

CACHED_WORDS = 4096

_LETTERS = re.compile(r"[^\W\d_]*")


@cache
def word_classes(table: str) -> dict[str, str]:
    """Each word's class, from rows of a class and its words."""
    return {word: label for label, words in read_table(table) for word in split_cell(words)}


@cache
def word_forms(table: str) -> dict[str, str]:
    """Each word's other form, from rows such as `-f`, `-ves`, `thief, wolf`. A lone `-` is no ending."""
    return {
        word: word.removesuffix(old[1:]) + new[1:]
        for old, new, words in read_table(table)
        for word in split_cell(words)
    }


def split_last_word(text: str) -> tuple[str, str]:
    """The text before its final run of letters, and that run, which is empty after a digit or a symbol."""
    letters = _LETTERS.match(text[::-1])
    start = len(text) - (letters.end() if letters else 0)
    return text[:start], text[start:]


def cased_like(word: str, form: str) -> str:
    """A lower-case form of a word, with the word's capitals as far as the two agree."""
    pairs = enumerate(zip(word, form, strict=False))
    shared = next((at for at, (old, new) in pairs if old.lower() != new), min(len(word), len(form)))
    return word[:shared] + form[shared:]
