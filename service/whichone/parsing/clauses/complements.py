"""Reads the words around an object that belong to its verb and name no other object."""

from whichone.lang.roles import TURNING, Role
from whichone.parsing.clauses.arguments import read_argument, read_purpose, split_thereon
from whichone.parsing.clauses.clause import Mood
from whichone.parsing.clauses.command import OTHER_ROLE, Command
from whichone.parsing.clauses.phrase_list import PhraseList
from whichone.parsing.clauses.times import end_of_time
from whichone.parsing.clauses.verb_search import names_object
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.verbs import PLACING, VerbKind

TIME_OF_THE_COMMAND = 4.0
"""The cost of taking a time for a condition in a scene whose objects have times."""
TIME_OF_A_CHANGE = 2.0
"""The same for a verb such as "unlock". It is low enough to win where no object has that time."""
_VALUES = (Role.AMOUNT, Role.NUMBER, Role.MODIFIER, Role.SETTING, Role.UNIT)
_SETTING = (VerbKind.PUT, VerbKind.SWITCH)


def read_complement(phrases: PhraseList, command: Command) -> bool:
    """Reads one thing that goes with the verb. Which it can be depends on whether the object has come."""
    cursor, trail = phrases.cursor, phrases.trail
    if trail.relative and not cursor.pause:
        return bool(command.kind) and not cursor.find(Role.STATE) and read_argument(phrases, command)
    if _asked(command) or _setting(phrases, command):
        return True
    if phrases.next.is_due:
        is_exception = phrases.segment.denied and phrases.has_object
        return bool(command.kind and not is_exception and _before_object(command))
    if not phrases.has_object or (trail.predicative and not command.kind):
        return False
    if command.kind == VerbKind.CHECK:
        return _predicate(command)
    if _is_about_object(command):
        return False
    if phrases.next.link in ("and", "or") and cursor.find(Role.NUMBER, Role.MODIFIER):
        return False  # It begins the next object: "turn lamps 2 and 4 off".
    is_role = command.kind and split_thereon(command)
    if not is_role and (_nickname(phrases, command) or _goal(command) or _particle(command)):
        return True
    return bool(command.kind) and (read_purpose(command) or read_argument(phrases, command))


def read_time(phrases: PhraseList, command: Command) -> bool:
    """Reads "at six" as a condition, unless it may say which object is meant: "the meeting at six"."""
    cursor = command.cursor
    if (
        command.kind in (None, VerbKind.WISH, VerbKind.HAVE, VerbKind.ASK)
        and command.clause.mood != Mood.COMMAND
    ):
        return False
    if phrases.has_object and _is_new_time(command):
        command.add_goal(cursor.lattice.size)
        return True
    end = end_of_time(cursor, cursor.at, is_leading=not phrases.has_object)
    if not end:
        return False
    may_describe = phrases.has_object and not (phrases.draft.pronoun or command.has_goal or command.arguments)
    head = phrases.draft.head
    may_describe &= not (head and head.term.slot == "name" and command.kind == VerbKind.SWITCH)
    may_describe &= any(cursor.lattice.scene_reach[cursor.at : end]) or _is_about_object(command)
    verb = command.clause.verb
    changes_state = command.kind == VerbKind.SWITCH or (verb and verb.prefers and verb.prefers.state)
    if may_describe and not cursor.instead(
        "condition", TIME_OF_A_CHANGE if changes_state else TIME_OF_THE_COMMAND
    ):
        return False
    is_last = cursor.lattice.pauses[end] and not command.has_goal
    if verb and verb.concept == "set" and is_last and cursor.spot(Role.FOR, Role.TO, Role.PARTICLE):
        command.add_goal(end)  # "set the alarm for six"
    else:
        command.times.append((cursor.at, end))
        cursor.pass_to(end, Role.REST)
    return True


def _is_new_time(command: Command) -> bool:
    """Whether the rest of the clause is the time to move something to: "move the meeting to Friday"."""
    cursor = command.cursor
    opening = cursor.spot(Role.TO) if command.kind == VerbKind.PUT and not cursor.spot(Role.WHEN) else None
    time = cursor.spot(Role.MOMENT, at=opening.end) if opening else None
    return time is not None and not any(
        names_object(cursor, at) for at in range(cursor.at, cursor.lattice.size)
    )


def _is_about_object(command: Command) -> bool:
    """Whether a time or an amount here says which object is meant, and not what it is set to."""
    cursor, verb = command.cursor, command.clause.verb
    found = cursor.spot(Role.QUANTITY)
    if found is None or (command.kind == VerbKind.SWITCH and found.sense.term.slot != "phrase"):
        return False
    return not (verb and verb.concept == "set" and cursor.lattice.pauses[found.end])


def _asked(command: Command) -> bool:
    """Reads the end of "what is the mug made of?"."""
    cursor = command.cursor
    found = cursor.spot(Role.ASKED) if command.kind == VerbKind.ASK else None
    if found is None or found.end < cursor.lattice.size:
        return False
    command.asked = found.sense.variant
    command.add_rest(found.end)
    return True


