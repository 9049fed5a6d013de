"""What the spatial claims of one text share: the scene's boxes, its landmarks and its views."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.graded.pool import Pool
from whichone.listener.graded.weights import weights_of
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Party, Referent
from whichone.scene.scene import IndexedScene
from whichone.space import features
from whichone.space.geometry import Indices, Pose
from whichone.space.pairs import Boxes, Pairs
from whichone.space.views import Viewpoints, imagined_views, own_views

MOST_SEEN = 200


class NamedLandmarks(NamedTuple):
    """The objects that a landmark's phrase could mean."""

    objects: Indices
    named: Indices
    """For each, the number of the claim that it would be called so."""


class SpatialContext:
    """Measures pairs of objects and finds the views for the claims of one phrase."""

    def __init__(
        self, scene: IndexedScene, speaker: Party, landmarks: Callable[[Referent, Indices], NamedLandmarks]
    ) -> None:
        assert scene.geometry and scene.space.layout
        self.geometry = scene.geometry
        self.landmarks = landmarks
        """Takes a landmark's phrase, and the objects that are placed by it."""
        self._scene = scene
        self._speaker = speaker
        self._boxes = scene.space.layout.boxes._replace(centres=self.geometry.places)

    def boxes(self, objects: Indices) -> Boxes:
        return self._boxes.at(objects)

    def pairs(self, objects: Indices, landmarks: Indices) -> Pairs:
        return Pairs(self.geometry, self.boxes(objects), self.boxes(landmarks))

    def features_for(self, meaning: str, pairs: Pairs) -> features.Features:
        """Measures only what the meaning has a weight for."""
        return features.of_pairs(pairs, weights_of(self._scene.setting.listener).meanings[meaning])

    def seen(self, pool: Pool) -> Indices:
        """The objects that a view in words is of or from."""
        landmark = pool.view.landmark if pool.view else None
        return np.array(
            indices_of(denote(self._scene, landmark).possible if landmark else 0)[:MOST_SEEN], np.intp
        )

    def poses(self, party: Party | None) -> list[Pose]:
        """That of the party if it is known, and otherwise all that are."""
        poses = self.geometry.poses
        return [poses[party]] if party in poses and party else list(poses.values())

    def views_of(self, poses: list[Pose], use: str) -> Viewpoints:
        return own_views(self.geometry, poses, self.geometry.poses.get(self._speaker), use)

    def views(self, use: str, pool: Pool, landmarks: Indices | None = None) -> Viewpoints:
        """The views of the landmarks if there are any, and otherwise of the pool's own objects."""
        places, view, seen = self.geometry.places, pool.view, self.seen(pool)
        placed = pool.objects[:, None] if landmarks is None else landmarks[None]
        if view and len(seen) and self.geometry.has_depth:
            anchors = seen[np.abs(places[placed, None] - places[seen]).sum(-1).argmin(-1)]
            return imagined_views(pool.placed, placed, anchors, view.stance)._replace(eyes=places[anchors])
        if view and view.party and self.geometry.is_face_to_face:
            # People say "your left" and mean their own.
            return own_views(self.geometry, self.poses(None), self.geometry.poses[view.party], "as said")
        if poses := self.poses(view.party if view else None):
            return self.views_of(poses, use)
        return imagined_views(pool.placed, placed, placed, "of it" if landmarks is None else "of landmark")
