"""The noun phrases of a text in the order said, and how they come to one object or a list."""

from dataclasses import dataclass, replace
from typing import Literal

from whichone.contract.spelling import fold
from whichone.meaning.tree import Referent
from whichone.parsing import landmarks
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.nominal import relation

Link = Literal["and", "or", "comma", "is", "sentence", "none"]
# The cost of taking a later noun for the one that is meant, and the first for its setting.
LATER_NOUN = 1.0


@dataclass(slots=True)
class Segment:
    draft: Draft
    link: Link = "sentence"
    """How it is joined to the one before."""
    sets_scene: bool = False
    """It only points something out: "there are two lamps", "look at the table"."""
    is_subject: bool = False
    """A clause follows about it."""
    is_request: bool = False
    """A verb asks for it."""
    denied: bool = False


def gather(cursor: Cursor, segments: list[Segment]) -> list[Draft]:
    """The objects that are asked for. What is denied becomes an exception to each."""
    wanted = [
        each
        for each in segments
        if not each.denied
        and (each.draft.named or each.draft.describes or each.draft.view or each.draft.everywhere)
    ]
    objects: list[Draft] = []
    setting = False
    for number, segment in enumerate(wanted):
        listing = any(later.link == "and" for later in wanted[number + 1 :])
        if not objects:
            objects.append(segment.draft)
        else:
            _add(cursor, objects, segment, listing=listing, after_setting=setting)
        setting = segment.sets_scene or (setting and not segment.draft.head)
    denied = [each.draft.finished(cursor) for each in segments if each.denied and not each.draft.is_empty]
    if denied and not objects:
        objects.append(Draft())
    for draft in objects:
        draft.exceptions += denied
        _take_noun_from_view(draft)
    return objects


def _add(
    cursor: Cursor, objects: list[Draft], segment: Segment, *, listing: bool, after_setting: bool
) -> None:
    last, draft, link = objects[-1], segment.draft, segment.link
    simple = not (draft.relations or draft.steps or last.relations or last.steps)
    is_item = link == "and" or (link == "comma" and (listing or (simple and draft.head and last.head)))
    same_kind = landmarks.is_same_kind(last, draft)
    if not last.named or not draft.named:
        last.merge(draft)
    elif link == "or":
        objects[-1] = _either(cursor, last, draft)
    elif draft.head and (turned := landmarks.turned_round(cursor, draft)):
        last.relations.append(turned)  # "A white box is in front of it."
    elif is_item and not (segment.is_subject or after_setting):
        draft.head = draft.head or (last.head if draft.describes and _is_common(last) else None)
        objects.append(draft)
    elif draft.pronoun and not last.pronoun:
        draft.pronoun = None  # "The closest one is green. Pick it up."
        last.merge(draft)
    elif last.pronoun and not draft.pronoun and link != "none":
        last.pronoun = None
        last.merge(draft)
    elif same_kind and (link != "none" or not draft.head or not last.head or after_setting or last.plural):
        if draft.other and draft.named and segment.is_subject:
            cursor.cost += LATER_NOUN  # "The other chair is red" is not about this one.
            last.exceptions += [] if not draft.describes else [replace(draft.finished(cursor), other=False)]
        else:
            last.merge(draft)
    elif link in ("none", "comma") and _is_common(last) != _is_common(draft):
        name, noun = (draft, last) if _is_common(last) else (last, draft)  # "Rex the dog"
        name.properties += [noun.head] if noun.head else []
        noun.head = None
        name.merge(noun)
        objects[-1] = name
    else:
        _another_noun(cursor, objects, segment, after_setting=after_setting)


def _another_noun(cursor: Cursor, objects: list[Draft], segment: Segment, *, after_setting: bool) -> None:
    """One of the two is meant, and the other is presumably near it."""
    meant, other = objects[-1], segment.draft
    expected = after_setting and not segment.sets_scene
    if expected != cursor.instead("other noun", LATER_NOUN):
        meant, other = other, meant
        meant.view, other.view = meant.view or other.view, None
    if not ((meant is segment.draft and expected) or segment.sets_scene):
        cursor.cost += UNPLACED
        cursor.unplaced.append(other.head.term.word.text if other.head else "?")
    other.relations = [each for each in other.relations if not any(one.pronoun for one in each.landmarks)]
    meant.relations.append(relation(cursor, "at", other.finished(cursor)))
    objects[-1] = meant


def _either(cursor: Cursor, first: Draft, second: Draft) -> Draft:
    """ "The red mug or the blue one"."""
    first.head, second.head = first.head or second.head, second.head or first.head
    options: list[Referent] = first.alternatives if first.determiner == "or" else [first.finished(cursor)]
    either = Draft(first.start, second.end, named=True, determiner="or", definite=first.definite)
    either.alternatives = [*options, second.finished(cursor)]
    either.plural = first.plural and second.plural
    return either


def take_topic(cursor: Cursor, segments: list[Segment]) -> bool:
    """ "There is a lamp next to this chair" is about the chair."""
    named = [each for each in segments if each.draft.named]
    if len(named) != 1 or named[0].draft.determiner == "definite":
        return False
    segment = named[0]
    topic = _turned_to_topic(cursor, segment.draft.finished(cursor), negated=segment.denied)
    if topic:
        segment.draft, segment.denied = Draft.of(topic), False
    return topic is not None


def _turned_to_topic(cursor: Cursor, said: Referent, *, negated: bool, is_inner: bool = False) -> Referent | None:
    """The landmark that has "this", with all on the way to it said of it in turn."""
    for step in said.selector:
        if step.origin and _is_pointed_at(cursor, step.origin):
            nearest = replace(step, origin=replace(said, selector=(), definite=True))
            return replace(step.origin, selector=(nearest,))
    for link in said.relations[: len(said.relations) - is_inner]:
        rest = replace(said, relations=tuple(each for each in said.relations if each is not link))
        back = replace(relation(cursor, landmarks.inverse(link.preposition), rest), negated=negated != link.negated)
        landmark = replace(link.landmarks[0], relations=(*link.landmarks[0].relations, back))
        if _is_pointed_at(cursor, landmark):
            return landmark
        if link.landmarks[0].relations and (topic := _turned_to_topic(cursor, landmark, negated=False, is_inner=True)):
            return topic
    return None


def _is_pointed_at(cursor: Cursor, said: Referent) -> bool:
    senses = cursor.lattice.lexicon.senses(fold(said.text.partition(" ")[0]))
    return said.head is not None and any(each.role == "definite" and each.meaning == "this" for each in senses)


def _is_common(draft: Draft) -> bool:
    return draft.head is None or draft.head.term.slot != "name"


def _take_noun_from_view(draft: Draft) -> None:
    """ "Facing the boxes, the one on the left"."""
    seen = draft.view.landmark if draft.view else None
    for at, said in enumerate(draft.relations if seen else ()):
        if said.landmarks[0].pronoun in ("it", "they", "he or it") and seen:
            draft.relations[at] = replace(said, landmarks=(seen,))  # "Facing the bed, the lamp left of it"
    if seen and seen.plural and not (draft.head or draft.labels):
        draft.head = seen.head
