"""The Dutch nouns that we know, and how to find one at the end of a compound."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from whichone.lang.nl.spelling import VOWELS
from whichone.lang.wordlists import CACHED_WORDS, split_last_word, word_classes, word_forms
from whichone.meaning.tables import read_table

LONGEST_WORD = 24

# What follows the head: "blik met soep", "muis (dier)".
_TAIL = re.compile(r"(?<=\w)(?: (?:van|met|zonder|voor|in|op|uit|aan|bij|onder|naar|der|des|tot) \w| ?\()")
_DIMINUTIVE = re.compile(r"..[bcdfghkpstvxz]je$")
# A Dutch word can end like this, so it may be a compound's first part.
_WORD_END = re.compile(
    f"[{VOWELS}](?:j?[lr]?(?:[bdfgklmnprstwx]|ch|ng|nk|nd|mp|mb|md|ck|sh|sch|sp|sk|ks|ps|ms|ns)?t?s?t?)$"
)
# Nouns of these shapes end many other words by chance: past-oor, dis-tel.
_CHANCE_ENDING = re.compile(f"[{VOWELS}].{{,3}}|.e[lmnr]|..")
_LINKS = ("", "s", "e", "n", "en", "er")


class DutchNouns(NamedTuple):
    genders: dict[str, str]
    plurals: dict[str, str]
    singulars: dict[str, str]
    uncounted: set[str]


class Head(NamedTuple):
    first: str
    word: str
    is_certain: bool


@cache
def known_nouns() -> DutchNouns:
    # Reversed, so that the likeliest sense of a word has the last say.
    rows = read_table("nl/nouns")[::-1]
    genders = word_classes("nl/genders") | {word.lower(): gender for _, word, gender, *_ in rows}
    plurals = word_forms("nl/plurals") | {word.lower(): form.lower() for _, word, _, form, *_ in rows if form}
    singulars = {form: word for word, form in plurals.items() if form != word}
    return DutchNouns(genders, plurals, singulars, {word for _, word, _, form, *_ in rows if not form})


def around_head(noun: str) -> tuple[str, str, str]:
    """What stands before the word that decides gender and number, that word, and what follows it."""
    tail = _TAIL.search(noun)
    end = tail.start() if tail else len(noun)
    return *split_last_word(noun[:end]), noun[end:]


def is_diminutive(word: str) -> bool:
    return bool(_DIMINUTIVE.search(word))


def is_known(word: str) -> bool:
    return word in known_nouns().genders or word in known_nouns().plurals


@lru_cache(maxsize=CACHED_WORDS)
def find_head(word: str) -> Head | None:
    """The known noun that a longer word ends in. It is certain if what comes before it is known too."""
    heads = list(_heads(word))
    return next((head for head in heads if head.is_certain), heads[0] if heads else None)


def _heads(word: str) -> Iterator[Head]:
    for at in range(max(2, len(word) - LONGEST_WORD), len(word) - 1):
        first, last = word[:at], word[at:]
        if not is_known(last):
            continue
        # A known word may be two short ones by chance: man-tel, pas-sage.
        if is_known(word) and len(first) < 4 and first not in word_classes("nl/first_parts"):
            continue
        if _ends_in_known_part(first):
            yield Head(first, last, is_certain=True)
        elif _could_be_compound(first, last):
            yield Head(first, last, is_certain=False)


def _could_be_compound(first: str, last: str) -> bool:
    is_word_like = len(first) >= 3 and first not in ("ver", "ont") and _WORD_END.search(first)
    return bool(is_word_like) and not _CHANCE_ENDING.fullmatch(last)


def _ends_in_known_part(first: str) -> bool:
    starts = (0, *range(max(3, len(first) - LONGEST_WORD), len(first) - 3))
    return any(_is_first_part(first[start:]) for start in starts)


def _is_first_part(part: str) -> bool:
    if part in word_classes("nl/first_parts") or part in known_nouns().singulars:
        return True
    return any(is_known(stem) for link in _LINKS if len(stem := part.removesuffix(link)) >= 3)
