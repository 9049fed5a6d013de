"""What a key means: its reading from the built-in tables, under the caller's own vocabulary."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import AttributeEntry, Vocabulary
from whichone.lang import grammar_of
from whichone.lang.vocabulary.amounts import NO_UNIT, unit_named
from whichone.lang.vocabulary.attribute_table import Attribute, MeasureWords, scale_concepts
from whichone.lang.vocabulary.key_reader import read_key
from whichone.lang.vocabulary.key_words import KeyWords
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.meaning.tables import split_cell
from whichone.meaning.words import Word

__all__ = ["Attribute", "Attributes", "MeasureWords"]


class Attributes:
    """Finds what keys mean, for one pair of languages and one vocabulary."""

    def __init__(self, lexicon: Lexicon, vocabularies: Sequence[Vocabulary]) -> None:
        self._lexicon = lexicon
        # Keys are often English even where the values are not.
        self._lexicons = [lexicon]
        if lexicon.source != "en":
            self._lexicons.append(Lexicon("en", lexicon.language, vocabularies))
        self._key_words = KeyWords(lexicon.source, lexicon.language, self._noun)
        self._own = {
            attribute_name(key): entry
            for vocabulary in vocabularies
            for key, entry in vocabulary.attributes.items()
        }

    def find(self, key: str) -> Attribute:
        attribute = read_key(key, self._key_words)
        if attribute.scale:
            cells, is_measure = scale_concepts(attribute.scale, self._lexicon.language)
            ranking = self._measure(*cells)
            attribute = replace(attribute, ranking=ranking, measure=ranking if is_measure else None)
        own = self._own.get(attribute_name(key))
        return self._overridden(attribute, own) if own else attribute

    def _overridden(self, attribute: Attribute, own: AttributeEntry) -> Attribute:
        if own.kind:
            attribute = replace(attribute, kind=own.kind)
        if own.modifier_class:
            attribute = replace(attribute, values="modifier", modifier_class=own.modifier_class)
        if own.measure:
            less, more = (
                self._lexicon.modifier(text) or self._lexicon.unknown(text)
                for text in (own.measure.less, own.measure.more)
            )
            adjectives = MeasureWords((less, more), (less, more))
            attribute = replace(attribute, measure=adjectives, ranking=adjectives)
        if pattern := (own.model_extra or {}).get(self._lexicon.language):
            measure = attribute.measure if own.measure else None
            attribute = replace(attribute, values="own", pattern=pattern, code=pattern, measure=measure)
            attribute = replace(attribute, counted=(), flag="", zero=(), part=None, per="", unit_pattern="")
            if any(unit_named(word) == attribute.unit for word in re.findall(r"[^\s{}-]+", pattern)):
                attribute = replace(attribute, unit=NO_UNIT)  # The pattern says it.
        return replace(attribute, effort=min(attribute.effort, 1.0))

    def _noun(self, text: str, sense: str) -> Word | None:
        for lexicon in self._lexicons:
            if noun := word_in_sense(text, sense, lexicon) or lexicon.noun(text, sense):
                return noun
            singular = grammar_of(lexicon.source).singular(text)
            if noun := lexicon.noun(singular, sense) if singular else None:
                return replace(noun, is_plural=True)
        return None

    def _measure(self, more: str, less: str, more_living: str, less_living: str, *also: str) -> MeasureWords:
        def word(concept: str) -> Word:
            return self._lexicon.word("modifiers", concept)

        also_more, also_less = (
            frozenset().union(*(word(each).cues for each in split_cell(cell))) for cell in also
        )
        living = (word(less_living or less), word(more_living or more))
        return MeasureWords((word(less), word(more)), living, (also_less, also_more))
