"""Words a value that numbers a place or a size, under a key of any kind: "on floor 3", "in size XL"."""

import re

from whichone.contract.spelling import fold
from whichone.lang.numerals import cardinal
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.compounds import ORDINALS
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import MODIFIER, Term, coin
from whichone.scene.fields.wording import as_given, phrase

LETTER_SIZES = {"S": "small", "M": "medium-sized", "L": "large"}

_ORDINAL = re.compile(r"([1-9]\d*)(?:st|nd|rd|th)")
_WORD = re.compile(r"[^\W\d_]{3,}[ -]")
_CODE = re.compile(r"[-+#]?[^\W\d_]{0,2}[-. ]?\d[\w.,:/-]*|[A-Za-z]|[^\W\d_]+[ _-]?\d+")


def as_code(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """The term of a value that is written as a code, or as a small number in letters. None for any other."""
    value, lexicon = value.strip(), interpreter.lexicon
    if attribute.values in ("named", "label", "sort") and not attribute.code and _WORD.match(value):
        return None  # "Windows 10".
    if _CODE.fullmatch(value) and attribute.concept != "traits":
        is_word = lexicon.knows("modifiers", value) or lexicon.knows("nouns", value)
        if not lexicon.is_own(value) and (attribute.code or not is_word):
            return _coded(interpreter, key, value, attribute)
    number = None if attribute.values else interpreter.values.number_word(value)
    return _coded(interpreter, key, number, attribute) if number else None


def numbered(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """Words under a key that usually holds codes: "on the third floor", "on the top shelf"."""
    if not attribute.pattern:
        return None
    spelled = (each for each in ORDINALS if fold(cardinal(each, interpreter.lexicon.source)) == fold(value))
    if number := interpreter.values.ordinal_number(value) or next(spelled, None):
        return phrase(interpreter, attribute.code, coin(str(number)))
    if value.islower() or interpreter.values.known_modifier(value):
        return phrase(interpreter, attribute.pattern, interpreter.values.modifier(value))
    return phrase(interpreter, attribute.code, as_given(interpreter, value))


def _coded(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    figures = interpreter.figures
    ordinal = _ORDINAL.fullmatch(value) if attribute.values == "code" else None
    name, _, number = value.partition(" ")
    if attribute.values == "place" and number and figures.is_code(name):
        return figures.coded(name, number)  # `location: "room 101"` is `room: 101`.
    if attribute.pattern and number and attribute.values == "named" and _WORD.match(value):
        return phrase(interpreter, attribute.pattern, as_given(interpreter, value))  # "In Screen 1".
    term = figures.coded(key, ordinal[1] if ordinal else value)
    if value[0].isdigit() and not value.isdigit():
        # Written with spaces, "10x20" goes before the noun.
        term.lookalikes += ((term.said[0], (MODIFIER + fold(value),)),)
    if attribute.concept == "size" and (size := LETTER_SIZES.get(value.upper())):
        term.lookalikes += (
            (term.said[0], terms.modifier_term(interpreter.lexicon.word("modifiers", size)).said),
        )
    return term
