from typing import Any

import numpy as np

from whichone.contract import work
from whichone.contract.inspection import InspectReply, ReadObject, ReadPose, ReadRelation
from whichone.contract.parameters import SpeakerParameters
from whichone.contract.requests import InspectRequest
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Party
from whichone.scene.appearance import Appearances
from whichone.scene.geometry import DEPTH, FORWARD, UP, Floats, Pose
from whichone.scene.masks import indices_of
from whichone.scene.placing import frame_axes
from whichone.scene.scene import Scene

RESTING = ("on", "in")
SPATIAL = frozenset(
    {
        *RESTING,
        "at",
        "near",
        "around",
        "opposite",
        "left of",
        "right of",
        "above",
        "below",
        "in front of",
        "behind",
    }
)
# Each table of a model's parameters, with the parameter that holds for the attributes that it leaves out.
DEFAULTS = {
    "preferences": "default_preference",
    "costs": "default_cost",
    "reliability": "default_reliability",
}


def inspect(request: InspectRequest, scene: Scene) -> InspectReply:
    work.charge(work.inspecting(scene.size, sum(map(len, scene.objects))))
    places = _Places(scene, request)
    appearances, relations = Appearances(scene), _relations(scene)
    objects = []
    for index, id in enumerate(scene.ids):
        noun, kinds, named = appearances.noun(index)
        properties, colour = appearances.properties(index)
        objects.append(
            ReadObject(
                id=id,
                noun=noun,
                named=named,
                kinds=kinds,
                colour=colour,
                properties=properties,
                measures=appearances.measures(index),
                relations=relations[index],
                position=places.positions[index],
                extent=places.extents[index],
                facing=places.facings[index],
                seen=places.seen[index],
            )
        )
    return InspectReply(
        view="space" if places.in_space else "picture" if places.is_upright else "map",
        axes=_rounded(places.viewer_axes),
        viewer=places.pose("viewer"),
        agent=places.pose("agent"),
        objects=objects,
        parameters=_for_each_attribute(scene.setting.speaker(request).parameters, scene),
        warnings=scene.warnings(),
    )


class _Places:
    """The scene's geometry, back in the request's own axes."""

    def __init__(self, scene: Scene, request: InspectRequest) -> None:
        self._scene = scene
        geometry, nowhere = scene.geometry, np.full((scene.size, 3), np.nan)
        self._axes = axes = geometry.axes if geometry else frame_axes(request.frame or "image", (), flat=True)
        self._poses = geometry.poses if geometry else {}
        positions = scene.inventory.structured.get("position", {}).values() if geometry else ()
        self.in_space = any(len(position) == 3 for position in positions)
        self.is_upright = not (axes[UP, 2] or axes[DEPTH, :2].any())

        viewer = self._poses.get("viewer") or Pose(np.zeros(3), FORWARD)
        turn = np.array([viewer.right, [0, 1, 0], viewer.facing])
        self.viewer_axes = turn @ axes
        centres = geometry.centres if geometry else nowhere
        halves = (
            np.where(geometry.halves.any(axis=1, keepdims=True), geometry.halves, np.nan)
            if geometry
            else nowhere
        )
        self.positions = _rows(centres @ axes)
        self.extents = _rows(2 * halves @ np.abs(axes))
        self.facings = _rows((geometry.fronts if geometry else nowhere) @ axes)
        self.seen = _rows((centres - viewer.position) @ turn.T if "viewer" in self._poses else nowhere)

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
    """Without the noise and the negative zeros that turning leaves."""
    return (numbers.round(12) + 0.0).tolist()


def _rows(table: Floats) -> list[list[float] | None]:
    known = np.isfinite(table.sum(axis=1)).tolist()
    return [row if is_known else None for row, is_known in zip(_rounded(table), known, strict=True)]


def _relations(scene: Scene) -> list[list[ReadRelation]]:
    known = prepositions(scene.interpreter.language)
    spatial_cues = {known[concept].cue for concept in SPATIAL}
    edges = [
        (index, edge.preposition, edge.landmark, edge.name)
        for index, stated in scene.relations.stated.items()
        for edge in stated
    ]
    found: list[list[ReadRelation]] = [[] for _ in scene.ids]
    said = {(index, landmark) for index, _, landmark, _ in edges}
    boxes = np.flatnonzero(scene.geometry.halves.any(axis=1)).tolist() if scene.geometry else []
    shown = [
        (index, known[concept], landmark, None)
        for concept in RESTING
        for landmark in boxes
        for index in indices_of(scene.relations.fit(known[concept], (1 << landmark, 1 << landmark))[0])
        if (index, landmark) not in said
    ]
    for index, preposition, landmark, name in (*edges, *shown):
        found[index].append(
            ReadRelation(
                concept=preposition.concept,
                text=preposition.text,
                object=scene.ids[landmark],
                stated=name,
                spatial=not spatial_cues.isdisjoint(preposition.cues),
            )
        )
    return found


def _for_each_attribute(parameters: SpeakerParameters, scene: Scene) -> dict[str, Any]:
    stated = (each.attribute for index in range(scene.size) for each in scene.read(index)[1])
    attributes = ["type", *sorted({*stated} - {"type"})]
    values = parameters.model_dump()
    for table, default in DEFAULTS.items():
        if table in values:
            values[table] = {name: values[table].get(name, values[default]) for name in attributes}
    return values
