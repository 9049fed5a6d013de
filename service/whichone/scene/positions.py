"""Reads where the objects, the viewer and the agent are, from the caller's frame into our axes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from whichone.contract.errors import WhichOneError
from whichone.contract.objects import Frame, Viewer
from whichone.contract.options import LanguageOptions, SceneOptions
from whichone.meaning.tree import Party
from whichone.scene.inventory import Inventory
from whichone.space.geometry import ACROSS, DEPTH, FORWARD, LEVEL, UP, UPWARD, Floats, Geometry, Pose, unit

PARTIES: tuple[Party, ...] = ("viewer", "agent")

_Z_BACK = np.diag([1.0, 1, -1])
# Rows are right, up and forward in each frame's own x, y and z.
_FRAMES: dict[Frame, Floats] = {
    "image": np.diag([1.0, -1, 1]),
    "ros": np.array([[0.0, -1, 0], [0, 0, 1], [1, 0, 0]]),
    "unity": np.eye(3),
    "godot": _Z_BACK,
    "threejs": _Z_BACK,
    "gltf": _Z_BACK,
    "unreal": np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]]),
    "blender": np.array([[1.0, 0, 0], [0, 0, 1], [0, 1, 0]]),
}
_METRES: dict[Frame, float] = {"unreal": 100}
"""A metre in the units of those frames that do not count in metres."""
_FRAME_CHOICES = (
    "image (x right, y down), ros (x forward, y left, z up), unity (x right, y up, z forward), "
    "godot and threejs (x right, y up, z back), gltf (x left, y up, z forward), "
    "unreal (x forward, y right, z up), "
    "blender (x right, y forward, z up)"
)
_READ_AS_BASES = (
    "The boxes stand on one floor only if each `position` is at the base of its box, so it is read that way. "
    'Give the objects a `pivot`, "base" or "centre", to say which.'
)
_READ_AS_HALVES = (
    "The boxes stand on one floor only if each `extent` is half of their size, so it is read that way. "
    'Give it as `half_extent`, or give the objects `"pivot": "centre"` to have it read as the whole size.'
)

Points = Mapping[int, Sequence[float]]


def read_parties(options: LanguageOptions, index_of: Callable[[str | int, str], int]) -> dict[Party, int]:
    """The objects that the viewer and the agent are, for those that are given as an id."""
    given = _given_parties(options)
    return {
        party: index_of(each, f"/{party}") for party, each in given.items() if isinstance(each, str | int)
    }


def _given_parties(options: LanguageOptions) -> dict[Party, Viewer | str | int | None]:
    return {"viewer": options.viewer, "agent": options.agent} if isinstance(options, SceneOptions) else {}


def read_geometry(
    inventory: Inventory, options: LanguageOptions, parties: Mapping[Party, int], *, required: bool
) -> Geometry | None:
    """The scene's boxes and poses. Unless `required`, 3-D positions without a frame are passed over."""
    if not isinstance(options, SceneOptions):
        return None
    positions, flat = _positions(inventory, options.frame, required=required)
    boxes, facings = inventory.structured.get("box", {}), inventory.structured.get("facing", {})
    if not (positions or boxes):
        return None
    count, frame = len(inventory.objects), options.frame or "image"
    given = {party: pose for party, pose in _given_parties(options).items() if isinstance(pose, Viewer)}
    headings = [*(pose.facing for pose in given.values()), *map(facings.get, parties.values())]
    axes = frame_axes(frame, headings, flat=flat)
    takes_boxes = not positions or (frame == "image" and flat)
    centres, halves = _boxes(inventory, positions, boxes if takes_boxes else {}, axes)
    centres, halves, warnings = (
        (centres, halves, []) if flat else _as_an_engine_means(inventory, centres, halves)
    )
    fronts = _table(facings, count, np.nan) @ axes.T

    poses = {party: _given_pose(party, pose, axes, frame, centres) for party, pose in given.items()}
    for party, index in parties.items():
        if not np.isnan(centres[index, ACROSS]):
            facing = _level(fronts[index])
            facing = _forward(frame, centres, centres[index]) if np.isnan(facing).any() else facing
            poses[party] = Pose(centres[index], facing, is_given=True)
    depths = np.append(centres[:, DEPTH], [pose.position[DEPTH] for pose in poses.values()])
    has_depth = bool((np.abs(depths) > 0).any())
    if "viewer" not in poses and (implied := _implied_viewer(centres, parties, has_depth=has_depth)):
        poses["viewer"] = implied
    if facings:
        fronts = _level(fronts) if has_depth else unit(fronts)
    return Geometry(
        centres,
        halves,
        fronts,
        poses,
        axes,
        has_depth=has_depth,
        metre=_METRES.get(frame, 1),
        warnings=warnings,
    )


