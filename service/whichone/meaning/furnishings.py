"""The kinds of thing that have a role in space, from meaning/data/furnishings.tsv."""

from functools import cache
from typing import Literal

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import Property


@cache
def kinds_that_are(role: Literal["support", "backdrop", "conspicuous", "worn"]) -> frozenset[str]:
    return frozenset(split_cell(dict(map(tuple, read_table("furnishings")))[role]))


def is_worn(said: Property | None) -> bool:
    """Whether a noun is for something that is seen on a person, such as a shirt or hair."""
    return said is not None and not kinds_that_are("worn").isdisjoint(said.term.word.kinds)
