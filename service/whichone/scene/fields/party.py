"""People and organisations that have to do with an object: "from Tom Becker", "the KLM flight"."""

import re
from typing import Any

from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import LIVING, Term, coin
from whichone.scene.fields.base import LAST_RESORT, ORDINARY, PARTY, Column, Field, Plain
from whichone.scene.fields.category_rules import category_term
from whichone.scene.fields.hints import ends_in, listed, words_of
from whichone.scene.fields.wording import as_given, is_untranslated, length_factor, phrase

UNLISTED = 1.5
"""The factor on the effort of a party whose key has no preposition of its own."""

_WITH_ADDRESS = re.compile(r'"?([^<"]*\w[^<"]*?)"? ?<[^<>]+>')
_NAME = re.compile(r"[A-Z][^\d/\\@]{1,60}")
_HANDLE = re.compile(r"[a-z]+_\w*\d\w*")
_MACHINE = re.compile(r"[a-z]\S*[\d.-]\S*")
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
        if column.hint == "party" or (not column.hint and ends_in(column.key, "party")):
            return column.mostly(lambda text: not _NOT_A_NAME.search(_without_address(text)))
        is_open = column.hint in ("", "name") and not column.attribute.values
        if is_open and _is_related_name(column):
            return column.mostly(lambda text: not _NOT_A_NAME.search(text))
        return is_open and _is_person(column) and column.mostly(_NAME.fullmatch)

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        name, attribute = _without_address(str(value)), self.column.attribute
        is_nobody = any(interpreter.means(each, name) for each in ("none", "unknown", "nobody"))
        if is_nobody or isinstance(value, bool) or not any(map(str.isalnum, name)):
            return None
        if attribute.values == "own":
            return category_term(interpreter, self.key, name)
        party = coin(name) if _HANDLE.fullmatch(name) else as_given(interpreter, name)
        if self.bare == "host" and _MACHINE.fullmatch(name):
            return phrase(interpreter, interpreter.attribute("node").pattern, party)
        if attribute.pattern:
            return phrase(interpreter, attribute.pattern, party)
        if attribute.values == "label":
            return terms.label_term(party, self.language)
        return phrase(
            interpreter,
            patterns(self.language)["related" if _is_related_name(self.column) else "party"],
            party,
        )

    def effort_of(self, term: Term) -> float:
        attribute = self.column.attribute
        if is_untranslated(term):
            return LAST_RESORT
        if attribute.concept == "username" or _names_subject(self.column):
            return self.effort * length_factor(term)
        return (
            self.effort
            * length_factor(term)
            * attribute.effort
            * (1 if attribute.pattern or attribute.values == "label" else UNLISTED)
        )

    def write(self, item: Any) -> str:
        return _without_address(super().write(item))


def _is_related_name(column: Column) -> bool:
    """Whether it names another thing than the object, as the `book_title` of a loan does."""
    return ends_in(column.key, "name ending") and len(words_of(column.own_key)) > 1


def _names_subject(column: Column) -> bool:
    """Whether it names what a record is about, which is how people know the record."""
    is_record = not any(each.kinds & LIVING for each in column.nouns)
    return is_record and "." not in column.key and _is_related_name(column)


def _is_person(column: Column) -> bool:
    """Whether the key is a noun for a person, or looks like one: `observer`."""
    last = "".join(words_of(column.key)[-1:])
    if noun := column.interpreter.key_noun(last):
        return "person" in noun.kinds
    return last.endswith(tuple(listed("person ending"))) and column.mostly(lambda text: " " in text)


def _without_address(text: str) -> str:
    """A name without the address after it: the "Tom Becker" of "Tom Becker <tom@example.org>"."""
    found = _WITH_ADDRESS.fullmatch(text) if text.endswith(">") else None
    return found[1] if found else text
