"""Fitting PRO and the incremental family."""

from math import exp

from whichone.contract.parameters import LEAST_PREFERENCE, EagerParameters, SpeakerParameters
from whichone.fitting.family import Family, Range, Values
from whichone.fitting.outcomes import Outcomes
from whichone.speaker.models.subsets import Floats

_PREFIX = "preferences."


class PreferenceFamily(Family):
    """PRO and the incremental models, as the estimator sees them.

    Preferences are shares of 1, as in the paper, unless the fixed ones leave no room for that.
    """

    def __init__(self, model: str, default: SpeakerParameters, outcomes: Outcomes, fixed: Values) -> None:
        self.held = sum(value for name, value in fixed.items() if name.startswith(_PREFIX))
        self.sum_to_one = self.held < 0.9999
        others = [_PREFIX + name for name in outcomes.attributes if _PREFIX + name not in fixed]
        if self.held and self.sum_to_one and len(others) == 1:
            fixed = fixed | {others[0]: 1 - self.held}
        super().__init__(model, default, outcomes, fixed)

    def ranges(self) -> dict[str, Range]:
        ranges = {_PREFIX + name: Range(0, -8, 8) for name in self.outcomes.attributes}
        if isinstance(self.default, EagerParameters):
            ranges["eagerness"] = Range(0, -1, 1)
            kinds_of_scene = {scene.lattice.contrast.head is None for scene in self.outcomes.scenes}
            if len(kinds_of_scene) > 1 and "eagerness" not in self.fixed:  # else one serves for both
                ranges["eagerness_with_type"] = Range(0, -1, 1)
        return ranges

    def values(self, point: Floats) -> Values:
        values = super().values(point)
        weights = {name: exp(value) for name, value in values.items() if name.startswith(_PREFIX)}
        scale = (
            (1 - self.held) / sum(weights.values()) if weights and self.sum_to_one else min(self.held, 1e8)
        )
        return values | {name: max(weight * scale, LEAST_PREFERENCE) for name, weight in weights.items()}

    def is_share(self, name: str) -> bool:
        return self.sum_to_one and name.startswith(_PREFIX)
