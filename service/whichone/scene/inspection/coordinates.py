"""The scene's geometry, back in the caller's own axes."""

from typing import Any, Literal

import numpy as np

from whichone.contract.inspection import ReadPose, Vector
from whichone.contract.objects import Frame
from whichone.meaning.tree import Party
from whichone.scene.positions import frame_axes
from whichone.scene.scene import IndexedScene
from whichone.space.geometry import DEPTH, FORWARD, UP, UPWARD, Floats, Pose


class Coordinates:
    def __init__(self, scene: IndexedScene, frame: Frame | None) -> None:
        self._scene = scene
        nowhere = np.full((scene.size, 3), np.nan)
        if geometry := scene.geometry:
            self._axes, self._poses = geometry.axes, geometry.poses
            centres, fronts = geometry.centres, geometry.fronts
            sides = np.where(geometry.halves.any(axis=1, keepdims=True), 2 * geometry.halves, np.nan)
        else:
            self._axes, self._poses = frame_axes(frame or "image", (), flat=True), {}
            centres = fronts = sides = nowhere
        viewer = self._poses.get("viewer") or Pose(np.zeros(3), FORWARD)
        turn = np.array([viewer.right, UPWARD, viewer.facing])
        self.viewer_axes = _rounded(turn @ self._axes)
        self.positions = _rows(centres @ self._axes)
        self.extents = _rows(sides @ np.abs(self._axes))
        self.facings = _rows(fronts @ self._axes)
        self.seen = _rows((centres - viewer.position) @ turn.T if "viewer" in self._poses else nowhere)

    def view(self) -> Literal["picture", "map", "space"]:
        positions = self._scene.inventory.structured.get("position", {})
        if self._scene.geometry and any(len(position) == 3 for position in positions.values()):
            return "space"
        return "map" if self._axes[UP, 2] or self._axes[DEPTH, :2].any() else "picture"

    def pose(self, party: Party) -> ReadPose | None:
        pose, index = self._poses.get(party), self._scene.parties.get(party)
        if pose is None or not pose.in_scene:
            return None
        return ReadPose(
            position=_rounded(pose.position @ self._axes),
            facing=_rounded(pose.facing @ self._axes),
            object=None if index is None else self._scene.ids[index],
        )


def _rounded(numbers: Floats) -> Any:
    """The numbers as lists, without the noise and the negative zeros that turning leaves."""
    return (numbers.round(12) + 0.0).tolist()


def _rows(table: Floats) -> list[Vector | None]:
    known = np.isfinite(table.sum(axis=1)).tolist()
    return [row if is_known else None for row, is_known in zip(_rounded(table), known, strict=True)]
