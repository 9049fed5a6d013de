"""Whether a colour that was measured, not named, is one to tell objects apart by."""

import numpy as np

from whichone.meaning.masks import first_of, flags_of
from whichone.meaning.tree import Property
from whichone.scene.facts import Stated
from whichone.scene.scene import IndexedScene
from whichone.space.geometry import lengths

# In CIELAB. Light and shade move a dull colour so far that only black against white is safe.
VIVID = 30
APART_IF_VIVID, APART_IF_DULL = 25, 70


def are_measured(scene: IndexedScene, objects: int) -> bool:
    """Whether they all have measured colours, and places that could be said instead."""
    colours = scene.measured_colours
    if colours is None or scene.geometry is None or not scene.scope.allows_places:
        return False
    return not np.isnan(colours[flags_of(objects, scene.size), 0]).any()


def faint_colour(scene: IndexedScene, targets: int, stated: Stated, distractors: int) -> Property | None:
    """The targets' colour, if it rules out another of their noun by less than a person could rely on."""
    colours = scene.measured_colours
    if colours is None or not are_measured(scene, targets):
        return None
    colour = next((each for each in stated[1] if each.attribute == "colour"), None)
    if colour is None:
        return None
    ruled_out = distractors & scene.fit(stated[0]).possible & ~scene.fit(colour).possible
    own = colours[first_of(targets)]
    needed = APART_IF_VIVID if np.hypot(*own[1:]) > VIVID else APART_IF_DULL
    return colour if (lengths(colours[flags_of(ruled_out, scene.size)] - own) < needed).any() else None
