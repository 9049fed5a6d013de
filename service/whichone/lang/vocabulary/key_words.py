"""The words of a key: which of them only shape it, which are listed, and how they are said."""

import re
from collections.abc import Callable
from functools import cache
from itertools import groupby

from whichone.contract.spelling import fold, split_words
from whichone.lang import grammar_of
from whichone.lang.vocabulary.attribute_table import Attribute, concepts_by_key, listed_attribute
from whichone.meaning.tables import read_table, rows_by_name, split_cell
from whichone.meaning.words import Word, coin

Words = tuple[str, ...]

MOST_WORDS = 6
"""Of a longer key, only this many words at its end are read."""
SHORTEST_NOUN = 6
"""A shorter word may well be an abbreviation."""

_SEPARATORS = re.compile(r"[.:/()\[\]-]+|(?<=[^\W\d_]{3})\d$")


def words_of_key(key: str) -> Words:
    """A key's folded words. A digit that only numbers it, as in `publisher2`, is left out, and so is
    a word that is repeated, as in `user.user_name`."""
    words = filter(None, map(fold, split_words(_SEPARATORS.sub(" ", key))))
    return tuple(word for word, _ in groupby(words))[-MOST_WORDS:]


@cache
def _parts(role: str, language: str) -> tuple[Words, ...]:
    """The parts that have a role of key_parts.tsv in a language or in English, the longest first."""
    cells = (rows_by_name(f"{each}/key_parts")[role][0] for each in (language, "en"))
    found = dict.fromkeys(tuple(part.split()) for cell in cells for part in split_cell(cell))
    return tuple(sorted(found, key=len, reverse=True))


@cache
def _qualifiers(source: str, language: str) -> dict[str, str]:
    """For each spelling of a qualifier such as "max", the pattern of a noun with it."""
    spoken = rows_by_name(f"{language}/qualifiers")
    rows = read_table("en/qualifiers") + read_table(f"{source}/qualifiers")
    return {spelling: spoken[qualifier][1] for qualifier, cell, _ in rows for spelling in split_cell(cell)}


class KeyWords:
    """Looks up the words of keys that are in the language `source`, and says them in `language`."""

    def __init__(self, source: str, language: str, known_noun: Callable[[str, str], Word | None]) -> None:
        self.source = source
        self.language = language
        self._known_noun = known_noun
        self._grammar = grammar_of(language)

    def listed(self, words: Words) -> Attribute | None:
        """The row of a key in the scene's language or in English, or else in the language spoken."""
        name = "".join(words).replace("color", "colour")
        concept = concepts_by_key(self.source).get(name) or concepts_by_key("en").get(name)
        if not concept and name in concepts_by_key(self.language) and not self.noun(words):
            concept = concepts_by_key(self.language)[name]
        return listed_attribute(concept, self.language) if concept else None

    def noun(self, words: Words, sense: str = "") -> Word | None:
        return self._known_noun(" ".join(words), sense) if words else None

    def has_role(self, role: str, word: str) -> bool:
        return (word,) in _parts(role, self.source)

    def after(self, role: str, words: Words) -> Words:
        """What follows a part of this role at the start. Empty if there is none."""
        parts = _parts(role, self.source)
        return next((words[len(part) :] for part in parts if words[: len(part)] == part), ())

    def before(self, role: str, words: Words) -> Words:
        """What precedes a part of this role at the end. Empty if there is none."""
        parts = _parts(role, self.source)
        return next((words[: -len(part)] for part in parts if words[-len(part) :] == part), ())

    def around(self, role: str, words: Words) -> tuple[Words, Words] | None:
        """What stands before and after a word of this role in the middle."""
        parts = _parts(role, self.source)
        at = next((at for at in range(1, len(words) - 1) if words[at : at + 1] in parts), None)
        return (words[:at], words[at + 1 :]) if at else None

    def qualifier(self, word: str) -> str:
        """The pattern of a noun with a word such as "max". Empty for other words."""
        return _qualifiers(self.source, self.language).get(word, "")

    def linked(self, role: str, text: str) -> str:
        """A text after the output language's word for a role: "per night"."""
        return f"{_parts(role, self.language)[0][0]} {text}"

    def said(self, words: Words) -> str:
        """The words in the output language. Empty if they would have to stay untranslated."""
        if noun := self.noun(words):
            return self._grammar.plural(noun) if noun.is_plural else noun.text
        return " ".join(words) if self.source == self.language else ""

    def counted(self, words: Words) -> tuple[str, ...]:
        """The singular and the plural of a noun in either number. Empty if it cannot be said."""
        if noun := self.noun(words):
            return noun.text, self._grammar.plural(noun)
        if not (text := self.said(words)):
            return ()
        if singular := self._grammar.singular(text):
            return singular, text
        # A word that is neither known nor plural may be an abbreviation, and is left alone.
        is_word = self.noun(words[-1:]) or len(words[-1]) >= SHORTEST_NOUN
        return text, self._grammar.plural(coin(text)) if is_word else text

    def compound(self, first: Words, head: str) -> str:
        """The noun for a head with other words before it. Empty unless both can be said."""
        noun = self.noun(first, "body part")
        if self.source != self.language and not (noun and noun.concept.endswith("(body part)")):
            noun = self.noun(first, "compound start")
        start = noun.text if noun else self.said(first)
        return start and head and self._grammar.compound(start, head)
