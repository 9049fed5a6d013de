"""Which objects stand in a relation to a landmark, as stated and as their positions show."""

from collections.abc import Mapping
from typing import NamedTuple

from whichone.contract.errors import no_object_with
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.relations import prepositions
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.cache import SizedCache
from whichone.meaning.masks import Fit, indices_of, mask_of
from whichone.meaning.words import Preposition
from whichone.scene.inventory import Inventory
from whichone.space.layout import DIRECTIONS, Layout
from whichone.space.views import NO_SIGHT, Sight

SPATIAL = DIRECTIONS | {"near", "next to", "at"}
"""Where there are positions, these hold whether they are stated or not."""
STACKED = frozenset({"on", "in", "with"})
"""Solid boxes show these as well."""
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
        layout: Layout | None,
        open_world: bool,
    ) -> None:
        self._layout = layout
        self._everything = (1 << len(index_by_id)) - 1
        self._unknown = self._everything if open_world else mask_of(inventory.nulls.get("relations", ()))
        self._subjects: dict[str, dict[int, list[int]]] = {}
        self._parts: dict[int, list[int]] = {}
        self._stating: dict[str, int] = {}
        self._fits: SizedCache[tuple[str, Fit, Sight], Fit] = SizedCache()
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
                    if preposition.concept == "part of":
                        self._parts.setdefault(landmark, []).append(index)
                    # All inverses are heard, but only the first is said.
                    for inverse in preposition.inverses:
                        self._hear(landmark, known[inverse], index)
                    for inverse in preposition.inverses[:1]:
                        self.implied.setdefault(landmark, []).append(Edge(known[inverse], index, inverse))
        self._wholes = mask_of(self._parts)

    def fit(self, preposition: Preposition, landmarks: Fit, sight: Sight = NO_SIGHT) -> Fit:
        """The objects that stand in the relation to anything that the landmark's phrase fits."""
        key = (preposition.concept or preposition.cue, landmarks, sight)
        if fit := self._fits.get(key):
            return fit
        certain, possible = self._related(preposition, landmarks.certain, sight)
        if landmarks.possible != landmarks.certain:
            possible = self._related(preposition, landmarks.possible, sight).possible
        return self._fits.keep(key, Fit(certain, possible), self._everything.bit_length() // 16)

    def states(self, preposition: Preposition) -> bool:
        """Whether the scene gives any relation of this kind itself."""
        return preposition.cue in self._subjects

    def to_party(self, preposition: Preposition, sight: Sight) -> Fit:
        """The objects that stand in the relation to the viewer or the agent, as in "in front of me"."""
        layout = self._layout
        shown = layout.to_party(preposition.concept, sight.poses[0]) if layout and sight.poses else None
        return shown or Fit(0, self._everything)

    def between(self, one: Fit, other: Fit) -> Fit:
        layout = self._layout
        possible = layout.between(one.possible, other.possible) if layout else None
        if layout is None or possible is None:
            return Fit(0, self._everything)
        certain = (
            possible
            if one.certain == one.possible and other.certain == other.possible
            else layout.between(one.certain, other.certain)
        )
        return Fit(certain.certain if certain else 0, possible.possible)

    def parts_among(self, objects: int) -> list[int]:
        """Those of the objects that are stated to be part of another of them."""
        return [
            part
            for whole in indices_of(objects & self._wholes)
            for part in self._parts[whole]
            if objects >> part & 1
        ]

    def _hear(self, subject: int, preposition: Preposition, landmark: int) -> None:
        for cue in preposition.cues:
            self._subjects.setdefault(cue, {}).setdefault(landmark, []).append(subject)

    def _related(self, preposition: Preposition, landmarks: int, sight: Sight) -> Fit:
        if not landmarks:
            return Fit(0, 0)
        concept, layout = preposition.concept, self._layout
        subjects = self._subjects.get(preposition.cue, {})
        stated = mask_of([each for landmark in indices_of(landmarks) for each in subjects.get(landmark, ())])
        open_to_doubt = self._unknown
        if layout and (concept in SPATIAL or not subjects or (concept in STACKED and layout.is_solid)):
            open_to_doubt = self._everything
        if concept in EXCLUSIVE and open_to_doubt == self._everything:
            open_to_doubt &= ~self._with_stated(preposition.cue)
        shown = layout.to_objects(concept, landmarks, sight) if layout and open_to_doubt else None
        surely, perhaps = shown or (0, self._everything)
        if landmarks.bit_count() == 1:
            open_to_doubt &= ~landmarks
        return Fit(stated | surely & open_to_doubt, stated | perhaps & open_to_doubt)

    def _with_stated(self, cue: str) -> int:
        if cue not in self._stating:
            self._stating[cue] = mask_of(
                [one for each in self._subjects.get(cue, {}).values() for one in each]
            )
        return self._stating[cue]
