"""Positions and boxes, in axes that are the same for every frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

import numpy as np
from numpy.typing import NDArray

from whichone.meaning.tree import Party
from whichone.scene.masks import indices_of

Floats = NDArray[np.float64]
ACROSS, UP, DEPTH = range(3)

# A difference counts once it exceeds these shares of the span of the objects compared, of the scene's
# distance from the viewer, and of a box's side. People look closer at a row longer than UNCROWDED.
VISIBLE_OF_SPAN = 0.02
VISIBLE_OF_DISTANCE = 0.005
UNCROWDED = 20
VISIBLE_OF_BOX = 0.15
NEAR_OF_SPAN = 0.2


@dataclass(frozen=True, slots=True, eq=False)
class Pose:
    position: Floats
    facing: Floats
    """A level unit vector."""
    in_scene: bool = True
    """False for whoever looks at a picture, to whom nothing in it is nearer than anything else."""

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
        self.has_depth = has_depth
        self.placed = ~np.isnan(centres[:, 0])
        known, sizes = centres[self.placed], halves[self.placed]
        span = float(np.linalg.norm((known + sizes).max(axis=0) - (known - sizes).min(axis=0)))
        self.near = NEAR_OF_SPAN * span
        viewer = poses.get("viewer")
        eye = known.mean(axis=0) if viewer is None else viewer.position if viewer.in_scene else 0
        self._finest = VISIBLE_OF_DISTANCE * float(np.abs(known - eye).max())
        self.grain = max(VISIBLE_OF_SPAN * span, self._finest)
        # A few objects are looked up faster in lists.
        self._points: list[tuple[float, ...]] = [
            tuple(point) if placed else ()
            for point, placed in zip(
                centres[:, : 2 + self.has_depth].tolist(), self.placed.tolist(), strict=True
            )
        ]
        self._box_margins: list[list[float]] = (2 * VISIBLE_OF_BOX * halves).T.tolist()
        self.margins: Floats = np.where(halves > 0, 2 * VISIBLE_OF_BOX * halves, self.grain)
        """The least difference that shows within the whole scene."""

    def grain_among(self, indices: Sequence[int]) -> float:
        """The least difference that shows between the places of just these objects."""
        sides = []
        for column in zip(*filter(None, map(self._points.__getitem__, indices))):  # noqa: B905
            along = sorted(column)
            sides.append(along[-1] - along[0])
        return max(self._finest, VISIBLE_OF_SPAN * hypot(*sides))

    def margins_among(self, indices: list[int], axis: int, grain: float, count: int) -> list[float]:
        """In a pool of `count` objects. Never more than `margins`."""
        crowding, of_boxes = count / UNCROWDED if count > UNCROWDED else 1, self._box_margins[axis]
        return [(of_boxes[index] or grain) / crowding for index in indices]

    def is_nested(self, index: int, pool: int) -> bool:
        """Whether its box lies within another's, or another's within it."""
        if not self._box_margins[ACROSS][index]:
            return False
        others = indices_of(pool)
        apart = np.abs(self.centres[others] - self.centres[index])
        within = (apart <= np.abs(self.halves[others] - self.halves[index])).all(axis=1)
        return int(within.sum()) > 1

    def gaps(self, index: int) -> Floats:
        """The distance from one object's edge to each other's."""
        apart = np.maximum(np.abs(self.centres - self.centres[index]) - self.halves - self.halves[index], 0)
        gaps: Floats = np.sqrt(np.einsum("ij,ij->i", apart, apart))
        return gaps
