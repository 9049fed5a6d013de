from collections.abc import Sequence

import numpy as np

from whichone.speakers.contrast import Contrast
from whichone.speakers.subsets import MOST_PROPERTIES, Floats, superset_sums

_BIT_VALUES = [1 << np.arange(k) for k in range(MOST_PROPERTIES + 1)]


class Lattice:
    """The subsets of up to 16 of a contrast's properties, and how many objects each one fits."""

    __slots__ = ("attributes", "contrast", "counts", "exact", "fits", "properties", "sharing")

    def __init__(self, contrast: Contrast, properties: Sequence[int], *, exact: bool) -> None:
        self.contrast = contrast
        self.properties = properties
        self.exact = exact
        self.attributes = [contrast.attributes[index] for index in properties]
        self.fits = [contrast.fits[index] for index in properties]
        # For each subset, the objects that have just those properties, and those that have at least those.
        # The target is among them.
        self.sharing = _sharing(self.fits, contrast.distractors)
        self.counts = superset_sums(self.sharing)


def _sharing(fits: Sequence[int], distractors: int) -> Floats:
    k = len(fits)
    width = (distractors.bit_length() + 7) // 8
    packed = np.frombuffer(b"".join([mask.to_bytes(width) for mask in fits]), np.uint8)
    shared = _BIT_VALUES[k].dot(np.unpackbits(packed).reshape(k, -1))
    sharing = np.bincount(shared, minlength=1 << k).astype(np.float64)
    sharing[0] -= 8 * width - distractors.bit_count()  # bits that stand for no distractor
    sharing[-1] = 1
    return sharing
