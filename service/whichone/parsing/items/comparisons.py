"""Comparisons: "heavier than the blue one", "under 1000", "another mug than the red one"."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from whichone.lang.roles import Role
from whichone.meaning.tree import Comparison, SelectorStep
from whichone.parsing.items.values import read_unit

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail


def comparison(trail: Trail) -> bool:
    cursor, draft = trail.cursor, trail.draft
    if bound := cursor.take(Role.BOUND):
        more, or_equal = bound.variant in ("over", "at least"), bound.variant.startswith("at")
        return _with_number(trail, Comparison(None, 0.0, more, or_equal))
    degree, adjective = cursor.take(Role.DEGREE), cursor.find(Role.MODIFIER)
    if adjective and (degree or adjective.sense.form == "comparative"):
        word = cursor.accept(adjective).word
        cursor.skip(Role.COPULA)
        return _than(
            trail,
            SelectorStep("measure", adjective=word, from_high=bool(degree and degree.variant == "less")),
        )
    if degree:
        return False
    earlier = next((step for step in draft.steps if step.adjective), None)
    if earlier and not draft.other:  # "a heavier box than the blue one"
        return _than(trail, earlier, said_before=True)
    return (draft.other or bool(draft.steps)) and _than(trail, None)


def range_of_numbers(trail: Trail) -> bool:
    """ "Between 50 and 100"."""
    cursor = trail.cursor
    opening, low = cursor.take(Role.RELATION), cursor.take(Role.NUMBER)
    if not (opening and opening.preposition.concept == "between" and low and cursor.take(Role.AND)):
        return False
    if not _with_number(trail, Comparison(None, 0.0, more=False, or_equal=True)):
        return False
    high = trail.draft.comparisons[-1]
    trail.draft.comparisons.append(replace(high, standard=float(low.number), more=True))
    return True


def _with_number(trail: Trail, said: Comparison) -> bool:
    """False for "under two chairs"."""
    cursor = trail.cursor
    number = cursor.take(Role.NUMBER)
    if number is None or (cursor.has_noun(cursor.at) and not cursor.spot(Role.UNIT)):
        return False
    unit = number.unit or read_unit(cursor)
    trail.draft.comparisons.append(replace(said, standard=float(number.number), unit=unit))
    return True


def _than(trail: Trail, measure: SelectorStep | None, *, said_before: bool = False) -> bool:
    """Without a measure, as in "another mug than" and "closer than", what follows is just ruled out."""
    cursor, draft = trail.cursor, trail.draft
    if not (cursor.take(Role.THAN) or (measure and measure.from_high and cursor.take(Role.AS))):
        return False
    mark = cursor.mark()
    if not (measure and _with_number(trail, Comparison(measure.adjective, 0.0, not measure.from_high))):
        cursor.back_to(mark)
        cursor.skip(Role.COPULA)
        is_elsewhere = cursor.take(Role.TOWARD) is not None  # "closer to the door than to the window"
        standard = trail.phrase(whole=True)
        if standard is None:
            return False
        if standard.other and not standard.properties:  # "Heavier than the others" is the heaviest.
            draft.steps += [measure] if measure else []
        elif measure:
            standard.head = standard.head or (None if standard.pronoun else draft.head)
            draft.comparisons.append(
                Comparison(measure.adjective, trail.finished(standard), not measure.from_high)
            )
        elif not is_elsewhere:
            draft.other = False
            draft.exceptions.append(trail.finished(standard))
    if measure and said_before:
        draft.steps.remove(measure)
    return True
