"""Reads a whole text: answers, a command, noun phrases, denials and second thoughts."""

from whichone.lang.roles import Role
from whichone.meaning.utterance import Utterance
from whichone.parsing.clauses import denials, phrases, repairs, verbs
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.clauses.ending import utterance_of
from whichone.parsing.cursor import UNPLACED, Cursor

# In the order in which they are tried. One that succeeds moves the cursor on.
_READERS = (
    repairs.cancellation,
    repairs.answer,
    repairs.second_thought,
    denials.exception,
    phrases.infinitive,
    verbs.verb,
    verbs.around_object,
    phrases.description,
    denials.negation,
    phrases.link,
    phrases.noun_phrase,
    phrases.aside,
)


def read_utterance(cursor: Cursor) -> Utterance:
    discourse = Discourse(cursor)
    while not cursor.done:
        discourse.pass_punctuation()
        if not any(reader(discourse) for reader in _READERS):
            start, turning = cursor.at, cursor.spot(Role.TURNING)
            # A stray "to" or "in" cannot turn the meaning round.
            is_harmless = (
                not turning and cursor.find(Role.AT, Role.FACING) and not cursor.starts_phrase(start + 1)
            )
            cursor.pass_to(turning.end if turning else start + 1, Role.UNKNOWN)
            if is_harmless:
                cursor.cost += UNPLACED
            else:
                cursor.leave_out(start)
    return utterance_of(discourse)
