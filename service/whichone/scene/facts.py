"""What may be said of each object: its head, its properties and its numbers."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from typing import Any

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.figures import Figure
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Property
from whichone.meaning.words import Term
from whichone.scene.fields.base import HEAD_KINDS, ORDINARY, Field, Plain
from whichone.scene.heads import Heads
from whichone.scene.indexing import Index
from whichone.scene.scope import Scope

Stated = tuple[Property, list[Property]]
"""An object's head noun, and its other properties in the order of their attributes' names."""
DENIED = 1.5
"""The factor on the effort of a property that needs a clause with "not"."""

_by_name = attrgetter("attribute", "key")


class Facts:
    def __init__(
        self,
        fields: Mapping[str, Field],
        index: Index,
        heads: Heads,
        scope: Scope,
        interpreter: Interpreter,
        fit: Callable[[Property], Fit],
    ) -> None:
        self._fields = fields
        self._sayable = {
            key: field
            for key, field in fields.items()
            if field.kind not in HEAD_KINDS and scope.allows(field.name)
        }
        self._index = index
        self._inventory = index.inventory
        self._heads = heads
        self._scope = scope
        self._interpreter = interpreter
        self._fit = fit
        self._stated: dict[int, Stated] = {}
        self._properties: dict[tuple[str, Plain], Property] = {}
        self._converted: dict[tuple[str, Plain, bool], Property] = {}

    def read(self, index: int) -> Stated:
        """An object's head, and the properties that its indexed fields give it."""
        if stated := self._stated.get(index):
            return stated
        properties = [each for field in self._fields_of(index) for each in self._given(field, index)]
        head, properties = self._heads.choose(index, properties, self._given)
        stated = self._stated[index] = head, sorted(properties, key=_by_name)
        return stated

    def further(self, index: int, rivals: int) -> list[Property]:
        """The properties that are worded on demand to tell an object from the mask `rivals`: times, prices
        and addresses.
        """
        found = [each for field in self._fields_of(index) for each in field.properties(index, rivals)]
        work.charge(work.quantifying(len(found)))
        return sorted(found, key=_by_name)

    def effort(self, said: Property) -> float:
        """How unwillingly a person says a property. That of "red" is 1."""
        field = self._sayable.get(said.key)
        effort = field.effort_of(said.term) if field else ORDINARY
        return effort * DENIED if said.negated and said.term.slot != "part" else effort

    def kind_behind_name(self, index: int) -> list[Property]:
        """The noun in whose place an object's name is said, if it has both."""
        named = self._fields.get(self.read(index)[0].key)
        noun = self._heads.noun(index, self._given) if named and named.kind == "name" else None
        return [noun] if noun and self._scope.allows(attribute_name(noun.key)) else []

    def codes(self, index: int) -> list[Property]:
        """An object's JSON numbers that name a place: "on floor 3"."""
        is_code = self._interpreter.figures.is_code
        return [each for each in self._bare_numbers(index) if is_code(each.key)]

    def figures(self, index: int) -> list[Property]:
        """An object's times and its numbers other than `codes`, in full, as a last resort: "with 30 HP"."""
        board, is_code = self._index.board, self._interpreter.figures.is_code
        fields = (each for each in self._fields_of(index) if each.kind in ("time", "amount")) if board else ()
        figures = [each for field in fields for each in field.properties(index, 0)]
        figures += [each for each in self._bare_numbers(index) if not is_code(each.key)]
        is_single = board.stacks and board.stacks.get(index, 1) == 1
        return self._stack_of(1) + figures if is_single else figures

    def stack(self, index: int) -> list[Property]:
        """The "30" of "30 coins", if the object is such a stack."""
        quantity = self._index.board.stacks.get(index, 1)
        return [] if quantity == 1 else self._stack_of(quantity)

    def property_of(
        self, term: Term, attribute: str = "", key: str = "", value: Any = None, *, listed: bool = False
    ) -> Property:
        """A term as it is said. A false boolean is said by its opposite ("closed"), or else denied."""
        if term.truth is False and (opposite := self._interpreter.opposite(term)):
            term = opposite
        return Property(term, attribute, key, value, listed, negated=term.truth is False)

    def denial(self, stated: Property) -> Property:
        """What can be said of the objects that lack a property."""
        term = stated.term
        if term.truth is False:
            return replace(stated, term=replace(term, truth=True), negated=False, excluded=True)
        if term.truth and not stated.negated and (opposite := self._interpreter.opposite(term)):
            return replace(stated, term=opposite, excluded=True)
        return replace(stated, negated=not stated.negated, excluded=True)

    def _fields_of(self, index: int) -> list[Field]:
        sayable = self._sayable
        return [
            sayable[key]
            for key in self._inventory.objects[index]
            if key in sayable and index in sayable[key].values
        ]

    def _bare_numbers(self, index: int) -> list[Property]:
        """The JSON numbers under keys that are not all amounts. A string there is an ordinary property."""
        numbers, gauges = self._inventory.numbers, self._index.board.amounts
        return [
            Property(
                self._interpreter.figure(key, Figure(gauges[key].amounts[index][0])), field.name, key, value
            )
            for field in (self._fields_of(index) if numbers else ())
            if field.is_indexed and index in numbers.get(key := field.key, ())
            if not isinstance(value := field.values[index], str | list | tuple | dict)
        ]

    def _stack_of(self, quantity: float) -> list[Property]:
        key = self._index.board.stack_key
        if not self._scope.allows(name := attribute_name(key)):
            return []
        return [Property(self._interpreter.stack(quantity), name, key, int(quantity))]

    def _given(self, field: Field, index: int) -> list[Property]:
        """The properties that one field gives an object, but none that another of its values contradicts."""
        key, value = field.key, field.values[index]
        attribute = "type" if field.kind in HEAD_KINDS else field.name
        if (type(value) is str or type(value) is bool) and (index, key) not in self._inventory.converted:
            found = self._properties.get(item := (key, value))
            if found is None and (term := self._index.terms.get(item)):
                found = self._properties[item] = self.property_of(term, attribute, key, value)
            return [found] if found and self._fit(found).certain >> index & 1 else []
        items = [
            each for each in self._items(field, index, attribute) if self._fit(each).certain >> index & 1
        ]
        is_unsure = not items and index in self._index.scored.get(key, ())
        return self._broader(index, key, attribute) if is_unsure else items

    def _items(self, field: Field, index: int, attribute: str) -> list[Property]:
        """The properties of a value that is not plain: a list's items, a colour's name, a sure score."""
        key, value, items = field.key, field.values[index], []
        for given, plain in self._inventory.converted.get((index, key), ()):
            listed = isinstance(value, list | tuple) and given is not value
            found = self._converted.get((key, plain, listed))
            if (found is None or found.value != given) and (term := self._index.terms.get((key, plain))):
                found = self.property_of(term, attribute, key, given, listed=listed)
                self._converted[key, plain, listed] = found
            items += [found] if found else []
        return items

    def _broader(self, index: int, key: str, attribute: str) -> list[Property]:
        """What is sure though no one alternative is: a mug or a bowl is a container."""
        scores, terms = self._index.scored[key][index], self._index.terms
        candidates = (
            (term, value)
            for alternative in sorted(scores, key=scores.__getitem__, reverse=True)[:1]
            if (key, alternative) in terms
            for term, value in [
                (terms[key, alternative], alternative),
                *self._interpreter.broader(terms[key, alternative]),
            ]
        )
        properties = (self.property_of(term, attribute, key, value) for term, value in candidates)
        return list(islice((each for each in properties if self._fit(each).certain >> index & 1), 1))
