"""Scores as small graphs over fixed features, so that one piece of code both serves and is fitted.

Every score is a logarithm. `value` works a graph out, and `pull` then sends a gradient back to the weights.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

import numpy as np

from whichone.listener.posterior import Floats

Features = Mapping[str, Floats | float]
Block = tuple[str, tuple[str, ...]]
"""A meaning, and the names of some of its features."""

CERTAIN, NEVER = -1e-3, -30.0
"""Just short of 0 and of minus infinity, so that each can be denied."""
_LEAST = 1e-12


class Weights:
    def __init__(self, by_meaning: Mapping[str, Mapping[str, float]]) -> None:
        self._by_meaning = by_meaning
        self._vectors: dict[Block, Floats] = {}

    def of(self, block: Block) -> Floats:
        if (vector := self._vectors.get(block)) is None:
            own = self._by_meaning.get(block[0], {})
            vector = self._vectors[block] = np.array([own.get(name, 0.0) for name in block[1]])
        return vector


Gradients = dict[Block, Floats]


class Score(ABC):
    @abstractmethod
    def value(self, weights: Weights) -> Floats: ...

    @abstractmethod
    def pull(self, gradient: Floats, into: Gradients) -> None: ...


class Fixed(Score):
    def __init__(self, values: Floats) -> None:
        self._values = values

    def value(self, weights: Weights) -> Floats:
        return self._values

    def pull(self, gradient: Floats, into: Gradients) -> None:
        return


class Linear(Score):
    """The weighted sum of features, which are broadcast to one shape."""

    def __init__(self, meaning: str, features: Features, shape: tuple[int, ...]) -> None:
        self._block, self._shape = (meaning, tuple(features)), shape
        table = np.empty((len(features), *shape))
        for row, values in enumerate(features.values()):
            table[row] = values
        self._table = table.reshape(len(features), -1)

    def value(self, weights: Weights) -> Floats:
        total: Floats = weights.of(self._block).dot(self._table).reshape(self._shape)
        return total

    def pull(self, gradient: Floats, into: Gradients) -> None:
        into[self._block] = into.get(self._block, 0) + self._table.dot(gradient.ravel())


class Product(Score):
    """All of its parts hold."""

    def __init__(self, *parts: Score) -> None:
        self._parts = parts

    def value(self, weights: Weights) -> Floats:
        self._values = [part.value(weights) for part in self._parts]
        return sum(self._values[1:], self._values[0])

    def pull(self, gradient: Floats, into: Gradients) -> None:
        for part, values in zip(self._parts, self._values, strict=True):
            part.pull(_summed_to(gradient, values.shape), into)


class _Elementwise(Score):
    _slope: Floats

    def __init__(self, inner: Score) -> None:
        self._inner = inner

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(gradient * self._slope, into)


class Chance(_Elementwise):
    """From log odds."""

    def value(self, weights: Weights) -> Floats:
        found: Floats = -np.logaddexp(0, -self._inner.value(weights))
        self._slope = -np.expm1(found)
        return found


class Not(_Elementwise):
    def value(self, weights: Weights) -> Floats:
        rest = np.maximum(-np.expm1(self._inner.value(weights)), _LEAST)
        self._slope = 1 - 1 / rest
        found: Floats = np.log(rest)
        return found


class Every(Score):
    """It holds all along an axis."""

    def __init__(self, inner: Score, axis: int) -> None:
        self._inner, self._axis = inner, axis

    def value(self, weights: Weights) -> Floats:
        values = self._inner.value(weights)
        self._shape = values.shape
        total: Floats = values.sum(self._axis)
        return total

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(np.broadcast_to(np.expand_dims(gradient, self._axis), self._shape), into)


class _AlongAxis(Score):
    def __init__(self, inner: Score, axis: int = -1) -> None:
        self._inner, self._axis = inner, axis

    def _total(self, values: Floats) -> Floats:
        total: Floats = np.logaddexp.reduce(values, self._axis, keepdims=True)
        self._shares = np.exp(values - total)
        return total


class OneOf(_AlongAxis):
    """The sum over alternatives that exclude each other."""

    def value(self, weights: Weights) -> Floats:
        return self._total(self._inner.value(weights)).squeeze(self._axis)

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(np.expand_dims(gradient, self._axis) * self._shares, into)


class Shares(_AlongAxis):
    """Scaled to sum to 1."""

    def value(self, weights: Weights) -> Floats:
        values = self._inner.value(weights)
        return values - self._total(values)

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(gradient - self._shares * gradient.sum(self._axis, keepdims=True), into)


class Power(Score):
    """Raised to exp of `force`."""

    def __init__(self, inner: Score, force: Score) -> None:
        self._inner, self._force = inner, force

    def value(self, weights: Weights) -> Floats:
        self._factor = np.exp(self._force.value(weights))
        self._found: Floats = self._inner.value(weights) * self._factor
        return self._found

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(gradient * self._factor, into)
        self._force.pull(_summed_to(gradient * self._found, self._factor.shape), into)


class Joined(Score):
    """Rows one after another."""

    def __init__(self, parts: Sequence[Score]) -> None:
        self._parts = parts

    def value(self, weights: Weights) -> Floats:
        self._values = [part.value(weights) for part in self._parts]
        return np.concatenate(self._values)

    def pull(self, gradient: Floats, into: Gradients) -> None:
        start = 0
        for part, values in zip(self._parts, self._values, strict=True):
            part.pull(gradient[start : start + len(values)], into)
            start += len(values)


class Reshaped(Score):
    def __init__(self, inner: Score, shape: tuple[int, ...]) -> None:
        self._inner, self._shape = inner, shape

    def value(self, weights: Weights) -> Floats:
        values = self._inner.value(weights)
        self._before = values.shape
        return values.reshape(self._shape)

    def pull(self, gradient: Floats, into: Gradients) -> None:
        self._inner.pull(gradient.reshape(self._before), into)


def some(inner: Score, axis: int) -> Score:
    """It holds at least once along an axis."""
    return Not(Every(Not(inner), axis))


def either(first: Score, second: Score) -> Score:
    return Not(Product(Not(first), Not(second)))


def _summed_to(gradient: Floats, shape: tuple[int, ...]) -> Floats:
    """Undoes broadcasting."""
    if gradient.shape == shape:
        return gradient
    gradient = gradient.sum(tuple(range(gradient.ndim - len(shape))))
    summed: Floats = gradient.sum(tuple(axis for axis, size in enumerate(shape) if size == 1), keepdims=True)
    return summed
