"""The measures, places and ranks that pick the targets from a pool, each with a cost for how it sounds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter

import numpy as np

from whichone.contract.spelling import attribute_name
from whichone.lang.base import SPELLED_NUMBERS
from whichone.meaning.tree import MIDDLE, Axis, Step
from whichone.meaning.words import LIVING
from whichone.scene.bands import Bands
from whichone.scene.geometry import ACROSS, DEPTH
from whichone.scene.masks import first_of, indices_of, mask_of
from whichone.scene.scales import MEDIUM, Measured, Scale
from whichone.scene.scene import Scene

MEASURE = 0.7
MEDIUM_SIZED = 1.2
PLACE = 2.0
IN_MIDDLE = 2.4
APPARENT_SIZE = 2.5
GRID = 2.5
RANK = 3.5
# What is added for each place counted, for a grid with gaps, at most for a neighbour close by, where the
# viewer would have to turn round, and where perspective shows another order than the coordinates do.
PER_RANK = 0.15
IRREGULAR = 0.45
CRAMPED = 1.0
OUT_OF_VIEW = 0.9
SEEN_OTHERWISE = 2.0
FEW = 3
CLEAR_GAP = 0.15
"""The share of the pool's spread from which a gap is plain to see."""
# How readily people use each axis. Depth is hard to see, and distance is the last resort.
AXES: dict[Axis, float] = {"across": 0.0, "up": 0.02, "depth": 0.12, "distance": 0.45}


Selector = tuple[float, tuple[Step, ...]]
"""With its cost."""


