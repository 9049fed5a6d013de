"""Reasons to ask before acting, though the words have left one object."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener import priors
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


def is_alone_on_other_side(scene: IndexedScene, said: Referent) -> bool:
    """The only door is the leftmost, but that does not put it on my left."""
    sides = [each for each in said.selector if each.axis == "across"]
    if not sides or (said.view and said.view.landmark):
        return False
    only = denote(scene, replace(said, selector=())).possible
    return only.bit_count() == 1 and any(only & priors.on_other_side(scene, each) for each in sides)


def is_barely_seen(scene: IndexedScene, said: Referent, referents: list[int]) -> bool:
    return bool(referents) and priors.log_seen(scene, said).item(referents[0]) < np.log(priors.SEEN)


def may_be_own_landmark(scene: IndexedScene, said: Referent, referents: list[int]) -> bool:
    """ "The thing behind the chair" is presumably not another chair."""
    if said.head and said.head.term.word.concept != "thing":
        return False
    landmarks = (each for relation in said.relations if not relation.negated for each in relation.landmarks)
    return any(
        denote(scene, each).possible & mask_of(referents) for each in landmarks if each.head and each.definite
    )
