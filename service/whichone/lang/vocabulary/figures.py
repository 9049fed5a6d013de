"""How a number or a code is said: with its unit ("the 55-inch TV"), or with its key ("with hp 30")."""

from collections.abc import Callable
from dataclasses import replace

from whichone.contract.spelling import attribute_name, fold
from whichone.lang import grammar_of
from whichone.lang.base import Nominal
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.amounts import MONEY, NO_UNIT, Written, number_words
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.compounds import ORDINALS, plain_words
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.meaning.words import STACK, Amount, Term, Word, coin

# A unit of these says by itself what is measured. One of the others does so only as a size, weight or price.
TELLING_DIMENSIONS = frozenset({"volume", "data", "power", "voltage", "charge"})
OWN_DIMENSIONS = MONEY | {"length", "mass"}
OWN_MEASURES = frozenset({"size", "height", "length", "weight", "price"})
# Like measures, these take "of": "a rating of 4", but "version 4".
SCALES = frozenset({"rating", "score", "mileage", "resolution", "discount", "crew", "attack", "defence"})
# These follow their number: "with 30 health", "with 30 HP".
STOCKS = frozenset(
    {"health", "mana", "stamina", "energy", "damage", "armour", "experience", "gold", "memory"}
)
ABBREVIATED = frozenset({"hp", "mp", "xp", "ram"})
FLOORS = frozenset(map(str, (0, *ORDINALS)))


class Figures:
    def __init__(
        self, lexicon: Lexicon, attribute: Callable[[str], Attribute], key_noun: Callable[[str], Word | None]
    ) -> None:
        self._lexicon = lexicon
        self._language = lexicon.language
        self._attribute = attribute
        self._key_noun = key_noun

    def is_quantity(self, key: str) -> bool:
        return fold(key) in small_words("quantity", self._lexicon.source)

    def is_code(self, key: str) -> bool:
        """Whether its numbers name rather than measure, as in "on floor 3"."""
        attribute = self._attribute(key)
        return bool(attribute.code) and not attribute.measure

    def is_handle(self, key: str, dimension: str) -> bool:
        """Whether people tell things apart by such a number: a code, or the 55 of "the 55-inch TV"."""
        return self.is_code(key) or (not self._attribute(key).measure and self._needs_no_key(key, dimension))

    def subject(self, key: str) -> str:
        """What a key's numbers are of. `Weight` and `mass_kg` have one subject."""
        return self._attribute(key).concept or attribute_name(" ".join(self._name(key)) or key)

    def term(self, key: str, written: Written) -> Term:
        """A code such as "on floor 3" is heard by its words, and any other number by its amount."""
        number, unit = written
        words = number_words(written, self._language)
        if self.is_code(key) and unit is NO_UNIT:
            return self.coded(key, words)
        amount = Amount(unit.to_base(number), unit.dimension, self.subject(key))
        if not self._needs_no_key(key, unit.dimension):
            spaced = words if number < 0 else words.replace("-", " ")
            term = self.coded(key, spaced, is_amount=not words.endswith("%"))
            wording = self._sized_part(key, words) if unit.dimension == "length" else ""
            return replace(term, amount=amount, wording=wording)
        word = coin(words, modifier_class="size" if unit.dimension in OWN_DIMENSIONS else "pattern")
        pattern = patterns(self._language)["capacity" if unit.dimension == "data" else "amount"]
        term = terms.phrase_term(pattern, word, self._language) if pattern else terms.modifier_term(word)
        return replace(term, amount=amount._replace(attribute=""))

    def stack(self, quantity: float) -> Term:
        words = patterns(self._language)["single"] if quantity == 1 else f"{quantity:.0f}"
        return replace(
            terms.modifier_term(coin(words, modifier_class="opinion")), amount=Amount(quantity, STACK, "")
        )

    def coded(self, key: str, value: str, *, is_amount: bool = False) -> Term:
        attribute = self._attribute(key)
        pattern = attribute.pattern if attribute.values in {"own", "text"} else attribute.code
        pattern = pattern or self._with_key(key, value, is_amount)
        term = terms.phrase_term(
            pattern, coin(value if terms.VALUE_SLOT.search(pattern) else ""), self._language
        )
        if attribute.concept == "floor" and attribute.values == "code" and value in FLOORS:
            wording = patterns(self._language)["ground floor" if value == "0" else "numbered floor"]
            term.wording = wording.format(value=grammar_of(self._language).ordinal(int(value) or 1))
        return term

    def _with_key(self, key: str, value: str, is_amount: bool) -> str:
        """The pattern of "with 2 doors", "with a price of 25" or "with batch 7"."""
        grammar, words = grammar_of(self._language), " ".join(self._name(key))
        noun = self._key_noun(words)
        known = self._attribute(key).noun or (noun.text if noun else "")
        if noun and noun.is_plural:
            wording, name = "number of", noun.text if value == "1" else grammar.plural(noun)
        elif not known and is_amount and (singular := grammar_of(self._lexicon.source).singular(words)):
            wording, name = "number of", singular if value == "1" else words
        elif value.endswith("%") and not self._attribute(key).concept:
            wording, name = "number of", known or words
        elif is_amount and fold(words) in ABBREVIATED:
            wording, name = "amount of key" if fold(words) == "ram" else "number of", words.upper()
        elif is_amount and noun and noun.concept in STOCKS:
            wording, name = "number of" if value[-1].isdigit() else "amount of key", noun.text
        elif is_amount and (self._attribute(key).measure or (noun and noun.concept in SCALES)) and known:
            counted = replace(coin(known), counting="count")
            wording, name = "measure of", grammar.noun_phrase(Nominal(counted, determiner="indefinite"))
        else:
            wording, name = "code", known or words
        name = name.replace("{", "").replace("}", "")
        return " ".join(patterns(self._language)[wording].replace("{key}", name).split())

    def _sized_part(self, key: str, size: str) -> str:
        """ "With a 6-inch screen". Empty unless the key names a part."""
        part = self._key_noun(" ".join(self._name(key)))
        if part is None or self._attribute(key).concept:
            return ""
        wordings, grammar = patterns(self._language), grammar_of(self._language)
        after = wordings["amount"].format(value=size)
        words = grammar.noun_phrase(Nominal(part, [] if after else [coin(size)], "with"))
        return f"{wordings['with']} {words} {after}".rstrip()

    def _name(self, key: str) -> list[str]:
        """The key's words without its unit."""
        words = plain_words(key)
        return words if self._attribute(key).unit is NO_UNIT else words[:-1]

    def _needs_no_key(self, key: str, dimension: str) -> bool:
        attribute, name = self._attribute(key), self._name(key)
        if attribute.values in {"own", "text"} or dimension not in TELLING_DIMENSIONS | OWN_DIMENSIONS:
            return False
        if fold(" ".join(name)) == "ram":
            return False  # A bare "16 GB" is a device's storage.
        return (
            dimension in TELLING_DIMENSIONS or not name or self._attribute(name[-1]).concept in OWN_MEASURES
        )
