"""Revises the mood of a clause by what follows its opening, and by the rest of its sentence."""

from collections.abc import Iterator
from itertools import pairwise

from whichone.lang.roles import CONTENT, DETERMINERS, Role
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.ellipsis import is_goal
from whichone.parsing.clauses.openings import read_opening
from whichone.parsing.clauses.verb_search import (
    SUBORDINATING,
    ends_clause,
    is_inflected,
    names_object,
    verb_of,
)
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import STOP
from whichone.parsing.verbs import VerbKind

_FINITE = (Role.WHETHER, Role.EXISTS, Role.REPORT, Role.MODAL)
_NO_ELLIPSIS = (*SUBORDINATING, Role.WITH, Role.COPULA)
_DEFINITE = (Role.DEFINITE, Role.POSSESSIVE, Role.PRONOUN, Role.ALL)
_QUOTING = frozenset(':"\u201c\u201e')
_TALK = (Mood.QUESTION, Mood.STATEMENT)


def with_word(scan: Cursor, clause: Clause, at: int) -> Clause:
    """The clause as it stands once the word at `at` is seen to be part of it."""
    if clause.mood in _TALK:
        return _with_later_verb(scan, clause, at)
    if clause.mood not in (Mood.COMMAND, Mood.DESCRIPTION):
        return clause
    if (at, at + 1) not in clause.words and (finite := _finite_verb(scan, clause, at)):
        stated = _as_statement(scan, clause, finite)
        return _with_later_verb(scan, stated, at) if finite.sense.role == Role.VERB else stated
    is_open = clause.mood == Mood.DESCRIPTION and at > clause.body
    if (
        is_open
        and _is_participle(scan, at)
        and _has(scan, clause, at, Role.ASKING)
        and not _has(scan, clause, at, Role.RELATIVE)
    ):
        return clause._replace(mood=Mood.STATEMENT)  # "Sanne heeft het overleg afgezegd"
    if is_open and is_goal(scan, at) and not _has(scan, clause, at, *_NO_ELLIPSIS):
        return clause._replace(mood=_mood_without_verb(scan, clause, at))
    return clause


def _mood_without_verb(scan: Cursor, clause: Clause, goal: int) -> Mood:
    """The mood of an object with a goal: "kitchen lights off" commands, and "any lights on" asks."""
    if _has(scan, clause, goal, Role.SUBJECT) and _has(scan, clause, goal, Role.VERB):
        return Mood.STATEMENT
    article = scan.find(Role.INDEFINITE, Role.ANYTHING, at=clause.body)
    is_asked = (
        article and not (article.sense.variant or clause.is_framed) and scan.spot(Role.PARTICLE, at=goal)
    )
    return Mood.QUESTION if is_asked else Mood.COMMAND


def _is_participle(scan: Cursor, at: int) -> bool:
    """Whether a sentence ends with this word, which is inflected as a verb and names nothing of the scene."""
    return scan.lattice.pauses[at + 1] == STOP and not names_object(scan, at) and is_inflected(scan, at)


def _has(scan: Cursor, clause: Clause, end: int, *roles: Role) -> bool:
    """Whether the clause has a word with one of these roles before `end`."""
    return any(not scan.lattice.roles[at].keys().isdisjoint(roles) for at in range(clause.body, end))


def _finite_verb(scan: Cursor, clause: Clause, at: int) -> Match | None:
    """The verb here, if a subject has come before it: "the door is open", "Tom will open it", "Tom said"."""
    has_verb = any(begin < clause.body for begin, _ in clause.words)
    roles = (*_FINITE, Role.COPULA) if clause.words and not has_verb else _FINITE
    found = None if scan.lattice.scene_reach[at] else scan.find(*roles, at=at) or scan.spot(Role.MODAL, at=at)
    if found is None and clause.mood == Mood.DESCRIPTION and at > clause.body:
        found = _verb_before_object(scan, at)
    if found is None or scan.spot(Role.POSSESSIVE, at=at):
        return None
    opens_with_article = bool(scan.spot(Role.DEFINITE, at=clause.body))  # "That" is then no relative pronoun.
    if _has(scan, clause._replace(body=clause.body + opens_with_article), at, *SUBORDINATING):
        return None
    role = found.sense.role
    if role != Role.VERB and found.sense.variant != "speech" and _has(scan, clause, at, Role.SUBJECT):
        return None  # "the mug he wants"
    if role == Role.REPORT:
        return found
    if has_verb:  # "Take the mug Tom will need" is a command, and "take the mug is what he said" is none.
        is_copula = role == Role.WHETHER or scan.spot(Role.COPULA, at=at)
        return found if is_copula or clause.mood == Mood.DESCRIPTION else None
    return None if clause.is_framed else found  # "make sure the door is locked"