class Selection:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._bearings: Scale | None = None
        self._views: dict[int, tuple[dict[Axis, float], Scale | None]] = {}

    def selectors(self, targets: int, pool: int, kinds: frozenset[str], below: float) -> Iterator[Selector]:
        """Candidates, cheapest first, for the caller to check. `kinds` are the noun's."""
        scene = self._scene
        first = first_of(targets)
        found: list[Selector] = []
        for measured in scene.scales.measures:
            if scene.scope.allows(attribute_name(measured.key)):
                found += self._by_measure(measured, first, targets, pool, bool(kinds & LIVING))
        costs = self._axis_costs(pool, first) if below > PLACE else None
        if costs:
            found += self._by_place(first, targets, pool, costs)
        found.sort(key=_cost)
        # Grids are looked for only once all that is surely cheaper has been turned down.
        while found and found[0][0] <= GRID:
            yield found.pop(0)
        if costs and below > GRID and targets == 1 << first:
            found += self._by_grid(first, pool, costs)
        yield from sorted(found, key=_cost)

    def _by_measure(
        self, measured: Measured, first: int, targets: int, pool: int, living: bool
    ) -> Iterator[Selector]:
        bands = self._scene.scales.bands(measured.scale, pool)
        adjectives = measured.measure.living if living else measured.measure.things
        base = APPARENT_SIZE if measured.key == "box" else MEASURE + (0 if measured.is_size else 0.05)
        for place, from_high in _places(bands, first, targets):
            step = Step("measure", place, adjective=adjectives[from_high])
            if place == MIDDLE and measured.is_size and bands.count == 3:
                medium = self._scene.interpreter.lexicon.word("modifiers", MEDIUM)
                yield base + MEDIUM_SIZED - MEASURE, (replace(step, adjective=medium),)
            elif MIDDLE < place <= SPELLED_NUMBERS:
                yield base if place == 1 else base + RANK - MEASURE + PER_RANK * (place + 1), (step,)

    def _by_place(self, first: int, targets: int, pool: int, costs: dict[Axis, float]) -> Iterator[Selector]:
        scales = self._scene.scales
        lined_up, widest = [], 0.0
        for axis in costs:
            bands = scales.bands(scales.axes[axis], pool)
            lined_up.append((axis, bands))
            if bands.spread > widest:
                widest = bands.spread
        widest = widest or 1
        for axis, bands in lined_up:
            # The axis along which the objects spread most is the one that people see.
            cost = costs[axis] + 0.3 * (1 - bands.spread / widest)
            ties = len(bands.band_of) > bands.count
            for place, from_high in _places(bands, first, targets):
                if place == 1:
                    yield PLACE + cost + _cramped(bands, first, widest), _one_step(axis, 1, from_high)
                elif place == MIDDLE and bands.spread == widest and axis != "distance" and not ties:
                    yield (
                        IN_MIDDLE + costs[axis] + PER_RANK * 4 * (bands.count - 3),
                        _one_step("line", MIDDLE),
                    )
                elif place != MIDDLE and (axis != "distance" or place <= SPELLED_NUMBERS):
                    counting = PER_RANK * (place - (from_high == (axis == "up")) / 2)
                    yield RANK + 2 * cost + counting + ties, _one_step(axis, place, from_high)

    def _by_grid(self, first: int, pool: int, costs: dict[Axis, float]) -> Iterator[Selector]:
        """First a column or row, then a place in it."""
        scales = self._scene.scales
        for axis, cost in costs.items():
            bands = scales.bands(scales.axes[axis], pool)
            band, count = bands.band_of.get(first), bands.count
            if axis == "distance" or band is None or count < 2 or bands.size(band) < 2:
                continue
            size = bands.size(band)
            cost += GRID - PLACE + 2 * cost + (0 if size * count == len(bands.band_of) else IRREGULAR)
            cost += _cramped(bands, first, bands.spread)
            nearer_end = (
                Step(axis, band + 1) if band < count / 2 else Step(axis, count - band, from_high=True)
            )
            line = (
                Step("row", MIDDLE) if count == 3 and bands.is_middle(band) and axis != "up" else nearer_end
            )
            cost += 0.1 if line.place == MIDDLE else 0 if line.place == 1 else 1.5 + PER_RANK * line.place
            others = costs | {axis: SEEN_OTHERWISE}
            for within, (step,) in self._by_place(first, 1 << first, mask_of(bands.members(band)), others):
                if step.place == MIDDLE and size == 3:
                    within = PLACE + 0.1
                # The middle of the middle column is simply the middle.
                yield cost + within, (step,) if step.place == line.place == MIDDLE else (line, step)

    def _axis_costs(self, pool: int, first: int) -> dict[Axis, float]:
        scene = self._scene
        if pool not in self._views:
            self._views[pool] = self._view(pool)
        costs, bearings = self._views[pool]
        if scene.geometry and pool.bit_count() <= FEW and scene.geometry.is_nested(first, pool):
            costs = {axis: cost + CRAMPED for axis, cost in costs.items()}
        if bearings is not None:
            seen, lateral = (
                scene.scales.bands(scale, pool) for scale in (bearings, scene.scales.axes["across"])
            )
            if first in lateral.band_of:
                band = lateral.band_of[first]
                if not lateral.below[band] <= seen.below[seen.band_of[first]] < lateral.below[band + 1]:
                    return costs | {"across": SEEN_OTHERWISE}
        return costs

    def _view(self, pool: int) -> tuple[dict[Axis, float], Scale | None]:
        scene, geometry = self._scene, self._scene.geometry
        if not scene.scope.allows_places or geometry is None:
            stated = "distance" in scene.scales.axes and geometry is None and scene.scope.allows("distance")
            return ({"distance": AXES["distance"]} if stated else {}), None
        costs = {axis: cost for axis, cost in AXES.items() if axis in scene.scales.axes}
        if not geometry.has_depth:
            return costs, None
        nearest = np.fmin.reduce(geometry.centres[indices_of(pool), DEPTH])
        if nearest < 0:
            # What is behind the viewer hardly has a front and a back.
            costs["depth"] += OUT_OF_VIEW + SEEN_OTHERWISE
            costs["across"] += OUT_OF_VIEW
            costs["distance"] += OUT_OF_VIEW
        if not nearest > 0:
            return costs, None
        if self._bearings is None:
            bearings = np.arctan2(geometry.centres[:, ACROSS], geometry.centres[:, DEPTH])
            self._bearings = Scale(bearings, np.zeros(len(bearings)))
        return costs, self._bearings


_cost = itemgetter(0)


@lru_cache(maxsize=256)
def _one_step(axis: Axis, place: int, from_high: bool = False) -> tuple[Step]:
    """Shared, since a room needs the same few thousands of times."""
    return (Step(axis, place, from_high),)


def _cramped(bands: Bands, first: int, widest: float) -> float:
    """Being leftmost by a hair is true, but no help."""
    if first not in bands.band_of or not widest:
        return 0
    lacking = 1 - bands.room_around(bands.band_of[first]) / (CLEAR_GAP * widest)
    return CRAMPED * lacking if lacking > 0 else 0


def _places(bands: Bands, first: int, targets: int) -> list[tuple[int, bool]]:
    """The targets' place from each end, and whether they are in the middle."""
    band = bands.band_of.get(first)
    if band is None or bands.count < 2:
        return []
    if targets != 1 << first:
        return [(1, False), (1, True)]
    lower, higher = bands.below[band], bands.below[-1] - bands.below[band + 1]
    alone = bands.size(band) == 1
    places = []
    if alone or not lower:
        places.append((lower + 1, False))
    if alone or not higher:
        places.append((higher + 1, True))
    if bands.is_middle(band):
        places.append((MIDDLE, False))
    return places
