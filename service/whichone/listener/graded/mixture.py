"""The chance of each object, summed over the readings of a phrase and over whom its words compare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import log
from typing import NamedTuple

import numpy as np

from whichone.contract import work
from whichone.grounding.denotation import denote
from whichone.listener import priors
from whichone.listener.confusions import near_misses
from whichone.listener.context import Context
from whichone.listener.crisp import MOST_GRADED, CrispFit
from whichone.listener.graded.grader import Grader
from whichone.listener.graded.meanings import by_geometry
from whichone.listener.graded.network import Network, ReadingFeatures, totals
from whichone.listener.graded.parts import Hint, Part, split
from whichone.listener.graded.weights import weights_of
from whichone.listener.heard import PhraseReading
from whichone.meaning.masks import indices_of, mask_of, mask_where
from whichone.meaning.tree import Party, Referent, Relation, SelectorStep, View
from whichone.scene.scene import IndexedScene
from whichone.space.features import Features
from whichone.space.geometry import Floats

COSTLY = 4
"""From this cost on, a reading has left a word out."""
PLAIN_LENGTH = 40
"""A phrase of more characters than this is ever more likely to have been misread."""
_NEARNESS = frozenset({"near", "next to", "at", "of", "with", "facing", "opposite"})


class GradedBelief(NamedTuple):
    probabilities: Floats
    """For each object of the scene. They sum to 1 with `none`."""
    none: float
    """The chance that none of the objects that were weighed is meant."""
    weighed: int
    allowed: int
    """Those of them of which no part of the phrase is plainly false."""


def weigh_by_degrees(
    scene: IndexedScene, options: Sequence[PhraseReading], plains: Sequence[CrispFit], context: Context
) -> GradedBelief:
    """Weighs the objects by all that a phrase says, and by where people stand.

    `plains` has, for each reading among `options`, what its words come to that are simply so or not."""
    network = Network()
    grader = add_phrase(network, scene, options, plains, context)
    links = network.links()
    chances = network.chances(links, weights_of(scene.setting.listener).arithmetic)
    objects = links.objects[:-1]
    weighed = mask_of(objects.tolist())
    allowed = weighed if plains[0].contenders else 0
    for part in plains[0].parts:
        allowed &= _allowed_by(scene, grader, part, options[0].settled.referent.view, plains[0].contenders)
    if len(objects) == 1 and not plains[0].parts:
        chances = np.array([1.0, 0.0])  # Where it stands says nothing against the only one that fits.
    return GradedBelief(totals(objects, chances[:-1], scene.size), chances.item(-1), weighed, allowed)


def chances_by_words(scene: IndexedScene, said: Referent, pool: int, speaker: Party) -> Floats | None:
    """The chance of each object, for a phrase that is read as it was meant and whose other words leave the
    pool. None if nothing in it holds by degrees."""
    parts = split(scene, said, pool)[1]
    if not parts:
        return None
    network = Network()
    grader = Grader(scene, speaker, network)
    objects, claims = grader.pool(pool).objects, grader.claims(parts, said.view, pool)
    reading = ReadingFeatures({}, {by_geometry("base", scene.geometry): 1.0}, {})
    network.add_candidates(objects, reading, np.zeros(len(objects)), claims)
    _end_phrase(network, scene, parts)
    chances = network.chances(network.links(), weights_of(scene.setting.listener).arithmetic)
    return totals(objects, chances[:-1], scene.size)


def is_weighed_by_degrees(scene: IndexedScene, plain: CrispFit, context: Context) -> bool:
    """Whether the words hold by degrees, or where someone stands has a say in how well they fit."""
    is_attended = scene.geometry and scene.geometry.attending and priors.attention(scene, context.is_pointing)
    return bool(plain.parts or is_attended) and 0 < _compared(plain).bit_count() <= MOST_GRADED


def add_phrase(
    network: Network,
    scene: IndexedScene,
    options: Sequence[PhraseReading],
    plains: Sequence[CrispFit],
    context: Context,
) -> Grader:
    """Adds a candidate for each reading and object to the network."""
    work.charge(
        sum(work.grading(len(each.parts), min(_compared(each).bit_count(), MOST_GRADED)) for each in plains)
    )
    grader, attention = Grader(scene, context.speaker, network), priors.attention(scene, context.is_pointing)
    # The network weighs attention itself, so that it can be fitted.
    attended = weights_of(scene.setting.listener).weighted_sum("attention", attention)
    if _points_elsewhere(scene, options[0], plains[0]):
        attention = {f"{name}, against the words": each for name, each in attention.items()}
    for option, plain in zip(options, plains, strict=True):
        said, doubts = option.settled.referent, _doubts(scene, option, plain)
        known = plain.log_weights - attended
        for kinds, pool in _pools(scene, said, plain, context.among):
            objects = grader.pool(pool).objects
            weights = known if pool & _compared(plain) else np.zeros(scene.size) + context.evidence
            # Nobody needs a place to tell a thing from others of its noun where there are none.
            kinds += ("needless place",) if plain.parts and len(objects) == 1 else ()
            likelihood = {by_geometry(kind, scene.geometry): 1.0 for kind in kinds} | doubts
            likelihood["cost"] = option.cost - options[0].cost
            reading = ReadingFeatures(
                likelihood,
                {by_geometry("base", scene.geometry): 1.0, **doubts},
                {name: np.take(each, objects) for name, each in attention.items()},
            )
            best = weights[indices_of(pool | _compared(plain))].max()
            network.add_candidates(
                objects, reading, weights[objects] - best, grader.claims(plain.parts, said.view, pool)
            )
    _end_phrase(network, scene, plains[0].parts)
    return grader


def _end_phrase(network: Network, scene: IndexedScene, parts: list[Part]) -> None:
    network.end_phrase({by_geometry("base", scene.geometry): 1.0, "said": min(len(parts), 3)})


def own_noun(scene: IndexedScene, said: Referent) -> int:
    """The objects that are called just this: a chair, and no armchair."""
    if said.head is None:
        return 0
    word, found = said.head.term.word, 0
    is_plural = said.plural or word.is_plural
    for term, objects in scene.objects_by_term.items():
        own = term.word
        is_same = own.cue == word.cue or (own.concept == word.concept and not own.coined)
        found |= objects if term.slot == "noun" and is_same and own.is_plural == is_plural else 0
    return found


def _compared(plain: CrispFit) -> int:
    """The contenders. Where nothing fits the other words, the places still say what comes nearest."""
    return plain.contenders or plain.pool


def _points_elsewhere(scene: IndexedScene, option: PhraseReading, plain: CrispFit) -> bool:
    """Whether the words name a place that fits some object, and plainly fits none that is at hand."""
    if not (scene.geometry and scene.geometry.attending and option.settled.referent.relations):
        return False
    fitting = option.fit.possible & plain.contenders
    return bool(fitting) and not fitting & mask_where(scene.geometry.at_hand)


def _doubts(scene: IndexedScene, option: PhraseReading, plain: CrispFit) -> Features:
    """The signs that a reading has missed some of what was meant."""
    settled, many = option.settled, log(max(_compared(plain).bit_count() / 3, 1))
    return {
        "loose noun": not plain.exact,
        "no noun": not plain.contenders,
        "unverified": min(len(settled.unverified), 2),
        "unknown": bool(settled.unknown or settled.guessed),
        "unchecked among many": (not settled.is_literal) * many,
        "many, face to face": bool(scene.geometry and scene.geometry.is_face_to_face) * many,
        "costly": option.cost >= COSTLY,
        "long": log(max(len(settled.said.text) / PLAIN_LENGTH, 1)),
        "parts": log(max(len(plain.parts), 1)),
    }


def _pools(
    scene: IndexedScene, said: Referent, plain: CrispFit, among: int
) -> Iterator[tuple[tuple[str, ...], int]]:
    """Whom the words may compare, each with its features: all that the noun fits, just those that are called
    so, just those at hand, or others like them."""
    compared, geometry = _compared(plain), scene.geometry
    if not 0 < compared.bit_count() <= MOST_GRADED:
        return
    own = own_noun(scene, said) & compared
    if own in (0, compared):
        yield (), compared
    else:
        yield from ((("own noun",), own), (("wider noun",), compared))
    is_attended = bool(geometry and geometry.attending)
    at_hand = mask_where(geometry.at_hand) & compared if geometry and is_attended and plain.parts else 0
    if at_hand.bit_count() > 1 and at_hand != compared:
        yield ("those at hand",), at_hand
    if said.head and plain.exact and (near := near_misses(scene, said.head) & among & ~compared):
        alike = denote(scene, replace(split(scene, said, near)[0], head=None), within=near).possible
        if (0 if is_attended else 1) < alike.bit_count() <= MOST_GRADED:
            yield ("like noun",), alike


def _allowed_by(scene: IndexedScene, grader: Grader, part: Part, view: View | None, objects: int) -> int:
    """The objects of which the part is not plainly false. The nearest of several is "near", however far."""
    if isinstance(part, SelectorStep):
        is_front = part.axis == "depth" and not part.from_high
        return objects & ~priors.behind_everyone(scene) if is_front else objects
    is_relative = isinstance(part, Relation) and not part.negated and part.preposition.concept in _NEARNESS
    if isinstance(part, Hint) or (is_relative and objects.bit_count() > 1):
        return objects
    return grader.verdict(part, view, objects).possible