def _setting(phrases: PhraseList, command: Command) -> bool:
    """Reads "the volume" or "this song". The object is the device that has it."""
    cursor = command.cursor
    article = cursor.find(Role.DEFINITE, Role.POSSESSIVE)
    start = article.end if article else cursor.at
    found = cursor.spot(Role.SETTING, at=start)
    if found is None:
        return False
    sets = command.kind not in (VerbKind.ACT, VerbKind.CHOOSE, VerbKind.GIVE)
    if not (sets or cursor.spot(Role.OF, at=found.end)):
        return False  # "delete the largest video"
    own = [each for each in cursor.lattice.matches[start] if each.sense.familiar and each.end >= found.end]
    if any(each.sense.role != Role.LABEL or each.end > found.end for each in own):
        return False
    if own and cursor.has_noun(found.end) and command.kind not in _SETTING:
        return False  # In "take the speed helm", it is a word of a name.
    command.add_goal(found.end)
    if command.kind in (None, VerbKind.SPARE, VerbKind.GO):
        command.kind = VerbKind.SWITCH
    phrases.next.is_due = not phrases.has_object
    return True


def _before_object(command: Command) -> bool:
    """Reads the "up" of "pick up" or the "at" of "look at", after which the object is still to come."""
    cursor = command.cursor
    if command.rest and _goal(command):
        return True
    if command.rest and (of := cursor.spot(Role.OF)):
        cursor.accept(of, Role.FILLER)  # "the colour of the lamp"
        return True
    found = cursor.spot(Role.PARTICLE, Role.TO, Role.RELATION, Role.FROM, Role.USING)
    reach = cursor.lattice.scene_reach[cursor.at]
    if names_object(cursor, cursor.at) and cursor.lattice.pauses[reach]:
        return False  # "click on Back"
    if cursor.spot(Role.INDEFINITE):
        return False  # "delete part of the photos"
    if found is None or cursor.pause or (reach > found.end + 1 and not cursor.has_noun(reach)):
        return False
    # "Schakel in de keuken de lampen uit" has its object further on.
    relation = cursor.spot(Role.RELATION)
    may_place = found.end > cursor.at + 1 or not cursor.spot(Role.PARTICLE) or relation
    is_place = command.kind == VerbKind.SWITCH and not cursor.spot(Role.PARTICLE, Role.TO)
    if is_place or (may_place and cursor.instead("place before object", OTHER_ROLE)):
        command.awaits_object = True
        return False
    command.relation = relation.sense.preposition.concept if relation and relation.end >= found.end else "to"
    _add_particle(command, found)
    return True


def _particle(command: Command) -> bool:
    """Reads the "off" of "turn the lamp off"."""
    cursor = command.cursor
    found = cursor.find(Role.PARTICLE)
    if found is None:
        return False
    has_phrase = cursor.spot(Role.QUANTITY) or (
        cursor.starts_phrase(found.end) and not _is_relative_clause(cursor, found.end)
    )
    opens_phrase = has_phrase and cursor.find(Role.RELATION, Role.FROM, Role.TO)
    if opens_phrase and not cursor.find(Role.PARTICLE, Role.VERB, at=found.end):
        return False
    _add_particle(command, found)
    return True


def _is_relative_clause(cursor: Cursor, at: int) -> bool:
    """Whether the rest of the clause is one that ends in its verb: "stel de spelers op die fit zijn"."""
    has_verb = cursor.spot(Role.COPULA, at=cursor.lattice.size - 1)
    return bool(has_verb and cursor.spot(Role.RELATIVE, at=at)) and not names_object(cursor, at + 1)


def _is_state(cursor: Cursor) -> bool:
    """Whether the particle here is also a state, as "off" and "open" are."""
    found = cursor.spot(Role.MODIFIER)
    return bool(cursor.spot(Role.STATE) or (found and found.sense.word.concept in ("open", "closed")))


def _add_particle(command: Command, found: Match) -> None:
    cursor = command.cursor
    command.particles.append((cursor.at, found.end))
    command.has_goal |= command.kind not in (*PLACING, VerbKind.GIVE) or _is_state(cursor)
    command.kind = command.kind or VerbKind.SWITCH
    cursor.accept(found, Role.VERB)


