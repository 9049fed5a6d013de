"""The subsets of a contrast's properties, over which most models compute."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy import bincount
from numpy.typing import NDArray

from whichone.speaker.models.contrast import Contrast
from whichone.speaker.models.subsets import MOST_PROPERTIES, Floats, sizes_without, superset_sums

_PLACE = np.dtype(np.intp)
# Floats, because BLAS multiplies no integers.
_BITS_OF_BYTE = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float64)
_ROW_VALUES = [(1 << np.arange(k + 1) >> 1).astype(np.float64) for k in range(MOST_PROPERTIES + 1)]


class SubsetLattice:
    """The subsets of up to 16 of a contrast's properties, and how many objects each one fits."""

    __slots__ = ("attributes", "contrast", "counts", "exact", "fits", "layout", "properties", "sharing")

    def __init__(self, contrast: Contrast, properties: Sequence[int], exact: bool) -> None:
        attributes, fits, table = contrast.attributes, contrast.fits, contrast.distractors
        # Lattices with the same layout differ only in which objects have the properties.
        self.layout: tuple[Hashable, ...] = (*attributes, contrast.head)
        if (k := len(properties)) < len(fits):
            self.layout += tuple(properties)
            attributes, fits = [attributes[at] for at in properties], [fits[at] for at in properties]
        self.contrast, self.properties, self.exact = contrast, properties, exact
        self.attributes, self.fits = attributes, fits
        # The masks become the rows of one table of bits, below a row that tells objects from padding.
        width = table.bit_length() + 7 & -8
        for row in fits:
            table = table << width | row
        packed = memoryview(table.to_bytes((k + 1) * width // 8))
        bits = _BITS_OF_BYTE.take(packed, 0).reshape(-1, width)  # type: ignore[call-overload]
        # For each subset, the objects that have just those properties, and those that have at least those.
        shared = _ROW_VALUES[k].dot(bits).astype(_PLACE)
        sharing: Floats = bincount(shared, bits[0], 1 << k)  # type: ignore[assignment]
        sharing[-1] = 1.0  # the target
        self.sharing, self.counts = sharing, superset_sums(sharing)

    def modifiers(self) -> NDArray[np.uint8]:
        """How many properties each subset has beside the noun."""
        head = self.contrast.head
        return sizes_without(len(self.fits), self.properties.index(head) if head in self.properties else None)
