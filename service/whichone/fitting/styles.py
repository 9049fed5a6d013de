"""Fitting the learned speaker. Its own functions take many scenes at once."""

from collections.abc import Iterator
from copy import copy
from itertools import groupby, product
from math import exp
from typing import Any, NamedTuple

import numpy as np

from whichone.contract.parameters import SpeakerParameters
from whichone.fitting.family import Family, Range, Values, nested
from whichone.fitting.outcomes import Outcomes, TrialScene
from whichone.speaker.models.learned import (
    PROPERTY_FEATURES,
    SUBSET_FEATURES,
    property_features,
    style_scores,
    subset_features,
)
from whichone.speaker.models.subsets import Floats, Integers, membership

STYLES = 4
# Trials whose objects are all of one type say nothing of nouns, and people nearly always say them.
NOUN_WITHOUT_DATA = 3.0
_STARTS = 3
_SUBSETS_FOR_ONE_START = 300_000
_SUBSETS_AT_ONCE = 1 << 14

# The prior's variances. A weight is a sum of parts: one that all styles and attributes share, one of its
# attribute, one of its style and one of its own. So what has few trials borrows from the rest.
PROPERTY_VARIANCES = {
    "said": (4, 9, 0.1, 9),
    "rules_out": (4, 0.5, 0.05, 0.03),
    "rules_out_alike": (2, 0.3, 0.05, 0.03),
    "atypical": (2, 0.3, 0.05, 0.03),
}
SUBSET_VARIANCES = {"distinguishing": (4, 1), "minimal": (1, 0.03), "informative": (9, 2)}
SHARE_VARIANCE = 1.0
# Where people speak alike, styles that are free to differ fit noise. So a narrower prior is tried too.
_NARROW = PROPERTY_VARIANCES | {"said": (4, 9, 0.1, 0.3)}


class Batch(NamedTuple):
    """Scenes with equally many properties, and the subsets that people may have meant in them."""

    attributes: Integers  # scene, property
    of_properties: Floats  # scene, property, feature
    of_subsets: Floats  # scene, feature, subset
    scenes: Integers
    places: Integers
    outcomes: Integers


