"""Dutch diminutives: mokje, balletje, boompje."""

import re
from functools import lru_cache

from whichone.grammar.dutch.nouns import around_head, find_head, is_diminutive
from whichone.grammar.dutch.plurals import is_abbreviation, plural
from whichone.grammar.dutch.spelling import VOWELS, ends_short, syllables
from whichone.grammar.wordlists import CACHED_WORDS, cased_like, word_forms

_LENGTHENED = {"a": "aa", "o": "oo", "u": "uu", "i": "ie", "é": "ee", "y": "y'"}
_OPEN_VOWEL = re.compile(r"(?:(?<![aeiou])[iuy]|(?<!a)a|(?<!o)o|é)$")


@lru_cache(maxsize=CACHED_WORDS)
def diminutive(noun: str) -> str:
    before, head, tail = around_head(noun)
    word = head.lower()
    if not word or is_diminutive(word):
        return noun
    if is_abbreviation(head):
        return before + head + ("'je" if word[-1] in "fsx" else "'tje") + tail
    found = find_head(word)
    first, last = (found.first, found.word) if found and found.is_certain else ("", word)
    return (
        before + cased_like(head, first + (word_forms("nl/diminutives").get(last) or _by_ending(last))) + tail
    )


def _by_ending(word: str) -> str:
    last = word[-1]
    if _OPEN_VOWEL.search(word):
        return word[:-1] + _LENGTHENED[last] + "tje"
    if word.endswith("ng"):
        # The -ing of koning follows the stress; that of tekening has a little of its own.
        follows_stress = word.endswith("ing") and not re.search(
            r"(?:[^aeiou]e[lnr]|^[^aeiou]*|erl)ing$", word
        )
        return word[:-1] + "kje" if follows_stress else word + "etje"
    if last in "lmnr" and ends_short(word) and (syllables(word) == 1 or plural(word) == f"{word}{last}en"):
        return word + last + "etje"
    if last == "m":
        return word + "pje"
    return word + ("tje" if last in VOWELS + "jlnrw" else "je")
