"""Makes an utterance of a step that has been read."""

from collections.abc import Iterable
from dataclasses import replace

from whichone.contract import replies
from whichone.contract.replies import Act
from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import entries
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Answer, RolePhrase, Utterance
from whichone.parsing.clauses.answers import OpeningAnswer
from whichone.parsing.clauses.clause import Mood, Span
from whichone.parsing.clauses.command import Command
from whichone.parsing.clauses.grouping import ClauseGroup
from whichone.parsing.clauses.phrase_list import PhraseList
from whichone.parsing.clauses.segments import gather
from whichone.parsing.clauses.topic import take_topic
from whichone.parsing.draft import Draft
from whichone.parsing.lattice import Lattice
from whichone.parsing.verbs import VerbKind

SAYS_NOTHING = 1.0
"""The cost of a phrase that fits anything, and of a text that has no phrase and no answer."""
UNKNOWN_WORD = 4.0
LIGHTS_THE_OBJECT = 1.0
_ACTS: dict[Mood, Act] = {Mood.COMMAND: "command", Mood.QUESTION: "question", Mood.STATEMENT: "statement"}


def utterance_of(step: ClauseGroup, opening: OpeningAnswer, found: PhraseList, command: Command) -> Utterance:
    cursor, lattice, main = found.cursor, found.cursor.lattice, step.main
    is_refusal = _settle_bans(step, found)
    if main.mood != Mood.COMMAND and not command.kind:
        take_topic(cursor, found.segments)
    phrases = () if is_refusal else _phrases(found, command)
    act = _act(command, found)
    forbids = _only_forbids(found, command)
    verb, rest = _verb_and_rest(step, command, act, forbids=forbids)
    answer = _answer(step, opening, found, phrases)
    cost = cursor.cost + command.oddness(has_object=found.has_object)
    cost += sum(_strangeness(said) for _, said in phrases) + SAYS_NOTHING * (not (phrases or answer))
    conditions = [(each.words[0][0], each.end) for each in step.asides if each.mood == Mood.CONDITION]
    is_cancelled = any(each.mood == Mood.CANCELLATION for each in step.asides) and not phrases
    relations = {each.role: each.relation for each in command.arguments}
    if phrases and phrases[0].role == "destination":
        relations.setdefault("destination", command.relation)
    verb_used = command.verb()
    return Utterance(
        phrases=phrases,
        answer=None if is_cancelled or is_refusal else answer,
        act=act,
        verb=verb or _lone_word(found),
        condition=_text_of(lattice, [*conditions, *command.times, *filter(None, [opening.time])]),
        link=opening.link,
        only_chooses=_only_chooses(command),
        relations=relations,
        prefers=verb_used.prefers if verb_used and act == "command" else None,
        asked=command.asked,
        rest=rest,
        nickname=command.nickname if act == "command" else "",
        cancelled=is_cancelled or is_refusal,
        forbids=opening.may_forbid or forbids,
        retracted=tuple(found.retracted),
        unplaced=(*cursor.unplaced, *_guesses(step, lattice)),
        cost=cost,
        glosses=tuple(sorted(cursor.glosses)),
    )


def _text_of(lattice: Lattice, spans: Iterable[Span]) -> str:
    return " ".join(lattice.typed(*span) for span in sorted(spans))


def _guesses(step: ClauseGroup, lattice: Lattice) -> list[str]:
    """The step's words that were only guessed to be names."""
    own = {token.start for each in step.clauses for token in lattice.tokens[each.start : each.end]}
    return [lattice.text[each.start : each.end] for each in lattice.guesses if each.start in own]


def _settle_bans(step: ClauseGroup, found: PhraseList) -> bool:
    """Settles what a pronoun or nothing at all is banned from. True if that refuses the whole step."""
    said = [each for each in found.segments if not each.draft.is_empty]
    last = found.segments[-1]
    if last.denied and last.draft.is_empty and said:
        found.deny_last()  # "the red one, I don't want"
    verbs = {each.verb for each in step.clauses if each.verb}
    if (
        len(said) == 2
        and (len(verbs) == 2 or (verbs and said[0].denied))
        and said[0].denied != said[1].denied
        and _is_bare_pronoun(said[1].draft)
    ):
        # "Don't lock the door, unlock it" bans a verb and not the door. So may "take it but don't drop it".
        if said[0].denied:
            said[1].draft, said[0].draft = said[0].draft, Draft()
        else:
            found.cursor.unplaced.append(
                found.cursor.lattice.typed(step.clauses[-1].start, step.clauses[-1].end)
            )
            said[1].draft = Draft()
    is_ban = step.main.forbids and step.main.mood == Mood.COMMAND
    return is_ban and all(_is_bare_pronoun(each.draft) for each in said)


def _is_bare_pronoun(draft: Draft) -> bool:
    return draft.pronoun is not None and not draft.describes


def _only_forbids(found: PhraseList, command: Command) -> bool:
    if found.wanted:
        return False
    is_denied = any(each.denied and not each.draft.is_empty for each in found.segments)
    return is_denied or command.clause.forbids or bool(command.kind and found.draft.exceptions)


