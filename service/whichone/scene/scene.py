"""The caller's objects, read: their facts, and their places, relations and names."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from whichone.contract import work
from whichone.contract.options import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import FieldKind
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Party, Property
from whichone.meaning.words import PHRASE
from whichone.parsing.scene_words import SceneWords
from whichone.scene.containment import Containment
from whichone.scene.facts import Facts
from whichone.scene.names import Names
from whichone.scene.paths import Path, in_objects, in_target_and_distractors
from whichone.scene.positions import read_geometry
from whichone.scene.relations import Relations
from whichone.scene.setting import Setting
from whichone.space.geometry import Geometry
from whichone.space.model import Space
from whichone.space.scales import Scales


class IndexedScene(Facts):
    def __init__(
        self,
        objects: Sequence[dict[str, Any]],
        setting: Setting,
        path: Path = in_objects,
        kinds: Mapping[str, FieldKind] = MappingProxyType({}),
    ) -> None:
        super().__init__(objects, setting, path, kinds)
        options, inventory = setting.options, self.inventory
        self.speaker: Party | None = vars(options).get("speaker")
        self.has_agent = vars(options).get("agent") is not None
        self.geometry: Geometry | None = None
        if inventory.structured:
            self.geometry = read_geometry(inventory, options, self.parties, required=self.scope.allows_places)
            if "relations" in inventory.structured:
                self._hear_relations_as_phrases()

    @cached_property
    def relations(self) -> Relations:
        layout = self.space.layout
        return Relations(self.inventory, self.index_by_id, self.interpreter, layout, self.open_world)

    @cached_property
    def space(self) -> Space:
        return Space(self.geometry, self.scales, self.of_kind, has_agent=self.has_agent)

    @cached_property
    def names(self) -> Names:
        return Names(self.inventory, self.terms, self.head_key, self.setting.grammar)

    @cached_property
    def containment(self) -> Containment:
        edges = self.relations.stated if "relations" in self.inventory.structured else {}
        return Containment(
            self.inventory, self.terms, edges, self.index_by_id, self.cue_index, self.interpreter
        )

    @cached_property
    def lexicon(self) -> SceneWords:
        """All that the parser knows of the scene."""
        work.charge(work.learning(len(self.objects_by_term) + 2 * len(self.numbers)))
        measures = (each.measure for each in self.scales.measures) if self.numbers else ()
        edges = self.relations.stated.values() if "relations" in self.inventory.structured else ()
        terms = {term: objects.bit_count() for term, objects in self.objects_by_term.items()}
        if self.quantities:
            terms[self.interpreter.stack(1)] = self.size - len(self.quantities)
        return SceneWords(
            self.setting.grammar,
            terms,
            self.cue_index.sources,
            [*self.names.words, *self.containment.words],
            [word for each in measures for word in (*each.things, *each.living)],
            dict.fromkeys(edge.preposition for each in edges for edge in each),
            {
                key: self.figure(key, next(iter(column.values()))).term
                for key, column in self.numbers.items()
                if column
            },
        )

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.inventory.numbers, self.size, self.interpreter, self.geometry)

    def own_parts(self, noun: Property) -> int:
        """Those that the noun fits only loosely and that are part of one that it fits: a sink's basin."""
        parts = self.relations.parts_among(self.fit(noun).certain)
        return mask_of(part for part in parts if self.read(part)[0].term.said != noun.term.said)

    def differ_in_what_is_forbidden(self, objects: int) -> bool:
        """Whether they are twins only because `never` keeps the speaker from saying what separates them."""
        if self.geometry and not self.scope.allows_places:
            return True
        forbidden = (term for (key, _), term in self.terms.items() if attribute_name(key) in self.scope.never)
        return any(self.cue_index.fit(term.said).certain & objects not in (0, objects) for term in forbidden)

    def _hear_relations_as_phrases(self) -> None:
        """`location: kitchen` and a relation with the kitchen both come out as "in the kitchen"."""
        relations = self.relations
        if not any(term.slot in ("part", "phrase") for term in self.terms.values()):
            return
        doubts = []
        for index, edges in (*relations.stated.items(), *relations.implied.items()):
            for edge in edges:
                nouns = self.read(edge.landmark)[0].term.word.cues
                cues = (PHRASE + cue + noun for cue in edge.preposition.cues for noun in nouns)
                doubts += [(cue, index) for cue in cues if cue in self.cue_index.sources]
        for cue, index in doubts:
            self.cue_index.doubt([cue], 1 << index)
        # What was read before these doubts has masks without them.
        self._fits.clear()


def scene_of(request: SceneOptions) -> IndexedScene:
    """A request gives either `objects`, or a target with its distractors."""
    fields, setting = vars(request), Setting(request)
    if isinstance(target := fields.get("target"), dict):
        return IndexedScene([target, *(fields["distractors"] or ())], setting, in_target_and_distractors)
    return IndexedScene(fields["objects"], setting)
