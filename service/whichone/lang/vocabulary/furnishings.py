"""The kinds of thing that have a role in space, from meaning/data/furnishings.tsv."""

from collections.abc import Collection
from functools import cache
from typing import Literal

from whichone.lang.vocabulary.entries import concepts
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import Property


@cache
def kinds_that_are(role: Literal["support", "backdrop", "conspicuous", "worn"]) -> frozenset[str]:
    return next(frozenset(split_cell(kinds)) for name, kinds in read_table("furnishings") if name == role)


def is_kind_of(concept: str, kinds: Collection[str]) -> bool:
    """Whether a noun concept is one of the kinds, or narrower than one."""
    known = concepts("nouns").get(concept)
    return concept in kinds or (known is not None and any(is_kind_of(each, kinds) for each in known.kinds))


def is_worn(said: Property | None) -> bool:
    """Whether a noun is for something that is seen on a person, such as a shirt or hair."""
    return said is not None and is_kind_of(said.term.word.concept, kinds_that_are("worn"))
