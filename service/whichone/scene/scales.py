"""Lines objects up by a measure or along an axis, for the selectors."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from whichone.lang.vocabulary.attributes import Measure
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tree import Axis, Step
from whichone.scene.bands import Bands
from whichone.scene.geometry import ACROSS, DEPTH, UP, Floats, Geometry
from whichone.scene.masks import Fit, indices_of, mask_where

# Two measures that differ by less than this share look the same.
VISIBLE_DIFFERENCE = 0.025
VISIBLE_DIFFERENCE_IN_AREA = 0.5
MOST_OBJECTS_KEPT = 200_000
MEDIUM = "medium-sized"
SIZES = frozenset({"size", "height", "length", "width", "depth", "thickness"})
_AXES: dict[Axis, int] = {"across": ACROSS, "up": UP, "depth": DEPTH}


@dataclass(slots=True, eq=False)
class Scale:
    values: Floats
    """NaN for an object that has none."""
    margins: Floats
    """Two objects differ visibly once they are further apart than the smaller of their margins."""
    axis: int | None = None
    listed: list[float] = field(init=False)
    unplaced: int = field(init=False)
    narrowest: float = field(init=False)

    def __post_init__(self) -> None:
        # A column of a table is several times as slow to compare.
        self.values, self.margins = np.ascontiguousarray(self.values), np.ascontiguousarray(self.margins)
        self.listed = self.values.tolist()
        self.unplaced = mask_where(np.isnan(self.values))
        self.narrowest = float(np.fmin.reduce(self.margins))

    def beyond(self, index: int, *, from_high: bool) -> int:
        """The objects that come visibly after this one."""
        own = self.listed[index]
        ahead = own - self.values if from_high else self.values - own
        margin = self.margins.item(index)
        return mask_where(ahead > (margin if margin == self.narrowest else np.minimum(self.margins, margin)))


@dataclass(slots=True)
class Measured:
    key: str
    measure: Measure
    scale: Scale
    is_size: bool


class Scales:
    def __init__(
        self,
        numbers: Mapping[str, Mapping[int, float]],
        count: int,
        interpreter: Interpreter,
        geometry: Geometry | None,
    ) -> None:
        self._geometry = geometry
        self._objects_kept = 0
        self._straight: Scale | None = None
        self._bands: dict[Scale, dict[int, Bands]] = defaultdict(dict)
        self._from_origin: dict[int, Scale] = {}
        self._pools: dict[int, tuple[tuple[int, ...], float]] = {}
        self._picked: dict[Step, dict[tuple[Fit, int, bool], Fit]] = defaultdict(dict)
        self.axes: dict[str, Scale] = {"order": Scale(np.arange(count, dtype=float), np.zeros(count))}
        self.measures: list[Measured] = []
        for key, column in numbers.items():
            attribute = interpreter.attribute(key)
            if attribute.measure or attribute.concept == "distance":
                values = np.full(count, np.nan)
                values[list(column)] = list(column.values())
                scale = Scale(values, VISIBLE_DIFFERENCE * np.abs(values))
                if attribute.measure:
                    self.measures.append(Measured(key, attribute.measure, scale, attribute.concept in SIZES))
                else:
                    self.axes["distance"] = scale
        if geometry:
            self._add_places(geometry, interpreter)

    def _add_places(self, geometry: Geometry, interpreter: Interpreter) -> None:
        for name, axis in _AXES.items():
            if axis != DEPTH or geometry.has_depth:
                self.axes[name] = Scale(geometry.centres[:, axis], geometry.margins[:, axis], axis)
        if geometry.has_depth and "distance" not in self.axes:
            level = np.hypot(geometry.centres[:, ACROSS], geometry.centres[:, DEPTH])
            self.axes["distance"] = Scale(level, geometry.margins[:, DEPTH], DEPTH)
            # "The nearest" may be over the floor or in a straight line, so it is said only where both agree.
            straight = np.hypot(level, geometry.centres[:, UP])
            self._straight = Scale(straight, geometry.margins[:, DEPTH], DEPTH)
        size = interpreter.attribute("size").measure
        if size and geometry.halves.any() and not any(each.is_size for each in self.measures):
            areas = np.sort(geometry.halves, axis=1)[:, 1:].prod(axis=1)
            areas[areas == 0] = np.nan
            self.measures.append(
                Measured("box", size, Scale(areas, VISIBLE_DIFFERENCE_IN_AREA * areas), True)
            )

    def bands(self, scale: Scale, pool: int) -> Bands:
        if bands := self._bands[scale].get(pool):
            return bands
        count = pool.bit_count()
        self._objects_kept += count
        if self._objects_kept > MOST_OBJECTS_KEPT:
            self._bands.clear()
            self._pools.clear()
            self._objects_kept = count
        geometry = self._geometry
        if (known := self._pools.get(pool)) is None:
            members = tuple(indices_of(pool))
            known = self._pools[pool] = members, geometry.grain_among(members) if geometry else 0
        indices, grain = known
        unplaced = pool & scale.unplaced
        order = sorted(indices_of(pool ^ unplaced) if unplaced else indices, key=scale.listed.__getitem__)
        if geometry and scale.axis is not None:
            margins = geometry.margins_among(order, scale.axis, grain, count)
        else:
            margins = scale.margins[order].tolist()
        bands = self._bands[scale][pool] = Bands(tuple(order), unplaced, scale.listed, margins)
        return bands

    def meant_by(self, step: Step, pool: int, origin: int | None = None) -> list[tuple[Scale, bool]]:
        """Each scale that a listener could take the step to mean, and whether from its high end."""
        if step.axis in ("line", "row"):
            level = step.axis == "row"
            scales = [self.axes[name] for name in _AXES if name in self.axes and not (level and name == "up")]
            return [(max(scales, key=lambda scale: self.bands(scale, pool).spread), False)] if scales else []
        if step.origin is not None:
            return [(scale, step.from_high) for scale in self._distances_from(origin)]
        if step.adjective is None:
            if step.axis == "distance" and self._straight:
                return [(self.axes["distance"], step.from_high), (self._straight, step.from_high)]
            return [(self.axes[step.axis], step.from_high)] if step.axis in self.axes else []
        if step.adjective.concept == MEDIUM:
            return [(each.scale, False) for each in self.measures if each.is_size]
        cue = step.adjective.cue
        ends = [(each, high) for each in self.measures for high in (False, True)]
        named = [
            (each.scale, high)
            for each, high in ends
            if cue in each.measure.things[high].cues or cue in each.measure.living[high].cues
        ]
        return named or [(each.scale, high) for each, high in ends if cue in each.measure.understood[high]]

    def _distances_from(self, origin: int | None) -> list[Scale]:
        if self._geometry is None or origin is None:
            return []
        if origin not in self._from_origin:
            gaps = self._geometry.gaps(origin)
            self._from_origin[origin] = Scale(gaps, np.full(len(gaps), self._geometry.grain))
        return [self._from_origin[origin]]

    def select(
        self, steps: Sequence[Step], pool: Fit, wanted: int, origins: Mapping[Step, int] | None = None
    ) -> Fit:
        """What a selector picks. Its last step counts objects; an earlier one, columns or rows. `origins`
        has the object that each distance is taken from."""
        for number, step in enumerate(steps, 1):
            last = number == len(steps)
            pool = self._select(
                step, pool, wanted if last else 1, last, origins.get(step) if origins else None
            )
        return pool

    def _select(self, step: Step, pool: Fit, wanted: int, last: bool, origin: int | None = None) -> Fit:
        known, key = self._picked[step], (pool, wanted, last)
        if earlier := known.get(key):
            return earlier
        if origin is not None:
            pool = pool[0] & ~(1 << origin), pool[1] & ~(1 << origin)
        meanings = self.meant_by(step, pool[1], origin)
        certain, possible = (pool[0], 0) if meanings else (0, pool[1])
        for scale, from_high in meanings:
            bands = self.bands(scale, pool[1])
            if step.place == 1:
                picked = bands.extreme(pool, wanted, from_high=from_high)
            else:
                picked = bands.counted(pool, step.place, from_high=from_high, by_objects=last)
            certain &= picked[0]
            possible |= picked[1]
        # The middle of a grid is the middle of its middle column.
        if step.axis == "line" and certain.bit_count() > 2 and certain == possible != pool[1]:
            inner = self._select(step, (certain, possible), wanted, last)
            certain, possible = inner if inner[0] else (certain, possible)
        known[key] = picked = certain, possible
        return picked
