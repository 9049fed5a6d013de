"""Updates the belief about an open reference with the answer to its question."""

from dataclasses import replace

import numpy as np

from whichone.contract.base import Id
from whichone.contract.dialogue import OpenReference
from whichone.grammar.reading import Reading
from whichone.grounding.denotation import denote
from whichone.meaning.tree import Referent
from whichone.reference.identification import Belief
from whichone.scene.masks import flags_of, indices_of, mask_of
from whichone.scene.scene import Scene


def apply_answer(scene: Scene, pending: OpenReference, reading: Reading, among: int) -> Belief | None:
    """None where the words fit no candidate, and so start a new reference."""
    known = scene.index_by_id

    def mask(ids: list[Id] | None) -> int:
        return mask_of([known[each] for each in ids or () if each in known])

    weights = {known[each.id]: each.probability for each in pending.candidates or () if each.id in known}
    original = mask_of(weights) & among
    left = mask_of([index for index, weight in weights.items() if weight]) & among
    question = pending.question
    polar = question is not None and question.kind in ("confirm", "property")
    offered = question.about if question and question.kind == "choice" else []
    if question and polar and reading.answer == "yes":
        left &= mask(question.about) | mask(question.either_way)
    elif question and polar and (reading.answer == "no" or reading.other):
        left &= ~mask(question.about)
    elif not reading.parts and (reading.answer == "neither" or (offered and reading.answer == "no")):
        left = 0
    several = False
    if reading.parts:
        options = [known.get(each) for each in offered]
        fits = [_fit(scene, part, options, original, left) for part in reading.parts]
        if not all(fits):
            return None
        left = mask_of([index for fit in fits for index in indices_of(fit)])
        several = len(fits) > 1 or reading.parts[0].plural

    probabilities = np.zeros(scene.size)
    probabilities[list(weights)] = list(weights.values())
    probabilities *= flags_of(left, scene.size)
    if not left:
        return Belief("no_referent", probabilities, 0, unknown=reading.unknown)
    belief = Belief("ambiguous", probabilities / probabilities.sum(), left, unknown=reading.unknown)
    confirmed = reading.answer == "yes" and question is not None and question.kind == "confirm"
    indifferent = reading.answer == "indifferent" or (
        len(reading.parts) == 1 and not reading.parts[0].definite and not several
    )
    informative = bool(reading.parts) or (polar and reading.answer in ("yes", "no"))
    if (reading.unknown and not confirmed) or not (informative or indifferent):
        belief.literal = False
        belief.outcome = "ambiguous" if left.bit_count() > 1 else "uncertain"
    elif several:
        belief.outcome, belief.referents = "resolved", indices_of(left)
    elif left.bit_count() == 1 or confirmed or indifferent:
        belief.outcome, belief.referents = "resolved", belief.best_first(left)[:1]
    return belief


def _fit(scene: Scene, said: Referent, options: list[int | None], original: int, left: int) -> int:
    """ "The left mug" counts among all mugs, "the left one" among those under discussion."""
    if options and said.head is None and [step.axis for step in said.selector] == ["order"]:
        chosen = options[said.selector[0].place - 1 :][:1]
        return (
            left
            & mask_of([index for index in chosen if index is not None])
            & denote(scene, replace(said, selector=()))[1]
        )
    pools = (scene.everything, original, left) if said.head else (original, left)
    return next((fit for pool in pools if (fit := denote(scene, said, within=pool)[1] & left)), 0)
