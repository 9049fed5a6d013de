"""Arithmetic on all 2^k subsets at once. Place D of an array is the subset with the bits of D."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

MOST_PROPERTIES = 16
# Properties are taken a group at a time, so that no table grows with 2^k times k or more.
_SUMMED_TOGETHER = 8


class Layer(NamedTuple):
    """The subsets of one size. The tables have a column for each subset and a row for each member."""

    subsets: Integers
    members: NDArray[np.uint8]
    parents: Integers  # the subset without that member, as a place in the layer before
    ones: Floats  # one for each row, to sum them with


@cache
def ones(length: int) -> Floats:
    """A vector of ones. A product with it is a sum, and on small arrays much faster than `sum`."""
    return np.ones(length)


@cache
def membership(k: int) -> Floats:
    """1 where the row's property is in the column's subset."""
    return (np.arange(1 << k) >> np.arange(k)[:, None] & 1).astype(np.float64)


@cache
def sizes(k: int) -> NDArray[np.uint8]:
    return np.bitwise_count(np.arange(1 << k))


@cache
def sizes_without(k: int, member: int | None) -> NDArray[np.uint8]:
    return sizes(k) if member is None else np.bitwise_count(np.arange(1 << k) & ~(1 << member))


@cache
def singles(k: int) -> Floats:
    """1 for the subsets of one property."""
    return np.where(sizes(k) == 1, 1.0, 0.0)


def ranks(k: int) -> Integers:
    """Each subset's place in the order of size, and then of a dictionary."""
    return np.lexsort((-sums([2.0**-member for member in range(k)]), sizes(k))).argsort()


@cache
def layers(k: int) -> list[Layer]:
    """The subsets grouped by size, from the single properties up to the whole set."""
    place = np.zeros(1 << k, dtype=np.int64)
    found = []
    for size in range(1, k + 1):
        subsets = np.flatnonzero(sizes(k) == size)
        place[subsets] = np.arange(len(subsets))
        members = np.nonzero(subsets[:, None] >> np.arange(k) & 1)[1].reshape(-1, size).T.copy()
        found.append(Layer(subsets, members.astype(np.uint8), place[subsets ^ 1 << members], ones(size)))
    return found


def sums(values: Sequence[float] | Floats) -> Floats:
    """For each subset, the sum of its members' values. Rows of values give rows of sums."""
    values = np.asarray(values)
    k = values.shape[-1]
    if k > _SUMMED_TOGETHER:
        high, low = sums(values[..., _SUMMED_TOGETHER:]), sums(values[..., :_SUMMED_TOGETHER])
        return (high[..., None] + low[..., None, :]).reshape(*values.shape[:-1], -1)
    totals: Floats = values.dot(membership(k))
    return totals


@cache
def groups(k: int, count: int) -> list[range]:
    """The properties in `count` groups of about equal size, from the last to the first.

    A transform that treats each property on its own is one matrix product for each group. Each product
    moves its group from the highest bits to the lowest, so that all end where they began.
    """
    return [range(k * group // count, k * (group + 1) // count) for group in reversed(range(count))]


def superset_sums(values: Floats) -> Floats:
    """For each subset, the sum of the values of the sets that contain it."""
    for shape, matrix in _containment(len(values)):
        values = matrix.dot(values.reshape(shape).T)
    return values.ravel()


@cache
def _containment(size: int) -> list[tuple[tuple[int, int], Floats]]:
    k = size.bit_length() - 1
    # A product costs a fixed time and then 2^group for each subset; groups of four to six balance those.
    every = [np.arange(1 << len(group)) for group in groups(k, max(1, (k + 1) // 4))]
    return [((-1, len(sets)), (sets[:, None] | sets == sets).astype(np.float64)) for sets in every]
