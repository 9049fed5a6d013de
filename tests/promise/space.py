"""Where things are for the viewer, and which of them a selector picks."""

import math
import re
from typing import NamedTuple


class Spot(NamedTuple):
    right: float
    up: float
    ahead: float
    distance: float


def _east_north_up(point, frame):
    """A point on a map whose north is the frame's forward."""
    x, y, z = [*(point.values() if isinstance(point, dict) else point), 0][:3]
    return {"image": (x, z, -y), "ros": (-y, x, z), "unity": (x, z, y), "map": (x, -y, z)}[frame]


def spot(thing, scene):
    if isinstance(thing.get("position"), list | dict):
        point = thing["position"]
    elif box := thing.get("box"):
        point = [box[0] + box[2] / 2, box[1] + box[3] / 2]
    else:
        return None
    frame, viewer = scene.get("frame", "image"), scene.get("viewer", {})
    if frame == "image" and "facing" in viewer:
        frame = "map"
    eye = _east_north_up(viewer.get("position", [0, 0, 0]), frame)
    east, north, up = (there - here for there, here in zip(_east_north_up(point, frame), eye, strict=True))
    heading = math.atan2(*_east_north_up(viewer["facing"], frame)[:2]) if "facing" in viewer else 0
    right = east * math.cos(heading) - north * math.sin(heading)
    ahead = east * math.sin(heading) + north * math.cos(heading)
    return Spot(*(round(length, 6) for length in (right, up, ahead, math.hypot(east, north, up))))


# Each end or degree: what is compared, and whether the most (1) or the least (-1) of it comes first.
ENDS = {
    "left": ("right", -1),
    "right": ("right", 1),
    "top": ("up", 1),
    "bottom": ("up", -1),
    "front": ("ahead", -1),
    "back": ("ahead", 1),
}
DEGREES = {
    "near": ("distance", -1),
    "farth": ("distance", 1),
    "tall": ("height", 1),
    "short": ("height", -1),
    "low": ("height", -1),
    "larg": ("size", 1),
    "small": ("size", -1),
    "heavi": ("weight", 1),
    "light": ("weight", -1),
    "old": ("age", 1),
    "new": ("age", -1),
    "young": ("age", -1),
}
AXES = ("right", "up", "ahead")
SIDES = {
    "left of": "left",
    "right of": "right",
    "above": "top",
    "below": "bottom",
    "in front of": "front",
    "behind": "back",
}
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()  # noqa: SIM905

_NTH, _END = "|".join(ORDINALS), "|".join(ENDS)
_TWO_STEPS = re.compile(rf"(.+?) ((?:on|at|in) the (?:{_END}|middle|(?:{_NTH}) (?:row|column) from .+))")
_PLACE = re.compile(rf"(?:(?:on|at|in) the )?(?:({_NTH}) (?:row |column )?from the )?({_END})(?:most)?")
_DEGREE = re.compile(rf"(?:({_NTH}) )?({'|'.join(DEGREES)})(?:er|est)")


def amount(thing, scale, scene):
    if scale in Spot._fields:
        return getattr(spot(thing, scene), scale, None)
    if isinstance(thing.get(scale), int | float):
        return thing[scale]
    return thing["box"][2] * thing["box"][3] if scale == "size" and "box" in thing else None


def to_the_side(thing, relation, landmark, scene):
    """None where either has no position."""
    scale, sign = ENDS[SIDES[relation]]
    here, there = amount(thing, scale, scene), amount(landmark, scale, scene)
    return None if None in (here, there) else sign * (here - there) > 0


def apart(thing, landmark, scene):
    here, there = spot(thing, scene), spot(landmark, scene)
    return round(math.dist(here[:3], there[:3]), 6) if here and there else None


def select(selector, count, pool, scene):
    """Those of the pool that the selector may mean."""
    if steps := _TWO_STEPS.fullmatch(selector):
        selector, line = steps.groups()
        across = AXES[1:] if "left" in selector or "right" in selector else AXES
        pool = _middle(across, pool, scene) if line == "in the middle" else _extreme(line, 1, pool, scene)
    if selector == "medium-sized":
        return _middle(("size", "height"), pool, scene)
    if selector == "middle":
        line = _middle(AXES, pool, scene)
        return line if len(line) < 2 else select(selector, count, line, scene)
    return _extreme(selector, count, pool, scene)


def _extreme(words, count, pool, scene):
    match = _PLACE.fullmatch(words) or _DEGREE.fullmatch(words)
    assert match, f"The checker does not know the selector {words!r}"
    scale, sign = (ENDS | DEGREES)[match[2]]
    amounts = [amount(thing, scale, scene) for thing in pool]
    if None in amounts:
        return pool
    lines = "row" in words or "column" in words
    ranked = sorted(set(amounts) if lines else amounts, reverse=sign > 0)
    rank = ORDINALS.index(match[1] or "first")
    return [thing for thing, its in zip(pool, amounts, strict=True) if its in ranked[rank : rank + count]]


def _middle(scales, pool, scene):
    """The middle line, on the first of the scales that has one."""
    for scale in scales:
        amounts = [amount(thing, scale, scene) for thing in pool]
        lines = [] if None in amounts else sorted(set(amounts))
        if len(lines) > 1 and len(lines) % 2:
            return [thing for thing, its in zip(pool, amounts, strict=True) if its == lines[len(lines) // 2]]
    return []
