"""Dutch adjectives: the form in -e, and the degrees."""

import re
from functools import lru_cache
from typing import Literal

from whichone.lang.nl.spelling import VOWELS, is_abbreviation, opened
from whichone.lang.wordlists import CACHED_WORDS, cased_like, split_last_word, word_classes, word_forms

_IRREGULAR = {
    "goed": ("beter", "best"),
    "veel": ("meer", "meest"),
    "weinig": ("minder", "minst"),
    "ver": ("verder", "verst"),
    "na": ("nader", "naast"),
    "moe": ("vermoeider", "vermoeidst"),
    "dichtbij": ("dichterbij gelegen", "dichtstbijzijnd"),
    "nabij": ("nabijer", "dichtstbijzijnd"),
}
# Those that are superlative already: laatst, bovenst, dichtstbevolkt.
_SUPERLATIVE = re.compile(
    r"(?:laat|be|eer|uiter|voor|achter|boven|onder|middel|binnen|buiten|opper|min|mee|naa)st"
    r"|(?:be|dicht|groot|hoog|laag|lang|mee|min|snel|zwaar|dun|druk)st(?:ge|be|ver|bij).+"
)
_INVARIABLE = re.compile(
    r"""(?: [^aeiou]en | [aou]ien | [aeoéy] | (?<![aeou])i  # houten, strooien, lila, kaki
    | ium | (?<!ger)(?<![er]l)ing | proof | less | ^[A-Z].*[^aeiou]er  # aluminium, messing, Edammer
    )$""",
    re.VERBOSE,
)
_UNSTRESSED = re.compile(f"[{VOWELS}].*(?:ig|e[lmr])$")
_STRESSED = re.compile(r"(?:snel|(?<=[nlr])fel)$")
_VOICED = re.compile(r"(?:aa|ee|oo|ie|ïe|oe|ij|l|r)f$|^[a-z]*(?:aa|oo|ie|oe|ij|eu)s$")
_PARTICIPLE = re.compile(
    f"(?:on|aan|af|in|op|uit|om|over|door|los|vast|leeg|zelf|hand)?(?:ge|be|ver|ont|her).*[{VOWELS}].*[dt]"
    f"|.*[{VOWELS}].*(?:end|eerd)"
)


@lru_cache(maxsize=CACHED_WORDS)
def inflected(adjective: str) -> str:
    before, word = split_last_word(adjective)
    if _is_invariable(word) or word_classes("nl/adjectives").get(adjective.lower()) == "invariable":
        return adjective
    return before + _with_e(word)


def _is_invariable(word: str) -> bool:
    if word.lower() in word_forms("nl/inflections"):
        return False
    listed = word_classes("nl/adjectives").get(word.lower())
    return listed == "invariable" or is_abbreviation(word) or bool(_INVARIABLE.search(word))


def _with_e(word: str) -> str:
    if listed := word_forms("nl/inflections").get(word.lower()):
        return cased_like(word, listed)
    stressed = not _UNSTRESSED.search(word.lower()) or bool(_STRESSED.search(word))
    return opened(word, stressed=stressed, voiced=bool(_VOICED.search(word))) + "e"


@lru_cache(maxsize=CACHED_WORDS)
def graded(adjective: str, degree: Literal["comparative", "superlative"]) -> str:
    """The uninflected form: groter, grootst, meest gebruikt."""
    superlative = degree == "superlative"
    if adjective in _IRREGULAR:
        return _IRREGULAR[adjective][superlative]
    if superlative and _SUPERLATIVE.fullmatch(adjective):
        return adjective
    if not _takes_ending(adjective) or (superlative and adjective.endswith(("st", "isch", "sk", "sd", "x"))):
        return f"{'meest' if superlative else 'meer'} {adjective}"
    if superlative:
        return adjective + ("t" if adjective.endswith(("s", "sch")) else "st")
    if adjective.endswith("r"):
        return adjective + "der"
    return adjective.removesuffix("e") + "er" if _is_invariable(adjective) else _with_e(adjective) + "r"


def _takes_ending(adjective: str) -> bool:
    if listed := word_classes("nl/adjectives").get(adjective):
        return listed == "graded"
    return adjective.isalpha() and not _is_invariable(adjective) and not _PARTICIPLE.fullmatch(adjective)
