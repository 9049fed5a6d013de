"""The objects that one part of a phrase is weighed for."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whichone.listener.graded.network import Claim
from whichone.meaning.tree import View
from whichone.space.features import Features
from whichone.space.geometry import Floats, Indices
from whichone.space.groups import Group
from whichone.space.views import Viewpoints


@dataclass(frozen=True, slots=True)
class Pool:
    objects: Indices
    group: Group | None
    """None where the scene has no places."""
    view: View | None
    checked: Features
    """What the part's crisp verdict says of each."""

    @property
    def placed(self) -> Group:
        assert self.group is not None
        return self.group

    def claim(
        self,
        meaning: str,
        features: Features,
        *,
        ways: Floats | None = None,
        views: Viewpoints | None = None,
        needs: Sequence[Indices] = (),
    ) -> Claim:
        """A feature is either by object, or by object, way and view. Without `ways` there is one."""
        spread = {
            name: values[:, None, None] if isinstance(values, np.ndarray) and values.ndim == 1 else values
            for name, values in {"base": 1.0, **features, **self.checked}.items()
        }
        return Claim(meaning, spread, np.ones((len(self.objects), 1)) if ways is None else ways, views, needs)
