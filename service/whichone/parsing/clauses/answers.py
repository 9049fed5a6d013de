"""Reads the answer that a text may begin with: "yes", "yeah no", "I don't know"."""

from typing import NamedTuple, cast

from whichone.lang.roles import ANSWERS, DETERMINERS, Role
from whichone.meaning.utterance import Answer, Continuation
from whichone.parsing.clauses.clause import Span
from whichone.parsing.clauses.times import end_of_time
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.tokens import COMMA

_ONLY_ANSWERS = {*ANSWERS, Role.REPAIR, Role.FILLER, Role.NONE, Role.EXCLUDED, Role.HESITATION, Role.REQUEST}
_BETWEEN_ANSWERS = (Role.FILLER, Role.HESITATION, Role.REPHRASE, Role.SURE, Role.BUT)
_LINKING = (Role.REPAIR, Role.REPHRASE, Role.AND, Role.OR, Role.THEN, Role.FILLER, Role.HESITATION)


class OpeningAnswer(NamedTuple):
    answer: Answer | None = None
    end: int = 0
    """The first token after it."""
    points: bool = False
    """Whether it may also point at something, as "that one" does."""
    may_forbid: bool = False
    """Speech has no commas, so "no red one" may answer a question or forbid the red one."""
    is_asked: bool = False
    """Whether a question mark follows it."""
    link: Continuation = ""
    time: Span | None = None
    """The time of "yes, but only after six"."""


def read_answer(scan: Cursor, *, is_expected: bool) -> OpeningAnswer:
    """The answer that opens the text. Of several the last counts, and a second thought makes a doubt."""
    said, at = OpeningAnswer(), 0
    while at < scan.lattice.size and not _is_refusal(scan, at):
        if not is_expected and scan.spot(Role.END, at=at) and scan.lattice.pauses[at + 1] != COMMA:
            break  # Unless a question is open, "right" is a side.
        found, repair = scan.find(*ANSWERS, at=at), scan.find(Role.REPAIR, at=at)
        if repair and (found is None or repair.end > found.end) and not _is_verb(scan, at, repair):
            is_answered = said.answer or any(scan.spot(Role.NO, at=each) for each in range(at, repair.end))
            said = OpeningAnswer("unsure" if is_answered else None, repair.end)
        elif found and _stands_as_answer(scan, at, found):
            pointing = scan.find(Role.POINTING, at=at)
            points = pointing is not None and pointing.end == found.end
            said = OpeningAnswer(
                said.answer if said.answer and points else _answer_after(scan, said, found),
                found.end,
                points=points,
                may_forbid=scan.find(Role.NONE, at=at) is not None and scan.has_noun(found.end),
            )
        elif (filler := scan.find(*_BETWEEN_ANSWERS, at=at)) and not (
            scan.lattice.scene_reach[at] or (scan.spot(Role.VERB, at=at) and not said.answer)
        ):
            at = filler.end
            continue
        else:
            break
        at = said.end
    said = said._replace(is_asked="?" in scan.punctuation(said.end), link=_link(scan, said))
    return _with_time(scan, said) if said.answer == "yes" else said


def _answer_after(scan: Cursor, said: OpeningAnswer, found: Match) -> Answer:
    """What one more answer comes to. "Yeah no" is a no, but "yes... no" and "I'm not sure it is" doubt."""
    answer, has_paused = cast(Answer, found.sense.role.value), bool(scan.lattice.pauses[said.end])
    wavers = (said.answer, answer) == ("yes", "no") and has_paused and found.end == scan.lattice.size
    return "unsure" if wavers or (said.answer == "unsure" and not has_paused) else answer


def _is_refusal(scan: Cursor, at: int) -> bool:
    """Whether the rest of the text calls everything off, as "no thanks" does."""
    found = scan.spot(Role.HALT, at=at)
    return found is not None and found.end == scan.lattice.size


def _link(scan: Cursor, said: OpeningAnswer) -> Continuation:
    """How the words after the answer go on from the turn before."""
    lattice, at, roles = scan.lattice, 0, set()
    while word := scan.find(*_LINKING, *ANSWERS if at < said.end else (), at=at):
        if at >= said.end and word.sense.role == Role.REPAIR and scan.spot(Role.VERB, at=at):
            break
        if not scan.spot(Role.HESITATION, at=at) and word.sense.variant != "first":
            roles |= {role for role in _LINKING if scan.spot(role, at=at)}
        at = word.end
    if said.end == lattice.size and not said.points:
        return ""
    fillers = [each[Role.FILLER] for each in lattice.roles if Role.FILLER in each]
    is_instead = any(each.sense.variant == "instead" and lattice.pauses[each.end] for each in fillers)
    is_instead |= bool(scan.spot(Role.NOT, at=at)) and any(Role.BUT in each for each in lattice.roles)
    repairs = (each.get(Role.REPHRASE) for each in lattice.roles if Role.HESITATION not in each)
    is_instead |= any(each and each.end == lattice.size for each in repairs)  # "the fridge, I mean"
    if Role.AND in roles:
        return "adds"
    if is_instead or said.answer == "no" or not roles.isdisjoint((Role.REPAIR, Role.REPHRASE)):
        return "corrects"
    return "adds" if roles & {Role.OR, Role.THEN} else ""


def _with_time(scan: Cursor, said: OpeningAnswer) -> OpeningAnswer:
    """Takes in a time that is all that follows the answer, unless the scene has a use for its words."""
    lattice, at = scan.lattice, said.end
    while not end_of_time(scan, at) and (word := scan.find(*_BETWEEN_ANSWERS, at=at)):
        at = word.end
    if at < lattice.size == end_of_time(scan, at) and not any(lattice.scene_reach[at:]):
        return said._replace(time=(at, lattice.size), end=lattice.size)
    return said


def _is_verb(scan: Cursor, at: int, repair: Match) -> bool:
    """Whether "make it" or "wait" opens a command, as it does when a goal or a time follows."""
    goes_on = not (scan.lattice.pauses[repair.end] or scan.find(*DETERMINERS, at=repair.end))
    return scan.spot(Role.VERB, at=at) is not None and not at and goes_on


def _stands_as_answer(scan: Cursor, at: int, found: Match) -> bool:
    """Whether the word answers. "Right" and "it is" do, but not in "right mug" and "it is red"."""
    lattice, end = scan.lattice, found.end
    if lattice.scene_reach[at] >= end and not scan.spot(Role.LABEL, at=at):
        return False
    if (longer := scan.find(Role.POINTING, Role.END, at=at)) and longer.end > end:
        return False
    if lattice.pauses[end]:
        return True
    is_denial = scan.spot(Role.NOT, at=end - 1) and scan.spot(*DETERMINERS, Role.VERB, at=end)
    if is_denial and not scan.spot(Role.POINTING, at=at):
        return False  # "certainly not the red one"
    more_follows = scan.find(*ANSWERS, Role.REPAIR, Role.FILLER, Role.CONDITION, at=end)
    return lattice.roles[at].keys() <= _ONLY_ANSWERS or bool(more_follows and not scan.has_noun(end))
