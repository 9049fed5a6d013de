"""Decides how each attribute and its value is said: "red", "with a lid", "in the kitchen"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from whichone.contract.spelling import fold
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.numerals import cardinal
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.amounts import NO_UNIT, Written, read_number
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.coining import Morphology
from whichone.lang.vocabulary.compounds import ORDINALS
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.figures import Figures
from whichone.lang.vocabulary.keys import CACHED_TERMS
from whichone.lang.vocabulary.places import places, regions
from whichone.lang.vocabulary.qualities import QualityTerms
from whichone.lang.vocabulary.sayable import is_words
from whichone.lang.vocabulary.sexes import sex_named
from whichone.meaning.tables import split_cell
from whichone.meaning.words import MODIFIER, Term, Word, coin

LETTER_SIZES = {"S": "small", "M": "medium-sized", "L": "large"}
PERSONS_HEIGHTS = {"tall": "tall (person)", "short": "short (person)"}
PLACES = frozenset({"location", "room", "area", "zone"})
SURFACES = frozenset(
    {"table", "desk", "shelf", "seat", "bed", "floor", "ground", "wall", "countertop", "roof", "altar"}
    | {"pedestal", "counter", "stairs", "windowsill", "ceiling", "balcony", "terrace", "road", "tray"}
)

_ORDINAL = re.compile(r"([1-9]\d*)(?:st|nd|rd|th)")
_CODE = re.compile(r"[-+#]?[^\W\d_]{0,2}[-. ]?\d[\w.,:/-]*|[A-Za-z]|[^\W\d_]+[ _-]?\d+")


class ValueTerms(QualityTerms):
    def __init__(
        self, source: Morphology, english: Morphology, spoken: Morphology, vocabularies: Sequence[Vocabulary]
    ) -> None:
        super().__init__(source, english, spoken, vocabularies)
        cached = lru_cache(maxsize=CACHED_TERMS)
        self.term = cached(self._term)
        self.colour = cached(self._colour)
        self.is_colour = cached(self._is_colour)
        self.figures = Figures(self.lexicon, self.attribute, self._key_noun)
        self.figure = cached(self.figures.term)
        self.stack = cached(self.figures.stack)

    def number(self, key: str, value: str) -> Written | None:
        """The number that a string is, if it is one. Seat 7L holds no litres."""
        written = read_number(value, self.lexicon.source)
        if written is None or (attribute := self.attribute(key)).concept in ("owner", "traits"):
            return None
        if written.unit is NO_UNIT:
            return Written(written.number, attribute.unit)
        return None if self.figures.is_code(key) or attribute.values == "text" else written

    def _is_colour(self, key: str) -> bool:
        """Whether the key is the colour of the object, or of a part of it."""
        attribute = self.attribute(key)
        return (attribute if attribute.values else self._part_in(key)[1]).modifier_class == "colour"

    def _colour(self, key: str, concept: str) -> Term:
        part = None if self.attribute(key).values else self._part_in(key)[0]
        return self._quality(self.lexicon.word("modifiers", concept), part)

    def _term(self, key: str, value: str | bool) -> Term | None:
        if isinstance(value, bool):
            flag = self._flag(key)
            return flag and replace(flag, truth=value)
        attribute = self.attribute(key)
        if attribute.concept == "gender" and (sex := sex_named(value, self.lexicon.source)):
            return terms.modifier_term(self.lexicon.word("modifiers", sex))
        if attribute.values != "modifier":
            if self.means("yes", value):
                return self._term(key, True)
            if self.means("no", value):
                return self._term(key, False)
        if written := self.number(key, value):
            return self.figure(key, written)
        part, attribute = (None, attribute) if attribute.values else self._part_in(key)
        if self.means("unknown", value):
            return None
        if self.means("none", value):
            return replace(terms.part_term((), part, self.language), truth=False) if part else None
        if not is_words(value):
            return None
        if (
            _CODE.fullmatch(value.strip())
            and attribute.concept != "traits"
            and not self._is_known(value, attribute)
        ):
            return self._coded(key, value.strip(), attribute)
        if not attribute.values and (number := self.values.number_word(value)):
            return self._coded(key, number, attribute)
        if part and (setting := self._setting(part, value)):
            return setting
        if part:
            return self._of_part(part, value, attribute)
        term = self._of_attribute(key, value, attribute)
        if attribute.concept == "height":
            term.heard |= self.of_person(term).heard
        return term

    def of_person(self, height: Term) -> Term:
        """In Dutch a tall tower is "hoog", and a tall person "lang"."""
        concept = PERSONS_HEIGHTS.get(height.word.concept)
        return terms.modifier_term(self.lexicon.word("modifiers", concept)) if concept else height

    def _is_known(self, value: str, attribute: Attribute) -> bool:
        return not attribute.code and (
            self.lexicon.knows("modifiers", value) or self.lexicon.knows("nouns", value)
        )

    def _of_attribute(self, key: str, value: str, attribute: Attribute) -> Term:
        if (
            attribute.concept == "zone"
            and self.values.known_noun(value)
            and not self.values.known_modifier(value)
        ):
            attribute = self.attribute("area")
        first, _, rest = value.strip().partition(" ")
        if attribute.concept in PLACES and rest and first.lower() == attribute.pattern.split()[0]:
            value = rest  # "In the kitchen" has the pattern's own preposition.
        place = places(self.lexicon.source, self.language).get((attribute.values, fold(value)))
        if place and place.modifier:
            return terms.modifier_term(coin(place.modifier, modifier_class="state"))
        if place:
            term = self._phrase(place.phrase, coin(""))
            term.heard = term.heard.union(*(self._phrase(phrase, coin("")).heard for phrase in place.broader))
            return term
        region = regions(self.lexicon.source, self.language).get(fold(value))
        if region and attribute.concept == "origin" and not self.values.known_modifier(value):
            attribute = self.attribute("country")
        if region and attribute.concept in ("country", "city", "destination"):
            value = region
        match attribute.values:
            case "named":
                return self._phrase(attribute.pattern, self._named(value, attribute))
            case "own" | "text":
                return self._phrase(
                    attribute.pattern, self._as_given(value, translate=attribute.values == "own")
                )
            case "label":
                label = self._as_given(value, translate=False)
                if attribute.pattern:
                    return self._phrase(attribute.pattern, label)
                # A Volvo car is "a Volvo", but a Paris hotel is not "a Paris".
                is_sort = attribute.concept in ("city", "series")
                return (terms.sort_term if is_sort else terms.label_term)(label, self.language)
            case "code" if attribute.pattern and (number := self._number_named(value)):
                return self._phrase(attribute.code, coin(str(number)))
            case "code" if attribute.pattern:
                if value.islower() or self.values.known_modifier(value):
                    return self._phrase(attribute.pattern, self.values.modifier(value))
                return self._phrase(attribute.code, self._as_given(value, translate=False))
            case "part" if not self._only_modifier(value):
                modifiers, noun = self.values.noun_phrase(value)
                if "food" in noun.kinds and fold(key) in small_words("ingredients", self.lexicon.source):
                    noun = noun if noun.is_plural else replace(noun, counting="mass")  # "With pineapple".
                return terms.part_term(modifiers, noun, self.language, attribute.pattern)
            case "place" | "noun" | "direction" if not self._only_modifier(value):
                sense = "shape" if attribute.concept == "border" else ""
                modifiers, noun = self.values.noun_phrase(value, sense)
                if attribute.values == "place" and "person" in noun.kinds:
                    return self._before_noun(value, self.attribute("kind"))  # A player's position.
                pattern = patterns(self.language)["on"] if self._is_on(noun, attribute) else attribute.pattern
                return terms.phrase_term(pattern, noun, self.language, modifiers)
            case "part" | "noun" if part := self._key_noun(key):
                return self._quality(self.values.modifier(value), part)
        if attribute.concept == "kind" and fold(key) in small_words("jobs", self.lexicon.source):
            return self._job(value, attribute)
        return self._before_noun(value, attribute)

    def _is_on(self, place: Word, attribute: Attribute) -> bool:
        if attribute.values == "place" and place.kinds & SURFACES:
            return True
        return attribute.concept in PLACES and place.concept in split_cell(
            patterns(self.language)["open places"]
        )

    def _named(self, value: str, attribute: Attribute) -> Word:
        """A language or a department is translated whatever its capitals; a company or a club is not."""
        is_common = attribute.concept in ("language", "department", "ward", "study", "shift", "mode")
        if is_common and self.lexicon.source != self.language and self.values.is_known(value):
            value = value.lower()
        return self._as_given(value, translate=is_common)

    def _coded(self, key: str, value: str, attribute: Attribute) -> Term:
        ordinal = _ORDINAL.fullmatch(value) if attribute.values == "code" else None
        name, _, number = value.partition(" ")
        if attribute.values == "place" and number and self.figures.is_code(name):
            return self.figures.coded(name, number)  # `location: "room 101"` is `room: 101`.
        term = self.figures.coded(key, ordinal[1] if ordinal else value)
        if value[0].isdigit() and not value.isdigit():
            # Written with spaces, "10x20" goes before the noun.
            term.lookalikes += ((term.said[0], (MODIFIER + fold(value),)),)
        if attribute.concept == "size" and (size := LETTER_SIZES.get(value.upper())):
            term.lookalikes += (
                (term.said[0], terms.modifier_term(self.lexicon.word("modifiers", size)).said),
            )
        return term

    def _number_named(self, value: str) -> int | None:
        """3 for "third" and for "three"."""
        spelled = (
            number for number in ORDINALS if fold(cardinal(number, self.lexicon.source)) == fold(value)
        )
        return self.values.ordinal_number(value) or next(spelled, None)

    def _only_modifier(self, value: str) -> bool:
        return bool(self.values.known_modifier(value)) and not self.values.known_noun(value)