def _verb_before_object(scan: Cursor, at: int) -> Match | None:
    """A word that has an object after it, and is a verb, has a verb's ending or is not known."""
    lattice, here = scan.lattice, scan.lattice.roles[at]
    is_verb = Role.VERB in here or not here or (here.keys() <= CONTENT and is_inflected(scan, at))
    if not is_verb or lattice.pauses[at] or lattice.pauses[at + 1] or names_object(scan, at):
        return None
    has_object = (
        _has_object(scan, at + 1)
        if Role.VERB in here or is_inflected(scan, at)
        else scan.find(*_DEFINITE, at=at + 1)
    )
    describes = scan.spot(Role.RELATION, Role.END, Role.WITH, Role.EXCEPT, at=at)
    return Match(at + 1, Sense(Role.VERB)) if has_object and not describes else None


def _has_object(scan: Cursor, at: int) -> bool:
    """Whether a definite noun phrase follows a verb here, perhaps after a particle."""
    particle = scan.spot(Role.PARTICLE, at=at)
    return scan.find(*_DEFINITE, at=particle.end if particle else at) is not None


def _as_statement(scan: Cursor, clause: Clause, finite: Match) -> Clause:
    """Where a verb depends on the finite one, all before it is the opening: "Tom said to open the door"."""
    that = scan.spot(Role.RELATIVE, at=finite.end)
    is_reported = that and scan.spot(Role.SUBJECT, at=that.end)
    inner = read_opening(scan, that.end if that and is_reported else finite.end)
    goes_on = finite.sense.role in (Role.REPORT, Role.MODAL) and inner.joint != Joint.SENTENCE
    is_closed = any(begin >= inner.body for begin, _ in inner.words)
    has_object = is_closed or _has_object(scan, inner.body)
    if not (goes_on and inner.verb and has_object) or any(begin < clause.body for begin, _ in clause.words):
        return clause._replace(mood=Mood.STATEMENT)
    words = ((clause.start, inner.body), *(each for each in inner.words if each[0] >= inner.body))
    return inner._replace(
        start=clause.start, joint=clause.joint, mood=Mood.STATEMENT, words=words, is_framed=True
    )


def _with_later_verb(scan: Cursor, clause: Clause, at: int) -> Clause:
    """Draws the opening out to the verb that is talked about: "did Tom open", "Tom said to open"."""
    found = scan.spot(Role.VERB, at=at)
    if found is None or clause.kind not in (None, VerbKind.WISH, VerbKind.HAVE, VerbKind.CHECK, VerbKind.ASK):
        return clause
    is_governed = clause.mood == Mood.QUESTION or _has(
        scan, clause, at, Role.REPORT, Role.MODAL, Role.SUBJECT
    )
    is_governed |= scan.spot(Role.TO, at=at - 1) is not None and not _has(scan, clause, at, Role.DEFINITE)
    if verb_of(found).kind in (VerbKind.WISH, VerbKind.HAVE):
        return clause
    if not (is_governed and _has_object(scan, found.end)) or _has(scan, clause, at, Role.WHERE):
        return clause
    first = clause.words[0][0] if clause.words else clause.body
    forbids = clause.forbids or _has(scan, clause, at, Role.NOT)
    return clause._replace(
        verb=verb_of(found),
        body=found.end,
        words=((first, found.end),),
        forbids=forbids,
        is_framed=True,
    )


