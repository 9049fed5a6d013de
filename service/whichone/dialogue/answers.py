"""Updates the belief about an open reference with the answer to its question."""

from dataclasses import replace

import numpy as np

from whichone.contract.base import Id
from whichone.contract.dialogue import OpenReference
from whichone.grounding.denotation import denote
from whichone.listener.belief import Belief
from whichone.listener.binding.binder import bind
from whichone.listener.binding.phrase import Antecedents
from whichone.listener.crisp import Context
from whichone.listener.graded.parts import split
from whichone.listener.identification import identify
from whichone.listener.posterior import Floats, log_of
from whichone.listener.readings import PhraseReading
from whichone.meaning.masks import Fit, flags_of, indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Utterance
from whichone.scene.scene import IndexedScene

# A weight that has underflowed must not read as an object that was ruled out.
LEAST_WEIGHT = 1e-300


class Pending:
    """The question that was asked, about the objects that are still in the scene."""

    def __init__(self, scene: IndexedScene, pending: OpenReference, among: int) -> None:
        self._scene = scene
        known, question = scene.index_by_id, pending.question
        weights = {known[each.id]: each.probability for each in pending.candidates or () if each.id in known}
        self.weights: Floats = np.zeros(scene.size)
        self.weights[list(weights)] = [weight and max(weight, LEAST_WEIGHT) for weight in weights.values()]
        self.original = mask_of(weights) & among
        self.left = mask_of([index for index, weight in weights.items() if weight]) & among
        self.kind = question.kind if question else "open"
        self.is_polar = self.kind in ("confirm", "property")
        self.about = self._mask(question.about if question else [])
        self.either_way = self._mask(question.either_way or [] if question else [])
        self.offered = (
            [known.get(each) for each in question.about] if question and self.kind == "choice" else []
        )

    def _mask(self, ids: list[Id]) -> int:
        known = self._scene.index_by_id
        return mask_of([known[each] for each in ids if each in known])

    def after(self, answer: Utterance) -> int:
        """The candidates that a yes or a no leaves."""
        if self.is_polar and answer.answer == "yes":
            return self.left & (self.about | self.either_way)
        if self.is_polar and answer.answer == "no":
            return self.left & ~self.about
        is_refusal = answer.answer == "neither" or (self.offered and answer.answer == "no")
        return 0 if is_refusal and not answer.phrases else self.left


