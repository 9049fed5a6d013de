"""Finds a command's verb, and hands what stands around its object to the command."""

from whichone.lang.roles import ARTICLES, NAMING, TURNING, Role
from whichone.parsing.clauses.command import CHOOSING, OTHER_ROLE
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.cursor import Cursor
from whichone.parsing.lattice import Match
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import STOP

# A word with only these roles may be a verb that the table lacks.
_MAY_BE_VERB = {*NAMING, Role.MODIFIER, Role.SETTING, Role.WHOLE, Role.PART, Role.LINE, Role.UNIT}
_UNLISTED = Sense(Role.VERB, "act")


def verb(discourse: Discourse) -> bool:
    cursor, command = discourse.cursor, discourse.command
    if _opens_check(discourse):
        return True
    opens = not discourse.has_object or (discourse.link != "none" and not discourse.is_due)
    found = _listed(cursor, opens=opens) if cursor.spot(Role.VERB, Role.QUESTION) else _unlisted(discourse)
    if found is None or command.kind == "check" or _is_other_word(discourse, found):
        return False
    kind = _kind_of(found.sense, has_object=discourse.has_object)
    has_phrase = bool(
        cursor.starts_phrase(found.end) or cursor.spot(Role.PARTICLE, Role.TO, Role.RELATION, at=found.end)
    )
    if not (discourse.has_object and has_phrase):
        _take(discourse, found, kind, has_phrase=has_phrase)
    elif not (opens and _hand_back(discourse, found, kind)):
        _begin_clause(discourse, found, kind)
    return True


def _opens_check(discourse: Discourse) -> bool:
    """ "Is the mug red?"."""
    cursor = discourse.cursor
    found = None if cursor.at else cursor.spot(Role.WHETHER)
    if found is None or not cursor.find(Role.DEFINITE, Role.POSSESSIVE, Role.NAME, at=found.end):
        return False
    discourse.command.take_verb(found.end, "check")
    return True


def _kind_of(sense: Sense, *, has_object: bool) -> str:
    if sense.variant == "keep":  # "Drop everything but keep the shield."
        return "avoid" if has_object else "act"
    return "ask" if sense.role == Role.QUESTION else str(sense.variant)


def _take(discourse: Discourse, found: Match, kind: str, *, has_phrase: bool) -> None:
    """The first verb, or one that ends the command."""
    command = discourse.command
    if kind == "avoid" and discourse.has_object:
        discourse.deny_last()  # "de rode mok vermijden"
    elif kind == "avoid":
        discourse.denying = True
    command.take_verb(found.end, kind)
    command.asked = found.sense.variant if kind == "ask" else command.asked
    _expect_object(discourse, found, kind, has_phrase=has_phrase)


def _begin_clause(discourse: Discourse, found: Match, kind: str) -> None:
    """A later verb, with a phrase of its own."""
    command = discourse.command
    if kind == "avoid" or not discourse.is_due:
        discourse.denying = kind == "avoid"
    # "The knife is dirty, get the spoon."
    follows_remark = discourse.link == "comma" and command.kind in ("", "mean") and kind != "avoid"
    discourse.segment.sets_scene |= follows_remark or command.kind == "go"
    if kind == "avoid" and command.kind:
        discourse.cursor.accept(found, Role.EXCEPTION)
    else:
        command.take_verb(found.end, kind)
    _expect_object(discourse, found, kind, has_phrase=True)
    if follows_remark or discourse.link == "none":
        discourse.link = "sentence"


def _expect_object(discourse: Discourse, found: Match, kind: str, *, has_phrase: bool) -> None:
    cursor = discourse.cursor
    goes_on = cursor.later(Role.VERB) or STOP in cursor.lattice.pauses[found.end : -1]
    discourse.sets_scene = kind == "find" and goes_on
    discourse.is_due = has_phrase or (discourse.is_due and discourse.denying)


def _listed(cursor: Cursor, *, opens: bool) -> Match | None:
    """ "Switch" and "light" are also nouns, "open" a modifier and "lower" a place."""
    found = cursor.spot(Role.QUESTION, Role.VERB) if opens else cursor.spot(Role.VERB)
    reach = cursor.lattice.scene_reach[cursor.at]
    if (
        found is None
        or reach > found.end
        or (cursor.spot(Role.NEAR_END) and cursor.spot(Role.END, at=found.end))
    ):
        return None
    if not reach:
        return found
    is_noun = any(
        sense.familiar and sense.role in (Role.NOUN, Role.NAME)
        for _, sense in cursor.lattice.matches[cursor.at]
    )
    particle = cursor.find(Role.PARTICLE, at=found.end)
    if not cursor.lattice.pauses[found.end] and cursor.find(
        *ARTICLES, Role.PARTICLE, Role.FILLER, at=found.end
    ):
        is_subject = is_noun and opens and particle and not cursor.starts_phrase(particle.end)  # "light off"
        return None if is_subject else found
    if opens and not (cursor.starts_phrase(found.end) or cursor.find(Role.RELATION, Role.TO, at=found.end)):
        return None
    return None if is_noun and cursor.has_noun(found.end) and cursor.instead("no verb", OTHER_ROLE) else found


