"""What a language has to provide for running text: verbs, pronouns, and how to read a template's words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import ClassVar, Literal, NamedTuple

from whichone.lang import grammar_of
from whichone.lang.base import Case
from whichone.lang.vocabulary.entries import concepts, senses
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import Pronoun
from whichone.meaning.words import Word

# What stands among the words of a clause for a slot, a word with a capital, and a number or a value.
REFERENCE, VERB, NAME, FIGURE = "{reference}", "{verb}", "{name}", "{figure}"
_SMALL_WORDS = ("preposition", "particle", "determiner", "adverb", "time", "personal", "joins", "opens")

Role = Literal["subject", "object", "perhaps subject", "perhaps object"]
Opening = Literal["sentence", "question", "comma", "conjunction", "subordinate", "after subordinate"]


class AgreeingForms(NamedTuple):
    """The forms of a verb, or of any other word that agrees."""

    one: str
    several: str
    you: str
    me: str
    before_you: str
    """For "you" as a subject that follows its verb."""
    particle: str = ""
    """The first part of a separable verb, which the other forms lack."""


class ClauseWords(NamedTuple):
    """The words of a clause around a reference, in lower case."""

    opening: Opening
    before: Sequence[str]
    after: Sequence[str]


class WrittenUsage(ABC):
    language: ClassVar[str]
    they_takes_plural: ClassVar[bool]
    """Whether the pronoun for one person who is neither he nor she takes a plural verb."""
    things_have_possessive: ClassVar[bool]
    """Whether a house has "its garden", rather than "the garden"."""

    def __init__(self) -> None:
        self.grammar = grammar_of(self.language)
        self._wordings = {row[0]: row[1] for row in read_table(f"{self.language}/usage")}
        self.words = {name: frozenset(split_cell(words)) for name, words in self._wordings.items()}
        """The rows of the language's `usage` table, each as a set."""
        self._no_verbs = frozenset({"", REFERENCE, NAME, FIGURE}).union(
            *(self.words[row] for row in _SMALL_WORDS)
        )

    def wording(self, name: str, *words: str) -> str:
        return self._wordings[name].format(*words)

    def is_among(self, word: str, *rows: str) -> bool:
        return any(word in self.words[row] for row in rows)

    def is_noun(self, word: str) -> bool:
        return word in senses("nouns", self.language)

    def is_adjective(self, word: str) -> bool:
        return word in senses("modifiers", self.language)

    @abstractmethod
    def conjugated(self, infinitive: str) -> AgreeingForms | None:
        """The present tense. None if this is no infinitive."""

    @abstractmethod
    def agreeing(self, words: Sequence[str]) -> AgreeingForms:
        """All forms from `words`, which are for one and for several, and perhaps for "you" and for "I"."""

    @abstractmethod
    def is_verb(self, word: str) -> bool:
        """Whether a word is surely a verb that has a tense."""

    @abstractmethod
    def is_finite(self, word: str) -> bool:
        """Whether a word looks like a verb that has a tense."""

    @abstractmethod
    def role(self, around: ClauseWords) -> Role:
        """Whether a reference is the subject or an object, judged by the words of its clause."""

    @abstractmethod
    def has_room_for_it(self, before: Sequence[str], *, after_subject: bool) -> bool:
        """Whether the pronoun for a thing can stand after these words as an object."""

    @abstractmethod
    def pronoun(self, who: Third, noun: Word, *, is_named: bool) -> Pronoun | None:
        """The pronoun for an object, or None where running text would rather repeat the noun."""

    @abstractmethod
    def genitive(self, owner: str, *, is_name: bool) -> str | None:
        """A noun phrase as it stands before what it owns. None if it has to follow."""

    @abstractmethod
    def half_of(self, phrase: str, noun: Word) -> str:
        """The words for half of something. `phrase` is singular and has no article."""

    def owned_words(self, words: Sequence[str]) -> tuple[str, int] | None:
        """The definite article and the length of the noun phrase that these words start with, if it is clear.
        Only a language in which `genitive` can be None needs it."""
        return None

    def is_had(self, around: ClauseWords) -> bool:
        """Whether a reference after a form of "have" is what its subject has, as no other verb follows."""
        return True

    def is_title(self, word: str) -> bool:
        """Whether it is a noun for a person, which may stand before a name but not before a pronoun."""
        found = senses("nouns", self.language).get(word)
        return bool(found and "person" in _kinds(found[0][0]))

    def own_pronoun(self, *, is_sex_kept: bool) -> str | None:
        """The row of the table of pronouns for what belongs to a subject whose sex is not given.
        `is_sex_kept` if the subject has one, as someone with a name does, which must not be guessed."""
        return "person"

    def pronoun_form(self, row: str, case: Case, *, is_asked: bool, is_nearby: bool) -> str:
        """A row of the table of pronouns in one case.

        `is_asked` if the template asks for that case, and `is_nearby` after a word such as "behind"."""
        return self.grammar.pronoun(
            row, "object" if case == "reflexive" and is_nearby and not is_asked else case
        )

    def has_free_verb(self, after: Sequence[str]) -> bool:
        """Whether the verb that these words start with is right after a plural subject too."""
        return True

    def particle_place(self, after: Sequence[str]) -> int | None:
        """After how many of the words behind a separable verb its particle stands, if not after them all."""
        return None

    def is_item(self, words: Sequence[str]) -> bool:
        """Whether the words after "and" or a comma go on with a list, rather than make a clause."""
        return not any(map(self.is_finite, words))

    def heard_as(self, pronoun: Pronoun, form: str) -> Pronoun:
        """What a listener can tell from a pronoun's form."""
        return pronoun

    def article_before(self, article: str, text: str) -> str:
        """A word of the template, in the form that it takes before a slot's text."""
        return article

    def capitalised(self, text: str) -> str:
        return text[:1].upper() + text[1:]


@cache
def _kinds(concept: str) -> frozenset[str]:
    listed = concepts("nouns").get(concept)
    return frozenset({concept}).union(*map(_kinds, listed.kinds if listed else ()))


@cache
def usage_of(language: str) -> WrittenUsage:
    usage: WrittenUsage = import_module(f"whichone.lang.{language}.usage").USAGE()
    return usage
