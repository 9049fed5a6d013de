"""Dutch plurals, the way back from them, and diminutives."""

import re
from collections.abc import Iterator
from functools import lru_cache

from whichone.lang.nl.nouns import around_head, find_head, is_diminutive, is_known, known_nouns
from whichone.lang.nl.spelling import VOWELS, ends_short, is_abbreviation, opened, syllables
from whichone.lang.wordlists import CACHED_WORDS, cased_like, word_forms

# The first ending that fits decides. Words that none fits take -en.
_ENDINGS = [
    (re.compile(f"(?:{ending})$"), replacement)
    for ending, replacement in [
        (r"heid", "heden"),
        (r"(?<=..)icus", "ici"),
        (r"(?<=..)graaf", "grafen"),
        (r"(?<=..)ium", "ia"),
        (r"(?<=..)[ts]or", r"\g<0>en"),
        (r"ee|(?:log|graf|nom|path|sof|metr|fob|rap|crat|arch|fon|erg|urg|gor|eor|str)ie", r"\g<0>ën"),
        (r"(?<![aeiou])[aiouy]|[aeiu][ao]", r"\g<0>'s"),
        # Adjectives and participles that name a person
        (r"(?:^(?:ge|be|ver).{3,}[dt]|..(?:end|igd|eerd|ig|lijk|loz|en|el(?<=[unb]el)))e", r"\g<0>n"),
        (r"[eéè]|eau|[aeo]y|ieu|oe|[aou]h|[ao]w|ck|ll|ff|oir|air|ail|foon|(?:ea|oa)[^aeiousx]+", r"\g<0>s"),
        (r"sh|tch", r"\g<0>es"),
        (
            f"[{VOWELS}].*(?:(?<![aeiou])(?:e[lmnr]|aar|aard|erd|[aiou]m(?<!gram)(?<!dom)|[ao][nr])|eur|ier|io[nr]|eum)",
            r"\g<0>s",
        ),
    ]
]
_VOICED = re.compile(r"(?:aa|ee|oo|ie|ïe|oe|ui|ij|eu|l|r)f$|(?:aa|ee|oo|ie|oe|ui|ij|eu|l)s$")
_UNSTRESSED = re.compile(f"[{VOWELS}].*(?:ig|erik)$")
# The stress falls on the stem, so it behaves as it does alone: gebak, verslag.
_PREFIXED = re.compile(r"(ge|be|ver|ont)(?!.e[lmnr]$)([^aeiou]+[aeiou][^aeiou])")
_SURE_ENDING = re.compile(r"(?:ing|heid|[st]ie|isme|ium)$")
_LENGTHENED = {"a": "aa", "o": "oo", "u": "uu", "i": "ie", "é": "ee", "y": "y'"}
_OPEN_VOWEL = re.compile(r"(?:(?<![aeiou])[iuy]|(?<!a)a|(?<!o)o|é)$")


@lru_cache(maxsize=CACHED_WORDS)
def plural(noun: str) -> str:
    if listed := known_nouns().plurals.get(noun.lower()):
        return cased_like(noun, listed)
    before, head, tail = around_head(noun)
    if not head:
        return before + "'s" * before[-1:].isdigit() + tail
    if is_abbreviation(head):
        return before + head + ("'en" if head[-1] in "sxSX" else "'s") + tail
    if singular(noun):
        return noun
    return before + cased_like(head, _plural_of_word(head.lower())) + tail


def _plural_of_word(word: str) -> str:
    if listed := known_nouns().plurals.get(word):
        return listed
    head = find_head(word)
    if head and (head.is_certain or not (is_known(word) or _SURE_ENDING.search(word))):
        return head.first + _plural_of_head(head.word)
    if prefixed := _PREFIXED.fullmatch(word):
        return prefixed[1] + _plural_of_head(prefixed[2])
    return _by_ending(word)


