"""Meanings that compare the objects with each other: colour, size, height, and being in a corner or alone."""

import numpy as np

from whichone.listener.graded.meanings import SCALES
from whichone.listener.graded.pool import Pool, Weighed
from whichone.listener.graded.scores import Features
from whichone.listener.posterior import Floats
from whichone.space.features import ranking, standing

# In CIELAB: the differences that are plain to see, and the lightness of mid grey.
_VISIBLE = {"lightness": 10, "redness": 4, "yellowness": 5, "chroma": 5}
_MID_GREY = 45


def colour(meaning: str, colours: Floats, pool: Pool) -> Weighed:
    """Light changes a colour's numbers, so it also counts how an object differs from the others."""
    lightness, redness, yellowness = np.nan_to_num(colours[pool.objects]).T
    quantities = (lightness - _MID_GREY, redness, yellowness, np.hypot(redness, yellowness))
    features: dict[str, Floats | float] = {}
    for (name, visible), values in zip(_VISIBLE.items(), quantities, strict=True):
        features[name] = ((values - values.mean()) / visible).clip(-2, 2)
        features[f"own {name}"] = np.tanh(values / (3 * visible))
    return pool.chance(meaning, features)


def scale(
    meaning: str, pool: Pool, *, turned: bool = False, place: int = 1, also: Features | None = None
) -> Weighed:
    """`turned` is for "least" and "away from"."""
    (sign, quantities), way = SCALES[meaning], -1 if turned else 1
    if place > 1:
        return ranked(pool.placed.quantity(quantities[0]) * sign * way, place, pool)
    features = dict(also or {})
    for name in quantities:
        features |= standing(name, pool.placed.quantity(name) * way)
    return pool.chance(meaning, features)


def ranked(values: Floats, place: int, pool: Pool) -> Weighed:
    """`values` are highest for the first."""
    return pool.chance("ranked", ranking(4 * values, place))