def _boxes(inventory: Inventory, positions: Points, boxes: Points, axes: Floats) -> tuple[Floats, Floats]:
    """The centre and the half sides of each object, in our axes."""
    count, structured = len(inventory.objects), inventory.structured
    centres, halves = _table(positions, count, np.nan), _table(structured.get("extent", {}), count, 0) / 2
    if given := structured.get("halfextent"):
        halves[list(given)] = _table(given, count, 0)[list(given)]
    on_base = [index for index, pivot in structured.get("pivot", {}).items() if pivot == "base"]
    centres[on_base] += halves[on_base] * axes[UP]
    if boxes:
        corners = np.array(list(boxes.values()))
        halves[list(boxes), :2] = corners[:, 2:] / 2
        centres[list(boxes)] = np.column_stack([corners[:, :2] + corners[:, 2:] / 2, np.zeros(len(boxes))])
    halves[np.isnan(centres[:, 0])] = 0
    return centres @ axes.T, halves @ np.abs(axes).T


def _as_an_engine_means(
    inventory: Inventory, centres: Floats, halves: Floats
) -> tuple[Floats, Floats, list[str]]:
    """The boxes and any warning. Without a `pivot`, the boxes themselves may show that extents are half
    sizes or that positions are bases, by standing on a floor and on each other only if read that way."""
    levels, heights = centres[halves[:, UP] > 0, UP], halves[halves[:, UP] > 0, UP]
    if "pivot" in inventory.structured or len(levels) < 3 or _stand(levels - heights, levels + heights):
        return centres, halves, []
    if _stand(levels, levels + 2 * heights):
        return centres + halves * UPWARD, halves, [_READ_AS_BASES]
    if "halfextent" not in inventory.structured and _stand(levels - 2 * heights, levels + 2 * heights):
        return centres, 2 * halves, [_READ_AS_HALVES]
    return centres, halves, []


def _stand(bottoms: Floats, tops: Floats) -> bool:
    """Whether boxes of unlike heights share the lowest level, and another begins just where one ends."""
    heights = tops - bottoms
    hair = 0.02 * heights.min()
    is_lowest = bottoms <= bottoms.min() + hair
    if heights[is_lowest].max() < 1.5 * heights[is_lowest].min():
        return False
    ends = np.sort(tops)
    return bool((np.searchsorted(ends, bottoms - hair) < np.searchsorted(ends, bottoms + hair)).any())


def _positions(inventory: Inventory, frame: Frame | None, *, required: bool) -> tuple[Points, bool]:
    """The positions that can be used, and whether they are 2-D."""
    positions = inventory.structured.get("position", {})
    flat = [index for index, position in positions.items() if len(position) == 2]
    if len(flat) == len(positions):
        return positions, True
    if frame is None:
        if required:
            detail = f"3-D positions need a `frame`, to tell left from right. Valid: {_FRAME_CHOICES}."
            raise WhichOneError("frame_required", detail, pointer="/frame")
        return {}, True
    if flat:
        detail = "This position has two coordinates, and others have three."
        raise inventory.error("invalid_request", flat[0], "position", detail)
    return positions, False


def _table(points: Points, count: int, missing: float) -> Floats:
    table = np.full((count, 3), float(missing))
    if points:
        table[list(points)] = [_padded(point) for point in points.values()]
    return table


def _padded(point: Sequence[float]) -> list[float]:
    return [*point, 0][:3]


def frame_axes(frame: Frame, headings: Sequence[Any], *, flat: bool) -> Floats:
    """Right, up and forward in the frame's own x, y and z."""
    # Godot's own 2-D scenes have y down.
    axes = _FRAMES["image" if flat and frame == "godot" else frame]
    upright = not axes[UP, 2]
    if flat and upright and any(heading and not _padded(heading)[2] for heading in headings):
        # Whoever faces along a flat scene stands in it: the picture is a map, and up is forward.
        return axes[[ACROSS, DEPTH, UP]]
    return axes


def _level(vectors: Floats) -> Floats:
    return unit(vectors * LEVEL)


def _forward(frame: Frame, centres: Floats, place: Floats) -> Floats:
    """Where someone looks who has no `facing`. In glTF a model faces +z and a camera looks along -z, so
    there it is the one in which more of the scene lies."""
    is_turned = frame == "gltf" and np.nansum(np.sign(centres[:, DEPTH] - place[DEPTH])) < 0
    return -FORWARD if is_turned else FORWARD


def _given_pose(party: Party, given: Viewer, axes: Floats, frame: Frame, centres: Floats) -> Pose:
    place = axes @ _padded(given.position)
    facing = _forward(frame, centres, place) if given.facing is None else _level(axes @ _padded(given.facing))
    if np.isnan(facing).any():
        detail = (
            f"`facing` is {given.facing}, which has no level direction in the frame {frame!r}, so no left."
        )
        raise WhichOneError("invalid_request", detail, pointer=f"/{party}/facing")
    return Pose(place, facing, is_given=True)


def _implied_viewer(centres: Floats, parties: Mapping[Party, int], *, has_depth: bool) -> Pose | None:
    """Whoever looks at a picture, or a camera at the origin if everything is in front of it."""
    if not has_depth:
        low, high = np.fmin.reduce(centres), np.fmax.reduce(centres)
        return Pose((low + high) / 2 - FORWARD * (np.linalg.norm(high - low) or 1), FORWARD, in_scene=False)
    depths = np.delete(centres[:, DEPTH], list(parties.values()))
    return None if (depths <= 0).any() else Pose(np.zeros(3), FORWARD)
