"""Numbers and letters that identify and do not measure: "order 10234", "the pawn on e2", "on floor 3"."""

import re
from dataclasses import replace

from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term, coin
from whichone.scene.fields.base import LAST_RESORT, ORDINARY, Column, Field, Plain
from whichone.scene.fields.category_rules import category_term
from whichone.scene.fields.hints import ends_in, words_of
from whichone.scene.fields.wording import is_untranslated, phrase, printable, with_key

OWN_NUMBER = 1.3
"""The effort of the object's own number, which people use as they would a name."""
OTHER_CODE = 2.5
LONGEST_SAID = 16

_CODE = re.compile(r"#?(?=\S*\d)(?=\S*[A-Z])[A-Z\d][A-Z\d/_-]{3,23}|#\d+|0\d{3,}")


class CodeField(Field):
    kind = "code"

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self._is_place = (
            bool(column.attribute.code) and not column.is_own_number and column.attribute.values == "code"
        )
        # A place's numbers can be compared: "the highest floor".
        self.takes_numbers_as_words = not self._is_place

    @classmethod
    def recognises(cls, column: Column) -> bool:
        if column.attribute.values == "part" and ends_in(
            column.key, "code"
        ):  # A share's symbol, but not a flag's.
            return column.mostly(str.isupper)
        is_unknown = not (column.hint or column.attribute.values)
        if column.is_own_number or column.hint == "code" or (is_unknown and ends_in(column.key, "code")):
            return all(_may_be_code(each) for each in column.distinct)
        return (
            is_unknown
            and column.mostly(_CODE.fullmatch)
            and not column.mostly(lambda text: column.interpreter.number(column.key, text))
        )

    def term(self, value: Plain) -> Term | None:
        if self.column.is_own_number and (code := self._code(value)):
            pattern = patterns(self.language)["own number"]
            return replace(
                phrase(self.interpreter, pattern, coin(code)), follows_head=code.isupper() or _has_digit(code)
            )
        return super().term(value)

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        attribute, code = self.column.attribute, self._code(value)
        if self._is_place or attribute.values == "own":
            return None if isinstance(value, bool) else category_term(interpreter, self.key, value)
        if code and "{value}" in (pattern := attribute.code or attribute.pattern):
            return phrase(interpreter, pattern, coin(code))
        return with_key(interpreter, self.key, coin(code)) if code else None

    def effort_of(self, term: Term) -> float:
        attribute = self.column.attribute
        if self._is_place or attribute.values == "own":
            return ORDINARY
        if len(term.word.text) > LONGEST_SAID or is_untranslated(term):
            return LAST_RESORT
        return OWN_NUMBER if self.column.is_own_number else OTHER_CODE * attribute.effort

    def _code(self, value: Plain) -> str:
        text = "" if isinstance(value, bool) else printable(value)
        is_missing = self.interpreter.means("unknown", text) or self.interpreter.means("none", text)
        return text if any(map(str.isalnum, text)) and not is_missing else ""


def _may_be_code(value: object) -> bool:
    """Whether a value is neither a fraction, nor a boolean, nor several words."""
    if isinstance(value, str):
        return value.count(" ") < 3
    return not isinstance(value, bool) and (
        not isinstance(value, float) or value.is_integer() or value != value
    )


def is_own_number(column: Column) -> bool:
    """Whether the key numbers the objects themselves: `number`, or for an order `order_id` or `order`."""
    nouns = column.nouns
    if not nouns or column.attribute.values == "own":
        return False
    words = words_of(column.own_key)
    if column.attribute.concept == "number":
        return True
    if not ends_in(column.key, "number ending"):
        return (
            bool(column.attribute.code)
            and column.is_about(words, nouns)
            and all(map(_has_digit, column.distinct))
        )
    return "." not in column.own_key and (len(words) == 1 or column.is_about(words[:-1], nouns))


def _has_digit(value: object) -> bool:
    return any(map(str.isdigit, str(value)))
