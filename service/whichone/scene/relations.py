"""Which objects stand in a relation to a landmark, as stated and as their positions show."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from whichone.contract.errors import no_object_with
from whichone.lang.vocabulary.interpreter import Interpreter, is_words
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.words import Preposition
from whichone.scene.geometry import ACROSS, DEPTH, UP, Geometry
from whichone.scene.inventory import Inventory
from whichone.scene.masks import Fit, indices_of, mask_of, mask_where

DIRECTIONS = {
    "left of": (ACROSS, -1),
    "right of": (ACROSS, 1),
    "below": (UP, -1),
    "above": (UP, 1),
    "in front of": (DEPTH, -1),
    "behind": (DEPTH, 1),
}
ROUNDING = 1e-4  # of the distance that counts as near: a smaller offset is no offset
NEARNESS = frozenset({"near", "next to", "at"})
# A thing that is said to be on one table is not, for all we know, on another.
EXCLUSIVE = frozenset({"on", "in"})


class Edge(NamedTuple):
    preposition: Preposition
    landmark: int
    name: str


class Relations:
    def __init__(
        self,
        inventory: Inventory,
        index_by_id: Mapping[str | int, int],
        interpreter: Interpreter,
        geometry: Geometry | None,
        open_world: bool,
    ) -> None:
        self._geometry = geometry
        self._open_world = open_world
        self._everything = (1 << len(index_by_id)) - 1
        self._unknown = mask_of(inventory.nulls.get("relations", ()))
        self._subjects: dict[str, dict[int, list[int]]] = {}
        self._fits: dict[tuple[str, Fit], Fit] = {}
        self.stated: dict[int, list[Edge]] = {}
        self.implied: dict[int, list[Edge]] = {}
        """What the stated relations say of their landmarks: the table is "with" the mug that is on it."""

        known = prepositions(interpreter.language)
        for index, relations in inventory.structured.get("relations", {}).items():
            for stated in relations:
                landmark = index_by_id.get(stated.object)
                if landmark is None:
                    detail = no_object_with(stated.object, index_by_id)
                    raise inventory.error("unknown_object", index, "relations", detail)
                if not is_words(stated.relation):
                    inventory.unspoken["relations"] = stated.relation
                elif landmark != index:
                    preposition = interpreter.preposition(stated.relation)
                    self.stated.setdefault(index, []).append(Edge(preposition, landmark, stated.relation))
                    self._hear(index, preposition, landmark)
                    # All inverses are heard, but only the first is said.
                    for inverse in preposition.inverses:
                        self._hear(landmark, known[inverse], index)
                    for inverse in preposition.inverses[:1]:
                        self.implied.setdefault(landmark, []).append(Edge(known[inverse], index, inverse))

    def fit(self, preposition: Preposition, landmarks: Fit) -> Fit:
        """The objects that stand in the relation to anything that the landmark's phrase fits."""
        key = (preposition.concept or preposition.cue, landmarks)
        if key not in self._fits:
            certain, possible = self._related(preposition, landmarks[0])
            if landmarks[1] != landmarks[0]:
                possible = self._related(preposition, landmarks[1])[1]
            self._fits[key] = certain, possible
        return self._fits[key]

    def _hear(self, subject: int, preposition: Preposition, landmark: int) -> None:
        for cue in preposition.cues:
            self._subjects.setdefault(cue, {}).setdefault(landmark, []).append(subject)

    def _related(self, preposition: Preposition, landmarks: int) -> Fit:
        indices = indices_of(landmarks)
        subjects = self._subjects.get(preposition.cue, {})
        stated = [subject for landmark in indices for subject in subjects.get(landmark, ())]
        certain = mask_of(stated)
        unknown = self._everything if self._open_world else self._unknown
        if self._open_world and preposition.concept in EXCLUSIVE:
            unknown &= ~mask_of([subject for each in subjects.values() for subject in each])
        possible = 0
        for landmark in indices:
            clearly, perhaps = self._by_position(preposition.concept, landmark, unknown)
            certain |= clearly & ~(1 << landmark)
            possible |= perhaps & ~(1 << landmark)
        return certain, possible | certain

    def _by_position(self, concept: str, landmark: int, unknown: int) -> Fit:
        geometry = self._geometry
        spatial = concept in DIRECTIONS or concept in NEARNESS
        if geometry is None or not (spatial or (unknown and concept in EXCLUSIVE)):
            return 0, unknown
        if not geometry.placed[landmark]:
            return 0, unknown
        unplaced = mask_where(~geometry.placed)
        if concept in DIRECTIONS:
            axis, sign = DIRECTIONS[concept]
            if axis == DEPTH and not geometry.has_depth:
                return 0, unknown
            offsets = geometry.centres - geometry.centres[landmark]
            ahead = sign * offsets[:, axis]
            # Clearly so only past the landmark's edge, and more in this direction than in any other.
            beyond = max(geometry.halves[landmark, axis], geometry.margins[landmark, axis])
            clearly = (ahead > beyond) & (ahead >= np.abs(offsets).max(axis=1))
            return mask_where(clearly), mask_where(ahead > ROUNDING * geometry.near) | unplaced
        gaps = geometry.gaps(landmark)
        if spatial:
            return mask_where(gaps <= geometry.near), mask_where(gaps <= 2 * geometry.near) | unplaced
        if not geometry.halves[landmark].any():
            return 0, unknown & (mask_where(gaps <= 2 * geometry.near) | unplaced)
        # What is on a thing touches its box, and what is in it has its centre there.
        inside = (np.abs(geometry.centres - geometry.centres[landmark]) <= geometry.halves[landmark]).all(
            axis=1
        )
        return 0, unknown & (mask_where(inside if concept == "in" else gaps <= geometry.grain) | unplaced)
