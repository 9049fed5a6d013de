"""Decides how each noun, name, attribute and relation of a scene is said."""

from collections.abc import Sequence
from functools import lru_cache

from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.coining import Morphology
from whichone.lang.vocabulary.entries import WordClass, entries
from whichone.lang.vocabulary.keys import CACHED_TERMS
from whichone.lang.vocabulary.paraphrases import paraphrased
from whichone.lang.vocabulary.relations import Prepositions
from whichone.lang.vocabulary.sayable import is_words
from whichone.lang.vocabulary.values import ValueTerms
from whichone.meaning.words import Term


class Interpreter(ValueTerms):
    """One for each pair of languages and vocabulary. Its caches therefore never mix vocabularies."""

    def __init__(
        self, source: Morphology, english: Morphology, spoken: Morphology, vocabularies: Sequence[Vocabulary]
    ) -> None:
        super().__init__(source, english, spoken, vocabularies)
        self.thing = terms.noun_term((), self.lexicon.word("nouns", "thing"))
        cached = lru_cache(maxsize=CACHED_TERMS)
        self.preposition = cached(Prepositions(source.language, self.language, vocabularies).find)
        self.noun = cached(self._noun)
        self.shape = cached(self._shape)
        self.opposite = cached(self._opposite)
        self.broader = cached(self._broader)

    def proper_name(self, value: str | bool) -> Term | None:
        if isinstance(value, bool) or not is_words(value):
            return None
        return terms.name_term("".join(each if each.isprintable() else " " for each in value), self.language)

    def _noun(self, value: str | bool, sense: str = "") -> Term | None:
        if isinstance(value, bool) or not is_words(value) or self.means("unknown", value):
            return None
        term = terms.noun_term(*self.values.noun_phrase(value, sense))
        term.lookalikes += tuple((term.said[-1], cues) for cues in paraphrased(value, self.values))
        return term

    def _shape(self, value: str | bool) -> Term | None:
        """A shape that serves as the noun: "the square", but "the round thing"."""
        if isinstance(value, str) and self._only_modifier(value):
            return terms.noun_term((self.values.modifier(value),), self.thing.word)
        return self._noun(value, "shape")

    def _broader(self, term: Term) -> list[tuple[Term, str]]:
        """Its kinds from the narrowest on, each with its word in the scene's language."""
        if term.slot not in ("noun", "modifier") or term.truth is not None:
            return []
        word_class: WordClass = "nouns" if term.slot == "noun" else "modifiers"
        kinds = [self.lexicon.word(word_class, concept) for concept in sorted(term.word.kinds)]
        spelled = entries(word_class, self.lexicon.source)
        return [
            (
                terms.noun_term((), word) if term.slot == "noun" else terms.modifier_term(word),
                spelled[word.concept].text if word.concept in spelled else word.concept.lstrip("+"),
            )
            for word in sorted(kinds, key=lambda word: -len(word.kinds))
        ]

    def _opposite(self, term: Term) -> Term | None:
        word = self.lexicon.opposite(term.word) if term.slot == "modifier" else None
        return terms.modifier_term(word) if word else None
