"""How much a colour or a material is to be expected of a noun."""

from functools import cache

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word

USUAL, OCCASIONAL, ODD = 1.0, 0.5, 0.0


@cache
def _expected() -> dict[tuple[str, str], dict[str, float]]:
    """By noun concept and modifier class, the typicality of each modifier concept that is not odd."""
    table = {}
    for noun, *cells in read_table("typical"):
        for modifier_class, (usual, other) in (("colour", cells[:2]), ("material", cells[2:])):
            if usual:
                # "Banana" implies yellow, but "apple" implies neither red nor green.
                grade = USUAL if len(split_cell(usual)) == 1 else OCCASIONAL
                grades = dict.fromkeys(split_cell(other), OCCASIONAL)
                table[noun, modifier_class] = grades | dict.fromkeys(split_cell(usual), grade)
    return table


def typicality(noun: Word, modifier: Word) -> float | None:
    """How usual a modifier is of a noun.

    1 for a yellow banana, 0.5 for a green one and 0 for a blue one. None where nothing is expected, as of the
    colour of a mug. A noun without a row of its own takes that of a broader one.
    """
    table, key = _expected(), modifier.modifier_class
    kinds = (noun.concept, *sorted(noun.kinds))
    grades = next((table[kind, key] for kind in kinds if (kind, key) in table), None)
    if grades is None or not modifier.kinds:
        return None
    return max(grades.get(kind, ODD) for kind in modifier.kinds)
