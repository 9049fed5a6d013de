"""Where things are for whoever looks, and how their boxes stand to each other."""

import math
from typing import NamedTuple

NEAR_POINTS, NEAR_BOXES, NEXT_TO = 0.3, 0.15, 0.1
"""Shares of the scene's span."""
HAIR = 1e-6


class Box(NamedTuple):
    """On a map whose north is the frame's forward: east, north and up."""

    centre: tuple
    sides: tuple

    @property
    def low(self):
        return [middle - side / 2 for middle, side in zip(*self, strict=True)]

    @property
    def high(self):
        return [middle + side / 2 for middle, side in zip(*self, strict=True)]

    def gap(self, other, axes=(0, 1, 2)):
        return math.hypot(
            *(max(0, self.low[at] - other.high[at], other.low[at] - self.high[at]) for at in axes)
        )


class Eye(NamedTuple):
    place: tuple
    heading: float
    """Clockwise from north."""


def _east_north_up(point, frame):
    x, y, z = [*(point.values() if isinstance(point, dict) else point), 0][:3]
    z_back = (x, -z, y)
    return {
        "image": (x, z, -y),
        "map": (x, -y, z),
        "ros": (-y, x, z),
        "unity": (x, z, y),
        "godot": z_back,
        "threejs": z_back,
        "gltf": z_back,
        "unreal": (y, x, z),
        "blender": (x, y, z),
    }[frame]


def mean(points):
    return tuple(sum(along) / len(along) for along in zip(*points, strict=True))


class Space:
    def __init__(self, scene, objects):
        self._scene, self._objects = scene, objects
        self._frame = scene.get("frame", "image")
        if self._frame == "image" and "facing" in scene.get("viewer", {}):
            self._frame = "map"
        boxes = [box for box in map(self.box, objects) if box] or [Box((0, 0, 0), (0, 0, 0))]
        self.low = [min(box.low[axis] for box in boxes) for axis in range(3)]
        self.high = [max(box.high[axis] for box in boxes) for axis in range(3)]
        self.middle = mean([self.low, self.high])
        self._span = math.dist(self.low, self.high)
        self.is_solid = any("extent" in thing for thing in objects)
        self._origin_sees = self._frame == "image" or all(box.centre[1] > 0 for box in boxes)

    def box(self, thing):
        if isinstance(thing.get("position"), list | dict):
            point, sides = thing["position"], thing.get("extent", [0, 0, 0])
        elif box := thing.get("box"):
            point, sides = [box[0] + box[2] / 2, box[1] + box[3] / 2], box[2:]
        else:
            return None
        return Box(_east_north_up(point, self._frame), tuple(map(abs, _east_north_up(sides, self._frame))))

    def eye(self, party="viewer"):
        """None where nobody knows where they are."""
        pose = self._scene.get(party)
        if pose is None:
            return Eye((0, 0, 0), 0) if party == "viewer" and self._origin_sees else None
        if not isinstance(pose, dict):
            pose = next(thing for thing in self._objects if thing["id"] == pose)
        heading = math.atan2(*_east_north_up(pose["facing"], self._frame)[:2]) if "facing" in pose else 0
        return Eye(_east_north_up(pose.get("position", [0, 0, 0]), self._frame), heading)

    def facing(self, landmarks):
        """From the middle of the room."""
        east, north, _ = mean([self.box(thing).centre for thing in landmarks])
        return Eye(self.middle, math.atan2(east - self.middle[0], north - self.middle[1]))

    def along(self, thing, axis, eye):
        if not (box := self.box(thing)):
            return None
        if axis == "up":
            return round(box.centre[2], 6)
        assert eye, f"{axis} from a viewer who is not known"
        east, north, up = (there - here for there, here in zip(box.centre, eye.place, strict=True))
        length = {
            "right": east * math.cos(eye.heading) - north * math.sin(eye.heading),
            "ahead": east * math.sin(eye.heading) + north * math.cos(eye.heading),
            "distance": math.hypot(east, north, up),
        }[axis]
        return round(length, 6)

    def shows(self, thing, relation, landmark):
        """Whether the boxes show a relation that needs no viewer."""
        own, other = self.box(thing), self.box(landmark)
        if not (own and other):
            return False
        if relation == "near":
            return own.gap(other) <= (NEAR_BOXES if self.is_solid else NEAR_POINTS) * self._span
        if relation == "next to" and self.is_solid:
            return own.gap(other) <= NEXT_TO * self._span
        if relation in ("with", "below") and self.is_solid:
            return self.shows(landmark, {"with": "on", "below": "above"}[relation], thing)
        over = self.is_solid and own.gap(other, (0, 1)) == 0 and own.low[2] > other.high[2] - HAIR
        return over and (relation == "above" or (relation == "on" and own.gap(other) < HAIR))

    def is_between(self, thing, one, other):
        here, *ends = (self.box(each).centre for each in (thing, one, other))
        return sum(math.dist(here, end) for end in ends) < 1.3 * math.dist(*ends)
