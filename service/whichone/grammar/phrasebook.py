"""Every form of every word that a reader knows: those of the language, and those that a scene brings."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, get_args

from whichone.contract import work
from whichone.contract.spelling import fold
from whichone.lang.base import SPELLED_NUMBERS, Degree, Grammar
from whichone.lang.realiser import predicate
from whichone.lang.selectors import ends
from whichone.lang.vocabulary.entries import WordClass, concepts, entries, senses, small_words
from whichone.lang.vocabulary.relations import prepositions, relation_words
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word
from whichone.scene.scene import Scene

_TOKEN = re.compile(
    r"(?:(?<!\w)-?\d+(?:[.,]\d+)*[^\W_]*|[^\W_]+(?:['\u2019][^\W_]+)*)(?:[+#]+(?!\w))?|[,;.!?]"
)


class Sense(NamedTuple):
    role: str
    """A role of the reading table, or: noun, modifier, predicate, name, phrase, relation, end, side, origin,
    line, number, ordinal."""
    meaning: Any = None
    form: str = ""
    """Of a noun "singular", "plural" or "either"; of a modifier or an end, its degree; or "source" for
    the "wood" that means wooden, and "hedged" for "purplish"."""
    length: int = 1
    """How many tokens it is written with."""


def split_tokens(text: str) -> tuple[list[str], list[str], set[int]]:
    """The folded tokens, the same as typed, and the places before which there is punctuation."""
    folded: list[str] = []
    typed: list[str] = []
    pauses = set()
    for token in _TOKEN.findall(unicodedata.normalize("NFC", text)):
        if key := fold(token):
            folded.append(key)
            typed.append(token)
        else:
            pauses.add(len(folded))
    return folded, typed, pauses


class Phrasebook:
    """Keyed by the tokens run together, since spaces make no difference."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self.senses: dict[str, list[Sense]] = {}
        self.tokens: set[str] = set()
        self.longest = 1

    def add(self, text: str, role: str, meaning: Any = None, form: str = "") -> None:
        tokens = [fold(text)] if text.isalpha() else split_tokens(text)[0]
        if tokens:
            self.senses.setdefault("".join(tokens), []).append(Sense(role, meaning, form, len(tokens)))
            self.tokens.update(tokens)
            self.longest = max(self.longest, len(tokens))

    def add_noun(self, word: Word) -> None:
        singular, plural = word.text + word.tail, self._grammar.plural(word)
        self.add(singular, "noun", word, "either" if singular == plural else "singular")
        if singular != plural:
            self.add(plural, "noun", word, "plural")
        elif word.counting == "mass":
            self.add(self._grammar.plural(replace(word, counting="count")), "noun", word, "plural")

    def add_modifier(self, word: Word) -> None:
        grammar = self._grammar
        forms = {"": word.text} | {degree: grammar.graded(word.text, degree) for degree in get_args(Degree)}
        for degree, form in forms.items():
            # "Most expensive" is read as two words, like "most" before anything else.
            if not degree or form.count(" ") == word.text.count(" "):
                for text in dict.fromkeys([form, grammar.inflected(form)]):
                    self.add(text, "modifier", word, degree)
        if word.predicate:
            self.add(word.predicate, "predicate", word)


@cache
def general_phrasebook(grammar: Grammar) -> Phrasebook:
    language = grammar.language
    book = Phrasebook(grammar)
    for role, words in read_table(f"{language}/reading"):
        for text in split_cell(words):
            book.add(text, role)
    place_words: set[str] = set()
    for name, end in ends(language).items():
        for role, texts in {"end": end.of_two + end.extreme, "side": end.side, "origin": end.origin}.items():
            for text in texts:
                book.add(text, role, name, "comparative" if text in end.of_two else "")
        place_words.update(end.extreme)
    for concept, texts in relation_words(language).items():
        for text in texts:
            if text not in place_words:
                book.add(text, "relation", prepositions(language)[concept])
    for number in range(1, SPELLED_NUMBERS + 1):
        book.add(grammar.cardinal(number), "number", number)
        book.add(grammar.ordinal(number), "ordinal", number)
        if number > 1 and grammar.rank_prefix(number) != grammar.ordinal(number):
            book.add(grammar.rank_prefix(number), "ordinal", number)
    for word in _built_in_words("nouns", language):
        book.add_noun(word)
    for word in _built_in_words("modifiers", language):
        book.add_modifier(word)
        if word.modifier_class == "material":
            for source in entries("modifiers", language)[word.concept].sources:
                book.add(source, "modifier", word, "source")
    return book


