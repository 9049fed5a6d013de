"""Reads the opening of a clause: how it is joined, its mood and its verb.

A clause is a command only if nothing stands before its verb but a request such as "could you" and words that
say nothing. Every other opening makes it a question, a statement or a description.
"""

from whichone.lang.roles import ARTICLES, DETERMINERS, Role
from whichone.parsing.clauses.asides import read_aside_opening
from whichone.parsing.clauses.clause import Clause, Joint, Mood
from whichone.parsing.clauses.verb_search import (
    closing_verb,
    is_inflected,
    names_object,
    opening_verb,
    verb_of,
)
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.tokens import STOP
from whichone.parsing.verbs import Verb, VerbKind, verbs

# Of two that are equally long, the earlier counts.
_BEFORE_VERB = (
    *(Role.REQUEST, Role.NOT, Role.SUBJECT, Role.ASKING, Role.HEDGE, Role.MODAL, Role.REPORT),
    *(Role.FILLER, Role.THEN, Role.SURE, Role.HESITATION, Role.DISCOURSE),
)
_MOODS = {Role.ASKING: Mood.QUESTION, Role.SUBJECT: Mood.STATEMENT, Role.HEDGE: Mood.STATEMENT}
_JOINTS = {Role.REPAIR: Joint.REPAIR, Role.AND: Joint.AND, Role.BUT: Joint.BUT, Role.OR: Joint.OR}


def read_opening(scan: Cursor, start: int, *, is_first: bool = False) -> Clause:
    """The clause that would begin here. Its end is not yet known."""
    joint, at = _read_joint(scan, start, is_first=is_first)
    clause = Clause(start, start, joint=joint)
    if aside := read_aside_opening(scan, clause, at):
        return aside
    if joint != Joint.SENTENCE and scan.find(Role.RELATIVE, at=at) and scan.spot(Role.ASKING, at=at):
        return clause  # "the cabinet, which reaches to the floor"
    if question := _question(scan, clause, at):
        return question
    lead_in: list[tuple[int, Role]] = []
    while (word := _word_before_verb(scan, at)) is not None:
        lead_in.append((at, word.sense.role))
        at = word.end
        if scan.lattice.pauses[at] == STOP:
            return clause
    clause = _framed(scan, clause, lead_in, at)
    found = opening_verb(scan, at)
    return _with_verb(scan, clause, at, found) if found else _without_verb(scan, clause, lead_in, at)


def _read_joint(scan: Cursor, at: int, *, is_first: bool) -> tuple[Joint, int]:
    """How the clause is joined to the one before, and where the joining words end."""
    pause = STOP if is_first else scan.lattice.pauses[at]
    joint = Joint.SENTENCE if pause == STOP else Joint.COMMA if pause else Joint.NONE
    while word := scan.find(*_JOINTS, Role.THEN, Role.HESITATION, Role.REPHRASE, at=at):
        role = word.sense.role
        has_goal = joint == Joint.SENTENCE and not (
            scan.lattice.pauses[word.end] or scan.find(*DETERMINERS, at=word.end)
        )
        is_verb = scan.spot(Role.VERB, at=at) and (
            joint == Joint.AND or (has_goal and role == Role.REPAIR)
        )  # "make it red"
        if is_verb or scan.lattice.scene_reach[at] >= word.end:
            break
        if role == Role.THEN and word.sense.variant == "first":
            joint = Joint.FIRST if joint == Joint.BUT else joint
        elif role == Role.REPHRASE and joint != Joint.AND:
            joint = Joint.REPAIR
        elif joint != Joint.REPAIR and (role == Role.REPAIR or joint != Joint.SENTENCE):
            joint = _JOINTS.get(role, Joint.AND if role == Role.THEN and joint != Joint.OR else joint)
        at = word.end
    return Joint.SENTENCE if is_first else joint, at


