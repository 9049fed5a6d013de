"""Cuts a text into clauses, before any noun phrase is read."""

from collections.abc import Container

from whichone.lang.roles import ARTICLES, CONTENT, DETERMINERS, Role
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.ellipsis import clause_without_verb, next_device, with_shared_objects
from whichone.parsing.clauses.moods import with_sentence_moods, with_word
from whichone.parsing.clauses.openings import read_opening
from whichone.parsing.clauses.times import end_of_time
from whichone.parsing.clauses.verb_search import (
    JOINERS,
    SUBORDINATING,
    has_complement,
    names_object,
    past_fillers,
)
from whichone.parsing.cursor import Cursor
from whichone.parsing.tokens import COMMA, STOP
from whichone.parsing.verbs import CHOOSING, VerbKind

MAY_BE_A_NOUN = 0.3
"""What it costs to take a verb for the start of a noun phrase, where the scene has a use for the word."""
_BEGINNINGS = frozenset(
    {*JOINERS, Role.VERB, Role.REQUEST, Role.NOT, Role.SUBJECT, Role.CONDITION, Role.REASON}
    | {
        Role.REPAIR,
        Role.REPHRASE,
        Role.CANCEL,
        Role.HALT,
        Role.HESITATION,
        Role.WHEN,
        Role.EXCEPT,
        Role.WITHOUT,
    }
)
_NEED_MORE = frozenset({*DETERMINERS, Role.RELATIVE, Role.COPULA, Role.TO, Role.OF, Role.FOR, Role.WITH})
_GOVERNING = frozenset({Role.SUBJECT, Role.MODAL, Role.REPORT, Role.NOT})
_SETTING_THE_SCENE = (Role.RELATION, Role.AT, Role.OF, Role.FROM, Role.EXCEPT, Role.FACING, Role.OWN_VIEW)
_WHOLE_CLAUSE = (Role.COPULA, Role.EXISTS, Role.VIEW, Role.NOT, Role.EXCLUDED)


def split(scan: Cursor, start: int, joined: Container[int] = ()) -> list[Clause]:
    """The clauses from `start` on. None begins at a token in `joined`."""
    lattice, clauses = scan.lattice, []
    clause = read_opening(scan, start, is_first=True)
    at = clause.body
    while at < lattice.size:
        may_begin = at > clause.start and (
            lattice.pauses[at] or not _BEGINNINGS.isdisjoint(lattice.roles[at])
        )
        following = _clause_at(scan, clause, at) if may_begin and at not in joined else None
        if not following and at > clause.body + 1 and (following := next_device(scan, clause, at)):
            clause = clause._replace(mood=Mood.COMMAND) if clause.mood == Mood.DESCRIPTION else clause
        if following:
            clauses.append(clause._replace(end=at))
            clause, at = following, following.body
        else:
            clause = with_word(scan, clause, at)
            # No clause begins inside a name or a set phrase, but "zwaard en" only spells "zwaarden".
            ends = (end for end, sense in lattice.matches[at] if sense.length == end - at)
            at = max(clause.body, next(ends, at + 1))
    clauses.append(clause._replace(end=lattice.size))
    return with_shared_objects(scan, with_sentence_moods(scan, clauses))


def _clause_at(scan: Cursor, current: Clause, at: int) -> Clause | None:
    """The clause that begins here and ends the current one, if there is one."""
    if any(begin <= at < end for begin, end in current.words):
        return None
    if scan.lattice.pauses[at] == STOP:
        return read_opening(scan, at)
    if current.mood == Mood.CONDITION:
        return _after_condition(scan, current, at)
    if at == current.body and not scan.lattice.pauses[at] and current.mood != Mood.CANCELLATION:
        is_object = scan.lattice.scene_reach[at] or not scan.spot(
            Role.AND, Role.BUT, Role.OR, Role.CONDITION, at=at
        )
        if is_object:
            return None  # "click Cancel", "pry open the chest"
    following = read_opening(scan, at)
    if current.mood == Mood.CANCELLATION:
        return following
    if following.words and following.words[0] in current.words and following.words[0][0] < following.body:
        return None  # It is the closing verb of this clause: "zal ik de soep maar weggooien".
    if following.mood in (Mood.CONDITION, Mood.REASON, Mood.CANCELLATION):
        return following if _is_aside(scan, current, following) else None
    if following.joint != Joint.NONE:
        return _joined_clause(scan, current, following) or clause_without_verb(scan, current, following)
    return _unjoined_clause(scan, current, following)


