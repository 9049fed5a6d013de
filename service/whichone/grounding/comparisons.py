"""Which objects have more or less of a measure than another object."""

from whichone.meaning.masks import Fit, flags_of, mask_where
from whichone.meaning.tree import Comparison
from whichone.scene.scene import IndexedScene


def fit_of_comparison(scene: IndexedScene, said: Comparison, standard: Fit) -> Fit:
    """The objects that a comparison fits.

    `standard` is what the words after "than" fit. Where the scene has no such measure, all may fit.
    """
    others = scene.everything & ~(standard.possible if standard.possible.bit_count() == 1 else 0)
    scales = scene.scales.named_by(said.adjective) if said.adjective else []
    certain, possible = (others, 0) if scales else (0, others)
    for scale, from_high in scales:
        values = scale.values * (1 if from_high == said.more else -1)
        bounds = values[flags_of(standard.possible & ~scale.unplaced, scene.size)]
        if not len(bounds):
            certain, possible = 0, others
            continue
        certain &= mask_where(values > bounds.max())
        possible |= (mask_where(values > bounds.min()) | scale.unplaced) & others
    return Fit(certain, possible)


def is_measured(scene: IndexedScene, said: Comparison) -> bool:
    """Whether the scene has a measure that the comparison's adjective names."""
    return bool(said.adjective and scene.scales.named_by(said.adjective))