def with_sentence_moods(scan: Cursor, clauses: list[Clause]) -> list[Clause]:
    """A command is none if its sentence reports or asks it, or if it goes on from a clause that is none."""
    revised: list[Clause] = []
    for sentence in sentences(clauses):
        is_asked = "?" in scan.punctuation(sentence[-1].end)
        is_requested = any(each.mood == Mood.COMMAND and each.is_framed for each in sentence)
        is_reported = any(each.mood == Mood.STATEMENT and _reports(scan, each) for each in sentence)
        before: Clause | None = None
        for clause, after in zip(sentence, [*sentence[1:], None], strict=True):
            is_reported |= (
                before is not None and before.mood != Mood.COMMAND and _is_quoted(scan, before, clause)
            )
            if clause.mood == Mood.COMMAND and is_reported:
                clause = clause._replace(mood=Mood.STATEMENT)
            elif clause.mood in (Mood.COMMAND, Mood.STATEMENT) and is_asked and not is_requested:
                clause = clause._replace(mood=Mood.QUESTION)
            elif _is_inverted_condition(clause, after) and not is_asked:
                clause = clause._replace(mood=Mood.CONDITION, verb=None, words=((clause.start, clause.body),))
            elif before and clause.is_bare_command:
                clause = _going_on(before, clause)
            revised.append(before := _with_closing_denial(scan, clause))
    return revised


def sentences(clauses: list[Clause]) -> Iterator[list[Clause]]:
    starts = [number for number, each in enumerate(clauses) if not number or each.joint == Joint.SENTENCE]
    return (clauses[start:end] for start, end in pairwise([*starts, len(clauses)]))


def _reports(scan: Cursor, clause: Clause) -> bool:
    return any(scan.find(Role.REPORT, at=at) for at in range(clause.start, clause.end))


def _is_quoted(scan: Cursor, before: Clause, clause: Clause) -> bool:
    """Whether a colon or a quotation mark stands before the clause, or a subject and a verb: "Tom goes,"."""
    verb = before.start + 1
    has_subject = not scan.spot(*DETERMINERS, Role.MODIFIER, Role.FILLER, at=before.start) or scan.spot(
        Role.SUBJECT, at=before.start
    )
    is_introduced = has_subject and before.end == verb + 1 and clause.joint == Joint.COMMA
    if is_introduced and is_inflected(scan, verb) and not names_object(scan, verb):
        return True
    return not _QUOTING.isdisjoint(scan.punctuation(clause.start))


def _is_inverted_condition(clause: Clause, after: Clause | None) -> bool:
    """Whether it is worded as a question and is a condition: "should the oven be on, turn it off"."""
    is_inverted = clause.mood == Mood.STATEMENT and clause.verb and not clause.is_framed  # "komt Tom, ..."
    is_open = bool(is_inverted) or (clause.mood == Mood.QUESTION and clause.kind != VerbKind.ASK)
    return is_open and after is not None and after.mood == Mood.COMMAND and after.joint == Joint.COMMA


def _going_on(before: Clause, clause: Clause) -> Clause:
    """A bare verb after "and" or "or" shares the opening before it: "should I open it and take the key"."""
    if clause.joint not in (Joint.AND, Joint.OR) or before.kind in (None, VerbKind.ASK, VerbKind.CHECK):
        return clause
    if before.mood in _TALK and before.kind not in (VerbKind.AVOID, VerbKind.HAVE):
        return clause._replace(mood=before.mood)
    if not before.forbids:
        return clause
    if clause.joint == Joint.OR:
        return clause._replace(forbids=True)
    return clause._replace(is_doubtful=before.kind != VerbKind.AVOID and before.body > before.start)


def _with_closing_denial(scan: Cursor, clause: Clause) -> Clause:
    """Marks a command whose denial follows the verb: "pak het mes niet", "raak het niet aan"."""
    if clause.verb is None or clause.forbids:
        return clause
    for at in range(clause.body, clause.end):
        if scan.lattice.pauses[at] or scan.spot(*SUBORDINATING, Role.EXCEPT, Role.BUT, Role.AND, at=at):
            is_article = scan.spot(Role.DEFINITE, at=at) and at == clause.body
            if not is_article:
                break
        found = scan.find(Role.NOT, at=at)
        if found and end_of_verbs(scan, found.end, clause.end):
            return clause._replace(forbids=True)
    return clause


def end_of_verbs(scan: Cursor, start: int, limit: int) -> int:
    """Where the clause ends if only verbs and particles are left of it, or else 0."""
    at = start
    while at < limit and not scan.lattice.pauses[at]:
        if at > start and scan.spot(Role.BUT, at=at):
            break
        word = scan.spot(Role.VERB, Role.PARTICLE, Role.FILLER, at=at)
        if word is None or (scan.lattice.scene_reach[at] and not scan.spot(Role.PARTICLE, at=at)):
            return at if at > start and ends_clause(scan, at) and not scan.spot(Role.WHEN, at=at) else 0
        at = word.end
    return at