def _question(scan: Cursor, clause: Clause, at: int) -> Clause | None:
    """A question about an object: "what colour is the mug?", "is the mug red?"."""
    found, rival = scan.spot(Role.QUESTION, at=at), scan.spot(Role.ASKING, Role.REQUEST, at=at)
    verb = Verb(found.sense.variant, VerbKind.ASK) if found else Verb("", VerbKind.CHECK)
    if found is None and clause.joint in (Joint.SENTENCE, Joint.REPAIR):
        found = _verb_before_subject(scan, at)
    if found is None or (rival and rival.end > found.end and not scan.has_noun(rival.end)):
        return None
    words = ((at, found.end),)
    return clause._replace(mood=Mood.QUESTION, verb=verb, body=found.end, words=words, is_framed=True)


def _verb_before_subject(scan: Cursor, at: int) -> Match | None:
    """The opening of a question for yes or no: "is the mug", "are any windows", "zijn er lampen"."""
    found = scan.spot(Role.WHETHER, at=at)
    if found is None:
        return None
    if scan.find(Role.DEFINITE, Role.POSSESSIVE, Role.NAME, Role.ALL, at=found.end):
        return found
    there = scan.spot(Role.EXISTS, at=at)
    # "Is on the table" and "is a red mug" are descriptions that have lost their "it".
    may_ask = there or not scan.spot(Role.RELATION, at=found.end)
    return (there or found) if may_ask and _has_subject_and_state(scan, (there or found).end) else None


def _has_subject_and_state(scan: Cursor, start: int) -> bool:
    """Whether an object is named before the next pause, and then a state: "any lights on in the hall"."""
    has_subject = False
    for at in range(start, scan.lattice.size):
        if scan.lattice.pauses[at] or scan.spot(Role.RELATIVE, at=at):
            break
        state = scan.spot(Role.STATE, Role.PARTICLE, Role.MODIFIER, at=at) if has_subject else None
        if state and (scan.lattice.pauses[state.end] or scan.spot(Role.RELATION, Role.PHRASE, at=state.end)):
            return True
        has_subject |= names_object(scan, at) or scan.spot(Role.ANYTHING, at=at) is not None
    return False


def _is_imperative(scan: Cursor, at: int) -> bool:
    """Whether a word that could open a question is a verb with an object: Dutch "was het bord"."""
    verb = scan.spot(Role.VERB, at=at) if scan.spot(Role.ASKING, at=at) else None
    article = scan.spot(*DETERMINERS, at=verb.end) if verb else None
    return article is not None and scan.has_noun(article.end) and "?" not in scan.lattice.text


def _word_before_verb(scan: Cursor, at: int) -> Match | None:
    """The next word of a lead-in. A verb counts as one where another follows it: "go get", "want to open"."""
    word, verb = scan.spot(*_BEFORE_VERB, at=at), scan.spot(Role.VERB, at=at)
    if verb and (
        word is None
        or _is_imperative(scan, at)
        or verb.end >= word.end + (word.sense.role in (Role.REQUEST, Role.MODAL))
    ):
        kind, link = verb_of(verb).kind, scan.spot(Role.AND, Role.TO, at=verb.end)
        after = link.end if link else verb.end
        second = scan.spot(Role.VERB, at=after) if not scan.lattice.scene_reach[after] else None
        if second is None or not scan.find(*ARTICLES, Role.PARTICLE, at=second.end):
            return None
        role = {VerbKind.GO: Role.FILLER, VerbKind.WISH: Role.SUBJECT, VerbKind.AVOID: Role.NOT}.get(kind)
        return Match(after, verb.sense._replace(role=role)) if role else None
    if ban := _ban_of_a_verb(scan, at):
        return ban
    if word is None or scan.lattice.scene_reach[at] > word.end:
        return _infinitive_marker(scan, at)
    rival = scan.spot(Role.VIEW, Role.EXISTS, Role.EXCEPT, Role.EXCLUDED, Role.RELATION, Role.NAME, at=at)
    is_owner = scan.spot(Role.POSSESSIVE, at=at) and scan.lattice.scene_reach[word.end]  # "je sleutel"
    is_name = scan.spot(Role.LABEL, at=word.end) and not scan.spot(Role.NOUN, Role.MODIFIER, at=word.end)
    if word.sense.role == Role.ASKING and (is_name or scan.spot(Role.NAME, Role.SUBJECT, at=word.end)):
        return word  # "has Tom"
    return None if is_owner or (rival and rival.end >= word.end) else word


