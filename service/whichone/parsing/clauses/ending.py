"""Makes an utterance of all that has been read."""

from dataclasses import replace

from whichone.contract import replies
from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import entries
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Answer, Handling, RolePhrase, Utterance
from whichone.parsing.clauses.discourse import Discourse
from whichone.parsing.clauses.segments import gather
from whichone.parsing.clauses.topic import take_topic
from whichone.parsing.draft import Draft

SAYS_NOTHING = 1.0
"""The cost of a phrase that fits anything, and of a text that has no phrase and no answer."""
UNKNOWN_WORD = 4.0
LIGHTS_THE_OBJECT = 1.0
_HANDLING: dict[str, Handling] = {"put": "parts with", "give": "parts with", "choose": "takes"}


def utterance_of(discourse: Discourse) -> Utterance:
    cursor, command, segments = discourse.cursor, discourse.command, discourse.segments
    _close_open_denials(discourse)
    has_topic = discourse.is_statement and not command.kind and take_topic(cursor, segments)
    phrases = _phrases(discourse)
    wanted = any(each.draft.named and not each.denied for each in segments)
    denied = any(each.denied and not each.draft.is_empty for each in segments)
    answer = _answer(discourse) if not phrases else discourse.answer
    cost = cursor.cost + command.oddness(has_object=discourse.has_object)
    cost += sum(_strangeness(said) for _, said in phrases) + SAYS_NOTHING * (not (phrases or answer))
    guesses = (cursor.lattice.text[each.start : each.end] for each in cursor.lattice.guesses)
    return Utterance(
        phrases=phrases,
        answer=answer,
        verb=""
        if wanted and command.kind == "avoid"
        else command.text_of(command.words) or _lone_word(discourse),
        act="question"
        if command.kind in ("ask", "check")
        else "description"
        if command.kind in ("", "mean", "avoid")
        else "command",
        handling=_HANDLING.get(command.kind),
        is_command=command.kind not in ("", "mean", "avoid"),
        asked=command.asked,
        rest=command.text_of(command.rest),
        nickname=discourse.nickname,
        cancelled=discourse.cancelled and not (wanted or denied),
        forbids=not wanted if denied else discourse.forbids and not has_topic,
        retracted=tuple(discourse.retracted),
        unplaced=(*cursor.unplaced, *guesses),
        cost=cost,
        glosses=tuple(sorted(cursor.glosses)),
    )


def _lone_word(discourse: Discourse) -> str:
    """ "Dance" and "inventory" may be verbs, as any unknown word may."""
    unknown = discourse.draft.unknown
    return unknown[0] if unknown and discourse.cursor.lattice.size == 1 else ""


def _close_open_denials(discourse: Discourse) -> None:
    """In "the red one I don't want" nothing follows the "don't", so it is about what came before."""
    segments = discourse.segments
    last = max((at for at, each in enumerate(segments) if not each.draft.is_empty), default=-1)
    if any(each.denied for each in segments[last + 1 :]) and last >= 0 and not discourse.cancelled:
        discourse.deny_last()


def _answer(discourse: Discourse) -> Answer | None:
    if discourse.retracted and not discourse.cancelled:
        return "no"
    is_refusal = discourse.segment.denied and not discourse.cancelled  # "I don't want that"
    return "no" if is_refusal else discourse.answer or ("unsure" if discourse.hedging else None)


def _phrases(discourse: Discourse) -> tuple[RolePhrase, ...]:
    cursor, command, lattice = discourse.cursor, discourse.command, discourse.cursor.lattice
    objects = gather(cursor, discourse.segments)
    others = [RolePhrase(role, draft.finished(lattice)) for role, draft in command.roles]
    if objects:  # "The pear from the bag" is the one that is in it.
        objects[-1].relations += [cursor.relation("from", said) for role, said in others if role == "source"]
    role: replies.Role = "destination" if command.kind == "go" and len(command.words) > 1 else "object"
    return (*(RolePhrase(role, _as_object(discourse, draft)) for draft in objects), *others)


def _as_object(discourse: Discourse, draft: Draft) -> Referent:
    cursor, command = discourse.cursor, discourse.command
    said = draft.finished(cursor.lattice)
    if command.rest and not draft.named and said.relations:
        return said.relations[0].landmarks[0]  # "On the TV, turn the volume up."
    if command.kind != "light" or cursor.instead("lights the object", LIGHTS_THE_OBJECT):
        return said
    # To light up a room is to switch on its lights.
    lexicon = cursor.lattice.lexicon
    word = entries("nouns", lexicon.grammar.language)["light"].text
    noun = next(sense.term for sense in lexicon.senses(word) if sense.role == Role.NOUN)
    return Referent(
        Property(noun, "type"), relations=(cursor.relation("in", said),), plural=True, text=said.text
    )


def _strangeness(said: Referent, *, is_inner: bool = False) -> float:
    says_nothing = not is_inner and replace(said, plural=False, count=None, definite=True) == Referent()
    inner = [*(landmark for each in said.relations for landmark in each.landmarks), *said.exceptions]
    own = SAYS_NOTHING * says_nothing + UNKNOWN_WORD * len(said.unknown)
    return own + sum(_strangeness(each, is_inner=True) for each in inner)
