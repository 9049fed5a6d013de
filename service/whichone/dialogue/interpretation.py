"""Interprets what a request says, in whichever form: a text, a recogniser's alternatives or a description."""

from dataclasses import replace
from typing import NamedTuple

from whichone.contract import limits
from whichone.contract.description import GivenDescription
from whichone.contract.requests import Alternative, ResolveRequest
from whichone.dialogue.agenda import Agenda, StepBelief, phrases_of
from whichone.dialogue.alternatives import WeighedAlternative, choose, weights_of, words_of
from whichone.dialogue.continuation import continued, undecided
from whichone.dialogue.gestures import with_pointed_object
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.steps import work_out
from whichone.lang.realiser import realise_parts
from whichone.listener.heard import Heard
from whichone.listener.pointing import log_pointing
from whichone.listener.posterior import Floats
from whichone.meaning.utterance import RolePhrase, Utterance
from whichone.serialisation.reading import FormReader


class Interpretation(NamedTuple):
    """What the words of a turn come to."""

    heard: list[Heard]
    """The clauses that were said in this turn."""
    agenda: Agenda
    """The request that stands after them: their own, or an earlier one that they answer or correct."""
    steps: list[StepBelief]
    is_new: bool
    warnings: tuple[str, ...] = ()


def interpret(resolver: Resolver, request: ResolveRequest) -> Interpretation:
    gesture = log_pointing(resolver.scene, request.pointing) if request.pointing else None
    if request.description is not None:
        return _of_description(resolver, request.description, gesture)
    if request.texts:
        return _of_alternatives(resolver, request.texts, gesture)
    return _of_text(resolver, request.text or "", gesture)


def _of_text(resolver: Resolver, text: str, gesture: Floats | None) -> Interpretation:
    pending = resolver.focus.dialogue.open
    said = resolver.agenda(text, is_answer=bool(pending.candidates or pending.question))
    if gesture is not None:
        first = with_pointed_object(resolver, resolver.hear(said.clauses[0], is_pointing=True))
        said = replace(said, clauses=said.clauses if said.clauses[1:] else [first], gesture=gesture)
    return _in_dialogue(resolver, said)


def _in_dialogue(resolver: Resolver, said: Agenda) -> Interpretation:
    agenda = continued(resolver, said)
    steps, is_new = work_out(resolver, agenda), agenda.clauses is said.clauses
    heard = [step.heard for step in steps] if is_new else [resolver.hear(each) for each in said.clauses]
    return Interpretation(heard, agenda, steps, is_new)


def _of_description(
    resolver: Resolver, description: GivenDescription, gesture: Floats | None
) -> Interpretation:
    scene = resolver.scene
    reader = FormReader(scene.setting, scene)
    parts = reader.parts(description, ("description",))
    text = realise_parts(parts, scene.setting.grammar)[: limits.TEXT_LENGTH]
    utterance = Utterance(
        tuple(RolePhrase("object", each) for each in parts), unplaced=tuple(reader.left_out)
    )
    heard = Heard(text, utterance, [[resolver.option(each)] for each in parts])
    return _in_dialogue(resolver, Agenda(text, [heard], gesture))._replace(warnings=tuple(reader.warnings))


def _of_alternatives(
    resolver: Resolver, alternatives: list[Alternative], gesture: Floats | None
) -> Interpretation:
    """The best alternative. If others contest it, a request is to be confirmed and an answer decides
    nothing."""
    found = [_of_text(resolver, words_of(each), gesture) for each in alternatives]
    hypotheses = [
        WeighedAlternative(weight, is_scored, each.steps, _is_understood(each))
        for (weight, is_scored), each in zip(weights_of(alternatives), found, strict=True)
    ]
    number, rivals = choose(hypotheses)
    best = found[number]
    if rivals is None:
        return best
    if resolver.focus.dialogue.open.question and not best.is_new:
        agenda = undecided(resolver)
        return best._replace(agenda=agenda, steps=work_out(resolver, agenda))
    wordings = [found[each].agenda.text for each in rivals]
    return best._replace(agenda=replace(best.agenda, wordings=wordings))


def _is_understood(found: Interpretation) -> bool:
    """Whether every word that was said has a use, and every phrase fits something as it stands."""
    if any(
        each.utterance.unplaced or not (each.phrases or each.utterance.answer or each.utterance.verb)
        for each in found.heard
    ):
        return False
    own = (options[0] for each in found.heard for options in each.phrases)
    if not all(each.settled.is_literal for each in own):
        return False
    phrases = phrases_of(found.steps) if found.is_new else ()
    return all(each.belief.contenders and each.belief.literal for each in phrases)
