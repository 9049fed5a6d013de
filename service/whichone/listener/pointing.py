"""How likely a ray or a click is, for each object that could be meant."""

import numpy as np

from whichone.contract.errors import WhichOneError
from whichone.contract.objects import Pointing
from whichone.listener.posterior import Floats
from whichone.scene.scene import IndexedScene
from whichone.space.geometry import TINY, Geometry, lengths

STRAY = 1e-4
"""How likely a gesture is to go anywhere at all, beside one that is dead on."""
# Beside the thing that a click hits: how likely one is that lies around it, and one that was just missed.
AROUND, BESIDE = 0.03, 0.002


def log_pointing(scene: IndexedScene, pointing: Pointing) -> Floats:
    geometry, parameters = scene.geometry, scene.setting.listener
    if geometry is None:
        detail = "`pointing` needs objects with a `position` or a `box`."
        raise WhichOneError("invalid_request", detail, pointer="/pointing")
    if pointing.position is not None:
        likelihoods = _of_click(geometry, _in_axes(geometry, pointing.position), parameters.click_error)
    else:
        origin, direction = (_in_axes(geometry, each or []) for each in (pointing.origin, pointing.direction))
        likelihoods = _of_ray(
            geometry, origin, direction / np.abs(direction).max(), parameters.pointing_error
        )
    return np.log(likelihoods)


def _in_axes(geometry: Geometry, point: list[float]) -> Floats:
    found: Floats = geometry.axes @ [*point, 0][:3]
    return found


def _of_click(geometry: Geometry, point: Floats, click_error: float) -> Floats:
    """A click on a thing is that thing. Of things that lie one within another, it is the innermost."""
    gaps = np.nan_to_num(
        lengths(np.maximum(np.abs(geometry.centres - point) - geometry.halves, 0)), nan=np.inf
    )
    sizes = lengths(geometry.halves)
    error = click_error * max(np.ptp(geometry.centres[geometry.placed], axis=0).max(), sizes.max(), TINY)
    near_misses = _aimed(gaps * (1 + geometry.boxed), sizes, error)
    # A point is hit by a click that is much nearer to it than to any other.
    second = np.sort(np.append(gaps[~geometry.boxed], [np.inf, np.inf]))[1]
    is_hit = gaps <= np.where(geometry.boxed, 0, min(error, second) / 4)
    if not is_hit.any():
        return near_misses
    areas = np.where(geometry.boxed, geometry.faces, geometry.faces.min() / 2)
    smallest = np.where(is_hit, areas, np.inf).argmin()
    overhang = (
        np.abs(geometry.centres - geometry.centres[smallest]) + geometry.halves[smallest] - geometry.halves
    )
    is_around = (overhang <= error / 4).all(axis=1) & (areas > 1.1 * areas[smallest])
    hits = np.where(is_around, AROUND, 1) * areas[smallest] / areas
    return np.where(is_hit, np.maximum(hits, 4 * BESIDE), BESIDE * near_misses)


def _of_ray(geometry: Geometry, origin: Floats, direction: Floats, pointing_error: float) -> Floats:
    offsets = geometry.centres - origin
    distances = np.maximum(lengths(offsets), TINY)
    cosines = offsets @ direction / (distances * lengths(direction))
    sizes = np.arctan(lengths(geometry.halves) / distances)
    return _aimed(np.arccos(cosines.clip(-1, 1)), sizes, np.radians(pointing_error))


def _aimed(off: Floats, sizes: Floats, error: float) -> Floats:
    """The likelihood of missing by so much. People aim anywhere on a large thing, which spreads it out."""
    spread = error**2 + (sizes / 3) ** 2
    found: Floats = np.nan_to_num(np.exp(-(off**2) / (2 * spread)) * error**2 / spread) + STRAY
    return found