def _after_condition(scan: Cursor, condition: Clause, at: int) -> Clause | None:
    """A condition runs up to a comma. Without one, it runs up to a command."""
    lattice = scan.lattice
    following = read_opening(scan, at)
    is_time = at == condition.body == end_of_time(scan, condition.words[0][0], is_leading=True)
    if is_time or (lattice.pauses[at] and scan.punctuation(at) != ":"):
        return following
    sentence_end = lattice.pauses.index(STOP, at)
    if following.joint == Joint.NONE and COMMA in lattice.pauses[at:sentence_end] and not condition.start:
        return None
    if not following.words or following.words[0][0] >= following.body:
        return None
    is_governed = following.joint == Joint.NONE and not _GOVERNING.isdisjoint(lattice.roles[at - 1])
    has_object = has_complement(scan, following.body) and _is_listed(scan, following)
    return following if following.mood == Mood.COMMAND and has_object and not is_governed else None


def _is_aside(scan: Cursor, current: Clause, aside: Clause) -> bool:
    """Whether "stop" or "cancel" takes the command back. In "TV stop" and "the Cancel button" it does not."""
    at, lattice = aside.words[0][0], scan.lattice
    if aside.mood != Mood.CANCELLATION or aside.joint != Joint.NONE:
        return True
    if lattice.scene_reach[at]:
        return False
    return current.verb is not None or not scan.spot(Role.HALT, at=at)


def _joined_clause(scan: Cursor, current: Clause, following: Clause) -> Clause | None:
    """A clause after "and", "then", a comma or a correction."""
    if (
        current.mood == Mood.COMMAND
        and current.is_framed
        and following.mood == Mood.STATEMENT
        and not following.is_framed
        and following.verb
    ):
        return following._replace(mood=Mood.COMMAND)  # "would you mind opening it and closing the window"
    if not following.words:
        is_remark = following.mood == Mood.STATEMENT and current.mood == Mood.COMMAND
        return following if is_remark and following.joint == Joint.COMMA else None
    at = following.words[0][0]
    if at >= following.body:  # Its verb comes last, so the joiner may only join two objects.
        is_closed = any(current.body <= begin < following.start for begin, _ in current.words)
        is_after_remark = following.joint == Joint.COMMA and (following.is_framed or current.verb is None)
        return following if is_closed or (is_after_remark and current.mood != Mood.COMMAND) else None
    if following.kind == VerbKind.WISH and not (
        scan.spot(Role.SUBJECT, at=at) and following.joint != Joint.REPAIR
    ):
        return None  # "the mug, I mean the cup" corrects a phrase.
    return following if following.is_framed or following.forbids else _unless_noun(scan, current, following)


def _unless_noun(scan: Cursor, current: Clause, following: Clause) -> Clause | None:
    """The clause, unless its verb is rather the next item of a list: "the key, watch and ring"."""
    lattice, at, after = scan.lattice, following.words[0][0], following.body
    here = lattice.roles[at]
    if following.mood != Mood.COMMAND and following.kind != VerbKind.WISH:
        return None
    if Role.VERB not in here and current.mood != Mood.COMMAND:
        return None
    if not has_complement(scan, after):
        return following if CONTENT.isdisjoint(here) and Role.PARTICLE not in here else None
    if _has_article(scan, after):
        return following
    if current.mood != Mood.COMMAND and not CONTENT.isdisjoint(here):
        return None
    # Whoever says "the" before one object says it before the next too.
    has_articles = any(scan.spot(*DETERMINERS, at=each) for each in range(current.body, following.start))
    is_split_likely = Role.VERB in here or not has_articles
    return following._replace(cost_of_joining=MAY_BE_A_NOUN) if is_split_likely else None