def _goal(command: Command) -> bool:
    """Reads "to 50 percent", or the "red" of "make it red"."""
    cursor, sets = command.cursor, command.kind in _SETTING
    opening = cursor.find(Role.TO) or (cursor.find(Role.PARTICLE) if sets else None)
    number = cursor.spot(Role.NUMBER, at=cursor.at + 1)
    if number and cursor.spot(Role.AMOUNT, at=number.end):  # "by two degrees"
        opening = opening or cursor.spot(Role.AT, Role.USING)
    is_noun = cursor.spot(Role.SETTING) and cursor.spot(Role.NOUN)  # "delete the largest video"
    is_bare = (sets or (command.kind == VerbKind.ACT and not is_noun)) and not cursor.pause
    if not (opening or is_bare or cursor.spot(Role.AMOUNT, at=cursor.at + 1)):
        return False
    start = opening.end if opening else cursor.at
    state = (
        cursor.find(Role.PARTICLE, Role.VERB, at=start)
        if opening and not cursor.lattice.pauses[start]
        else None
    )
    is_last = state and (state.sense.role == Role.PARTICLE or state.end == cursor.lattice.size)
    state = (
        state if is_last and all(start != begin for begin, _ in command.clause.words) else None
    )  # "naar uit"
    end = state.end if state else _end_of_values(command, start, any_word=bool(opening and sets))
    describes = (
        cursor.has_noun(end)
        or cursor.spot(Role.ONE, Role.ONES, Role.END, at=end)
        or (end > start and cursor.starts_phrase(end) and not cursor.spot(Role.FILLER, at=end))
    )
    is_stray = (
        command.has_goal and not opening and end == start + 1 and cursor.spot(Role.NUMBER)
    )  # "bedroom 2"
    if end == start or describes or is_stray or (opening and _is_place_by_name(command, start)):
        return False
    command.add_goal(end)
    return True


def _is_place_by_name(command: Command, at: int) -> bool:
    """Whether a word that could be a value is where something goes: "move it to Shared"."""
    verb = command.clause.verb
    is_moved = verb is not None and verb.kind in PLACING and verb.concept != "set"
    return is_moved and names_object(command.cursor, at) and not command.cursor.spot(Role.NUMBER, at=at)


def correct_goal(command: Command, marker: int) -> bool:
    """Reads a new particle or value in place of the one that ends at `marker`: "on, no, off"."""
    cursor = command.cursor
    particle, opening = cursor.spot(Role.PARTICLE), cursor.spot(Role.TO, Role.PARTICLE)
    if command.rest and command.has_goal and command.rest[-1][1] == marker:
        start = opening.end if opening else cursor.at
        end = _end_of_values(command, start, any_word=False)
        if end > start and not cursor.has_noun(end) and not cursor.spot(Role.ONE, at=end):
            command.rest.pop()
            command.add_goal(end)
            return True
    is_last = command.particles and command.particles[-1][1] == marker
    if not (particle and is_last) or (command.has_goal and cursor.starts_phrase(particle.end)):
        return False
    command.particles.pop()
    _add_particle(command, particle)
    return True


def _end_of_values(command: Command, start: int, *, any_word: bool) -> int:
    cursor, end = command.cursor, start
    while end < cursor.lattice.size and (end == start or not cursor.lattice.pauses[end]):
        value = cursor.spot(*_VALUES, at=end)
        if cursor.spot(*TURNING, at=end) or not (value or (any_word and not cursor.lattice.roles[end])):
            break
        end = value.end if value else end + 1
    return end


def _predicate(command: Command) -> bool:
    """Reads the "red" of "is the mug on the table red?", which is asked and not known."""
    cursor, last = command.cursor, command.cursor.lattice.size - 1
    value = cursor.spot(Role.MODIFIER, Role.STATE, Role.PREDICATE)
    state = value or cursor.spot(Role.PARTICLE)
    if state and state.end < last and cursor.spot(Role.RELATION, Role.PHRASE, at=state.end):
        command.add_rest(state.end)  # In "are the lights on in the hall", the place says which lights.
        return True
    ends_in_value = cursor.spot(Role.MODIFIER, Role.STATE, at=last)
    is_place = cursor.find(Role.RELATION, Role.SIDE, Role.AT) and not (ends_in_value or command.rest)
    is_last = value and value.end > last
    if not (is_place or is_last or cursor.find(Role.INDEFINITE, Role.NOT, Role.THAN, Role.DEGREE)):
        return False
    command.asked = "location" if is_place else value.sense.word.modifier_class if value else ""
    command.add_rest(last + 1)
    return True


def _nickname(phrases: PhraseList, command: Command) -> bool:
    """Reads the "Bob" of "call it Bob". In "call Maria Lind" there is none."""
    cursor, draft = command.cursor, phrases.draft
    may_name = command.kind == VerbKind.NAME or (command.kind == VerbKind.CALL and draft.determiner)
    if not may_name or cursor.later(*TURNING):
        return False
    if cursor.find(Role.RELATION, Role.WITH, Role.RELATIVE, Role.FILLER, Role.PARTICLE, Role.AND):
        return False
    end = cursor.at + 1
    while not (cursor.lattice.pauses[end] or cursor.find(Role.FILLER, Role.FROM, at=end)):
        end += 1
    command.nickname = cursor.lattice.typed(cursor.at, end)
    command.add_rest(end, Role.NAME)
    return True
