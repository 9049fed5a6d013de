"""One turn of a conversation: from a dialogue and what a person said, to beliefs and the next dialogue."""

from dataclasses import dataclass, replace

from whichone.contract import limits, work
from whichone.contract.dialogue import Candidate, Dialogue, OpenReference, PendingQuestion
from whichone.contract.requests import ResolveRequest
from whichone.dialogue.alternatives import heard_in
from whichone.dialogue.answers import LEAST_WEIGHT, Pending, apply_answer
from whichone.dialogue.memory import Memory
from whichone.dialogue.mentions import new_mentions
from whichone.dialogue.questions import Contender, PlannedQuestion, Questioner, contenders_of
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.withholding import keeping_quiet_on
from whichone.listener.belief import Belief
from whichone.listener.readings import Heard
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer


@dataclass(frozen=True, slots=True)
class Turn:
    heard: Heard
    """What was said in this turn."""
    about: Heard
    """The request that the beliefs are about: the same, or the one that was asked about."""
    beliefs: list[Belief]
    """One for each of its phrases, or just one where it has none."""
    contenders: list[Contender]
    questions: list[PlannedQuestion]
    """About the first phrase that is not resolved, best first."""
    dialogue: Dialogue
    warnings: list[str]


def take_turn(scene: IndexedScene, request: ResolveRequest, *, every_doubt: bool = False) -> Turn:
    """With `every_doubt`, there are questions even where one candidate is clear enough."""
    dialogue = request.dialogue or Dialogue()
    memory = Memory(scene, dialogue)
    listener = Resolver(scene, memory, request)
    heard, is_contested, warnings = heard_in(scene, request, listener)
    answered = _as_answer(scene, listener, dialogue.open, heard) if dialogue.open.candidates else None
    about, beliefs, pending = answered or (heard, [], OpenReference(text=heard.text))
    if heard.utterance.cancelled:
        about, beliefs = heard, [Belief.about_nothing(scene.size)]
    elif not answered and (by_pact := listener.by_pact(heard)):
        about, beliefs = replace(heard, phrases=[], utterance=replace(heard.utterance, phrases=())), [by_pact]
    for number, options in list(enumerate(about.phrases))[len(beliefs) :]:
        beliefs.append(listener.identify(options, about.utterance, first=not number))
    beliefs = [each.in_doubt() if is_contested else each for each in beliefs] or [
        Belief.about_nothing(scene.size)
    ]

    # Keeping quiet reads the scene a second time, which only a question needs.
    may_ask = every_doubt or any(each.outcome in ("ambiguous", "uncertain") for each in beliefs)
    wording = keeping_quiet_on(about.utterance.asked, scene) if may_ask else scene
    describer = Describer(wording, scene.setting.speaker(request), scene.setting.grammar)
    contenders: list[Contender] = []
    questions: list[PlannedQuestion] = []
    place = 0
    with work.if_affordable():
        for place, belief in enumerate(beliefs):
            said = about.utterance.phrases[place].referent if about.utterance.phrases else Referent()
            beliefs[place], contenders = _contenders(belief, said, describer, memory, every_doubt=every_doubt)
            if contenders:
                helpful = request.helpful and not pending.terse
                questioner = Questioner(describer, belief, contenders, said, helpful=helpful)
                is_same = bool(answered) and place == len(pending.settled or ())
                pending = pending if is_same else OpenReference(text=pending.text)
                questions = questioner.ranked(scene.setting.listener.settled_entropy, pending.asked or ())
                questions = [each for each in questions if each.kind in (request.ask or ())] or questions
            if contenders or beliefs[place].outcome != "resolved":
                break
    if len(pending.asked or ()) >= limits.QUESTIONS:
        questions = []
    if questions:
        following = Dialogue(
            mentions=dialogue.mentions, open=_opened(scene, pending, beliefs, place, questions[0])
        )
    else:
        mentions = [*dialogue.mentions, *new_mentions(scene, memory, about, beliefs, pending.answers or [])]
        if len(mentions) > limits.MENTIONS:
            warnings.append(f"A dialogue holds {limits.MENTIONS:,} mentions, so the oldest have gone.")
        nouns = (said.head for _, said in about.utterance.phrases[:1])
        is_missed = beliefs[0].outcome == "no_referent" and any(nouns)
        is_excluding = any(said.exceptions for _, said in about.utterance.phrases)
        following = Dialogue(
            mentions=mentions[-limits.MENTIONS :], missed=is_missed or None, excluding=is_excluding or None
        )
    return Turn(heard, about, beliefs, contenders, questions, following, scene.warnings() + warnings)


