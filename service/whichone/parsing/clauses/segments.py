"""The noun phrases of a text in the order said, and how they come to one object or a list."""

from dataclasses import dataclass, replace
from typing import Literal

from whichone.lang.roles import Role
from whichone.meaning.tree import Share
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.landmarks import BACK_TO_HOST, is_same_kind, turned_round

Link = Literal["and", "or", "comma", "is", "sentence", "none"]
OTHER_NOUN = 1.0
"""Of two unlike nouns, the cost of taking the less likely one for what is meant."""


@dataclass(slots=True)
class Segment:
    """One noun phrase, with its place among the others."""

    draft: Draft
    link: Link = "sentence"
    """How it is joined to the one before."""
    sets_scene: bool = False
    """It only points something out: "there are two lamps", "look at the table"."""
    denied: bool = False
    is_commanded: bool = False
    """It is the first object of a verb."""


def gather(cursor: Cursor, segments: list[Segment]) -> list[Draft]:
    """The objects that are asked for. What is denied becomes an exception to each."""
    said = [
        each
        for each in segments
        if each.draft.named or each.draft.view or each.draft.everywhere or not each.draft.is_empty
    ]
    wanted = [each for each in said if not each.denied]
    objects = [each.draft for each in wanted[:1]]
    in_setting = bool(wanted) and wanted[0].sets_scene
    for number, segment in enumerate(wanted[1:], 2):
        is_item = _is_item(objects[-1], segment, wanted[number:]) and not in_setting
        objects[-1:] = _joined(cursor, objects[-1], segment, is_item=is_item, in_setting=in_setting)
        in_setting = segment.sets_scene or (in_setting and not segment.draft.head)
    excepted = [each.draft for each in said if each.denied and not each.draft.is_empty]
    if len(objects) == len(excepted) == 1 and _is_remainder(objects[0], excepted[0]):
        return [_all_but(objects[0], excepted[0])]
    denied = [each.finished(cursor.lattice) for each in excepted]
    objects = objects or [Draft() for _ in denied[:1]]
    for draft in objects:
        if draft.steps and not (draft.head or draft.plural):  # "Not the left bottle, the right one."
            draft.head = next((each.head for each in (*draft.exceptions, *denied) if each.head), None)
        draft.exceptions += denied
        _use_view(draft)
    return objects


def _is_remainder(whole: Draft, left: Draft) -> bool:
    """Whether the exception is a number of the same objects: "all but 5 coins", "all but one of them"."""
    is_counted = (
        not left.definite
        and (left.head or whole.head)
        and (left.count or left.share or left.determiner == Role.ONE_OF)
    )
    is_same = is_same_kind(whole, left) and not (whole.head and left.describes)
    return bool(is_counted and is_same and whole.determiner == Role.ALL)


def _all_but(whole: Draft, left: Draft) -> Draft:
    share: Share = "vague" if left.share else left.count or 1
    whole.merge(replace(left, count=None, determiner="", named=False))
    whole.share, whole.plural = share, True
    return whole


def _is_item(last: Draft, segment: Segment, later: list[Segment]) -> bool:
    """Whether a phrase is the next item of a list.

    "The mug, the red one" is no list, unless an "and" follows.
    """
    draft = segment.draft
    are_simple = (
        draft.head and last.head and not (draft.relations or draft.steps or last.relations or last.steps)
    )
    is_listed = segment.link == "comma" and (are_simple or any(each.link == "and" for each in later))
    return bool(segment.link == "and" or is_listed)


def _joined(cursor: Cursor, last: Draft, segment: Segment, *, is_item: bool, in_setting: bool) -> list[Draft]:
    """What two phrases in a row come to: a list of two, or one object that both say something of."""
    draft = segment.draft
    if not (last.named and draft.named):
        last.merge(draft)
        return [last]
    if segment.link == "or":
        return [_either(cursor, last, draft)]
    if in_setting and segment.is_commanded and draft.head and _refers_back(draft):
        return [_with_landmark(cursor, draft, last)]
    if in_setting and _is_another(last, draft, segment):
        if not last.describes:  # It may be who is to do it: "troll, drop the club".
            cursor.unplaced.append(last.finished(cursor.lattice).text)
        return [draft]
    if draft.head and not (is_item and draft.definite) and (turned := turned_round(cursor, draft)):
        last.relations.append(turned)  # "A white box is in front of it."
        return [last]
    if is_item:
        draft.head = draft.head or (last.head if draft.describes and not _is_name(last) else None)
        return [last, draft]
    return [_as_one(cursor, last, segment, in_setting=in_setting)]


