"""How sure it is that each object is there at all."""

from collections.abc import Mapping

import numpy as np

from whichone.meaning.masks import mask_where
from whichone.scene.scores import SURE, UNLIKELY
from whichone.space.geometry import Floats


def read_presence(given: Mapping[int, float] | None, size: int) -> tuple[Floats | None, int, int]:
    """Each object's confidence (None if no object has one), the mask of those that are hardly there, such as
    a detector's false alarms, and the mask of those that may not be there."""
    if not given:
        return None, 0, 0
    confidence = np.ones(size)
    confidence[list(given)] = list(given.values())
    return confidence, mask_where(confidence <= UNLIKELY), mask_where(confidence < SURE)