def _unlisted(discourse: Discourse) -> Match | None:
    """Any word can be a verb, going by what follows it: "water the plant", "smite troll"."""
    cursor, lattice = discourse.cursor, discourse.cursor.lattice
    at, here, key = cursor.at, lattice.roles[cursor.at], lattice.tokens[cursor.at].key
    if discourse.has_object:
        ending = lattice.lexicon.syntax.infinitive_ending
        is_verb = bool(ending and key.endswith(ending) and lattice.pauses[at + 1] and not here)
        is_verb &= not lattice.tokens[at].is_capitalised
    elif (
        discourse.command.kind
        or lattice.pauses[at + 1]
        or not key.isalpha()
        or not here.keys() <= _MAY_BE_VERB
        or Role.NAME in here
        or any(each.end > at + 1 for each in here.values())
    ):
        is_verb = False
    elif cursor.find(*ARTICLES, at=at + 1) and not cursor.spot(Role.RELATIVE, Role.CLITIC, at=at + 1):
        is_verb = not (here and cursor.spot(Role.END, at=at + 1))  # "bank het dichtst bij de deur"
    elif here:  # "feed Pip", "clear away the cups"
        is_called = Role.NOUN in here and cursor.spot(Role.NAME, at=at + 1)
        has_particle = cursor.find(Role.PARTICLE, at=at + 1) and not cursor.spot(
            Role.RELATION, Role.END, at=at + 1
        )
        is_verb = not lattice.scene_reach[at] and bool(
            is_called or (has_particle and cursor.starts_phrase(at + 2))
        )
    else:
        # Before "on" or "next to" it is as likely a noun: "gizmo on the table".
        particle = cursor.find(Role.TO, Role.USING, at=at + 1) or (
            None if cursor.spot(Role.RELATION, at=at + 1) else cursor.find(Role.PARTICLE, at=at + 1)
        )
        is_verb = bool(lattice.scene_reach[at + 1] or (particle and cursor.starts_phrase(particle.end)))
    return Match(at + 1, _UNLISTED) if is_verb else None


def _is_other_word(discourse: Discourse, found: Match) -> bool:
    """In "the box that is empty", "the chair lower than it" and "read fire scroll" there is no verb."""
    cursor = discourse.cursor
    begins_object = discourse.is_due and cursor.lattice.scene_reach[cursor.at] and cursor.has_noun(found.end)
    if begins_object and not discourse.denying:
        return discourse.command.kind not in ("go", "mean")
    longer = cursor.find(
        Role.VIEW,
        Role.FACING,
        Role.SETTING,
        Role.FILLER,
        *[Role.RELATION] * discourse.has_object,
    )
    describes = (
        discourse.has_object
        and not cursor.pause
        and cursor.find(Role.RELATION, Role.SIDE, Role.END, Role.STATE)
    )
    is_predicate = discourse.trail.predicative and discourse.link == "none"
    is_value = is_predicate and cursor.find(Role.MODIFIER, Role.PREDICATE, Role.WITH)
    return bool(describes or is_value or (longer and longer.end > found.end))


def _hand_back(discourse: Discourse, found: Match, kind: str) -> bool:
    """ "Open the door and take the key": the second command goes into `rest`, if it cannot undo the first."""
    cursor, command = discourse.cursor, discourse.command
    is_same = cursor.lattice.typed(cursor.at, found.end).lower() == command.text_of(command.words[:1]).lower()
    rest = cursor.lattice.roles[cursor.at :]
    if (
        discourse.link != "and"
        or is_same
        or kind == "avoid"
        or command.kind in ("", "avoid", "go", *CHOOSING)
    ):
        return False
    if any(not roles.keys().isdisjoint(TURNING) for roles in rest):
        return False
    command.take_rest(cursor.lattice.size)
    return True


def around_object(discourse: Discourse) -> bool:
    cursor, command, trail = discourse.cursor, discourse.command, discourse.trail
    if trail.relative and not cursor.pause:
        return bool(command.kind) and not cursor.find(Role.STATE) and command.take_role()
    if command.kind == "ask" and (asked := cursor.spot(Role.ASKED)) and asked.end == cursor.lattice.size:
        command.asked = asked.sense.variant
        command.take_rest(asked.end)
        return True
    if command.take_setting():
        discourse.denying &= discourse.forbids  # "Skip this song on the TV" does not rule out the TV.
        discourse.is_due = not discourse.has_object
        return True
    if discourse.is_due:
        is_wanted = command.kind and not discourse.segment.denied
        return bool(is_wanted and ((command.rest and command.take_goal()) or command.take_preposition()))
    if not discourse.has_object or (trail.predicative and not command.kind):
        return False
    state = cursor.find(Role.PARTICLE) if discourse.segment.denied and command.has_goal else None
    if state and cursor.lattice.pauses[state.end]:
        cursor.accept(state, Role.FILLER)  # "and keep the office light on"
        return True
    if command.kind == "check":
        return command.take_predicate()
    if command.kind == "name":
        return _nickname(discourse)
    return command.take_goal() or command.take_particle() or (bool(command.kind) and command.take_role())


def _nickname(discourse: Discourse) -> bool:
    cursor = discourse.cursor
    if cursor.later(*TURNING) or cursor.find(Role.RELATION, Role.WITH, Role.RELATIVE):
        return False
    discourse.nickname = cursor.lattice.typed(cursor.at, cursor.lattice.size)
    discourse.command.take_rest(cursor.lattice.size, Role.NAME)
    return True
