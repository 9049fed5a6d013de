"""Reads landmarks, and finds what else they can be: a group, or the subject of a relation."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from whichone.lang.roles import DETERMINERS, Role
from whichone.lang.vocabulary.furnishings import is_kind_of, is_worn
from whichone.meaning.tree import Property, Relation
from whichone.meaning.words import Preposition
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.nominal import read_nominal
from whichone.parsing.tokens import STOP

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail

SECOND_LANDMARK = 0.4
OBJECT_AFTER_PLACE = 0.4
BACK_TO_HOST = ("it", "they", "he or it")
"""The pronouns by which a landmark's own phrase can speak of the object: "with a lamp on it"."""


def read_landmarks(
    trail: Trail, *, pair: bool = False, indefinites: bool = False, may_be_bare: bool = False
) -> list[Draft]:
    """Reads one landmark, or several that "and" joins.

    In "next to the sink and the toilet", the toilet may be a landmark or the next item of a list. With `pair`
    a second one is expected, and with `indefinites` any that has "a". With `may_be_bare` the object may
    follow at once, as in "in kitchen lights on".
    """
    cursor, found = trail.cursor, []
    is_bare = may_be_bare and cursor.instead("object after place", OBJECT_AFTER_PLACE)
    landmark = trail.phrase(labels=not is_bare)
    while landmark:
        found.append(landmark)
        mark = cursor.mark()
        is_due = pair and len(found) == 1 and not landmark.plural
        landmark = _next_landmark(trail, is_due=is_due, indefinites=indefinites)
        if landmark is None:
            cursor.back_to(mark)
        elif not (found[-1].head or found[-1].pronoun or found[-1].party):
            found[-1].head = landmark.head  # "between the yellow and the orange block"
    if pair and len(found) == 1 and [each.attribute for each in found[0].properties] == ["colour"] * 2:
        # "Between the red and blue blocks" names one of each.
        return [replace(found[0], properties=[each], plural=False) for each in found[0].properties]
    return found


def _next_landmark(trail: Trail, *, is_due: bool, indefinites: bool) -> Draft | None:
    cursor = trail.cursor
    if cursor.pause == STOP or not (cursor.take(Role.AND, Role.OR) and cursor.starts_phrase(cursor.at)):
        return None
    if is_due:
        return trail.phrase()
    is_bare = not (cursor.find(*DETERMINERS, Role.NAME) or cursor.spot(Role.CLITIC, at=cursor.at + 1))
    is_likely = is_bare or (indefinites and cursor.find(Role.INDEFINITE) is not None)
    landmark = trail.phrase() if is_likely != cursor.instead("second landmark", SECOND_LANDMARK) else None
    return landmark if landmark and (landmark.head or landmark.pronoun) else None


def starts_looks(cursor: Cursor, at: int) -> bool:
    """Whether clothes or a part of the body are named here that are not among the scene's objects."""
    heads = (each.sense.term for each in read_core(cursor.lattice, at).pieces if each.role == Role.HEAD)
    return any(is_worn(Property(each)) and not cursor.lattice.lexicon.has(each) for each in heads)


def names_a_limb(cursor: Cursor, at: int) -> bool:
    """Whether a part of the body is named right here, so that a side before it is the body's own."""
    noun = cursor.spot(Role.NOUN, at=at)
    if noun is None or not is_kind_of(noun.sense.word.concept, ["body part"]):
        return False
    return not cursor.spot(Role.PART, Role.END, at=noun.end)  # "the left hand side"


def looks(trail: Trail) -> bool:
    """Reads what a person wears where no word joins it on, as in "left guy green shirt"."""
    cursor = trail.cursor
    worn = read_nominal(cursor) if trail.draft.named and starts_looks(cursor, cursor.at) else None
    if worn:
        trail.draft.relations.append(cursor.relation("wearing", trail.finished(worn)))
    return worn is not None


def is_same_kind(host: Draft, other: Draft) -> bool:
    """Whether two phrases could be about the same objects, going by their nouns."""
    if host.head is None or other.head is None:
        return True
    first, second = host.head.term.word, other.head.term.word
    if "thing" in (first.concept, second.concept) or (first.concept and first.concept == second.concept):
        return True
    return first.cue.endswith(second.cue) or second.cue.endswith(first.cue)


def add_group(host: Draft, group: Draft) -> None:
    """Takes in what is said of the group that an object is chosen from: "the tallest of the three mugs"."""
    host.head = host.head or group.head
    if host.count == 1 and not host.describes:
        host.count, host.definite = None, False
    members = replace(group, head=None, count=None, pronoun=None, plural=False, other=False)
    host.merge(replace(members, determiner="", named=False))


def turned_round(cursor: Cursor, subject: Draft) -> Relation | None:
    """Takes a relation such as "a lamp on it" out of its subject, and returns what it says of "it"."""
    for said in subject.relations:
        if said.landmarks[0].pronoun in BACK_TO_HOST and said.preposition.concept != "of":
            subject.relations.remove(said)
            turned = cursor.relation(inverse(said.preposition), subject.finished(cursor.lattice))
            return replace(turned, negated=said.negated)
    return None


def inverse(preposition: Preposition) -> str:
    return preposition.inverses[0] if preposition.inverses else "near"
