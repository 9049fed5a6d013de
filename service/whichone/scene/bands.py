"""Objects lined up from low to high, with those that do not differ visibly together in one band."""

from bisect import bisect_right
from collections.abc import Sequence

from whichone.scene.description import MIDDLE
from whichone.scene.masks import Fit, mask_of


class Bands:
    __slots__ = ("band_of", "below", "count", "gaps", "order", "spread", "unplaced")

    def __init__(self, indices: Sequence[int], values: Sequence[float], margins: Sequence[float]) -> None:
        """`margins` go with `indices`; `values` are the whole scene's, NaN where there is none."""
        placed = sorted(
            (values[index], index, margin)
            for index, margin in zip(indices, margins, strict=True)
            if values[index] == values[index]
        )
        self.order = [index for _, index, _ in placed]
        self.band_of: dict[int, int] = {}
        self.below = [0]
        """How many objects are lower than each band, and last how many there are."""
        self.gaps: list[float] = []
        last_value, _, last_margin = placed[0] if placed else (0.0, 0, 0.0)
        for place, (value, index, margin) in enumerate(placed):
            gap = value - last_value
            if gap > margin or gap > last_margin:
                self.below.append(place)
                self.gaps.append(gap)
            self.band_of[index] = len(self.gaps)
            last_value, last_margin = value, margin
        self.count = len(self.below) if placed else 0
        self.below.append(len(placed))
        self.spread = last_value - placed[0][0] if placed else 0.0
        self.unplaced = mask_of(set(indices).difference(self.band_of))

    def members(self, band: int) -> list[int]:
        return self.order[self.below[band] : self.below[band + 1]]

    def size(self, band: int) -> int:
        return self.below[band + 1] - self.below[band]

    def room_around(self, band: int) -> float:
        return min(self.gaps[max(band - 1, 0) : band + 1], default=0)

    def is_middle(self, band: int) -> bool:
        return self.count == 2 * band + 1 and self.below[band] == len(self.order) - self.below[band + 1]

    def extreme(self, pool: Fit, wanted: int, *, from_high: bool) -> Fit:
        """Whole bands from one end, until they hold as many certain objects as are wanted."""
        taken: list[int] = []
        for band in reversed(range(self.count)) if from_high else range(self.count):
            members = self.members(band)
            taken += members
            wanted -= sum(pool[0] >> index & 1 for index in members)
            if wanted <= 0:
                break
        mask = mask_of(taken)
        return mask & pool[0], mask | self.unplaced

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
        return mask & pool[0], pool[1] if pool[0] != pool[1] or self.unplaced else mask
