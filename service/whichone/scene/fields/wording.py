"""The ways to say a value that several kinds of field share."""

import re
from dataclasses import replace

from whichone.contract.spelling import fold, split_words
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term, Word, coin
from whichone.scene.fields.base import LAST_RESORT
from whichone.scene.fields.hints import spelled_words

USUAL_WORDS = 2

_GENERATED = re.compile(r"[a-z\d][A-Z][a-z]?\d?[A-Z][a-z]?\d?[A-Z]|[a-z][A-Z]+\d+[a-zA-Z]")


def printable(text: str) -> str:
    """The text on one line, with single spaces."""
    if not text.isprintable():
        text = "".join(each if each.isprintable() else " " for each in text)
    return " ".join(text.split())


def phrase(interpreter: Interpreter, pattern: str, value: Word) -> Term:
    """A phrase after the noun. A pattern without a slot says the same of every value."""
    return terms.phrase_term(
        pattern, value if terms.VALUE_SLOT.search(pattern) else coin(""), interpreter.language
    )


def as_given(interpreter: Interpreter, value: str, *, translate: bool = False) -> Word:
    """A value with its own capitals. Rose is no flower, so only lower case and the caller's own words are
    looked up."""
    reader = interpreter.values
    is_own = interpreter.lexicon.is_own(value)
    is_common = is_own or (translate and value.islower())
    known = (reader.known_noun(value) or reader.known_modifier(value)) if is_common else None
    is_foreign = interpreter.lexicon.source != interpreter.language
    if known and not known.is_plural and (is_foreign or (is_own and known.cue != fold(value))):
        return known
    word = coin(" ".join(value.replace("_", " ").split() if value.isprintable() else split_words(value)))
    if known:
        word.cues |= known.cues
    word.modifier_class = "purpose"
    return word


def with_key(interpreter: Interpreter, key: str, value: Word) -> Term:
    """The wording for a key that has no pattern: "with clarity VS2"."""
    attribute, known = interpreter.attribute(key), interpreter.key_noun(key)
    noun = attribute.noun or (known.text if known else "")
    if not noun:
        noun = " ".join(spelled_words(key))
        if interpreter.language != interpreter.lexicon.source:
            value = replace(value, untranslated=(*value.untranslated, noun))
    pattern = patterns(interpreter.language)["code"].replace("{key}", noun.replace("{", "").replace("}", ""))
    return phrase(interpreter, " ".join(pattern.split()), value)


def noun_as_modifier(interpreter: Interpreter, noun: Word) -> Term:
    """Another noun for the object itself, said before its own: "the dwarf knight"."""
    return terms.label_term(replace(noun, modifier_class="purpose", coined=True), interpreter.language)


def length_factor(term: Term) -> float:
    """The factor on the effort of a value of many words, or one that is a list or a generated id."""
    text = term.word.text + term.word.tail
    if _GENERATED.search(text):
        return LAST_RESORT
    words = text.count(" ") + 1 + 2 * text.count(",")
    return max(1.0, words / (USUAL_WORDS if term.slot == "modifier" else USUAL_WORDS + 1))


def is_untranslated(term: Term) -> bool:
    return bool(term.word.untranslated) or any(each.untranslated for each in term.modifiers)


def also_as_noun(term: Term, noun: Word) -> Term:
    """Lets the term be heard as a noun too: a dog whose breed is poodle is also "the poodle"."""
    as_noun = terms.noun_term((), noun)
    term.heard |= as_noun.heard
    term.lookalikes += ((term.said[0], as_noun.said),)
    return term
