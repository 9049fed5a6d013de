"""Values from a small set, said as qualities, parts or places: "red", "with a lid", "in the kitchen"."""

import re
from functools import partial
from typing import Any

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.places import places
from whichone.meaning.words import LIVING, NOUN, Term
from whichone.scene.fields import qualities
from whichone.scene.fields.base import GUESSED, LAST_RESORT, ORDINARY, PARTY, RECORDED, Column, Field, Plain
from whichone.scene.fields.category_rules import category_term
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import words_of
from whichone.scene.fields.jargon import as_written, is_jargon
from whichone.scene.fields.numbering import as_code
from whichone.scene.fields.wording import is_untranslated, length_factor

SAMPLED = 24
STEM = 5
"""Words that share this many first letters sound like a repetition."""
NAMES = "series"
"""The key as which a column of names is read where its own key is not known."""
SEEN = frozenset({"modifier", "part", "place", "noun", "direction", "code", "own"})
"""The sorts of value that are there for anyone to see."""

_LETTER_SIZE = re.compile(r"X{0,3}[SL]|M")


class CategoryField(Field):
    kind = "category"

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self._read_as, self._pattern = column.verdict(_in_context)
        self._attribute = self.interpreter.attribute(self._read_as)
        self._is_jargon = is_jargon(column, self._attribute)
        self.sense = self._read_as + self._pattern + " as written" * self._is_jargon

    @classmethod
    def recognises(cls, column: Column) -> bool:
        """Takes whatever is of no other kind."""
        return True

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        if isinstance(value, bool):
            return None
        term = category_term(interpreter, self._read_as, value, self._pattern)
        is_kept = self._is_jargon and interpreter is self.interpreter
        return as_written(interpreter, self._read_as, value, term) if term and is_kept else term

    def effort_of(self, term: Term) -> float:
        """The effort, which is greater where the wording is guessed or long, or says nothing."""
        attribute, word = self._attribute, term.word
        if self.interpreter.means("vague", word.text) or self.interpreter.means("vague", word.concept):
            return LAST_RESORT
        if "person" in word.kinds and NOUN + word.cue in term.heard and not is_untranslated(term):
            return PARTY * length_factor(term)  # A job.
        is_seen = attribute.values in SEEN or term.slot == "part" or word.modifier_class in ("colour", "size")
        usual = (
            ORDINARY if is_seen or not attribute.base else PARTY if attribute.values == "named" else RECORDED
        )
        echo = 1 if is_seen else self._echo(term)
        return usual * attribute.effort * length_factor(term) * max(self._doubt(term), echo)

    def _echo(self, term: Term) -> float:
        """The factor on the effort of a word that repeats the noun or the key: "the delivered delivery"."""
        stems = {each.text[:STEM] for each in self.column.nouns} | {self._attribute.noun[:STEM]}
        is_echo = any(each[:STEM] in stems for each in term.word.text.split())
        return GUESSED if is_echo else 1

    def _doubt(self, term: Term) -> float:
        """The factor on the effort for how much of the wording is guessed."""
        attribute, word = self._attribute, term.word
        if self._read_as == NAMES and self.bare != NAMES:
            return GUESSED
        is_record = all(is_in(each, "titled") for each in self.column.nouns or [word])
        if attribute.concept == "gender" and is_record:
            return LAST_RESORT  # It is that of someone in the incident or the order.
        if term.slot == "part" and not attribute.concept and is_record:
            return GUESSED**2  # An order has no parts to see.
        if attribute.values or (word.concept and (term.slot == "part" or attribute.sense)):
            return GUESSED**2 if is_untranslated(term) else 1
        if is_untranslated(term) or (term.slot == "phrase" and not (attribute.pattern or word.concept)):
            return LAST_RESORT
        if word.joins_noun and self.language != self.interpreter.lexicon.source and not attribute.base:
            return GUESSED**2  # Nothing tells which of its senses to translate.
        return GUESSED if word.joins_noun or not word.concept else 1

    def write(self, item: Any) -> str:
        term = self.term(item) if isinstance(item, str) else None
        # Several words in the language itself are the caller's own wording: "a log burner".
        is_worded = " " in str(item) and self.language == self.interpreter.lexicon.source
        if term is None or is_worded or not term.word.text or term.quantities:
            return super().write(item)
        word, grammar = term.word, grammar_of(self.language)
        if term.slot == "part" and not self.column.attribute.values and term.modifiers:
            return " ".join(each.text for each in term.modifiers)
        noun = grammar.plural(word) if word.is_plural else word.text + word.tail
        return " ".join([*(grammar.inflected(each.text) for each in term.modifiers), noun])