def _as_answer(
    scene: IndexedScene, listener: Resolver, pending: OpenReference, heard: Heard
) -> tuple[Heard, list[Belief], OpenReference] | None:
    """None where the words start a new request."""
    answer, about = heard.utterance, listener.hear(pending.text or "")
    if answer.is_command and answer.verb.casefold() != about.utterance.verb.casefold() and not answer.forbids:
        names_object = any(said.head or said.pronoun for _, said in answer.phrases)
        if len({role for role, _ in answer.phrases}) > 1 or (about.utterance.verb and names_object):
            return None
        if not about.utterance.verb:
            about = replace(about, utterance=replace(about.utterance, verb=answer.verb, rest=answer.rest))
    if answer.phrases and (by_pact := listener.by_pact(heard)) and by_pact.outcome == "resolved":
        return None
    asked = Pending(scene, pending, listener.context.among)
    known = scene.index_by_id
    beliefs = [
        Belief.settled_on([known[each] for each in ids if each in known], scene.size)
        for ids in (pending.settled or [])[: max(len(about.phrases) - 1, 0)]
    ]
    belief = apply_answer(scene, asked, answer, listener.antecedents, listener.context)
    described = [
        said.text for _, said in answer.phrases if not (said.other or said.exceptions or said.unknown)
    ]
    if belief is None:
        said = answer.phrases[0].referent
        before = about.utterance.phrases[len(beliefs)].referent if about.phrases else Referent()
        keeps_noun = said.head is None and not (said.labels or said.unknown or said.pronoun)
        if len(answer.phrases) > 1 or not (keeps_noun or (len(about.phrases) > 1 and not answer.verb)):
            return None
        option = listener.option(replace(said, head=before.head) if keeps_noun else said)
        belief = listener.identify([option], answer, without=asked.original & ~asked.after(answer))
        if about.phrases:
            about = replace(
                about,
                phrases=[[option] if at == len(beliefs) else each for at, each in enumerate(about.phrases)],
            )
    terse = pending.terse or (answer.answer == "no" and not answer.phrases) or None
    answers = [*(pending.answers or ()), *filter(None, described)][-limits.QUESTIONS :]
    return about, [*beliefs, belief], pending.model_copy(update={"answers": answers or None, "terse": terse})


def _contenders(
    belief: Belief, said: Referent, describer: Describer, memory: Memory, *, every_doubt: bool
) -> tuple[Belief, list[Contender]]:
    """Among objects that nothing separates, any will do, so there is nothing to ask."""
    has_rivals = belief.contenders.bit_count() > 1 and len(belief.referents) == 1 and said.definite
    if belief.outcome == "no_referent" or (belief.outcome == "resolved" and not (every_doubt and has_rivals)):
        return belief, []
    contenders = contenders_of(belief, said, describer, memory)
    if belief.outcome == "resolved":
        return belief, contenders if len(contenders) > 1 else []
    alike = len(contenders) == 1 and belief.contenders.bit_count() > 1
    if alike and belief.literal and _are_interchangeable(describer.scene, belief.contenders, said):
        referents = sorted(belief.best_first(belief.contenders)[: said.count or 1])
        return replace(belief, outcome="resolved", referents=referents), []
    return belief, contenders


def _are_interchangeable(scene: IndexedScene, twins: int, said: Referent) -> bool:
    """Not if the speaker sees a difference ("the bigger one"), or the scene has one that cannot be said."""
    indices = indices_of(twins)
    differ = any(len({numbers.get(index) for index in indices}) > 1 for numbers in scene.numbers.values())
    differ |= scene.geometry is not None and len(set(scene.geometry.placed[indices].tolist())) > 1
    scores = (scene.chances(each) for each in (said.head, *said.properties) if each)
    is_unsure = any(
        each is not None and each[indices].min() < scene.setting.listener.resolved_above for each in scores
    )
    return not (said.selector or differ or is_unsure or scene.differ_in_what_is_forbidden(twins))


def _opened(
    scene: IndexedScene, pending: OpenReference, beliefs: list[Belief], place: int, question: PlannedQuestion
) -> OpenReference:
    ids, belief = scene.ids, beliefs[place]
    weights = {each.id: 0.0 for each in pending.candidates or ()}
    for index in indices_of(belief.contenders):
        weights[ids[index]] = min(max(belief.probabilities.item(index), LEAST_WEIGHT), 1)
    return pending.model_copy(
        update={
            "candidates": [Candidate(id=each, probability=weight) for each, weight in weights.items()],
            "question": PendingQuestion(
                kind=question.kind,
                about=[ids[index] for index in question.about],
                either_way=[ids[index] for index in question.either_way] or None,
            ),
            "asked": [*(pending.asked or ()), question.text],
            "settled": [[ids[index] for index in each.referents] for each in beliefs[:place]] or None,
        }
    )
