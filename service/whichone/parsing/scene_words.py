"""The words that one scene brings: all that the parser knows of it."""

from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property
from typing import Protocol

from whichone.contract.spelling import fold
from whichone.lang.base import Grammar
from whichone.lang.realiser import predicate, realise
from whichone.lang.roles import CLAUSAL, CONTENT, STRUCTURE, Role
from whichone.lang.vocabulary.entries import small_words
from whichone.lang.vocabulary.relations import relation_words
from whichone.lang.vocabulary.terms import noun_term
from whichone.meaning.tree import Property, Referent
from whichone.meaning.words import NOUN, Preposition, Term, Word, coin
from whichone.parsing.neighbours import Neighbours
from whichone.parsing.phrasebook import Phrasebook, general_phrasebook, syntax_of
from whichone.parsing.quantities.mentions import QuantitySpan
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import keys_of

_NO_NOUNS = CLAUSAL | {Role.VERB, Role.PLAIN, Role.SETTING}
"""A word with only these roles may also be a word of a value: "the Send button"."""


class ValueWords(Protocol):
    """The single words of a scene's values."""

    in_short_values: set[str]
    in_names: set[str]

    def __contains__(self, word: object) -> bool: ...


class SceneWords:
    """The language's phrasebook together with the scene's own."""

    def __init__(
        self,
        grammar: Grammar,
        terms: Mapping[Term, int],
        cues: Container[str],
        labels: Iterable[str],
        adjectives: Iterable[Word],
        prepositions: Iterable[Preposition],
        find_quantities: Callable[[str], list[QuantitySpan]],
        values: ValueWords,
    ) -> None:
        """`terms` are the scene's values, each with how many objects have it, and `cues` all that these let
        one say. `labels` are the words of its names and places, and `find_quantities` finds its times and
        amounts in a text. `values` has the single words of all values."""
        self.grammar = grammar
        self.syntax = syntax_of(grammar.language)
        self.general, self.own = general_phrasebook(grammar.language), Phrasebook(grammar)
        self.labels = frozenset(labels)
        self.part_words: set[str] = set()
        """The cues of the words that the scene's parts are named with."""
        self.names: set[str] = set()
        """The tokens of proper names and codes, in which one letter may be all the difference."""
        self.find_quantities = find_quantities
        self._cues = cues
        self._values = values
        self._adjectives = {word.cue for word in adjectives}
        self._in_parts: set[tuple[Role, str]] = set()
        self._owners: set[str] = set()
        self._learnt: set[tuple[Role, str]] = set()
        self._senses: dict[str, list[Sense]] = {}
        self._lone_nouns: dict[str, bool] = {}
        for term, holders in terms.items():
            self._add_term(term, holders)
        self._learn(Role.MODIFIER, adjectives)
        for label in self.labels:
            self.own.add(label, Role.LABEL, _label_term(label))
        for preposition in prepositions:
            if preposition.text not in relation_words(grammar.language).get(preposition.concept, ()):
                self.own.add(preposition.text, Role.RELATION, preposition)

    def senses(self, key: str) -> list[Sense]:
        """What some tokens, run together, can mean. The scene's own senses come first."""
        if key in self._senses:
            return self._senses[key]
        found = [*self.own.senses.get(key, ()), *self.general.senses.get(key, ())]
        is_value = key in self._values.in_short_values and key.isalnum() and not key[0].isdigit()
        if is_value and all(each.role in _NO_NOUNS for each in found):
            found.append(Sense(Role.LABEL, _label_term(key)))
        if found:  # Only these are kept, so that no text can make the scene grow.
            found = [each._replace(familiar=True) if self._is_familiar(each) else each for each in found]
            self._senses[key] = found
        return found

    def as_value(self, key: str) -> Sense | None:
        """The sense of a word as part of a value, whatever else it means."""
        is_value = key in self._values.in_short_values
        return Sense(Role.LABEL, _label_term(key), familiar=True) if is_value else None

    def is_word(self, key: str) -> bool:
        """Whether the language or the scene has it, alone or in a longer name."""
        own, general = self.own, self.general
        return (
            key in general.tokens
            or key in general.senses
            or key in own.tokens
            or key in own.senses
            or key in self._values
        )

    def is_name(self, key: str) -> bool:
        """Whether it is a word of a proper name or a code, in which one letter may be all the difference."""
        return key in self.names or (key in self._values.in_names and key not in self.general.senses)

    def near(self, key: str) -> list[str]:
        """The words of the scene and the language that are one slip away."""
        return sorted({*self._neighbours.of(key), *_general_neighbours(self.grammar.language).of(key)})

    def labels_beginning_with(self, key: str) -> list[str]:
        """At most two of the words of names that begin so."""
        start = bisect_left(self._sorted_labels, key)
        return [word for word in self._sorted_labels[start : start + 2] if word.startswith(key)]

    @cached_property
    def _neighbours(self) -> Neighbours:
        return Neighbours({*self.own.senses, *self._values.in_short_values})

    @cached_property
    def _sorted_labels(self) -> list[str]:
        return sorted(self.labels)

    def has_own_use_for(self, text: str) -> bool:
        """Whether the scene names anything with one of these words, alone or in a longer name."""
        return any(
            key in self.own.tokens or any(each.familiar for each in self.senses(key)) for key in keys_of(text)
        )

    def is_noun(self, term: Term) -> bool:
        """Whether a noun fits some object."""
        return term.said[-1] in self._cues

    def has(self, term: Term) -> bool:
        """Whether a noun fits some object, or is a word of a name."""
        return self.is_noun(term) or term.word.cue in self.labels or term.word.concept == "thing"

    def is_small(self, word: str) -> bool:
        """Whether it is an article, a preposition or the like."""
        return any(each.role in STRUCTURE for each in self.general.senses.get(fold(word), ()))

    def _is_familiar(self, sense: Sense) -> bool:
        if sense.role not in CONTENT:
            return False
        term = sense.term
        cue = term.word.cue
        if sense.form == "plural" and self._lone_nouns.get(cue):
            return False  # Beside one Garage Light, "the garage lights" are the lights in the garage.
        return (
            sense.role in (Role.NAME, Role.LABEL, Role.PHRASE)
            or bool(term.quantities)
            or term.said[-1] in self._cues
            or term.word.concept == "thing"
            or cue in self._owners
            or (sense.role, cue) in self._in_parts
            or cue in (self._adjectives if sense.role == Role.MODIFIER else self.labels)
        )

    def _add_term(self, term: Term, holders: int) -> None:
        word = term.word
        if term.owner and word.cue:
            self._owners.add(word.cue)
            self.names.update(keys_of(word.text) if not word.text.islower() else ())
            self._learn(Role.NOUN, [word])
            self._learn(Role.MODIFIER, term.modifiers)
        if term.quantities and term.slot == "modifier":
            for text in dict.fromkeys([word.text, self.grammar.inflected(word.text)]):
                self.own.add(text, Role.MODIFIER, term)
            return None
        if term.slot in ("name", "phrase"):
            term = replace(term, truth=True) if term.truth is False else term  # Its words say that it holds.
            for text in self._wordings(term):
                self.own.add(text, Role(term.slot), term)
            if term.slot == "phrase":
                return self._add_tags(term)
            self.names.update(keys_of(word.text + word.tail))
        if word.coined and (term.slot == "name" or (term.slot == "noun" and word.kinds)):
            alone = holders == 1 and not word.is_plural and word.cue not in self._lone_nouns
            self._lone_nouns[word.cue] = alone
        self._learn(Role.MODIFIER if term.slot == "modifier" else Role.NOUN, [word])
        self._learn(Role.MODIFIER, term.modifiers)
        if term.slot == "part":
            self.part_words.update(*(each.cues for each in (word, *term.modifiers)))
            self._in_parts.update((Role.MODIFIER, each.cue) for each in term.modifiers)
            # After a modifier, or where it is also a colour or a pronoun, the noun needs the scene's support.
            others = {each.role for each in self.general.senses.get(word.cue, ())}
            if term.modifiers or others & {Role.MODIFIER, Role.PRONOUN}:
                self._in_parts.add((Role.NOUN, word.cue))
        return None

    def _wordings(self, term: Term) -> Iterable[str]:
        """A term's words with its articles and without, and with its numbers in digits and in words."""
        articles = small_words("articles", self.grammar.language)
        words = predicate(term, self.grammar).split()
        bare = [word for word in words[:-1] if fold(word) not in articles] + words[-1:]
        spelled = [self.grammar.cardinal(int(word)) if _is_count(word) else word for word in words]
        return dict.fromkeys(map(" ".join, (words, bare, spelled)))

    def _add_tags(self, term: Term) -> None:
        """Adds the shorter ways to say "on floor 2": "floor 2", "floor two" and "second floor"."""
        value = term.word.text
        self.names.update(keys_of(value) if not value.islower() else ())
        if any(map(str.isdigit, value)) and any(map(str.isalpha, value)):
            self.own.add(value, Role.TAG, term)  # A code needs no key: "pallet A21".
        if value and (after := term.pattern.partition("}")[2].strip()):
            self.own.add(f"{value} {after}", Role.TAG, term)  # "the high priority tickets"
        *before, key = term.pattern.partition("{")[0].split() or [""]
        if not (before and value) or self.is_small(key):  # "To Anna" is not "belonging to Anna".
            return
        self.own.add(f"{key} {value}", Role.TAG, term)
        if _is_count(value):
            counted = f"{self.grammar.ordinal(int(value))} {key}"
            self.own.add(f"{self.grammar.digit_ordinal(int(value))} {key}", Role.TAG, term)
            for text in (f"{key} {self.grammar.cardinal(int(value))}", counted):
                self.own.add(text, Role.TAG, term)
            article = realise(Referent(Property(noun_term((), coin(key)))), self.grammar).split()[0]
            for text in (f"{before[0]} {counted}", f"{before[0]} {article} {counted}"):
                self.own.add(text, Role.PHRASE, term)

    def _learn(self, role: Role, words: Iterable[Word]) -> None:
        for given in words:
            for word in (given, *given.coined_relatives):
                if word.coined and (role, word.text + word.tail) not in self._learnt:
                    self._learnt.add((role, word.text + word.tail))
                    (self.own.add_noun if role == Role.NOUN else self.own.add_modifier)(word)


@cache
def _general_neighbours(language: str) -> Neighbours:
    return Neighbours(general_phrasebook(language).senses)


def _label_term(word: str) -> Term:
    return Term("noun", coin(word), (NOUN + word,), frozenset())


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and int(text) > 0
