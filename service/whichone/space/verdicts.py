"""Whether boxes stand in a relation to each other: clearly so, and so for all that a person might say.

Each test takes the measurements of some pairs, and gives those two tables. Distances are in units of
`Geometry.near`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from whichone.space.geometry import ACROSS, DEPTH, UP, UPWARD, Flags, Floats, unit
from whichone.space.pairs import Flanks, Pairs

TOUCHING, RESTING, BESIDE = 0.05, 0.15, 0.5
AT_A_POINT = 0.25
"""This close to the position of a thing that has no box, another is in or on it."""
FURTHEST = 2.0
"""No relation of nearness reaches beyond this."""
ROUNDING = 1e-4


class Verdict(NamedTuple):
    surely: Flags
    perhaps: Flags


class Stack:
    """How one solid box of each pair stands to the other, its base. `upward` has the subject on top."""

    def __init__(self, pairs: Pairs, *, upward: bool) -> None:
        self._pairs = pairs
        thing, self._base = (pairs.subjects, pairs.landmarks) if upward else (pairs.landmarks, pairs.subjects)
        self._overlap = pairs.of_subject if upward else pairs.of_landmark
        self._half, self._base_half = thing.halves[..., UP], self._base.halves[..., UP]
        self._rise = pairs.offsets[..., UP] if upward else -pairs.offsets[..., UP]
        self._bottom, self._top = self._rise - self._half, self._rise + self._half
        self._raised = (self._bottom > -0.8 * self._base_half) | (self._rise > self._base_half)
        self._close = pairs.gaps <= BESIDE * pairs.near

    @cached_property
    def on(self) -> Verdict:
        base, base_half, near, area = self._base, self._base_half, self._pairs.near, self._overlap.area
        slack = np.minimum(RESTING * near, np.maximum(self._half, TOUCHING * near))
        is_at_top = (self._bottom > -0.5 * base_half) & (self._rise > 0.8 * base_half)
        rests = (is_at_top | base.is_support & self._raised) & (self._bottom <= base_half + slack)
        is_wall_like = base_half > 2.5 * np.minimum(base.halves[..., ACROSS], base.halves[..., DEPTH])
        is_draped = (area > 0.3) & (self._top > 0)
        return Verdict(rests & (area > 0.5), self._close & (self._raised | is_wall_like | is_draped))

    @cached_property
    def inside(self) -> Verdict:
        _, area, volume = self._overlap
        surely = (volume > 0.8) & ~self._base.is_support & (self._base_half > self._half)
        return Verdict(surely, (volume > 0.05) | self._close & (area > 0))

    @property
    def above(self) -> Verdict:
        level_gaps, near, base_half = self._pairs.level_gaps, self._pairs.near, self._base_half
        is_over = (self._bottom >= base_half - np.minimum(self._half, base_half) / 2) & (self._rise > 0)
        return Verdict(
            is_over & (level_gaps <= TOUCHING * near) & (self._overlap.area > 0.1),
            ((self._top > base_half) | (self._rise > 0)) & (level_gaps <= near),
        )

    @property
    def is_held(self) -> Flags:
        return self.on.surely | self.inside.surely

    @property
    def is_tucked_under(self) -> Flags:
        is_low = ~self._raised & (self._top < 0.8 * self._base_half)
        found: Flags = self._base.is_support & is_low & (self._overlap.area > 0.7)
        return found


def near(pairs: Pairs) -> Verdict:
    return Verdict(pairs.gaps <= pairs.near, pairs.gaps <= FURTHEST * pairs.near)


def next_to(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return near(pairs)
    upward = Stack(pairs, upward=True)
    is_stacked = upward.is_held | upward.is_tucked_under | Stack(pairs, upward=False).is_held
    is_beside = (pairs.apart[..., UP] < TOUCHING * pairs.near) & ~is_stacked
    return Verdict(is_beside & (pairs.gaps <= BESIDE * pairs.near), pairs.gaps <= 3 * BESIDE * pairs.near)


def touching(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return _at_most_near(pairs)
    return Verdict(pairs.gaps <= TOUCHING * pairs.near, pairs.gaps <= pairs.near)


def on(pairs: Pairs) -> Verdict:
    if pairs.geometry.is_picture:
        surely, _ = _in_a_picture(pairs)
        return _by_base(pairs, Verdict(surely, pairs.gaps <= BESIDE * pairs.near), _at_most_near(pairs))
    return _by_base(pairs, Stack(pairs, upward=True).on, _on_a_point(pairs))


def inside(pairs: Pairs) -> Verdict:
    shown = _in_a_picture(pairs) if pairs.geometry.is_picture else Stack(pairs, upward=True).inside
    is_at_it = (pairs.gaps <= AT_A_POINT * pairs.near) & pairs.geometry.has_depth
    return _by_base(pairs, shown, Verdict(is_at_it, near(pairs).perhaps))


def held_by(pairs: Pairs) -> Verdict:
    """Whether the subject is on or in the landmark, and so can be taken from it."""
    first, second = on(pairs), inside(pairs)
    return Verdict(first.surely | second.surely, first.perhaps | second.perhaps)


def carrying(pairs: Pairs) -> Verdict:
    """Whether the landmark is on or in the subject. A desk is perhaps also "with" the chair beside it."""
    if not pairs.geometry.is_solid:
        return _at_most_near(pairs)
    is_boxed = pairs.subjects.halves.any(axis=-1)
    reach = np.where(is_boxed, 1, FURTHEST) * pairs.near
    return Verdict(Stack(pairs, upward=False).is_held & is_boxed, pairs.gaps <= reach)


def above(pairs: Pairs) -> Verdict:
    return Stack(pairs, upward=True).above if pairs.geometry.is_solid else towards(pairs, UPWARD)


def below(pairs: Pairs) -> Verdict:
    if not pairs.geometry.is_solid:
        return towards(pairs, -UPWARD)
    upward, (surely, perhaps) = Stack(pairs, upward=True), Stack(pairs, upward=False).above
    # The upper box need only cover a part of the lower, or the other way round.
    return Verdict(surely | upward.is_tucked_under, perhaps | (pairs.gaps == 0) & ~upward.on.surely)


def facing(pairs: Pairs) -> Verdict:
    cosines = -(unit(pairs.offsets) * pairs.subjects.fronts).sum(axis=-1)
    return Verdict(cosines > 0.9, ~(cosines <= 0))


def in_same_row(pairs: Pairs) -> Verdict:
    return Verdict(*(each[..., UP] & each[..., DEPTH] for each in _aligned(pairs)))


def in_same_column(pairs: Pairs) -> Verdict:
    return Verdict(*(each[..., ACROSS] & (each[..., UP] | each[..., DEPTH]) for each in _aligned(pairs)))


def towards(pairs: Pairs, way: Floats) -> Verdict:
    """Clearly so only past the landmark's edge, and more in this direction than sideways of it.

    `way` is one unit vector, or one for each landmark."""
    ahead, sideways, edge = (each[..., 0] for each in pairs.bearing(way[..., None, :]))
    clearly = (ahead > np.maximum(edge, pairs.geometry.finest)) & (ahead >= sideways * (1 - ROUNDING))
    return Verdict(clearly, ahead > ROUNDING * pairs.near)


def between(flanks: Flanks) -> Verdict:
    return Verdict(flanks.opposition > 0.75, ~(flanks.opposition < -0.3))


def _aligned(pairs: Pairs) -> Verdict:
    """Along each axis, whether one's middle lies within the other's side; or else whether they overlap."""
    bodies = pairs.geometry.bodies
    own, other, offsets = (
        bodies[pairs.subjects.objects],
        bodies[pairs.landmarks.objects],
        np.abs(pairs.offsets),
    )
    return Verdict(offsets <= np.maximum(own, other), offsets < own + other)


def _in_a_picture(pairs: Pairs) -> Verdict:
    share = pairs.of_subject.volume
    return Verdict((share > 0.95) & (pairs.of_landmark.volume < 0.8), share > 0.05)


def _on_a_point(pairs: Pairs) -> Verdict:
    """A position does not say how far a table reaches, so a thing is on the nearest support beneath it."""
    reach = np.maximum(pairs.near, pairs.offsets[..., UP])
    surely = pairs.is_nearest_support & (pairs.level_gaps <= np.minimum(reach, FURTHEST * pairs.near))
    surely |= (pairs.level_gaps <= AT_A_POINT * pairs.near) & (pairs.offsets[..., UP] > 0)
    is_on_another = (pairs.subjects.to_support <= BESIDE * pairs.near) & (pairs.level_gaps > reach)
    is_on_another &= pairs.level_gaps > 3 * pairs.subjects.to_support
    return Verdict(surely, (pairs.level_gaps <= FURTHEST * pairs.near) & ~is_on_another)


def _by_base(pairs: Pairs, of_a_box: Verdict, of_a_point: Verdict) -> Verdict:
    """The verdict that suits each landmark."""
    is_boxed = pairs.landmarks.halves.any(axis=-1)
    return Verdict(*(np.where(is_boxed, *both) for both in zip(of_a_box, of_a_point, strict=True)))


def _at_most_near(pairs: Pairs) -> Verdict:
    return Verdict(np.zeros(pairs.gaps.shape, bool), near(pairs).perhaps)


Test = Callable[[Pairs], Verdict]
LOCAL: dict[str, Test] = {
    "near": near,
    "at": near,
    "next to": next_to,
    "touching": touching,
    "against": touching,
    "on": on,
    "from": held_by,
    "in": inside,
    "with": carrying,
}
"""The relations that hold only between things that are at most FURTHEST apart."""
FAR_REACHING: dict[str, Test] = {
    "above": above,
    "below": below,
    "facing": facing,
    "in the same row as": in_same_row,
    "in the same column as": in_same_column,
}
