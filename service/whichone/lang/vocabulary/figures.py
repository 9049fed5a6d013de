"""How a number or a code is said: with its unit ("the 55-inch TV") or with its key ("with 30 health")."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.base import Nominal
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.amounts import Written, about, digits_of, is_money, unit_named, with_unit
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.calendar import wording
from whichone.lang.vocabulary.compounds import ORDINALS, plain_words
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.meaning.quantities import NO_UNIT, STACK, Amount, Unit
from whichone.meaning.words import Term, Word, coin

TELLING_DIMENSIONS = frozenset({"volume", "data", "power", "voltage", "charge"})
"""A unit of these says by itself what is measured."""
OWN_MEASURES = {
    "length": ("size", "height", "length", "screen size"),
    "mass": ("size", "weight", "dose"),
    "area": ("size", "floor area"),
    "time": ("duration", "length", "term"),
    "money": ("price", "fare", "rent", "room rate", "sum"),
}
"""For the other dimensions, the attributes that go without saying: "the 5 kg box" has that weight."""
STOCKS = frozenset(
    {"health", "mana", "stamina", "energy", "damage", "armour", "experience", "gold", "memory"}
)
"""Nouns that follow their number: "with 30 health"."""
ABBREVIATED = frozenset({"hp", "mp", "xp", "ram"})
COUNTED_BEFORE_NOUN = frozenset({"bedrooms", "doors", "stars", "cylinders", "cores", "pages", "carats"})
_WORDED_BARE, _WORDED_WITH_UNIT = ("price", "sum", "age"), ("distance",)
"""The attributes that have a wording of their own in the language's table."""
FLOORS = frozenset(map(str, (0, *ORDINALS)))
MOST_SPELLED = 10


class Figure(NamedTuple):
    """A number that is to be said under a key."""

    written: Written
    names_key: bool = False
    """Whether the unit is not enough, as another key has it too."""
    is_rounded: bool = False
    typed: str = ""
    """Its words, where they are to stay as they were given: 4:34."""


