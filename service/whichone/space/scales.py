"""What objects can be lined up by: a measure, a direction or a distance."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

import numpy as np

from whichone.lang.vocabulary.attributes import MeasureWords
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.cache import SizedCache
from whichone.meaning.masks import indices_of, mask_where
from whichone.meaning.words import Word
from whichone.space.bands import Bands
from whichone.space.geometry import UP, Floats, Geometry

# Two measures that differ by less than these shares of their mean look the same. A box is only a rough
# outline, so those that are taken from boxes must differ by far more.
VISIBLE_DIFFERENCE = 0.025
VISIBLE_IN_AREA, VISIBLE_IN_FLAT_AREA, VISIBLE_IN_SIDE = 1 / 4, 0.4, 1 / 3
SKEW = 0.25
"""Two things differ along an axis only by more than this share of how far apart they are on the others."""
UNCROWDED = 20
"""People look closer at a longer row."""
MEDIUM = "medium-sized"
EXACT = frozenset({"cheap", "new", "old"})
"""The measures with these adjectives are read and not seen, so the least difference counts."""
SIZES = frozenset({"size", "height", "length", "width", "depth", "thickness"})

T = TypeVar("T")


@dataclass(slots=True, eq=False)
class Scale:
    """A number for each object, and how far apart two must be to differ."""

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
    """A scale with the adjectives that compare it."""

    key: str
    measure: MeasureWords
    scale: Scale
    is_size: bool
    source: Literal["stated", "box", "top"] = "stated"
    """"Top" is how high a box reaches, which a listener may take "higher" to mean."""


class Order(NamedTuple):
    """A key's values as numbers that order them."""

    key: str
    ranks: Mapping[int, float]
    measure: MeasureWords | None
    """The adjectives by which a speaker compares them, if any."""
    ranking: MeasureWords | None
    """Those that a listener understands."""


class Scales:
    """The scales of one scene's measures, and a memory for those that are made of its places."""

    def __init__(
        self, orders: Iterable[Order], count: int, interpreter: Interpreter, geometry: Geometry | None
    ) -> None:
        self._count = count
        self._finest = geometry.finest if geometry else 0.0
        self._known: SizedCache[Hashable, Any] = SizedCache()
        self.order = Scale(np.arange(count, dtype=float), np.zeros(count))
        self.stated_distance: Scale | None = None
        self.measures: list[Measured] = []
        """What a speaker may compare."""
        rankings = []
        for key, ranks, measure, ranking in orders:
            concept = interpreter.attribute(key).concept
            if concept == "distance":
                self.stated_distance = _scale_of(ranks, count, is_seen=True)
            elif measure:
                scale = _scale_of(ranks, count, is_seen=measure.things[0].concept not in EXACT)
                self.measures.append(Measured(key, ranking or measure, scale, concept in SIZES))
            elif ranking and not (geometry and ranking.things[1].concept == "high"):  # That is a place.
                rankings.append(Measured(key, ranking, _scale_of(ranks, count, is_seen=False), False))
        if geometry and geometry.halves.any() and not any(each.is_size for each in self.measures):
            self.measures += _measures_of_boxes(geometry, interpreter)
        self.comparable = self.measures + rankings
        """With what only a listener compares: the latest, the best."""

    def remembered(self, key: Hashable, make: Callable[[], T], size: int | None = None) -> T:
        """What `make` gives, made once. `size` is how many numbers it holds, if not one for each object."""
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
        ends = [(each, high) for each in self.comparable for high in (False, True)]
        named = [
            (each.scale, high)
            for each, high in ends
            if cue in each.measure.things[high].cues or cue in each.measure.living[high].cues
        ]
        return named or [(each.scale, high) for each, high in ends if cue in each.measure.understood[high]]

    def bands(self, scale: Scale, pool: int) -> Bands:
        """The objects of a pool in order, grouped where they do not differ visibly."""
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


def _scale_of(ranks: Mapping[int, float], count: int, *, is_seen: bool) -> Scale:
    values = np.full(count, np.nan)
    values[list(ranks)] = list(ranks.values())
    return Scale(values, VISIBLE_DIFFERENCE * is_seen * np.abs(values))


def _measures_of_boxes(geometry: Geometry, interpreter: Interpreter) -> list[Measured]:
    sizes = [geometry.faces, geometry.heights, geometry.widths]
    areas, heights, widths = np.where(geometry.boxed, sizes, np.nan)
    visible = VISIBLE_IN_AREA if geometry.is_solid else VISIBLE_IN_FLAT_AREA
    found: list[tuple[str, Literal["box", "top"], Floats, Floats]] = [("size", "box", areas, visible * areas)]
    if geometry.is_solid:
        found += [
            ("height", "box", heights, VISIBLE_IN_SIDE * heights),
            ("height", "top", geometry.centres[:, UP] + heights / 2, VISIBLE_IN_SIDE * heights),
            ("length", "box", widths, VISIBLE_IN_SIDE * widths),
            ("width", "box", widths, VISIBLE_IN_SIDE * widths),
        ]
    return [
        Measured(concept, measure, Scale(values, margins, rough=geometry.is_solid), True, source)
        for concept, source, values, margins in found
        if (measure := interpreter.attribute(concept).measure)
    ]
