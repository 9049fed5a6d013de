"""The slots of a template, and how each is made from the ids, keys and words that its author gave."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from whichone.contract.errors import WhichOneError, choices_for, no_object_with, shown
from whichone.contract.spelling import attribute_name
from whichone.lang.usage import AgreeingForms, usage_of
from whichone.lang.vocabulary.amounts import read_number
from whichone.lang.vocabulary.entries import patterns
from whichone.meaning.tree import Property
from whichone.meaning.words import LIVING
from whichone.scene.fields.base import Field
from whichone.scene.scene import IndexedScene

Form = Literal[
    "subject", "object", "possessive", "reflexive", "full", "short", "definite", "indefinite", "bare"
]
CASES = frozenset({"subject", "object", "possessive", "reflexive"})
ARTICLES = frozenset({"definite", "indefinite", "bare"})
MOST_WORDS = 4
# The start of an amount in a unit that no table has, up to its decimal point: "€2.4 miljard", "312.5 kWh".
_DECIMAL = re.compile(r"^([-+]?[$€£¥]? ?\d+)\.(?=\d\d? ?(?:[a-z]|[A-Z]{2}[a-z]))")


@dataclass(frozen=True, slots=True)
class Reference:
    objects: tuple[int, ...]
    forms: frozenset[str] = frozenset()
    attributes: tuple[str, ...] = ()
    """The keys that it has to say."""


@dataclass(frozen=True, slots=True)
class Agreement:
    objects: tuple[int, ...]
    verb: AgreeingForms


@dataclass(frozen=True, slots=True)
class ValueSlot:
    text: str
    key: str = ""
    """The key that it is a value of, if any."""


Slot = Reference | Agreement | ValueSlot


@dataclass(frozen=True, slots=True)
class Template:
    texts: list[str]
    """What stands before each slot, and last what follows them all."""
    slots: list[Slot]
    filters: Sequence[Callable[[str, bool], str]] = ()
    """For each slot, what is done in the end to each piece of its text, given whether it is the first."""


class Slots:
    """Makes the slots for one scene, and raises `WhichOneError` for one that cannot be filled."""

    def __init__(self, scene: IndexedScene) -> None:
        self._scene = scene
        self._usage = usage_of(scene.setting.grammar.language)

    def index(self, name: str | int) -> int | None:
        """The object with this id, if any. Digits mean a number, unless they are an id as they stand."""
        known = self._scene.index_by_id
        if isinstance(name, int) or name in known:
            return known.get(name)
        name = name.strip()
        return known.get(int(name) if name not in known and re.fullmatch(r"-?\d{1,30}", name) else name)

    def objects(self, ids: Iterable[str | int]) -> tuple[int, ...]:
        indices = []
        for name in ids:
            if (index := self.index(name)) is None:
                if not (name := name.strip() if isinstance(name, str) else name) and name != 0:
                    raise invalid("An id is missing.")
                problem = no_object_with(name, self._scene.index_by_id)
                raise WhichOneError("unknown_object", problem, pointer="/template")
            indices.append(index)
        if not indices:
            raise invalid("An id is missing.")
        return tuple(dict.fromkeys(indices))

    def reference(
        self, objects: tuple[int, ...], forms: Sequence[str] = (), keys: Sequence[str] = ()
    ) -> Reference:
        for form in forms:
            if form not in get_args(Form):
                raise invalid(f"There is no form {shown(form)}. {choices_for(form, get_args(Form))}")
        if len(CASES.intersection(forms)) > 1 or len(ARTICLES.intersection(forms)) > 1:
            raise invalid(f"The forms {shown(list(forms))} do not go together.")
        attributes = tuple(self._field(key).key for key in keys)
        for index in objects:
            for key in attributes:
                if not sayable(self._scene, index, key):
                    raise invalid(f"{self._id(index)} has no {shown(key)} that can be said in a reference.")
        return Reference(objects, frozenset(forms), attributes)

    def conjugated(self, infinitive: str) -> AgreeingForms:
        infinitive = " ".join(infinitive.split())
        verb = self._usage.conjugated(infinitive.lower()) if infinitive[:1].isalpha() else None
        if verb is None:
            raise invalid(
                f"{shown(infinitive)} is no infinitive. For another tense, give the forms: id?was/were."
            )
        return verb

    def agreeing(self, words: Sequence[str]) -> AgreeingForms:
        if not 2 <= len(words) <= MOST_WORDS:
            raise invalid(f"Give 2 to {MOST_WORDS} words after the ?, as in {{id?enters/enter}}.")
        return self._usage.agreeing(words)

    def value(self, objects: tuple[int, ...], key: str, forms: Sequence[str] = ()) -> ValueSlot | Reference:
        """The slot for a value, or a reference if the value is the id of someone or of something named."""
        index, field = _only(objects), self._field(key)
        given = field.values.get(index)
        if linked := self._linked(index, field, given if isinstance(given, list | tuple) else [given]):
            return self.reference(linked, forms)
        if list(forms) == ["ordinal"]:
            return ValueSlot(self.ordinal(self.number(objects, key)), field.key)
        if forms:
            raise invalid("The only form of a value is 'ordinal'.")
        if not (text := field.written(index)):
            raise invalid(f"{self._id(index)} has no value for {shown(key)} that can be said.")
        if field.kind not in ("name", "code", "time") and not read_number(text, self._usage.language):
            text = _DECIMAL.sub(rf"\1{patterns(self._usage.language)['decimal mark']}", text)
        return ValueSlot(text, field.key)

    def number(self, objects: tuple[int, ...], key: str) -> float:
        """The number that an object has under a key. A list counts as its length."""
        index = _only(objects)
        given = self._field(key).values.get(index)
        if isinstance(given, str) and (
            written := read_number(given, self._scene.setting.options.scene_language)
        ):
            return written.number
        if isinstance(given, list | tuple):
            return len(given)
        if not isinstance(given, int | float) or isinstance(given, bool):
            raise invalid(f"{self._id(index)} has no number for {shown(key)}.")
        return given

    def ordinal(self, number: float) -> str:
        if not isinstance(number, int | float) or not 0 <= number < 1e15 or number != int(number):
            raise invalid(f"{shown(number)} has no ordinal.")
        grammar = self._usage.grammar
        return grammar.ordinal(int(number)) if 0 < number <= 10 else grammar.digit_ordinal(int(number))

    def _linked(self, index: int, field: Field, items: Sequence[object]) -> tuple[int, ...]:
        scene = self._scene
        linked = [scene.index_by_id.get(item) if isinstance(item, str) else None for item in items]
        if field.name == "owner" and (owner := scene.owners.of.get(index)) is not None:
            linked = [owner if isinstance(owner, int) else scene.parties.get(owner)]
        elif field.kind in ("noun", "name") or not all(self._is_someone(each) for each in linked):
            return ()
        return tuple(dict.fromkeys(each for each in linked if each is not None and each != index))

    def _is_someone(self, index: int | None) -> bool:
        if index is None:
            return False
        head = self._scene.read(index)[0]
        field = self._scene.fields.get(head.key)
        return bool(head.term.word.kinds & LIVING) or (field is not None and field.kind == "name")

    def _field(self, key: str) -> Field:
        fields = self._scene.fields
        if field := fields.get(key) or self._by_name.get(attribute_name(key)):
            return field
        raise invalid(f"No object has the key {shown(key)}. {choices_for(key, fields)}")

    @cached_property
    def _by_name(self) -> dict[str, Field]:
        return {field.name: field for field in self._scene.fields.values()}

    def _id(self, index: int) -> str:
        return f"The object {shown(self._scene.ids[index])}"


def sayable(scene: IndexedScene, index: int, key: str) -> list[Property]:
    """What a reference can say of an object under one key."""
    head, stated = scene.read(index)
    options = (head, *stated, *scene.kind_behind_name(index), *scene.codes(index), *scene.figures(index))
    if found := [each for each in options if each.key == key]:
        return found
    field = scene.fields[key]
    return (
        field.properties(index, scene.everything & ~(1 << index))[:1]
        if scene.scope.allows(field.name)
        else []
    )


def _only(objects: tuple[int, ...]) -> int:
    if len(objects) > 1:
        raise invalid("A value is that of one object.")
    return objects[0]


def invalid(problem: str) -> WhichOneError:
    return WhichOneError("invalid_template", problem, pointer="/template")
