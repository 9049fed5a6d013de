"""Values that name a place ("top left") or a direction."""

from functools import cache
from typing import NamedTuple

from whichone.contract.spelling import fold
from whichone.meaning.tables import read_table, split_cell


class Place(NamedTuple):
    phrase: str
    modifier: str
    """In place of `phrase`, where the language says it before the noun."""
    broader: tuple[str, ...]


@cache
def places(source: str, language: str) -> dict[tuple[str, str], Place]:
    """The places that have words of their own, by "place" or "direction" and the folded value."""
    wording = {place: (phrase, modifier) for place, _, phrase, modifier in read_table(f"{language}/places")}
    kinds = {place: split_cell(cell) for place, cell in read_table("places")}
    return {
        (place.split()[0], fold(name)): Place(
            *wording[place], tuple(wording[kind][0] for kind in kinds[place])
        )
        for place, names, *_ in read_table(f"{source}/places")
        for name in split_cell(names)
    }


@cache
def levels(source: str, language: str) -> dict[str, str]:
    """Translates the "top" of "the top shelf", which is no quality of the shelf's own."""
    spoken = {row[0]: row[1] for row in read_table(f"{language}/levels")}
    rows = read_table(f"{source}/levels") if source != language else []
    return {fold(word): spoken[level] for level, word in rows}
