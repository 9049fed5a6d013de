"""All that a scene works out from its positions, each part when it is first needed."""

from collections.abc import Callable
from functools import cached_property

from whichone.lang.vocabulary.furnishings import kinds_that_are
from whichone.space.features import Features, of_attention
from whichone.space.geometry import Geometry
from whichone.space.layout import Layout
from whichone.space.position_scales import PositionScales
from whichone.space.scales import Scales
from whichone.space.selectors import Selectors
from whichone.space.views import Views


class Space:
    def __init__(
        self, geometry: Geometry | None, scales: Scales, of_kind: Callable[[str], int], *, has_agent: bool
    ) -> None:
        self._geometry = geometry
        self._scales = scales
        self._of_kind = of_kind
        self.views = Views(geometry, has_agent=has_agent)

    @cached_property
    def layout(self) -> Layout | None:
        if self._geometry is None:
            return None
        supports = 0
        for kind in () if self._geometry.is_picture else kinds_that_are("support"):
            supports |= self._of_kind(kind)
        return Layout(self._geometry, supports)

    @cached_property
    def places(self) -> PositionScales | None:
        return PositionScales(self.layout.geometry, self.layout.boxes, self._scales) if self.layout else None

    @cached_property
    def attention(self) -> Features:
        return of_attention(self._geometry) if self._geometry else {}

    @cached_property
    def selectors(self) -> Selectors:
        return Selectors(self._scales, self.places)
