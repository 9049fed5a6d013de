"""What an object itself is called: its name, title or subject."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

from whichone.contract import limits
from whichone.contract.spelling import fold
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.words import LIVING, Term, Word
from whichone.scene.fields.base import Column, Field, Plain, items_of
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import ends_in, listed, words_of
from whichone.scene.fields.name_style import MOST_DESCRIBING, WrittenName, style_of
from whichone.scene.fields.name_wording import heard_name, spoken_name, whole_name, with_kinds
from whichone.scene.fields.wording import printable

SAMPLED = 24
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
        """The term by which a listener knows a name. What is said of it comes from `spoken`."""
        if (
            isinstance(value, bool)
            or not (_is_name(value) or self._may_be_generated(value))
            or self.interpreter.means("unknown", value)
        ):
            return None
        interpreter, text = self.interpreter_for(value), printable(value)
        if self.bare == "aliases":
            return _alias(self._written(value))
        if self.bare == "propername" or self.rank == HEARD_ONLY:
            return terms.name_term(text, self.language)
        noun = self.column.noun_of(self._first_holder[value])
        entry = (self.kind, self.name, text, noun and noun.text, noun and noun.concept, self._is_common)
        if term := interpreter.terms.get(entry):
            return term
        name = self._written(value)
        style = style_of(name, noun, among_common=self._is_common)
        # A `name` may be a description in a game or a home. A product's title is never that.
        return interpreter.terms.keep(
            entry, heard_name(name, style, may_translate=self.bare == "name" or " " not in text)
        )

    def spoken(self, value: Any, heard: Term, noun: Term | None) -> Term:
        """How a name is said of an object with this noun."""
        if self.bare == "propername" or not isinstance(value, str):
            return with_kinds(heard, noun) if heard.slot == "name" else heard
        name = self._written(value)
        return spoken_name(
            name, style_of(name, noun.word if noun else None, among_common=self._is_common), heard, noun
        )

    def _may_be_generated(self, value: str) -> bool:
        """Whether a value that looks generated is still used as a name, as that of a pod or a branch is."""
        nouns = self.column.nouns
        return bool(fold(value) and nouns) and all(is_in(noun, "control") for noun in nouns)

    def _written(self, value: str) -> WrittenName:
        return WrittenName(
            self.interpreter_for(value), printable(value), is_title=self.bare in listed("title")
        )

    @cached_property
    def _is_common(self) -> bool:
        """Whether the names are mostly common nouns, as those of products are and those of pupils are not."""
        texts = (text[: limits.VALUE_LENGTH] for text in self.column.texts[:SAMPLED])
        looks = [self._written(text).looks_common for text in texts if printable(text)]
        return 2 * sum(looks) > len(looks)

    @cached_property
    def _first_holder(self) -> dict[str, int]:
        items = reversed(self.values.items())
        return {each: index for index, value in items for each in items_of(value) if isinstance(each, str)}


def _is_name(text: str) -> bool:
    """Whether a text can be a name. A hash or a URL cannot, but a file's name can."""
    return (
        is_words(text) or bool(_FILE.fullmatch(text)) or (text.count(" ") > 1 and any(map(str.isalpha, text)))
    )


def _alias(name: WrittenName) -> Term | None:
    """The term of an alias. It is taken apart only where its words are known, as that is slow."""
    is_read = len(name.words) == 1 or name.is_understood()
    return name.interpreter.noun(name.text) if is_read else whole_name(name)


def name_rank(column: Column) -> int:
    if column.bare in listed("other name"):
        return HEARD_ONLY
    return listed("name").get(column.bare, listed("name")["name"] + 1)


def name_columns(columns: Sequence[Column]) -> list[Column]:
    """The columns that name the objects. A title counts only for objects that have no other name."""
    sure = [each for each in columns if each.bare in listed("sure name") and _may_be_names(each)]
    found = [*sure, *(each for each in columns if each.bare in listed("other name") and each.texts)]
    for column in sorted((each for each in columns if each.verdict(_is_doubtful_name)), key=name_rank):
        if all(each.values.keys().isdisjoint(column.values) for each in sure):
            sure.append(column)
            found.append(column)
    return found


def _may_be_names(column: Column) -> bool:
    return bool(column.texts) or not column.distinct


def _is_doubtful_name(column: Column) -> bool:
    """Whether a key that can mean other things too holds names here."""
    if column.bare in listed("sure name") or column.attribute.values == "own":
        return False
    return _may_name(column, column.nouns) and column.mostly(_is_short)


def _may_name(column: Column, nouns: Collection[Word]) -> bool:
    name, words = column.bare, words_of(column.own_key)
    if name in listed("control name"):  # A jar's label is not its name.
        return bool(nouns) and all(is_in(noun, "control") for noun in nouns)
    if name in listed("title"):  # A person's title is a job, and a lesson's subject is maths.
        return not any(
            noun.kinds & LIVING or is_in(noun, "person") or (name == "subject" and is_in(noun, "taught"))
            for noun in nouns
        )
    if name in listed("user name"):  # That of a user, and not of what a user did.
        return all(noun.kinds & LIVING or is_in(noun, "person") or is_in(noun, "signed in") for noun in nouns)
    if name in listed("name"):
        return name != "hostname" or not any(is_in(noun, "titled") for noun in nouns)
    if name in listed("remark"):  # The message of a commit, but not that of a message.
        is_brief = all(text.count(" ") < MOST_DESCRIBING and not text.endswith(".") for text in column.texts)
        return is_brief and bool(nouns) and all(is_in(noun, "known by remark") for noun in nouns)
    if ends_in(column.key, "name ending"):
        return _names_the_object(column, words[:-1], nouns) or _names_something(column, words[:-1])
    # The `country` of a country.
    is_own = len(column.texts) > 1 and _names_the_object(column, words, nouns)
    return is_own and column.mostly(lambda text: not (text.islower() or text.isupper() or text.isdigit()))


def _names_the_object(column: Column, words: Sequence[str], nouns: Collection[Word]) -> bool:
    return "".join(words) in listed("own") or column.is_about(words, nouns)


def _names_something(column: Column, subject: Sequence[str]) -> bool:
    """Whether a key such as `widget_name` names the objects. An appointment's `pet_name` does not."""
    if 2 * len(column.distinct) <= len(column.values) or "." in column.key or _is_part_of_name(column):
        return False
    named = column.interpreter.key_noun(" ".join(subject))
    if named and column.nouns:
        return any(
            named.kinds & noun.kinds or column.attribute.concept in noun.kinds for noun in column.nouns
        )
    is_about_others = any(is_in(noun, "titled") or is_in(noun, "person") for noun in column.nouns)
    if column.nouns and not any(noun.kinds & LIVING for noun in column.nouns):  # A grant's `pi_name`.
        is_about_others = is_about_others or column.mostly(lambda text: _is_personal(column, text))
    return (
        column.hint == "name"
        and not is_about_others
        and (not column.nouns or words_of(column.key)[-1] == "name")
    )


def _is_personal(column: Column, text: str) -> bool:
    """Whether it is written as a first name and a surname."""
    words = text.split()
    return len(words) == 2 and text.istitle() and not any(map(column.interpreter.values.is_known, words))


def _is_short(text: str) -> bool:
    return len(text) <= limits.VALUE_LENGTH and not (text.endswith(".") and text.count(" ") > 8)


def _is_part_of_name(column: Column) -> bool:
    return (
        column.bare in listed("first name")
        or column.bare in listed("last name")
        or column.bare in listed("other name")
    )
