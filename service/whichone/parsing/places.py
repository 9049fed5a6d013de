"""Places said after the noun: "at the top left", "on your right", "in the second row from the top"."""

from dataclasses import replace
from typing import NamedTuple, cast

from whichone.contract import limits
from whichone.meaning.tree import Pronoun, Referent, Step, View
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import STEPS, Draft

DISTANCES = ("nearest", "farthest")
_FIRST_LINE = {"row": "top", "column": "left"}
_OPPOSITE = {"top": "bottom", "left": "right"}


class Place(NamedTuple):
    ends: list[str]
    view: View | None
    owner: Referent | None
    """The "it" of "to its left"."""
    is_part: bool
    """Whether a word such as "side" shows that it lies within what follows "of"."""


def read_place(cursor: Cursor) -> Place | None:
    """Up to any "of". The caller goes back where there is none."""
    opened = cursor.take_start("at")
    article = cursor.take("definite", "possessive") if opened else None
    view = owner = None
    if article and article.meaning in ("first", "second"):
        view = View(cursor.party(article.meaning))
    elif article and article.role == "possessive":
        owner = Referent(pronoun=cast(Pronoun, article.meaning))
    ends: list[str] = []
    is_part = False
    while not (ends and cursor.pause):
        end = cursor.find("end", "near end") or (cursor.lattice.roles[cursor.at].get("end") if opened else None)
        if end and end[1].meaning not in DISTANCES and (opened or end[1].role == "end"):
            ends.append(cursor.accept(end, "place").meaning)
        elif ends and cursor.take_start("part", "line"):
            is_part = True
        elif (ends and cursor.find("degree") is None) or not cursor.take("plain", "degree"):
            break
    follows = cursor.has_noun if opened else cursor.starts_phrase
    if not ends or (follows(cursor.at) and not cursor.find("end")):
        return None
    return Place(ends, view, owner, is_part)


def add_place(draft: Draft, place: Place) -> None:
    ends = [end for end in place.ends if end not in ("corner", "end") or len(place.ends) == 1]
    draft.comparative |= not draft.steps  # so that it is said again as "on the left"
    ordinal, draft.ordinal = draft.ordinal, None
    for end in ends:
        draft.add_end(end, place.view)
    draft.ordinal = ordinal


def read_whole(cursor: Cursor) -> str:
    """The "the room" of "the middle of the room", or "them". Empty where an object is named instead."""
    mark = cursor.mark()
    if (them := cursor.find("pronoun", "others")) and them[1].meaning in ("they", ""):
        if not cursor.has_noun(them[0]):
            cursor.accept(them, "place")
            return "group"
    article = cursor.lattice.roles[cursor.at].get("definite")
    whole = cursor.find("whole", at=article[0] if article else cursor.at)
    if whole and not cursor.has_noun(whole[0]) and cursor.find("of", at=whole[0]) is None:
        cursor.accept(whole, "place")
        return str(whole[1].meaning)
    cursor.back_to(mark)
    return ""


def read_line(cursor: Cursor, draft: Draft) -> bool:
    """ "In the second column from the left", "last row"."""
    cursor.take("at")
    cursor.take("definite")
    rank = cursor.take("ordinal", "last")
    line = cursor.take("line")
    rank = rank or (cursor.take("number") if line else None)
    if not (rank and line) or (rank.role == "number" and not 1 <= rank.meaning <= limits.OBJECTS):
        return False
    origin = cursor.take("origin")
    end = origin.meaning if origin else _FIRST_LINE[line.meaning]
    last = rank.role == "last"
    step: Step = STEPS[_OPPOSITE.get(end, end) if last else end]
    draft.steps.insert(0, replace(step, place=1 if last else int(rank.meaning)))
    return True
