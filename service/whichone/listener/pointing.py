"""How likely a ray or a click is, for each object that could be meant."""

import numpy as np

from whichone.contract.errors import WhichOneError
from whichone.contract.objects import Pointing
from whichone.listener.posterior import Floats
from whichone.scene.scene import IndexedScene
from whichone.space.geometry import Geometry

STRAY = 1e-4
"""How likely a gesture is to go anywhere at all, beside one that is dead on."""


def log_pointing(scene: IndexedScene, pointing: Pointing) -> Floats:
    geometry, parameters = scene.geometry, scene.setting.listener
    if geometry is None:
        detail = "`pointing` needs objects with a `position` or a `box`."
        raise WhichOneError("invalid_request", detail, pointer="/pointing")
    if pointing.position is not None:
        off, sizes = _from_click(geometry, _in_axes(geometry, pointing.position))
        error = parameters.click_error * max(
            float(np.nanmax(np.ptp(geometry.centres[geometry.placed], axis=0))), float(sizes.max()), 1e-9
        )
    else:
        origin, direction = (_in_axes(geometry, each or []) for each in (pointing.origin, pointing.direction))
        off, sizes = _from_ray(geometry, origin, direction / np.abs(direction).max())
        error = float(np.radians(parameters.pointing_error))
    # People aim anywhere on a large thing, so a gesture says less for it than for a small thing on it.
    spread = error**2 + (sizes / 3) ** 2
    likelihoods = np.exp(-(off**2) / (2 * spread)) * error**2 / spread
    return np.log(np.nan_to_num(likelihoods) + STRAY)


def _in_axes(geometry: Geometry, point: list[float]) -> Floats:
    found: Floats = geometry.axes @ [*point, 0][:3]
    return found


def _from_click(geometry: Geometry, point: Floats) -> tuple[Floats, Floats]:
    """The distance to each box, and each box's size."""
    outside = np.maximum(np.abs(geometry.centres - point) - geometry.halves, 0)
    sizes = np.linalg.norm(geometry.halves, axis=1)
    return np.linalg.norm(outside, axis=1) * (1 + (sizes > 0)), sizes


def _from_ray(geometry: Geometry, origin: Floats, direction: Floats) -> tuple[Floats, Floats]:
    """The angle to each centre, and the angle that half of each box takes up."""
    offsets = geometry.centres - origin
    distances = np.maximum(np.linalg.norm(offsets, axis=1), 1e-9)
    cosines = offsets @ direction / (distances * np.linalg.norm(direction))
    return np.arccos(cosines.clip(-1, 1)), np.arctan(np.linalg.norm(geometry.halves, axis=1) / distances)
