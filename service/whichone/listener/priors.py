"""How likely each object is to be meant beforehand: by its place, salience, focus and confidence."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener import posterior
from whichone.listener.graded.weights import weights_of
from whichone.listener.posterior import Floats
from whichone.meaning.masks import mask_where
from whichone.meaning.tree import Referent, SelectorStep
from whichone.scene.scene import IndexedScene
from whichone.space.features import Features

OFF_TO_A_SIDE = 0.15
"""The sine of the angle from straight ahead beyond which a thing is plainly on one side."""
MANY_TWINS = 5
"""Beside so many others like it, an object is easily described from the wrong side."""
SEEN = 0.5
"""Below this chance of being there and being as said, an object is not acted on without a question."""


def likely_there(scene: IndexedScene) -> int:
    return scene.everything if scene.confidence is None else mask_where(scene.confidence >= SEEN)


def is_there(scene: IndexedScene, objects: int) -> bool:
    return not objects & ~likely_there(scene)


def behind_everyone(scene: IndexedScene) -> int:
    """The objects at the back of all who stand in the scene. None where nobody's place is known."""
    geometry = scene.geometry
    if geometry is None or not (geometry.has_depth and geometry.poses):
        return 0
    behind = [geometry.is_behind(each) for each in geometry.poses.values()]
    return mask_where(np.all(behind, axis=0))


def on_other_side(scene: IndexedScene, step: SelectorStep) -> int:
    """The objects that are plainly on the other side than the step's, for all whose side it could be."""
    geometry = scene.geometry
    if step.axis != "across" or geometry is None or not (geometry.has_depth and geometry.poses):
        return 0
    party = step.view.party if step.view else None
    found = scene.everything
    for pose in [geometry.poses[party]] if party in geometry.poses else geometry.poses.values():
        beyond = np.sin(geometry.bearings(pose)) * (-1 if step.from_high else 1)
        found &= mask_where((beyond > OFF_TO_A_SIDE) & geometry.placed)
    return found


def may_mislead(scene: IndexedScene, said: Referent, fitting: int) -> bool:
    """Whether a place that fits just one object may yet be meant of another, given where people stand: they
    mix up sides face to face, and overlook what is not at hand."""
    geometry = scene.geometry
    if geometry is None or not geometry.attending:
        return False
    twins = denote(scene, replace(said, selector=(), relations=())).possible & ~fitting
    if geometry.is_face_to_face:
        is_side = any(each.axis == "across" and each.place == 1 for each in said.selector)
        return is_side and twins.bit_count() >= MANY_TWINS
    at_hand = mask_where(geometry.at_hand)
    return bool(said.selector and twins & at_hand) and not fitting & at_hand


def log_seen(scene: IndexedScene, said: Referent) -> Floats:
    """The log chance that each object is there, and is as said by the scene's scores."""
    chances = np.ones(scene.size) if scene.confidence is None else scene.confidence
    for each in filter(None, (said.head, *said.properties)):
        if (scored := scene.chances(each)) is not None:
            chances = chances * scored
    return posterior.log_of(chances)


def focus(scene: IndexedScene) -> Floats | float:
    given, parameters = scene.inventory.structured.get("focus"), scene.setting.listener
    if not given:
        return parameters.focus
    # Where the caller marks what is in focus, the rest is outside it; and the other way round.
    found = np.full(scene.size, parameters.outside_focus if max(given.values()) > 0.5 else parameters.focus)
    found[list(given)] = list(given.values())
    return found


def attention(scene: IndexedScene, is_pointing: bool) -> Features:
    """What the objects' places say of which is meant. Nothing beside a gesture or the caller's `salience`."""
    is_told = is_pointing or scene.inventory.structured.get("salience")
    return {} if is_told else scene.space.attention


def log_salience(scene: IndexedScene, *, is_pointing: bool) -> Floats:
    """The log prior of each object: its `salience`, or else what its place says."""
    given, salience = scene.inventory.structured.get("salience", {}), np.ones(scene.size)
    salience[list(given)] = list(given.values())
    stated = posterior.log_of(salience / max(salience.max(), 1e-12))
    features = attention(scene, is_pointing) if scene.geometry else None
    return (
        stated + weights_of(scene.setting.listener).weighted_sum("attention", features)
        if features
        else stated
    )
