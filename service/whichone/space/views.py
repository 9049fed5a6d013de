"""From where left, right, front and back are seen.

A `Sight` has the poses from which a crisp verdict must hold. `Viewpoints` has all that a speaker may have
taken, for the graded listener to weigh.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from whichone.meaning.cache import SizedCache
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Party, View
from whichone.space.features import Features
from whichone.space.geometry import ACROSS, DEPTH, LEVEL, Floats, Geometry, Indices, Pose, lengths, unit
from whichone.space.groups import Group

OFF_CENTRE = 0.06
"""A landmark nearer the middle than this share of the scene's span can be faced from any side."""
CLEARLY_NEARER = 0.06
"""The share of the span by which one wall must be nearer than another to be the one behind a landmark."""
_ANGLES = np.arange(8) * np.pi / 4
_COMPASS = np.column_stack([np.sin(_ANGLES), np.zeros(8), np.cos(_ANGLES)])
_IS_SQUARE = (np.arange(8) % 2 == 0).astype(float)
_TURN_RIGHT = np.array([[0.0, 0, -1], [0, 0, 0], [1, 0, 0]])


class Sight(NamedTuple):
    """The poses that some words may be meant from. Only what holds from all of them is certain."""

    poses: tuple[Pose, ...] = ()
    """Empty where nobody knows."""
    guessed: bool = False
    """Whether they are worked out from a landmark, so that people may well have stood elsewhere."""


NO_SIGHT = Sight()


class Views:
    def __init__(self, geometry: Geometry | None, *, has_agent: bool) -> None:
        self._geometry = geometry
        self._has_agent = has_agent
        self._known: SizedCache[tuple[str, int], Sight] = SizedCache()

    def of(self, party: Party | None) -> Sight:
        """The sight of a party. With none, as for a bare "left", that of both the viewer and the agent."""
        poses = self._geometry.poses if self._geometry else {}
        if party:
            pose = poses.get(party if self._has_agent else "viewer")
            return Sight((pose,) if pose else ())
        viewer = poses.get("viewer")
        return Sight(() if viewer is None else tuple(poses.values()) if viewer.in_scene else (viewer,))

    def at(self, view: View, landmarks: int) -> Sight:
        """The sight that words give, as "facing the bed" does. `landmarks` are what those words fit."""
        key = (view.stance, landmarks)
        if (known := self._known.get(key)) is None:
            geometry, members = self._geometry, indices_of(landmarks)
            known = Sight()
            if geometry and not geometry.has_depth and view.stance == "facing":
                known = self.of(None)
            elif geometry and members and geometry.placed[members].all():
                known = (_facing if view.stance == "facing" else _seen_from)(geometry, members)
            self._known.keep(key, known, len(members))
        return known


def _facing(geometry: Geometry, landmarks: list[int]) -> Sight:
    places = geometry.centres[landmarks]
    place, front = places.mean(axis=0), geometry.fronts[landmarks].mean(axis=0)
    if lengths(front) > 0.9:
        return Sight(_towards(place, [-front]))
    viewer = geometry.poses.get("viewer")
    stand = viewer.position if viewer else geometry.middle
    ahead = (place - stand) * LEVEL
    # Nobody faces things that stand all around.
    if lengths(ahead) < OFF_CENTRE * geometry.span or ((places - stand) @ ahead <= 0).any():
        return Sight()
    return Sight(_towards(place, [ahead, *([] if viewer else _to_walls(geometry, landmarks))]), guessed=True)


def _to_walls(geometry: Geometry, landmarks: list[int]) -> list[Floats]:
    """The directions of the walls behind the landmarks, of which a corner has two."""
    centres, halves = geometry.centres[landmarks], geometry.halves[landmarks]
    room = np.array([centres - halves - geometry.low, geometry.high - centres - halves]).max(axis=1)
    sides = np.ptp([*(centres - halves), *(centres + halves)], axis=0)
    # A wide thing has its long side to the wall.
    walls = [
        (room[high, axis] + sides[axis] / 2, np.eye(3)[axis] * (1 if high else -1))
        for axis in (ACROSS, DEPTH)
        for high in (0, 1)
    ]
    nearest = min(distance for distance, _ in walls)
    return [way for distance, way in walls if distance <= nearest + CLEARLY_NEARER * geometry.span]


def _seen_from(geometry: Geometry, landmarks: list[int]) -> Sight:
    ways = np.where(
        np.isnan(geometry.fronts[landmarks]),
        geometry.middle - geometry.centres[landmarks],
        geometry.fronts[landmarks],
    )
    facings = unit(ways * LEVEL)
    if len(landmarks) > 1 or np.isnan(facings).any():
        return Sight()
    return Sight((Pose(geometry.centres[landmarks[0]], facings[0]),), guessed=True)


def _towards(place: Floats, ways: list[Floats]) -> tuple[Pose, ...]:
    facings = unit(np.array(ways) * LEVEL)
    return () if np.isnan(facings).any() else tuple(Pose(place, each, in_scene=False) for each in facings)


class Viewpoints(NamedTuple):
    forward: Floats
    """A direction for each view."""
    eyes: Floats
    """Where each is seen from, counted from the middle of the scene."""
    meaning: str
    """Whose weights say how likely each view is."""
    features: Features
    """By object, landmark and view."""

    def directions(self, axis: int, sign: int) -> Floats:
        return sign * (self.forward @ _TURN_RIGHT if axis == ACROSS else self.forward)


def own_views(geometry: Geometry, poses: Sequence[Pose], usual: Pose | None, use: str) -> Viewpoints:
    """Those of the people who are there. How often the usual one is meant depends on its `use`."""
    forward = np.array([pose.facing for pose in poses])
    eyes = np.array([pose.position for pose in poses]) - geometry.middle
    return Viewpoints(forward, eyes, "whose view", {use: np.array([pose is usual for pose in poses])})


def imagined_views(group: Group, objects: Indices, anchors: Indices, stance: str) -> Viewpoints:
    """Where nobody's place is known: eight directions in which someone might look at an anchor.

    `objects` has, for each anchor, the object that is placed by it. Both are a row or a column."""
    geometry = group.geometry
    places, halves = geometry.places[anchors], geometry.bodies[anchors]
    reach = halves @ np.abs(_COMPASS.T)
    to_wall = (geometry.high - geometry.middle) @ np.abs(_COMPASS.T) - places @ _COMPASS.T - reach
    along = group.places @ _COMPASS.T

    def cosines(vectors: Floats) -> Floats:
        found: Floats = vectors @ _COMPASS.T / (lengths(vectors * LEVEL)[..., None] + 0.02 * geometry.span)
        return found

    features: Features = {
        "square": _IS_SQUARE,
        "outwards": cosines(places),
        "group outwards": cosines(group.middle),
        "at wall": np.exp(-np.maximum(to_wall, 0) / (0.04 * geometry.span)) * _IS_SQUARE,
        "broadside": np.log(halves @ np.abs(_COMPASS @ _TURN_RIGHT).T / reach).clip(-2, 2),
        "group abreast": np.exp(-2 * (along.max(axis=0) - along.min(axis=0)) / group.spread),
        "beyond the object": cosines(places - geometry.places[objects]),
        "beyond the group": cosines(places - group.middle),
    }
    return Viewpoints(_COMPASS, np.zeros((8, 3)), f"view {stance}", features)
