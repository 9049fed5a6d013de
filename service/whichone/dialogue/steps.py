"""Works out the steps of a request in order, so that each can refer to those before."""

from dataclasses import replace

from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief
from whichone.dialogue.gestures import pointed_phrase
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.shares import portioned
from whichone.listener.heard import Heard, PhraseReading
from whichone.meaning.masks import mask_of
from whichone.parsing.parser import Readings
from whichone.parsing.roles import public_role


def work_out(resolver: Resolver, agenda: Agenda) -> list[StepBelief]:
    """The belief about each phrase of each step. There is always at least one step."""
    steps: list[StepBelief] = []
    place, is_final = 0, True
    for number, clause in enumerate(agenda.clauses, 1):
        resolver = resolver.after(steps[-1]) if steps else resolver
        heard = resolver.hear(clause, is_pointing=agenda.gesture is not None)
        pointed = pointed_phrase(heard, agenda.gesture, is_last=number == len(agenda.clauses))
        phrases = _believe(resolver, agenda, heard, place, pointed, is_final=is_final)
        unread = _unread_clause(heard) if agenda.known else ""
        condition = " ".join(
            dict.fromkeys(filter(None, (heard.utterance.condition, unread, agenda.condition)))
        )
        span = clause.span if isinstance(clause, Readings) else (0, len(agenda.text))
        steps.append(StepBelief(heard, phrases, condition, span))
        agenda = agenda if pointed is None else replace(agenda, gesture=None)
        place, is_final = place + len(phrases), is_final and all(each.is_resolved for each in phrases)
    return steps


def _believe(
    resolver: Resolver, agenda: Agenda, heard: Heard, first: int, pointed: int | None, *, is_final: bool
) -> list[PhraseBelief]:
    """Identifies the phrases of one step, the surest first. No object gets two roles, except as a topic."""
    utterance, found = heard.utterance, dict[int, PhraseBelief]()
    order = sorted(
        range(len(heard.phrases)),
        key=lambda at: (first + at not in agenda.known, at != pointed, _looseness(heard.phrases[at][0])),
    )
    for at in order:
        role, options = utterance.phrases[at].role, heard.phrases[at]
        others = (each for each in found.values() if each.role != role and "topic" not in (role, each.role))
        taken = mask_of(index for each in others for index in each.belief.referents)
        given, gesture = agenda.known.get(first + at), agenda.gesture if at == pointed else None
        hearer = resolver
        if _has_possessive(options[0]) and (before := [each for place, each in found.items() if place < at]):
            hearer = resolver.after(StepBelief(heard, before, "", (0, 0)))  # "ask Ann about her spade"
            options = [hearer.option(each.settled.said) for each in options]
        belief = given or hearer.identify(options, utterance, role, without=taken, gesture=gesture)
        belief = portioned(resolver, options[0].settled.said, belief, is_answered=given is not None)
        is_resolved = belief.outcome == "resolved"
        stays = is_resolved and (is_final or given is not None or at == pointed)
        found[at] = PhraseBelief(first + at, role, options[0].settled, belief, stays, at == pointed)
        is_final &= is_resolved
    return [found[at] for at in sorted(found)]


def _has_possessive(option: PhraseReading) -> bool:
    """Whether the phrase is about something of his or hers."""
    landmarks = (each for relation in option.settled.said.relations for each in relation.landmarks)
    return any(each.pronoun in ("he", "she", "he or it") for each in landmarks)


def _unread_clause(heard: Heard) -> str:
    """A command's run of several words that the parser could not place. It may be a condition, of which an
    answer about an object says nothing."""
    utterance, text = heard.utterance, heard.text
    strange = {*utterance.unplaced, *(word for _, said in utterance.phrases for word in said.unknown)}
    unread = [each for each in utterance.glosses if text[each.start : each.end] in strange]
    if (
        utterance.act != "command"
        or not unread
        or not (utterance.unplaced or unread[-1] == utterance.glosses[-1])
    ):
        return ""
    read = (
        each.end
        for each in utterance.glosses
        if public_role(each.role) not in ("filler", "pronoun", "unknown")
    )
    start = max((each for each in read if each <= unread[0].start), default=0)
    words = text[start : unread[-1].end].strip(" ,.")
    return words if " " in words else ""


def _looseness(option: PhraseReading) -> int:
    """A rank for how readily a phrase gives way when another claims its object."""
    said = option.settled.said
    if said.pronoun:
        return 1 if said.pronoun in ("he", "she") else 2
    if option.fit.possible.bit_count() == 1 and not _has_possessive(option):
        return 0
    return 4 if said.plural else 3
