"""The built-in nouns and modifiers."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from whichone.contract.spelling import fold
from whichone.meaning.tables import read_table, split_cell

WordClass = Literal["nouns", "modifiers"]


@dataclass(slots=True)
class Concept:
    """What all languages share of a noun or a modifier."""

    kinds: tuple[str, ...]
    modifier_class: str = ""
    opposite: str = ""
    noun: str = ""
    """The noun concept for one of whom a modifier is true: whoever is hostile is an enemy."""


@dataclass(slots=True)
class Entry:
    """A concept's words in one language."""

    text: str
    synonyms: tuple[str, ...] = ()
    gender: str = ""
    plural: str = ""
    counting: str = ""
    predicate: str = ""
    follows_noun: str = ""
    sources: tuple[str, ...] = ()


@cache
def concepts(word_class: WordClass) -> dict[str, Concept]:
    if word_class == "nouns":
        return {concept: Concept(split_cell(kinds)) for concept, kinds in read_table("nouns")}
    return {
        concept: Concept(split_cell(kinds), modifier_class, opposite, noun)
        for concept, modifier_class, kinds, opposite, noun in read_table("modifiers")
    }


@cache
def entries(word_class: WordClass, language: str) -> dict[str, Entry]:
    rows = read_table(f"{language}/{word_class}")
    if word_class == "nouns":
        return {
            concept: Entry(word, split_cell(synonyms), gender, plural, counting or "count")
            for concept, word, gender, plural, counting, synonyms in rows
        }
    return {
        concept: Entry(
            word,
            split_cell(synonyms),
            predicate=predicate,
            follows_noun=place,
            sources=split_cell(sources),
        )
        for concept, word, synonyms, sources, predicate, place in rows
    }


@cache
def senses(word_class: WordClass, language: str) -> dict[str, list[tuple[str, str]]]:
    """For each folded spelling, its concepts, likeliest first, each with the word to speak."""
    found: dict[str, list[tuple[str, str]]] = {}
    table = entries(word_class, language).items()
    for concept, entry in table:
        found.setdefault(fold(entry.text), []).append((concept, entry.text))
    for concept, entry in table:
        for synonym in entry.synonyms:
            found.setdefault(fold(synonym), []).append((concept, synonym))
        for source in entry.sources:
            found.setdefault(fold(source), []).append((concept, entry.text))
    return found


@cache
def patterns(language: str) -> dict[str, str]:
    """A language's small words and general wordings, by name."""
    return {row[0]: row[1] for row in read_table(f"{language}/patterns")}


@cache
def small_words(name: str, language: str) -> frozenset[str]:
    """The folded words of a row of patterns. English is always included, as most keys are English."""
    return frozenset(fold(word) for each in (language, "en") for word in split_cell(patterns(each)[name]))
