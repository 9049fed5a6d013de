"""Comparatives and superlatives."""

import re
from functools import lru_cache
from typing import Literal

from whichone.lang.wordlists import CACHED_WORDS, word_classes

_IRREGULAR = {
    "good": ("better", "best"),
    "well": ("better", "best"),
    "bad": ("worse", "worst"),
    "far": ("further", "furthest"),
    "little": ("smaller", "smallest"),
    "many": ("more", "most"),
    "much": ("more", "most"),
    "shy": ("shyer", "shyest"),
    "sly": ("slyer", "slyest"),
    "wry": ("wryer", "wryest"),
}
_ONE_SYLLABLE = re.compile(r"(?:s?qu|[^aeiouy]*|y)[aeiouy]+(?:[^aeiouy]*|(?:[^aeiouy]|[nr][cgs]|ls)e)")
_TWO_SYLLABLES_IN_Y = re.compile(r"(?:un)?(?:s?qu|[^aeiouy]*|y)[aeiou]+[^aeiouy]+(?:e?l)?y")
# These hide a second syllable: tired, flying, bluish.
_DERIVED = re.compile(r".*[aeiouy].*(?:ed|ing|ish)|.{2,}ied")
_SHORT_VOWEL = re.compile(r"(?:s?qu|[^aeiou]*)[aeiou][bdgmnpt]")


@lru_cache(maxsize=CACHED_WORDS)
def graded(adjective: str, degree: Literal["comparative", "superlative"]) -> str:
    superlative = degree == "superlative"
    if adjective in _IRREGULAR:
        return _IRREGULAR[adjective][superlative]
    if adjective.startswith(("good-", "well-")):
        return f"{_IRREGULAR['good'][superlative]}{adjective[4:]}"
    if _takes_ending(adjective):
        return _stem(adjective) + ("est" if superlative else "er")
    return f"{'most' if superlative else 'more'} {adjective}"


def _takes_ending(adjective: str) -> bool:
    if listed := word_classes("en/degrees").get(adjective):
        return listed == "-er"
    if not (adjective.isascii() and adjective.isalpha() and adjective.islower()):
        return False
    is_short = _ONE_SYLLABLE.fullmatch(adjective) or _TWO_SYLLABLES_IN_Y.fullmatch(adjective)
    return bool(is_short) and not _DERIVED.fullmatch(adjective)


def _stem(adjective: str) -> str:
    if _SHORT_VOWEL.fullmatch(adjective):
        return adjective + adjective[-1]
    return re.sub(r"(?<=[^aeiou])y$|(?<=[a-z]{3})ey$", "i", adjective.removesuffix("e"))
