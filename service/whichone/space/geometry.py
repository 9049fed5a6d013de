"""Positions and boxes, in axes that are the same for every frame."""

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


@dataclass(frozen=True, slots=True, eq=False)
class Pose:
    position: Floats
    facing: Floats
    """A level unit vector."""
    in_scene: bool = True
    """False where only the direction is known, as for whoever looks at a picture: nothing is "nearest"."""

    @property
    def right(self) -> Floats:
        return np.array([self.facing[DEPTH], 0.0, -self.facing[ACROSS]])


class Geometry:
    """Rows are objects. Columns are ACROSS, UP and DEPTH: the frame's own right, up and forward."""

    def __init__(
        self,
        centres: Floats,
        halves: Floats,
        fronts: Floats,
        poses: dict[Party, Pose],
        axes: Floats,
        *,
        has_depth: bool,
    ) -> None:
        self.axes = axes
        """Rows are ACROSS, UP and DEPTH in the caller's x, y and z."""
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
        self.placed: Flags = ~np.isnan(centres[:, ACROSS])
        self.is_solid = bool(halves.all(axis=1).any())
        """Whether objects have boxes with three sides, which show what is on and in what."""
        self.low: Floats = np.fmin.reduce(centres - halves)
        self.high: Floats = np.fmax.reduce(centres + halves)
        self.middle = (self.low + self.high) / 2
        self.span = hypot(*(self.high - self.low))
        crowding = sqrt(max(1, np.count_nonzero(self.placed) / UNCROWDED))
        self.near = (NEAR_SOLIDS if self.is_solid else NEAR_POINTS) * self.span / crowding

    @cached_property
    def finest(self) -> float:
        """The least difference in place that anyone can see."""
        viewer = self.poses.get("viewer")
        eye = self.middle if viewer is None else viewer.position if viewer.in_scene else 0
        crowding = max(1, len(self.centres) / UNCROWDED)
        return VISIBLE_OF_DISTANCE * float(np.nanmax(np.abs(self.centres - eye))) / crowding


def lengths(vectors: Floats) -> Floats:
    found: Floats = np.sqrt(np.einsum("...i,...i->...", vectors, vectors))
    return found


def unit(vectors: Floats) -> Floats:
    """NaN for a vector without length."""
    sizes = lengths(vectors)[..., None]
    return vectors / np.where(sizes < 1e-9, np.nan, sizes)
