"""Names for hex and RGB colours."""

import re
from collections.abc import Sequence
from functools import cache
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from whichone.meaning.tables import read_table

Floats = NDArray[np.float64]

# A name whose reference colour is this little further away (in CIELAB) would be believed too.
DOUBT = 6.0
# A camera shows things darker and duller than people see them. So a dull colour may also have the names that
# it would have in other light, as factors of lightness and chroma. They fade out as it gets vivid or bright.
LIGHTINGS = np.array([[1, 1], [2 / 3, 1], [3 / 2, 1 / 3], [1, 3]])
VIVID, BRIGHT = (20, 40), (75, 90)
# Colours are named this many at a time, to bound the memory.
BATCH = 1_000

_CODE = re.compile(
    r"\s*(?:(#|0x|)([0-9a-f]{6}(?:[0-9a-f]{2})?|[0-9a-f]{3})|rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)[^)]*\))\s*",
    re.ASCII | re.IGNORECASE,
)
is_code_shaped = _CODE.fullmatch
_XYZ_FROM_RGB = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
_WHITE_BALANCED = _XYZ_FROM_RGB.T / _XYZ_FROM_RGB.sum(axis=1)
_LAB_FROM_ROOTS = np.array([[0, 500, 0], [116, -500, 200], [0, 0, -200]])
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


class _References(NamedTuple):
    names: list[str]
    points: NDArray[np.float32]
    """For each name, as many rows as the name with most references has: -2L, -2a, -2b and L² + a² + b²."""


def hex_of_channels(channels: Sequence[Any]) -> str | None:
    """The hex code of channels from 0 to 255 or from 0 to 1.

    A fourth is opacity. None if they are no colour.
    """
    if len(channels) not in (3, 4) or not all(
        isinstance(channel, Real) and not isinstance(channel, bool) and not channel < 0 and channel <= 255
        for channel in channels
    ):
        return None
    scale = 255 if max(channels[:3]) <= 1 else 1
    return "#" + "".join(f"{round(channel * scale):02x}" for channel in channels[:3])


def hex_digits(text: str, *, is_colour: bool) -> str:
    """The six hex digits of a colour code.

    Empty if `text` is no colour code. Outside a colour attribute only the full form counts, since "#123" may
    be a number.
    """
    code = _CODE.fullmatch(text.lower())
    if not code:
        return ""
    marked, digits, *channels = code.groups()
    if digits is None:
        css = hex_of_channels([int(channel[:4]) for channel in channels])
        return css[1:] if css else ""
    if len(digits) == 3:
        return "".join(2 * digit for digit in digits) if marked and is_colour else ""
    return digits[:6] if is_colour or (marked and not digits.isdigit()) else ""


def lab_of(codes: Sequence[str]) -> Floats:
    """A row of CIELAB for each six hex digits."""
    xyz = _LINEAR[np.frombuffer(bytes.fromhex("".join(codes)), np.uint8)].reshape(-1, 3) @ _WHITE_BALANCED
    lab: Floats = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116) @ _LAB_FROM_ROOTS - [
        16,
        0,
        0,
    ]
    return lab


def colour_names() -> list[str]:
    return _references().names


def name_colours(lab: Floats) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """Each colour's place in `colour_names`, and for each name the colours that someone might call so."""
    dullness = np.interp(np.hypot(lab[:, 1], lab[:, 2]), VIVID, (1, 0)) * np.interp(lab[:, 0], BRIGHT, (1, 0))
    variants = lab * (1 + dullness[:, None] * (LIGHTINGS[:, None, [0, 1, 1]] - 1))
    batches = np.array_split(variants.reshape(-1, 3), 1 + len(lab) // BATCH)
    distances = np.hstack([_distances(each) for each in batches]).reshape(-1, len(LIGHTINGS), len(lab))
    return distances[:, 0].argmin(axis=0), (distances <= distances.min(axis=0) + DOUBT).any(axis=1)


def _distances(lab: Floats) -> Floats:
    """The distance from each name (rows) to each colour."""
    points = _references().points
    rows = np.vstack([lab.T, np.ones(len(lab))], dtype=np.float32)
    squares = (points.reshape(-1, 4) @ rows).reshape(len(points), -1, len(lab)).min(axis=1)
    distances: Floats = np.sqrt(np.abs(squares + (lab**2).sum(axis=1)))
    return distances


@cache
def _references() -> _References:
    codes: dict[str, list[str]] = {}
    for concept, code in read_table("colours"):
        codes.setdefault(concept, []).append(code[1:])
    most = max(map(len, codes.values()))
    lab = np.array([np.resize(lab_of(each), (most, 3)) for each in codes.values()])
    return _References(list(codes), np.dstack([-2 * lab, (lab**2).sum(axis=2)]).astype(np.float32))
