"""A target's properties as the speaker models see them: by the distractors that each one leaves."""

from bisect import bisect_left
from collections.abc import Callable

from whichone.lang.vocabulary.typicality import typicality
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Property
from whichone.speaker.models import Contrast

FitOf = Callable[[Property], Fit]
"""Usually a scene's `fit`."""


def contrast_of(
    fit: FitOf, head: Property, properties: list[Property], distractors: int
) -> tuple[list[Property], Contrast]:
    """What a speaker chooses among. The head noun is one of them only where it rules something out."""
    attributes = [each.attribute for each in properties]
    place = None
    if distractors & ~fit(head).possible:
        place = bisect_left(attributes, head.attribute)
        attributes.insert(place, head.attribute)
        properties = [*properties[:place], head, *properties[place:]]
    fits = [fit(each).possible & distractors for each in properties]
    return properties, Contrast(attributes, fits, distractors, place, _atypical(head, properties))


def _atypical(head: Property, properties: list[Property]) -> tuple[float, ...]:
    noun = head.term.word
    grades = [
        typicality(noun, each.term.word) if each.term.slot == "modifier" and not each.negated else None
        for each in properties
    ]
    surprises = tuple(0 if grade is None else 1 - 2 * grade for grade in grades)
    return surprises if any(surprises) else ()


def contrast_without_twins(
    fit: FitOf, head: Property, properties: list[Property], others: int
) -> tuple[list[Property], Contrast]:
    """The contrast with only the objects that can be ruled out, for scoring what someone else said."""
    twins = fit(head).possible
    for each in properties:
        twins &= fit(each).possible
    return contrast_of(fit, head, properties, others & ~twins)
