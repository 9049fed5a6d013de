"""What one step of a selector picks from a pool of objects."""

from typing import NamedTuple

import numpy as np

from whichone.meaning.masks import Fit, first_of, indices_of
from whichone.meaning.tree import Axis, SelectorStep
from whichone.space.geometry import Pose
from whichone.space.layout import BLOCK
from whichone.space.position_scales import PositionScales
from whichone.space.scales import Scale, Scales
from whichone.space.views import Sight

Meaning = tuple[Scale, bool]
"""A scale, and whether it is counted from its high end."""
FEW_ORIGINS = 4
_SEEN = ("across", "depth", "line", "row", "distance")
"""The axes that depend on where someone stands."""
_IN_VIEW = ("across", "line", "row", "corner", "end")
"""The axes by which someone may pick among just what they see."""


class Anchor(NamedTuple):
    """What a step's own words refer to in the scene."""

    sight: Sight = Sight()
    origins: int | None = None
    """The objects that a distance may be taken from; None where it is taken from the sight."""
    together: bool = False
    """Whether the nearest of them counts ("the windows"), or an unknown one of them ("the window")."""


class Selectors:
    def __init__(self, scales: Scales, places: PositionScales | None) -> None:
        self._scales = scales
        self._places = places

    def pick(
        self, step: SelectorStep, anchor: Anchor, pool: Fit, wanted: int = 1, *, last: bool = True
    ) -> Fit:
        """What the step leaves of the pool. A selector's last step counts objects; an earlier one, rows."""
        key = (step.axis, step.place, step.from_high, step.adjective, anchor, pool, wanted, last)
        return self._scales.remembered(
            key, lambda: self._pick(step, anchor, pool, wanted, last), pool.possible.bit_length() // 16
        )

    def _pick(self, step: SelectorStep, anchor: Anchor, pool: Fit, wanted: int, last: bool) -> Fit:
        if self._places and step.axis == "company" and not step.from_high and wanted > 1:
            found = (
                [pool.possible]
                if pool.possible.bit_count() == wanted
                else self._places.clusters(pool.possible, wanted)
            )
            return Fit(found[0] & pool.certain if len(found) == 1 else 0, sum(found) or pool.possible)
        left_out = self._left_out(step, anchor, pool.possible)
        pool = Fit(pool.certain & ~left_out, pool.possible & ~left_out)
        meanings = self.meanings(step, anchor, pool.possible)
        if not meanings:
            return Fit(0, pool.possible)
        picks = [self._pick_by(scale, from_high, step, pool, wanted, last) for scale, from_high in meanings]
        certain, possible = pool.certain, 0
        for surely, perhaps in picks:
            certain &= surely
            possible |= perhaps
        if inner := self._of_fewer(step, anchor, pool, Fit(certain, possible), wanted, last):
            certain, possible = inner
        sight = anchor.sight
        from_sight = step.axis in _SEEN and anchor.origins is None
        is_guessed = from_sight and (sight.guessed or not sight.poses)
        rough = is_guessed or any(scale.rough for scale, _ in meanings)
        disputed = from_sight and len(sight.poses) > 1 and len(set(picks)) > 1
        stands_out = certain == possible and (not last or certain.bit_count() == wanted)
        return Fit(0, pool.possible) if disputed or (rough and not stands_out) else Fit(certain, possible)

    def _of_fewer(
        self, step: SelectorStep, anchor: Anchor, pool: Fit, picked: Fit, wanted: int, last: bool
    ) -> Fit | None:
        """What the step comes to where it may be meant among a part of the pool."""
        certain, possible = picked
        # The middle of a grid is the middle of its middle column.
        if step.axis == "line" and certain.bit_count() > 2 and certain == possible != pool.possible:
            inner = self.pick(step, anchor, picked, wanted, last=last)
            return inner if inner.certain else None
        if not (self._places and step.axis in _IN_VIEW and len(anchor.sight.poses) == 1):
            return None
        # Whoever has several before them may not be counting those behind their back.
        behind = self._places.behind(anchor.sight.poses[0]) & pool.possible
        before = Fit(pool.certain & ~behind, pool.possible & ~behind)
        if not behind or before.possible.bit_count() <= max(wanted, step.place - 1):
            return None
        inner = self.pick(step, anchor, before, wanted, last=last)
        return Fit(certain & inner.certain, possible | inner.possible)

    def _left_out(self, step: SelectorStep, anchor: Anchor, pool: int) -> int:
        """The objects that do not count: a distance's own origin, and for "in front" what is behind."""
        if anchor.origins is not None:
            return anchor.origins if anchor.origins.bit_count() == 1 else 0
        if self._places and step.axis == "depth" and not step.from_high and len(anchor.sight.poses) == 1:
            return self._places.behind(anchor.sight.poses[0]) & pool
        return 0

    def _pick_by(
        self, scale: Scale, from_high: bool, step: SelectorStep, pool: Fit, wanted: int, last: bool
    ) -> Fit:
        bands = self._scales.bands(scale, pool.possible)
        if step.place != 1:
            return bands.counted(pool, step.place, from_high=from_high, by_objects=last)
        certain, possible = bands.extreme(pool, wanted, from_high=from_high)
        too_far = certain and not from_high and scale.listed[first_of(certain)] > scale.limit
        return Fit(0 if too_far else certain, possible)

    def meanings(self, step: SelectorStep, anchor: Anchor, pool: int) -> list[Meaning]:
        """Each way in which a listener could take the step. None where the scene does not tell."""
        if step.adjective:
            named = self._scales.named_by(step.adjective)
            # "Shorter" is about height where the lengths are the same.
            telling = [each for each in named if self._tells(each[0], pool)]
            return [(scale, high != step.from_high) for scale, high in telling or named]
        return [(scale, step.from_high) for scale in self._scales_of(step, anchor, pool) if scale]

    def _tells(self, scale: Scale, pool: int) -> bool:
        return bool(pool & scale.unplaced) or self._scales.bands(scale, pool).count > 1

    def _scales_of(self, step: SelectorStep, anchor: Anchor, pool: int) -> list[Scale | None]:
        places, poses = self._places, anchor.sight.poses
        if step.axis == "order":
            # Nobody sees the order of the list, so it must agree with the one in which the objects stand.
            return [self._scales.order, self._as_read(places, poses, pool) if places else None]
        if step.axis == "distance":
            return [*self._distances(step, anchor, pool)]
        return self._by_place(places, step, poses, pool) if places else []

    def _distances(self, step: SelectorStep, anchor: Anchor, pool: int) -> list[Scale]:
        places = self._places
        if step.origin is None and self._scales.stated_distance:
            return [self._scales.stated_distance]
        if places and anchor.origins is None:
            return [scale for pose in anchor.sight.poses for scale in places.from_pose(pose)]
        if places and anchor.origins and not anchor.origins & pool:
            return [places.from_objects(each) for each in _origins(anchor.origins, anchor.together)]
        return []

    def _by_place(
        self, places: PositionScales, step: SelectorStep, poses: tuple[Pose, ...], pool: int
    ) -> list[Scale | None]:
        match step.axis:
            case "up" | "east" | "north":
                return [places.along(step.axis)]
            case "across" | "depth":
                return [places.along(step.axis, pose) for pose in poses]
            case "line" | "row":
                poses = poses or ((places.squarely(pool),) if places.is_row(pool) else ())
                return [self._widest(places, step.axis, pose, pool) for pose in poses]
            case "end":
                return [self._from_ends(self._widest(places, "line", places.squarely(pool), pool), pool)]
            case "corner" | "centre":
                return [places.in_room(step.axis)]
        return [places.in_company(pool)] if step.axis == "company" else []

    def _widest(self, places: PositionScales, among: Axis, pose: Pose, pool: int) -> Scale:
        axes: tuple[Axis, ...] = ("across", "depth") if among == "row" else ("across", "up", "depth")
        scales = filter(None, (places.along(axis, pose) for axis in axes))
        return max(scales, key=lambda scale: self._scales.bands(scale, pool).spread)

    def _as_read(self, places: PositionScales, poses: tuple[Pose, ...], pool: int) -> Scale:
        """The pool's own line, from the left, the top or the front."""
        line = self._widest(places, "line", poses[0] if poses else places.squarely(pool), pool)
        return Scale(-line.values, line.margins) if line is places.along("up") else line

    def _from_ends(self, row: Scale, pool: int) -> Scale | None:
        order = self._scales.bands(row, pool).order
        if not order:
            return None
        low, high = row.listed[order[0]], row.listed[order[-1]]
        return Scale(np.minimum(row.values - low, high - row.values), row.margins, row.sideways, rough=True)


def _origins(origins: int, together: bool) -> list[int]:
    if together:
        return [origins] if origins.bit_count() <= BLOCK else []
    return [1 << index for index in indices_of(origins)] if origins.bit_count() <= FEW_ORIGINS else []