def _plural_of_head(word: str) -> str:
    # Our own list goes first here: a blad has bladeren, but a dagblad has dagbladen.
    return word_forms("nl/plurals").get(word) or _plural_of_word(word)


def _by_ending(word: str) -> str:
    for ending, replacement in _ENDINGS:
        if found := ending.search(word):
            return word[: found.start()] + found.expand(replacement)
    return opened(word, stressed=not _UNSTRESSED.search(word), voiced=bool(_VOICED.search(word))) + "en"


@lru_cache(maxsize=CACHED_WORDS)
def singular(noun: str) -> str | None:
    """None unless it is the plural of a known noun, of a compound of known words, or of a diminutive."""
    nouns = known_nouns()
    whole = noun.lower()
    if whole in nouns.genders and nouns.plurals.get(whole) != whole:
        return None
    if whole in nouns.singulars:
        return cased_like(noun, nouns.singulars[whole])
    if noun.endswith("'s") and is_known(around_head(noun[:-2])[1].lower()):
        return noun[:-2]
    before, head, tail = around_head(noun)
    word = head.lower()
    last = find_head(word)
    # A hoofdkussen is a kussen, not several of a hoofdkus.
    if is_known(word) or (last and last.is_certain and last.word in nouns.genders and len(last.word) > 4):
        return None
    found = next((stem for stem in _stems(word) if _is_plural_of(stem, word)), None)
    return found and before + cased_like(head, found) + tail


def _stems(word: str) -> Iterator[str]:
    singulars = known_nouns().singulars
    yield from (word[:at] + singulars[word[at:]] for at in range(len(word)) if word[at:] in singulars)
    if word.endswith(("s", "n")):
        yield word[:-1]
    if word.endswith(("en", "ën")):
        stem = re.sub("z$", "s", re.sub("v$", "f", word[:-2]))
        yield from (stem, stem[:-1], stem[:-1] + stem[-2:], stem.removesuffix("hed") + "heid")


def _is_plural_of(stem: str, word: str) -> bool:
    if is_diminutive(stem):
        return word == stem + "s"
    if stem in known_nouns().uncounted:
        return False
    head = find_head(stem)
    if not (is_known(stem) or (head and head.is_certain)):
        return False
    # Many nouns have a second, regular plural: aardappelen and aardappels.
    return word in (_plural_of_word(stem), _by_ending(stem))


@lru_cache(maxsize=CACHED_WORDS)
def diminutive(noun: str) -> str:
    before, head, tail = around_head(noun)
    word = head.lower()
    if not word or is_diminutive(word):
        return noun
    if is_abbreviation(head):
        return before + head + ("'je" if word[-1] in "fsx" else "'tje") + tail
    return before + cased_like(head, _diminutive_of_word(word)) + tail


def _diminutive_of_word(word: str) -> str:
    if listed := word_forms("nl/diminutives").get(word):
        return listed
    head = find_head(word)
    # The plural shows whether the head is real: a zeester is a ster, but a meester is not.
    if head and head.is_certain and _plural_of_word(word) == head.first + _plural_of_word(head.word):
        return head.first + _diminutive_of_word(head.word)
    return _diminutive_by_ending(word)


def _diminutive_by_ending(word: str) -> str:
    last = word[-1]
    if _OPEN_VOWEL.search(word):
        return word[:-1] + _LENGTHENED[last] + "tje"
    if word.endswith("ng"):
        # The -ing of koning follows the stress; that of tekening has a little of its own.
        follows_stress = word.endswith("ing") and not re.search(
            r"(?:[aeiouj].*[^aeiou]e[lnr]|^[^aeiou]*|erl)ing$", word
        )
        return word[:-1] + "kje" if follows_stress else word + "etje"
    if last in "lmnr" and ends_short(word) and (syllables(word) == 1 or plural(word) == f"{word}{last}en"):
        return word + last + "etje"
    if last == "m":
        return word + "pje"
    return word + ("tje" if last in VOWELS + "jlnrw" else "je")
