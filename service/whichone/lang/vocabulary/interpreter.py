"""The vocabulary for one pair of languages, with what it has worked out so far."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from whichone.contract.spelling import fold
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.amounts import NO_UNIT, Written, read_number
from whichone.lang.vocabulary.attributes import Attributes
from whichone.lang.vocabulary.coining import Morphology
from whichone.lang.vocabulary.compounds import Compounds, plain_words
from whichone.lang.vocabulary.entries import WordClass, entries, small_words
from whichone.lang.vocabulary.figures import Figures
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.paraphrases import paraphrased
from whichone.lang.vocabulary.relations import Prepositions
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.cache import Cache
from whichone.meaning.words import Term, Word

CACHED_TERMS = 2_048


class Interpreter:
    """Finds the words for keys and values.

    Each pair of languages and vocabulary has its own, with its own caches.
    """

    def __init__(
        self, source: Morphology, english: Morphology, spoken: Morphology, vocabularies: Sequence[Vocabulary]
    ) -> None:
        self.language = spoken.language
        self.lexicon = Lexicon(source.language, self.language, vocabularies)
        self.values = Compounds(self.lexicon, source, spoken)
        # Keys and selectors are often English even where the values are not.
        self.english = (
            self.values
            if source is english
            else Compounds(Lexicon("en", self.language, vocabularies), english, spoken)
        )
        self.thing = terms.noun_term((), self.lexicon.word("nouns", "thing"))
        self.terms: Cache[Hashable, Term | None] = Cache()
        """The terms that fields have made of their values, which later scenes use again."""
        self.verdicts: Cache[Hashable, Any] = Cache()
        """The same for what has been decided about whole columns."""
        cached = lru_cache(maxsize=CACHED_TERMS)
        self.attribute = cached(Attributes(self.lexicon, vocabularies).find)
        self.preposition = cached(Prepositions(source.language, self.language, vocabularies).find)
        self.key_noun = cached(self._key_noun)
        self.noun = cached(self._noun)
        self.opposite = cached(self._opposite)
        self.broader = cached(self._broader)
        self.figures = Figures(self.lexicon, self.attribute, self.key_noun)
        self.figure = cached(self.figures.term)
        self.stack = cached(self.figures.stack)

    def means(self, name: str, text: str) -> bool:
        """Whether `text` is one of the scene language's small words of that name, such as "none"."""
        return fold(text) in small_words(name, self.lexicon.source)

    def number(self, key: str, value: str) -> Written | None:
        """The number that a string is, if it is one. Seat 7L holds no litres."""
        written = read_number(value, self.lexicon.source)
        if written is None or (attribute := self.attribute(key)).concept in ("owner", "traits"):
            return None
        if written.unit is NO_UNIT:
            return Written(written.number, attribute.unit)
        return None if self.figures.is_code(key) or attribute.values == "text" else written

    def _key_noun(self, text: str) -> Word | None:
        """The noun that some words of a key are, in the scene's language or in English."""
        text = " ".join(plain_words(text))
        return self.values.known_noun(text) or self.english.known_noun(text)

    def _noun(self, value: str | bool, sense: str = "") -> Term | None:
        """A value as a noun with its modifiers. `sense` is a kind that picks among homonyms."""
        if isinstance(value, bool) or not is_words(value) or self.means("unknown", value):
            return None
        term = terms.noun_term(*self.values.noun_phrase(value, sense))
        term.lookalikes += tuple((term.said[-1], cues) for cues in paraphrased(value, self.values))
        return term

    def _broader(self, term: Term) -> list[tuple[Term, str]]:
        """A term's kinds from the narrowest on, each with its word in the scene's language."""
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
