"""Makes steps of a text's clauses: each command or question, with the clauses that go with it."""

from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from whichone.lang.roles import DETERMINERS, Role
from whichone.meaning.words import Word
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.moods import sentences
from whichone.parsing.cursor import Cursor
from whichone.parsing.senses import kinds_of
from whichone.parsing.verbs import VerbKind, verbs

_BESIDE = (Mood.CONDITION, Mood.REASON)
_SKIPPABLE = frozenset({"device", "event"})


class ClauseGroup(NamedTuple):
    """The clauses of one step."""

    main: Clause
    """The one that gives the step its mood and its verb."""
    clauses: tuple[Clause, ...]
    """All that say which objects are meant, in the order said."""
    asides: tuple[Clause, ...] = ()
    """Its conditions and reasons, and a cancellation of all that came before it."""


def group(scan: Cursor, clauses: list[Clause]) -> list[ClauseGroup]:
    """The steps in the order to carry them out. There is always at least one."""
    last = max((at for at, each in enumerate(clauses) if each.mood == Mood.CANCELLATION), default=-1)
    cancellation, clauses = clauses[max(last, 0) : last + 1], clauses[last + 1 :]
    clauses = [_as_meant(scan, each, clauses) for each in clauses]
    said = [each for each in clauses if each.mood not in _BESIDE]
    heads = _heads(scan, said) or _talk(said, _sole_head(said, [*cancellation, *clauses]))
    groups = [
        ClauseGroup(head, tuple(members), (*cancellation, *_asides(head, heads, clauses)))
        for head, members in zip(heads, _members(scan, said, heads), strict=True)
    ]
    for at in range(1, len(groups)):
        if groups[at].main.joint == Joint.FIRST:
            groups[at - 1 : at + 1] = groups[at], groups[at - 1]
    return groups


def _as_meant(scan: Cursor, clause: Clause, clauses: list[Clause]) -> Clause:
    """Settles the clauses whose part depends on the others."""
    others = [each for each in clauses if each is not clause and each.mood not in _BESIDE]
    has_verb = any(each.verb or each.mood == Mood.COMMAND for each in others)
    if clause.mood in _BESIDE and others and not has_verb:  # It is part of a description.
        return clause._replace(mood=Mood.DESCRIPTION, body=clause.start, words=())
    if (
        clause.mood in _BESIDE and not others and clauses[0].start == 0
    ):  # There is nothing that it could be about.
        return clause._replace(mood=Mood.STATEMENT, body=clause.start, words=())
    if clause.mood != Mood.COMMAND or not others:
        return clause
    if clause.kind == VerbKind.SPARE and _rules_out(scan, clause, others):
        return clause._replace(forbids=not clause.forbids)
    if clause.verb and clause.verb.concept == "wait" and clause.body < clause.end < others[-1].end:
        return clause._replace(mood=Mood.CONDITION)  # "wait for Tom and then open the door"
    is_choice = clause.joint == Joint.OR and not clause.forbids and has_verb
    # "Open the door or close the window" cannot be carried out as it stands.
    return clause._replace(mood=Mood.CONDITION, words=((clause.start, clause.body),)) if is_choice else clause


def _nouns(scan: Cursor, clause: Clause) -> list[Word]:
    found = (scan.spot(Role.NOUN, at=at) for at in range(clause.body, clause.end))
    return [each.sense.word for each in found if each and each.sense.familiar]


def _has(scan: Cursor, clause: Clause, *roles: Role) -> bool:
    return any(scan.find(*roles, at=at) for at in range(clause.body, clause.end))


def _rules_out(scan: Cursor, spared: Clause, others: list[Clause]) -> bool:
    """Whether "keep" or "skip" is no step of its own. Skipping is a deed only among what plays or is due."""
    if spared.joint == Joint.BUT or _overlaps(scan, spared, others):
        return True
    kinds = {each.kind for each in others if each.mood == Mood.COMMAND and not each.forbids}
    is_deed = VerbKind.SWITCH in kinds or _has(scan, spared, Role.SETTING)
    is_deed |= any(kinds_of(noun) & _SKIPPABLE for noun in _nouns(scan, spared))
    return spared.verb == verbs()["skip"] and bool(kinds - {VerbKind.SPARE}) and not is_deed


def _overlaps(scan: Cursor, spared: Clause, others: list[Clause]) -> bool:
    """Whether "keep" or "skip" is about some of what another clause asks for."""
    kinds = {kind for noun in _nouns(scan, spared) for kind in kinds_of(noun)}
    for other in filter(partial(_asks_for_several, scan), others):
        nouns = {noun.concept or noun.cue for noun in _nouns(scan, other)}
        if not nouns or nouns & kinds or (not kinds and _has(scan, spared, Role.ONE, Role.ONES)):
            return True
    return False


def _asks_for_several(scan: Cursor, clause: Clause) -> bool:
    nouns = (scan.spot(Role.NOUN, at=at) for at in range(clause.body, clause.end))
    is_plural = any(each and each.sense.form == "plural" for each in nouns)
    return is_plural or _has(
        scan, clause, Role.ALL, Role.EVERYTHING, Role.OTHERS, Role.OTHER, Role.COLLECTIVE
    )


