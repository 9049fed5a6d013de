import re
from collections.abc import Iterator, Sequence

from whichone.lang.roles import Role
from whichone.lang.rules import Found, Syntax

_ORDINAL = re.compile(r"([1-9]\d{0,4})(?:st|nd|rd|th)", re.ASCII)


def digit_ordinal(tokens: Sequence[str]) -> Iterator[Found]:
    """ "The 2nd mug"."""
    for at, token in enumerate(tokens):
        if digits := _ORDINAL.fullmatch(token):
            yield Found(at, Role.ORDINAL, int(digits[1]))


def left_alone(tokens: Sequence[str]) -> Iterator[Found]:
    """ "Let the mug be" and "count the mug out" rule it out, as "leave" does."""
    for verb, ending in (("let", "be"), ("count", "out"), ("rule", "out"), ("pass", "over")):
        if verb in tokens and ending in tokens[tokens.index(verb) + 2 :]:
            yield Found(tokens.index(verb), Role.VERB, "avoid")


SYNTAX = Syntax(
    rules=(digit_ordinal, left_alone),
    approximate_endings=("ish",),
    manner_endings=("ing", "ed", "ly"),
    denying_prefixes=("a", "un", "in", "im", "il", "ir", "non", "dis"),
)