@cache
def empty_words(language: str) -> frozenset[str]:
    """Articles and the words of commands, which say nothing of an object."""
    roles = ("definite", "indefinite", "one", "filler", "verb", "putting verb", "particle", "pronoun")
    rows = (words for role, words in read_table(f"{language}/reading") if role in roles)
    found = {token for words in rows for token in split_tokens(words)[0]}
    return frozenset(found - senses("nouns", language).keys() - senses("modifiers", language).keys())


def _built_in_words(word_class: WordClass, language: str) -> Iterator[Word]:
    """Main words come before synonyms. A reader needs only each word's own cue, not those of its kinds."""
    table = entries(word_class, language)
    classes = concepts(word_class)
    for concept, entry in table.items():
        yield Word(
            entry.text,
            fold(entry.text),
            frozenset(),
            concept,
            frozenset(),
            entry.gender,
            entry.plural,
            entry.counting,
            modifier_class=classes[concept].modifier_class,
            predicate=entry.predicate,
        )
    for concept, entry in table.items():
        for text in entry.synonyms:
            yield Word(text, fold(text), frozenset(), concept, modifier_class=classes[concept].modifier_class)


class ScenePhrasebook(Phrasebook):
    """The names, phrases and coined words of one scene."""

    def __init__(self, grammar: Grammar, scene: Scene) -> None:
        super().__init__(grammar)
        self._scene = scene
        self._learnt: set[tuple[str, str]] = set()
        self.part_words: set[str] = set()
        """The cues of the words that the scene's parts are named with."""
        self.name_pieces = {
            token
            for term in scene.terms.values()
            for text in term.word.spaced
            for token in split_tokens(text)[0]
        }
        work.charge(work.learning(len(scene.terms)))
        articles = small_words("articles", grammar.language)
        for term in scene.terms.values():
            if term.slot in ("name", "phrase"):
                words = predicate(term, grammar).split()
                bare = [word for word in words if fold(word) not in articles or word is words[-1]]
                for text in dict.fromkeys([" ".join(words), " ".join(bare)]):
                    self.add(text, term.slot, term)
                if term.slot == "name":
                    self._learn("noun", [term.word])
                continue
            self._learn("modifier" if term.slot == "modifier" else "noun", [term.word])
            self._learn("modifier", term.modifiers)
            if term.slot == "part":
                self.part_words.update(*(word.cues for word in (term.word, *term.modifiers)))
        self._learn("noun", [scene.interpreter.thing.word])
        for measured in scene.scales.measures if scene.inventory.numbers else ():
            self._learn("modifier", measured.measure.things + measured.measure.living)
        if "relations" in scene.inventory.structured:
            spoken = {edge.preposition for edges in scene.relations.stated.values() for edge in edges}
            for preposition in sorted(spoken, key=lambda each: each.text):
                if preposition.text not in relation_words(grammar.language).get(preposition.concept, ()):
                    self.add(preposition.text, "relation", preposition)

    def _learn(self, role: str, words: Iterable[Word]) -> None:
        for given in words:
            for word in (given, *given.coined_relatives):
                if word.coined and (role, word.text + word.tail) not in self._learnt:
                    self._learnt.add((role, word.text + word.tail))
                    (self.add_noun if role == "noun" else self.add_modifier)(word)
