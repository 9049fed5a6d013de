"""Meanings that depend on a view or on landmarks."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.graded import qualities
from whichone.listener.graded.meanings import BACKGROUNDS, RELATIONS, SAME_SCALE
from whichone.listener.graded.parts import background
from whichone.listener.graded.pool import Pool, Weighed
from whichone.listener.graded.scores import (
    CERTAIN,
    NEVER,
    Chance,
    Fixed,
    Joined,
    Linear,
    OneOf,
    Product,
    Reshaped,
    Score,
    some,
)
from whichone.listener.graded.viewpoints import Viewpoints, bearing, imagined_views, own_views, side
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import MIDDLE, Party, Referent, Relation, SelectorStep
from whichone.scene.scene import IndexedScene
from whichone.space.features import Indices, Room, standing
from whichone.space.geometry import ACROSS, DEPTH, UP, Geometry

Landmarks = Callable[[Referent, Indices], tuple[Indices, Score]]
"""What a landmark of some objects could be, and for each the chance that it would be called so."""

MOST_SEEN = 200
_DIRECTIONS = {
    "left of": (ACROSS, -1),
    "right of": (ACROSS, 1),
    "in front of": (DEPTH, -1),
    "behind": (DEPTH, 1),
}
_SPOTS = {"corner": "corner", "centre": "centre", "end": "end", "line": "middle", "row": "middle"}
_MIDDLES = {"up": "middle row", "row": "middle column"}
_TWO_ENDED = {"up": ("bottom", "top"), "company": ("together", "alone")}


class SpatialMeanings:
    def __init__(self, scene: IndexedScene, geometry: Geometry, speaker: Party, landmarks: Landmarks) -> None:
        self._scene = scene
        self._geometry = geometry
        self._speaker = speaker
        self._landmarks = landmarks
        self.room = Room(geometry)

    def relation(self, said: Relation, pool: Pool) -> Weighed:
        concept, objects = said.preposition.concept, pool.objects
        if concept == "between":
            return self._between(said, pool)
        meaning = RELATIONS[concept]
        landmarks, named = self._landmarks(said.landmarks[0], objects)
        pairs = self.room.pairs(objects, landmarks)
        is_bare = not (
            said.landmarks[0].properties or said.landmarks[0].relations or said.landmarks[0].selector
        )
        if is_bare and self.room.has_depth and (surface := background(said)):
            return qualities.scale(
                surface, pool, also={name: np.max(pairs[name], 1) for name in ("touching", "close", "nearby")}
            )
        odds = pool.odds(meaning, pairs, len(landmarks))
        if concept in ("above", "below") and self._is_flat(objects, landmarks):
            holds = self._seen(
                "behind" if concept == "above" else "in front of", "far end", odds, pool, landmarks
            )
        else:
            holds = (
                self._seen(concept, meaning, odds, pool, landmarks)
                if concept in _DIRECTIONS
                else Chance(odds)
            )
        return Weighed(meaning, _of_some(holds, named, objects, landmarks))

    def _seen(self, concept: str, meaning: str, odds: Score, pool: Pool, landmarks: Indices) -> Score:
        """Summed over the views."""
        views = self._views(meaning, pool, landmarks)
        shape = (len(pool.objects), len(landmarks))
        features = bearing(self.room, pool.objects, landmarks, views.direction(*_DIRECTIONS[concept]))
        by_view = Product(
            Reshaped(odds, (*shape, 1)), Linear(RELATIONS[concept], features, (*shape, len(views.forward)))
        )
        return OneOf(Product(Chance(by_view), views.chances))

    def _between(self, said: Relation, pool: Pool) -> Weighed:
        objects = pool.objects
        first, first_named = self._landmarks(said.landmarks[0], objects)
        second, second_named = self._landmarks(said.landmarks[-1], objects)
        _, holds = pool.chance("between", self.room.between(objects, first, second), len(first), len(second))
        own = objects[:, None, None]
        distinct = (own != first[:, None]) & (own != second) & (first[:, None] != second)
        by_pair = Product(
            holds, Reshaped(first_named, (-1, 1)), second_named, Fixed(np.where(distinct, CERTAIN, NEVER))
        )
        return Weighed("between", some(Reshaped(by_pair, (len(objects), -1)), 1))

    def step(self, step: SelectorStep, pool: Pool) -> Weighed:
        if step.adjective:
            meaning = SAME_SCALE.get(step.adjective.concept, step.adjective.concept)
            return qualities.scale(meaning, pool, turned=step.from_high, place=step.place)
        if step.axis == "distance":
            return self._distance(step, pool)
        if step.axis == "up" and self._is_flat(pool.objects):
            return self._along(replace(step, axis="depth"), "far end", pool)
        if step.place == MIDDLE and not self.room.has_depth:
            return qualities.scale(_MIDDLES.get(step.axis, "middle of a picture"), pool)
        if step.axis in _SPOTS:
            return qualities.scale(_SPOTS[step.axis], pool, turned=step.from_high, place=step.place)
        if step.axis == "company" or (step.axis == "up" and step.place == 1 and self.room.has_depth):
            return qualities.scale(_TWO_ENDED[step.axis][step.from_high], pool, place=step.place)
        by_axis = {"across": "side", "up": "side", "depth": "back" if step.from_high else "front"}
        return self._along(step, by_axis.get(step.axis, "compass"), pool)

    def _is_flat(self, *groups: Indices) -> bool:
        """On a table top, "top" and "above" are what they would be in a picture of it."""
        room, objects = self.room, np.concatenate(groups)
        is_level = np.ptp(room.centres[objects, UP]) < 0.5 * room.halves[objects, UP].min()
        return bool(self._geometry.poses and room.has_depth and is_level)

    def _seen_from(self, pool: Pool) -> Indices:
        """The objects that a view in words is of or from."""
        landmark = pool.view.landmark if pool.view else None
        return np.array(
            indices_of(denote(self._scene, landmark).possible if landmark else 0)[:MOST_SEEN], np.intp
        )

    def _parties(self, party: Party | None) -> list[Party]:
        poses = self._geometry.poses
        return [party] if party and party in poses else list(poses)

    def _views(self, meaning: str, pool: Pool, landmarks: Indices | None = None) -> Viewpoints:
        """Their chances are by landmark if there are landmarks, and otherwise by object."""
        room, view, seen = self.room, pool.view, self._seen_from(pool)
        placed = pool.objects if landmarks is None else landmarks
        if view and len(seen) and room.has_depth:
            anchors = seen[np.abs(room.centres[placed, None] - room.centres[seen]).sum(-1).argmin(1)]
            views = imagined_views(room, pool.placed, placed, anchors, view.stance)
            return views._replace(eyes=room.centres[anchors, None])
        if parties := self._parties(view.party if view else None):
            return own_views(room, self._geometry, parties, self._speaker, meaning)
        return imagined_views(
            room, pool.placed, placed, placed, "of it" if landmarks is None else "of landmark"
        )

    def _along(self, step: SelectorStep, meaning: str, pool: Pool) -> Weighed:
        sign, origins = 1 if step.from_high else -1, np.zeros(3)
        chances: Score = Fixed(np.zeros(1))
        if step.axis in ("across", "depth"):
            views = self._views(meaning, pool)
            direction, chances = (
                views.direction(ACROSS if step.axis == "across" else DEPTH, sign),
                views.chances,
            )
            origins = views.eyes if step.axis == "across" and self.room.has_depth else origins
        else:
            axis = (
                ACROSS
                if step.axis == "east"
                else DEPTH
                if step.axis == "north" and self.room.has_depth
                else UP
            )
            direction = sign * np.eye(3)[[axis]]
        features = side(pool.placed, direction, origins, step.place)
        if not self.room.has_depth:
            meaning = "side of a picture" if step.place == 1 else "rank in a picture"
        elif step.place != 1:
            meaning = "rank"
        meaning, holds = pool.chance(meaning, features, len(direction))
        return Weighed(meaning, OneOf(Product(holds, chances)))

    def _distance(self, step: SelectorStep, pool: Pool) -> Weighed:
        origin, view = step.origin, pool.view
        if origin is None and view and len(self._seen_from(pool)):
            # For whoever faces the bed, the nearest lamp is the one farthest from the bed.
            origin, step = view.landmark, replace(step, from_high=step.from_high != (view.stance == "facing"))
        if origin and not origin.party:
            return self._from_landmark(step, origin, pool)
        if parties := self._parties(origin.party if origin else None):
            return self._from_people(step, parties, pool)
        return qualities.scale("centre", replace(pool, checked={}), turned=step.from_high)

    def _from_landmark(self, step: SelectorStep, origin: Referent, pool: Pool) -> Weighed:
        landmarks, named = self._landmarks(origin, pool.objects)
        pairs = self.room.pairs(pool.objects, landmarks)
        surface = BACKGROUNDS.get(origin.head.term.word.concept) if origin.head else None
        if surface and self.room.has_depth and origin == Referent(origin.head, plural=origin.plural):
            return qualities.scale(
                surface, replace(pool, checked={}), turned=step.from_high, place=step.place
            )
        if step.place > 1:
            return qualities.ranked(
                np.min(pairs["distance"], 1) * (4 if step.from_high else -4), step.place, pool
            )
        meaning, holds = pool.chance("farthest" if step.from_high else "closest", pairs, len(landmarks))
        return Weighed(meaning, _of_some(holds, named, pool.objects, landmarks))

    def _from_people(self, step: SelectorStep, parties: list[Party], pool: Pool) -> Weighed:
        views, group = own_views(self.room, self._geometry, parties, self._speaker, "distance"), pool.placed
        meaning, scores = "farthest from a person" if step.from_high else "closest to a person", []
        for forward, eyes in zip(views.forward, views.eyes, strict=True):
            offsets = (group.centres - eyes) * [1, not self.room.has_depth, 1] / (0.15 * group.spread)
            distance = np.linalg.norm(offsets, axis=1)
            if step.place > 1:
                scores.append(
                    qualities.ranked(distance if step.from_high else -distance, step.place, pool).score
                )
            else:
                features = standing("distance", distance) | standing("depth", offsets @ forward)
                scores.append(pool.chance(meaning, features).score)
        by_view = Reshaped(Joined(scores), (len(scores), -1))
        return Weighed(meaning, OneOf(Product(by_view, Reshaped(views.chances, (-1, 1))), 0))


def _of_some(holds: Score, named: Score, objects: Indices, landmarks: Indices) -> Score:
    """It holds of some landmark. Nothing is its own."""
    return some(Product(holds, named, Fixed(np.where(objects[:, None] == landmarks, NEVER, CERTAIN))), 1)
