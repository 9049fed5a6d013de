"""The kinds of thing that have a role in space, from meaning/data/furnishings.tsv."""

from functools import cache
from typing import Literal

from whichone.meaning.tables import read_table, split_cell


@cache
def kinds_that_are(role: Literal["support", "backdrop", "conspicuous"]) -> frozenset[str]:
    return frozenset(split_cell(dict(map(tuple, read_table("furnishings")))[role]))
