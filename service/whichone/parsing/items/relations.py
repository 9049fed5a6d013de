"""Relations with other objects."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from whichone.lang.roles import Role
from whichone.meaning.tree import Referent, Relation
from whichone.parsing.items.landmarks import add_group, is_same_kind, read_landmarks, turned_round
from whichone.parsing.items.places import read_whole
from whichone.parsing.nominal import read_nominal

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail

VAGUE = 2.0
_HAVING_A_VALUE = ("in", "on", "at", "of", "part of", "with", "from")
_IT = (Referent(pronoun="it"),)


def relation(trail: Trail) -> bool:
    """Reads a preposition and its landmarks: "on the table", "between the bed and the desk"."""
    cursor, draft = trail.cursor, trail.draft
    sense = cursor.take(Role.RELATION)
    if sense is None or cursor.pause:
        return False
    concept = sense.preposition.concept
    if cursor.take(Role.AND):  # "left of and behind the lamp"
        cursor.skip(Role.FILLER)
        if not relation(trail) or not draft.relations:
            return False
        draft.relations.append(Relation(sense.preposition, draft.relations[-1].landmarks))
        return True
    opens_text = concept == "in" and not (trail.depth or draft.named)
    landmarks = read_landmarks(trail, pair=concept == "between", may_be_bare=opens_text)
    said = [trail.finished(each) for each in landmarks if not each.is_empty]
    if concept == "between" and said:
        draft.relations.append(Relation(sense.preposition, tuple(said)))
        return True
    for each in said:
        if concept in _HAVING_A_VALUE and _is_tag(each):  # "Op de vijfde rij" is the scene's "in rij 5".
            draft.add(each.properties[0])
        else:
            draft.relations.append(Relation(sense.preposition, (each,)))
    return bool(said)


def nearness(trail: Trail) -> bool:
    """Reads a "to" that nothing else takes as nearness: "the door to the bathroom"."""
    cursor = trail.cursor
    landmark = trail.phrase() if cursor.take(Role.AT) and not cursor.pause else None
    if landmark is None or not landmark.head:
        return False
    trail.draft.relations.append(cursor.relation("at", trail.finished(landmark)))
    cursor.cost += VAGUE
    return True


def _is_tag(said: Referent) -> bool:
    return [each.term.slot for each in said.properties] == ["phrase"] and not said.head


def having(trail: Trail) -> bool:
    """Reads what the object has or lacks: "with a lamp on it", "holding a key", "without the red one"."""
    cursor, draft = trail.cursor, trail.draft
    also = cursor.find(Role.RELATION)
    opening = cursor.take(Role.WITH, Role.WITHOUT)
    if opening is None or cursor.pause:
        return False
    if opening.role == Role.WITH and cursor.find(Role.THEREON):  # "met daarop een lamp"
        return thereon(trail)
    lacking = opening.role == Role.WITHOUT or cursor.take(Role.NONE) is not None
    is_specific = also and also.sense.preposition.cue != cursor.relation("with").preposition.cue
    concept = also.sense.preposition.concept if also and is_specific else "with"
    found = read_landmarks(trail, indefinites=True)
    for each in found:
        is_one_of_them = is_same_kind(draft, each) and (draft.plural or not (each.head and draft.head))
        if lacking and each.definite and is_one_of_them:
            draft.exceptions.append(trail.finished(each))
        else:
            said = turned_round(cursor, each) or cursor.relation(concept, trail.finished(each))
            draft.relations.append(replace(said, negated=lacking != said.negated))
    return bool(found)


def thereon(trail: Trail) -> bool:
    """Reads a relation with "it" in one word, such as Dutch "erop", and any subject after it."""
    cursor = trail.cursor
    found = cursor.take(Role.THEREON)
    if found is None:
        return False
    said = Relation(found.preposition, _IT)
    subject = trail.phrase() if cursor.starts_phrase(cursor.at) else None
    if subject:
        subject.relations.append(said)
    trail.draft.relations.append((subject and turned_round(cursor, subject)) or said)
    return True


def stranded(trail: Trail) -> bool:
    """Reads a relative clause whose preposition comes late: Dutch "waar een boek op ligt"."""
    cursor = trail.cursor
    cursor.take(Role.WHERE)
    cursor.skip(Role.FILLER)
    is_lacking = cursor.take(Role.NONE) is not None
    subject = None if cursor.pause else trail.phrase()
    if subject is None:
        return False
    if preposition := cursor.take(Role.RELATION):
        subject.relations.append(Relation(preposition.preposition, _IT))
    said = turned_round(cursor, subject) or cursor.relation("near", trail.finished(subject))
    trail.draft.relations.append(replace(said, negated=is_lacking))
    return True


def group(trail: Trail) -> bool:
    """Reads the group that the object is one of: "the tallest of the mugs", "in the row of chairs"."""
    cursor, draft = trail.cursor, trail.draft
    opening = cursor.take(Role.OF, Role.AT)
    if (
        opening is None
        or cursor.pause
        or (opening.role == Role.AT and not cursor.later(Role.COLLECTION, Role.WHOLE))
    ):
        return False
    them = cursor.find(Role.PRONOUN)
    if read_whole(cursor):
        if them and draft.count and not (draft.head or draft.describes):
            draft.pronoun = "they"  # "two of them"
        # "In the room with the TV" is about one room of several.
        return not (opening.role == Role.AT and cursor.find(Role.WITH) and not cursor.pause)
    mark = cursor.mark()
    members = read_nominal(cursor)
    is_collection = any(gloss.role == Role.COLLECTION for gloss in cursor.glosses[mark.glosses :])
    if members is None or not (is_collection or (opening.role == Role.OF and members.plural)):
        return False
    if not is_same_kind(draft, members):
        return False
    add_group(draft, members)
    return True
