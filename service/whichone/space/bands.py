"""Objects lined up from low to high, with those that do not differ visibly together in one band."""

from bisect import bisect_right
from collections.abc import Sequence
from math import inf

from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.tree import MIDDLE

STRAIGHT = 0.25
"""The most that the thickness of a row or column may be of the gap to the next."""


class Bands:
    __slots__ = ("_masks", "_values", "band_of", "below", "clarities", "count", "order", "spread", "unplaced")

    def __init__(
        self, order: Sequence[int], unplaced: int, values: Sequence[float], margins: Sequence[float]
    ) -> None:
        """`margins` go with `order`, which is from low to high; `values` are the whole scene's."""
        self.order, self.unplaced, self._values = order, unplaced, values
        self._masks: dict[int, int] = {}
        self.band_of: dict[int, int] = {}
        below, clarities = [0], []
        lowest = last_value = values[order[0]] if order else 0.0
        band, last_margin = 0, 0.0
        for place, index in enumerate(order):
            value, margin = values[index], margins[place]
            gap, needed = value - last_value, (margin + last_margin) / 2
            if gap > needed:
                below.append(place)
                clarities.append(gap / needed if needed else inf)
                band += 1
            self.band_of[index] = band
            last_value, last_margin = value, margin
        self.count = band + 1 if order else 0
        self.spread = last_value - lowest
        # Tuples, which the garbage collector soon stops visiting: a large room has thousands of these.
        self.clarities = tuple(clarities)
        """The gaps between the bands, as multiples of the least that shows."""
        self.below = (*below, len(order))
        """How many objects are lower than each band, and last how many there are."""

    def members(self, band: int) -> Sequence[int]:
        return self.order[self.below[band] : self.below[band + 1]]

    def mask(self, band: int) -> int:
        if band not in self._masks:
            self._masks[band] = mask_of(self.members(band))
        return self._masks[band]

    def size(self, band: int) -> int:
        return self.below[band + 1] - self.below[band]

    def clarity(self, band: int) -> float:
        """How far a band stands out from its nearer neighbour."""
        return min(self.clarities[max(band - 1, 0) : band + 1], default=0)

    def is_straight(self, band: int) -> bool:
        """Whether the eye sees a band as one row or column: it is far thinner than the gaps beside it."""
        gaps = [
            self._low(each + 1) - self._high(each) for each in (band - 1, band) if 0 <= each < self.count - 1
        ]
        return self._high(band) - self._low(band) <= STRAIGHT * min(gaps, default=inf)

    def is_grid(self) -> bool:
        """Whether the eye can count the bands as rows or columns: all are straight, and most hold several."""
        several = sum(self.size(band) > 1 for band in range(self.count))
        return 2 * several > self.count and all(map(self.is_straight, range(self.count)))

    def _low(self, band: int) -> float:
        return self._values[self.order[self.below[band]]]

    def _high(self, band: int) -> float:
        return self._values[self.order[self.below[band + 1] - 1]]

    def is_middle(self, band: int) -> bool:
        return self.count == 2 * band + 1 and self.below[band] == len(self.order) - self.below[band + 1]

    def extreme(self, pool: Fit, wanted: int, *, from_high: bool) -> Fit:
        """Whole bands from one end, until they hold as many certain objects as are wanted."""
        taken = 0
        for band in range(self.count):
            taken |= self.mask(self.count - 1 - band if from_high else band)
            if (taken & pool.certain).bit_count() >= wanted:
                break
        return Fit(taken & pool.certain, taken | self.unplaced)

    def counted(self, pool: Fit, place: int, *, from_high: bool, by_objects: bool) -> Fit:
        """The middle, or the band at a place, counting either objects or bands."""
        among = len(self.order) if by_objects else self.count
        picked: Sequence[int] = ()
        if place == MIDDLE and self.count > 2:
            picked = range((self.count - 1) // 2, self.count // 2 + 1)
        elif MIDDLE < place <= among:
            lower = among - place if from_high else place - 1
            picked = [bisect_right(self.below, lower) - 1 if by_objects else lower]
        mask = mask_of([index for band in picked for index in self.members(band)])
        # With a doubtful object in the line, any count is in doubt.
        return Fit(
            mask & pool.certain, pool.possible if pool.certain != pool.possible or self.unplaced else mask
        )
