"""Reads the phrases after an object that have a role of their own: where to, to whom, with what."""

from whichone.contract import replies
from whichone.lang.roles import ARTICLES, Role
from whichone.parsing.clauses.command import OTHER_ROLE, Argument, Command
from whichone.parsing.clauses.ellipsis import is_goal
from whichone.parsing.clauses.phrase_list import PhraseList
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.places import read_place
from whichone.parsing.lattice import Match
from whichone.parsing.postmodifiers import read_phrase
from whichone.parsing.verbs import CHOOSING, PLACING, VerbKind

INSTRUMENT = 0.1
"""So low that "with the sword" describes the object only where it surely does."""
_PLACES = frozenset(
    {"on", "in", "below", "above", "behind", "in front of", "next to", "near", "between"}
    | {"left of", "right of", "against", "at", "hanging on"}
)
_LIKE_TO = ("", "at", "hanging on", "in", "near")
"""The relations that a word for "to" may also stand for."""
_AIMING = ("on", "at", "against", "with", "in")
_NAMED_BY_ROLE = {Role.TO: "to", Role.FROM: "from", Role.USING: "with", Role.ABOUT: "about"}


def read_argument(phrases: PhraseList, command: Command) -> bool:
    """Reads a preposition and its phrase, if the verb gives it a role."""
    cursor, mark = command.cursor, command.cursor.mark()
    if _without_phrase(command):
        return True
    role = _role_here(command, is_described=not phrases.draft.pronoun)
    opening = _preposition(cursor, role) if role else None
    if role is None or opening is None:
        return False
    may_describe = role == "destination" and command.kind == VerbKind.ACT and phrases.trail.relative
    if may_describe and cursor.instead("describes the object", OTHER_ROLE):
        return False  # "the one who is allergic to nuts"
    if role == "destination" and (end := _end_of_place(cursor)):
        command.add_goal(end)  # "put it on the left"
        return True
    relation = _relation_of(cursor, opening, role)
    cursor.accept(opening)
    # "Put the coins in" leaves the destination open.
    phrase = Draft(named=True) if cursor.done else None if cursor.pause else read_phrase(cursor, 1)
    if phrase is None or (phrase.is_empty and not cursor.done):
        cursor.back_to(mark)
        return False
    # What has only values, such as "the second floor", is more likely said of the object.
    cursor.cost += OTHER_ROLE * bool(
        phrase.properties and not (phrase.head or phrase.pronoun) and role == "target"
    )
    command.arguments.append(Argument(role, phrase, relation))
    if relation == "between" and cursor.take(Role.AND) and (second := read_phrase(cursor, 1)):
        command.arguments.append(Argument(role, second, relation))
    return True


def read_direction(phrases: PhraseList, command: Command) -> bool:
    """Reads which way to move, turn or look, which says nothing of the object: "push the box to the left"."""
    cursor, verb = command.cursor, command.clause.verb
    has_distance = cursor.spot(Role.AMOUNT, at=cursor.at - 1)  # "90 degrees to the left"
    if verb is None or (command.has_goal and not has_distance):
        return False
    if phrases.trail.relative or not cursor.spot(Role.TO, Role.END):
        return False
    end = 0 if cursor.find(Role.PARTICLE) else _end_of_place(cursor)
    if phrases.has_object:
        moves = verb.kind in PLACING or verb.concept in ("push", "change")
        is_direction = moves and end == cursor.lattice.size and not command.arguments
    else:
        is_direction = verb.concept in ("go", "change", "find") and not cursor.spot(
            Role.ONE, Role.ONES, at=end
        )
    if end and is_direction:
        command.add_goal(end)
        phrases.next.is_due = False
    return bool(end and is_direction)


def read_purpose(command: Command) -> bool:
    """Reads "to open the door". After "use" its object is the target; otherwise it is all rest."""
    cursor = command.cursor
    marker = cursor.find(Role.PURPOSE)
    if marker is None or cursor.lattice.scene_reach[marker.end] > marker.end + 1:
        return False
    verb = cursor.spot(Role.VERB, at=marker.end)
    has_object = verb is not None and cursor.find(*ARTICLES, Role.PARTICLE, at=verb.end) is not None
    ends_in_verb = cursor.lattice.lexicon.syntax.infinitive_ending and cursor.spot(
        Role.VERB, at=cursor.lattice.size - 1
    )
    if command.kind in CHOOSING or not (has_object or ends_in_verb):
        return False
    if command.kind != VerbKind.APPLY:
        command.add_rest(cursor.lattice.size)
        return True
    command.add_rest(verb.end if verb and has_object else marker.end)
    while particle := cursor.find(Role.PARTICLE):
        command.add_rest(particle.end)
    if phrase := read_phrase(cursor, 1):
        command.arguments.append(Argument("target", phrase, "to"))
    if ends_in_verb and not cursor.done:
        command.add_rest(cursor.lattice.size)
    return True


def _without_phrase(command: Command) -> bool:
    """Reads a role in one word: "put it there", "leg het erop", "open het ermee", "bring it here"."""
    cursor = command.cursor
    found = cursor.spot(Role.THERE, Role.THEREON) or split_thereon(command)
    if found and found.sense.role == Role.THEREON and found.sense.preposition.concept == "with":
        command.arguments.append(
            Argument("instrument", Draft((cursor.at, found.end), pronoun="it", named=True), "with")
        )
        cursor.accept(found, Role.PRONOUN)
        return True
    if found is None or command.has("destination", "recipient") or command.has_goal:
        return False
    if cursor.later(Role.STATE, Role.TO) or (
        cursor.later(Role.RELATION) and not cursor.lattice.pauses[found.end]
    ):
        return False  # "put the mug there on the table"
    if command.kind in PLACING:
        is_there = found.sense.role == Role.THERE
        draft = Draft((cursor.at, found.end), pronoun="that" if is_there else "it", named=True)
        command.arguments.append(
            Argument("destination", draft, "at" if is_there else found.sense.preposition.concept)
        )
        cursor.accept(found, Role.PRONOUN)
    elif command.kind == VerbKind.GIVE and found.sense.role == Role.THERE and cursor.spot(Role.HERE):
        command.add_rest(found.end)
    else:
        return False
    return True


