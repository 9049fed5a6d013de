"""The caller's objects as sayable properties."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from whichone.contract import limits
from whichone.contract.budget import Budget
from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.requests import LanguageOptions, SceneOptions
from whichone.contract.spelling import attribute_name, fold
from whichone.scene.description import Property
from whichone.scene.geometry import Geometry, read_geometry
from whichone.scene.hearing import Hearing
from whichone.scene.inventory import Inventory, Path, Plain, renamed
from whichone.scene.masks import mask_of
from whichone.scene.relations import Relations
from whichone.scene.scales import Scales
from whichone.vocabulary.interpreter import Interpreter
from whichone.vocabulary.terms import PHRASE, Term

HEAD_KEYS = ("type", "category", "class", "label", "shape")
NAME_KEYS = frozenset({"name", "aliases", "propername"})
WORK_PER_VALUE = 60


class Scene:
    def __init__(
        self,
        objects: Sequence[dict[str, Any]],
        options: LanguageOptions,
        interpreter: Interpreter,
        budget: Budget,
        path: Path,
        head_key: str | None = None,
    ) -> None:
        self.objects = objects = renamed(objects, options.keys) if options.keys else objects
        self.interpreter = interpreter
        self.budget = budget
        self.everything = (1 << len(objects)) - 1
        self.inventory = inventory = Inventory(objects, interpreter, path, budget)
        self.ids = inventory.ids(len(objects))
        self._keys = options.keys
        self._only = None if options.only is None else self.attribute_names(options.only)
        self._never = self.attribute_names(options.never) if options.never else frozenset()
        self.head_key = head_key or self._find_head_key()
        self.open_world = isinstance(options, SceneOptions) and options.absent == "unknown"
        self.hearing = Hearing(self.everything, interpreter.language)
        self.terms: dict[tuple[str, Plain], Term] = {}
        self._properties: dict[tuple[str, Plain, bool], Property] = {}
        self._read_values()
        self.geometry: Geometry | None = None
        if inventory.structured and isinstance(options, SceneOptions):
            self.geometry = read_geometry(
                inventory, len(objects), options, required="position" not in self._never
            )
            if "relations" in inventory.structured:
                self._hear_relations_as_phrases()

    @cached_property
    def relations(self) -> Relations:
        return Relations(
            self.inventory, self.ids, self.interpreter, self.geometry, self.budget, self.open_world
        )

    @cached_property
    def scales(self) -> Scales:
        return Scales(self.inventory.numbers, len(self.ids), self.interpreter, self.geometry, self.budget)

    @cached_property
    def index_by_id(self) -> dict[str | int, int]:
        return {each: index for index, each in enumerate(self.ids)}

    def index_of(self, wanted: str | int, pointer: str) -> int:
        if wanted not in self.index_by_id:
            detail = f"No object has the id {shown(wanted)}. {choices_for(wanted, self.ids)}"
            raise WhichOneError("unknown_object", detail, pointer=pointer)
        return self.index_by_id[wanted]

    def attribute_names(self, keys: Iterable[str]) -> frozenset[str]:
        """An option may name an attribute as it is before or after `keys`."""
        new_names = {fold(old): new for old, new in (self._keys or {}).items()}
        return frozenset(
            attribute_name(name) for key in keys for name in (key, new_names.get(fold(key), key))
        )

    def may_say(self, name: str) -> bool:
        """`only` and `never` bind the speaker. The listener still sees what they leave out."""
        return name not in self._never and (self._only is None or name in self._only or name in NAME_KEYS)

    def forbids(self, name: str) -> bool:
        return name in self._never

    def warnings(self) -> list[str]:
        return [
            f"{shown(key)} has a value that cannot be said, such as {shown(value)}; it is left out."
            for key, value in self.inventory.unspoken.items()
            if self.may_say(attribute_name(key))
        ]

    def read(self, index: int) -> tuple[Property, list[Property]]:
        """An object's head noun, and the other properties that may be said of it, by attribute name."""
        heads: dict[str, Property] = {}
        properties = []
        for key, value in self.objects[index].items():
            name = attribute_name(key)
            is_head = name == self.head_key or name in NAME_KEYS
            if not (name not in self._never if is_head else self.may_say(name)):
                continue
            values = (
                [(value, value)]
                if type(value) in (str, bool)
                else self.inventory.converted.get((index, key), ())
            )
            for given, plain in values:
                found = self._property(key, given, plain, "type" if is_head else name, given is not value)
                if found is None or not found.certain >> index & 1:
                    continue
                if is_head:
                    heads.setdefault(name, found)
                else:
                    properties.append(found)
        properties.sort(key=_by_name)
        return heads.get("propername") or heads.get("name") or heads.get(
            self.head_key
        ) or self.thing, properties

    @cached_property
    def thing(self) -> Property:
        return Property(self.interpreter.thing, self.everything, self.everything, "type")

    def codes(self, index: int) -> list[Property]:
        """Numbers that name rather than measure, as in "on floor 3"."""
        numbers = self.inventory.numbers
        return [
            self.property_of(term, attribute_name(key), key, value)
            for key, value in self.objects[index].items()
            if index in numbers.get(key, ()) and self.may_say(attribute_name(key))
            if (term := self.interpreter.code(key, numbers[key][index]))
        ]

    def property_of(self, term: Term, attribute: str = "", key: str = "", value: Any = None) -> Property:
        if term.word.concept == "thing" and term.slot == "noun":
            certain, possible = self.hearing.fit(term.said[:-1])
        else:
            certain, possible = self.hearing.fit(term.said)
        found = Property(term, certain, possible, attribute, key, value)
        return self._opposed(found) if term.truth is False else found

    def objects_called(self, term: Term) -> int:
        """Those whose own value this is, without those that it fits as a kind."""
        return self._own_values.get(term, 0)

    @cached_property
    def _own_values(self) -> dict[Term, int]:
        self.budget.spend(len(self.terms) * (1 + len(self.ids) / 100))
        masks: dict[Term, int] = {}
        for item, term in self.terms.items():
            masks[term] = masks.get(term, 0) | mask_of(self.inventory.holders.get(item, ()))
        return masks

    def differ_in_what_is_forbidden(self, objects: int) -> bool:
        """Whether they are twins only because `never` keeps the speaker from saying what separates them."""
        if self.geometry and (self.forbids("position") or self.forbids("box")):
            return True
        forbidden = (term for (key, _), term in self.terms.items() if self.forbids(attribute_name(key)))
        return any(self.hearing.fit(term.said)[0] & objects not in (0, objects) for term in forbidden)

    def restated(self, other: Property) -> Property:
        """A property of another scene, with this one's masks."""
        return self.property_of(other.term, other.attribute, other.key, other.value)

    def denial(self, stated: Property) -> Property:
        """What can be said of the objects that lack a property."""
        denied = self._opposed(stated) if stated.term.truth else self._negated(stated)
        denied.listed, denied.excluded = stated.listed, True
        return denied

    def _opposed(self, stated: Property) -> Property:
        opposite = self.interpreter.opposite(stated.term)
        if opposite is None:
            return self._negated(stated)
        return self.property_of(opposite, stated.attribute, stated.key, stated.value)

    def _negated(self, stated: Property) -> Property:
        certain, possible = self.everything & ~stated.possible, self.everything & ~stated.certain
        return Property(
            stated.term,
            certain,
            possible,
            stated.attribute,
            stated.key,
            stated.value,
            negated=not stated.negated,
        )

    def _property(self, key: str, given: Any, plain: Plain, attribute: str, listed: bool) -> Property | None:
        found = self._properties.get((key, plain, listed))
        if found is None or found.value != given:
            term = self.terms.get((key, plain))
            if term is None:
                return None
            found = self._properties[key, plain, listed] = self.property_of(term, attribute, key, given)
            found.listed = listed
        return found

    def _find_head_key(self) -> str:
        used = {attribute_name(key) for key, _ in self.inventory.holders}
        # Beside a name, a shape is just a shape.
        return next(
            (key for key in HEAD_KEYS if key in used and not (key == "shape" and "name" in used)), "type"
        )

    def _read_values(self) -> None:
        inventory, hearing, terms = self.inventory, self.hearing, self.terms
        flags: dict[str, list[tuple[Term, list[int]]]] = {}
        self.budget.spend(WORK_PER_VALUE * len(inventory.holders))
        for item, holders in inventory.holders.items():
            name = attribute_name(item[0])
            term = self._term(name, *item, holders)
            if term is None:
                continue
            terms[item] = term
            is_noun = term.slot in ("noun", "name")
            hearing.add(term.heard, ("type" if is_noun else name, () if term.truth is False else holders))
            if term.truth is not None:
                flags.setdefault(name, []).append((term, holders))
            if term.doubted:
                hearing.doubt(term.doubted, mask_of(holders))
        self.budget.spend(len(hearing.sources))
        if inventory.numbers:
            self._read_codes()
        if inventory.nulls or self.open_world:
            self._read_unknowns()
        for name, values in flags.items():
            self._read_falsehood(name, values)
        for term in terms.values():
            if term.lookalikes:
                hearing.doubt_lookalikes(term)

    def _term(self, name: str, key: str, value: Plain, holders: list[int]) -> Term | None:
        interpreter = self.interpreter
        if max(len(key), len(str(value))) > limits.VALUE_LENGTH:
            if not self.may_say(name):
                return None
            detail = f"A key or value has at most {limits.VALUE_LENGTH} characters. Leave it out with `never`"
            raise self.inventory.too_large(holders[0], key, detail)
        if name != self.head_key and name not in NAME_KEYS:
            term = interpreter.term(key, value)
        elif isinstance(value, bool):
            term = None
        else:
            term = interpreter.proper_name(value) if name == "propername" else interpreter.noun(value)
        if term is None and isinstance(value, str) and interpreter.means("unknown", value):
            self.inventory.nulls.setdefault(name, []).extend(holders)
        elif term is None and value != "" and not interpreter.means("none", str(value)):
            self.inventory.unspoken[key] = value
        return term

    def _read_codes(self) -> None:
        for key, numbers in self.inventory.numbers.items():
            if self.interpreter.code(key, 0) is None:
                continue
            holders: dict[float, list[int]] = {}
            for index, number in numbers.items():
                holders.setdefault(number, []).append(index)
            self.budget.spend(WORK_PER_VALUE * len(holders))
            for number, indices in holders.items():
                if term := self.interpreter.code(key, number):
                    self.terms[key, repr(number)] = term
                    self.hearing.add(term.heard, (attribute_name(key), indices))

    def _read_unknowns(self) -> None:
        inventory = self.inventory
        self.budget.spend(len(self.ids) / 50 * len({key for key, _ in self.terms} | inventory.nulls.keys()))
        stated: dict[str, list[int]] = {}
        for key, value in self.terms:
            name = attribute_name(key)
            is_head = name == self.head_key or name == "name"
            stated.setdefault("type" if is_head else name, []).extend(inventory.holders.get((key, value), ()))
        for key, numbers in inventory.numbers.items():
            stated.setdefault(attribute_name(key), []).extend(numbers)
        unknown = {name: mask_of(indices) for name, indices in inventory.nulls.items()}
        unknown["type"] = unknown.get(self.head_key, 0) & ~mask_of(stated.get("type", ()))
        if self.open_world:
            for name, indices in stated.items():
                listed = 0 if name == "type" else mask_of(inventory.lists.get(name, ()))
                unknown[name] = unknown.get(name, 0) | self.everything & ~mask_of(indices) | listed
        self.hearing.unknown = unknown

    def _read_falsehood(self, name: str, values: list[tuple[Term, list[int]]]) -> None:
        """An object that is not open, by its own value or for want of the key, is closed."""
        self.budget.spend(len(self.ids) / 50)
        term = values[0][0]
        false = mask_of([index for each, holders in values if not each.truth for index in holders])
        self.hearing.deny(term.said, false)
        if opposite := self.interpreter.opposite(term):
            lacking = (
                self.everything & ~self.hearing.unknown.get(name, 0) & ~self.hearing.stated(term.said[0])
            )
            self.hearing.imply(opposite.heard, name, lacking)

    def _hear_relations_as_phrases(self) -> None:
        """`location: kitchen` and a relation with the kitchen both come out as "in the kitchen"."""
        stated = self.relations.stated
        if not any(term.slot in ("part", "phrase") for term in self.terms.values()):
            return
        for index, edges in stated.items():
            for edge in edges:
                nouns = self.read(edge.landmark)[0].term.word.cues
                self.budget.spend(30 + len(nouns))
                cues = (PHRASE + cue + noun for cue in edge.preposition.cues for noun in nouns)
                self.hearing.doubt([cue for cue in cues if cue in self.hearing.sources], 1 << index)


def _by_name(each: Property) -> tuple[str, tuple[str, ...]]:
    return each.attribute, each.term.said
