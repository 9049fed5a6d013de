"""Fitting PRO and the incremental family."""

from math import exp

from whichone.fitting.family import Family, Range, Values
from whichone.speakers.subsets import Floats

_PREFIX = "preferences."


class PreferenceFamily(Family):
    def ranges(self) -> dict[str, Range]:
        ranges = {_PREFIX + name: Range(0, -8, 8) for name in self.outcomes.attributes}
        if self.model == "pro":
            ranges["eagerness"] = Range(0, -1, 1)
            # Otherwise one eagerness serves for both.
            with_and_without_type = (
                len({scene.lattice.contrast.head is None for scene in self.outcomes.scenes}) > 1
            )
            if with_and_without_type and "eagerness" not in self.fixed:
                ranges["eagerness_with_type"] = Range(0, -1, 1)
        return ranges

    def values(self, point: Floats) -> Values:
        """Preferences are shares of 1, as in the paper, unless the fixed ones leave no room for that."""
        values = super().values(point)
        weights = {name: exp(value) for name, value in values.items() if name.startswith(_PREFIX)}
        held = sum(value for name, value in self.fixed.items() if name.startswith(_PREFIX))
        scale = (1 - held) / sum(weights.values()) if weights and held < 0.9999 else min(held, 1e8)
        return values | {name: weight * scale for name, weight in weights.items()}
