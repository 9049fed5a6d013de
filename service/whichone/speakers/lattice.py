from collections.abc import Sequence

import numpy as np

from whichone.speakers.contrast import Contrast
from whichone.speakers.subsets import MOST_PROPERTIES, Floats, superset_sums

_BYTE = np.dtype(np.uint8)
_ROW_VALUES = [1 << np.arange(k + 1) >> 1 for k in range(MOST_PROPERTIES + 1)]


class Lattice:
    """The subsets of up to 16 of a contrast's properties, and how many objects each one fits."""

    __slots__ = ("attributes", "contrast", "counts", "exact", "fits", "properties", "sharing")

    def __init__(self, contrast: Contrast, properties: Sequence[int], exact: bool) -> None:
        self.contrast = contrast
        self.properties = properties
        self.exact = exact
        self.attributes: list[str] = []
        self.fits: list[int] = []
        # The masks become the rows of one table of bits, below a row that tells objects from padding.
        attributes, fits, table, _ = contrast
        width = (table.bit_length() + 7) // 8
        for index in properties:
            self.attributes.append(attributes[index])
            self.fits.append(fits[index])
            table = table << 8 * width | fits[index]
        k = len(properties)
        bits = np.unpackbits(np.frombuffer(table.to_bytes(width * (k + 1)), _BYTE)).reshape(k + 1, -1)
        # For each subset, the objects that have just those properties, and those that have at least those.
        self.sharing: Floats = np.bincount(_ROW_VALUES[k].dot(bits), bits[0], 1 << k)  # type: ignore[assignment]
        self.sharing[-1] = 1  # the target
        self.counts = superset_sums(self.sharing)
