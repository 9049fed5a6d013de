"""The groups of nouns in `groups.tsv`, which decide how a value or a name is said."""

from functools import cache, lru_cache

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word


def group(name: str) -> frozenset[str]:
    return _table()[name]


def is_grouped(spelling: str) -> bool:
    """Whether an English word is one of the nouns that records are about."""
    return any(spelling in group(name) for name in ("titled", "control", "place", "person"))


def is_in(noun: Word, name: str) -> bool:
    """Whether a noun, one of its kinds or the last word of its concept is in a group."""
    return name in _groups_of(noun.kinds, (noun.concept or noun.text).lower())


@lru_cache(maxsize=4_096)
def _groups_of(kinds: frozenset[str], concept: str) -> frozenset[str]:
    # A concept may have its sense in brackets: "match (record)".
    plain = concept.partition(" (")[0].lstrip("+")
    words = {*kinds, plain, *([plain.rpartition(" ")[2]] if len(kinds) < 2 else [])}
    return frozenset(name for name, nouns in _table().items() if not nouns.isdisjoint(words))


@cache
def _table() -> dict[str, frozenset[str]]:
    return {name: frozenset(split_cell(nouns)) for name, nouns in read_table("groups")}
