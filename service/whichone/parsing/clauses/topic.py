"""Finds what a statement is about, which is the object that has "this": "there is a lamp by this chair"."""

from dataclasses import replace

from whichone.contract.spelling import fold
from whichone.lang.roles import Role
from whichone.meaning.tree import Referent
from whichone.parsing.clauses.segments import Segment
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.landmarks import inverse


def take_topic(cursor: Cursor, segments: list[Segment]) -> bool:
    """Puts the topic in the place of an indefinite subject, if there is one."""
    named = [each for each in segments if each.draft.named]
    if len(named) != 1 or named[0].draft.determiner == Role.DEFINITE:
        return False
    [segment] = named
    topic = _topic_of(cursor, segment.draft.finished(cursor.lattice), negated=segment.denied)
    if topic:
        segment.draft, segment.denied = Draft.of(topic), False
    return topic is not None


def _topic_of(cursor: Cursor, said: Referent, *, negated: bool, is_inner: bool = False) -> Referent | None:
    """The landmark that has "this", with all on the way to it said of it in turn."""
    # An inner phrase's last relation is the way back.
    for link in said.relations[:-1] if is_inner else said.relations:
        rest = replace(said, relations=tuple(each for each in said.relations if each is not link))
        back = replace(cursor.relation(inverse(link.preposition), rest), negated=negated != link.negated)
        landmark = replace(link.landmarks[0], relations=(*link.landmarks[0].relations, back))
        topic = (
            landmark
            if _is_pointed_at(cursor, landmark)
            else _topic_of(cursor, landmark, negated=False, is_inner=True)
        )
        if topic:
            return topic
    return None


def _is_pointed_at(cursor: Cursor, said: Referent) -> bool:
    senses = cursor.lattice.lexicon.senses(fold(said.text.partition(" ")[0]))
    return said.head is not None and any(
        each.role == Role.DEFINITE and each.variant == "this" for each in senses
    )
