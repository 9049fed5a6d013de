"""What can be seen of the objects that a phrase chooses among."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from whichone.space.features import TINY, Indices, Room, length
from whichone.space.geometry import ACROSS, DEPTH, UP, Floats


class Group:
    def __init__(self, room: Room, objects: Indices) -> None:
        self.room = room
        self.centres, self.halves = room.centres[objects], room.halves[objects]
        self.flat = self.centres[:, room.plane]
        self.size = float(room.sizes[objects].mean())
        self.spread = max(float(np.ptp(self.centres, axis=0).max()), self.size / 2)

    @cached_property
    def offsets(self) -> Floats:
        return self.centres[:, None] - self.centres

    @cached_property
    def distances(self) -> Floats:
        """Each is far from itself, so that it is not its own neighbour."""
        return length(self.offsets) + 10 * np.eye(len(self.centres))

    @cached_property
    def to_walls(self) -> Floats:
        plane = self.room.plane
        found: Floats = np.maximum(self.room.walls[plane] - np.abs(self.flat) - self.halves[:, plane], 0)
        return found

    def quantity(self, name: str) -> Floats:
        return _QUANTITIES[name](self)


def _clearance(group: Group) -> Floats:
    """Above the lowest point of the scene."""
    found: Floats = np.maximum(group.centres[:, UP] - group.halves[:, UP] + group.room.walls[UP], 0)
    return found


def _load(group: Group) -> Floats:
    """How many smaller things stand on it."""
    room, centres = group.room, group.centres[:, None]
    is_over = (np.abs(room.centres - centres) < group.halves[:, None] * [1, 3, 1] + [0, 0.04, 0]).all(-1)
    is_smaller = room.sizes < 1.6 * length(group.halves)[:, None]
    found: Floats = (is_over & is_smaller & (room.centres[:, UP] > centres[..., UP])).sum(1)
    return found


def _flanking(group: Group) -> Floats:
    """How nearly its closest neighbours lie on opposite sides of it."""
    if len(group.centres) < 3:
        return np.zeros(len(group.centres))
    rows, (one, other) = np.arange(len(group.centres)), group.distances.argsort(1)[:, :2].T
    lengths = group.distances[rows, one] * group.distances[rows, other] + TINY
    found: Floats = -(group.offsets[rows, one] * group.offsets[rows, other]).sum(1) / lengths
    return found


def _off_median(group: Group) -> Floats:
    """How many places from the middle of the line that the objects form."""
    along = group.centres[:, np.ptp(group.centres, axis=0).argmax()]
    found: Floats = np.abs(along.argsort().argsort() - (len(along) - 1) / 2)
    return found


# Each is scaled so that a difference of 1 is plain to see.
_QUANTITIES: dict[str, Callable[[Group], Floats]] = {
    "volume": lambda group: np.log(group.halves).sum(1),
    "face": lambda group: 1.5 * np.log(np.sort(group.halves, 1)[:, 1:]).sum(1),
    "height": lambda group: 3 * np.log(group.halves[:, UP]),
    "length": lambda group: 3 * np.log(group.halves[:, [ACROSS, DEPTH]].max(1)),
    "thickness": lambda group: 2 * np.log(group.halves[:, group.room.plane].min(1)),
    "elongation": lambda group: 3 * np.abs(np.log(group.halves[:, group.room.plane]).dot([1, -1])),
    "elevation": lambda group: group.centres[:, UP] / max(group.halves[:, UP].mean(), 0.1 * group.spread),
    "clearance": lambda group: 1.5 * np.log(_clearance(group) + 0.02),
    "load": lambda group: 2 * np.log1p(_load(group)),
    "corner distance": lambda group: 1.5 * np.log(length(group.to_walls) + 0.05),
    "wall distance": lambda group: np.log(group.to_walls.min(1) + 0.03),
    "centre distance": lambda group: 2 * np.log(length(group.flat) + 0.05),
    "off centre column": lambda group: 3 * np.abs(group.flat[:, 0]) / group.room.walls[ACROSS],
    "off centre row": lambda group: 3 * np.abs(group.centres[:, UP]) / group.room.walls[UP],
    "off centre line": lambda group: 3 * np.abs(group.flat / group.room.walls[group.room.plane]).min(1),
    "group distance": lambda group: 4 * length(group.centres - group.centres.mean(0)) / group.spread,
    "loneliness": lambda group: 2 * np.log(np.minimum(group.distances.min(1), 1) + 0.2 * group.size),
    "company": lambda group: 2 * np.log(np.exp(-group.distances / (2 * group.size)).sum(1) + 0.05),
    "flanking": lambda group: 1.5 * _flanking(group),
    "off median": _off_median,
}
