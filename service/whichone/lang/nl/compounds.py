"""Two Dutch nouns written as one."""

import re
from functools import lru_cache

from whichone.lang.nl.nouns import find_head, is_diminutive
from whichone.lang.nl.plurals import plural
from whichone.lang.nl.spelling import is_abbreviation
from whichone.lang.wordlists import CACHED_WORDS, split_last_word, word_classes

# Pairs that would be read as one sound: auto-onderdeel, ski-jas.
_CLASH = re.compile(r"[aáà][aeiu]|[eé][eéiu]|i[eéij]|o[eiou]|u[iu]")
_TAKES_S = re.compile(r".(?:[aeiouj].*ing|heid|teit|schap|eur)$")


@lru_cache(maxsize=CACHED_WORDS)
def compound(first: str, head: str) -> str:
    # An adjective stays in front: keuken and "elektrische stoel" give "elektrische keukenstoel".
    adjectives, space, noun = head.rpartition(" ")
    if not first or not noun:
        return first + head
    start = _linked(first)
    if start.islower():
        start = start.replace(" ", "")
    return adjectives + space + start + "-" * _needs_hyphen(start, noun) + noun


def _linked(first: str) -> str:
    word = split_last_word(first)[1].lower()
    head = find_head(word)
    links = word_classes("nl/links")
    link = links.get(word) or (links.get(head.word) if head and head.is_certain else None)
    if link is None:
        return first + "s" * bool(is_diminutive(word) or _TAKES_S.search(word))
    if link == "-en":
        return plural(first)
    return plural(first).removesuffix("en") if link == "-er" else first + link[1:]


def _needs_hyphen(first: str, head: str) -> bool:
    if first.endswith("-"):
        return False
    last_word, next_word = split_last_word(first)[1], head.partition("-")[0]
    if is_abbreviation(last_word) or is_abbreviation(next_word) or not head[0].islower():
        return True
    return word_classes("nl/links").get(last_word) == "--" or bool(_CLASH.fullmatch(first[-1] + head[0]))
