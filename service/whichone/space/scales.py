"""What objects can be lined up by: a measure, a direction or a distance."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import numpy as np

from whichone.lang.vocabulary.attributes import MeasureWords
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.cache import SizedCache
from whichone.meaning.masks import indices_of, mask_where
from whichone.meaning.words import Word
from whichone.space.bands import Bands
from whichone.space.geometry import ACROSS, DEPTH, UP, Floats, Geometry

# Two measures that differ by less than these shares of their mean look the same. Those taken from boxes
# are where people who compared things in scanned rooms agreed with the boxes 19 times in 20.
VISIBLE_DIFFERENCE = 0.025
VISIBLE_IN_AREA, VISIBLE_IN_FLAT_AREA, VISIBLE_IN_SIDE = 0.26, 0.4, 0.36
SKEW = 0.25
"""Two things differ along an axis only by more than this share of how far apart they are on the others."""
UNCROWDED = 20
"""People look closer at a longer row."""
MEDIUM = "medium-sized"
SIZES = frozenset({"size", "height", "length", "width", "depth", "thickness"})

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Scale:
    values: Floats
    """NaN for an object that has none."""
    margins: Floats
    """Two objects differ visibly once they are further apart than the mean of their margins."""
    sideways: Floats | None = None
    """For a direction: what remains of each object's place without it."""
    limit: float = np.inf
    """Beyond this an object is not surely at the low end, however the others lie: not "in the corner"."""
    rough: bool = False
    """Whether people may see it otherwise than the numbers, unless one object clearly stands out."""
    listed: list[float] = field(init=False)
    unplaced: int = field(init=False)

    def __post_init__(self) -> None:
        self.listed = self.values.tolist()
        self.unplaced = mask_where(np.isnan(self.values))


@dataclass(slots=True)
class Measured:
    key: str
    measure: MeasureWords
    scale: Scale
    is_size: bool
    source: Literal["stated", "box", "top"] = "stated"
    """"Top" is how high a box reaches, which a listener may take "higher" to mean."""


class Scales:
    def __init__(
        self,
        numbers: Mapping[str, Mapping[int, float]],
        count: int,
        interpreter: Interpreter,
        geometry: Geometry | None,
    ) -> None:
        self._count = count
        self._finest = geometry.finest if geometry else 0.0
        self._known: SizedCache[Hashable, Any] = SizedCache()
        self.order = Scale(np.arange(count, dtype=float), np.zeros(count))
        self.stated_distance: Scale | None = None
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
                    self.stated_distance = scale
        if geometry and geometry.halves.any() and not any(each.is_size for each in self.measures):
            self.measures += _measures_of_boxes(geometry, interpreter)

    def remembered(self, key: Hashable, make: Callable[[], T], size: int | None = None) -> T:
        """`size` is how many numbers it holds, if not one for each object."""
        known: T | None = self._known.get(key)
        if known is None:
            known = make()
            self._known.keep(key, known, self._count if size is None else size)
        return known

    def named_by(self, adjective: Word) -> list[tuple[Scale, bool]]:
        """Each measure that a listener could take the adjective to mean, and whether its high end."""
        if adjective.concept == MEDIUM:
            sizes = [each for each in self.measures if each.is_size]
            return [(each.scale, False) for each in sizes if each.source == "stated" or each is sizes[0]]
        cue = adjective.cue
        ends = [(each, high) for each in self.measures for high in (False, True)]
        named = [
            (each.scale, high)
            for each, high in ends
            if cue in each.measure.things[high].cues or cue in each.measure.living[high].cues
        ]
        return named or [(each.scale, high) for each, high in ends if cue in each.measure.understood[high]]

    def bands(self, scale: Scale, pool: int) -> Bands:
        return self.remembered((scale, pool), lambda: self._lined_up(scale, pool), pool.bit_count())

    def _lined_up(self, scale: Scale, pool: int) -> Bands:
        members = np.array(indices_of(pool & ~scale.unplaced), dtype=np.intp)
        order = members[np.lexsort((scale.margins[members], scale.values[members]))]
        margins = scale.margins[order]
        if scale.sideways is not None and len(order) > 1:
            places = scale.sideways[order]
            skew = SKEW * np.hypot.reduce(places.max(axis=0) - places.min(axis=0)) / (len(order) - 1)
            margins = np.maximum(margins / max(1, len(order) / UNCROWDED), max(skew, self._finest))
        return Bands(tuple(order.tolist()), pool & scale.unplaced, scale.listed, margins.tolist())


def _measures_of_boxes(geometry: Geometry, interpreter: Interpreter) -> list[Measured]:
    halves = np.where(geometry.halves.any(axis=1, keepdims=True), geometry.halves, np.nan)
    # The largest face, since a scan says little of how thick a picture is.
    areas = np.sort(halves, axis=1)[:, 1:].prod(axis=1)
    visible = VISIBLE_IN_AREA if geometry.is_solid else VISIBLE_IN_FLAT_AREA
    found: list[tuple[str, Literal["box", "top"], Floats, Floats]] = [("size", "box", areas, visible * areas)]
    if geometry.is_solid:
        heights, widths = 2 * halves[:, UP], 2 * np.maximum(halves[:, ACROSS], halves[:, DEPTH])
        found += [
            ("height", "box", heights, VISIBLE_IN_SIDE * heights),
            ("height", "top", geometry.centres[:, UP] + halves[:, UP], VISIBLE_IN_SIDE * heights),
            ("length", "box", widths, VISIBLE_IN_SIDE * widths),
            ("width", "box", widths, VISIBLE_IN_SIDE * widths),
        ]
    return [
        Measured(concept, measure, Scale(values, margins, rough=geometry.is_solid), True, source)
        for concept, source, values, margins in found
        if (measure := interpreter.attribute(concept).measure)
    ]
