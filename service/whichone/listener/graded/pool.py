from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from whichone.listener.graded.scores import Chance, Features, Linear, Score
from whichone.meaning.tree import View
from whichone.space.features import Indices
from whichone.space.groups import Group


class Weighed(NamedTuple):
    meaning: str
    score: Score


@dataclass(frozen=True, slots=True)
class Pool:
    """The objects that one part of a phrase is weighed for."""

    objects: Indices
    group: Group | None
    """None where the scene has no places."""
    view: View | None
    checked: Features
    """What the part's yes-or-no meaning says of each."""

    @property
    def placed(self) -> Group:
        assert self.group is not None
        return self.group

    def odds(self, meaning: str, features: Features, *further: int) -> Score:
        """Log odds with a row for each object. `further` are the sizes of the other axes."""
        column = (-1, *[1] * len(further))
        checked = {name: np.reshape(values, column) for name, values in self.checked.items()}
        return Linear(meaning, {"base": 1.0, **features, **checked}, (len(self.objects), *further))

    def chance(self, meaning: str, features: Features, *further: int) -> Weighed:
        return Weighed(meaning, Chance(self.odds(meaning, features, *further)))
