"""Every form of every word that a language has, with what it can do in a sentence."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import get_args

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.base import SPELLED_NUMBERS, Degree, Grammar
from whichone.lang.roles import STRUCTURE, VARIANTS, Role
from whichone.lang.rules import Syntax
from whichone.lang.selectors import ends
from whichone.lang.vocabulary.amounts import unit_spellings
from whichone.lang.vocabulary.entries import WordClass, concepts, entries
from whichone.lang.vocabulary.relations import prepositions, relation_words
from whichone.lang.vocabulary.terms import modifier_term, phrase_term
from whichone.meaning.tables import read_table, split_cell, table_path
from whichone.meaning.words import MODIFIER, NOUN, Term, Word, coin
from whichone.parsing.senses import Form, Meaning, Sense
from whichone.parsing.tokens import keys_of
from whichone.parsing.verbs import verbs

_NO_CUES: frozenset[str] = frozenset()
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


class Phrasebook:
    """The senses of words and set phrases, by their tokens run together, so that spaces do not matter."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.senses: dict[str, list[Sense]] = {}
        self.beginnings: set[str] = set()
        """The keys that more tokens may follow."""
        self.tokens: set[str] = set()

    def add(self, text: str, role: Role, meaning: Meaning = "", form: Form = "") -> None:
        key = ""
        tokens = keys_of(text, self.grammar.and_word)
        for token in tokens:
            self.beginnings.add(key)
            key += token
        if tokens:
            self.senses.setdefault(key, []).append(Sense(role, meaning, form, len(tokens)))
            self.tokens.update(tokens)

    def add_cell(self, cell: str, sense: Sense) -> None:
        """Adds every text that the templates in a table's cell stand for."""
        for text in dict.fromkeys(text for template in split_cell(cell) for text in expanded(template)):
            self.add(text, sense.role, sense.meaning, sense.form)

    def add_noun(self, word: Word) -> None:
        term = _noun_term(word)
        singular, plural = word.text + word.tail, self.grammar.plural(word)
        self.add(singular, Role.NOUN, term, "either" if singular == plural else "singular")
        if singular != plural:
            self.add(plural, Role.NOUN, term, "plural")
        elif word.counting == "mass":
            self.add(self.grammar.plural(replace(word, counting="count")), Role.NOUN, term, "plural")

    def add_modifier(self, word: Word, sources: tuple[str, ...] = ()) -> None:
        grammar, term = self.grammar, Term("modifier", word, (MODIFIER + word.cue,), _NO_CUES)
        forms: dict[Form, str] = {"": word.text}
        forms |= {degree: grammar.graded(word.text, degree) for degree in get_args(Degree)}
        for degree, form in forms.items():
            # "Most expensive" is read as two words, like "most" before anything else.
            if not degree or form.count(" ") == word.text.count(" "):
                for text in dict.fromkeys([form, grammar.inflected(form)]):
                    self.add(text, Role.MODIFIER, term, degree)
        for source in sources:
            self.add(source, Role.MODIFIER, term, "source")
        if word.predicate:
            self.add(word.predicate, Role.PREDICATE, term)


@cache
def syntax_of(language: str) -> Syntax:
    syntax: Syntax = import_module(f"whichone.lang.{language}.rules").SYNTAX
    return syntax


@cache
def general_phrasebook(language: str) -> Phrasebook:
    """All the words of a language that do not depend on a scene."""
    book = Phrasebook(grammar_of(language))
    for role, meaning, cell in rows_of("syntax", language):
        book.add_cell(cell, sense_of(role, meaning, language))
    for concept, cell, _ in read_table(f"{language}/commands"):
        book.add_cell(cell, Sense(Role.VERB, verbs()[concept].concept))
    _add_places(book, language)
    _add_numbers(book, language)
    for word in _built_in_words("nouns", language):
        book.add_noun(word)
    modifiers = entries("modifiers", language)
    for word in _built_in_words("modifiers", language):
        entry = modifiers[word.concept]
        is_material = word.modifier_class == "material" and word.text == entry.text
        book.add_modifier(word, entry.sources if is_material else ())
    return book


def _add_numbers(book: Phrasebook, language: str) -> None:
    grammar = book.grammar
    for number in range(1, SPELLED_NUMBERS + 1):
        book.add(grammar.cardinal(number), Role.NUMBER, number)
        book.add(grammar.ordinal(number), Role.ORDINAL, number)
        if number > 1 and grammar.rank_prefix(number) != grammar.ordinal(number):
            book.add(grammar.rank_prefix(number), Role.ORDINAL, number)
    for spelling, unit in dict(unit_spellings(language)).items():
        taken = {sense.role for sense in book.senses.get(fold(spelling), ())}
        if taken.isdisjoint({*STRUCTURE, Role.ORDINAL}):  # "in", "second"
            book.add(spelling, Role.UNIT, unit.name)


