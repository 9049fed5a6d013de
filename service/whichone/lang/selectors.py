"""The words for measures, places and ranks."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from whichone.lang.base import Degree, Grammar
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import MIDDLE, Axis, Step

END_STEPS = {
    "left": Step("across"),
    "right": Step("across", from_high=True),
    "bottom": Step("up"),
    "top": Step("up", from_high=True),
    "front": Step("depth"),
    "back": Step("depth", from_high=True),
    "nearest": Step("distance"),
    "farthest": Step("distance", from_high=True),
    "middle": Step("line", MIDDLE),
}
LINES = ("across", "up", "depth", "row")
"""The axes whose steps can pick a column or a row."""
_END_NAMES: dict[tuple[Axis, bool], str] = {
    (step.axis, step.from_high): end for end, step in END_STEPS.items()
}
_END_NAMES["row", False] = "middle"


class End(NamedTuple):
    of_two: tuple[str, ...]
    extreme: tuple[str, ...]
    side: tuple[str, ...]
    origin: tuple[str, ...]
    line: tuple[str, ...]
    alone: tuple[str, ...]
    """When it goes after the noun though it is the only place: "side", or "side if two"."""


@cache
def ends(language: str) -> dict[str, End]:
    return {end: End(*map(split_cell, cells)) for end, *cells in read_table(f"{language}/ends")}


def selector_words(
    steps: Sequence[Step], grammar: Grammar, *, comparative: bool, before_only: bool
) -> tuple[str, str]:
    """What a selector puts before the noun, and after it. `before_only` asks for words before the noun where
    there is a choice, because other phrases follow it."""
    *earlier, last = steps
    if not earlier:
        return _last_step(last, grammar, comparative, before_only)
    words = [_last_step(last, grammar, comparative, True)]
    # A person may also stack selectors that name no column or row: "the tallest of the nearest".
    words += [
        ("", _line(step, grammar)) if step.axis in LINES else _last_step(step, grammar, False, True)
        for step in reversed(earlier)
    ]
    before, after = (" ".join(filter(None, side)) for side in zip(*words, strict=True))
    return before, after


def _last_step(step: Step, grammar: Grammar, comparative: bool, before_only: bool) -> tuple[str, str]:
    if step.axis == "order":
        return grammar.ordinal(step.place), ""
    if step.adjective and step.place == MIDDLE:
        return step.adjective.text, ""
    if step.adjective:
        degree: Degree = "comparative" if comparative and step.place == 1 else "superlative"
        return _ranked(grammar.graded(step.adjective.text, degree), step.place, grammar), ""
    end = ends(grammar.language)[_END_NAMES[step.axis, step.from_high]]
    if step.place > 1:
        if end.origin:
            return grammar.ordinal(step.place), end.origin[0]
        return _ranked(end.extreme[0], step.place, grammar), ""
    if not before_only and ("side" in end.alone or (comparative and "side if two" in end.alone)):
        return "", end.side[0]
    return (end.of_two if comparative and end.of_two else end.extreme)[0], ""


def _ranked(superlative: str, place: int, grammar: Grammar) -> str:
    return superlative if place == 1 else f"{grammar.rank_prefix(place)} {superlative}"


def _line(step: Step, grammar: Grammar) -> str:
    end = ends(grammar.language)[_END_NAMES[step.axis, step.from_high]]
    if step.place <= 1:
        return end.side[0]
    return grammar.line_pattern.format(
        ordinal=grammar.ordinal(step.place), line=end.line[0], origin=end.origin[0]
    )
