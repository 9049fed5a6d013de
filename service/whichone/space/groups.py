"""What can be measured of the objects that a phrase chooses among, each against the others."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from whichone.space.geometry import ACROSS, TINY, UP, Floats, Geometry, Indices, lengths

APART = 2.0
"""A gap of so many usual ones divides two clusters."""


class Group:
    """Some objects of a scene. Each array has a row for each of them."""

    def __init__(self, geometry: Geometry, objects: Indices) -> None:
        self.geometry = geometry
        self.objects = objects
        self.places = geometry.places[objects]
        self.middle: Floats = self.places.sum(axis=0) / len(objects)
        self.size = float(geometry.diagonals[objects].sum()) / len(objects)
        """The mean diagonal of the objects."""
        self.ranges: Floats = self.places.max(axis=0) - self.places.min(axis=0)
        self.spread = max(float(self.ranges.max()), self.size / 2)

    @cached_property
    def offsets(self) -> Floats:
        return self.places[:, None] - self.places

    @cached_property
    def distances(self) -> Floats:
        """Between the objects' middles. Each is far from itself, so that it is not its own neighbour."""
        return lengths(self.offsets) + 2 * self.geometry.span * np.eye(len(self.places))

    @cached_property
    def to_neighbour(self) -> Floats:
        found: Floats = self.distances.min(axis=1)
        return found

    def closest(self, count: int) -> Floats:
        """For each object, equal shares for so many of its closest neighbours and any that tie."""
        is_close = self.distances <= np.sort(self.distances, axis=1)[:, count - 1, None] * (1 + 1e-6)
        found: Floats = is_close / is_close.sum(axis=1, keepdims=True)
        return found

    def clusters(self) -> list[Indices]:
        """The objects, divided at every gap that is far wider than is usual between neighbours."""
        is_linked = (self.distances < APART * np.median(self.to_neighbour)) | np.eye(
            len(self.places), dtype=bool
        )
        for _ in range(len(self.places).bit_length()):
            is_linked = is_linked @ is_linked
        firsts = is_linked.argmax(axis=1)
        return [self.objects[firsts == each] for each in np.unique(firsts)]

    def quantity(self, name: str) -> Floats:
        """One of `_QUANTITIES`, for each object."""
        return _QUANTITIES[name](self)

    def share(self, distances: Floats) -> Floats:
        """The objects' own values among the whole scene's, as shares of its span."""
        return distances[self.objects] / self.geometry.span


def _clearance(group: Group) -> Floats:
    """How far it is above the lowest point of the scene."""
    geometry = group.geometry
    floor = geometry.low[UP] - geometry.middle[UP]
    return np.maximum(group.share(geometry.places[:, UP] - geometry.halves[:, UP] - floor), 0)


def _load(group: Group) -> Floats:
    """How many smaller things stand on it."""
    geometry, places = group.geometry, group.places[:, None]
    reach = geometry.bodies[group.objects, None] * [1, 3, 1] + [0, 0.04 * geometry.span, 0]
    is_over = (np.abs(geometry.places - places) < reach).all(-1) & (geometry.places[:, UP] > places[..., UP])
    found: Floats = (is_over & (geometry.diagonals < 0.8 * geometry.diagonals[group.objects, None])).sum(1)
    return found


def _flanking(group: Group) -> Floats:
    """How nearly its two closest neighbours lie on opposite sides of it."""
    if len(group.places) < 3:
        return np.zeros(len(group.places))
    ways = group.offsets / (group.distances + TINY * group.size)[..., None]
    found: Floats = 1 - 2 * lengths((group.closest(2)[..., None] * ways).sum(axis=1)) ** 2
    return found


def _off_median(group: Group) -> Floats:
    """How many places it is from the middle of the line that the objects form."""
    along = group.places[:, group.ranges.argmax()]
    found: Floats = np.abs(np.sign(along[:, None] - along).sum(axis=1)) / 2
    return found


def _off_centre(group: Group) -> Floats:
    """Along each axis of the plane: 0 in the middle of the scene, and 1 at its edge."""
    geometry = group.geometry
    reach = geometry.high - geometry.middle + TINY * geometry.span
    found: Floats = np.abs(group.places / reach)[:, geometry.plane]
    return found


def _plane_sides(group: Group) -> Floats:
    found: Floats = np.log(group.geometry.bodies[group.objects][:, group.geometry.plane])
    return found


def _to_anything(group: Group) -> Floats:
    """The distance to the nearest other object of any kind."""
    distances = lengths(group.places[:, None] - group.geometry.places)
    distances[np.arange(len(distances)), group.objects] = group.geometry.span
    found: Floats = distances.min(axis=1)
    return found


def _elevation(group: Group) -> Floats:
    return group.places[:, UP] / max(group.geometry.heights[group.objects].mean() / 2, 0.1 * group.spread)


# Each is scaled so that a difference of 1 is plain to see.
_QUANTITIES: dict[str, Callable[[Group], Floats]] = {
    "volume": lambda group: np.log(group.geometry.bodies[group.objects]).sum(1),
    "face": lambda group: 1.5 * np.log(group.geometry.faces[group.objects]),
    "height": lambda group: 3 * np.log(group.geometry.heights[group.objects]),
    "length": lambda group: 3 * np.log(group.geometry.widths[group.objects]),
    "thickness": lambda group: 2 * _plane_sides(group).min(1),
    "elongation": lambda group: 3 * np.abs(_plane_sides(group).dot([1, -1])),
    "slenderness": lambda group: 3 * np.log(group.geometry.heights / group.geometry.widths)[group.objects],
    "elevation": _elevation,
    "foot": lambda group: 10 * _clearance(group),
    "clearance": lambda group: 1.5 * np.log(_clearance(group) + 0.02),
    "load": lambda group: 2 * np.log1p(_load(group)),
    "corner distance": lambda group: 1.5 * np.log(group.share(group.geometry.to_corner) + 0.05),
    "wall distance": lambda group: np.log(group.share(group.geometry.to_walls).min(1) + 0.03),
    "centre distance": lambda group: 2 * np.log(group.share(group.geometry.to_centre) + 0.05),
    "off centre column": lambda group: 3 * _off_centre(group)[:, ACROSS],
    "off centre row": lambda group: 3 * _off_centre(group)[:, UP],
    "off centre line": lambda group: 3 * _off_centre(group).min(1),
    "group distance": lambda group: 4 * lengths(group.places - group.middle) / group.spread,
    "loneliness": lambda group: 2 * np.log(group.to_neighbour + 0.2 * group.size),
    "isolation": lambda group: 2 * np.log(_to_anything(group) + 0.2 * group.size),
    "company": lambda group: 2 * np.log(np.exp(-group.distances / (2 * group.size)).sum(1) + 0.05),
    "flanking": lambda group: 1.5 * _flanking(group),
    "off median": _off_median,
}
