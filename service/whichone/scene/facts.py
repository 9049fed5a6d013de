"""What a scene's attributes say: the properties of each object, and the objects that fit each property."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from operator import attrgetter
from typing import Any

import numpy as np

from whichone.contract.errors import WhichOneError, no_object_with, shown
from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import FieldKind
from whichone.meaning.cache import Cache
from whichone.meaning.masks import Fit, mask_of, mask_where
from whichone.meaning.tree import Property
from whichone.meaning.words import NOUN, Term
from whichone.scene.fields.inference import read_fields
from whichone.scene.heads import choose_head
from whichone.scene.indexing import Index
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.owners import Owners
from whichone.scene.paths import Path
from whichone.scene.positions import read_parties
from whichone.scene.records import Records
from whichone.scene.scope import NAME_KEYS, Scope
from whichone.scene.scores import SURE, UNLIKELY
from whichone.scene.setting import Setting
from whichone.scene.sexes import Sexes
from whichone.space.geometry import Floats

Stated = tuple[Property, list[Property]]
"""An object's head noun, and its other properties in the order of their attributes' names."""

_by_name = attrgetter("attribute", "key")


class Facts:
    def __init__(
        self,
        objects: Sequence[dict[str, Any]],
        setting: Setting,
        path: Path,
        kinds: Mapping[str, FieldKind],
    ) -> None:
        self.setting = setting
        options = setting.options
        self.interpreter = interpreter = setting.interpreter
        self.size = len(objects)
        self.everything = (1 << self.size) - 1
        self.scope = scope = Scope(options)
        self._records = records = Records(objects, setting, scope.new_names, path)
        scope.take_in(records.sources)
        self._present = [
            *records.columns,
            *records.reserved,
            *(key for each in records.sources.values() for key in each),
        ]
        if scope.never:
            scope.refuse_misspelt_never(set(map(attribute_name, self._present)))
        self.fields = fields = read_fields(records, setting, scope, kinds)
        """By key. Nested keys are dotted, and a secret's field is empty."""
        self.inventory = inventory = Inventory(records, fields.values())
        self.objects = inventory.objects
        self.ids = inventory.ids()
        self.head_key = next((field.name for field in fields.values() if field.kind == "noun"), "type")
        self.open_world = vars(options).get("absent") == "unknown"
        self.parties = read_parties(options, self.index_of)
        """The object that the viewer or the agent is, where one was given as an id."""
        self._index = index = Index(
            inventory,
            fields,
            interpreter,
            scope,
            self.head_key,
            lambda key, value: self.owners.term(key, value),
            open_world=self.open_world,
        )
        self.terms, self.cue_index = index.terms, index.cue_index
        self.numbers = inventory.numbers
        """By key and object, in the unit that `units` gives for the key."""
        self.units, self.quantities = index.numbers.units, index.numbers.quantities
        self.measured_colours = index.paint.measured
        self.sexes = Sexes(self.cue_index, interpreter.lexicon, self.terms.values())
        self._fits: Cache[Term, Fit] = Cache()
        self._stated: dict[int, Stated] = {}
        self._properties: dict[tuple[str, Plain], Property] = {}
        self._converted: dict[tuple[str, Plain, bool], Property] = {}

    @cached_property
    def owners(self) -> Owners:
        sayable = {"name", "propername", self.head_key} - self.scope.never
        return Owners(self.inventory, self.interpreter, self.index_by_id, self.parties, sayable)

    @cached_property
    def confidence(self) -> Floats | None:
        """For each object, the chance that it is there at all. None where no object has one."""
        given = self.inventory.structured.get("confidence")
        if not given:
            return None
        confidence = np.ones(self.size)
        confidence[list(given)] = list(given.values())
        return confidence

    @cached_property
    def ghosts(self) -> int:
        """The objects that are hardly there: a detector's false alarms."""
        return 0 if self.confidence is None else mask_where(self.confidence <= UNLIKELY)

    @cached_property
    def unsure(self) -> int:
        """The objects that may not be there."""
        return 0 if self.confidence is None else mask_where(self.confidence < SURE)

    @cached_property
    def thing(self) -> Property:
        """The noun of an object that has none."""
        return Property(self.interpreter.thing, "type")

    @cached_property
    def index_by_id(self) -> dict[str | int, int]:
        return dict(zip(self.ids, range(self.size), strict=True))

    def index_of(self, wanted: str | int, pointer: str) -> int:
        if wanted not in self.index_by_id:
            raise WhichOneError("unknown_object", no_object_with(wanted, self.ids), pointer=pointer)
        return self.index_by_id[wanted]

    def warnings(self) -> list[str]:
        warnings = (
            self.scope.misspelt_only(set(map(attribute_name, self._present))) if self.scope.only else []
        )
        if unread := self._index.unread:
            warnings.append(
                f"The listener does not see {shown(unread)}, as there are too many values to read."
            )
        return warnings + [
            f"{shown(key)} has a value that cannot be said, such as {shown(value)}; it is left out."
            for key, value in self.inventory.unspoken.items()
            if self.scope.allows(attribute_name(key))
        ]

    def read(self, index: int) -> Stated:
        """What may be said of an object."""
        if stated := self._stated.get(index):
            return stated
        attributes, scope = self.objects[index], self.scope
        heads: dict[str, Property] = {}
        properties = []
        for key, value in attributes.items():
            name = attribute_name(key)
            if name == self.head_key or name in NAME_KEYS:
                if name not in scope.never and (found := self._given(index, key, value, "type")):
                    heads[name] = found[0]
            elif scope.allows(name):
                properties += self._given(index, key, value, name)
        kind = heads.get(self.head_key) or self.thing
        head, properties = choose_head(heads, kind, properties, self.interpreter)
        stated = self._stated[index] = head, sorted(properties, key=_by_name)
        return stated

    def kind_behind_name(self, index: int) -> list[Property]:
        """The noun in whose place an object's name is said, if it has both."""
        if not self.scope.allows(self.head_key) or attribute_name(self.read(index)[0].key) not in NAME_KEYS:
            return []
        nouns = (item for item in self.objects[index].items() if attribute_name(item[0]) == self.head_key)
        return [found for key, value in nouns for found in self._given(index, key, value, "type")[:1]]

    def codes(self, index: int) -> list[Property]:
        """Numbers that people tell things apart by: "on floor 3", "the 55-inch TV"."""
        return self._numbers_of(index, handles=True)

    def figures(self, index: int) -> list[Property]:
        """Its other numbers, which are said only where nothing else will do: "with hp 30"."""
        figures = self._numbers_of(index, handles=False)
        if self.quantities and self.quantities.get(index, 1) == 1:
            figures = self._stack_of(1) + figures
        return figures

    def figure(self, key: str, number: float) -> Property:
        """That an object has this number under one of the keys of `numbers`."""
        term = self.interpreter.figure(key, self._index.numbers.written(key, number))
        return Property(term, attribute_name(key), key, number)

    def stack(self, index: int) -> list[Property]:
        """The "30" of "30 coins", if the object is such a stack."""
        quantity = self.quantities.get(index, 1)
        return [] if quantity == 1 else self._stack_of(quantity)

    def fit(self, said: Property) -> Fit:
        """The objects that certainly and that possibly have a property, whoever made it."""
        term = said.term
        fit = self._fits.get(term)
        if fit is None:
            fit = self._fits.keep(term, self._fit_of(term))
        return self.complement(fit) if _is_lacking(said) else fit

    def chances(self, said: Property) -> Floats | None:
        """For each object, the chance that it has the property. None where no score bears on it."""
        scores = self._index.scores
        chances = scores.chances(_cues_of(said.term), self.size) if scores else None
        return 1 - chances if chances is not None and _is_lacking(said) else chances

    def of_kind(self, concept: str) -> int:
        """The objects that the noun for this concept fits."""
        return self.cue_index.stated(NOUN + self.interpreter.lexicon.cue("nouns", concept))

    def complement(self, fit: Fit) -> Fit:
        return Fit(self.everything & ~fit.possible, self.everything & ~fit.certain)

    def property_of(
        self, term: Term, attribute: str = "", key: str = "", value: Any = None, *, listed: bool = False
    ) -> Property:
        """A false boolean is said by its opposite ("closed"), or else with "not" or "without"."""
        if term.truth is False and (opposite := self.interpreter.opposite(term)):
            term = opposite
        return Property(term, attribute, key, value, listed, negated=term.truth is False)

    def denial(self, stated: Property) -> Property:
        """What can be said of the objects that lack a property."""
        term = stated.term
        if term.truth is False:
            return replace(stated, term=replace(term, truth=True), negated=False, excluded=True)
        if term.truth and not stated.negated and (opposite := self.interpreter.opposite(term)):
            return replace(stated, term=opposite, excluded=True)
        return replace(stated, negated=not stated.negated, excluded=True)

    @cached_property
    def objects_by_term(self) -> dict[Term, int]:
        """Those whose own value each term is, without those that it fits as a kind."""
        masks: dict[Term, int] = {}
        for item, term in self.terms.items():
            masks[term] = masks.get(term, 0) | mask_of(self.inventory.holders.get(item, ()))
        return masks

    def _fit_of(self, term: Term) -> Fit:
        if term.field:
            return self.fields[term.field].fit(term) if term.field in self.fields else Fit(0, 0)
        return self._index.numbers.fit(term.amount) if term.amount else self.cue_index.fit(_cues_of(term))

    def _numbers_of(self, index: int, *, handles: bool) -> list[Property]:
        numbers = self._index.numbers
        return [
            replace(self.figure(key, self.numbers[key][index]), value=value)
            for key, value in (self.objects[index].items() if self.numbers else ())
            if (key in numbers.handles) == handles
            and numbers.is_bare(index, key)
            and self.scope.allows(attribute_name(key))
        ]

    def _stack_of(self, quantity: float) -> list[Property]:
        key = self._index.numbers.quantity_key
        if not self.scope.allows(name := attribute_name(key)):
            return []
        return [Property(self.interpreter.stack(quantity), name, key, int(quantity))]

    def _broader(self, index: int, key: str, attribute: str) -> list[Property]:
        """What is sure though no one alternative is: a mug or a bowl is a container."""
        scores = self._index.scored[key][index]
        candidates = (
            (term, value)
            for alternative in sorted(scores, key=scores.__getitem__, reverse=True)[:1]
            if (key, alternative) in self.terms
            for term, value in [
                (self.terms[key, alternative], alternative),
                *self.interpreter.broader(self.terms[key, alternative]),
            ]
        )
        properties = (self.property_of(term, attribute, key, value) for term, value in candidates)
        return list(islice((each for each in properties if self.fit(each).certain >> index & 1), 1))

    def _given(self, index: int, key: str, value: Any, attribute: str) -> list[Property]:
        """The properties that one key gives an object. None that another of its values contradicts."""
        if (type(value) is str or type(value) is bool) and (index, key) not in self.inventory.converted:
            found = self._properties.get(item := (key, value))
            if found is None and (term := self.terms.get(item)):
                found = self._properties[item] = self.property_of(term, attribute, key, value)
            return [found] if found and self.fit(found).certain >> index & 1 else []
        items = []
        for given, plain in self.inventory.converted.get((index, key), ()):
            listed = isinstance(value, list | tuple) and given is not value
            found = self._converted.get((key, plain, listed))
            if (found is None or found.value != given) and (term := self.terms.get((key, plain))):
                found = self.property_of(term, attribute, key, given, listed=listed)
                self._converted[key, plain, listed] = found
            if found and self.fit(found).certain >> index & 1:
                items.append(found)
        if not items and index in self._index.scored.get(key, ()):
            return self._broader(index, key, attribute)
        return items


def _cues_of(term: Term) -> tuple[str, ...]:
    """Anything is a thing."""
    return term.said[:-1] if term.slot == "noun" and term.word.concept == "thing" else term.said


def _is_lacking(said: Property) -> bool:
    return said.negated or said.term.truth is False
