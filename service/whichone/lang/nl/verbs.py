"""Where English says that a thing is somewhere, Dutch says that it stands, lies, hangs or sits there."""

import re
from functools import cache

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import LIVING, Word

_PLACE = re.compile(
    r"(?!op (?:slot|kamertemp|niveau|pagina)|in (?:maat|staat|slaap|bloei|beweging)|aan het \w+en$)"
    r"(?:(?:op|in|naast|onder|boven|achter|voor|bij|aan|tegen|tegenover|tussen|vlak bij) |links|rechts(?!t)"
    r"|(?:boven|onder|voor|achter)aan)"
)


@cache
def _postures() -> list[tuple[frozenset[str], str, str]]:
    return [(frozenset(split_cell(kinds)), one, several) for one, several, kinds in read_table("nl/postures")]


def copula(predicate: str, noun: Word | None, plural: bool) -> str:
    """The verb that joins a noun to what is said of it."""
    if noun is None or not noun.kinds or noun.kinds & LIVING or not _PLACE.match(predicate):
        return "zijn" if plural else "is"
    verbs = next((verbs for kinds, *verbs in _postures() if kinds & noun.kinds), ("ligt", "liggen"))
    return verbs[plural]
