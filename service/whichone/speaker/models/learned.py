"""A mixture of log-linear speakers, each a style of speaking, over all subsets and the empty one."""

from math import tanh
from operator import attrgetter

import numpy as np

from whichone.contract.parameters import AttributeWeights, LearnedParameters
from whichone.speaker.models.base import LatticeSpeaker
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import Floats, sums, superset_sums

PROPERTY_FEATURES = tuple(AttributeWeights.model_fields)
SUBSET_FEATURES = ("distinguishing", "minimal", "informative")
_by_property, _by_subset = attrgetter(*PROPERTY_FEATURES), attrgetter(*SUBSET_FEATURES)


def property_features(lattice: SubsetLattice) -> Floats:
    """A row for each property and a column for each of PROPERTY_FEATURES."""
    contrast = lattice.contrast
    distractors = contrast.distractors
    alike = distractors if contrast.head is None else contrast.fits[contrast.head]

    def ruled_out(fits: int, among: int) -> float:
        return (among & ~fits).bit_count() / (among.bit_count() or 1)

    atypical = [contrast.atypical[index] if contrast.atypical else 0 for index in lattice.properties]
    return np.array(
        [
            (1, ruled_out(fits, distractors), ruled_out(fits, alike), surprise)
            for fits, surprise in zip(lattice.fits, atypical, strict=True)
        ]
    )


def subset_features(lattice: SubsetLattice) -> Floats:
    """A row for each of SUBSET_FEATURES and a column for each subset."""
    distinguishing = (lattice.counts == 1).astype(np.float64)
    distinguishing_parts = superset_sums(distinguishing[::-1].copy())[::-1]
    return np.array([distinguishing, distinguishing_parts == 1, -np.log(lattice.counts)])


def style_scores(by_property: Floats, by_subset: Floats, of_properties: Floats, of_subsets: Floats) -> Floats:
    """Each style's score for each subset.

    Weights (`by`) times features (`of`): a row for each style, whose best subset has 0. Any axes in front are
    scenes, so that fitting takes many at once.
    """
    scores = by_subset @ of_subsets
    values = (by_property * of_properties[..., None, :, :]).sum(axis=-1)
    scores += sums(values.reshape(-1, values.shape[-1])).reshape(scores.shape)
    scores -= scores.max(axis=-1, keepdims=True)
    return scores


class Learned(LatticeSpeaker[LearnedParameters]):
    says_what_rules_nothing_out = True
    microseconds = (40, 0.25)  # with the most styles that are allowed

    def preference(self, attribute: str) -> float:
        styles = self.parameters.styles
        said = [style.attributes.get(attribute, style.default_attribute).said for style in styles]
        return sum(style.share * (2 + tanh(weight / 2)) for style, weight in zip(styles, said, strict=True))

    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution:
        styles = self.parameters.styles
        by_property = [
            [_by_property(style.attributes.get(name, style.default_attribute)) for name in lattice.attributes]
            for style in styles
        ]
        by_subset = np.array([_by_subset(style) for style in styles])
        scores = style_scores(
            np.array(by_property), by_subset, property_features(lattice), subset_features(lattice)
        )
        scores += np.log([style.share for style in styles] / np.exp(scores).sum(axis=1))[:, None]
        if conditioned:  # first, or the descriptions that are left might all have underflowed
            scores[:, lattice.counts > 1] = -np.inf
        weights = np.exp(scores - scores.max()).sum(axis=0)
        return Distribution(weights, float(weights.sum()), lattice.properties, 0, lattice.exact, conditioned)
