"""The built-in nouns and modifiers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from whichone.contract.spelling import fold
from whichone.meaning.tables import ParsedOnUse, each_row, parsed_rows, read_table, split_cell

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
def concepts(word_class: WordClass) -> Mapping[str, Concept]:
    def noun(kinds: str) -> Concept:
        return Concept(split_cell(kinds))

    def modifier(modifier_class: str, kinds: str, opposite: str, noun: str) -> Concept:
        return Concept(split_cell(kinds), modifier_class, opposite, noun)

    return parsed_rows(word_class, noun if word_class == "nouns" else modifier)


@cache
def entries(word_class: WordClass, language: str) -> Mapping[str, Entry]:
    def noun(word: str, gender: str, plural: str, counting: str, synonyms: str) -> Entry:
        return Entry(word, split_cell(synonyms), gender, plural, counting or "count")

    def modifier(word: str, synonyms: str, sources: str, predicate: str, place: str) -> Entry:
        return Entry(
            word, split_cell(synonyms), predicate=predicate, follows_noun=place, sources=split_cell(sources)
        )

    return parsed_rows(f"{language}/{word_class}", noun if word_class == "nouns" else modifier)


@cache
def senses(word_class: WordClass, language: str) -> Mapping[str, list[tuple[str, str]]]:
    """For each folded spelling, its concepts, likeliest first, each with the word to speak."""
    main: dict[str, str] = {}
    other: dict[str, str] = {}

    def note(found: dict[str, str], spelling: str, concept: str, word: str) -> None:
        folded = fold(spelling.replace(" ", ""))
        found[folded] = f"{found.get(folded, '')}{concept}\t{word}\n"

    for concept, word, *cells in each_row(f"{language}/{word_class}"):
        synonyms, sources = (cells[-1], "") if word_class == "nouns" else cells[:2]
        note(main, word, concept, word)
        for synonym in split_cell(synonyms):
            note(other, synonym, concept, synonym)
        for source in split_cell(sources):
            note(other, source, concept, word)
    for folded, lines in other.items():
        main[folded] = main.get(folded, "") + lines
    return ParsedOnUse(main, lambda lines: [line.partition("\t")[::2] for line in lines.splitlines()])


@cache
def patterns(language: str) -> dict[str, str]:
    """A language's small words and general wordings, by name."""
    return {row[0]: row[1] for row in read_table(f"{language}/patterns")}


@cache
def small_words(name: str, language: str) -> frozenset[str]:
    """The folded words of a row of patterns. English is always included, as most keys are English."""
    return frozenset(fold(word) for each in (language, "en") for word in split_cell(patterns(each)[name]))
