"""Decides in which style a name is said, from the object's noun and the look of the name."""

import re
from enum import Enum
from functools import cached_property

from whichone.contract.spelling import split_words
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import LIVING, Word
from whichone.scene.fields.groups import group, is_in

MOST_DESCRIBING = 8
"""A name of more words is never taken apart."""
POSSESSOR = re.compile(r"(.+?(?:['\u2019]s|s['\u2019])) (.+)")

_IDENTIFIER = re.compile(r"\S*_\S*|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)+\d*")
_ASIDE = re.compile(r" ?\(.*|,.*| [-\u2013] .*")
_DIGIT = re.compile(r"\d")


class NameStyle(Enum):
    PROPER = "Ivo Hart"
    TITLE = "the email “Lunch on Friday?”"
    CONTROL = "the Print button"
    COMMON = "the rusty key, the Realme C35"
    DEVICE = "the pantry light"


class WrittenName:
    """A name, with what its spelling and its words tell."""

    def __init__(self, interpreter: Interpreter, text: str, *, is_title: bool = False) -> None:
        """`is_title` is for a key such as `title` or `subject`, which need not hold a noun."""
        self.is_title = is_title
        self.interpreter = interpreter
        self.text = text
        self.words = text.split()
        self.is_uncased = (
            text.islower() or bool(_IDENTIFIER.fullmatch(text)) or (text.isupper() and len(text) > 4)
        )
        """Whether its capitals tell nothing."""

    @property
    def is_sentence(self) -> bool:
        """Whether it reads as a subject line and not as a noun: "Lunch on Friday?"."""
        if self.text.endswith(("?", "!")) or (self.is_title and self.words[1:] and self.words[-1].islower()):
            return True
        return sum(each.islower() for each in self.words[1:]) > 3

    @property
    def looks_common(self) -> bool:
        """Whether, taken by itself, it looks like a common noun."""
        if self.is_sentence or "." in self.text:
            return False
        return (self.text[-1:].islower() and self.words[-1].islower()) or self.head is not None

    @cached_property
    def head(self) -> Word | None:
        """The known noun that it is built on: the last word before any preposition, bracket or number."""
        front, interpreter = self._front, self.interpreter
        last = interpreter.key_noun(front[-1].lower()) if front else None
        is_compound = front[1:] and interpreter.lexicon.knows("nouns", " ".join(front[-2:]))
        return interpreter.key_noun(" ".join(front[-2:]).lower()) if is_compound else last

    def is_understood(self) -> bool:
        """Whether every word up to its head is known, as in "Amulet of Yendor" and "Otto's old phone".
        Three words in capitals are a name even so."""
        front, reader = self._front, self.interpreter.values
        if not self.head:
            return False
        if len(front) == 1 or self.interpreter.lexicon.knows("nouns", " ".join(front)):
            return True
        is_title = len(front) > 2 and all(each[0].isupper() for each in front)
        return not is_title and all(map(reader.is_known, front[:-1]))

    @cached_property
    def _front(self) -> list[str]:
        """The words up to the head, without an article or a possessor."""
        text, means = " ".join(self.words[: 2 * MOST_DESCRIBING]), self.interpreter.means
        owned = POSSESSOR.fullmatch(text)
        words = split_words(_ASIDE.sub("", owned[2] if owned else text))
        for at, word in enumerate(words[1:], 1):
            if (
                word.lstrip("+#").isdigit()
                or means("prepositions", word)
                or means("of", word)
                or means("labelled", word)
            ):
                del words[at:]
                break
        return words[1:] if len(words) > 1 and means("articles", words[0]) else words


def style_of(name: WrittenName, noun: Word | None, *, among_common: bool) -> NameStyle:
    """The style in which a name is said.

    `noun` is the object's own. `among_common` says whether the field's names are mostly common nouns.
    """
    if noun is None or noun.concept == "thing":
        return NameStyle.COMMON if _describes_anything(name, among_common=among_common) else NameStyle.PROPER
    if noun.kinds & LIVING or is_in(noun, "person"):
        return (
            NameStyle.COMMON if _describes_being(name, noun, among_common=among_common) else NameStyle.PROPER
        )
    for noun_group, style in (
        ("control", NameStyle.CONTROL),
        ("titled", NameStyle.TITLE),
        ("place", NameStyle.PROPER),
    ):
        if is_in(noun, noun_group):
            return NameStyle.COMMON if _describes_its_kind(name, noun) else style
    return _style_of_thing(name, noun, among_common=among_common)


def _style_of_thing(name: WrittenName, noun: Word, *, among_common: bool) -> NameStyle:
    is_goods = is_in(noun, "goods") or is_in(noun, "device")
    if name.is_sentence and not is_goods:
        return NameStyle.TITLE
    if len(name.words) == 1 and is_in(noun, "christened") and _is_unknown_name(name):
        return NameStyle.PROPER
    if is_in(noun, "device"):
        return NameStyle.COMMON if _DIGIT.search(name.text) and not name.head else NameStyle.DEVICE
    if among_common or is_goods or (name.looks_common and name.words[-1].islower()):
        return NameStyle.COMMON
    is_alone = (noun.counting != "count" and name.text.istitle()) or (
        name.words[1:] and _is_unknown_name(name)
    )
    return NameStyle.PROPER if is_alone and not name.is_title else NameStyle.TITLE


def _is_unknown_name(name: WrittenName) -> bool:
    """Whether it is written as a name, of words that mean nothing else."""
    is_known = name.interpreter.values.is_known
    return name.text.istitle() and not _DIGIT.search(name.text) and not any(map(is_known, name.words))


def _describes_anything(name: WrittenName, *, among_common: bool) -> bool:
    """Whether the name of an object without a noun takes an article, as "Realme C35" does."""
    if name.is_sentence or (name.is_uncased and "." in name.text):
        return False
    if among_common or name.words[-1].islower() or (name.words[1:] and _DIGIT.search(name.text)):
        return True
    return name.is_understood() or bool((name.is_uncased or name.words[2:]) and name.head)


def _describes_its_kind(name: WrittenName, noun: Word) -> bool:
    """Whether it is no title but a narrower noun, as "dusty spellbook" is for a book."""
    head = name.head if name.is_uncased and "." not in name.text else None
    return head is not None and bool(
        head.kinds & noun.kinds or (is_in(noun, "place") and name.text.islower())
    )


def _describes_being(name: WrittenName, noun: Word, *, among_common: bool) -> bool:
    """Whether it says what someone is, as "Old Guard" and "Goblin King" do and "Rose" and "Ada Smith" do
    not."""
    head, reader = name.head, name.interpreter.values
    is_person = "person" in noun.kinds or is_in(noun, "person")
    if name.is_uncased or name.words[-1].islower():
        return not is_person or (head is not None and bool(head.kinds & LIVING))
    if name.words[1:] and reader.is_article(name.words[0]):
        return True
    is_being = head is not None and bool(head.kinds & LIVING)
    if (
        among_common
        and not is_person
        and (noun.concept in group("of many species") or (is_being and name.words[1:]))
    ):
        return True
    if not (head and is_being and (among_common or name.words[1:])):
        return False
    nouns = (reader.known_noun(word) for word in name.words if not reader.known_modifier(word))
    return all(each and each.kinds & LIVING for each in nouns) and bool(
        head.kinds & {"person", "monster", noun.concept}
    )
