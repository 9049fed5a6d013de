"""Weighs every object against one phrase."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from whichone.contract import work
from whichone.contract.listener import ListenerParameters
from whichone.contract.requests import ResolveRequest
from whichone.grammar.phrasebook import split_tokens
from whichone.grammar.reading import Reading
from whichone.grounding.denotation import denote
from whichone.listener import posterior
from whichone.listener.posterior import Floats, Outcome
from whichone.meaning.tree import Referent
from whichone.reference.beliefs import Beliefs
from whichone.reference.memory import Memory
from whichone.reference.pragmatics import speaker_likelihoods
from whichone.scene.masks import flags_of, indices_of, mask_of, mask_where
from whichone.speaking.describer import Describer

# How much likelier an object is once the pair has used all of a phrase's strange words for it.
NICKNAME_ODDS = 200


@dataclass(slots=True)
class Belief:
    """What the listener makes of a phrase."""

    outcome: Outcome
    probabilities: Floats
    contenders: int
    """The objects that are worth asking about."""
    referents: list[int] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    literal: bool = True
    """Whether the words were understood and fit, so that any of several twins will do."""

    @classmethod
    def about_nothing(cls, size: int, unknown: Sequence[str] = ()) -> "Belief":
        return cls("no_referent", np.zeros(size), 0, unknown=list(unknown))

    @classmethod
    def settled_on(cls, referents: list[int], size: int) -> "Belief":
        mask = mask_of(referents)
        return cls("resolved", flags_of(mask, size) / mask.bit_count(), mask, referents)

    def best_first(self, mask: int) -> list[int]:
        return sorted(indices_of(mask), key=self.probabilities.item, reverse=True)


class Identification:
    def __init__(
        self,
        describer: Describer,
        parameters: ListenerParameters,
        memory: Memory,
        request: ResolveRequest | None = None,
    ) -> None:
        self._describer = describer
        self._scene = describer.scene
        self._size = describer.scene.size
        self._parameters = parameters
        self._memory = memory
        self._request = request
        self._listener = request.listener if request else "literal"
        self._beliefs = Beliefs(self._scene, parameters, memory, describer.reader)

    def weigh(self, description: Referent, reading: Reading, text: str, among: int) -> Belief:
        scene, parameters = self._scene, self._parameters
        work.charge(work.grounding(len(description.properties) + len(description.relations), self._size))
        firm = replace(
            description,
            properties=tuple(each for each in description.properties if each not in reading.hedged),
        )
        certain, fitting = denote(scene, firm, within=among)
        if not fitting and among != scene.everything and denote(scene, firm)[0]:
            # The words fit an object that is out of reach, so a near miss within reach is not what is meant.
            return Belief.about_nothing(self._size, reading.unknown)
        # The promise: where something fits word for word, near misses do not compete.
        exact = bool(fitting) and (self._listener != "cautious" or description.plural)
        pool = fitting if exact else among
        in_pool = flags_of(pool, self._size)
        literal = bool(fitting) and not reading.unknown
        if literal and exact and pool.bit_count() == 1 and not reading.hedged:
            return self._decided(description, in_pool.astype(float), pool, certain)

        log_beliefs, log_exact = self._beliefs.of(description, reading.hedged, pool, among, exact=exact)
        odds = posterior.log_odds(log_beliefs, self._focus)
        contenders = (
            pool
            if exact and not reading.hedged
            else pool & mask_where(posterior.plausible(odds, log_exact, parameters))
        )
        if self._listener == "pragmatic" and literal and self._request:
            odds = speaker_likelihoods(self._describer, self._request, description, pool, odds)

        evidence = self._memory.evidence(text)
        nicknamed = self._nicknamed(description, reading, text, pool)
        if evidence:
            odds = odds + evidence.log_weights
        if nicknamed:
            odds = odds + np.log(NICKNAME_ODDS) * flags_of(nicknamed, self._size)
        probabilities = np.zeros(self._size)
        probabilities[in_pool] = posterior.posterior(odds[in_pool], self._salience[in_pool])

        unknown = self._still_unknown(
            reading, int(probabilities.argmax()), evidence.familiar if evidence else frozenset()
        )
        if evidence and not scene.terms:
            # The scene says nothing of its objects, so only the pact can speak, and it weighs its own doubt.
            belief = self._by_lead(probabilities, pool if evidence.familiar else 0)
            belief.unknown, belief.literal = unknown, False
            return belief
        understood = (
            description.head
            or description.properties
            or description.relations
            or description.selector
            or description.exceptions
        )
        contenders = nicknamed | (contenders if understood or not unknown else 0)
        if literal and exact and (description.plural or not description.definite):
            return self._decided(description, probabilities, contenders or pool, certain)
        belief = self._by_lead(probabilities, contenders)
        belief.unknown, belief.literal = unknown, literal
        if belief.outcome == "resolved" and (
            unknown or (description.plural and (description.count or 0) > 1)
        ):
            belief.outcome, belief.referents = "uncertain", []
        return belief

    def _by_lead(self, probabilities: Floats, contenders: int) -> Belief:
        best = int(probabilities.argmax())
        if not contenders:
            return Belief("no_referent", probabilities, 0)
        outcome = posterior.outcome_of(probabilities, self._parameters)
        if not contenders >> best & 1:
            outcome = "ambiguous" if contenders.bit_count() > 1 else "uncertain"
        return Belief(outcome, probabilities, contenders, [best] if outcome == "resolved" else [])

    def _decided(self, description: Referent, probabilities: Floats, fitting: int, certain: int) -> Belief:
        """One object fits, or the phrase is plural or leaves the choice to the listener."""
        belief = Belief("resolved", probabilities, fitting)
        wanted = description.count or (None if description.plural else 1)
        surest = fitting if fitting.bit_count() == wanted or not certain & fitting else certain & fitting
        if wanted is None or surest.bit_count() == wanted:
            belief.referents = indices_of(surest)
        elif surest.bit_count() < wanted:
            belief.outcome, belief.contenders = "no_referent", 0
        elif description.definite:
            belief.outcome = "ambiguous"
        else:
            belief.referents = sorted(belief.best_first(surest)[:wanted])
        return belief

    def _nicknamed(self, description: Referent, reading: Reading, text: str, pool: int) -> int:
        """The objects for which the pair has used the words that are not understood, or that fit nothing."""
        memory = self._memory
        false = [
            each
            for each in (description.head, *description.properties)
            if each and not self._scene.fit(each)[1]
        ]
        if not (self._scene.terms and (false or reading.unknown)):
            return 0
        strange = " ".join([*reading.unknown, *(each.term.word.text for each in false)])
        names = [set(name) for name in (split_tokens(strange)[0], memory.content(text).split()) if name]
        used = (index for index in memory.texts if any(name <= memory.words(index) for name in names))
        return mask_of(list(used)) & pool

    def _still_unknown(self, reading: Reading, best: int, familiar: frozenset[str]) -> list[str]:
        """A word is understood once the pair has used it for this object, or earlier pairs have."""
        memory = self._memory
        if not (reading.unknown and familiar):
            return list(dict.fromkeys(reading.unknown))
        others: Sequence[int] = (
            [index for index in memory.texts if index != best] if self._scene.terms else []
        )
        known = familiar.difference(*map(memory.words, others)) | memory.words(best)
        return [
            word for word in dict.fromkeys(reading.unknown) if not known.issuperset(split_tokens(word)[0])
        ]

    @cached_property
    def _focus(self) -> Floats | float:
        given = self._scene.inventory.structured.get("focus")
        if not given:
            return self._parameters.focus
        # Where the caller marks what is in focus, the rest is outside it; and the other way round.
        focus = np.full(
            self._size,
            self._parameters.outside_focus if max(given.values()) > 0.5 else self._parameters.focus,
        )
        focus[list(given)] = list(given.values())
        return focus

    @cached_property
    def _salience(self) -> Floats:
        given, geometry = self._scene.inventory.structured.get("salience"), self._scene.geometry
        if not given and geometry:
            return posterior.box_salience(geometry.centres, geometry.halves)
        salience = np.ones(self._size)
        salience[list(given or ())] = list((given or {}).values())
        return salience