class StyleFamily(Family):
    """The learned speaker, as the estimator sees it.

    The weights are a table with a row for each style: log share, then by subset, then by attribute.
    """

    def __init__(
        self,
        model: str,
        default: SpeakerParameters,
        outcomes: Outcomes,
        fixed: Values,
        typicality: bool = True,
    ) -> None:
        self.styles = int(fixed.get("styles", STYLES))
        # Typicality comes last, and has no weights where the trials say nothing of it.
        has_typicality = typicality and any(scene.lattice.contrast.atypical for scene in outcomes.scenes)
        self.features = PROPERTY_FEATURES if has_typicality else PROPERTY_FEATURES[:-1]
        super().__init__(model, default, outcomes, {name: fixed[name] for name in fixed if name != "styles"})
        names = list(self.ranges())
        self.is_free = np.array([name in self.free for name in names])
        self.held = np.array([_on_scale(name, fixed[name]) if name in fixed else 0.0 for name in names])
        self.variances = PROPERTY_VARIANCES
        self.batches = list(_batches(outcomes, len(self.features)))

    def ranges(self) -> dict[str, Range]:
        owners = [*(f"attributes.{name}" for name in self.outcomes.attributes), "default_attribute"]
        keys = ["share", *SUBSET_FEATURES, *map(".".join, product(owners, self.features))]
        return {f"styles.{style}.{key}": Range(0, -25, 25) for style in range(self.styles) for key in keys}

    def values(self, point: Floats) -> Values:
        values = super().values(point)
        shares = {name: exp(value) for name, value in values.items() if name.endswith(".share")}
        total = sum(shares.values()) if len(shares) == self.styles else 1
        return values | {name: max(share / total, 1e-12) for name, share in shares.items()}

    def is_share(self, name: str) -> bool:
        return name.endswith(".share") and not any(held.endswith(".share") for held in self.fixed)

    def block(self, point: Floats) -> dict[str, Any]:
        block = nested(self.values(point) | self.fixed)
        styles = [block["styles"][str(style)] for style in range(self.styles)]
        for style in styles:
            style.setdefault("attributes", {}).setdefault("type", {"said": NOUN_WITHOUT_DATA})
        return block | {"styles": styles}

    def starts(self) -> Iterator[Floats]:
        """Starting points at which the styles differ, since styles that start alike stay alike."""
        said = np.array([name.endswith(".said") for name in self.free])
        random = np.random.default_rng(0)
        once = self.styles == 1 or self.outcomes.subsets > _SUBSETS_FOR_ONE_START
        for _ in range(1 if once else _STARTS):
            yield random.normal(size=len(said)) * said

    def variants(self) -> Iterator[Family]:
        yield self
        if self.styles > 1:
            narrow = copy(self)
            narrow.variances = _NARROW
            yield narrow
        if "atypical" in self.features and not any(name.endswith(".atypical") for name in self.fixed):
            fixed = self.fixed | {"styles": self.styles}
            yield from StyleFamily(
                self.model, self.default, self.outcomes, fixed, typicality=False
            ).variants()

    def penalty(self) -> tuple[Floats, Floats]:
        owners, styles = len(self.outcomes.attributes) + 1, self.styles
        shared, of_attribute, of_style, own = np.array([self.variances[f] for f in self.features]).T
        subset_shared, subset_own = np.array([SUBSET_VARIANCES[f] for f in SUBSET_FEATURES]).T

        def within_a_style(share: float, by_subset: Floats, of_all: Floats, of_one: Floats) -> Floats:
            matrix = np.diag([share, *by_subset, *np.tile(of_one, owners)])
            matrix[_ATTRIBUTES:, _ATTRIBUTES:] += np.tile(np.diag(of_all), (owners, owners))
            return matrix

        covariance = np.tile(within_a_style(0, subset_shared, shared, of_attribute), (styles, styles))
        covariance += np.kron(np.eye(styles), within_a_style(SHARE_VARIANCE, subset_own, of_style, own))
        precision = np.linalg.inv(covariance)[self.is_free]
        of_free = precision[:, self.is_free]
        return of_free, -np.linalg.solve(of_free, precision.dot(self.held))

    def chances(self, point: Floats) -> Floats:
        chances = self.outcomes.settled.copy()
        for batch, shares, by_style in self._spoken(point):
            np.add.at(chances, batch.outcomes, by_style[batch.scenes, :, batch.places].dot(shares))
        return chances

    def slopes(self, point: Floats) -> Floats:
        slopes = np.zeros((len(self.outcomes.counts), len(self.held)))
        for batch, shares, by_style in self._spoken(point):
            scenes, places = batch.scenes, batch.places
            joint = by_style[scenes, :, places] * shares
            # A log-linear model's slope is the feature's value less its expected value.
            members = membership(batch.attributes.shape[1]).T
            said = members[places, None] - (by_style @ members)[scenes]
            of_subsets = batch.of_subsets[scenes, None, :, places] - (by_style @ batch.of_subsets.mT)[scenes]
            owners = np.eye(len(self.outcomes.attributes) + 1)[batch.attributes]
            features = (owners[..., None] * batch.of_properties[:, :, None]).reshape(*owners.shape[:2], -1)
            of_weights = np.concatenate([of_subsets, said @ features[scenes]], axis=2) * joint[..., None]
            of_shares = joint - joint.sum(axis=1, keepdims=True) * shares
            table = np.concatenate([of_shares[..., None], of_weights], axis=2)
            np.add.at(slopes, batch.outcomes, table.reshape(len(table), -1))
        return slopes[:, self.is_free]

    def _spoken(self, point: Floats) -> Iterator[tuple[Batch, Floats, Floats]]:
        """For each batch, the styles' shares and the chances by scene, style and subset."""
        weights = self.held.copy()
        weights[self.is_free] = point
        table = weights.reshape(self.styles, -1)
        shares = np.exp(table[:, 0]) / np.exp(table[:, 0]).sum()
        by_attribute = table[:, _ATTRIBUTES:].reshape(self.styles, -1, len(self.features))
        for batch in self.batches:
            by_property = by_attribute[:, batch.attributes].swapaxes(0, 1)
            scores = style_scores(by_property, table[:, 1:_ATTRIBUTES], batch.of_properties, batch.of_subsets)
            by_style = np.exp(scores, scores)
            by_style /= by_style.sum(axis=-1, keepdims=True)
            yield batch, shares, by_style


_ATTRIBUTES = 1 + len(SUBSET_FEATURES)  # the first column of the weights by attribute


def _on_scale(name: str, value: float) -> float:
    return float(np.log(value)) if name.endswith(".share") else value


def _batches(outcomes: Outcomes, features: int) -> Iterator[Batch]:
    def size(scene: TrialScene) -> int:
        return len(scene.lattice.fits)

    for k, group in groupby(sorted(outcomes.scenes, key=size), size):
        alike, at_once = list(group), max(_SUBSETS_AT_ONCE >> k, 1)
        for first in range(0, len(alike), at_once):
            scenes = alike[first : first + at_once]
            yield Batch(
                np.array([[*map(outcomes.attributes.index, scene.lattice.attributes)] for scene in scenes]),
                np.array([property_features(scene.lattice)[:, :features] for scene in scenes]),
                np.array([subset_features(scene.lattice) for scene in scenes]),
                np.array([number for number, scene in enumerate(scenes) for _ in scene.places]),
                np.array([place for scene in scenes for place in scene.places]),
                np.array([scene.rows.start + owner for scene in scenes for owner in scene.owners]),
            )