@cache
def empty_words(language: str) -> frozenset[str]:
    """Articles and the words of commands, which say nothing of an object."""
    roles = {
        Role.DEFINITE,
        Role.INDEFINITE,
        Role.ANOTHER,
        Role.OTHER,
        Role.ONE,
        Role.FILLER,
        Role.VERB,
        Role.PARTICLE,
        Role.PRONOUN,
    }
    return frozenset(
        key
        for key, senses in general_phrasebook(language).senses.items()
        if any(each.role in roles and each.length == 1 for each in senses)
        and not any(each.role in (Role.NOUN, Role.MODIFIER) for each in senses)
    )


def expanded(template: str) -> list[str]:
    """Every text that a template stands for. In "(on|at) the [far] left", square brackets are optional."""
    return [" ".join(text.split()).replace(" 's", "'s") for text in _choices_made(template)]


def _choices_made(template: str) -> Iterable[str]:
    """Makes the innermost choices first. Many ways lead to the same text, so it is kept only once."""
    texts = {template: None}
    while any(map(_CHOICE.search, texts)):
        texts = {made: None for text in texts for made in _first_choice_made(text)}
    return texts


def _first_choice_made(template: str) -> list[str]:
    choice = _CHOICE.search(template)
    if choice is None:
        return [template]
    options = choice[1].split("|") if choice[1] is not None else [*choice[2].split("|"), ""]
    before, after = template[: choice.start()], template[choice.end() :]
    return [before + option + after for option in options]


def rows_of(tables: str, language: str) -> Iterator[list[str]]:
    """The rows of all a language's tables whose names begin so: syntax.tsv, then syntax_places.tsv."""
    folder = table_path(f"{language}/{tables}").parent
    for path in sorted(folder.glob(f"{tables}*.tsv")):
        yield from read_table(f"{language}/{path.stem}")


def sense_of(name: str, meaning: str, language: str) -> Sense:
    """The sense that a row of a syntax table gives. Raises ValueError for a misspelt role or variant."""
    match role := Role(name):
        case Role.RELATION | Role.THEREON:
            return Sense(role, prepositions(language)[meaning])
        case Role.ORDINAL | Role.NUMBER:
            return Sense(role, int(meaning))
        case Role.STATE:
            return Sense(role, modifier_term(_built_in_word("modifiers", meaning, language)))
        case Role.COMPARATIVE:
            word = _built_in_word("modifiers", meaning, language)
            return Sense(Role.MODIFIER, modifier_term(word), "comparative")
        case Role.HAVING | Role.LACKING | Role.EVERYTHING if meaning:
            return Sense(role, _noun_term(_built_in_word("nouns", meaning, language)))
        case Role.DIRECTION if term := place_term(f"direction {meaning}", language):
            return Sense(Role.TAG, term)
    if role == Role.DIRECTION or meaning not in VARIANTS.get(role, (meaning,)):
        raise ValueError(f"In the syntax of {language!r}, {meaning!r} is no meaning of the role {name!r}.")
    return Sense(role, meaning)


def _noun_term(word: Word) -> Term:
    return Term("noun", word, (NOUN + word.cue,), _NO_CUES)


def _built_in_word(word_class: WordClass, concept: str, language: str) -> Word:
    """A concept's main word. A parser needs only its own cue, and not those of its kinds."""
    entry = entries(word_class, language)[concept]
    return Word(
        entry.text,
        fold(entry.text),
        _NO_CUES,
        concept,
        gender=entry.gender,
        plural=entry.plural,
        counting=entry.counting,
        modifier_class=_modifier_class(word_class, concept),
        predicate=entry.predicate,
    )


def _modifier_class(word_class: WordClass, concept: str) -> str:
    return concepts(word_class)[concept].modifier_class if word_class == "modifiers" else ""


@cache
def place_term(place: str, language: str) -> Term | None:
    """The term for a row of `places.tsv`, such as "place left" or "direction back"."""
    for name, _, phrase, modifier in read_table(f"{language}/places"):
        if name == place:
            return modifier_term(coin(modifier)) if modifier else phrase_term(phrase, coin(""), language)
    return None


def _add_places(book: Phrasebook, language: str) -> None:
    for name, end in ends(language).items():
        for role, texts in {
            Role.END: end.of_two + end.extreme,
            Role.SIDE: end.side,
            Role.ORIGIN: end.origin,
        }.items():
            for text in texts:
                book.add(text, role, name, "comparative" if text in end.of_two else "")
    place_words = {text for end in ends(language).values() for text in end.extreme}
    for concept, texts in relation_words(language).items():
        for text in texts:
            if text not in place_words:
                book.add(text, Role.RELATION, prepositions(language)[concept])


def _built_in_words(word_class: WordClass, language: str) -> Iterator[Word]:
    """Every word of a class, with the main words before the synonyms."""
    table = entries(word_class, language)
    yield from (_built_in_word(word_class, concept, language) for concept in table)
    for concept, entry in table.items():
        for text in entry.synonyms:
            yield Word(
                text, fold(text), _NO_CUES, concept, modifier_class=_modifier_class(word_class, concept)
            )
