"""Whether boxes stand in a relation to each other: clearly so, and so for all that a person might say.

Each test takes some subjects and some landmarks, and gives two tables with a row for each subject.
Distances are in units of `Geometry.near`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from whichone.space.geometry import ACROSS, DEPTH, LEVEL, UP, UPWARD, Flags, Floats, Geometry, lengths, unit

Verdict = tuple[Flags, Flags]
TOUCHING, RESTING, BESIDE = 0.05, 0.15, 0.5
FURTHEST = 2.0
"""No relation of nearness reaches beyond this."""
ROUNDING = 1e-4


class Boxes(NamedTuple):
    centres: Floats
    halves: Floats
    fronts: Floats
    open: Flags
    """Whether what is within its box lies on it rather than in it, as for a bed or a shelf."""

    def at(self, index: object) -> "Boxes":
        return Boxes(*(column[index] for column in self))  # type: ignore[call-overload]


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
    def distances(self) -> Floats:
        """For "closest": people judge by the edges and by the middles alike."""
        return (self.gaps + lengths(self.offsets)) / 2

    @cached_property
    def level_gaps(self) -> Floats:
        return lengths(np.maximum(self.apart, 0) * LEVEL)

    @cached_property
    def upward(self) -> "Stack":
        return Stack(self, self.subjects, self.landmarks)

    @cached_property
    def downward(self) -> "Stack":
        return Stack(self, self.landmarks, self.subjects)


class Stack:
    """How one solid box of each pair stands to the other, its base."""

    def __init__(self, pairs: Pairs, thing: Boxes, base: Boxes) -> None:
        near, sides = pairs.near, 2 * thing.halves
        # The share of each of the thing's sides that lies within the base's.
        shares = np.clip(np.minimum(-pairs.apart, 2 * base.halves) / np.maximum(sides, 1e-12), 0, 1)
        shares = np.where((sides == 0) & (pairs.apart <= 0), 1, shares)
        covered = shares[..., ACROSS] * shares[..., DEPTH]
        half, base_half = thing.halves[..., UP], base.halves[..., UP]
        rise = thing.centres[..., UP] - base.centres[..., UP]
        bottom, top = rise - half, rise + half
        raised = (bottom > -0.8 * base_half) | (rise > base_half)
        slack = np.minimum(RESTING * near, np.maximum(half, TOUCHING * near))
        rests = (bottom > -0.5 * base_half) & (rise > 0.8 * base_half) | base.open & raised
        wall_like = base_half > 2.5 * np.minimum(base.halves[..., ACROSS], base.halves[..., DEPTH])
        close = pairs.gaps <= BESIDE * near
        draped = (covered > 0.3) & (top > 0)
        within = covered * shares[..., UP]

        on = rests & (bottom <= base_half + slack) & (covered > 0.5)
        self.on: Verdict = on, close & (raised | wall_like | draped)
        self.inside: Verdict = (
            (within > 0.8) & ~base.open & (base_half > half),
            (within > 0.05) | close & (covered > 0),
        )
        over = (bottom >= base_half - np.minimum(half, base_half) / 2) & (rise > 0)
        self.above: Verdict = (
            over & (pairs.level_gaps <= TOUCHING * near) & (covered > 0.1),
            ((top > base_half) | (rise > 0)) & (pairs.level_gaps <= near),
        )
        self.tucked_under: Flags = base.open & ~raised & (top < 0.8 * base_half) & (covered > 0.7)


def near(pairs: Pairs) -> Verdict:
    return pairs.gaps <= pairs.near, pairs.gaps <= FURTHEST * pairs.near


def next_to(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return near(pairs)
    level = pairs.apart[..., UP] < TOUCHING * pairs.near
    stacked = pairs.upward.on[0] | pairs.upward.inside[0] | pairs.downward.on[0] | pairs.downward.inside[0]
    beside = level & ~stacked & ~pairs.upward.tucked_under
    return beside & (pairs.gaps <= BESIDE * pairs.near), pairs.gaps <= 3 * BESIDE * pairs.near


def touching(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return _at_most(near(pairs))
    return pairs.gaps <= TOUCHING * pairs.near, pairs.gaps <= pairs.near


def on(pairs: Pairs) -> Verdict:
    return _stacked(pairs, pairs.landmarks, lambda: pairs.upward.on)


def inside(pairs: Pairs) -> Verdict:
    return _stacked(pairs, pairs.landmarks, lambda: pairs.upward.inside)


def carrying(pairs: Pairs) -> Verdict:
    """ "The desk with a laptop on it", though a desk is also "with" the chair beside it."""
    return _stacked(
        pairs,
        pairs.subjects,
        lambda: (pairs.downward.on[0] | pairs.downward.inside[0], pairs.gaps <= pairs.near),
    )


def above(pairs: Pairs) -> Verdict:
    return pairs.upward.above if pairs.geometry.is_solid else towards(pairs, UPWARD)


def below(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return towards(pairs, -UPWARD)
    surely, perhaps = pairs.downward.above
    # The upper box need only cover a part of the lower, or the other way round.
    surely = surely | pairs.upward.tucked_under
    return surely, perhaps | (pairs.gaps == 0) & ~pairs.upward.on[0]


def facing(pairs: Pairs) -> Verdict:
    cosines = -(unit(pairs.offsets) * pairs.subjects.fronts).sum(axis=-1)
    return cosines > 0.9, ~(cosines <= 0)


def towards(pairs: Pairs, way: Floats) -> Verdict:
    """Clearly so only past the landmark's edge, and more in this direction than sideways of it.

    `way` is one unit vector, or one for each landmark."""
    ahead = (pairs.offsets * way).sum(axis=-1)
    edge = (pairs.landmarks.halves * np.abs(way)).sum(axis=-1)
    sideways = lengths(pairs.offsets - ahead[..., None] * way)
    clearly = (ahead > np.maximum(edge, pairs.geometry.finest)) & (ahead >= sideways * (1 - ROUNDING))
    return clearly, ahead > ROUNDING * pairs.near


def between(subjects: Boxes, one: Floats, other: Floats) -> Verdict:
    """A column for each pair of places, by the angle under which the subject sees the two."""
    apart = np.abs(one - other)
    # Between two solid things that stand side by side, height does not matter.
    side_by_side = (apart[:, UP] < lengths(apart * LEVEL)) & (subjects.halves.min(axis=1)[:, None] > 0)
    axes = np.where(side_by_side[..., None], LEVEL, 1)
    ways = [unit((ends - subjects.centres[:, None]) * axes) for ends in (one, other)]
    cosines = (ways[0] * ways[1]).sum(axis=-1)
    return cosines < -0.75, ~(cosines > 0.3)


def _stacked(pairs: Pairs, bases: Boxes, test: Callable[[], Verdict]) -> Verdict:
    """Only a solid base shows what is on or in it."""
    if not pairs.geometry.is_solid:
        return _at_most(near(pairs))
    surely, perhaps = test()
    solid = bases.halves.any(axis=-1)
    return surely & solid, np.where(solid, perhaps, near(pairs)[1])


def _at_most(verdict: Verdict) -> Verdict:
    return np.zeros_like(verdict[1]), verdict[1]


LOCAL: dict[str, Callable[[Pairs], Verdict]] = {
    "near": near,
    "at": near,
    "next to": next_to,
    "touching": touching,
    "against": touching,
    "on": on,
    "in": inside,
    "with": carrying,
}
"""The relations that hold only between things that are at most FURTHEST apart."""
FAR_REACHING: dict[str, Callable[[Pairs], Verdict]] = {"above": above, "below": below, "facing": facing}
