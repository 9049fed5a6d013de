"""The claims that pick an object from among others: "the left one", "the tallest", "closest to the door"."""

from dataclasses import replace

import numpy as np

from whichone.listener.graded import qualities
from whichone.listener.graded.meanings import SAME_SCALE, SURFACES
from whichone.listener.graded.network import Claim
from whichone.listener.graded.pool import Pool
from whichone.listener.graded.relations import of_some_landmark
from whichone.listener.graded.spatial_context import SpatialContext
from whichone.meaning.tree import MIDDLE, Referent, SelectorStep
from whichone.space import features
from whichone.space.geometry import ACROSS, DEPTH, FORWARD, RIGHTWARD, UPWARD, Pose

_SPOTS = {"corner": "corner", "centre": "centre", "end": "end", "line": "middle", "row": "middle"}
_MIDDLES_OF_A_PICTURE = {"up": "middle row", "row": "middle column"}
_TWO_ENDED = {"up": ("bottom", "top"), "company": ("together", "alone")}
_DEPTHS_OF_A_PICTURE = ("front of a picture", "back of a picture")


def step_claim(around: SpatialContext, step: SelectorStep, pool: Pool) -> Claim:
    if step.adjective:
        meaning = SAME_SCALE.get(step.adjective.concept, step.adjective.concept)
        if meaning not in _TWO_ENDED["up"]:
            return qualities.scale(meaning, pool, turned=step.from_high, place=step.place)
        step = SelectorStep("up", step.place, (meaning == "top") != step.from_high)
    if step.axis == "distance":
        return _distance(around, step, pool)
    # On a table top, "top" is what it would be in a picture of it.
    if step.axis == "up" and around.geometry.is_table_top(pool.objects):
        return _along(around, replace(step, axis="depth"), "far end", pool)
    if meaning := _scale_of(step, has_depth=around.geometry.has_depth):
        return qualities.scale(meaning, pool, turned=step.from_high and step.axis in _SPOTS, place=step.place)
    by_axis = {"across": "side", "up": "side", "depth": "back" if step.from_high else "front"}
    return _along(around, step, by_axis.get(step.axis, "compass"), pool)


def _scale_of(step: SelectorStep, *, has_depth: bool) -> str:
    """The meaning of a step that needs no direction. Empty for one that does."""
    if not has_depth and step.place == MIDDLE:
        return _MIDDLES_OF_A_PICTURE.get(step.axis, "middle of a picture")
    if not has_depth and step.axis == "depth":
        return _DEPTHS_OF_A_PICTURE[step.from_high]
    if step.axis == "company" or (step.axis == "up" and step.place == 1 and has_depth):
        return _TWO_ENDED[step.axis][step.from_high]
    return _SPOTS.get(step.axis, "")


def _along(around: SpatialContext, step: SelectorStep, meaning: str, pool: Pool) -> Claim:
    has_depth, sign = around.geometry.has_depth, 1 if step.from_high else -1
    views, origins = None, np.zeros(3)
    if step.axis in ("across", "depth"):
        views = around.views(meaning, pool)
        directions = views.directions(ACROSS if step.axis == "across" else DEPTH, sign)
        origins = views.eyes if step.axis == "across" and has_depth else origins
    else:
        way = RIGHTWARD if step.axis == "east" else FORWARD if step.axis == "north" and has_depth else UPWARD
        directions = sign * way[None]
    if not has_depth:
        meaning = "side of a picture" if step.place == 1 else "rank in a picture"
    elif step.place != 1:
        meaning = "rank"
    return pool.claim(meaning, features.of_sides(pool.placed, directions, origins, step.place), views=views)


def _distance(around: SpatialContext, step: SelectorStep, pool: Pool) -> Claim:
    origin, view = step.origin, pool.view
    if origin is None and view and len(around.seen(pool)):
        # For whoever faces the bed, the nearest lamp is the one farthest from the bed.
        origin, step = view.landmark, replace(step, from_high=step.from_high != (view.stance == "facing"))
    if origin and not origin.party:
        return _from_landmark(around, step, origin, pool)
    if poses := [each for each in around.poses(origin.party if origin else None) if each.in_scene]:
        return _from_people(around, step, poses, pool)
    if not around.geometry.has_depth:
        return qualities.scale(_DEPTHS_OF_A_PICTURE[step.from_high], pool, place=step.place)
    return qualities.scale("centre", replace(pool, checked={}), turned=step.from_high)


def _from_landmark(around: SpatialContext, step: SelectorStep, origin: Referent, pool: Pool) -> Claim:
    surface = SURFACES.get(origin.head.term.word.concept) if origin.head else None
    if surface and around.geometry.has_depth and origin == Referent(origin.head, plural=origin.plural):
        return qualities.scale(surface, replace(pool, checked={}), turned=step.from_high, place=step.place)
    landmarks = around.landmarks(origin, pool.objects)
    pairs = around.pairs(pool.objects, landmarks.objects)
    if step.place > 1:
        distances = features.log_distances(pairs).min(axis=1)
        return pool.claim("ranked", features.ranking(distances * (16 if step.from_high else -16), step.place))
    return of_some_landmark(around, "farthest" if step.from_high else "closest", pool, pairs, landmarks, {})


def _from_people(around: SpatialContext, step: SelectorStep, poses: list[Pose], pool: Pool) -> Claim:
    group, views = pool.placed, around.views_of(poses, "distance")
    visible = 0.15 * group.spread
    distances = np.array([around.geometry.to_pose(pose)[pool.objects] for pose in poses]).T[:, None] / visible
    if step.place > 1:
        return pool.claim(
            "ranked", features.ranking(distances * (4 if step.from_high else -4), step.place), views=views
        )
    depths = (group.places @ views.forward.T)[:, None] / visible
    measured = features.standing("distance", distances) | features.standing("depth", depths)
    return pool.claim(
        "farthest from a person" if step.from_high else "closest to a person", measured, views=views
    )