def _heads(scan: Cursor, clauses: list[Clause]) -> list[Clause]:
    """The clauses that are steps of their own."""
    has_command = any(each.mood == Mood.COMMAND and not each.forbids for each in clauses)
    heads: list[Clause] = []
    for clause in clauses:
        corrects = clause.joint == Joint.REPAIR and clause.verb is not None
        if heads and (corrects or _only_points_out(scan, heads[-1], clause)):
            del heads[0 if corrects and _is_exclusive(scan, clause) else -1 :]
        is_asked = clause.mood == Mood.QUESTION and (
            has_command or clause.kind in (VerbKind.ASK, VerbKind.CHECK)
        )
        is_wish = clause.kind == VerbKind.WISH and has_command and clause.joint == Joint.AND
        if (
            clause.joint == Joint.AND
            and clause in clauses[1:2]
            and clause.mood == Mood.COMMAND
            and not clause.forbids
        ):
            heads += filter(partial(_is_an_answer, scan), clauses[:1])
        if (clause.mood == Mood.COMMAND or is_asked or is_wish) and not clause.forbids:
            heads.append(clause)
    return heads


def _is_exclusive(scan: Cursor, clause: Clause) -> bool:
    """Whether a correction replaces every step before it: "actually, just lock the door"."""
    fillers = (scan.spot(Role.FILLER, at=at) for at in range(clause.start, clause.body))
    return any(each and each.sense.variant == "only" for each in fillers)


def _is_an_answer(scan: Cursor, clause: Clause) -> bool:
    """Whether a clause before "and" is a bare noun phrase: "the red one, and then open the box"."""
    opens = scan.spot(
        *DETERMINERS, Role.NUMBER, Role.ORDINAL, Role.MODIFIER, Role.NOUN, Role.NAME, at=clause.body
    )
    return clause.mood == Mood.DESCRIPTION and clause.verb is None and opens is not None


def _only_points_out(scan: Cursor, earlier: Clause, clause: Clause) -> bool:
    """Whether the earlier clause only points something out: "Find the table. Take the chair next to it"."""
    if earlier.kind != VerbKind.FIND or clause.mood != Mood.COMMAND or clause.forbids:
        return False
    if clause.kind not in (VerbKind.CHOOSE, VerbKind.FIND):
        return False
    shown = {each.cue for each in _nouns(scan, earlier)}
    if not shown and _has(scan, earlier, Role.END):
        return True  # "Look to your left. Take the mug."
    inner = clause._replace(body=clause.body + 1 + bool(scan.spot(*DETERMINERS, at=clause.body)))
    is_landmark = any(each.cue in shown for each in _nouns(scan, clause)[1:])
    is_introduced = scan.spot(Role.INDEFINITE, at=earlier.body) and any(
        each.cue in shown for each in _nouns(scan, clause)
    )
    return (
        is_landmark
        or bool(is_introduced)
        or _has(scan, inner, Role.PRONOUN)
        or _has(scan, clause, Role.ONE, Role.THEREON)
    )


def _sole_head(said: list[Clause], everything: list[Clause]) -> Clause:
    """The main clause of a text that has no command to carry out."""
    if not said:
        return Clause(everything[-1].end, everything[-1].end, everything[-1].end)
    corrected = max(
        (at for at, each in enumerate(said) if each.joint == Joint.REPAIR and each.verb), default=0
    )
    wanted = [each for each in said[corrected:] if not each.forbids and each.body < each.end] or said[
        corrected:
    ]
    order = (Mood.QUESTION, Mood.STATEMENT, Mood.DESCRIPTION, Mood.COMMAND)
    talk = [each for each in wanted if each.verb]
    return min(talk, key=lambda each: order.index(each.mood)) if talk else wanted[-1]


def _talk(said: list[Clause], head: Clause) -> list[Clause]:
    """The head, and each verb that is joined to it: "should I open the door and take the key?"."""
    later = said[said.index(head) + 1 :] if head.verb and not head.forbids else []
    joined = takewhile(lambda each: each.verb and each.joint == Joint.AND and not each.forbids, later)
    return [head, *(each for each in joined if each.kind not in (VerbKind.WISH, VerbKind.HAVE))]


def _members(scan: Cursor, clauses: list[Clause], heads: list[Clause]) -> Iterator[list[Clause]]:
    """For each step, its clauses. A ban holds for every step, and a remark goes with the nearest."""
    owners = {each: _owner(scan, each, heads) for each in clauses}
    for head in heads:
        yield [each for each in clauses if owners[each] == head or (each.forbids and each not in heads)]


def _owner(scan: Cursor, clause: Clause, heads: list[Clause]) -> Clause:
    """A clause leads up to the next step, unless it goes on about the last: "It is green"."""
    before = [each for each in heads if each.start <= clause.start]
    after = heads[len(before) :]
    is_about_last = clause in heads or (clause.verb is None and not _nouns(scan, clause)[:1])
    is_about_last |= clause.joint == Joint.COMMA or scan.spot(Role.REPAIR, at=clause.start) is not None
    return before[-1] if before and (is_about_last or not after) else after[0]


def _asides(head: Clause, heads: list[Clause], clauses: list[Clause]) -> Iterator[Clause]:
    """A condition holds for every step of its sentence, or for all steps if it is a sentence itself."""
    for sentence in sentences(clauses):
        if head in sentence or not any(each in sentence for each in heads):
            yield from (each for each in sentence if each.mood in _BESIDE)
