"""Names for hex and RGB colours."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whichone.meaning.tables import read_table

# A name whose reference colour is this little further away (in CIELAB) would be believed too.
DOUBT = 4.0

_HEX = re.compile(r"\s*(#?)([0-9a-f]{6}(?:[0-9a-f]{2})?|[0-9a-f]{3})\s*", re.IGNORECASE)
_CSS = re.compile(r"\s*rgba?\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)[^)]*\)\s*", re.IGNORECASE)
_XYZ_FROM_RGB = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def hex_of_channels(channels: Sequence[Any]) -> str | None:
    """[200, 30, 30], or fractions as engines give them; a fourth channel is opacity."""
    if len(channels) not in (3, 4) or not all(
        isinstance(channel, int | float) and not isinstance(channel, bool) and 0 <= channel <= 255
        for channel in channels
    ):
        return None
    scale = 255 if max(channels[:3]) <= 1 else 1
    return "#" + "".join(f"{round(channel * scale):02x}" for channel in channels[:3])


def hex_digits(text: str, *, is_colour: bool) -> str:
    """Empty if `text` is no colour code.

    Outside a colour attribute only the full form counts, since "#123" may be a number.
    """
    if css := _CSS.fullmatch(text):
        text = hex_of_channels([int(channel[:4]) for channel in css.groups()]) or ""
    code = _HEX.fullmatch(text)
    if not code:
        return ""
    marked, digits = code.groups()
    if len(digits) == 3:
        if not (marked and is_colour):
            return ""
        digits = "".join(2 * digit for digit in digits)
    elif (digits.isdigit() and not is_colour) or not (marked or is_colour):
        return ""
    return digits[:6].lower()


def colour_concepts(text: str, *, is_colour: bool) -> list[str]:
    """The nearest name, then those nearly as near. Empty if `text` is no colour code."""
    if not (digits := hex_digits(text, is_colour=is_colour)):
        return []
    names, points = _references()
    distances = np.linalg.norm(points - _lab(digits), axis=1)
    near = np.flatnonzero(distances <= distances.min() + DOUBT)
    return list(dict.fromkeys(names[index] for index in near[np.argsort(distances[near], kind="stable")]))


@cache
def _references() -> tuple[list[str], NDArray[np.float64]]:
    rows = read_table("colours")
    return [concept for concept, _ in rows], np.array([_lab(code[1:]) for _, code in rows])


def _lab(digits: str) -> NDArray[np.float64]:
    rgb = np.frombuffer(bytes.fromhex(digits[:6]), np.uint8) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = _XYZ_FROM_RGB @ linear / _XYZ_FROM_RGB.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])