def _act(command: Command, found: PhraseList) -> Act:
    """A description with a particle or a goal is a command: "lights off", "lamp 50%"."""
    mood = command.clause.mood
    has_goal = command.has_goal and bool(found.wanted)
    return _ACTS.get(mood, "command" if has_goal and mood == Mood.DESCRIPTION else "description")


def _verb_and_rest(step: ClauseGroup, command: Command, act: Act, *, forbids: bool) -> tuple[str, str]:
    """Only a command has a bare verb. Where talk about one has no words before it, the verb is rest."""
    main, lattice = step.main, command.cursor.lattice
    reasons = [(each.words[0][0], each.end) for each in step.asides if each.mood == Mood.REASON]
    words = [*(() if main.kind == VerbKind.WISH else main.words), *command.particles]
    if forbids or main.kind == VerbKind.AVOID or act == "description":
        return "", _text_of(lattice, [*command.rest, *reasons])
    is_bare = not main.words or (Role.VERB in lattice.roles[main.words[0][0]] and not main.is_framed)
    if act != "command" and is_bare and main.kind not in (VerbKind.ASK, VerbKind.CHECK):
        return "", _text_of(lattice, [*words, *command.rest, *reasons])
    is_borrowed = bool(main.words) and main.words[0][1] <= main.start
    verb = " ".join(lattice.typed(*span) for span in (words if is_borrowed else sorted(words)))
    return verb, _text_of(lattice, [*command.rest, *reasons])


def _only_chooses(command: Command) -> bool:
    roles = command.cursor.lattice.roles
    is_chooser = any(
        Role.CHOOSER in roles[at] for start, end in command.clause.words for at in range(start, end)
    )
    return is_chooser and not (command.particles or command.arguments or command.rest)


def _lone_word(found: PhraseList) -> str:
    """The text's only word if it is unknown, since it may be a verb such as "dance"."""
    unknown = found.draft.unknown
    return unknown[0] if unknown and found.cursor.lattice.size == 1 else ""


def _answer(
    step: ClauseGroup, opening: OpeningAnswer, found: PhraseList, phrases: tuple[RolePhrase, ...]
) -> Answer | None:
    """A question in reply to a question is a doubt, and so is a hedge or a second thought."""
    is_vague = all(not said.head and said == Referent(pronoun=said.pronoun) for _, said in phrases)
    if is_vague and ((step.main.mood == Mood.QUESTION and not step.main.verb) or opening.is_asked):
        return "unsure"
    if (
        step.main.forbids
        and step.main.mood == Mood.STATEMENT
        and step.main.kind != VerbKind.WISH
        and not found.wanted
    ):
        return "unsure"  # "I didn't say that"
    if phrases:
        return opening.answer
    # A bare "not" may refuse the deed as well as the object: "please do not", "let's not".
    is_denial = found.segment.denied and (step.main.forbids or not step.main.verb) and opening.answer != "no"
    return "unsure" if is_denial or found.retracted or found.next.hedged else opening.answer


def _phrases(found: PhraseList, command: Command) -> tuple[RolePhrase, ...]:
    cursor, lattice = found.cursor, found.cursor.lattice
    objects = gather(cursor, found.segments)
    others = [RolePhrase(each.role, each.draft.finished(lattice)) for each in command.arguments]
    if objects:  # "The pear from the bag" is the one that is in it.
        objects[-1].relations += [cursor.relation("from", said) for role, said in others if role == "source"]
    role: replies.Role = "destination" if command.kind == VerbKind.GO and command.particles else "object"
    return (*(RolePhrase(role, _as_object(command, draft)) for draft in objects), *others)


def _as_object(command: Command, draft: Draft) -> Referent:
    cursor = command.cursor
    said = draft.finished(cursor.lattice)
    if command.rest and not draft.named and said.relations:
        return said.relations[0].landmarks[0]  # "On the TV, turn the volume up."
    is_checked = command.kind == VerbKind.CHECK or (command.kind == VerbKind.ASK and not command.asked)
    if is_checked and not (said.definite or said.count):
        return replace(said, definite=True, plural=True)  # "Is any window open" is about each of them.
    if command.kind != VerbKind.LIGHT or cursor.instead("lights the object", LIGHTS_THE_OBJECT):
        return said
    # To light up a room is to switch on its lights.
    lexicon = cursor.lattice.lexicon
    word = entries("nouns", lexicon.grammar.language)["light"].text
    noun = next(sense.term for sense in lexicon.senses(word) if sense.role == Role.NOUN)
    return Referent(
        Property(noun, "type"), relations=(cursor.relation("in", said),), plural=True, text=said.text
    )


def _strangeness(said: Referent, *, is_inner: bool = False) -> float:
    says_nothing = (
        not (is_inner or said.head) and replace(said, plural=False, count=None, definite=True) == Referent()
    )
    inner = [*(landmark for each in said.relations for landmark in each.landmarks), *said.exceptions]
    own = SAYS_NOTHING * says_nothing + UNKNOWN_WORD * len(said.unknown)
    return own + sum(_strangeness(each, is_inner=True) for each in inner)
