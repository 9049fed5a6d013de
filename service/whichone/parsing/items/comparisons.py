"""Reads the times, amounts and comparisons after a noun: "under $100", "heavier than the blue one"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whichone.lang.roles import Role
from whichone.meaning.quantities import Amount, Moment, Period
from whichone.meaning.tree import Comparison, Property, Referent, SelectorStep
from whichone.meaning.words import Term

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail


def quantity(trail: Trail) -> bool:
    """Reads a time or an amount, or several of which one holds: "on Monday or Tuesday"."""
    cursor, draft = trail.cursor, trail.draft
    said: list[Property] = []
    is_choice = False
    while found := cursor.spot(Role.QUANTITY):
        said.append(Property(cursor.accept(found).term))
        joiner = cursor.spot(Role.OR, Role.AND)
        following = cursor.spot(Role.QUANTITY, at=joiner.end) if joiner else None
        if not (joiner and following) or cursor.has_noun(following.end):
            break
        is_list = joiner.sense.role == Role.AND and _are_rivals(said[-1].term, following.sense.term)
        is_own_item = following.sense.term.slot == "phrase" and not cursor.spot(
            Role.INDEFINITE, at=joiner.end
        )
        if joiner.sense.role == Role.AND and not is_list and is_own_item:
            break
        if len(said) > 1 and is_choice != (is_list or joiner.sense.role == Role.OR):
            break
        is_choice = is_list or joiner.sense.role == Role.OR
        draft.plural |= is_list
        cursor.accept(joiner)
    if is_choice:
        draft.alternatives += [Referent(properties=(each,)) for each in said]
    for each in () if is_choice else said:
        draft.add(each)
    return True


def _are_rivals(first: Term, second: Term) -> bool:
    """Whether no object can have both, so that "on Monday and Tuesday" lists two."""
    match first.quantities[0], second.quantities[0]:
        case Period(Moment() as one, Moment()), Period(Moment() as other, Moment()) as later:
            return one.parts == other.parts and later.keys in ((), first.quantities[0].keys)
        case Amount() as one_amount, Amount() as other_amount:
            is_alike = (one_amount.keys, one_amount.unit.dimension) == (
                other_amount.keys,
                other_amount.unit.dimension,
            )
            return is_alike and all(each.low == each.high for each in (one_amount, other_amount))
    return False


def comparison(trail: Trail) -> bool:
    """Reads a comparison with another object."""
    cursor, draft = trail.cursor, trail.draft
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


def _than(trail: Trail, measure: SelectorStep | None, *, said_before: bool = False) -> bool:
    """Reads "than" and its standard. Without a measure, as in "another mug than" and "closer than", the
    standard is just ruled out."""
    cursor, draft = trail.cursor, trail.draft
    if not (cursor.take(Role.THAN) or (measure and measure.from_high and cursor.take(Role.AS))):
        return False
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
