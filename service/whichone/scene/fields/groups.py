"""The groups of nouns in `groups.tsv`, which decide how a value or a name is said."""

from functools import cache

from whichone.contract.spelling import fold
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word


@cache
def group(name: str) -> frozenset[str]:
    return frozenset(noun for row in read_table("groups") if row[0] == name for noun in split_cell(row[1]))


def is_grouped(spelling: str) -> bool:
    """Whether an English word is one of the nouns that records are about."""
    return any(spelling in group(name) for name in ("titled", "control", "place", "person"))


def is_in(noun: Word, name: str) -> bool:
    """Whether a noun or one of its kinds is in a group. One that the vocabulary lacks goes by its last
    word."""
    if noun.kinds:
        return not group(name).isdisjoint(noun.kinds)
    return noun.text.lower() in group(name) or fold(noun.text.rpartition(" ")[2]) in group(name)