def split_thereon(command: Command) -> Match | None:
    """The last word of a clause, if it makes one with the first after the verb: "snijd er de appel mee"."""
    cursor, lattice = command.cursor, command.cursor.lattice
    if not command.clause.body <= cursor.at == lattice.size - 1:
        return None
    senses = lattice.lexicon.senses(lattice.tokens[command.clause.body].key + lattice.tokens[cursor.at].key)
    return next((Match(lattice.size, each) for each in senses if each.role == Role.THEREON), None)


def _preposition(cursor: Cursor, role: replies.Role) -> Match | None:
    if role == "topic":
        return cursor.spot(Role.ABOUT)
    return cursor.find(Role.TO, Role.FROM, Role.USING, Role.RELATION) or cursor.spot(Role.RELATION)


def _relation_of(cursor: Cursor, opening: Match, role: replies.Role) -> str:
    """The concept of the preposition: "in" for "into", and "to" where it says no more than that."""
    relation = cursor.spot(Role.RELATION)
    concept = relation.sense.preposition.concept if relation and relation.end >= opening.end else ""
    is_place = role in ("destination", "target") and concept in _PLACES - {"hanging on", "near"}
    return concept if is_place or opening.sense.role == Role.RELATION else _NAMED_BY_ROLE[opening.sense.role]


def _end_of_place(cursor: Cursor) -> int:
    """The end of a place that is of no object, such as "on the left", or 0 if none begins here."""
    mark = cursor.mark()
    end = cursor.at if read_place(cursor) and not cursor.find(Role.OF) else 0
    cursor.back_to(mark)
    return end


def _role_here(command: Command, *, is_described: bool) -> replies.Role | None:
    """The role that the preposition here would give. Where it may also describe the object, this forks."""
    cursor, kind = command.cursor, command.kind
    relation = cursor.spot(Role.RELATION)
    longer = cursor.spot(Role.TO)  # "Over to" is no "over".
    concept = (
        relation.sense.preposition.concept if relation and not (longer and longer.end > relation.end) else ""
    )
    if kind == VerbKind.TELL and cursor.spot(Role.ABOUT) and not command.has("topic"):
        return "topic"
    if _is_aimed(command, concept):
        return None if is_described and cursor.instead("describes the object", OTHER_ROLE) else "target"
    if cursor.find(Role.USING) and not command.has("instrument") and kind not in (VerbKind.GIVE, *CHOOSING):
        return "instrument" if not is_described or cursor.instead("instrument", INSTRUMENT) else None
    if cursor.find(Role.FROM) and not command.has("source") and not cursor.find(Role.ORIGIN):
        number = cursor.spot(Role.NUMBER, at=cursor.at + 1)
        if number and (number.sense.unit or cursor.spot(Role.UNIT, at=number.end)):
            return None  # "de doos van twee kilo"
        moves = kind in (VerbKind.CHOOSE, *PLACING) or not (is_described and concept in ("of", "part of"))
        return "source" if moves != cursor.instead("source or description", OTHER_ROLE) else None
    return None if command.has("destination", "recipient") else _where_to(command, concept, is_described)


def _is_aimed(command: Command, concept: str) -> bool:
    if command.has("target"):
        return False
    verb = command.clause.verb
    if command.kind == VerbKind.THROW or (verb and verb.concept == "attack"):
        return command.cursor.find(Role.TARGET) is not None
    return command.kind == VerbKind.APPLY and concept in _AIMING and not command.cursor.find(Role.PHRASE)


def _has_later_particle(cursor: Cursor) -> bool:
    return any(
        is_goal(cursor, at) or cursor.spot(Role.SETTING, at=at)
        for at in range(cursor.at + 1, cursor.lattice.size)
    )


def _ends_in_state(cursor: Cursor) -> bool:
    """Whether a later particle says what is to become of the object: "zet de radio in de keuken uit"."""
    later = range(cursor.at + 1, cursor.lattice.size)
    return any(is_goal(cursor, at) and cursor.spot(Role.STATE, Role.MODIFIER, at=at) for at in later)


def _where_to(command: Command, concept: str, is_described: bool) -> replies.Role | None:
    cursor, kind = command.cursor, command.kind
    places = kind in PLACING or (kind in (VerbKind.ACT, VerbKind.SWITCH) and not is_described)
    words = command.clause.words
    is_light_verb = (
        words and words[0][0] < cursor.at and cursor.spot(Role.CHOOSER, at=words[0][0])
    )  # "doe de jas in de mand"
    places |= bool(kind == VerbKind.SWITCH and is_light_verb and not _has_later_particle(cursor))
    if places and concept in _PLACES and not (command.has_goal or _ends_in_state(cursor)):
        command.could_have_destination = True
        return None if is_described and cursor.instead("describes the object", OTHER_ROLE) else "destination"
    if not cursor.find(Role.TO) or cursor.find(Role.SIDE, Role.PHRASE) or concept not in _LIKE_TO:
        return None
    if kind in CHOOSING and concept and not cursor.instead("destination", OTHER_ROLE):
        return None
    if kind not in PLACING and _end_of_place(cursor):
        return None
    return "recipient" if kind == VerbKind.GIVE else "destination"
