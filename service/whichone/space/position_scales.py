"""The scales that positions give: along a direction, and by distance from something."""

from functools import partial

import numpy as np

from whichone.meaning.masks import indices_of, mask_of, mask_where
from whichone.meaning.tree import Axis
from whichone.space.geometry import (
    ACROSS,
    DEPTH,
    FORWARD,
    RIGHTWARD,
    UPWARD,
    Floats,
    Geometry,
    Pose,
    lengths,
)
from whichone.space.groups import Group
from whichone.space.pairs import Boxes, Pairs
from whichone.space.scales import Scale, Scales

# The share of a box's side by which it must be further along. One above another hardly overlaps it.
VISIBLE_OF_SIDE, VISIBLE_OF_SOLID, VISIBLE_OF_HEIGHT = 0.45, 0.6, 0.7
# Shares of the distances compared. Nobody sees the edges of a room or of a group exactly.
VISIBLE_IN_DISTANCE, VISIBLE_IN_ROOM, VISIBLE_IN_COMPANY = 1 / 3, 0.5, 0.5
# In units of what is near.
IN_CORNER, IN_CENTRE = 1.0, 1.5
VISIBLE_FROM_POSE, VISIBLE_FROM_ANOTHER = 0.02, 0.1
STRAIGHT = 0.3
"""The most that a row's breadth may be of its length."""
MOST_IN_COMPANY = 200


class PositionScales:
    def __init__(self, geometry: Geometry, boxes: Boxes, scales: Scales) -> None:
        self._geometry = geometry
        self._boxes = boxes
        self._remembered = scales.remembered

    def along(self, axis: Axis, pose: Pose | None = None) -> Scale | None:
        """The scale along an axis. "Across" and "depth" are as seen from the pose."""
        if axis == "depth" and not self._geometry.has_depth:
            return None
        return self._remembered((axis, None if axis == "up" else pose), partial(self._along, axis, pose))

    def _along(self, axis: Axis, pose: Pose | None) -> Scale:
        geometry = self._geometry
        if pose and axis in ("across", "depth"):
            way = pose.right if axis == "across" else pose.facing
        else:
            way = (
                RIGHTWARD if axis == "east" else FORWARD if axis == "north" and geometry.has_depth else UPWARD
            )
        values = geometry.centres @ way
        sides = 2 * geometry.halves @ np.abs(way)
        if axis == "up" and geometry.is_solid:
            # Heights are compared with the floor, however far apart the things stand.
            return Scale(values, np.maximum(VISIBLE_OF_HEIGHT * sides, geometry.finest), rough=True)
        share = (
            VISIBLE_OF_HEIGHT if axis == "up" else VISIBLE_OF_SOLID if geometry.is_solid else VISIBLE_OF_SIDE
        )
        return Scale(values, share * sides, geometry.centres - values[:, None] * way, rough=geometry.is_solid)

    def from_pose(self, pose: Pose) -> list[Scale]:
        """The distance from someone, both over the floor and in a straight line."""
        return self._remembered(("distance", pose), partial(self._from_pose, pose)) if pose.in_scene else []

    def _from_pose(self, pose: Pose) -> list[Scale]:
        geometry = self._geometry
        sides = 2 * geometry.halves[:, geometry.plane].max(axis=1)
        distances = [self._where_placed(geometry.to_pose(pose)), lengths(geometry.centres - pose.position)]
        margins = VISIBLE_OF_SOLID * sides
        if len(geometry.attending) < 2:
            return [
                Scale(each, np.maximum(margins, VISIBLE_FROM_POSE * each), rough=geometry.is_solid)
                for each in distances
            ]
        # Two who share a table judge each other's distances only roughly, and also from its edge.
        distances.append(np.abs((geometry.centres - pose.position) @ pose.facing))
        return [
            Scale(each, np.maximum(margins, VISIBLE_FROM_ANOTHER * each), rough=True) for each in distances
        ]

    def from_objects(self, landmarks: int) -> Scale:
        """The distance to the nearest of the landmarks."""

        def make() -> Scale:
            compared = Pairs(self._geometry, self._boxes, self._boxes.at(indices_of(landmarks)))
            distances = compared.distances.min(axis=1)
            return Scale(distances, self.margins_of(distances), rough=True)

        return self._remembered(("from", landmarks), make)

    def margins_of(self, distances: Floats) -> Floats:
        return np.maximum(VISIBLE_IN_DISTANCE * distances, self._geometry.finest)

    def in_room(self, axis: Axis) -> Scale:
        """The distance to the nearest "corner" of the scene, or to its "centre"."""

        def make() -> Scale:
            geometry = self._geometry
            distances = self._where_placed(geometry.to_corner if axis == "corner" else geometry.to_centre)
            limit = (IN_CORNER if axis == "corner" else IN_CENTRE) * geometry.near
            return Scale(distances, VISIBLE_IN_ROOM * (distances + geometry.near), limit=limit, rough=True)

        return self._remembered(axis, make)

    def in_company(self, pool: int) -> Scale | None:
        """The distance to the nearest other one of the pool."""
        if not 1 < pool.bit_count() <= MOST_IN_COMPANY:
            return None

        def make() -> Scale:
            members, values = np.array(indices_of(pool)), np.full(len(self._geometry.centres), np.nan)
            values[members] = Group(self._geometry, members).to_neighbour
            values = self._where_placed(values)
            return Scale(values, VISIBLE_IN_COMPANY * values, rough=True)

        return self._remembered(("company", pool), make)

    def clusters(self, pool: int, size: int) -> list[int]:
        """The clusters of the pool that have so many objects."""
        members = np.array(indices_of(pool))
        if not 1 < len(members) <= MOST_IN_COMPANY or not self._geometry.placed[members].all():
            return []
        return [
            mask_of(each.tolist()) for each in Group(self._geometry, members).clusters() if len(each) == size
        ]

    def squarely(self, pool: int) -> Pose:
        """A pose from which the pool lies in a row from left to right, as far as it lies in one."""

        def make() -> Pose:
            geometry = self._geometry
            members = [index for index in indices_of(pool) if geometry.placed[index]]
            places = geometry.centres[members] if members else np.zeros((1, 3))
            middle = places.mean(axis=0)
            east, north = (places - middle)[:, [ACROSS, DEPTH]].T
            angle = np.arctan2(2 * east @ north, east @ east - north @ north) / 2
            return Pose(middle, np.array([-np.sin(angle), 0, np.cos(angle)]), in_scene=False)

        return self._remembered(("row", pool), make, 6)

    def is_row(self, pool: int) -> bool:
        """Whether the pool is straight enough to have a middle from whichever side it is seen."""
        pose = self.squarely(pool)
        places = self._geometry.centres[indices_of(pool)] @ np.array([pose.right, UPWARD, pose.facing]).T
        *_, breadth, length = np.sort(np.ptp(places, axis=0)) if pool else np.zeros(3)
        return bool(breadth < STRAIGHT * length)

    def behind(self, pose: Pose) -> int:
        """The objects at the back of someone who stands in the scene."""
        if not pose.in_scene:
            return 0
        return mask_where(self._geometry.is_behind(pose))

    def _where_placed(self, values: Floats) -> Floats:
        return np.where(self._geometry.placed, values, np.nan)
