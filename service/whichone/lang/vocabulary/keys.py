"""What a key says by itself: the part in "hairColour", the state in "isOpen"."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from whichone.contract.spelling import fold, split_words
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute, Attributes
from whichone.lang.vocabulary.coining import Morphology
from whichone.lang.vocabulary.compounds import Compounds, plain_words
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.words import Term, Word, coin

CACHED_TERMS = 2_048


class KeyTerms:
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
        self.attribute = lru_cache(maxsize=CACHED_TERMS)(Attributes(self.lexicon, vocabularies).find)

    def means(self, name: str, text: str) -> bool:
        """Whether `text` is one of the scene language's small words of that name, such as "none"."""
        return fold(text) in small_words(name, self.lexicon.source)

    def is_flag(self, key: str) -> bool:
        first, *rest = split_words(key) or [""]
        return bool(rest) and any(self.means(name, first) for name in ("is", "has", "can"))

    def is_state(self, key: str) -> bool:
        """Whether the key is an adjective, such as `open`, and names no measure or thing."""
        known = self.values.known_modifier(key) or self.english.known_modifier(key)
        return bool(known and known.modifier_class == "state") and not self.attribute(key).measure

    def _part_in(self, key: str) -> tuple[Word | None, Attribute]:
        """Reads "hairColour" as the colour of the hair, and "lid" as the lid."""
        *first, last = split_words(key) or [""]
        attribute = self.attribute(last)
        if first and (attribute.values == "modifier" or fold(last) in {"style", "type"}):
            part = self._key_noun(" ".join(first))
            return part, replace(attribute, values="modifier", code="")
        part = self._key_noun(key)
        return (part if part and "person" not in part.kinds else None), Attribute()

    def _key_noun(self, text: str) -> Word | None:
        text = " ".join(plain_words(text))
        return self.values.known_noun(text) or self.english.known_noun(text)

    def _flag(self, key: str) -> Term | None:
        attribute = self.attribute(key)
        if attribute.values == "own":
            return self._phrase(terms.VALUE_SLOT.sub("", attribute.pattern).strip(), coin(""))
        if attribute.concept in ("state", "strength"):
            return terms.modifier_term(self.lexicon.word("modifiers", "switched on"))
        if not is_words(key):
            return None
        first, *rest = words = plain_words(key)
        text = " ".join(rest if self.is_flag(key) else words)
        known = self.values.known_modifier(text) or self.values.known_noun(text)
        reader = self.values if known else self.english
        if rest and self.means("has", first):
            return terms.part_term(*reader.noun_phrase(text), self.language)
        if rest and self.means("can", first):
            return self._phrase(patterns(self.language)["able"], reader.lexicon.unknown(text))
        if rest and self.means("needs", first):
            return self._needing(self.english.noun_phrase(" ".join(rest))[1])
        if modifier := reader.known_modifier(text, "state"):
            return terms.modifier_term(modifier)
        if noun := reader.known_noun(text):
            is_one = (rest and self.means("is", first)) or "person" in noun.kinds
            return self._noun_as_modifier(noun) if is_one else terms.part_term((), noun, self.language)
        if " " in text and self.means("prepositions", text.split()[0]):
            return _state_after_noun(reader.lexicon.unknown(text))
        return terms.modifier_term(reader.modifier(text.replace(" ", "-"), "state"))

    def _needing(self, needed: Word) -> Term:
        """What is said with "with" is a part, so that "without" denies it."""
        first, _, rest = (pattern := patterns(self.language)["needing"]).partition(" ")
        if first != patterns(self.language)["with"]:
            return _state_after_noun(coin(pattern.format(value=needed.text)))
        need = replace(
            coin(rest.format(value=needed.text)), counting="mass", untranslated=needed.untranslated
        )
        return terms.part_term((), need, self.language)

    def _noun_as_modifier(self, noun: Word) -> Term:
        return terms.label_term(replace(noun, modifier_class="purpose", coined=True), self.language)

    def _phrase(self, pattern: str, value: Word) -> Term:
        return terms.phrase_term(
            pattern, value if terms.VALUE_SLOT.search(pattern) else coin(""), self.language
        )


def _state_after_noun(words: Word) -> Term:
    """Like "in stock"."""
    return terms.modifier_term(replace(words, predicate=words.text, follows_noun="phrase"))
