"""Meanings that compare the objects with each other: colour, size, height, and being in a corner or alone."""

import numpy as np

from whichone.listener.graded.meanings import SCALES
from whichone.listener.graded.network import Claim
from whichone.listener.graded.pool import Pool
from whichone.space.features import Features, ranking, standing
from whichone.space.geometry import Floats

# In CIELAB: the differences that are plain to see, and the lightness of mid grey.
_VISIBLE = {"lightness": 10, "redness": 4, "yellowness": 5, "chroma": 5}
_MID_GREY = 45


def colour(meaning: str, colours: Floats, pool: Pool) -> Claim:
    """Weighs each object's own colour, and how it differs from the others, which the light changes less."""
    lightness, redness, yellowness = np.nan_to_num(colours[pool.objects]).T
    quantities = (lightness - _MID_GREY, redness, yellowness, np.hypot(redness, yellowness))
    features: Features = {}
    for (name, visible), values in zip(_VISIBLE.items(), quantities, strict=True):
        features[name] = ((values - values.mean()) / visible).clip(-2, 2)
        features[f"own {name}"] = np.tanh(values / (3 * visible))
    return pool.claim(meaning, features)


def scale(
    meaning: str, pool: Pool, *, turned: bool = False, place: int = 1, also: Features | None = None
) -> Claim:
    """Weighs the quantities of one of SCALES. `turned` is for "least" and "away from"."""
    quantities, way = SCALES[meaning], -1 if turned else 1
    if place > 1:
        main, weight = next(iter(quantities.items()))
        return pool.claim("ranked", ranking(4 * np.sign(weight) * way * pool.placed.quantity(main), place))
    features = dict(also or {})
    for name in quantities:
        features |= standing(name, pool.placed.quantity(name) * way)
    return pool.claim(meaning, features)