def _ban_of_a_verb(scan: Cursor, at: int) -> Match | None:
    """The "rather than" or "without" that rules out a verb with its object: "without waking the wolf"."""
    found = scan.find(Role.EXCEPT, Role.WITHOUT, at=at)
    verb = opening_verb(scan, found.end) if found else None
    if not (found and verb and scan.find(Role.DEFINITE, Role.POSSESSIVE, Role.PARTICLE, at=verb.end)):
        return None
    is_verb = scan.spot(Role.VERB, at=found.end) or is_inflected(scan, found.end)
    is_named = names_object(scan, found.end)
    return Match(found.end, found.sense._replace(role=Role.NOT)) if is_verb and not is_named else None


def _infinitive_marker(scan: Cursor, at: int) -> Match | None:
    """The "to" of "I forgot to unlock". With nothing before it, it still makes the verb no imperative."""
    found = scan.spot(Role.TO, at=at)
    if found and scan.spot(Role.VERB, at=found.end) and not scan.lattice.scene_reach[found.end]:
        return Match(found.end, found.sense._replace(role=Role.MODAL))
    return None


def _framed(scan: Cursor, clause: Clause, lead_in: list[tuple[int, Role]], at: int) -> Clause:
    """Gives the clause the mood that its lead-in sets. A later request outranks what came before it."""
    mood, first = Mood.COMMAND, at
    for begin, role in lead_in:
        if role == Role.REQUEST and (mood == Mood.COMMAND or scan.lattice.pauses[begin]):
            mood, first = Mood.COMMAND, at
        elif (
            role == Role.HEDGE
            and lead_in[0][1] != Role.HEDGE
            and any(each == Role.REQUEST for _, each in lead_in)
        ):
            continue  # "could you possibly"
        elif mood == Mood.COMMAND and (role in _MOODS or role in (Role.MODAL, Role.REPORT)):
            mood, first = _MOODS.get(role, Mood.STATEMENT), begin
    roles = {role for _, role in lead_in}
    is_framed = mood != Mood.COMMAND or Role.REQUEST in roles
    words = ((first, at),) if first < at else ()
    return clause._replace(mood=mood, words=words, is_framed=is_framed, forbids=Role.NOT in roles, body=at)


def _with_verb(scan: Cursor, clause: Clause, at: int, found: Match) -> Clause:
    verb, mood, end = verb_of(found), clause.mood, found.end
    subject = scan.spot(Role.SUBJECT, at=end) if scan.lattice.lexicon.syntax.verb_ends_clause else None
    # "Doe je de deur dicht" is a request, but only with nothing before it.
    is_inverted = (
        at > clause.start and clause.joint == Joint.SENTENCE and scan.find(Role.DEFINITE, at=end + 1)
        if subject
        else None
    )
    if (
        subject
        and (is_inverted or not scan.spot(Role.POSSESSIVE, Role.PRONOUN, at=end))
        and verb.kind != VerbKind.WISH
    ):
        mood, end = Mood.STATEMENT, subject.end  # "dan zet ik de oven uit"
    elif mood == Mood.COMMAND and is_inflected(scan, at) and not (clause.is_framed or clause.forbids):
        mood = Mood.STATEMENT
    elif verb.kind == VerbKind.WISH and mood == Mood.COMMAND:
        mood = Mood.DESCRIPTION
    first = clause.words[0][0] if clause.words else at
    clause = clause._replace(mood=mood, verb=verb, body=end, words=((first, end),))
    is_auxiliary = verb.kind in (VerbKind.WISH, VerbKind.GO, VerbKind.HAVE) or verb.concept == "let"
    if is_auxiliary and scan.lattice.lexicon.syntax.infinitive_ending:
        clause = _with_closing_verb(scan, clause) or clause
    return clause._replace(forbids=clause.forbids != (clause.kind == VerbKind.AVOID))


