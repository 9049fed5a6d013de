"""What can be measured between two boxes. The crisp verdicts and the graded features are both made of this.

Each measurement is a table with a row for each subject and a column for each landmark.
"""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from whichone.space.geometry import (
    ACROSS,
    DEPTH,
    LEVEL,
    TINY,
    UP,
    Flags,
    Floats,
    Geometry,
    Indices,
    lengths,
    unit,
)


class Boxes(NamedTuple):
    """Some objects of a scene."""

    objects: Indices
    centres: Floats
    halves: Floats
    fronts: Floats
    is_support: Flags
    """Whether what is within its box lies on it rather than in it, as for a bed or a shelf."""
    to_support: Floats
    """The level distance to the nearest support below it that has a position and no box."""

    def at(self, index: Any) -> "Boxes":
        return Boxes(*(column[index] for column in self))


class Overlap(NamedTuple):
    """The shares of one box that lie within the other."""

    sides: Floats
    area: Floats
    """Of its footprint."""
    volume: Floats


class Bearing(NamedTuple):
    """Where a subject lies from a landmark, with a last axis for the directions."""

    ahead: Floats
    sideways: Floats
    edge: Floats
    """How far the landmark itself reaches in the direction."""


class Pairs:
    def __init__(self, geometry: Geometry, subjects: Boxes, landmarks: Boxes) -> None:
        self.geometry = geometry
        self.near = geometry.near
        self.subjects = subjects.at(np.s_[:, None])
        self.landmarks = landmarks.at(None)
        self.offsets: Floats = self.subjects.centres - self.landmarks.centres
        self.apart: Floats = np.abs(self.offsets) - self.subjects.halves - self.landmarks.halves
        """Along each axis; negative where the boxes overlap."""
        self.gaps = lengths(np.maximum(self.apart, 0))

    @cached_property
    def are_distinct(self) -> Flags:
        found: Flags = self.subjects.objects != self.landmarks.objects
        return found

    @cached_property
    def centre_distances(self) -> Floats:
        return lengths(self.offsets)

    @cached_property
    def distances(self) -> Floats:
        """For "closest" and "farthest": people judge by the edges and by the middles alike."""
        return (self.gaps + self.centre_distances) / 2

    @cached_property
    def level_gaps(self) -> Floats:
        return lengths(np.maximum(self.apart, 0) * LEVEL)

    @cached_property
    def sizes(self) -> Floats:
        """The geometric mean of the two boxes' diagonals."""
        diagonals = self.geometry.diagonals
        return np.sqrt(diagonals[self.subjects.objects] * diagonals[self.landmarks.objects])

    @cached_property
    def rises(self) -> Floats:
        """How much higher the subject is: 1 where it stands on the landmark, and -1 where it carries it."""
        heights = self.geometry.heights
        return 2 * self.offsets[..., UP] / (heights[self.subjects.objects] + heights[self.landmarks.objects])

    @cached_property
    def of_subject(self) -> Overlap:
        return self._overlap(self.subjects)

    @cached_property
    def of_landmark(self) -> Overlap:
        return self._overlap(self.landmarks)

    @cached_property
    def is_nearest_support(self) -> Flags:
        """Whether no other support without a box lies more nearly beneath the subject than this landmark."""
        is_beneath = self.landmarks.is_support & (self.offsets[..., UP] > 0)
        return is_beneath & (self.level_gaps <= self.subjects.to_support * (1 + TINY))

    def bearing(self, directions: Floats) -> Bearing:
        """`directions` has a unit vector in each row, and may have such rows for each landmark."""
        ahead = (self.offsets[..., None, :] * directions).sum(axis=-1)
        sideways = np.sqrt(np.maximum(self.centre_distances[..., None] ** 2 - ahead**2, 0))
        return Bearing(
            ahead, sideways, (self.landmarks.halves[..., None, :] * np.abs(directions)).sum(axis=-1)
        )

    def _overlap(self, boxes: Boxes) -> Overlap:
        shared = np.minimum(-self.apart, 2 * np.minimum(self.subjects.halves, self.landmarks.halves))
        has_side = boxes.halves > 0
        sides = np.where(
            has_side, np.maximum(shared, 0) / np.where(has_side, 2 * boxes.halves, 1), shared >= 0
        )
        area = sides[..., ACROSS] * sides[..., DEPTH]
        return Overlap(sides, area, area * sides[..., UP])


class Flanks(NamedTuple):
    """How subjects lie between two places, with a column for each pair of places."""

    opposition: Floats
    """1 where the two lie on opposite sides of the subject, and -1 where they lie in one direction."""
    to_one: Floats
    to_other: Floats


def flanks(subjects: Boxes, one: Floats, other: Floats) -> Flanks:
    apart = np.abs(one - other)
    # Between two solid things that stand side by side, height does not matter.
    side_by_side = (apart[:, UP] < lengths(apart * LEVEL)) & (subjects.halves.min(axis=1)[:, None] > 0)
    axes = np.where(side_by_side[..., None], LEVEL, 1)
    first, second = ((ends - subjects.centres[:, None]) * axes for ends in (one, other))
    return Flanks(-(unit(first) * unit(second)).sum(axis=-1), lengths(first), lengths(second))
