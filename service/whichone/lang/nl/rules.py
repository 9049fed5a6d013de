import re
from collections.abc import Iterator, Sequence

from whichone.lang.rules import Found, Syntax

_ORDINAL = re.compile(r"([1-9]\d{0,4})(?:e|de|ste)", re.ASCII)
_LEAVING = {
    "laat": {"staan", "liggen", "zitten", "hangen", "rust", "weg", "achterwege", "maar"},
    "sla": {"over"},
    "sluit": {"uit"},
    "blijf": {"af", "weg", "vandaan"},
}


def digit_ordinal(tokens: Sequence[str]) -> Iterator[Found]:
    """ "De 2e mok"."""
    for at, token in enumerate(tokens):
        if digits := _ORDINAL.fullmatch(token):
            yield Found(at, "ordinal", int(digits[1]))


def all_but(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Alle mokken op de rode na"."""
    opening = None
    for at, token in enumerate(tokens):
        if token == "op":
            opening = at
        elif token == "na" and opening is not None:
            yield Found(opening, "except")
            yield Found(at, "filler")
            opening = None


def left_alone(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Laat de mok staan" and "sla de mok over" rule it out. The verb's last part tells."""
    for at, token in enumerate(tokens):
        endings = _LEAVING.get(token, ())
        ending = next((later for later in range(at + 2, len(tokens)) if tokens[later] in endings), None)
        if ending is not None and "zien" not in tokens[at:]:
            yield Found(at, "verb", "avoid")
            yield Found(ending, "filler")


SYNTAX = Syntax(
    rules=(digit_ordinal, all_but, left_alone),
    approximate_endings=("achtige", "achtig", "ige", "ig"),
    manner_endings=("end",),
    denying_prefixes=("on", "a", "in", "non", "niet"),
    links=("", "s", "en", "e"),
    infinitive_ending="en",
    bare_genitive="s",
    verb_ends_clause=True,
)
