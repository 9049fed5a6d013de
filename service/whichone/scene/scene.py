"""A scene that has been read: its fields, what may be said of each object, and what each word fits."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from whichone.contract import limits, work
from whichone.contract.errors import WhichOneError, no_object_with, shown
from whichone.contract.options import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import FieldKind
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Party, Property
from whichone.meaning.words import NOUN, PHRASE, Term
from whichone.parsing.scene_words import SceneWords
from whichone.scene.containment import Containment
from whichone.scene.facts import Facts
from whichone.scene.fields.inference import read_fields
from whichone.scene.fields.time import UnsettledDateField
from whichone.scene.fitter import Fitter
from whichone.scene.gauges.spans import SpanFinder
from whichone.scene.heads import Heads
from whichone.scene.indexing import Index
from whichone.scene.inventory import Inventory
from whichone.scene.names import Names
from whichone.scene.owners import Owners
from whichone.scene.paths import Path, in_objects, in_target_and_distractors
from whichone.scene.positions import read_geometry, read_parties
from whichone.scene.records import Records
from whichone.scene.relations import Relations
from whichone.scene.scope import Scope
from whichone.scene.scores import read_presence
from whichone.scene.setting import Setting
from whichone.scene.sexes import Sexes
from whichone.scene.word_index import WordIndex
from whichone.space.geometry import Geometry
from whichone.space.model import Space
from whichone.space.scales import Scales


class IndexedScene:
    """A scene's objects, read and indexed.

    The parts for the listener and for places are made on first use.
    """

    def __init__(
        self,
        objects: Sequence[dict[str, Any]],
        setting: Setting,
        path: Path = in_objects,
        kinds: Mapping[str, FieldKind] = MappingProxyType({}),
    ) -> None:
        """`kinds` fixes the kinds of some fields, by attribute."""
        self.setting = setting
        self.interpreter = setting.interpreter
        self.size = len(objects)
        self.everything = (1 << self.size) - 1
        self.scope = Scope(setting.options)
        self.open_world = setting.is_open_world
        options = setting.scene_options
        self.speaker: Party | None = setting.options.speaker
        self.has_agent = options is not None and options.agent is not None
        self._read_objects(Records(objects, setting, self.scope.new_names, path), kinds)
        self._index_values()
        self._gather_facts()
        self.geometry: Geometry | None = None
        if structured := self.inventory.structured:
            self.geometry = read_geometry(
                self.inventory, setting.options, self.parties, required=self.scope.allows_places
            )
            if "relations" in structured:
                self._hear_relations_as_phrases()

    def _read_objects(self, records: Records, kinds: Mapping[str, FieldKind]) -> None:
        self._records = records
        self.scope.take_in(records.sources)
        self.scope.refuse_misspelt_never(records.keys)
        self.fields = read_fields(records, self.setting, self.scope, kinds)
        """By key. Nested keys are dotted, and a secret's field is empty."""
        self.head_key = next((field.name for field in self.fields.values() if field.kind == "noun"), "type")
        self.inventory = Inventory(records, self.fields.values())
        self.objects = self.inventory.objects
        self.ids = self.inventory.ids()
        self.parties = read_parties(self.setting.options, self.index_of)
        """The object that the viewer or the agent is, where one was given as an id."""
        confidence = self.inventory.structured.get("confidence")
        self.confidence, self.ghosts, self.unsure = read_presence(confidence, self.size)

    def _index_values(self) -> None:
        self._heads = Heads(self.fields, self.scope, self.interpreter)
        self.thing = self._heads.thing
        self._index = index = Index(
            self.inventory,
            self.fields,
            self.interpreter,
            self.scope,
            lambda key, value: self.owners.term(key, value),
            open_world=self.open_world,
        )
        self.terms, self.cue_index = index.terms, index.cue_index
        self.numbers = self.inventory.numbers
        """By key and object, in the unit of the key's gauge."""
        self.board, self.quantities = index.board, index.board.stacks
        self.measured_colours = index.paint.measured
        pronouns = self.fields["pronouns"].values if "pronouns" in self.fields else None
        self.sexes = Sexes(self.cue_index, self.interpreter.lexicon, self.terms.values(), pronouns)

    def _gather_facts(self) -> None:
        self._fitter = fitter = Fitter(self._index, self.fields, self.size)
        self.fit, self.chances, self.complement = fitter.fit, fitter.chances, fitter.complement
        facts = Facts(self.fields, self._index, self._heads, self.scope, self.interpreter, self.fit)
        self.read, self.further, self.effort = facts.read, facts.further, facts.effort
        self.kind_behind_name = facts.kind_behind_name
        self.property_of, self.denial = facts.property_of, facts.denial
        self.codes, self.figures, self.stack = facts.codes, facts.figures, facts.stack

    @cached_property
    def index_by_id(self) -> dict[str | int, int]:
        return dict(zip(self.ids, range(self.size), strict=True))

    def index_of(self, wanted: str | int, pointer: str) -> int:
        if wanted not in self.index_by_id:
            raise WhichOneError("unknown_object", no_object_with(wanted, self.ids), pointer=pointer)
        return self.index_by_id[wanted]

    def warnings(self) -> list[str]:
        """What was left out in reading the scene. No value is quoted, as it could be a secret."""
        warnings = self.scope.misspelt_only(self._records.keys)
        warnings += self.geometry.warnings if self.geometry else ()
        if unread := self._index.unread:
            warnings.append(
                f"The listener does not see {shown(unread)}, as there are too many values to read."
            )
        if overflow := self._records.overflow:
            warnings.append(
                f"Part of {shown(overflow)} is left out: an object has at most {limits.ATTRIBUTES} keys."
            )
        warnings += [
            f"No date under {shown(key)} shows whether the day or the month comes first, so they are taken "
            "as typed. Write them as 2026-04-03."
            for key, field in self.fields.items()
            if isinstance(field, UnsettledDateField)
        ]
        return warnings + [
            f"{shown(key)} has a value that cannot be said; it is left out."
            for key in self.inventory.unspoken
            if self.scope.allows(attribute_name(key))
        ]

    def own_keys(self) -> set[str]:
        """The keys of the fields that the objects have, without those that were made for their heads."""
        return {*self._records.columns, *self._records.dropped}

    def of_kind(self, concept: str) -> int:
        """The objects that the noun for this concept fits."""
        return self.cue_index.stated(NOUN + self.interpreter.lexicon.cue("nouns", concept))

    @cached_property
    def objects_by_term(self) -> dict[Term, int]:
        """The objects whose own value each term is, without those that it fits as a kind."""
        masks: dict[Term, int] = {}
        for item, term in self.terms.items():
            masks[term] = masks.get(term, 0) | mask_of(self.inventory.holders.get(item, ()))
        return masks

    @cached_property
    def owners(self) -> Owners:
        return Owners(self.inventory, self.interpreter, self.index_by_id, self.parties, self._heads.term)

    @cached_property
    def relations(self) -> Relations:
        layout = self.space.layout
        return Relations(self.inventory, self.index_by_id, self.interpreter, layout, self.open_world)

    @cached_property
    def space(self) -> Space:
        return Space(self.geometry, self.scales, self.of_kind, has_agent=self.has_agent)

    @cached_property
    def names(self) -> Names:
        return Names(self.inventory, self.terms, self.fields, self.setting.grammar)

    @cached_property
    def words(self) -> WordIndex:
        return WordIndex(self.fields, self.terms, self.interpreter.language)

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
        measures = (each.measure for each in self.scales.comparable) if self.board else ()
        edges = self.relations.stated.values() if "relations" in self.inventory.structured else ()
        terms = {term: objects.bit_count() for term, objects in self.objects_by_term.items()}
        terms |= dict.fromkeys(self._heads.other_wordings(self.terms), 1)
        if self.quantities:
            terms[self.interpreter.stack(1)] = self.size - len(self.quantities)
        return SceneWords(
            self.setting.grammar,
            terms,
            self.cue_index.sources,
            [*self.names.words, *self.containment.words],
            [word for each in measures for word in (*each.things, *each.living)],
            dict.fromkeys(edge.preposition for each in edges for edge in each),
            self.spans.find,
            self.words,
        )

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.board.orders(), self.size, self.interpreter, self.geometry)

    @cached_property
    def spans(self) -> SpanFinder:
        """Finds the words for its times and amounts in a text."""
        nouns = {cue for field in self.fields.values() for noun in field.column.nouns for cue in noun.cues}
        return SpanFinder(self.board, self.setting.grammar, self.setting.now, nouns)

    def own_parts(self, noun: Property) -> int:
        """The objects that a noun fits only loosely and that are part of one that it fits: a sink's basin."""
        parts = self.relations.parts_among(self.fit(noun).certain)
        return mask_of(part for part in parts if self.read(part)[0].term.said != noun.term.said)

    def differ_in_what_is_forbidden(self, objects: int) -> bool:
        """Whether they are twins only because `never` keeps the speaker from saying what separates them."""
        if self.geometry and not self.scope.allows_places:
            return True
        forbidden = (term for (key, _), term in self.terms.items() if attribute_name(key) in self.scope.never)
        return any(self.cue_index.fit(term.said).certain & objects not in (0, objects) for term in forbidden)

    def _hear_relations_as_phrases(self) -> None:
        """Lets a relation count against a value that is said alike, as both may be "in the kitchen"."""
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
        self._fitter.forget()


def scene_of(request: SceneOptions) -> IndexedScene:
    """Reads the scene of a request, which has either `objects` or a target with its distractors."""
    fields, setting = vars(request), Setting(request)
    if isinstance(target := fields.get("target"), dict):
        return IndexedScene([target, *(fields["distractors"] or ())], setting, in_target_and_distractors)
    return IndexedScene(fields["objects"], setting)
