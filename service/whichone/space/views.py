"""From where left, right, front and back are seen."""

from typing import NamedTuple

import numpy as np

from whichone.meaning.cache import SizedCache
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Party, View
from whichone.space.geometry import ACROSS, DEPTH, LEVEL, Floats, Geometry, Pose, lengths, unit

OFF_CENTRE = 0.06
"""A landmark nearer the middle than this share of the scene's span can be faced from any side."""
CLEARLY_NEARER = 0.06
"""The share of the span by which one wall must be nearer than another to be the one behind a landmark."""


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
        """With no party, a bare "left": the viewer's, which must then be the agent's too."""
        poses = self._geometry.poses if self._geometry else {}
        if party:
            pose = poses.get(party if self._has_agent else "viewer")
            return Sight((pose,) if pose else ())
        viewer = poses.get("viewer")
        return Sight(() if viewer is None else tuple(poses.values()) if viewer.in_scene else (viewer,))

    def at(self, view: View, landmarks: int) -> Sight:
        """ "Facing the bed" or "seen from the door", given the objects that the landmark's words fit."""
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
    """People face a thing squarely, with a wall behind it. In a corner, take that to be either or between."""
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
