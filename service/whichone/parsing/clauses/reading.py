"""Reads the clauses of one step, word by word."""

from whichone.lang.roles import Role
from whichone.meaning.utterance import Utterance
from whichone.parsing.clauses import denials, phrases, repairs
from whichone.parsing.clauses.answers import OpeningAnswer
from whichone.parsing.clauses.arguments import read_direction
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.command import Command
from whichone.parsing.clauses.complements import read_complement, read_time
from whichone.parsing.clauses.grouping import ClauseGroup
from whichone.parsing.clauses.phrase_list import PhraseList, Slot
from whichone.parsing.clauses.utterances import utterance_of
from whichone.parsing.clauses.verb_search import ends_clause, has_complement, names_object
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.tokens import COMMA
from whichone.parsing.verbs import VerbKind


def read_step(cursor: Cursor, step: ClauseGroup, answer: OpeningAnswer) -> Utterance:
    """One reading of the step. While a clause is read, the cursor sees nothing beyond its end."""
    whole, found, main = cursor.lattice, PhraseList(cursor), Command(cursor, step.main)
    found.draft.pronoun = "that" if answer.points else None
    if answer.end:
        cursor.pass_to(answer.end, Role.ANSWER)
    for clause in step.clauses:
        cursor.lattice, cursor.at = whole, clause.start
        if _is_remark_on_nothing(cursor, clause, step.main):
            cursor.pass_to(clause.end, Role.REST)
            if clause.start > step.main.start:
                cursor.leave_out(clause.start)  # It may take the command back: "I was joking".
            continue
        cursor.lattice = whole.until(clause.end)
        goes_on = clause.verb is None and (clause.start > step.main.start or step.main.verb is None)
        command = main if clause == step.main or goes_on else Command(cursor, clause)
        _open(found, clause, step.main, step.clauses[-1])
        while not cursor.done:
            _read_next(found, command)
    cursor.lattice = whole
    for aside in step.asides:
        cursor.at = aside.start
        cursor.pass_to(aside.end, Role.CANCEL if aside.mood == Mood.CANCELLATION else Role.REST)
    return utterance_of(step, answer, found, main)


def _is_remark_on_nothing(cursor: Cursor, clause: Clause, main: Clause) -> bool:
    """Whether a clause beside a command is about no object: "I'm cold", "it is dark in here"."""
    if main.mood != Mood.COMMAND or clause == main or clause.forbids or main.joint == Joint.REPAIR:
        return False
    tokens = range(clause.start, clause.end)
    if any(names_object(cursor, at) for at in tokens):
        return False
    is_personal = clause.mood == Mood.STATEMENT and any(cursor.spot(Role.SUBJECT, at=at) for at in tokens)
    leads_up = clause.start < main.start and any(
        names_object(cursor, at) for at in range(main.body, main.end)
    )
    return is_personal or (leads_up and bool(cursor.spot(Role.COPULA) or clause.mood == Mood.STATEMENT))


def _open(found: PhraseList, clause: Clause, main: Clause, last: Clause) -> None:
    """Passes the clause's opening, and says what the next noun phrase will be to those before."""
    cursor = found.cursor
    _pass_opening(cursor, clause)
    if clause.is_doubtful:
        cursor.leave_out(clause.start)
    if clause.verb is None and not clause.words:
        found.begin_sentence()
        return
    has_closing_verb = any(start >= clause.body for start, _ in clause.words)
    is_due = has_complement(cursor, clause.body) and not has_closing_verb
    slot = Slot(denied=clause.forbids, is_due=is_due or clause.forbids)
    slot.sets_scene = clause.kind == VerbKind.FIND and clause != last
    if clause.joint == Joint.REPAIR:
        slot.replaces = found.retract(firmly=False, whole=True)
        cursor.cost, cursor.unplaced = 0, []
    elif clause == main and found.wanted:
        found.wanted[0].sets_scene = found.wanted[-1].sets_scene = True
    found.begin_verb(slot)
    if clause.implies_object:
        found.add(Draft(pronoun="it", named=True))


def _pass_opening(cursor: Cursor, clause: Clause) -> None:
    start, end = next(
        ((a, b) for a, b in clause.words if clause.start <= a < clause.body), (clause.body,) * 2
    )
    lead_in = Role.CORRECTION if clause.joint == Joint.REPAIR else Role.FILLER
    for stop, role in ((start, lead_in), (end, Role.VERB), (clause.body, Role.FILLER)):
        if stop > cursor.at:
            cursor.pass_to(stop, Role.NEGATION if clause.forbids else role)


def _read_next(found: PhraseList, command: Command) -> None:
    """Reads the next word or phrase as the first thing that it can be, or else leaves it out."""
    cursor, slot = found.cursor, found.next
    if cursor.pause == COMMA and slot.link == "none":
        slot.link = "comma"
    is_read = (
        _closing_verb(command)
        or (_names_object(found) and phrases.read_noun_phrase(found, command))
        or _order_word(found)
        or repairs.read_repair(found, command)
        or read_time(found, command)
        or denials.read_denied_place(found, command)
        or denials.read_exception(found)
        or read_direction(found, command)
        or read_complement(found, command)
        or phrases.read_item(found)
        or denials.read_negation(found)
        or phrases.read_link(found, command)
        or phrases.read_noun_phrase(found, command)
        or phrases.read_aside(found, command)
    )
    if not is_read:
        _leave_out(cursor)


def _closing_verb(command: Command) -> bool:
    """Passes the verb that was found after the object when the clause was opened."""
    cursor = command.cursor
    end = next((end for start, end in command.clause.words if start == cursor.at), 0)
    if end:
        cursor.pass_to(end, Role.VERB)
        command.has_goal |= command.kind == VerbKind.SWITCH
    return bool(end)


def _order_word(found: PhraseList) -> bool:
    """Passes the "first" of "walk the dog first", which is no rank."""
    cursor = found.cursor
    word = cursor.spot(Role.THEN) if found.has_object and not found.trail.predicative else None
    if word is None or word.sense.variant != "first" or not ends_clause(cursor, word.end):
        return False
    cursor.accept(word, Role.FILLER)
    return True


def _names_object(found: PhraseList) -> bool:
    """Whether the verb's object is a name that is also a small word: "click No"."""
    cursor = found.cursor
    is_name = found.next.is_due and names_object(cursor, cursor.at)
    return is_name and not cursor.spot(Role.PARTICLE, Role.RELATION)


def _leave_out(cursor: Cursor) -> None:
    start, turning = cursor.at, cursor.spot(Role.TURNING)
    # A stray "to" or "in" cannot turn the meaning round.
    is_harmless = not turning and cursor.find(Role.AT, Role.FACING) and not cursor.starts_phrase(start + 1)
    cursor.pass_to(turning.end if turning else start + 1, Role.UNKNOWN)
    if is_harmless:
        cursor.cost += UNPLACED
    else:
        cursor.leave_out(start)
