"""Hears a text and identifies its phrases, given all that a conversation and a request add to the words."""

from dataclasses import replace
from functools import partial

import numpy as np

from whichone.contract.requests import ResolveRequest
from whichone.dialogue.memory import Memory
from whichone.dialogue.preferences import preferred
from whichone.grounding.denotation import denote
from whichone.listener.belief import Belief
from whichone.listener.crisp import Context
from whichone.listener.identification import by_lead, identify
from whichone.listener.pointing import log_pointing
from whichone.listener.posterior import normalised
from whichone.listener.pragmatics import speaker_likelihoods
from whichone.listener.readings import Heard, PhraseReading, hear, option_for
from whichone.meaning.masks import flags_of, indices_of, mask_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance
from whichone.scene.scene import IndexedScene


class Resolver:
    def __init__(self, scene: IndexedScene, memory: Memory, request: ResolveRequest | None = None) -> None:
        self._scene = scene
        self._memory = memory
        self.context = Context(scene.everything, scene.speaker or "viewer", recall=memory.recall)
        if request is None:
            return
        given = request.among.get("object") if isinstance(request.among, dict) else request.among
        among = [scene.index_of(each, f"/among/{number}") for number, each in enumerate(given or ())]
        self.context = replace(
            self.context,
            among=mask_of(among) or scene.everything,
            cautious=request.listener == "cautious",
            reweigh=partial(speaker_likelihoods, scene, request) if request.listener == "pragmatic" else None,
            evidence=log_pointing(scene, request.pointing) if request.pointing else 0.0,
            is_pointing=request.pointing is not None,
        )

    def antecedents(self, said: Referent) -> list[int] | None:
        if self.context.is_pointing and said.pronoun in ("that", "it"):
            return None
        return self._memory.antecedents(said)

    def hear(self, text: str) -> Heard:
        return hear(self._scene, text, self.context.speaker, self.antecedents, self._memory.words)

    def option(self, said: Referent) -> PhraseReading:
        return option_for(self._scene, said, self.antecedents)

    def identify(
        self, options: list[PhraseReading], utterance: Utterance, *, first: bool = True, without: int = 0
    ) -> Belief:
        """One pointing goes with the first phrase, or with a later one that is just "that"."""
        scene, context, option = self._scene, self.context, options[0]
        said = option.settled.said
        if counted := self._memory.by_turn(said):
            options = [self.option(counted)]
            option, said = options[0], counted
        if context.is_pointing and (others := self._without_pointed(said)):
            options, context = [self.option(others)], replace(context, evidence=0.0, is_pointing=False)
            option, said = options[0], others
        if first and not context.is_pointing and (noun := self._noun_left_out(said)):
            options = [self.option(replace(said, head=noun))]
            option = options[0]
        if context.is_pointing and not (first or said.pronoun == "that"):
            context = replace(context, evidence=0.0, is_pointing=False)
        if utterance.forbids:
            return Belief.about_nothing(scene.size)
        among = preferred(
            scene,
            self._memory,
            option,
            context.among & ~without,
            utterance.handling if first else None,
            pointing=context.is_pointing,
        )
        is_open = (option.fit.possible & among).bit_count() != 1 or context.cautious
        # What is said now outranks what was said before, also where the scene cannot check it.
        heeds_pact = is_open and not (said.exceptions or option.settled.unverified)
        evidence = self._memory.evidence(said.text) if heeds_pact else None
        if evidence:
            context = replace(context, evidence=context.evidence + evidence.log_weights)
        belief = identify(scene, options, replace(context, among=among))
        if said.unknown and not (option.settled.referent.antecedents or evidence) and _is_all_unknown(said):
            return replace(belief, outcome="no_referent", contenders=0, referents=[])
        is_stale = self._memory.missed and said.pronoun and not context.is_pointing
        return belief.in_doubt() if is_stale or self._may_be_ruled_out(belief, utterance) else belief

    def _may_be_ruled_out(self, belief: Belief, utterance: Utterance) -> bool:
        # After "all but the hammer", "and the saw" may rule out the saw too.
        opening = utterance.glosses[0].role if utterance.glosses and not utterance.verb else ""
        if utterance.unplaced or (self._memory.excluding and opening in ("and", "or", "answer")):
            return True
        return any(self._is_just(each, belief) for each in utterance.retracted)

    def by_pact(self, heard: Heard) -> Belief | None:
        """Where the scene says nothing of its objects, only the pair's words can speak."""
        scene, utterance = self._scene, heard.utterance
        evidence = None if scene.terms else self._memory.evidence(heard.text)
        if evidence is None:
            return None
        probabilities = np.zeros(scene.size)
        among = flags_of(self.context.among, scene.size)
        probabilities[among] = normalised((evidence.log_weights + self.context.evidence)[among])
        belief = by_lead(scene, probabilities, self.context.among, literal=False)
        # The pact knows spellings and not meanings, so "not the rabbit" would count for the rabbit.
        turning = {"negation", "exception", "correction", "not", "none", "without", "than", "other"}
        is_turned = utterance.forbids or any(gloss.role in turning for gloss in utterance.glosses)
        return belief.in_doubt() if is_turned and not self._memory.called(heard.text) else belief

    def _noun_left_out(self, said: Referent) -> Property | None:
        """After "the left bottle", "the right one" is a bottle."""
        if said.head or said.pronoun or said.labels or not (said.selector and self._memory.references):
            return None
        noun = self._scene.read(self._memory.references[0][0])[0]
        with_noun = denote(self._scene, replace(said, head=noun, selector=())).possible
        return noun if with_noun.bit_count() > 1 else None

    def _without_pointed(self, said: Referent) -> Referent | None:
        """In "all but this one", the pointing shows what is not meant."""
        for exception in said.exceptions:
            if exception in (Referent(pronoun="that"), Referent(exception.head)) and not _is_only(
                self._scene, exception
            ):
                head = exception.head or said.head
                pointed = identify(self._scene, [self.option(Referent(head, pronoun="that"))], self.context)
                ruled_out = Referent(antecedents=tuple(pointed.referents or indices_of(pointed.contenders)))
                exceptions = tuple(ruled_out if each is exception else each for each in said.exceptions)
                return replace(
                    said, head=said.head or (head if said.other else None), other=False, exceptions=exceptions
                )
        return None

    def _is_just(self, retracted: Referent, belief: Belief) -> bool:
        """Whether the belief has come to what the speaker took back."""
        if belief.outcome != "resolved":
            return False
        earlier = identify(self._scene, [self.option(retracted)], self.context)
        is_definite = retracted.definite or earlier.contenders.bit_count() == 1
        return is_definite and bool(earlier.referents) and set(earlier.referents) <= set(belief.referents)


def _is_all_unknown(said: Referent) -> bool:
    return not (said.head or said.properties or said.relations or said.selector or said.labels)


def _is_only(scene: IndexedScene, said: Referent) -> bool:
    """Whether its noun needs no pointing."""
    return said.head is not None and scene.fit(said.head).possible.bit_count() < 2