def apply_answer(
    scene: IndexedScene, pending: Pending, answer: Utterance, antecedents: Antecedents, context: Context
) -> Belief | None:
    """None where the words fit no candidate."""
    # "No, both" says that it is not just the one that was asked about.
    is_widened = answer.answer == "no" and any(
        said.plural and not said.exceptions for _, said in answer.phrases
    )
    left = pending.left if is_widened else pending.after(answer)
    phrases = [
        said
        for _, said in answer.phrases
        if not (answer.answer and said.pronoun and said == Referent(pronoun=said.pronoun))
    ]
    is_refusal = answer.forbids and any(said == Referent(said.head) for said in phrases)  # "no towel"
    understood, picked = not (answer.unplaced or is_refusal), 0
    for said in phrases:
        if (place := _place_in_list(said)) is not None and (pending.offered or said.count or said.labels):
            chosen = pending.offered[place:][:1] if place >= -len(pending.offered) else []
            fit = left & mask_of([index for index in chosen if index is not None])
            picked, understood = picked | (fit or left), understood and bool(fit)
            continue
        option = _among_candidates(scene, pending, _tied(said, pending), left, antecedents)
        if option is None:
            return None
        understood &= not (option.settled.is_doubtful or option.settled.unknown or option.settled.unverified)
        by_degrees = (
            split(scene, option.settled.referent, left)[1] and option.fit.certain != option.fit.possible
        ) or not option.fit.possible & left
        if by_degrees and len(phrases) == 1:
            belief = identify(scene, [option], replace(context, among=left, evidence=log_of(pending.weights)))
            return None if belief.outcome == "no_referent" else belief if understood else belief.in_doubt()
        named = scene.names.exactly(said.head.term) if said.head and not said.plural else 0
        picked |= option.fit.possible & left & named or option.fit.possible & left
    left = picked if phrases else left
    probabilities = pending.weights * flags_of(left, scene.size)
    if not left:
        return Belief("no_referent", probabilities, 0)
    belief = Belief("ambiguous", probabilities / probabilities.sum(), left)
    counted = phrases and _place_in_list(phrases[0]) is not None and pending.offered
    several = len(phrases) > 1 or bool(phrases and phrases[0].plural and not counted)
    indifferent = answer.answer == "indifferent" or (
        len(phrases) == 1 and not (phrases[0].definite or several or counted)
    )
    informative = bool(phrases) or (pending.is_polar and answer.answer in ("yes", "no"))
    if context.is_pointing and not (answer.answer and not phrases and not answer.phrases):
        return identify(
            scene, [PhraseReading(bind(scene, Referent()), Fit(left, left))], replace(context, among=left)
        )
    if not understood or not (informative or indifferent):
        return replace(belief, outcome="ambiguous" if left.bit_count() > 1 else "uncertain", literal=False)
    if several and not answer.forbids:
        return replace(belief, outcome="resolved", referents=indices_of(left))
    if left.bit_count() == 1 or indifferent or (answer.answer == "yes" and pending.kind == "confirm"):
        return replace(belief, outcome="resolved", referents=belief.best_first(left)[:1])
    return belief


def _place_in_list(said: Referent) -> int | None:
    """From 0, for "2", "number two" and "the second one"; -1 for "the last one"."""
    if said.count and said == Referent(count=said.count, plural=said.plural, definite=False):
        return said.count - 1
    if (
        len(said.labels) == 1
        and said == Referent(labels=said.labels)
        and not said.labels[0].tail
        and said.labels[0].text.isascii()
        and said.labels[0].text.isdigit()
    ):
        return int(said.labels[0].text) - 1 if int(said.labels[0].text) else None
    if (
        len(said.selector) == 1
        and said == Referent(selector=said.selector)
        and said.selector[0].axis == "order"
    ):
        step = said.selector[0]
        return -step.place if step.from_high else step.place - 1
    return None


def _tied(said: Referent, pending: Pending) -> Referent:
    """ "That one" is the one that was asked about, and "the other one" is not."""
    exceptions = tuple(_tied(each, pending) for each in said.exceptions)
    asked = pending.about if pending.is_polar else 0
    if (place := _place_in_list(said)) is not None and pending.offered:
        return Referent(antecedents=tuple(each for each in pending.offered[place:][:1] if each is not None))
    if said.pronoun and said.plural:
        return replace(said, pronoun=None, exceptions=exceptions)
    if said.pronoun and asked:
        return replace(said, pronoun=None, antecedents=tuple(indices_of(asked)), exceptions=exceptions)
    if said.other and asked:
        exceptions += (Referent(antecedents=tuple(indices_of(asked))),)
    return replace(
        said, exceptions=exceptions, other=False, pronoun=None if said.pronoun == "that" else said.pronoun
    )


def _among_candidates(
    scene: IndexedScene, pending: Pending, said: Referent, left: int, antecedents: Antecedents
) -> PhraseReading | None:
    """ "The left mug" counts among all mugs, "the left one" among those under discussion."""
    pools = [pending.original, left]
    by_degrees = None
    for pool in [scene.everything, *pools] if said.head and said.selector else pools:
        settled = bind(scene, said, antecedents, pool)
        option = PhraseReading(settled, denote(scene, settled.referent, within=pool))
        if option.fit.possible & left:
            return option
        plain, parts = split(scene, settled.referent, pool)
        by_degrees = option if parts and denote(scene, plain).possible & left else None
    return by_degrees