def _as_one(cursor: Cursor, last: Draft, segment: Segment, *, in_setting: bool) -> Draft:
    """The one object of two phrases that are no list."""
    draft, link = segment.draft, segment.link
    if bool(draft.pronoun) != bool(last.pronoun) and (draft.pronoun or link != "none"):
        draft.pronoun = last.pronoun = None  # "The closest one is green. Pick it up."
        last.merge(draft)
    elif is_same_kind(last, draft):
        last.merge(draft)
    elif link in ("none", "comma") and _is_name(last) != _is_name(draft):
        return _apposed(last, draft) if _is_name(last) else _apposed(draft, last)
    else:
        return _one_of_two(cursor, last, segment, in_setting=in_setting)
    return last


def _refers_back(draft: Draft) -> bool:
    return any(each.landmarks[0].pronoun in BACK_TO_HOST for each in draft.relations)


def _with_landmark(cursor: Cursor, draft: Draft, shown: Draft) -> Draft:
    """Puts what was pointed out in the place of "it": "Find the table. Take the chair next to it"."""
    draft.view, shown.view = draft.view or shown.view, None
    landmark = shown.finished(cursor.lattice)
    draft.relations = [
        replace(each, landmarks=(landmark,)) if each.landmarks[0].pronoun in BACK_TO_HOST else each
        for each in draft.relations
    ]
    return draft


def _is_another(remark: Draft, draft: Draft, segment: Segment) -> bool:
    """Whether a command turns from what a remark was about: "the red mug is dirty, get the blue mug"."""
    is_whole = draft.head and (draft.describes or not is_same_kind(remark, draft))
    return bool(segment.is_commanded and remark.head and not remark.view and is_whole)


def _is_name(draft: Draft) -> bool:
    return draft.head is not None and draft.head.term.slot == "name"


def _apposed(name: Draft, noun: Draft) -> Draft:
    """Joins a name and its noun: "Rex the dog"."""
    name.properties += [noun.head] if noun.head else []
    name.merge(replace(noun, head=None))
    return name


def _either(cursor: Cursor, first: Draft, second: Draft) -> Draft:
    """Joins two phrases as alternatives: "the red mug or the blue one"."""
    first.head, second.head = first.head or second.head, second.head or first.head
    earlier = first.alternatives if first.determiner == Role.OR else [first.finished(cursor.lattice)]
    either = Draft(
        first.span,
        determiner="or",
        definite=first.definite,
        plural=first.plural and second.plural,
        named=True,
    )
    either.alternatives = [*earlier, second.finished(cursor.lattice)]
    if second.span:
        either.cover(*second.span)
    return either


def _one_of_two(cursor: Cursor, earlier: Draft, segment: Segment, *, in_setting: bool) -> Draft:
    """Picks one of two unlike phrases, and takes the other to be near it.

    The other counts as unplaced, unless it only set the scene.
    """
    is_expected = in_setting and not segment.sets_scene
    takes_later = is_expected != cursor.instead("other noun", OTHER_NOUN)
    meant, other = (segment.draft, earlier) if takes_later else (earlier, segment.draft)
    if not (is_expected if takes_later else segment.sets_scene):
        cursor.cost += UNPLACED
        cursor.unplaced.append(
            other.head.term.word.text if other.head else other.finished(cursor.lattice).text
        )
    meant.view, other.view = meant.view or other.view, None
    other.relations = [each for each in other.relations if not each.landmarks[0].pronoun]
    if other.head is None or cursor.lattice.lexicon.has(other.head.term):
        meant.relations.append(cursor.relation("at", other.finished(cursor.lattice)))
    return meant


def _use_view(draft: Draft) -> None:
    """Fills in a phrase from what is faced: "facing the bed, the lamp left of it"."""
    seen = draft.view.landmark if draft.view else None
    if seen is None:
        return
    draft.relations = [
        replace(each, landmarks=(seen,)) if each.landmarks[0].pronoun in BACK_TO_HOST else each
        for each in draft.relations
    ]
    if seen.plural and not (draft.head or draft.labels):
        draft.head = seen.head
