"""The number of English nouns: to the plural, back again, and which nouns lack one of the two."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from whichone.lang.wordlists import CACHED_WORDS, cased_like, split_last_word, word_classes, word_forms
from whichone.meaning.tables import read_table

# What follows the head: "can of soup", "mother-in-law", "bat (animal)".
_TAIL = re.compile(
    r"(?<=\w)(?: (?:of|in|on|with|without|for|from|at|to|under|de|du) \w"
    r"|-(?:in|of|at|de)-(?!(?:the|one)\b)| ?\()"
    r"|(?:(?<=er)|(?<=ers))[ -](?:by|on)$|(?:(?<=runner)|(?<=runners))[ -]up$"
    r"|[ -]martial$|(?:(?<=attorney)|(?<=attorneys)) general$"
)
# Irregular nouns that stay so at the end of a closed compound.
_HEAD = re.compile(
    r"(?:man|child|person|foot|tooth|goose|mouse|(?<!b)louse|knife|wife|wolf|shelf|leaf|loaf|calf|thief|scarf"
    r"|fish|deer|sheep|(?:air|space|water|hover)craft|hero)$"
)
_PLURAL_HEAD = re.compile(
    r"(?:women|men|children|people|feet|teeth|geese|mice|knives|wives|wolves|shelves|leaves|loaves|calves|thieves"
    r"|scarves|heroes)$"
)
_SIBILANT = re.compile(r"(?:s|x|z|ch|sh)$")
# Singulars that end like a plural: glass, bus, basis, physics, specimen.
_FALSE_PLURAL = re.compile(r"(?:ss|(?<!ea)us|is|^.?s|(?:^a|^ra|^fora|sta|^o|bdo|^se|[cg]i|u|hy|ye|dol)men)$")
_DROPS_ES = re.compile(r"(?:ss|x|zz|tz|(?<![^eo]a)ch|sh|[^aeiouf]us)es$")
_ABBREVIATED_PLURAL = re.compile(r"(?:[A-Z]{2}|\d)s$")
_GREEK_PLURAL = re.compile(r"(?:the|aly|gno|cho|uro|bio|pno|gene|sta)ses$")
_MASS_ENDING = re.compile(r"...(?:ware|wear)$|(?:phys|naut|polit|econom|dynam|bot)ics$")


class _Nouns(NamedTuple):
    counting: dict[str, str]
    plurals: dict[str, str]
    singulars: dict[str, str]


@cache
def _nouns() -> _Nouns:
    # Reversed, so that the likeliest sense of a word has the last say.
    rows = read_table("en/nouns")[::-1]
    plurals = word_forms("en/plurals") | {word.lower(): form.lower() for _, word, _, form, *_ in rows if form}
    counts = word_classes("en/counting") | {word.lower(): count for _, word, _, _, count, _ in rows}
    singulars = {form: word for word, form in plurals.items() if form != word}
    return _Nouns(dict.fromkeys(plurals, "") | counts, plurals, singulars)


@lru_cache(maxsize=CACHED_WORDS)
def _around_head(noun: str) -> tuple[str, str, str]:
    tail = _TAIL.search(noun)
    end = tail.start() if tail else len(noun)
    return *split_last_word(noun[:end]), noun[end:]


@lru_cache(maxsize=CACHED_WORDS)
def counting(noun: str) -> str:
    """Empty for a count noun, else "mass" (luggage), "pair" (jeans) or "plural" (stairs)."""
    known = _nouns().counting
    head = _around_head(noun)[1].lower()
    return known.get(noun.lower(), known.get(head, "mass" if _MASS_ENDING.search(head) else ""))


@lru_cache(maxsize=CACHED_WORDS)
def plural(noun: str) -> str:
    if listed := _nouns().plurals.get(noun.lower()):
        return cased_like(noun, listed)
    if counting(noun) in ("pair", "plural") or singular(noun):
        return noun
    before, head, tail = _around_head(noun)
    if not head:
        return before + "s" * before[-1:].isdigit() + tail
    if head.isupper():
        return before + head + ("es" if head.endswith(("S", "X")) else "s") + tail
    return before + cased_like(head, _plural_of_word(head.lower())) + tail


def _plural_of_word(word: str) -> str:
    plurals = _nouns().plurals
    if word in plurals:
        return plurals[word]
    if head := _HEAD.search(word):
        return word[: head.start()] + plurals[head[0]]
    if word.endswith("s") and not word.endswith(("ss", "us")) and counting(word) == "mass":
        return word
    if word.endswith("sis"):
        return word[:-2] + "es"
    if re.search(r"(?:[^aeiou]|qu)y$", word):
        return word[:-1] + "ies"
    return word + ("es" if _SIBILANT.search(word) else "s")


@lru_cache(maxsize=CACHED_WORDS)
def singular(noun: str) -> str | None:
    """None for what is no plural, or is one without a singular (scissors)."""
    if listed := _nouns().singulars.get(noun.lower()):
        return cased_like(noun, listed)
    before, head, tail = _around_head(noun)
    if _ABBREVIATED_PLURAL.search(before + head):
        return before + head[:-1] + tail
    word = _singular_of_word(head.lower())
    if word is None or (head.isupper() and word not in _nouns().counting):
        return None
    return before + cased_like(head, word) + tail


def _singular_of_word(word: str) -> str | None:
    known, _, singulars = _nouns()
    if word in singulars:
        return singulars[word]
    if known.get(word) == "" or counting(word) == "mass":
        return None
    if head := _PLURAL_HEAD.search(word):
        return None if _FALSE_PLURAL.search(word) else word[: head.start()] + singulars[head[0]]
    if not word.endswith("s"):
        return None
    for stem in (word[:-1], word[:-2], word[:-3] + "y"):
        if stem in known and _plural_of_word(stem) == word:
            return stem
    if word in known or _FALSE_PLURAL.search(word):
        return None
    if _GREEK_PLURAL.search(word):
        return word[:-2] + "is"
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if _DROPS_ES.search(word) else word[:-1]
