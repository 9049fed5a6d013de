"""Positions and boxes, as the viewer sees them."""

from collections.abc import Sequence
from math import hypot

import numpy as np
from numpy.typing import NDArray

from whichone.contract.errors import WhichOneError
from whichone.contract.objects import Frame, Viewer
from whichone.contract.requests import LanguageOptions, SceneOptions
from whichone.scene.inventory import Inventory
from whichone.scene.masks import indices_of

Floats = NDArray[np.float64]
ACROSS, UP, DEPTH = range(3)

# Rows are the viewer's right, up and forward in each frame's own x, y and z.
_FRAMES: dict[Frame, Floats] = {
    "image": np.array([[1.0, 0, 0], [0, -1, 0], [0, 0, 1]]),
    "ros": np.array([[0.0, -1, 0], [0, 0, 1], [1, 0, 0]]),
    "unity": np.eye(3),
}
_FRAME_CHOICES = "image (x right, y down), ros (x forward, y left, z up), unity (x right, y up, z forward)"

# A difference counts once it exceeds these shares of the span of the objects compared, of the scene's
# distance from the viewer, and of a box's side. People look closer at a row longer than UNCROWDED.
VISIBLE_OF_SPAN = 0.02
VISIBLE_OF_DISTANCE = 0.005
UNCROWDED = 20
VISIBLE_OF_BOX = 0.15
NEAR_OF_SPAN = 0.2


class Geometry:
    """Rows are objects and columns are ACROSS, UP and DEPTH; NaN where an object has no place."""

    def __init__(self, centres: Floats, halves: Floats) -> None:
        self.centres = centres
        self.halves = halves
        self.placed = ~np.isnan(centres[:, 0])
        known, sizes = centres[self.placed], halves[self.placed]
        span = float(np.linalg.norm((known + sizes).max(axis=0) - (known - sizes).min(axis=0)))
        self.has_depth = bool(known[:, DEPTH].any())
        self.near = NEAR_OF_SPAN * span
        self._finest = VISIBLE_OF_DISTANCE * float(np.abs(known).max())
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


def read_geometry(inventory: Inventory, options: LanguageOptions, *, required: bool) -> Geometry | None:
    """Without `required`, positions that have no frame are passed over rather than refused."""
    if not isinstance(options, SceneOptions):
        return None
    count = len(inventory.objects)
    positions, boxes = inventory.structured.get("position", {}), inventory.structured.get("box", {})
    deep = [index for index, position in positions.items() if len(position) == 3]
    if deep and options.frame is None:
        if required:
            detail = f"3-D positions need a `frame`, to tell left from right. Valid: {_FRAME_CHOICES}."
            raise WhichOneError("frame_required", detail, pointer="/frame")
        positions, deep = {}, []
    if 0 < len(deep) < len(positions):
        flat = next(index for index, position in positions.items() if len(position) == 2)
        detail = "This position has two coordinates, and others have three."
        raise inventory.error("invalid_request", flat, "position", detail)
    frame = options.frame or "image"
    if not (positions or boxes):
        return None
    centres, halves = np.full((count, 3), np.nan), np.zeros((count, 3))
    if positions:
        centres[list(positions)] = [[*position, 0][:3] for position in positions.values()]
    if boxes and (not positions or (frame == "image" and not deep)):
        corners = np.array(list(boxes.values()))
        halves[list(boxes), :2] = corners[:, 2:] / 2
        centres[list(boxes)] = np.column_stack([corners[:, :2] + corners[:, 2:] / 2, np.zeros(len(boxes))])
    viewer = options.viewer or Viewer()
    view = _view(frame, viewer, flat=not deep)
    return Geometry((centres - [*viewer.position, 0][:3]) @ view.T, halves @ np.abs(view).T)


def _view(frame: Frame, viewer: Viewer, *, flat: bool) -> Floats:
    axes = _FRAMES[frame]
    if viewer.facing is None:
        return axes
    facing = [*viewer.facing, 0][:3]
    if flat and frame != "ros" and not facing[2]:
        # A viewer who faces along a flat scene stands in it: the picture is a map, and up is forward.
        axes = axes[[ACROSS, DEPTH, UP]]
    right, _, forward = axes @ facing
    length = np.hypot(right, forward)
    if length < 1e-9:
        detail = (
            f"`facing` is {viewer.facing}, which has no level direction in the frame {frame!r}, so no left."
        )
        raise WhichOneError("invalid_request", detail, pointer="/viewer/facing")
    turned: Floats = np.array([[forward, 0, -right], [0, length, 0], [right, 0, forward]]) / length @ axes
    return turned
