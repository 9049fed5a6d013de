"""One turn of a conversation: from a dialogue and what a person said, to steps, a question and the next
dialogue.

`interpretation` finds the request that stands after the words, `steps` works it out, `questions` asks about
what is still open, and `state` writes the result into the dialogue.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from whichone.contract import limits, work
from whichone.contract.dialogue import Dialogue
from whichone.contract.requests import ResolveRequest
from whichone.dialogue import state
from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief, phrases_of, step_with
from whichone.dialogue.contenders import Contender, contenders_of
from whichone.dialogue.interpretation import interpret
from whichone.dialogue.questions import PlannedQuestion, Questioner, about_wording
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.shares import is_countable, share_of
from whichone.dialogue.twins import Lookalikes
from whichone.dialogue.withholding import keeping_quiet_on
from whichone.listener.heard import Heard
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer


@dataclass(frozen=True, slots=True)
class Turn:
    """All that a reply is made of."""

    heard: list[Heard]
    """The clauses that were said in this turn."""
    steps: list[StepBelief]
    """Those of the same words, or of the earlier request that they answer or correct."""
    dialogue: Dialogue
    warnings: list[str]
    questions: list[PlannedQuestion] = field(default_factory=list)
    """The best first."""
    contenders: list[Contender] = field(default_factory=list)
    """What the questions are about."""


def take_turn(scene: IndexedScene, request: ResolveRequest, *, every_question: bool = False) -> Turn:
    """With `every_question`, all are worded and not just the best, even where one candidate is clear
    enough."""
    describer = Describer(scene, scene.setting.speaker(request), scene.setting.grammar)
    resolver = Resolver.of(describer, request.dialogue or Dialogue()).for_request(request)
    heard, agenda, steps, _, notes = interpret(resolver, request)
    warnings = [*scene.warnings(), *notes]
    if agenda.wordings is not None:
        question = about_wording(agenda.text, scene)
        dialogue = state.with_wording(resolver, agenda, steps, question)
        return Turn(heard, [_in_doubt(step) for step in steps], dialogue, warnings, [question])
    if phrase := _to_ask_about(steps, every_question=every_question):
        with work.if_affordable():
            contenders, questions = _ask(
                resolver, request, agenda, steps, phrase, None if every_question else 1
            )
            if questions:
                dialogue = state.with_question(resolver, agenda, steps, phrase, questions[0])
                return Turn(heard, steps, dialogue, warnings, questions, contenders)
    dialogue, more = state.after_request(resolver, agenda, steps)
    return Turn(heard, steps, dialogue, warnings + more)


def _in_doubt(step: StepBelief) -> StepBelief:
    return step._replace(phrases=[each._replace(belief=each.belief.in_doubt()) for each in step.phrases])


def _to_ask_about(steps: Sequence[StepBelief], *, every_question: bool) -> PhraseBelief | None:
    """The first phrase that is not resolved. One that goes with a gesture comes first, as that will not
    last."""
    phrases = list(phrases_of(steps))
    unresolved = [each for each in phrases if not each.is_resolved]
    if unresolved:
        phrase = next((each for each in unresolved if each.is_pointed), unresolved[0])
        return phrase if phrase.belief.contenders else None
    rivalled = (
        each for each in phrases if len(each.belief.referents) == 1 < each.belief.contenders.bit_count()
    )
    return next((each for each in rivalled if each.said.definite), None) if every_question else None


def _ask(
    resolver: Resolver,
    request: ResolveRequest,
    agenda: Agenda,
    steps: Sequence[StepBelief],
    phrase: PhraseBelief,
    most: int | None,
) -> tuple[list[Contender], list[PlannedQuestion]]:
    """The contenders for a phrase, and the best questions about them that have not been asked."""
    record, twins = state.record_for(agenda, phrase), resolver.twins
    if asked := step_with(steps, phrase).heard.utterance.asked:
        quiet = keeping_quiet_on(asked, resolver.scene)
        twins = Lookalikes(Describer(quiet, twins.describer.speaker, twins.describer.grammar))
    contenders = contenders_of(phrase.belief, phrase.said, twins, resolver.memory)
    if len(record.asked or ()) >= limits.QUESTIONS or (phrase.is_resolved and len(contenders) < 2):
        return [], []
    questioner = Questioner(
        twins.describer, phrase.belief, contenders, phrase.said, helpful=request.helpful and not record.terse
    )
    is_clear = phrase.belief.literal or (record.question and record.question.kind == "quantity")
    if share_of(phrase.said) and is_clear and is_countable(resolver, phrase.said, phrase.belief.contenders):
        return contenders, [questioner.how_many()]
    earlier = record.asked or ()
    questions = list(islice(questioner.ranked(earlier, request.ask), most)) if request.ask else []
    return contenders, questions or list(islice(questioner.ranked(earlier), most))
