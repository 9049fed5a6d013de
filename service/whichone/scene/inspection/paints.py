"""A colour to draw a word in."""

from functools import cache

from whichone.contract.base import LANGUAGES
from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import senses
from whichone.meaning.tables import read_table
from whichone.meaning.words import Word

# The grey that a shade is mixed with, and its share.
SHADES = {"light": (255, 0.45), "dark": (0, 0.4)}


@cache
def _paints() -> dict[str, str]:
    return {row[0]: row[1] for row in read_table("paints")}


def paint_of(concepts: list[str]) -> str | None:
    """`concepts` are a word's, the narrowest first. "Dark red" is red, darkened."""
    paints = _paints()
    base = next((concept for concept in concepts if concept in paints and concept not in SHADES), None)
    shade = next((concept for concept in concepts if concept in SHADES), None)
    if base is None:
        return paints[shade] if shade else None
    if shade is None or base == concepts[0] or base.startswith(shade):
        return paints[base]
    grey, share = SHADES[shade]
    channels = bytes.fromhex(paints[base][1:])
    return "#" + bytes(round(channel + share * (grey - channel)) for channel in channels).hex()


def foreign_concept(word: Word) -> str | None:
    """A word that the scene's language lacks is said as it stands, so "groen" had better look green."""
    found = (senses("modifiers", language).get(fold(word.text), ()) for language in LANGUAGES)
    return next((concept for each in found for concept, _ in each), None)
