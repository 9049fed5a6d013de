"""What an object itself is called: its name, title or subject."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from whichone.contract import limits
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.words import LIVING, Term, Word
from whichone.scene.fields import name_reading
from whichone.scene.fields.base import Column, Field, Plain, items_of
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import ends_in, listed, words_of
from whichone.scene.fields.wording import printable

SAMPLED = 40
"""This many of a field's names show whether they are common nouns."""
HEARD_ONLY = 1_000
"""The rank of a name that finds an object but is never said."""

_FILE = re.compile(r"[^/\\:]*\w\.[A-Za-z][A-Za-z\d]{1,5}")


class NameField(Field):
    kind = "name"

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self.rank = name_rank(column)
        """An object is called by its name of the lowest rank."""

    def term(self, value: Plain) -> Term | None:
        if isinstance(value, bool) or not (is_words(value) or _FILE.fullmatch(value)):
            return None
        if self.name == "propername" or (self.rank == HEARD_ONLY and self.name != "aliases"):
            return terms.name_term(printable(value), self.language)
        interpreter = self.interpreter_for(value)
        if interpreter.means("unknown", value):
            return None
        if self.name == "aliases":
            return name_reading.of_alias(interpreter, printable(value))
        noun, text = self.column.noun_of(self._first_holder[value]), printable(value)
        entry = (self.kind, text, noun and noun.text, noun and noun.concept, self.is_common)
        return interpreter.terms.get(entry) or interpreter.terms.keep(
            entry, name_reading.of_name(interpreter, text, noun, is_common=self.is_common)
        )

    @cached_property
    def is_common(self) -> bool:
        """Whether its names are mostly common nouns, as a shop's are and a class's are not."""
        sample = self.column.texts[:SAMPLED]
        common = sum(
            name_reading.looks_common(self.interpreter, text[: limits.VALUE_LENGTH]) for text in sample
        )
        return 2 * common > len(sample)

    @cached_property
    def _first_holder(self) -> dict[str, int]:
        items = reversed(self.values.items())
        return {each: index for index, value in items for each in items_of(value) if isinstance(each, str)}


def name_rank(column: Column) -> int:
    if column.name in listed("other name"):
        return HEARD_ONLY
    return listed("name").get(column.name, listed("name")["name"] + 1)


def name_columns(columns: Sequence[Column], nouns: Collection[Word]) -> list[Column]:
    """Those that name the objects. `nouns` are some of the scene's. A title is a name only for want of
    one."""
    sure = [each for each in columns if each.name in listed("sure name") and _may_be_names(each)]
    found = [*sure, *(each for each in columns if each.name in listed("other name") and each.texts)]
    for column in sorted((each for each in columns if _is_doubtful_name(each, nouns)), key=name_rank):
        if all(each.values.keys().isdisjoint(column.values) for each in sure):
            sure.append(column)
            found.append(column)
    return found


def _may_be_names(column: Column) -> bool:
    return bool(column.texts) or not column.distinct


def _is_doubtful_name(column: Column, nouns: Collection[Word]) -> bool:
    """Whether a key that can mean other things too holds names here."""
    name, words = column.name, words_of(column.key)
    if name in listed("sure name") or not (name in listed("name") or ends_in(column.key, "name ending")):
        return False
    if column.attribute.values == "own" or not column.mostly(_is_short):
        return False
    if name in listed("control name"):  # A jar's label is not its name.
        return bool(nouns) and all(is_in(noun, "control") for noun in nouns)
    is_living = any(noun.kinds & LIVING or is_in(noun, "person") for noun in nouns)
    if len(words) == 1:  # A person's title is a job, and a teacher's subject is maths.
        return not is_living
    if name in listed("name") or column.is_about(words[:-1], nouns) or "".join(words[:-1]) in listed("own"):
        return True
    is_varied = 2 * len(column.distinct) > len(column.values)
    return is_varied and column.hint == "name" and "." not in column.key and not _is_part_of_name(column)


def _is_short(text: str) -> bool:
    return len(text) <= limits.VALUE_LENGTH and not (text.endswith(".") and text.count(" ") > 8)


def _is_part_of_name(column: Column) -> bool:
    return (
        column.name in listed("first name")
        or column.name in listed("last name")
        or column.name in listed("other name")
    )
