"""The words for measures, places and ranks."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from whichone.lang.base import Degree, Grammar
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import MIDDLE, Axis, Referent, SelectorStep

END_STEPS = {
    "left": SelectorStep("across"),
    "right": SelectorStep("across", from_high=True),
    "bottom": SelectorStep("up"),
    "top": SelectorStep("up", from_high=True),
    "front": SelectorStep("depth"),
    "back": SelectorStep("depth", from_high=True),
    "nearest": SelectorStep("distance"),
    "farthest": SelectorStep("distance", from_high=True),
    "middle": SelectorStep("line", MIDDLE),
}
LINES = ("across", "up", "depth", "row")
"""The axes whose steps can pick a column or a row."""
_END_NAMES: dict[tuple[Axis, bool], str] = {
    (step.axis, step.from_high): end for end, step in END_STEPS.items()
}
# Rows of the table of wordings, for the low and the high end.
SPOTS: dict[Axis, tuple[str, str]] = {
    "corner": ("corner", "away from corner"),
    "centre": ("centre", "away from centre"),
    "end": ("end", "away from end"),
    "company": ("together", "alone"),
}
COMPASS: dict[Axis, tuple[str, str]] = {"east": ("west", "east"), "north": ("south", "north")}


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
    steps: Sequence[SelectorStep],
    grammar: Grammar,
    *,
    comparative: bool,
    before_only: bool,
    origin_words: Callable[[Referent], str] = attrgetter("text"),
) -> tuple[str, str]:
    """What a selector puts before the noun, and after it. `before_only` asks for words before the noun where
    there is a choice, because other phrases follow it."""

    def words_of(step: SelectorStep, *, last: bool) -> tuple[str, str]:
        if step.origin:
            return "", _from_origin(step, origin_words(step.origin), grammar)
        if not last and step.axis in LINES and not step.view:
            return "", _line(step, grammar)
        if (
            last
            and step.adjective
            and step.place == 1
            and not step.from_high
            and any(each.origin for each in steps)
        ):
            return step.adjective.text, ""  # "The tall cabinet closest to the door".
        # A person may also stack selectors that name no column or row: "the tallest of the nearest".
        before, after = _step(step, grammar, comparative and last, before_only or len(steps) > 1)
        view = step.view
        if view and view.party and step.axis == "across" and step.place != MIDDLE:
            return _own_side(step, grammar.possessive(view.party), grammar, comparative or not last)
        if view and view.party:
            after = f"{after} {grammar.wording('own view', grammar.possessive(view.party))}".lstrip()
        if view and view.landmark:
            after = f"{after} {grammar.wording(view.stance, origin_words(view.landmark))}".lstrip()
        return before, after

    words = [words_of(step, last=not number) for number, step in enumerate(reversed(steps))]
    before, after = (" ".join(filter(None, side)) for side in zip(*words, strict=True))
    return before, after


def _step(step: SelectorStep, grammar: Grammar, comparative: bool, before_only: bool) -> tuple[str, str]:
    if step.axis == "order":
        last = _ranked(grammar.wording("last"), step.place, grammar)
        return last if step.from_high else grammar.ordinal(max(step.place, 1)), ""
    if step.adjective:
        return _by_measure(step, step.adjective.text, grammar, comparative), ""
    if step.axis in SPOTS:
        return "", grammar.wording(SPOTS[step.axis][step.from_high])
    if step.axis in COMPASS and step.place != MIDDLE:
        return _ranked(grammar.wording(COMPASS[step.axis][step.from_high]), step.place, grammar), ""
    end = _end(step, grammar)
    if step.place > 1:
        if end.origin:
            return grammar.ordinal(step.place), end.origin[0]
        return _ranked(end.extreme[0], step.place, grammar), ""
    if not before_only and ("side" in end.alone or (comparative and "side if two" in end.alone)):
        return "", end.side[0]
    return (end.of_two if comparative and end.of_two else end.extreme)[0], ""


def _by_measure(step: SelectorStep, adjective: str, grammar: Grammar, comparative: bool) -> str:
    if step.place == MIDDLE:
        return adjective
    degree: Degree = "comparative" if comparative and step.place == 1 else "superlative"
    graded = grammar.wording("least", adjective) if step.from_high else grammar.graded(adjective, degree)
    return _ranked(graded, step.place, grammar)


def _from_origin(step: SelectorStep, origin: str, grammar: Grammar) -> str:
    name = "farthest from" if step.from_high else "nearest to"
    return _ranked(grammar.wording(name, origin), step.place, grammar)


def _own_side(step: SelectorStep, whose: str, grammar: Grammar, of_two: bool) -> tuple[str, str]:
    side = "right" if step.from_high else "left"
    if step.place > 1:
        return grammar.ordinal(step.place), grammar.wording(f"from own {side}", whose)
    return "", grammar.wording(f"own {side}" if of_two else f"own far {side}", whose)


def _end(step: SelectorStep, grammar: Grammar) -> End:
    name = "middle" if step.place == MIDDLE else _END_NAMES.get((step.axis, step.from_high), "middle")
    return ends(grammar.language)[name]


def _ranked(superlative: str, place: int, grammar: Grammar) -> str:
    return superlative if place <= 1 else f"{grammar.rank_prefix(place)} {superlative}"


def _line(step: SelectorStep, grammar: Grammar) -> str:
    end = _end(step, grammar)
    if step.place <= 1 or not end.line:
        return end.side[0]
    return grammar.line_pattern.format(
        ordinal=grammar.ordinal(step.place), line=end.line[0], origin=end.origin[0]
    )
