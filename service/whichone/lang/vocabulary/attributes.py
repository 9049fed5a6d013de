"""What the vocabulary knows about a key."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from whichone.contract.spelling import attribute_name, fold, split_words
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary.amounts import NO_UNIT, Unit, unit_named
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word

_OTHER_UNITS = re.compile(r"[cfk]|db|px")
_ALSO_WORDS = frozenset({"in", "min", "second", "foot", "feet", "year", "hour", "minute", "cc", "gr"})


@dataclass(frozen=True, slots=True)
class MeasureWords:
    """The adjectives that compare an attribute's numbers. Each pair is (less, more)."""

    things: tuple[Word, Word]
    living: tuple[Word, Word]
    understood: tuple[frozenset[str], frozenset[str]] = (frozenset(), frozenset())
    """Cues that a listener takes for this measure where the scene has none that they name better."""


@dataclass(frozen=True, slots=True)
class Attribute:
    concept: str = ""
    noun: str = ""
    values: str = ""
    """What its strings are: modifier, label, kind, sort, named, direction, place, noun, part, text, code or
    own."""
    modifier_class: str = ""
    pattern: str = ""
    code: str = ""
    measure: MeasureWords | None = None
    unit: Unit = NO_UNIT
    """The one that the key names, as `weight_kg` and `inches` do."""


@cache
def _built_in(language: str) -> dict[str, Attribute]:
    wording = {row[0]: row for row in read_table(f"{language}/attributes")}
    return {
        concept: Attribute(
            concept,
            split_cell(wording[concept][1])[0],
            values,
            modifier_class,
            wording[concept][2],
            wording[concept][3],
        )
        for concept, values, modifier_class in read_table("attributes")
    }


@cache
def _concepts_by_name(language: str) -> dict[str, str]:
    rows = read_table("en/attributes") + read_table(f"{language}/attributes")
    return {attribute_name(name): concept for concept, names, *_ in rows for name in split_cell(names)}


@cache
def _measures(language: str) -> dict[str, list[str]]:
    return {concept: cells for concept, *cells in read_table(f"{language}/measures")}


class Attributes:
    def __init__(self, lexicon: Lexicon, vocabularies: Sequence[Vocabulary]) -> None:
        self._lexicon = lexicon
        self._own = {
            attribute_name(key): entry
            for vocabulary in vocabularies
            for key, entry in vocabulary.attributes.items()
        }

    def find(self, key: str) -> Attribute:
        attribute = self._built_in(key)
        attribute = replace(attribute, unit=self._unit_in(key, attribute))
        own = self._own.get(attribute_name(key))
        if own is None:
            return attribute
        if own.modifier_class:
            attribute = replace(attribute, values="modifier", modifier_class=own.modifier_class)
        if own.measure:
            less, more = (
                self._lexicon.modifier(text) or self._lexicon.unknown(text)
                for text in (own.measure.less, own.measure.more)
            )
            attribute = replace(attribute, measure=MeasureWords((less, more), (less, more)))
        if pattern := (own.model_extra or {}).get(self._lexicon.language):
            attribute = replace(
                attribute,
                values="own",
                pattern=pattern,
                code=pattern,
                measure=attribute.measure if own.measure else None,
            )
        return attribute

    def _unit_in(self, key: str, attribute: Attribute) -> Unit:
        """`logged_in` and `hp_min` have none, as such a short word is a unit only after a measure's name."""
        *first, last = split_words(key) or [""]
        if last.lower() in _ALSO_WORDS or len(last) == 1:
            return (first and attribute.measure and unit_named(last.lower())) or NO_UNIT
        return unit_named(last, self._lexicon.source) or NO_UNIT

    def _built_in(self, key: str) -> Attribute:
        names = _concepts_by_name(self._lexicon.source)
        words = split_words(key)
        concept = names.get(attribute_name(key))
        if (
            concept is None
            and len(words) > 1
            and (unit_named(words[-1].lower()) or _OTHER_UNITS.fullmatch(fold(words[-1])))
        ):
            concept = names.get(attribute_name("".join(words[:-1])))
        if concept is None and len(words) > 1 and names.get(fold(words[-1])) == "number":
            concept = names.get(attribute_name("".join(words[:-1])))
        if concept is None:
            return Attribute()
        attribute = _built_in(self._lexicon.language)[concept]
        cells = _measures(self._lexicon.language).get(concept)
        return replace(attribute, measure=self._measure(*cells)) if cells else attribute

    def _measure(self, more: str, less: str, more_living: str, less_living: str, *also: str) -> MeasureWords:
        def word(concept: str) -> Word:
            return self._lexicon.word("modifiers", concept)

        also_more, also_less = (
            frozenset().union(*(word(each).cues for each in split_cell(cell))) for cell in also
        )
        living = (word(less_living or less), word(more_living or more))
        return MeasureWords((word(less), word(more)), living, (also_less, also_more))
