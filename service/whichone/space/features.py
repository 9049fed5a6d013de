"""What can be seen of objects and of pairs. Lengths are relative to the scene or to the objects, so a table
top and a hall give the same numbers."""

import numpy as np
from numpy.typing import NDArray

from whichone.space.geometry import ACROSS, DEPTH, UP, Floats, Geometry

Indices = NDArray[np.intp]
POINT_SIZE = 0.03
"""The side of an object that has no box, as a share of the scene's span."""
TINY = 1e-9


def lead(values: Floats, axis: int = 0) -> Floats:
    """By how much each is above the highest of the others."""
    if values.shape[axis] < 2:
        return np.zeros_like(values)
    ordered = np.sort(values, axis)
    best, second = ordered.take([-1], axis), ordered.take([-2], axis)
    found: Floats = values - np.where(values == best, second, best)
    return found


def length(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...i,...i", vectors, vectors))
    return lengths


class Room:
    """A scene's boxes in units of its span, with its middle as the origin."""

    def __init__(self, geometry: Geometry) -> None:
        placed = ~np.isnan(geometry.centres[:, 0])
        centres, halves = geometry.centres[placed], geometry.halves[placed]
        low, high = (centres - halves).min(0), (centres + halves).max(0)
        self.span = float(length(high - low)) or 1.0
        self._middle = (low + high) / 2
        self.plane = [ACROSS, DEPTH if geometry.has_depth else UP]
        """The axes of the floor, or of the picture."""
        self.has_depth = geometry.has_depth
        self.centres = np.nan_to_num(self.point(geometry.centres))
        self.halves = (
            np.where(geometry.halves.any(1, keepdims=True), geometry.halves / self.span, POINT_SIZE / 2)
            + 1e-4
        )
        self.walls = (high - low) / 2 / self.span + TINY
        self.sizes = 2 * length(self.halves)

    def point(self, position: Floats) -> Floats:
        found: Floats = (position - self._middle) / self.span
        return found

    def crowding(self, points: Floats) -> Floats:
        """How much of what is taller than a table stands at each point of the floor."""
        tall = np.minimum(self.halves[:, UP] / self.walls[UP], 1) ** 2
        outside = np.maximum(np.abs(points[..., None, :] - self.centres) - self.halves, 0)[..., self.plane]
        found: Floats = np.tanh(2 * np.exp(-length(outside) / 0.03) @ tall)
        return found

    def pairs(self, objects: Indices, landmarks: Indices) -> dict[str, Floats | float]:
        """A row for each object and a column for each landmark."""
        own, other = self.halves[objects, None], self.halves[landmarks]
        offsets = self.centres[objects, None] - self.centres[landmarks]
        apart = np.abs(offsets) - own - other
        outside = np.maximum(apart, 0)
        gap, distance = length(outside), length(offsets)
        size = np.sqrt(self.sizes[objects, None] * self.sizes[landmarks])
        shared = np.minimum(np.maximum(-apart, 0), 2 * np.minimum(own, other))
        of_own, of_other = shared / (2 * own), shared / (2 * other)
        level = [ACROSS, DEPTH] if self.has_depth else [ACROSS]
        over_it, under_it = of_own[..., level].prod(-1), of_other[..., level].prod(-1)
        in_line = np.exp(-length(outside[..., level]) / (0.2 * size))
        height = own[..., UP] + other[..., UP]
        rise = offsets[..., UP] / height
        lifted = np.tanh(rise)
        in_contact = np.exp(-np.abs(np.abs(rise) - 1) * 2) * in_line
        away = np.log(gap + 0.25 * distance + 0.01) + 1e3 * (objects[:, None] == landmarks)
        far = np.log(distance + 0.01)
        nearest, farthest = lead(-away).clip(-2, 2), lead(far).clip(-1, 1)
        flat, others = self.centres[objects][:, self.plane], self.centres[landmarks][:, self.plane]
        return {
            "touching": np.exp(-gap / (0.1 * size)),
            "close": np.exp(-gap / (0.5 * size)),
            "nearby": np.exp(-gap / 0.12),
            "distance": far + 1.5,
            "nearest": np.tanh(4 * nearest),
            "nearer": nearest,
            "farthest": np.tanh(8 * farthest),
            "farther": 2 * farthest,
            "nearest to any": np.tanh(2 * lead(-away.min(1)))[:, None],
            "farthest from all": np.tanh(8 * lead(far.min(1)))[:, None],
            "nearest of its kind": np.tanh(2 * lead(-away, 1)),
            "one of many": float(np.log(len(landmarks))),
            "over its area": over_it,
            "under its area": under_it,
            "in line": in_line,
            "higher": lifted,
            "same height": of_own[..., UP],
            "over": np.maximum(lifted, 0) * in_line,
            "under": np.maximum(-lifted, 0) * in_line,
            "resting": in_contact * (rise > 0),
            "carrying": in_contact * (rise < 0),
            "inside": of_own.prod(-1),
            "around": of_other.prod(-1),
            "steep": offsets[..., UP] / (distance + TINY),
            "abreast": of_own[..., self.plane].max(-1),
            "across the middle": -flat.dot(others.T) / (length(flat)[:, None] * length(others) + 0.01),
        }

    def between(self, objects: Indices, first: Indices, second: Indices) -> dict[str, Floats | float]:
        """By object, first landmark and second landmark."""
        here = self.centres[objects][:, None, None]
        one, other = self.centres[first][:, None] - here, self.centres[second] - here
        to_one, to_other = length(one), length(other)
        opposed = -(one * other).sum(-1) / (to_one * to_other + TINY)
        detour = np.log(to_one + to_other + 0.01)
        return {
            "opposed": opposed,
            "well opposed": np.maximum(opposed, 0) ** 2,
            "way": detour + 1,
            "shortest way": np.tanh(4 * lead(-detour)),
            "halfway": np.minimum(to_one, to_other) / (np.maximum(to_one, to_other) + TINY),
        }


def ranking(values: Floats, place: int) -> dict[str, Floats | float]:
    """How near each row is to a place, counted from the highest. Values within 1 of each other nearly tie."""
    rank = (0.5 + 0.5 * np.tanh(values[None] - values[:, None])).sum(1) + 0.5
    return {"at rank": np.exp(-4 * (rank - place) ** 2), "off rank": np.minimum(np.abs(rank - place), 3)}


def standing(name: str, values: Floats) -> dict[str, Floats | float]:
    """Where each value stands among the others."""
    return {
        f"most {name}": np.tanh(2 * lead(values)),
        f"least {name}": np.tanh(2 * lead(-values)),
        name: (values - values.mean()).clip(-2, 2),
    }
