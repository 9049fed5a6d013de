"""Decides what a turn's words are to the conversation: an answer, a correction or a new request."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.contract import limits
from whichone.contract.dialogue import OpenReference
from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief, phrases_of, step_with
from whichone.dialogue.answers import Pending
from whichone.dialogue.corrections import corrected, is_bare_place, is_correction, replaced
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.state import resumed
from whichone.dialogue.steps import work_out
from whichone.dialogue.unread import AS_A_NAME
from whichone.listener.belief import Belief
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import RolePhrase, Utterance
from whichone.parsing.parser import Readings


def continued(resolver: Resolver, said: Agenda) -> Agenda:
    """The request that stands after the words of `said`. It has their text if they start a new one."""
    dialogue = resolver.focus.dialogue
    if not (dialogue.open.text is not None or dialogue.open.candidates or dialogue.last):
        return said
    words = resolver.hear(said.clauses[0], is_pointing=said.gesture is not None).utterance
    if words.cancelled:
        return said
    if dialogue.open.wordings is not None:
        return _after_wording(resolver, dialogue.open, said, words) or said
    if dialogue.open.candidates:
        return _after_question(resolver, dialogue.open, said, words) or said
    if dialogue.last and words.link == "adds":  # "And then close it" waits for the same "if".
        return replace(said, condition=work_out(resolver, resumed(resolver, dialogue.last))[-1].condition)
    if dialogue.last and len(said.clauses) == 1 and is_correction(words):
        return corrected(resolver, resumed(resolver, dialogue.last), said) or said
    return said


def undecided(resolver: Resolver) -> Agenda:
    """The open request as it stood, for an answer that cannot be relied on."""
    nothing = resolver.agenda("")
    doubt = replace(resolver.hear(nothing.clauses[0]), utterance=Utterance(answer="unsure"), phrases=[])
    return continued(resolver, replace(nothing, clauses=[doubt]))


def _after_wording(
    resolver: Resolver, record: OpenReference, said: Agenda, answer: Utterance
) -> Agenda | None:
    """Goes on from the question whether a text was meant."""
    earlier, rivals = resumed(resolver, record), record.wordings or []
    if is_correction(answer) and len(said.clauses) == 1:
        steps = work_out(resolver, earlier)
        known = {each.place: each.belief for each in phrases_of(steps)}
        return corrected(resolver, replace(earlier, known=known), said)
    if answer.verb or any(each != Referent(pronoun=each.pronoun) for _, each in answer.phrases):
        return None
    if answer.answer == "yes" and not answer.unplaced:
        return _with_condition(earlier, answer)
    if answer.answer in ("no", "neither"):
        return replace(resolver.agenda(rivals[0]), wordings=rivals[1:]) if rivals else None
    return replace(earlier, wordings=rivals)


def _after_question(
    resolver: Resolver, record: OpenReference, said: Agenda, answer: Utterance
) -> Agenda | None:
    """Goes on from a question about one phrase."""
    found = _reopened(resolver, record)
    if found is None:
        return None
    earlier, steps, phrase = found
    pending, asked = Pending(resolver, record, phrase), step_with(steps, phrase).heard.utterance
    if answer.choices == AS_A_NAME:
        name = work_out(resolver, said)[0].phrases[0]
        return _answered(earlier, phrase, name.belief, answer) if name.is_resolved else None
    if answer.act == "command" and answer.answer == "yes" and answer.link == "adds":
        belief = pending.answered(Utterance(answer="yes"))
        return _extended(resolver, _answered(earlier, phrase, belief or pending.unchanged(), answer), said, 0)
    own = _as_answer(answer, asked, phrase, is_only=len(steps) == 1 and len(asked.phrases) == 1)
    if own is None or (answer.act == "command" and len(said.clauses) > 1 and len(steps) == 1):
        return _as_new_command(pending, said, answer, phrase, step_with(steps, phrase).condition)
    belief = pending.answered(own, said.gesture)
    is_elsewhere = phrase.role != "object" and any(is_bare_place(each) for _, each in own.phrases)
    if belief is not None and (belief.literal or not is_elsewhere):
        return _extended(resolver, _answered(earlier, phrase, belief, own), said, 1)
    if not _replaces_phrase(own, steps) or len(said.clauses) > 1:
        return None
    agenda = replaced(
        resolver, earlier, steps, phrase, said, without=pending.original & ~pending.left_by(own)
    )
    return agenda and _with_condition(
        replace(agenda, record=_recorded(record, phrase, own, is_named=False)), own
    )


def _reopened(
    resolver: Resolver, record: OpenReference
) -> tuple[Agenda, list[StepBelief], PhraseBelief] | None:
    """The open request with its steps, and the phrase that was asked about. None if it has no such phrase."""
    earlier = replace(resumed(resolver, record), record=record)
    steps = work_out(resolver, earlier)
    phrases, place = (
        list(phrases_of(steps)),
        len(record.settled or ()) if record.place is None else record.place,
    )
    if place < len(phrases) and (record.place is not None or len(steps) == 1):
        return earlier, steps, phrases[place]
    # The text was divided otherwise when it was stored, so the phrase is found by its candidates.
    earlier = replace(earlier, known={})
    steps, known = work_out(resolver, earlier), resolver.scene.index_by_id
    candidates = mask_of([known[each.id] for each in record.candidates or () if each.id in known])
    fitting = [each for each in phrases_of(steps) if each.belief.contenders & candidates]
    phrase = min(fitting, key=lambda each: each.is_resolved, default=None)
    return phrase and (earlier, steps, phrase)


def _as_answer(
    answer: Utterance, asked: Utterance, phrase: PhraseBelief, *, is_only: bool
) -> Utterance | None:
    """The part of the words that answers the question. None if they are a command of their own."""
    if answer.act != "command" or not answer.verb or answer.forbids:
        return _without_own_preposition(answer, asked, phrase)
    is_same = answer.verb.casefold() == asked.verb.casefold() and answer.rest in ("", asked.rest)
    only_chooses = answer.only_chooses and (asked.act == "command" or not is_only)
    if not (is_same and asked.act == "command") and not only_chooses:
        return None
    if len({role for role, _ in answer.phrases}) < 2:
        return answer
    others = [said for role, said in answer.phrases if role != phrase.role]
    if any(said != Referent(pronoun=said.pronoun) for said in others) or answer.relations != asked.relations:
        return None
    return replace(answer, phrases=tuple(each for each in answer.phrases if each.role == phrase.role))


def _without_own_preposition(answer: Utterance, asked: Utterance, phrase: PhraseBelief) -> Utterance:
    """Takes "in the red one" for "the red one", where the question is what to put something in."""
    said = answer.phrases[0].referent if len(answer.phrases) == 1 else Referent()
    if not is_bare_place(said) or said.relations[0].preposition.concept != asked.relations.get(phrase.role):
        return answer
    return replace(answer, phrases=(RolePhrase("object", said.relations[0].landmarks[0]),))


def _as_new_command(
    pending: Pending, said: Agenda, answer: Utterance, phrase: PhraseBelief, condition: str
) -> Agenda | None:
    """A new command whose object is a candidate: "yes, wash it". The old one's condition still holds."""
    objects = [each for each in answer.phrases if each.role == "object"]
    if phrase.role != "object" or len(objects) != 1 or objects[0].referent.head or objects[0].referent.labels:
        return None
    # Before a new verb, "no" may deny the old verb and not the object.
    reply = answer.answer if answer.answer == "yes" else None
    is_pronoun = objects[0].referent == Referent(pronoun=objects[0].referent.pronoun)
    if is_pronoun and not reply and said.gesture is None:
        belief: Belief | None = pending.unchanged()
    else:
        belief = pending.answered(replace(answer, phrases=tuple(objects), answer=reply), said.gesture)
    if belief is None:
        return None
    return replace(said, known={0: belief}, condition="" if answer.condition else condition)