class Figures:
    """Words numbers and codes, for one pair of languages."""

    def __init__(
        self, lexicon: Lexicon, attribute: Callable[[str], Attribute], key_noun: Callable[[str], Word | None]
    ) -> None:
        self._lexicon = lexicon
        self._language = lexicon.language
        self._grammar = grammar_of(lexicon.language)
        self._attribute = attribute
        self._key_noun = key_noun

    def is_quantity(self, key: str) -> bool:
        """Whether its numbers say how many things an object is. A stack's size is only how many it can be."""
        is_listed = fold(key) in small_words("quantity", self._lexicon.source)
        return is_listed and self._attribute(key).concept != "stack size"

    def is_code(self, key: str) -> bool:
        """Whether its numbers name rather than measure, as in "on floor 3"."""
        attribute = self._attribute(key)
        return bool(attribute.code) and not attribute.measure

    def needs_no_key(self, key: str, unit: Unit) -> bool:
        """Whether a number in this unit says by itself that it is this key's."""
        attribute, name = self._attribute(key), self._name(key)
        if attribute.values in {"own", "text"} or attribute.part or unit == NO_UNIT:
            return False
        if unit.dimension in TELLING_DIMENSIONS:
            return fold(" ".join(name)) != "ram"  # A bare "16 GB" is a device's storage.
        own = OWN_MEASURES.get("money" if is_money(unit) else unit.dimension, ())
        return bool(own) and not attribute.pattern and (not name or attribute.concept in own)

    def is_worded(self, key: str, unit: Unit) -> bool:
        """Whether the language has words for the key, or needs none."""
        attribute = self._attribute(key)
        is_known = attribute.noun or attribute.counted or attribute.pattern or self._key_noun(key)
        return bool(is_known) or fold(key) in ABBREVIATED or self.needs_no_key(key, unit)

    def term(self, key: str, figure: Figure) -> Term:
        """A code such as "on floor 3" is heard by its words, and any other number by its amount."""
        number, unit = figure.written
        if self.is_code(key) and unit == NO_UNIT and self._attribute(key).values != "own":
            return self.coded(key, digits_of(figure.written, self._language))
        is_keyless = not figure.names_key and self.needs_no_key(key, unit)
        term = self._without_key(key, figure) if is_keyless else self._with_key(key, figure)
        amount = about(number, unit) if figure.is_rounded else Amount(number, number, unit)
        attribute = self._attribute(key)
        is_bare_sum = attribute.concept == "sum" and unit == NO_UNIT and not figure.names_key  # "for 250"
        is_told = not (is_keyless or is_bare_sum) or attribute.per
        return replace(term, quantities=(amount._replace(keys=(key,) if is_told else ()),))

    def stack(self, quantity: float) -> Term:
        """The "30" of "30 coins"."""
        words = patterns(self._language)["single"] if quantity == 1 else f"{quantity:.0f}"
        term = terms.modifier_term(coin(words, modifier_class="opinion"))
        return replace(term, quantities=(Amount(quantity, quantity, STACK),))

    def coded(self, key: str, value: str) -> Term:
        """A value that is said as it is written, after its key: "with batch 7"."""
        attribute = self._attribute(key)
        pattern = attribute.pattern if attribute.values in {"own", "text"} else attribute.code
        if not pattern:
            pattern = self._counting(key, value) or self._keyed(
                patterns(self._language)["code"], self._noun(key)
            )
        term = self._phrase(pattern, value)
        if attribute.concept == "floor" and attribute.values == "code" and value in FLOORS:
            numbered = patterns(self._language)["ground floor" if value == "0" else "numbered floor"]
            term.wording = numbered.format(value=self._grammar.ordinal(int(value) or 1))
        return term

    def value_words(self, figure: Figure, *, before_noun: bool = False) -> str:
        """The number with its unit: "about 92 billion", "3 days"."""
        (number, unit), language = figure.written, self._language
        digits = digits_of(figure.written, language)
        for name, size in (("million", 1e6), ("billion", 1e9)):
            if abs(number) >= size and number % (size / 100) == 0 and abs(number) < 1_000 * size:
                digits = wording(name, language).format(value=digits_of(Written(number / size), language))
        words = figure.typed or with_unit(digits, unit, language, before_noun=before_noun and number >= 0)
        return wording("about", language).format(value=words) if figure.is_rounded else words

    def _without_key(self, key: str, figure: Figure) -> Term:
        """ "The $347 flight", "de vlucht van 347 dollar"."""
        per, dimension = self._attribute(key).per, figure.written.unit.dimension
        is_storage = dimension == "data" and self._attribute(key).base != "size"
        pattern = wording("own storage" if is_storage else "own amount", self._language)
        if per or figure.is_rounded:
            pattern = wording("own rate", self._language) if is_money(figure.written.unit) else pattern
            pattern = f"{pattern or wording('own rounded', self._language)} {per}".rstrip()
        if pattern:
            return self._phrase(pattern, self.value_words(figure))
        modifier_class = "pattern" if dimension in TELLING_DIMENSIONS else "size"
        return self._modifier(
            self.value_words(figure, before_noun=True), modifier_class, self.value_words(figure)
        )

    def _with_key(self, key: str, figure: Figure) -> Term:
        attribute, (number, unit) = self._attribute(key), figure.written
        value = self.value_words(figure)
        if number == 0 and attribute.zero:
            return terms.modifier_term(coin(attribute.zero[0], modifier_class="opinion"))
        is_exact_count = unit == NO_UNIT and number > 0 and not (figure.is_rounded or attribute.per)
        before_noun = wording("counted before noun", self._language)
        if before_noun and is_exact_count and attribute.concept in COUNTED_BEFORE_NOUN and attribute.counted:
            is_spelled = number.is_integer() and number <= MOST_SPELLED
            count = self._grammar.cardinal(int(number)) if is_spelled else value
            words = before_noun.format(value=count, key=attribute.counted[0])
            return self._modifier(words, "size", self._grammar.of_sort(coin(words)))
        term = self._phrase(f"{self._pattern(key, figure, value)} {attribute.per}".rstrip(), value)
        if unit.dimension == "length" and not figure.is_rounded:
            term.wording = self._sized_part(key, self.value_words(figure, before_noun=True))
        return term

    def _pattern(self, key: str, figure: Figure, value: str) -> str:
        """The phrase for a number under its key: "with 2 doors", "with a price of 25", "with batch 7"."""
        attribute, language, unit = self._attribute(key), self._language, figure.written.unit
        is_count = unit == NO_UNIT and (attribute.concept or figure.written.number % 1 == 0)
        counting = self._counting(key, value) if is_count else ""
        is_plural = value != "1" or not attribute.counted
        if attribute.unit_pattern and unit != NO_UNIT:
            return attribute.unit_pattern
        if (
            "{value}" in attribute.pattern
            and (attribute.kind == "amount" or attribute.values == "own")
            and is_plural
        ):
            return attribute.pattern
        if counting:
            return counting
        if attribute.concept == "size" and unit == NO_UNIT:
            return attribute.code
        if not figure.names_key and attribute.concept in (
            _WORDED_BARE if unit == NO_UNIT else _WORDED_WITH_UNIT
        ):
            return wording(attribute.concept, language)
        noun, name = self._key_noun(" ".join(self._name(key))), self._noun(key)
        if fold(key) in ABBREVIATED or (noun and noun.concept in STOCKS):
            name = key.upper() if fold(key) in ABBREVIATED else name
            return self._keyed(wording("counted" if unit == NO_UNIT else "stock", language), name)
        if unit.dimension == "share" and not attribute.concept:
            return self._keyed(wording("counted", language), name)
        if not (attribute.noun and (attribute.kind == "amount" or attribute.measure)):
            return self._keyed(patterns(language)["code"], name)
        counted = Nominal(replace(coin(name), counting="count"), determiner="indefinite")
        return self._keyed(wording("measure", language), self._grammar.noun_phrase(counted))

    def _counting(self, key: str, value: str) -> str:
        """The pattern of "with 2 doors". Empty unless the key says what its numbers count."""
        attribute, words = self._attribute(key), " ".join(self._name(key))
        singular = None if attribute.noun else grammar_of(self._lexicon.source).singular(words)
        counted = attribute.counted or ((singular, words) if singular else ())
        pattern = wording("none counted" if value == "0" else "counted", self._language)
        return self._keyed(pattern, counted[value != "1"]) if counted else ""

    def _sized_part(self, key: str, size: str) -> str:
        """ "With a 6-inch screen". Empty unless the key is a part, or the length or size of one."""
        attribute, name = self._attribute(key), self._name(key)
        is_extent = attribute.part and self._attribute(name[-1]).concept in OWN_MEASURES["length"]
        part = attribute.part if is_extent else None if attribute.base else self._key_noun(" ".join(name))
        if part is None:
            return ""
        after = wording("own amount", self._language).format(value=size)
        words = self._grammar.noun_phrase(Nominal(part, [] if after else [coin(size)], "with"))
        return f"{patterns(self._language)['with']} {words} {after}".rstrip()

    def _phrase(self, pattern: str, value: str) -> Term:
        return terms.phrase_term(
            pattern, coin(value if terms.VALUE_SLOT.search(pattern) else ""), self._language
        )

    def _modifier(self, words: str, modifier_class: str, predicate: str) -> Term:
        word = coin(words, modifier_class=modifier_class)
        return terms.modifier_term(replace(word, predicate=predicate) if predicate != words else word)

    def _keyed(self, pattern: str, name: str) -> str:
        return " ".join(pattern.replace("{key}", name.replace("{", "").replace("}", "")).split())

    def _noun(self, key: str) -> str:
        """The key as a noun, or else its own words."""
        words = " ".join(self._name(key))
        noun = self._key_noun(words)
        return self._attribute(key).noun or (noun.text if noun else words)

    def _name(self, key: str) -> list[str]:
        """The key's words without its unit."""
        words = plain_words(key)
        has_unit = words and self._attribute(key).unit == unit_named(words[-1], self._lexicon.source)
        return words[:-1] if has_unit else words
