import re
from collections.abc import Iterator, Sequence

from whichone.lang.roles import Role
from whichone.lang.rules import Found, Syntax

_ORDINAL = re.compile(r"([1-9]\d{0,4})(?:e|de|ste)", re.ASCII)
_LEAVING = {
    "laat": {
        "staan",
        "liggen",
        "zitten",
        "hangen",
        "rust",
        "weg",
        "achterwege",
        "maar",
        "aan",
        "uit",
        "branden",
    },
    "sla": {"over"},
    "sluit": {"uit"},
    "blijf": {"af", "weg", "vandaan"},
}
_BEFORE_PREDICATES = {"die", "dat", "is", "en", "maar"}
_DIRECTIONS = {"links", "rechts", "voren", "achteren", "mij", "me"}
_OPENED_BY = {"aan": "tegen", "in": "tussen", "heen": "om"}
_POSTURES = {"staat", "staan", "ligt", "liggen", "hangt", "hangen", "zit", "zitten"}


def digit_ordinal(tokens: Sequence[str]) -> Iterator[Found]:
    """ "De 2e mok"."""
    for at, token in enumerate(tokens):
        if digits := _ORDINAL.fullmatch(token):
            yield Found(at, Role.ORDINAL, int(digits[1]))


def all_but(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Alle mokken op de rode na"."""
    opening = None
    for at, token in enumerate(tokens):
        if token == "op":
            opening = at
        elif token == "na" and opening is not None:
            yield Found(opening, Role.EXCEPT)
            yield Found(
                at, Role.FILLER if opening or at == len(tokens) - 1 else Role.BUT
            )  # "op de rode na alles"
            opening = None


def left_alone(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Laat de mok staan" and "sla de mok over" rule it out. The verb's last part tells."""
    for at, token in enumerate(tokens):
        endings = _LEAVING.get(token, ())
        ending = next((later for later in range(at + 2, len(tokens)) if tokens[later] in endings), None)
        if ending is not None and "zien" not in tokens[at:]:
            yield Found(at, Role.VERB, "avoid")
            yield Found(ending, Role.FILLER)


def trailing_niet(tokens: Sequence[str]) -> Iterator[Found]:
    """Speech has no comma in "de zaag niet maar de hamer" and "de zaag niet de hamer wel"."""
    for at, token in enumerate(tokens[1:-1], 1):
        later = tokens[at + 1 :]
        is_contrasted = "wel" in later and "maar" not in later and tokens[at - 1] not in _BEFORE_PREDICATES
        if token == "niet" and (later[0] in ("maar", "ik") or is_contrasted):
            yield Found(at, Role.EXCLUDED)


def both(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Zowel het mes als de vork"."""
    if "zowel" in tokens and "als" in tokens[tokens.index("zowel") :]:
        yield Found(tokens.index("zowel"), Role.FILLER)
        yield Found(tokens.index("als", tokens.index("zowel")), Role.AND)


def showing(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Laat Thijs het potlood zien"."""
    if "laat" in tokens and "zien" in tokens[tokens.index("laat") :]:
        yield Found(tokens.index("laat"), Role.VERB, "give")


def looking_at(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Als je bij de deur staat en naar het bed kijkt"."""
    for at, token in enumerate(tokens):
        if token == "naar" and "kijkt" in tokens[at + 2 : at + 6] and tokens[at + 1] not in _DIRECTIONS:
            yield Found(at, Role.VIEW, "facing")


def circumposition(tokens: Sequence[str]) -> Iterator[Found]:
    """In "die tegen de tafel aan ligt", nothing is switched on."""
    for at, token in enumerate(tokens[:-1]):
        if _OPENED_BY.get(token) in tokens[:at] and tokens[at + 1] in _POSTURES:
            yield Found(at, Role.FILLER)


SYNTAX = Syntax(
    rules=(digit_ordinal, all_but, left_alone, trailing_niet, both, showing, looking_at, circumposition),
    approximate_endings=("achtige", "achtig", "ige", "ig"),
    manner_endings=("end",),
    denying_prefixes=("on", "a", "in", "non", "niet"),
    links=("", "s", "en", "e"),
    infinitive_ending="en",
    bare_genitive="s",
    verb_ends_clause=True,
)
