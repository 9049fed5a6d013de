"""The ways to say a value that several kinds of field share."""

from dataclasses import replace

from whichone.contract.spelling import split_words
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term, Word, coin
from whichone.scene.fields.hints import spelled_words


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
    """A value with its own capitals. Only one in lower case is ever translated: Rose is no flower."""
    reader = interpreter.values
    is_common = translate and value.islower()
    known = (reader.known_noun(value) or reader.known_modifier(value)) if is_common else None
    if known and interpreter.lexicon.source != interpreter.language and not known.is_plural:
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


def is_untranslated(term: Term) -> bool:
    return bool(term.word.untranslated) or any(each.untranslated for each in term.modifiers)
