"""Which objects have more or less of a measure than another object, or than a number."""

import numpy as np

from whichone.lang.vocabulary.amounts import unit_named
from whichone.meaning.masks import Fit, flags_of, mask_where
from whichone.meaning.tree import Comparison
from whichone.scene.scene import IndexedScene
from whichone.space.geometry import Floats


def fit_of_comparison(scene: IndexedScene, said: Comparison, standard: Fit) -> Fit:
    """`standard` is what the words after "than" fit. Where the scene has no such measure, all may fit."""
    others = scene.everything & ~(standard.possible if standard.possible.bit_count() == 1 else 0)
    scales = _scales(scene, said)
    certain, possible = (others, 0) if scales else (0, others)
    for values, factor, from_high in scales:
        sign = 1 if from_high == said.more else -1
        if isinstance(said.standard, float):
            bounds = np.array([said.standard * factor])
        else:
            bounds = values[flags_of(standard.possible, scene.size)]
        known = bounds[~np.isnan(bounds)] * sign
        if not len(known):
            certain, possible = 0, others
            continue
        beats = np.greater_equal if said.or_equal else np.greater
        certain &= mask_where(beats(values * sign, known.max()))
        possible |= mask_where(beats(values * sign, known.min()) | np.isnan(values)) & others
    return Fit(certain, possible)


def is_measured(scene: IndexedScene, said: Comparison) -> bool:
    return bool(_scales(scene, said))


def _scales(scene: IndexedScene, said: Comparison) -> list[tuple[Floats, float, bool]]:
    """Each measure that could be meant: its values, the size of the unit said, and whether high is more."""
    keys = {each.scale: each.key for each in scene.scales.measures}
    if said.adjective:
        named = scene.scales.named_by(said.adjective)
        found = [(keys.get(scale, ""), scale.values, high) for scale, high in named]
    else:
        found = []
        for key, numbers in scene.numbers.items():
            values = np.full(scene.size, np.nan)
            values[list(numbers)] = list(numbers.values())
            found.append((key, values, True))
        # "Under 1000", with no unit, is a price wherever there is one.
        prices = [each for each in found if scene.interpreter.attribute(each[0]).concept == "price"]
        found = prices if prices and not said.unit else found
    unit = unit_named(said.unit, scene.interpreter.language) if said.unit else None
    scales = []
    for key, values, high in found:
        own = scene.units.get(key)
        if not (unit and own and own.dimension) or unit.dimension == own.dimension:
            scales.append(
                (
                    values,
                    unit.factor / own.factor if unit and own and own.dimension else 1.0,
                    high,
                    bool(own and own.dimension),
                )
            )
    if unit and any(has_unit for *_, has_unit in scales):
        scales = [each for each in scales if each[3]]
    return [(values, factor, high) for values, factor, high, _ in scales]
