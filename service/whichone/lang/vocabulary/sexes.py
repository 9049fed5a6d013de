"""What nouns and values tell about who is a he or a she."""

from functools import cache
from typing import Literal, cast

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import small_words
from whichone.meaning.tables import read_table
from whichone.meaning.words import Word

Sex = Literal["male", "female"]
SEXES: tuple[Sex, ...] = ("male", "female")
Third = Literal["he", "she", "it", "person", "they"]
"""The pronoun that fits. A "person" is one whose sex is not known."""


@cache
def _sexes() -> dict[str, Sex]:
    return {concept: cast(Sex, sex) for concept, sex, _ in read_table("sexes")}


@cache
def sexed_nouns() -> dict[tuple[str, Sex], str]:
    """For a noun and a sex, the concept that says both in one word: a female waiter is a waitress."""
    return {(general, cast(Sex, sex)): concept for concept, sex, general in read_table("sexes") if general}


def sex_of_noun(noun: Word) -> Sex | None:
    sexes = _sexes()
    return next((sexes[kind] for kind in noun.kinds if kind in sexes), None)


def pronoun_for_noun(noun: Word) -> Third:
    if sex := sex_of_noun(noun):
        return "he" if sex == "male" else "she"
    return "person" if "person" in noun.kinds else "it"


def sex_named(value: str, language: str) -> Sex | None:
    """Reads a value of `gender` or `sex`, such as "F" or "vrouw"."""
    return next((sex for sex in SEXES if fold(value) in small_words(sex, language)), None)
