"""The verb that goes with a predicate in a Dutch clause or question."""

import re
from functools import cache

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import LIVING, Word

_PARTICIPLES = {
    "zittend": ("zit", "zitten"),
    "staand": ("staat", "staan"),
    "liggend": ("ligt", "liggen"),
    "hangend": ("hangt", "hangen"),
    "knielend": ("knielt", "knielen"),
    "hurkend": ("hurkt", "hurken"),
    "leunend": ("leunt", "leunen"),
    "zwevend": ("zweeft", "zweven"),
    "drijvend": ("drijft", "drijven"),
    "gloeiend": ("gloeit", "gloeien"),
    "in slaap": ("slaapt", "slapen"),
}
_OWN_VERBS = {"in de stand ": ("staat", "staan"), "uit ": ("komt", "komen")}
_PLACE = re.compile(
    r"(?!op (?:slot|kamertemp|niveau|pagina|voorraad|benzine|diesel)"
    r"|in (?:maat|staat|slaap|bloei|beweging|gebruik|de aanbieding)|aan het \w+en$)"
    r"(?:(?:op|in|naast|onder|boven|achter|voor|bij|aan|tegen|tegenover|tussen|vlak bij) "
    r"|het dichtst|het verst|apart|links|rechts(?!t)"
    r"|(?:boven|onder|voor|achter)aan)"
)


@cache
def _postures() -> list[tuple[frozenset[str], str, str]]:
    return [(frozenset(split_cell(kinds)), one, several) for one, several, kinds in read_table("nl/postures")]


def with_verb(predicate: str, noun: Word | None, plural: bool) -> tuple[str, str]:
    """A predicate and its verb. Where English says that a thing is somewhere, Dutch says that it stands,
    lies, hangs or sits there, and "is sitting" is just "zit"."""
    if predicate in _PARTICIPLES:
        return "", _PARTICIPLES[predicate][plural]
    for start, verbs in _OWN_VERBS.items():
        if predicate.startswith(start):
            return predicate, verbs[plural]
    if noun is None or not noun.kinds or noun.kinds & LIVING or not _PLACE.match(predicate):
        return predicate, "zijn" if plural else "is"
    postures = next((verbs for kinds, *verbs in _postures() if kinds & noun.kinds), ("ligt", "liggen"))
    return predicate, postures[plural]
