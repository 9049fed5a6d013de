"""Keeps the terms of a trade out of translation: a `placement` of "stories" is no "verdiepingen".

The vocabulary has a word's everyday sense. A record's value may have another, and as written it is true."""

from dataclasses import replace

from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.meaning.words import Term
from whichone.scene.fields.base import FEW, Column
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import spelled_words
from whichone.scene.fields.wording import as_given, phrase

SEEN = frozenset({"colour", "pattern", "material", "shape", "size", "age", "origin"})
"""The classes of adjective that are kinds of their own, as red and blue are both colours."""


def is_jargon(column: Column, attribute: Attribute) -> bool:
    """Whether a record's column would be translated while neither its key nor its values show their sense.

    Values show it by being of one kind, as wheat and maize are. A key for a sort shows it if they are all
    everyday words.
    """
    interpreter = column.interpreter
    if interpreter.lexicon.source == interpreter.language or attribute.pattern:
        return False
    is_record = column.setting.noun or any(is_in(each, "titled") for each in column.nouns)
    if not is_record or attribute.values not in ("", "sort", "kind") or attribute.base == "job":
        return False
    sample = column.texts[:FEW]
    kinds = [found for text in sample if (found := _kinds_of(interpreter, text))]
    if 2 * len(kinds) > max(len(sample), 2) and frozenset.intersection(*kinds):
        return False
    return not (_is_sort(column.bare, attribute) and all(_may_be_sort(interpreter, each) for each in sample))


def as_written(interpreter: Interpreter, key: str, value: str, translated: Term) -> Term:
    """A value of such a column, untranslated. A listener still knows it by its translation."""
    attribute, lexicon = interpreter.attribute(key), interpreter.lexicon
    is_sure = lexicon.is_own(value) or word_in_sense(value, attribute.sense, lexicon)
    if is_sure or not _may_mislead(translated, value):
        return translated
    given = replace(as_given(interpreter, value), untranslated=(value,))
    if translated.slot == "modifier" and _is_sort(key, attribute):
        term = terms.sort_term(given, interpreter.language)
    else:
        wordings = patterns(interpreter.language)
        pattern = wordings["code"].format(key=" ".join(spelled_words(key)), value=wordings["quoted"])
        term = phrase(interpreter, pattern, given)
    return replace(term, heard=term.heard | translated.heard)


def _may_mislead(translated: Term, value: str) -> bool:
    """Whether it is a translated quality, of the object or of a key that was taken for a part of it."""
    word = translated.word
    if any(each.modifier_class == "colour" for each in (word, *translated.modifiers)):
        return False
    if translated.slot == "part":
        return bool(translated.modifiers) and not (is_in(word, "carried") or is_in(word, "feature"))
    return translated.slot == "modifier" and bool(word.concept) and word.text != value.lower()


def _kinds_of(interpreter: Interpreter, value: str) -> frozenset[str]:
    noun, modifier = interpreter.values.known_noun(value), interpreter.values.known_modifier(value)
    return SEEN.intersection([modifier.modifier_class] if modifier else ()).union(noun.kinds if noun else ())


def _may_be_sort(interpreter: Interpreter, value: str) -> bool:
    """Whether the vocabulary has the value in a sense that suits a sort. A "live" stream is not alive."""
    modifier = interpreter.values.known_modifier(value)
    return modifier.modifier_class != "state" if modifier else interpreter.values.is_known(value)


def _is_sort(key: str, attribute: Attribute) -> bool:
    return attribute.kind == "category" or bool(attribute.values) or key == "type"