def _unjoined_clause(scan: Cursor, current: Clause, following: Clause) -> Clause | None:
    """A clause with nothing before it to mark it, as in speech: "open the fridge get the milk"."""
    lattice, start, after = scan.lattice, following.start, following.body
    if not (following.words and following.words[0][0] < after and has_complement(scan, after)):
        return None
    is_wish = (
        following.kind == VerbKind.WISH and scan.spot(Role.SUBJECT, at=start) and _is_denial(scan, current)
    )
    if not (following.mood == Mood.COMMAND or is_wish) or not (
        following.forbids or _is_listed(scan, following)
    ):
        return None
    if following.forbids and lattice.lexicon.syntax.verb_ends_clause and scan.spot(Role.NOT, at=start):
        return None  # It denies the verb before it: "pak de zaag niet pak de hamer".
    if names_object(scan, start) and scan.spot(Role.RELATIVE, at=after) and not scan.starts_phrase(after + 1):
        return None  # "the oldest order that is ready"
    before = lattice.roles[start - 1].keys()
    needs_more = not _NEED_MORE.isdisjoint(before) and before.isdisjoint(
        (Role.PRONOUN, Role.COPULA, Role.PARTICLE)
    )
    is_governed = (
        not _GOVERNING.isdisjoint(before) and Role.PRONOUN not in before and not _is_denial(scan, current)
    )
    if needs_more or is_governed or _describes(scan, start, after) or not _is_whole(scan, current, following):
        return None
    if current.verb is None and not _has_article(scan, after):
        return None
    if CONTENT.isdisjoint(lattice.roles[start]):
        return following
    is_particle = scan.spot(Role.PARTICLE, at=start) and scan.spot(
        Role.RELATION, at=after
    )  # "open in de hal"
    particle = None if is_particle or names_object(scan, start) else scan.spot(Role.PARTICLE, at=after)
    if scan.find(*ARTICLES, at=particle.end if particle else after) and not scan.spot(Role.CLITIC, at=after):
        return following._replace(cost_of_joining=MAY_BE_A_NOUN)
    has_ended = lattice.scene_reach[start - 1] or scan.spot(Role.PARTICLE, Role.NUMBER, at=start - 1)
    is_terse = has_ended and not lattice.scene_reach[start] and lattice.scene_reach[after]
    return following._replace(cost_of_joining=MAY_BE_A_NOUN) if is_terse else None


def _has_article(scan: Cursor, at: int) -> bool:
    """Whether an article or a pronoun follows a verb here, perhaps after a particle."""
    at = past_fillers(scan, at)
    particle = scan.spot(Role.PARTICLE, at=at)
    return scan.find(*ARTICLES, at=particle.end if particle else at) is not None


def _is_denial(scan: Cursor, clause: Clause) -> bool:
    return clause.forbids or (clause.verb is None and scan.spot(Role.NOT, at=clause.start) is not None)


def _describes(scan: Cursor, at: int, verb_end: int) -> bool:
    """Whether the word is a preposition or the like as well as a verb: "lower than", "save the shield"."""
    other = scan.find(Role.RELATION, Role.SIDE, Role.END, Role.EXCEPT, Role.WITH, Role.COPULA, at=at)
    return other is not None and other.end >= verb_end


def _is_whole(scan: Cursor, current: Clause, following: Clause) -> bool:
    """Whether the current clause can end here. A bare noun phrase is rather the subject of the next verb."""
    tokens = range(current.body, following.start)
    if current.verb and current.verb.concept in ("let", "have"):
        return False  # The next verb is what somebody else does: "let Tom open the door".
    if current.verb and current.words[-1][0] < following.start:
        return current.mood in (Mood.COMMAND, Mood.DESCRIPTION) or current.forbids or following.is_framed
    if current.mood == Mood.QUESTION or following.is_framed:
        return following.is_framed
    if any(scan.spot(*_WHOLE_CLAUSE, Role.PARTICLE, at=at) for at in tokens):
        return not any(scan.spot(*SUBORDINATING[:2], at=at) for at in tokens) or following.kind in CHOOSING
    return any(
        scan.spot(*_SETTING_THE_SCENE, at=at) for at in tokens[: None if following.kind in CHOOSING else 1]
    )


def _is_listed(scan: Cursor, clause: Clause) -> bool:
    """Whether the table has the clause's verb."""
    return any(Role.VERB in scan.lattice.roles[at] for at in range(*clause.words[0]))
