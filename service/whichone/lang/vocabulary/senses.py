"""Words whose sense follows their key: a `suit` of clubs is "klaveren", and a `genre` of rock is no stone."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.meaning.tables import rows_by_name, split_cell
from whichone.meaning.words import Word, coin

SHORTEST_SYNONYM = 3
"""Shorter spellings, such as "K" for a king, are read in a scene but not heard in a phrase."""


def word_in_sense(value: str, sense: str, lexicon: Lexicon) -> Word | None:
    """The word for a value in this sense: a modifier if it has a class, and otherwise a noun. None if the
    value has its ordinary meaning there, or if the caller's vocabulary gives it one."""
    concept = _concepts(lexicon.source).get(sense, {}).get(_spelling(value)) if sense else None
    if concept is None or lexicon.is_own(value):
        return None
    _, modifier_class, kind, _ = rows_by_name("senses")[concept]
    text, gender, plural, spellings = rows_by_name(f"{lexicon.language}/senses")[concept]
    synonyms = tuple(coin(each) for each in split_cell(spellings) if len(fold(each)) >= SHORTEST_SYNONYM)
    word = coin(text, like=frozenset(each.cue for each in synonyms), modifier_class=modifier_class)
    word = replace(word, concept=concept, gender=gender, plural=plural, coined_relatives=synonyms)
    if not kind:
        return replace(word, kinds=frozenset({concept}))
    broader = lexicon.word("modifiers" if modifier_class else "nouns", kind)
    return replace(word, cues=word.cues | broader.cues, kinds=broader.kinds | {concept})


def sense_of(values: Collection[str], lexicon: Lexicon) -> str:
    """The sense that values give each other, as a pawn makes a chess piece of a bishop. Empty if none."""
    for sense, concepts in _concepts(lexicon.source).items():
        if all(_spelling(value) in concepts for value in values) and any(
            rows_by_name("senses")[concepts[_spelling(value)]][-1] for value in values if len(value) > 1
        ):
            return sense
    return ""


def _spelling(value: str) -> str:
    """A value without the details in its brackets: "auto(l4)". A symbol such as ♥ stays as it is."""
    return fold(value.partition("(")[0]) or value.strip()


@cache
def _concepts(source: str) -> dict[str, dict[str, str]]:
    """By sense and spelling, in the scene's language or in English."""
    found: dict[str, dict[str, str]] = {}
    for language in dict.fromkeys((source, "en")):
        for concept, (text, _, _, spellings) in rows_by_name(f"{language}/senses").items():
            in_sense = found.setdefault(rows_by_name("senses")[concept][0], {})
            for spelling in (text, *split_cell(spellings)):
                in_sense.setdefault(_spelling(spelling), concept)
    return found
