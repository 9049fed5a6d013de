"""The present tense of Dutch verbs, and the forms by which a verb is known in a template's text."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from whichone.lang.nl.spelling import syllables
from whichone.lang.usage import AgreeingForms
from whichone.lang.wordlists import CACHED_WORDS
from whichone.meaning.tables import read_table, split_cell

_PREFIX = re.compile(r"(?:be|ge|ver|ont|her|er)(?=.*[aeiouy])")
_BOUND_PREFIX = re.compile("be|ver|ont|her|er|over|onder|door|achter|om|voor|weer")
_ONE_SYLLABLE = re.compile(r"(.*(?:gaa|staa|slaa|doe|zie))n")
_OPEN_VOWEL = re.compile(r"(?:(?<![aeiou])|(?<=qu)|(?<=[iu])(?=[ao]))([aeou])(?=[bcdfgklmnprstvz]$)")


@cache
def _listed(name: str) -> tuple[str, ...]:
    return tuple(word for row, words in read_table("nl/verbs") if row == name for word in split_cell(words))


@cache
def _irregular() -> dict[str, AgreeingForms]:
    rows = (each.split("/") for each in _listed("irregular"))
    return {several: AgreeingForms(one, several, you, me[0], me[-1]) for several, one, you, *me in rows}


@lru_cache(maxsize=CACHED_WORDS)
def conjugated(infinitive: str) -> AgreeingForms | None:
    """The forms of an infinitive, whose particle may also be written apart: "op staan"."""
    words = infinitive.split()
    if len(words) == 2:
        particle, base = (
            words if words[1].endswith("n") and words[1] not in _listed("particle") else words[::-1]
        )
    else:
        particle, base = _separated(infinitive)
    verb = _irregular().get(base) or _regular(base)
    return verb and verb._replace(particle=particle)


def agreeing(words: Sequence[str]) -> AgreeingForms:
    one, several, *others = words
    verb = _irregular().get(several) or _regular(several)
    # Any other pair is in the past tense, or no verb, and has one form for all of the singular.
    verb = verb if verb and verb.one == one else AgreeingForms(one, several, one, one, one)
    if not others:
        return verb
    return verb._replace(you=others[0], me=others[1] if len(others) > 1 else verb.me)


def is_finite_form(word: str) -> bool:
    """Whether it is a form of a listed verb with a tense, also after a prefix: "ontkwam"."""
    prefix = _BOUND_PREFIX.match(word)
    return word in _finite_forms() or bool(prefix and word[prefix.end() :] in _listed("past"))


@cache
def _finite_forms() -> frozenset[str]:
    """The present and past forms of the listed verbs, without those that give an order."""
    forms = {form for verb in _irregular().values() for form in verb[:3]} | set(_listed("past"))
    for verb in filter(None, map(_regular, _listed("common"))):
        ending = "te" if verb.several.removesuffix("en").endswith(("t", "k", "f", "s", "ch", "p")) else "de"
        forms |= {verb.one, verb.several, verb.me + ending, verb.me + ending + "n"}
    return frozenset(forms)


@cache
def stems() -> frozenset[str]:
    """The forms that give an order."""
    return frozenset(verb.me for verb in map(_regular, _listed("common")) if verb)


def _separated(infinitive: str) -> tuple[str, str]:
    """The particle, if any, and the verb without it."""
    if infinitive not in _listed("inseparable") and infinitive not in _listed("common"):
        for particle in _listed("particle"):
            base = infinitive.removeprefix(particle)
            if base != infinitive and _is_verb(base, particle):
                is_bound = particle in _listed("mostly bound") and infinitive not in _listed("separable")
                return ("", infinitive) if is_bound else (particle, base)
    return "", infinitive


def _is_verb(base: str, particle: str) -> bool:
    """Whether what follows a particle is a verb, as it is not in "uiten" or "informeren"."""
    if base in _listed("common") or base in _irregular():
        return True
    is_borrowed = base.endswith(("eren", "ëren")) and _is_stressed(base)
    return particle in _listed("always loose") and syllables(base) > 1 and not is_borrowed


def _regular(infinitive: str) -> AgreeingForms | None:
    stem = _stem(infinitive)
    if not stem:
        return None
    one = stem if stem.endswith("t") else stem + ("at" if stem.endswith("a") else "t")
    return AgreeingForms(one, infinitive, one, stem, stem)


def _stem(infinitive: str) -> str:
    if short := _ONE_SYLLABLE.fullmatch(infinitive):
        return (
            short[1].replace("aa", "a") if short[1].endswith("aa") and "aa" not in short[1][:-2] else short[1]
        )
    if infinitive in _listed("keeps e") or infinitive.endswith("iën"):
        return infinitive[:-1].replace("ië", "ie")
    if not infinitive.endswith(("en", "ën")) or not syllables(stem := infinitive[:-2]):
        return ""
    if stem[-1] == stem[-2:-1] and stem[-1] not in "aeiou":
        return stem[:-1]
    if stem.endswith(("ër", "uer", "eer")):
        return stem[:-2] + ("ëer" if stem.endswith("eër") else "eer")
    if _is_stressed(infinitive):
        stem = _OPEN_VOWEL.sub(r"\1\1", stem)
    return stem[:-1] + {"v": "f", "z": "s"}.get(stem[-1], stem[-1])


def _is_stressed(infinitive: str) -> bool:
    """Whether the stem ends in a full vowel, as in "spelen" and "proberen" but not "wandelen"."""
    if infinitive.endswith("komen"):
        return False  # Its vowel is short in the singular.
    if infinitive.endswith("eren"):
        return not infinitive.endswith(_listed("weak eren")) or infinitive in _listed("strong")
    if not infinitive.endswith(("elen", "enen", "emen")) or infinitive.endswith(
        ("nemen", *_listed("strong"))
    ):
        return True
    root = _PREFIX.sub("", infinitive, count=1) if _PREFIX.match(infinitive) else infinitive
    return syllables(root) == 2 and infinitive not in _listed("weak")