def _in_context(column: Column) -> tuple[str, str]:
    """The key as which a column is read, and any pattern in place of that key's own."""
    words, nouns = words_of(column.own_key), column.nouns
    if column.attribute.values in ("own", "modifier"):
        return column.own_key, ""
    if words[1:] and column.is_about(words[:1], nouns):  # A train's `train_type`.
        rest = " ".join(words[1:])
        return "kind" if column.interpreter.means("sorts", rest) else rest, ""
    if column.attribute.concept == "mode" and column.mostly(
        lambda text: _is_vehicle(column.interpreter, text), 0.4
    ):
        return "transport mode", ""
    if column.bare in ("side", "direction") and not column.mostly(partial(_is_spatial, column), 0):
        return "segment", ""  # The buy side, the Utrecht direction.
    if not column.attribute.values and column.texts[2:] and column.mostly(_LETTER_SIZE.fullmatch, 0.99):
        return "size", ""
    if _holds_names(column):
        return NAMES, ""
    return _beside_nouns(column) if nouns else (column.own_key, "")


def _is_spatial(column: Column, text: str) -> bool:
    interpreter = column.interpreter
    noun = interpreter.key_noun(text)
    listed = places(interpreter.lexicon.source, interpreter.language)
    return (column.attribute.values, fold(text)) in listed or bool(noun and len(noun.kinds) > 1)


def _is_vehicle(interpreter: Interpreter, text: str) -> bool:
    noun = interpreter.key_noun(text)
    return noun is not None and "vehicle" in noun.kinds


def _holds_names(column: Column) -> bool:
    """Whether a key that tells nothing has mostly names as its values. Among those, Ding is a name too."""
    attribute, is_known = column.attribute, column.interpreter.values.is_known
    if attribute.values or attribute.sense or qualities.part_in(column.interpreter, column.own_key)[0]:
        return False
    sample = column.texts[:SAMPLED]
    if any(as_code(column.interpreter, column.own_key, text, attribute) for text in sample):
        return False
    names = sum(text.istitle() and not any(map(is_known, text.split()[:SAMPLED])) for text in sample)
    return len(sample) > 1 and 2 * names > len(sample)


def _beside_nouns(column: Column) -> tuple[str, str]:
    """The key and the pattern that the nouns call for: a hotel is in a country, and a wine from a region."""
    attribute, nouns = column.attribute, column.nouns
    if column.bare == "subject":
        return "school subject", ""
    if column.bare == "position" and all("player" in each.kinds for each in nouns):
        return "playing position", ""
    if column.bare.endswith("title") and all(is_in(each, "person") for each in nouns):
        return "job", ""
    is_others_title = attribute.concept == "title" and column.bare != "title"  # A screening's `movie_title`.
    if is_others_title or (
        attribute.concept == "medication" and not any(each.kinds & LIVING for each in nouns)
    ):
        return column.own_key, patterns(column.interpreter.language)["related"]
    is_located = all(is_in(each, "located") or is_in(each, "place") for each in nouns)
    if is_located and attribute.pattern and attribute.concept in ("city", "country"):
        return column.own_key, patterns(column.interpreter.language)["located"]
    is_produce = column.bare.endswith("region") and all(each.kinds & {"food", "drink"} for each in nouns)
    return "country" if is_produce else column.own_key, ""
