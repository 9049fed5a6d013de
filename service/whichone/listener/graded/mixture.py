"""The chance of each object, summed over the readings of a phrase and over whom its words compare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whichone.contract import work
from whichone.grounding.denotation import denote
from whichone.listener.confusions import near_misses
from whichone.listener.crisp import MOST_GRADED, Context, CrispFit
from whichone.listener.graded.grader import Grader
from whichone.listener.graded.parts import split
from whichone.listener.graded.scores import Fixed, Joined, Linear, Power, Product, Score, Shares
from whichone.listener.readings import PhraseReading
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene
from whichone.space.features import Indices

NONE = -1
COSTLY = 4
"""From this cost on, a reading has left a word out."""


class Graded(NamedTuple):
    """A row for each reading and object, and a last one for "none of these", whose object is NONE."""

    log_chances: Score
    objects: Indices


def graded(
    scene: IndexedScene, options: Sequence[PhraseReading], plains: Sequence[CrispFit], context: Context
) -> Graded:
    work.charge(sum(work.grading(len(plain.parts), plain.contenders.bit_count()) for plain in plains))
    grader, rows, objects = Grader(scene, context.speaker), [], []
    for option, plain in zip(options, plains, strict=True):
        settled = option.settled
        doubts = {
            "unverified": min(len(settled.unverified), 2),
            "unknown": bool(settled.unknown or settled.is_doubtful),
            "costly": option.cost >= COSTLY,
        }
        sharpness = Linear(
            "sharpness", {"base": 1.0, "parts": float(np.log(max(len(plain.parts), 1))), **doubts}, (1,)
        )
        for kind, pool in _pools(scene, settled.referent, plain, context.among):
            indices = indices_of(pool)
            reading = {
                kind: 1.0,
                "cost": option.cost - options[0].cost,
                "loose noun": not plain.exact,
                "lone noun": len(indices) == 1,
                "objects": float(np.log(len(indices))),
                "parts": len(plain.parts),
                **doubts,
                **dict.fromkeys(option.choices, 1.0),
            }
            weights = (
                plain.log_weights if pool & plain.contenders else np.zeros(scene.size) + context.evidence
            )
            known = weights[indices] - weights[indices_of(pool | plain.contenders)].max()
            fit = grader.score(plain.parts, settled.referent.view, pool)
            rows.append(Product(Power(fit, sharpness), Linear("reading", reading, (1,)), Fixed(known)))
            objects += indices
    none = Linear(
        "none", {"base": 1.0, "said": len(plains[0].parts), "costly": options[0].cost >= COSTLY}, (1,)
    )
    return Graded(Shares(Joined([*rows, none])), np.array([*objects, NONE]))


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


def _pools(scene: IndexedScene, said: Referent, plain: CrispFit, among: int) -> Iterator[tuple[str, int]]:
    """Whom the words compare: all that the noun fits, just those that are called so, or others like them."""
    if not 0 < plain.contenders.bit_count() <= MOST_GRADED:
        return
    own = own_noun(scene, said) & plain.contenders
    if own in (0, plain.contenders):
        yield "one noun", plain.contenders
    else:
        yield from (("own noun", own), ("wider noun", plain.contenders))
    if said.head and plain.exact and (near := near_misses(scene, said.head) & among & ~plain.contenders):
        alike = denote(scene, replace(split(scene, said, near)[0], head=None), within=near).possible
        if 1 < alike.bit_count() <= MOST_GRADED:
            yield "like noun", alike
