"""Which cues can stand together in one phrase, where none of them is enough alone."""

from collections.abc import Collection, Sequence

from whichone.lang.base import Grammar
from whichone.lang.realiser import is_with
from whichone.lang.selectors import END_STEPS, ends
from whichone.meaning.tree import Property, Relation
from whichone.space.layout import DEPTHS, SIDES
from whichone.speaker.cues import Cue

MOST_WORKED_OUT = 2


def stated_axes(properties: Sequence[Property], grammar: Grammar) -> set[str]:
    """The axes of the places among these properties, as in `location: top left`; and "size" if one is."""
    patterns = [each.term.pattern for each in properties if each.term.slot == "phrase"]
    size = {"size" for each in properties if each.attribute == "size"}
    return size | {
        END_STEPS[name].axis
        for pattern in patterns
        for name, end in ends(grammar.language).items()
        if any(pattern == words or words in pattern.split() for words in (*end.side, *end.extreme))
    }


def opposes(cue: Cue, stated: Collection[str]) -> bool:
    """Whether a cue is on an axis that a property already states, as in "the rightmost mug on the left"."""
    return cue.kind in stated or any(step.axis in stated for step in cue.selector)


def may_join(cues: Sequence[Cue], grammar: Grammar) -> bool:
    """Whether restrictions can follow each other.

    After "not on a box", "on the table" might be about the box.
    """
    relations = _relations(cues)
    ways = {(each.negated, each.negated and is_with(each, grammar)) for each in relations}
    sides = [each for each in relations if each.preposition.concept in SIDES]
    worked_out = [each.preposition.concept for each in relations if not each.name]
    return len(ways) < 2 and len(sides) < 2 and len(worked_out) <= min(len(set(worked_out)), MOST_WORKED_OUT)


def may_select(cues: Sequence[Cue], selecting: Cue) -> bool:
    """Whether a selector can follow the restrictions.

    Nobody follows "the second from the right left of a leg".
    """
    relations, axis = _relations(cues), selecting.selector[-1].axis
    if axis in ("across", "depth"):
        return not any(each.preposition.concept in SIDES | DEPTHS for each in relations)
    # These follow the noun too, where they might be about the landmark.
    return not (relations and axis in ("corner", "centre", "company"))


def _relations(cues: Sequence[Cue]) -> list[Relation]:
    return [cue.said for cue in cues if isinstance(cue.said, Relation)]
