"""Writes the outcome of a turn into the dialogue, and reads a stored request back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from whichone.contract import limits
from whichone.contract.dialogue import (
    Crowd,
    Dialogue,
    Mention,
    OpenReference,
    PendingQuestion,
    Progress,
)
from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief, phrases_of
from whichone.dialogue.answers import LEAST_WEIGHT
from whichone.dialogue.mentions import MOST_NAMED, names_given, references_of
from whichone.dialogue.questions import PlannedQuestion
from whichone.dialogue.resolver import Resolver
from whichone.listener.belief import Belief
from whichone.meaning.masks import indices_of
from whichone.scene.scene import IndexedScene


def resumed(resolver: Resolver, progress: Progress) -> Agenda:
    """A stored request. Objects that have left the scene are passed over."""
    scene, quantities = resolver.scene, dict(enumerate(progress.quantities or ()))
    known = {}
    for place, ids in enumerate(progress.settled or ()):
        if ids:
            objects = [scene.index_by_id[each] for each in dict.fromkeys(ids) if each in scene.index_by_id]
            known[place] = replace(Belief.settled_on(objects, scene.size), quantity=quantities.get(place))
    return replace(resolver.agenda(progress.text or ""), known=known, condition=progress.condition or "")


def with_question(
    resolver: Resolver,
    agenda: Agenda,
    steps: Sequence[StepBelief],
    phrase: PhraseBelief,
    question: PlannedQuestion,
) -> Dialogue:
    """The dialogue while a question about a phrase is open."""
    ids, record = resolver.scene.ids, record_for(agenda, phrase)
    weights = {each.id: 0.0 for each in record.candidates or ()}
    for index in indices_of(phrase.belief.contenders):
        weights[ids[index]] = min(max(phrase.belief.probabilities.item(index), LEAST_WEIGHT), 1)
    progress = _progress(resolver.scene, agenda, steps)
    is_implied = len(steps) == 1 and phrase.place == len(progress["settled"] or ())
    candidates: list[Any] = [{"id": each, "probability": weight} for each, weight in weights.items()]
    pending = OpenReference(
        **progress,
        place=None if is_implied else phrase.place,
        answers=record.answers,
        candidates=candidates,
        question=PendingQuestion(
            kind=question.kind,
            about=[ids[index] for index in question.listed or indices_of(question.about)],
            either_way=[ids[index] for index in indices_of(question.either_way)] or None,
        ),
        asked=[*(record.asked or ()), question.text],
        terse=record.terse,
    )
    return _while_open(resolver, pending)


def with_wording(
    resolver: Resolver, agenda: Agenda, steps: Sequence[StepBelief], question: PlannedQuestion
) -> Dialogue:
    """The dialogue while the request's text is being confirmed."""
    pending = OpenReference(
        **_progress(resolver.scene, agenda, steps),
        wordings=list(agenda.wordings or ()),
        question=PendingQuestion(kind=question.kind),
        asked=[question.text],
    )
    return _while_open(resolver, pending)


def record_for(agenda: Agenda, phrase: PhraseBelief) -> OpenReference:
    """The questions and answers so far about a phrase."""
    record = agenda.record
    return record if record and record.place == phrase.place else OpenReference()


def after_request(
    resolver: Resolver, agenda: Agenda, steps: Sequence[StepBelief]
) -> tuple[Dialogue, list[str]]:
    """The dialogue once nothing more is asked about a request, with any warning."""
    scene, before = resolver.scene, resolver.focus.dialogue
    mentions = [*before.mentions, *_new_mentions(resolver, agenda, steps)]
    is_full = len(mentions) > limits.MENTIONS
    mentions, phrases = mentions[-limits.MENTIONS :], list(phrases_of(steps))
    is_command = any(step.heard.utterance.act == "command" for step in steps)
    is_finished = is_command and bool(phrases) and all(each.is_resolved for each in phrases)
    has_ids = len(scene.inventory.structured.get("id", ())) == scene.size
    dialogue = Dialogue(
        mentions=mentions,
        last=Progress(**_progress(scene, agenda, steps)) if is_finished and has_ids else None,
        crowd=_crowd(resolver, steps[-1], len(mentions)) if has_ids else None,
        missed=_has_missed(resolver, steps) or None,
        excluding=any(each.said.exceptions for each in phrases) or None,
    )
    return dialogue, [f"A dialogue holds {limits.MENTIONS:,} mentions, so the oldest have gone."] * is_full


def _crowd(resolver: Resolver, step: StepBelief, mentions: int) -> Crowd | None:
    """The step's first role if it has too many objects for mentions. A step without objects leaves the
    earlier one."""
    if not (step.phrases and step.phrases[0].is_resolved):
        return resolver.focus.dialogue.crowd
    objects = next(iter(references_of(step)), [])
    return (
        Crowd(objects=[resolver.scene.ids[each] for each in objects], after=mentions)
        if objects[MOST_NAMED:]
        else None
    )


def _has_missed(resolver: Resolver, steps: Sequence[StepBelief]) -> bool:
    """Whether the last thing that was spoken of is no known object."""
    phrases = next((step.phrases for step in reversed(steps) if step.phrases), None)
    return not phrases[0].is_resolved if phrases else resolver.focus.is_stale


def _while_open(resolver: Resolver, pending: OpenReference) -> Dialogue:
    before = resolver.focus.dialogue
    return Dialogue(mentions=before.mentions, open=pending, crowd=before.crowd)


def _progress(scene: IndexedScene, agenda: Agenda, steps: Sequence[StepBelief]) -> dict[str, Any]:
    """The fields of a `Progress`."""
    beliefs = [each.belief if each.is_final else None for each in phrases_of(steps)]
    while beliefs and beliefs[-1] is None:
        beliefs.pop()
    quantities = [each and each.quantity for each in beliefs]
    return {
        "text": agenda.text,
        "settled": [[scene.ids[index] for index in each.referents] if each else [] for each in beliefs]
        or None,
        "quantities": quantities if any(quantities) else None,
        "condition": agenda.condition or None,
    }


def _new_mentions(resolver: Resolver, agenda: Agenda, steps: Sequence[StepBelief]) -> Iterator[Mention]:
    """A mention for each object of each role. A pronoun for the last reference adds none."""
    scene, memory = resolver.scene, resolver.memory
    answers = agenda.record.answers or () if agenda.record else ()
    words = memory.mentions[-1][1] if memory.mentions else None
    latest = next(iter(resolver.focus.references), [])
    for step in steps:
        is_pronoun = (
            len(step.phrases) == 1 and step.phrases[0].said.pronoun and not step.heard.utterance.nickname
        )
        for named in filter(None, names_given(scene, memory, step, answers)):
            objects = [index for index, _ in named]
            for place, (index, text) in enumerate(() if is_pronoun and objects == latest else named):
                joined = bool(place) if bool(place) != (text == words) else None
                yield Mention(object=scene.ids[index], text=text[: limits.TEXT_LENGTH], joined=joined)
                words = text
            latest = objects
