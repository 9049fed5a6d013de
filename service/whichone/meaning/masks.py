"""Sets of objects as integers: bit i stands for the object at index i."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Fit(NamedTuple):
    """The objects that some words fit."""

    certain: int
    possible: int
    """Includes the certain ones."""


def mask_of(indices: Iterable[int]) -> int:
    # Each step copies the mask, but even at the limit of objects all of them take only a millisecond or so.
    mask = 0
    for index in indices:
        mask |= 1 << index
    return mask


def mask_where(flags: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def flags_of(mask: int, size: int) -> NDArray[np.bool_]:
    packed = np.frombuffer(mask.to_bytes((size + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=size, bitorder="little").view(np.bool_)


def indices_of(mask: int) -> list[int]:
    indices = []
    while mask:
        indices.append(last := mask.bit_length() - 1)
        mask ^= 1 << last
    indices.reverse()
    return indices


def first_of(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def union_of(masks: Iterable[int]) -> int:
    """The objects that are in any of the masks."""
    found = 0
    for mask in masks:
        found |= mask
    return found
