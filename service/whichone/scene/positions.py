"""Reads where the objects, the viewer and the agent are, from the caller's frame into our axes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from whichone.contract.errors import WhichOneError
from whichone.contract.objects import Frame, Viewer
from whichone.contract.options import LanguageOptions, SceneOptions
from whichone.meaning.tree import Party
from whichone.scene.inventory import Inventory
from whichone.space.geometry import ACROSS, DEPTH, FORWARD, LEVEL, UP, Floats, Geometry, Pose, unit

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
_FRAME_CHOICES = (
    "image (x right, y down), ros (x forward, y left, z up), unity (x right, y up, z forward), "
    "godot, threejs and gltf (x right, y up, z back), unreal (x forward, y right, z up), "
    "blender (x right, y forward, z up)"
)

Points = Mapping[int, Sequence[float]]


def read_parties(options: LanguageOptions, index_of: Callable[[str | int, str], int]) -> dict[Party, int]:
    """The objects that the viewer and the agent are, for those that are given as an id."""
    given = vars(options)
    return {
        party: index_of(given[party], f"/{party}")
        for party in PARTIES
        if isinstance(given.get(party), str | int)
    }


def read_geometry(
    inventory: Inventory, options: LanguageOptions, parties: Mapping[Party, int], *, required: bool
) -> Geometry | None:
    """Without `required`, positions that have no frame are passed over rather than refused."""
    if not isinstance(options, SceneOptions):
        return None
    positions, flat = _positions(inventory, options.frame, required=required)
    boxes, facings = inventory.structured.get("box", {}), inventory.structured.get("facing", {})
    if not (positions or boxes):
        return None
    count, frame = len(inventory.objects), options.frame or "image"
    centres = _table(positions, count, np.nan)
    halves = _table(inventory.structured.get("extent", {}), count, 0) / 2
    if boxes and (not positions or (frame == "image" and flat)):
        corners = np.array(list(boxes.values()))
        halves[list(boxes), :2] = corners[:, 2:] / 2
        centres[list(boxes)] = np.column_stack([corners[:, :2] + corners[:, 2:] / 2, np.zeros(len(boxes))])
    given: dict[Party, Viewer] = {
        party: pose for party in PARTIES if isinstance(pose := getattr(options, party), Viewer)
    }
    headings = [*(pose.facing for pose in given.values()), *map(facings.get, parties.values())]
    axes = frame_axes(frame, headings, flat=flat)
    centres, halves = centres @ axes.T, halves @ np.abs(axes).T
    fronts = _table(facings, count, np.nan) @ axes.T

    poses = {party: _given_pose(party, pose, axes, frame) for party, pose in given.items()}
    for party, index in parties.items():
        if not np.isnan(centres[index, ACROSS]):
            facing = _level(fronts[index])
            poses[party] = Pose(centres[index], FORWARD if np.isnan(facing).any() else facing, is_given=True)
    depths = np.append(centres[:, DEPTH], [pose.position[DEPTH] for pose in poses.values()])
    has_depth = bool((np.abs(depths) > 0).any())
    if "viewer" not in poses and (implied := _implied_viewer(centres, parties, has_depth=has_depth)):
        poses["viewer"] = implied
    if facings:
        fronts = _level(fronts) if has_depth else unit(fronts)
    return Geometry(centres, halves, fronts, poses, axes, has_depth=has_depth)


def _positions(inventory: Inventory, frame: Frame | None, *, required: bool) -> tuple[Points, bool]:
    """With whether they are 2-D."""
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
    # Godot's own 2-D scenes have y down.
    axes = _FRAMES["image" if flat and frame == "godot" else frame]
    upright = not axes[UP, 2]
    if flat and upright and any(heading and not _padded(heading)[2] for heading in headings):
        # Whoever faces along a flat scene stands in it: the picture is a map, and up is forward.
        return axes[[ACROSS, DEPTH, UP]]
    return axes


def _level(vectors: Floats) -> Floats:
    return unit(vectors * LEVEL)


def _given_pose(party: Party, given: Viewer, axes: Floats, frame: Frame) -> Pose:
    facing = FORWARD if given.facing is None else _level(axes @ _padded(given.facing))
    if np.isnan(facing).any():
        detail = (
            f"`facing` is {given.facing}, which has no level direction in the frame {frame!r}, so no left."
        )
        raise WhichOneError("invalid_request", detail, pointer=f"/{party}/facing")
    return Pose(axes @ _padded(given.position), facing, is_given=True)


def _implied_viewer(centres: Floats, parties: Mapping[Party, int], *, has_depth: bool) -> Pose | None:
    """Whoever looks at a picture, or a camera at the origin if everything is in front of it."""
    if not has_depth:
        low, high = np.fmin.reduce(centres), np.fmax.reduce(centres)
        return Pose((low + high) / 2 - FORWARD * (np.linalg.norm(high - low) or 1), FORWARD, in_scene=False)
    depths = np.delete(centres[:, DEPTH], list(parties.values()))
    return None if (depths <= 0).any() else Pose(np.zeros(3), FORWARD)
