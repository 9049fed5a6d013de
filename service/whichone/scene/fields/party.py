"""People and organisations that have to do with an object: "from Tom Becker", "the KLM flight"."""

import re
from typing import Any

from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term
from whichone.scene.fields.base import GUESSED, LAST_RESORT, ORDINARY, PARTY, Column, Field, Plain
from whichone.scene.fields.category import category_term
from whichone.scene.fields.hints import ends_in
from whichone.scene.fields.wording import as_given, is_untranslated, length_factor, phrase

_WITH_ADDRESS = re.compile(r'"?([^<"]*\w[^<"]*?)"? ?<[^<>]+>')
_NOT_A_NAME = re.compile(r"^[\W\d]*$|[/\\]|\d{5}")


class PartyField(Field):
    kind = "party"

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self.takes_numbers_as_words = is_owner = column.attribute.concept == "owner"
        self.effort = ORDINARY if is_owner else PARTY

    @classmethod
    def recognises(cls, column: Column) -> bool:
        if column.attribute.concept == "owner":
            return True
        is_hinted = column.hint == "party" or (not column.hint and ends_in(column.key, "party"))
        return is_hinted and column.mostly(lambda text: not _NOT_A_NAME.search(_without_address(text)))

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        name, attribute = _without_address(str(value)), self.column.attribute
        is_nobody = any(interpreter.means(each, name) for each in ("none", "unknown", "nobody"))
        if is_nobody or isinstance(value, bool) or not any(map(str.isalnum, name)):
            return None
        if attribute.values == "own":
            return category_term(interpreter, self.key, name)
        party = as_given(interpreter, name)
        if attribute.pattern:
            return phrase(interpreter, attribute.pattern, party)
        if attribute.values == "label":
            return terms.label_term(party, self.language)
        return phrase(interpreter, patterns(self.language)["party"], party)

    def effort_of(self, term: Term) -> float:
        attribute = self.column.attribute
        if is_untranslated(term):
            return LAST_RESORT
        return (
            self.effort
            * length_factor(term)
            * attribute.effort
            * (1 if attribute.pattern or attribute.values == "label" else GUESSED)
        )

    def write(self, item: Any) -> str:
        return _without_address(super().write(item))


def _without_address(text: str) -> str:
    """The "Tom Becker" of "Tom Becker <tom@example.org>"."""
    found = _WITH_ADDRESS.fullmatch(text) if text.endswith(">") else None
    return found[1] if found else text
