"""Positions, boxes and poses in the same axes for every frame, and what they measure of one object."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot, sqrt

import numpy as np
from numpy.typing import NDArray

from whichone.meaning.tree import Party

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
ACROSS, UP, DEPTH = range(3)
RIGHTWARD, UPWARD, FORWARD = np.eye(3)
LEVEL = RIGHTWARD + FORWARD

# What is near, as a share of the scene's span. Between solid boxes it is counted from edge to edge.
NEAR_POINTS, NEAR_SOLIDS = 0.2, 0.1
UNCROWDED = 50
"""Among more objects than this, "near" shrinks with the room that each of them has."""
VISIBLE_OF_DISTANCE = 0.005
POINT_SIZE = 0.03
"""The side of an object that has no box, as a share of the scene's span."""
AT_HAND, ARM_AND_A_STEP = 0.25, 1.5
"""What is at hand is within this share of the scene's span, and within so many metres."""
TINY = 1e-9
_LEAST_LENGTH = 1e-30


@dataclass(frozen=True, slots=True, eq=False)
class Pose:
    position: Floats
    facing: Floats
    """A level unit vector."""
    in_scene: bool = True
    """False where only the direction is known, as for whoever looks at a picture: nothing is "nearest"."""
    is_given: bool = False
    """Whether the caller placed someone here, so that it tells what they attend to."""

    @property
    def right(self) -> Floats:
        return np.array([self.facing[DEPTH], 0.0, -self.facing[ACROSS]])


class Geometry:
    """The boxes of a scene, with a row for each object and the columns ACROSS, UP and DEPTH."""

    def __init__(
        self,
        centres: Floats,
        halves: Floats,
        fronts: Floats,
        poses: dict[Party, Pose],
        axes: Floats,
        *,
        has_depth: bool,
        metre: float,
        warnings: Sequence[str] = (),
    ) -> None:
        self.centres = centres
        """NaN where an object has no place."""
        self.halves = halves
        self.fronts = fronts
        """Unit vectors; NaN where an object has no `facing`."""
        self.poses = poses
        """Only of those whose place is known."""
        self.axes = axes
        """Turns the caller's x, y and z into these columns."""
        self.has_depth = has_depth
        self.warnings = warnings
        """Where the caller's boxes were not read as they were given."""
        self.plane = [ACROSS, DEPTH if has_depth else UP]
        """The axes of the floor, or of the picture."""
        self.placed: Flags = ~np.isnan(centres[:, ACROSS])
        self.boxed: Flags = halves.max(axis=1) > 0
        self.is_solid = bool(halves.all(axis=1).any())
        """Whether objects have boxes with three sides, which show what is on and in what."""
        self.is_picture = not (has_depth or self.is_solid)
        self.low: Floats = np.fmin.reduce(centres - halves)
        self.high: Floats = np.fmax.reduce(centres + halves)
        self.middle = (self.low + self.high) / 2
        self.span = max(hypot(*(self.high - self.low)), _LEAST_LENGTH)
        self.reach = min(AT_HAND * self.span, ARM_AND_A_STEP * metre)
        """How far from someone a thing may be to be at hand."""
        crowding = sqrt(max(1, np.count_nonzero(self.placed) / UNCROWDED))
        self.near = (NEAR_SOLIDS if self.is_solid else NEAR_POINTS) * self.span / crowding

    @cached_property
    def finest(self) -> float:
        """The least difference in place that anyone can see."""
        viewer = self.poses.get("viewer")
        eye = self.middle if viewer is None else viewer.position if viewer.in_scene else 0
        crowding = max(1, len(self.centres) / UNCROWDED)
        return VISIBLE_OF_DISTANCE * float(np.nanmax(np.abs(self.centres - eye))) / crowding

    @cached_property
    def places(self) -> Floats:
        """The centres as seen from the middle of the scene, where an object without a place is put."""
        return np.where(self.placed[:, None], self.centres - self.middle, 0)

    @cached_property
    def bodies(self) -> Floats:
        """Half sides that are never 0: a point is a small cube, and a flat box a thin one."""
        longest = self.halves.max(axis=1, keepdims=True)
        return np.where(
            longest > _LEAST_LENGTH, np.maximum(self.halves, 1e-3 * longest), POINT_SIZE / 2 * self.span
        )

    @cached_property
    def diagonals(self) -> Floats:
        return 2 * lengths(self.bodies)

    @cached_property
    def faces(self) -> Floats:
        """The area of each largest face. It stands for size, since nobody sees how thick a picture is."""
        found: Floats = 4 * self.bodies.prod(axis=1) / self.bodies.min(axis=1)
        return found

    @cached_property
    def heights(self) -> Floats:
        return 2 * self.bodies[:, UP]

    @cached_property
    def widths(self) -> Floats:
        """The longer of the two level sides."""
        return 2 * np.maximum(self.bodies[:, ACROSS], self.bodies[:, DEPTH])

    @cached_property
    def to_walls(self) -> Floats:
        """The gap to the nearer edge of the scene, along each axis of the plane."""
        gaps: Floats = self.high - self.middle - np.abs(self.places) - self.halves
        return np.maximum(gaps[:, self.plane], 0)

    @cached_property
    def to_corner(self) -> Floats:
        return lengths(self.to_walls)

    @cached_property
    def to_centre(self) -> Floats:
        return lengths(self.places[:, self.plane])

    def to_pose(self, pose: Pose) -> Floats:
        """The distance from someone: over the floor, or within the picture."""
        return lengths((self.places + self.middle - pose.position)[:, self.plane])

    def bearings(self, pose: Pose) -> Floats:
        """The angle at which someone sees each object, in radians to the right of straight ahead."""
        offsets = self.places + self.middle - pose.position
        found: Floats = np.arctan2(offsets @ pose.right, offsets @ pose.facing)
        return found

    def is_table_top(self, objects: Indices | Flags) -> bool:
        """Whether the objects all lie at one level before someone."""
        is_level = np.ptp(self.places[objects, UP]) < self.heights[objects].min() / 4
        return bool(self.poses and self.has_depth and is_level)

    def is_behind(self, pose: Pose) -> Flags:
        return (np.abs(self.bearings(pose)) > np.pi / 2) & self.placed

    @cached_property
    def attending(self) -> list[Pose]:
        """The poses of those whom the caller has placed in the scene."""
        return [pose for pose in self.poses.values() if pose.is_given] if self.has_depth else []

    @cached_property
    def is_face_to_face(self) -> bool:
        """Whether the two parties look opposite ways, so that one's left is the other's right."""
        return len(self.attending) == 2 and bool(self.attending[0].facing @ self.attending[1].facing < -0.5)

    @cached_property
    def at_hand(self) -> Flags:
        """What lies close before one of them, such as all that is on the table at which a robot stands."""
        found = np.zeros(len(self.centres), bool)
        for pose in self.attending:
            found |= (self.to_pose(pose) < self.reach) & ~self.is_behind(pose)
        return found & self.placed


def lengths(vectors: Floats) -> Floats:
    found: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return found


def unit(vectors: Floats) -> Floats:
    """NaN for a vector without length."""
    sizes = lengths(vectors)[..., None]
    return vectors / np.where(sizes < TINY, np.nan, sizes)
