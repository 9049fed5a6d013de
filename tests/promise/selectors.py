"""Which objects of a pool a selector picks."""

import math
import re
from itertools import combinations

from tests.promise.space import Eye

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
    "long": ("length", 1),
    "larg": ("size", 1),
    "small": ("size", -1),
    "heavi": ("weight", 1),
    "light": ("weight", -1),
    "old": ("age", 1),
    "new": ("age", -1),
    "young": ("age", -1),
}
SPOTS = {
    "in the corner": ("corner", -1),
    "in the middle of the room": ("centre", -1),
    "by itself": ("alone", 1),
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


class Selector:
    """As seen by `eye`. Distances are from the nearest of `origins`, if there are any."""

    def __init__(self, space, eye, origins=()):
        self._space, self._eye, self._origins = space, eye, origins

    def picks(self, selector, count, pool):
        if steps := _TWO_STEPS.fullmatch(selector):
            selector, line = steps.groups()
            across = AXES[1:] if "left" in selector or "right" in selector else AXES
            pool = self._middle(across, pool) if line == "in the middle" else self._extreme(line, 1, pool)
        if selector == "medium-sized":
            return self._middle(("size", "height"), pool)
        if selector != "middle":
            return self._extreme(selector, count, pool)
        if self._eye is None:
            return self._middle_of_row(pool)
        line = self._middle(AXES, pool)
        return line if len(line) < 2 else self.picks(selector, count, line)

    def amount(self, thing, scale, pool=()):
        space, box = self._space, self._space.box(thing)
        if isinstance(thing.get(scale), int | float):
            return thing[scale]
        if box is None or scale in ("weight", "age"):
            return None
        if scale == "distance" and self._origins:
            return round(min(math.dist(box.centre, space.box(each).centre) for each in self._origins), 6)
        if scale in (*AXES, "distance"):
            return space.along(thing, scale, self._eye)
        others = [math.dist(box.centre, space.box(each).centre) for each in pool if each is not thing]
        to_walls = (min(box.low[at] - space.low[at], space.high[at] - box.high[at]) for at in (0, 1))
        return {
            "size": math.prod(sorted(box.sides)[1:]) or None,
            "height": box.sides[2] if space.is_solid else None,
            "length": max(box.sides[:2]),
            "corner": math.hypot(*to_walls),
            "centre": math.dist(box.centre[:2], space.middle[:2]),
            "alone": min(others, default=0),
        }[scale]

    def _extreme(self, words, count, pool):
        match = _PLACE.fullmatch(words) or _DEGREE.fullmatch(words)
        assert match or words in SPOTS, f"The checker does not know the selector {words!r}"
        scale, sign = (ENDS | DEGREES)[match[2]] if match else SPOTS[words]
        amounts = [self.amount(thing, scale, pool) for thing in pool]
        if None in amounts:
            return pool
        lines = "row" in words or "column" in words
        ranked = sorted(set(amounts) if lines else amounts, reverse=sign > 0)
        rank = ORDINALS.index((match and match[1]) or "first")
        return [thing for thing, its in zip(pool, amounts, strict=True) if its in ranked[rank : rank + count]]

    def _middle(self, scales, pool):
        """The middle line, on the first of the scales that has one."""
        for scale in scales:
            amounts = [self.amount(thing, scale) for thing in pool]
            lines = [] if None in amounts else sorted(set(amounts))
            if len(lines) > 1 and len(lines) % 2:
                middle = lines[len(lines) // 2]
                return [thing for thing, its in zip(pool, amounts, strict=True) if its == middle]
        return []

    def _middle_of_row(self, pool):
        """Counted from one of the two that are furthest apart."""
        places = [self._space.box(thing).centre for thing in pool]
        end, _ = max(combinations(places, 2), key=lambda pair: math.dist(*pair))
        return Selector(self._space, Eye(end, 0))._middle(["distance"], pool)
