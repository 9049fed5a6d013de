"""A mixture of log-linear speakers, each a style of speaking, over all subsets and the empty one."""

from math import log, tanh

import numpy as np

from whichone.contract.parameters import AttributeWeights, LearnedParameters
from whichone.speakers.distribution import Distribution
from whichone.speakers.lattice import Lattice
from whichone.speakers.speaker import LatticeSpeaker, softmax
from whichone.speakers.subsets import Floats, sizes, sums, superset_sums

PROPERTY_FEATURES = tuple(AttributeWeights.model_fields)
SUBSET_FEATURES = ("distinguishing", "minimal", "informative", "length")


def property_features(lattice: Lattice) -> Floats:
    """A row for each property and a column for each of PROPERTY_FEATURES."""
    distractors = lattice.contrast.distractors.bit_count()
    return np.array([(1, not fits, 1 - fits.bit_count() / distractors) for fits in lattice.fits])


def subset_features(lattice: Lattice) -> Floats:
    """A row for each of SUBSET_FEATURES and a column for each subset."""
    distinguishing = (lattice.counts == 1).astype(np.float64)
    distinguishing_parts = superset_sums(distinguishing[::-1].copy())[::-1]
    size = sizes(len(lattice.fits))
    return np.array(
        [distinguishing, distinguishing_parts == 1, -np.log(lattice.counts), size * (size - 1.0) / 2]
    )


class Learned(LatticeSpeaker[LearnedParameters]):
    says_what_rules_nothing_out = True
    microseconds = (10, 0.1)

    def preference(self, attribute: str) -> float:
        styles = self.parameters.styles
        said = [style.attributes.get(attribute, style.default_attribute).said for style in styles]
        return sum(style.share * (2 + tanh(weight / 2)) for style, weight in zip(styles, said, strict=True))

    def weigh(self, lattice: Lattice, conditioned: bool) -> Distribution:
        of_properties, of_subsets = property_features(lattice), subset_features(lattice)
        mixture = np.full(len(lattice.counts), -np.inf)
        for style in self.parameters.styles:
            named = [style.attributes.get(name, style.default_attribute) for name in lattice.attributes]
            weights = [[getattr(each, feature) for feature in PROPERTY_FEATURES] for each in named]
            scores = sums((of_properties * weights).sum(axis=1))
            scores += np.dot([getattr(style, feature) for feature in SUBSET_FEATURES], of_subsets)
            scores -= scores.max()
            scores += log(style.share / np.exp(scores).sum())
            mixture = np.logaddexp(mixture, scores)
        return softmax(mixture, lattice, conditioned)
