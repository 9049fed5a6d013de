"""Every form of every word that a language has, with what it can do in a sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_args

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.base import SPELLED_NUMBERS, Degree, Grammar
from whichone.lang.rules import Syntax
from whichone.lang.selectors import ends
from whichone.lang.vocabulary.amounts import units_by_name
from whichone.lang.vocabulary.entries import WordClass, concepts, entries
from whichone.lang.vocabulary.relations import prepositions, relation_words
from whichone.lang.vocabulary.terms import modifier_term, phrase_term
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import MODIFIER, NOUN, Term, Word, coin
from whichone.parsing.roles import STRUCTURE
from whichone.parsing.tokens import keys_of

_NO_CUES: frozenset[str] = frozenset()
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


class Sense(NamedTuple):
    role: str
    """One of `roles.CONTENT`, a role of the language's syntax table, "number", "key" or "origin"."""
    meaning: Any = None
    form: str = ""
    """Of a noun "singular", "plural" or "either"; of a modifier or an end its degree, or "hedged"."""
    length: int = 1
    """How many tokens it is written with."""
    familiar: bool = False
    """Whether the scene has something that it names."""


class Phrasebook:
    """Keyed by the tokens run together, since spaces make no difference to a name."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.senses: dict[str, list[Sense]] = {}
        self.beginnings: set[str] = set()
        """The keys that more tokens may follow."""
        self.tokens: set[str] = set()

    def add(self, text: str, role: str, meaning: Any = None, form: str = "", familiar: bool = False) -> None:
        key = ""
        tokens = keys_of(text, self.grammar.and_word)
        for token in tokens:
            self.beginnings.add(key)
            key += token
        if tokens:
            self.senses.setdefault(key, []).append(Sense(role, meaning, form, len(tokens), familiar))
            self.tokens.update(tokens)

    def add_noun(self, word: Word) -> None:
        term = Term("noun", word, (NOUN + word.cue,), _NO_CUES)
        singular, plural = word.text + word.tail, self.grammar.plural(word)
        self.add(singular, "noun", term, "either" if singular == plural else "singular")
        if singular != plural:
            self.add(plural, "noun", term, "plural")
        elif word.counting == "mass":
            self.add(self.grammar.plural(replace(word, counting="count")), "noun", term, "plural")

    def add_modifier(self, word: Word, sources: tuple[str, ...] = ()) -> None:
        grammar, term = self.grammar, Term("modifier", word, (MODIFIER + word.cue,), _NO_CUES)
        forms = {"": word.text} | {degree: grammar.graded(word.text, degree) for degree in get_args(Degree)}
        for degree, form in forms.items():
            # "Most expensive" is read as two words, like "most" before anything else.
            if not degree or form.count(" ") == word.text.count(" "):
                for text in dict.fromkeys([form, grammar.inflected(form)]):
                    self.add(text, "modifier", term, degree)
        for source in sources:
            self.add(source, "modifier", term, "source")
        if word.predicate:
            self.add(word.predicate, "predicate", term)


@cache
def syntax_of(language: str) -> Syntax:
    syntax: Syntax = import_module(f"whichone.lang.{language}.rules").SYNTAX
    return syntax


@cache
def general_phrasebook(language: str) -> Phrasebook:
    grammar = grammar_of(language)
    book = Phrasebook(grammar)
    for role, meaning, cell in read_table(f"{language}/syntax"):
        sense = _sense_of(role, meaning, language)
        for template in split_cell(cell):
            for text in dict.fromkeys(_expanded(template)):
                book.add(text, *sense)
    _add_places(book, language)
    for number in range(1, SPELLED_NUMBERS + 1):
        book.add(grammar.cardinal(number), "number", number)
        book.add(grammar.ordinal(number), "ordinal", number)
        if number > 1 and grammar.rank_prefix(number) != grammar.ordinal(number):
            book.add(grammar.rank_prefix(number), "ordinal", number)
    for spelling, unit in units_by_name(language).items():
        taken = {sense.role for sense in book.senses.get(fold(spelling), ())}
        if taken.isdisjoint({*STRUCTURE, "ordinal"}):  # "in", "second"
            book.add(spelling, "unit", unit.name)
    for word in _built_in_words("nouns", language):
        book.add_noun(word)
    for word in _built_in_words("modifiers", language):
        entry = entries("modifiers", language)[word.concept]
        is_material = word.modifier_class == "material" and word.text == entry.text
        book.add_modifier(word, entry.sources if is_material else ())
    return book


@cache
def empty_words(language: str) -> frozenset[str]:
    """Articles and the words of commands, which say nothing of an object."""
    roles = {"definite", "indefinite", "another", "other", "one", "filler", "verb", "particle", "pronoun"}
    return frozenset(
        key
        for key, senses in general_phrasebook(language).senses.items()
        if any(each.role in roles and each.length == 1 for each in senses)
        and not any(each.role in ("noun", "modifier") for each in senses)
    )


def _expanded(template: str) -> Iterator[str]:
    """Every text that "(on|at) the [far] left" stands for."""
    choice = _CHOICE.search(template)
    if choice is None:
        yield " ".join(template.split()).replace(" 's", "'s")
        return
    options = choice[1].split("|") if choice[1] is not None else [*choice[2].split("|"), ""]
    for option in options:
        yield from _expanded(template[: choice.start()] + option + template[choice.end() :])


def _sense_of(role: str, meaning: str, language: str) -> tuple[str, Any] | tuple[str, Any, str]:
    match role:
        case "relation" | "thereon":
            return role, prepositions(language)[meaning]
        case "ordinal" | "number":
            return role, int(meaning)
        case "state" | "comparative":
            word = next(word for word in _built_in_words("modifiers", language) if word.concept == meaning)
            return (role, modifier_term(word)) if role == "state" else ("modifier", modifier_term(word), role)
        case "having" | "lacking":
            return role, next(word for word in _built_in_words("nouns", language) if word.concept == meaning)
        case "direction":
            return "tag", place_term(f"direction {meaning}", language)
    return role, meaning


@cache
def place_term(place: str, language: str) -> Term | None:
    """The term that a scene's own "place left" or "direction back" comes out as."""
    for name, _, phrase, modifier in read_table(f"{language}/places"):
        if name == place:
            return modifier_term(coin(modifier)) if modifier else phrase_term(phrase, coin(""), language)
    return None


def _add_places(book: Phrasebook, language: str) -> None:
    for name, end in ends(language).items():
        for role, texts in {"end": end.of_two + end.extreme, "side": end.side, "origin": end.origin}.items():
            for text in texts:
                book.add(text, role, name, "comparative" if text in end.of_two else "")
    place_words = {text for end in ends(language).values() for text in end.extreme}
    for concept, texts in relation_words(language).items():
        for text in texts:
            if text not in place_words:
                book.add(text, "relation", prepositions(language)[concept])


def _built_in_words(word_class: WordClass, language: str) -> Iterator[Word]:
    """Main words come before synonyms. A parser needs only each word's own cue, not those of its kinds."""
    table, classes = entries(word_class, language), concepts(word_class)
    for concept, entry in table.items():
        yield Word(
            entry.text,
            fold(entry.text),
            _NO_CUES,
            concept,
            gender=entry.gender,
            plural=entry.plural,
            counting=entry.counting,
            modifier_class=classes[concept].modifier_class,
            predicate=entry.predicate,
        )
    for concept, entry in table.items():
        for text in entry.synonyms:
            yield Word(text, fold(text), _NO_CUES, concept, modifier_class=classes[concept].modifier_class)
