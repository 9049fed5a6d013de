"""Hears a clause and identifies its phrases, given all that a conversation and a request add to the words."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import get_args

from whichone.contract import work
from whichone.contract.dialogue import Dialogue
from whichone.contract.replies import Role
from whichone.contract.requests import ResolveRequest
from whichone.dialogue.agenda import Agenda, StepBelief
from whichone.dialogue.focus import Focus
from whichone.dialogue.memory import Memory
from whichone.dialogue.mentions import names_given
from whichone.dialogue.preferences import Habits
from whichone.dialogue.twins import Lookalikes
from whichone.dialogue.unread import AS_A_NAME, as_name, by_name
from whichone.listener.belief import Belief
from whichone.listener.by_words import hear_talk
from whichone.listener.context import Context
from whichone.listener.heard import Heard, PhraseReading, option_for
from whichone.listener.identification import identify
from whichone.listener.posterior import Floats
from whichone.listener.pragmatics import speaker_likelihoods
from whichone.listener.readings import choose_reading
from whichone.listener.steps import clauses_in
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing.parser import Readings
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer


@dataclass(frozen=True, slots=True)
class Resolver:
    """The listener at one point of a conversation."""

    scene: IndexedScene
    memory: Memory
    focus: Focus
    twins: Lookalikes
    context: Context
    among: Mapping[Role, int] = field(default_factory=dict)
    """The only candidates, for the roles that have any."""

    @classmethod
    def of(cls, describer: Describer, dialogue: Dialogue) -> "Resolver":
        """The listener after a dialogue, with default options."""
        scene = describer.scene
        _require_ids(scene, dialogue)
        known = scene.index_by_id if dialogue.mentions else {}
        memory = Memory(
            scene, [(known[each.object], each.text) for each in dialogue.mentions if each.object in known]
        )
        context = Context(scene.everything, scene.speaker or "viewer", recall=memory.recall)
        return cls(scene, memory, Focus(scene, dialogue, memory.phrase), Lookalikes(describer), context)

    def for_request(self, request: ResolveRequest) -> "Resolver":
        """The same with a request's `listener` and `among`."""
        scene = self.scene
        reweigh = partial(speaker_likelihoods, scene, request) if request.listener == "pragmatic" else None
        context = replace(self.context, cautious=request.listener == "cautious", reweigh=reweigh)
        return replace(self, context=context, among=_among(scene, request))

    def after(self, step: StepBelief) -> "Resolver":
        """The listener once a step has been said."""
        memory = self.memory.after(
            [each for named in names_given(self.scene, self.memory, step) for each in named]
        )
        focus = self.focus.after(step)
        return replace(self, memory=memory, focus=focus, context=replace(self.context, recall=memory.recall))

    def agenda(self, text: str, *, is_answer: bool = False) -> Agenda:
        """A text as a new request. `is_answer` says that a question is open."""
        if talk := hear_talk(self.scene, text):
            return Agenda(text, [talk])
        clauses = clauses_in(self.scene, text, self.context.speaker, self.memory.words, is_answer=is_answer)
        name = as_name(self.scene, self.memory, text, clauses)
        return Agenda(text, [name] if name else clauses)

    def hear(self, clause: Readings | Heard, *, is_pointing: bool = False) -> Heard:
        """The reading of a clause that fits best."""
        if isinstance(clause, Heard):
            return clause
        return choose_reading(self.scene, clause, partial(self.antecedents, is_pointing=is_pointing))

    def option(self, said: Referent, *, is_pointing: bool = False) -> PhraseReading:
        """A phrase, bound to the scene."""
        return option_for(self.scene, said, partial(self.antecedents, is_pointing=is_pointing))

    def antecedents(self, said: Referent, *, is_pointing: bool = False) -> list[int] | None:
        """What a pronoun or a name of the pair's own stands for. None leaves it to the words or a gesture."""
        if not said.pronoun:
            return self.memory.named(said)
        if is_pointing and said.pronoun == "that":
            return None
        found = self.focus.antecedents(said.pronoun) or self.focus.acted_on(said.pronoun, 0, None)
        return found or (None if said.pronoun == "that" or (is_pointing and said.pronoun == "it") else [])

    def identify(
        self,
        options: list[PhraseReading],
        utterance: Utterance,
        role: Role = "object",
        *,
        without: int = 0,
        gesture: Floats | None = None,
    ) -> Belief:
        """The belief about one phrase of an utterance. It is none of the objects of `without`."""
        if utterance.forbids:
            return Belief.about_nothing(self.scene.size)
        among = self.among.get(role, self.scene.everything) & ~without
        context = replace(self.context, among=among, utterance=utterance)
        said = options[0].settled.said
        if gesture is not None:
            context = replace(context, evidence=gesture, is_pointing=True)
        if utterance.choices == AS_A_NAME:
            return by_name(self.scene, self.memory, said, context)
        if gesture is None:
            belief = self._by_words(self._in_focus(options, context, role, without), context, role)
        else:
            belief = self._by_gesture(options, context, role)
        if (gesture is None and self._is_unsure_of(said, role)) or self._may_be_ruled_out(belief, utterance):
            return belief.in_doubt()
        return self._with_any_twin(belief, said)

    def _with_any_twin(self, belief: Belief, said: Referent) -> Belief:
        """Resolves a choice among objects that nothing separates, as any of them will do."""
        is_open = belief.outcome in ("ambiguous", "uncertain") and belief.contenders.bit_count() > 1
        with work.if_affordable():
            if is_open and belief.literal and self.twins.are(belief.contenders, said):
                referents = sorted(belief.best_first(belief.contenders)[: said.count or 1])
                return replace(belief, outcome="resolved", referents=referents)
        return belief

    def _in_focus(
        self, options: list[PhraseReading], context: Context, role: Role, without: int
    ) -> list[PhraseReading]:
        """The readings of a phrase, with what it leaves to the conversation filled in."""
        said, utterance = options[0].settled.said, context.utterance
        if said.pronoun and options[0].settled.referent.antecedents is not None:
            if utterance.act != "description" and role != "recipient":
                prefers = utterance.prefers if role == "object" else None
                found = self.focus.acted_on(said.pronoun, without, prefers)
            else:
                found = self.focus.antecedents(said.pronoun, without)
            if not found and said.pronoun == "that":
                return [self.option(said, is_pointing=True)]
            return [
                option_for(self.scene, said, lambda each: found if each is said else self.antecedents(each))
            ]
        filled = self.focus.filled_in(said)
        return options if filled is said else [self.option(filled)]

    def _by_gesture(self, options: list[PhraseReading], context: Context, role: Role) -> Belief:
        """Weighs a phrase together with a gesture, which may also show what is not meant."""
        said = options[0].settled.said
        if others := self._without_pointed(said, context):
            return self._by_words(
                [self.option(others)], replace(context, evidence=0.0, is_pointing=False), role
            )
        if said.pronoun in ("it", "he or it"):
            options = [self.option(replace(said, pronoun="that"), is_pointing=True)]
        return self._by_words(options, context, role)

    def _by_words(self, options: list[PhraseReading], context: Context, role: Role) -> Belief:
        """Weighs a phrase's words, with the speaker's habits and the pair's pacts where they leave a
        choice."""
        phrase, fit = options[0].settled, options[0].fit
        said = phrase.said
        among = Habits(self.scene, self.memory, self.focus, options[0], context, role).preferred()
        is_open = (fit.possible & among).bit_count() != 1 or context.cautious
        # What is said now outranks what was said before, also where the scene cannot check it.
        is_plain = not (said.exceptions or said.relations or said.selector or phrase.unverified)
        pact = self.memory.evidence(said.text) if is_open and is_plain else None
        evidence = context.evidence + pact.log_weights if pact else context.evidence
        belief = identify(self.scene, options, replace(context, among=among, evidence=evidence))
        if _is_all_unknown(said) and not (phrase.referent.antecedents or pact):
            return replace(belief, outcome="no_referent", contenders=0, referents=[])
        return belief

    def _without_pointed(self, said: Referent, context: Context) -> Referent | None:
        """For "all but this one", the phrase with the object that is pointed at as its exception."""
        for exception in said.exceptions:
            is_bare = exception in (Referent(pronoun="that"), Referent(exception.head))
            if is_bare and not (exception.head and self.scene.fit(exception.head).possible.bit_count() < 2):
                head = exception.head or said.head
                option = self.option(Referent(head, pronoun="that"), is_pointing=True)
                pointed = identify(self.scene, [option], context)
                ruled_out = Referent(antecedents=tuple(pointed.referents or indices_of(pointed.contenders)))
                exceptions = tuple(ruled_out if each is exception else each for each in said.exceptions)
                head = said.head or (head if said.other else None)
                return replace(said, head=head, other=False, exceptions=exceptions)
        return None

    def _is_unsure_of(self, said: Referent, role: Role) -> bool:
        """Whether a pronoun may stand for something else than a known mention, as "there" often does."""
        is_somewhere = said.pronoun == "that" and role == "destination" and not self.focus.steps
        landmarks = (each for relation in said.relations for each in relation.landmarks)
        has_pronoun = any(each.pronoun not in (None, "here") for each in (said, *landmarks))
        return is_somewhere or (self.focus.is_stale and has_pronoun)

    def _may_be_ruled_out(self, belief: Belief, utterance: Utterance) -> bool:
        """Whether the belief has come to what the speaker took back, or may be adding to an exception."""
        if belief.outcome != "resolved":
            return False
        # After "all but the hammer", "and the saw" may rule out the saw too.
        if self.focus.dialogue.excluding and not utterance.verb and (utterance.link or utterance.answer):
            return True
        for retracted in utterance.retracted:
            earlier = identify(self.scene, [self.option(retracted)], self.context)
            is_definite = retracted.definite or earlier.contenders.bit_count() == 1
            if is_definite and earlier.referents and set(earlier.referents) <= set(belief.referents):
                return True
        return False


def _require_ids(scene: IndexedScene, dialogue: Dialogue) -> None:
    identified = scene.inventory.structured.get("id", {})
    if (dialogue.mentions or dialogue.open.candidates) and len(identified) < scene.size:
        index = next(index for index in range(scene.size) if index not in identified)
        detail = "With a `dialogue`, every object needs an `id`, since indices shift when the scene changes."
        raise scene.inventory.error("id_required", index, None, detail)


def _among(scene: IndexedScene, request: ResolveRequest) -> dict[Role, int]:
    def mask(ids: list[str | int], pointer: str) -> int:
        return mask_of([scene.index_of(each, f"{pointer}/{number}") for number, each in enumerate(ids)])

    if isinstance(request.among, list):
        return dict.fromkeys(get_args(Role), mask(request.among, "/among"))
    return {role: mask(ids, f"/among/{role}") for role, ids in (request.among or {}).items()}


def _is_all_unknown(said: Referent) -> bool:
    return bool(said.unknown) and not (
        said.head or said.properties or said.relations or said.selector or said.labels
    )