def _replaces_phrase(answer: Utterance, steps: Sequence[StepBelief]) -> bool:
    """Whether words that fit no candidate stand for the phrase that was asked about, and are no new
    request."""
    if len(answer.phrases) != 1 or answer.act == "question":
        return False
    said = answer.phrases[0].referent
    keeps_noun = not (said.head or said.labels or said.unknown or said.pronoun)
    is_part = len(list(phrases_of(steps))) > 1 or is_correction(answer)
    return keeps_noun or (is_part and not answer.verb)


def _answered(earlier: Agenda, phrase: PhraseBelief, belief: Belief, answer: Utterance) -> Agenda:
    record = _recorded(earlier.record or OpenReference(), phrase, answer, is_named=True)
    return _with_condition(
        replace(earlier, known={**earlier.known, phrase.place: belief}, record=record), answer
    )


def _recorded(
    record: OpenReference, phrase: PhraseBelief, answer: Utterance, *, is_named: bool
) -> OpenReference:
    """The record of a phrase's questions, with what an answer has added."""
    names = [said.text for _, said in answer.phrases if not (said.other or said.exceptions or said.unknown)]
    answers = [*(record.answers or ()), *filter(None, names)][-limits.QUESTIONS :] if is_named else None
    terse = record.terse or (answer.answer == "no" and not answer.phrases)
    return record.model_copy(
        update={"answers": answers or None, "terse": terse or None, "place": phrase.place}
    )


def _with_condition(agenda: Agenda, answer: Utterance) -> Agenda:
    condition = " ".join(dict.fromkeys(filter(None, (agenda.condition, answer.condition))))
    return replace(agenda, condition=condition[: limits.TEXT_LENGTH])


def _extended(resolver: Resolver, agenda: Agenda, said: Agenda, first: int) -> Agenda | None:
    """The request with the steps of `said` from `first` on, as in "yes, and then close the box"."""
    starts = [each.span[0] for each in said.clauses[first:] if isinstance(each, Readings)]
    if not starts:
        return agenda
    text = f"{agenda.text.rstrip(' .')}. {said.text[min(starts) :]}"
    clauses = resolver.agenda(text).clauses if len(text) <= limits.TEXT_LENGTH else ()
    is_whole = len(clauses) == len(agenda.clauses) + len(starts)
    return replace(agenda, text=text, clauses=clauses) if is_whole else None
