"""The selector of a description in JSON form, which is always English so that a program can act on it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from whichone.contract.description import Selection
from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.lang import grammar_of
from whichone.lang.base import SPELLED_NUMBERS
from whichone.lang.selectors import COMPASS, END_STEPS, LINES, SPOTS, ends, selector_words
from whichone.lang.vocabulary.entries import entries
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tree import MIDDLE, Referent, SelectorStep
from whichone.meaning.words import LIVING, Word, coin
from whichone.space.scales import MEDIUM

Read = tuple[tuple[SelectorStep, ...], bool]
"""Steps, and whether they are worded for one of two."""
_EXAMPLES = "'tallest', 'taller', 'most expensive', 'leftmost', 'second from the left', 'top on the left'"
_DEGREES = {"most": (False, False), "more": (False, True), "least": (True, False), "less": (True, True)}
"""Whether each counts from the other end, and whether it compares two."""
_LINE = re.compile(r"in the (\S+) (?:row|column) (.+)")


def selector_text(steps: Sequence[SelectorStep], *, comparative: bool) -> str:
    """The words for some steps, without their origins and views, which have fields of their own."""
    english = grammar_of("en")
    *line, last = (replace(step, origin=None, view=None) for step in steps)
    if adjective := last.adjective:
        # "Lowest" would be taken for a place.
        entry = entries("modifiers", "en").get("short" if adjective.concept == "low" else adjective.concept)
        last = replace(
            last, adjective=coin(entry.text if entry else adjective.concept.lstrip("+") or adjective.text)
        )
        if entry is None and last.adjective:
            rank = english.ordinal(last.place) if last.place > 1 else ""
            degree = "least" if last.from_high else "more" if comparative else "most"
            rest = selector_words(
                [*line, SelectorStep("order")], english, comparative=False, before_only=True
            )[1]
            return " ".join(filter(None, (rank, degree, last.adjective.text, rest)))
    return " ".join(
        filter(None, selector_words([*line, last], english, comparative=comparative, before_only=False))
    )


def read_selector(
    given: Selection, of: Referent, interpreter: Interpreter, at: tuple[str | int, ...]
) -> Read:
    text = given.selector or ""
    words = re.sub(r"(?i)^the | one$", "", " ".join(text.split())).split()
    reader = _SelectorReader(of, interpreter, by_height=given.measure == "height")
    # "Most" takes any words after it, so there a column or row is looked for first.
    cuts = range(1, len(words) + 1)
    for cut in cuts if _has_degree(words) else reversed(cuts):
        line = _line(" ".join(words[cut:]).lower())
        if line is not None and (step := reader.step(words[:cut])):
            return (*line, step[0]), step[1]
    detail = f"The selector {shown(text)} is not understood. Examples: {_EXAMPLES}."
    raise WhichOneError("invalid_request", detail, pointer=json_pointer(*at))


def _has_degree(words: list[str]) -> bool:
    return any(word.lower() in _DEGREES for word in words)


class _SelectorReader:
    def __init__(self, of: Referent, interpreter: Interpreter, *, by_height: bool) -> None:
        self._interpreter = interpreter
        self._living = bool(of.head and of.head.term.word.kinds & LIVING)
        self._by_height = by_height

    def step(self, words: list[str]) -> tuple[SelectorStep, bool] | None:
        place = _ordinal(words[0].lower()) if words else None
        words = words[1:] if place else words
        text = " ".join(words).lower()
        if not words:
            return (SelectorStep("order", place), False) if place else None
        if place and text in _origins():
            return replace(_origins()[text], place=place), False
        found = _places().get(text) or self._measure(words, text)
        if found and place:
            return (replace(found[0], place=place), False) if found[0].place == 1 else None
        return found

    def _measure(self, words: list[str], text: str) -> tuple[SelectorStep, bool] | None:
        if text in _graded():
            concept, comparative = _graded()[text]
            return SelectorStep(
                "measure", MIDDLE if concept == MEDIUM else 1, adjective=self._spoken(concept)
            ), comparative
        if len(words) < 2 or words[0].lower() not in _DEGREES:
            return None
        # Any adjective of the scene's language can follow "most".
        from_high, comparative = _DEGREES[words[0].lower()]
        values, adjective = self._interpreter.values, " ".join(words[1:])
        in_english = not values.known_modifier(adjective) and self._interpreter.english.known_modifier(
            adjective
        )
        return SelectorStep("measure", 1, from_high, in_english or values.modifier(adjective)), comparative

    def _spoken(self, concept: str) -> Word:
        """The language's own word for an adjective.

        Dutch has other words for a tall person than for a tall thing, and for a short post than a rope.
        """
        height = self._interpreter.attribute("height").measure
        if height and concept in ("short", "tall") and (self._living or self._by_height):
            return (height.living if self._living else height.things)[concept == "tall"]
        return self._interpreter.lexicon.word("modifiers", concept)


def _line(text: str) -> tuple[SelectorStep, ...] | None:
    if not text:
        return ()
    if (counted := _LINE.fullmatch(text)) and (place := _ordinal(counted[1])) and counted[2] in _origins():
        return (replace(_origins()[counted[2]], place=place),)
    step = _places().get(text, (None,))[0]
    step = SelectorStep("row", MIDDLE) if step and step.axis == "line" else step
    return (step,) if step and step.axis in LINES else None


def _ordinal(word: str) -> int | None:
    digits = re.fullmatch(r"([1-9]\d{0,5})(st|nd|rd|th)", word)
    return int(digits[1]) if digits else _spelled_ordinals().get(word)


@cache
def _spelled_ordinals() -> dict[str, int]:
    return {grammar_of("en").ordinal(place): place for place in range(1, SPELLED_NUMBERS + 1)}


@cache
def _origins() -> dict[str, SelectorStep]:
    return {words: END_STEPS[name] for name, end in ends("en").items() for words in end.origin}


@cache
def _places() -> dict[str, tuple[SelectorStep, bool]]:
    english = grammar_of("en")
    found = {english.wording("last"): (SelectorStep("order", from_high=True), False)}
    for axis, names in (SPOTS | COMPASS).items():
        found |= {
            english.wording(name): (SelectorStep(axis, 1, bool(high)), False)
            for high, name in enumerate(names)
        }
    for name, end in ends("en").items():
        found |= dict.fromkeys(end.extreme, (END_STEPS[name], False))
        found |= {
            words: (END_STEPS[name], "side if two" in end.alone and "far" not in words) for words in end.side
        }
        found |= dict.fromkeys(end.of_two, (END_STEPS[name], True))
    return found


@cache
def _graded() -> dict[str, tuple[str, bool]]:
    """Every comparative and superlative, with its concept and whether it compares two."""
    english = grammar_of("en")
    found = {entries("modifiers", "en")[MEDIUM].text: (MEDIUM, False)}
    for concept, entry in entries("modifiers", "en").items():
        for word in (entry.text, *entry.synonyms):
            for form, comparative in (
                (english.graded(word, "superlative"), False),
                (english.graded(word, "comparative"), True),
            ):
                if " " not in form:
                    found.setdefault(form, (concept, comparative))
    return found