def _with_closing_verb(scan: Cursor, clause: Clause) -> Clause | None:
    """Adds the verb after the object. "Ik wil het openen" and "laat Tom het openen" are statements."""
    found = closing_verb(scan, clause.body, is_requested=clause.is_framed)
    if found is None:
        return None
    at, verb = found
    is_let = clause.verb and clause.verb.concept == "let" and verb_of(verb).kind != VerbKind.GIVE
    if clause.mood == Mood.DESCRIPTION or (
        is_let
        and scan.find(Role.PERSON, Role.NAME, at=clause.body)
        and scan.find(Role.DEFINITE, at=clause.body + 1)
    ):
        clause = clause._replace(mood=Mood.STATEMENT, is_framed=True)
    return clause._replace(verb=verb_of(verb), words=(*clause.words, (at, verb.end)))


def _ensuring(scan: Cursor, clause: Clause, lead_in: list[tuple[int, Role]], at: int) -> Clause | None:
    """Reads "make sure the fan is on" as a command, with the copula as the end of its verb."""
    request = scan.spot(Role.REQUEST, at=lead_in[-1][0]) if lead_in else None
    if not (request and request.sense.variant == "ensure" and clause.mood == Mood.COMMAND):
        return None
    end = scan.lattice.pauses.index(STOP, at)
    copulas = [each for each in range(at, end) if scan.spot(Role.COPULA, Role.WHETHER, at=each)]
    for copula, state in ((end - 2, end - 1), (end - 1, end - 2)):
        if copulas == [copula] and scan.spot(Role.PARTICLE, at=state):
            return clause._replace(verb=verbs()["change"], words=((lead_in[-1][0], at), (copula, copula + 1)))
    return None


def _without_verb(scan: Cursor, clause: Clause, lead_in: list[tuple[int, Role]], at: int) -> Clause:
    """No verb follows the lead-in, so it comes after the object or there is none."""
    if closed := _with_closing_verb(scan, clause):
        return closed._replace(forbids=closed.forbids or closed.kind == VerbKind.AVOID)
    if ensured := _ensuring(scan, clause, lead_in, at):
        return ensured
    roles = {role for _, role in lead_in}
    permission = scan.spot(Role.PERMISSION, at=lead_in[0][0]) if lead_in else None
    if (
        permission
        and lead_in[0][1] == Role.ASKING
        and roles <= {Role.ASKING, Role.FILLER}
        and not scan.spot(Role.SUBJECT, at=permission.end)
    ):
        return Clause(clause.start, clause.start, joint=clause.joint, is_framed=True)
    if clause.mood == Mood.QUESTION and not lead_in[1:] and scan.find(Role.TURNING, at=lead_in[0][0]):
        return Clause(clause.start, clause.start, joint=clause.joint, mood=Mood.QUESTION)  # "why red"
    if clause.mood == Mood.QUESTION or (
        Role.SUBJECT in roles and scan.find(*ARTICLES, at=at) and lead_in[1:]
    ):
        return clause if Role.SUBJECT not in roles else clause._replace(verb=verbs()["have"])
    # The lead-in may be part of the description, as in "not the red one" and "probably the mug".
    mood = Mood.STATEMENT if Role.SUBJECT in roles and not scan.lattice.pauses[at] else Mood.DESCRIPTION
    return Clause(clause.start, clause.start, joint=clause.joint, mood=mood, is_framed=Role.REQUEST in roles)
