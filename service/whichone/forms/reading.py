"""Reads descriptions that are given in their JSON form."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from whichone.contract.description import Conjunction, Phrase
from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import validate
from whichone.forms.selectors import with_selector
from whichone.forms.writing import each_value
from whichone.lang.vocabulary.interpreter import is_words
from whichone.meaning.tree import Property, Referent, Relation
from whichone.scene.indexing import HEAD_KEYS
from whichone.scene.scene import Scene
from whichone.scene.setting import Setting


class FormReader:
    """Reads given descriptions. With a scene, its key for the noun is theirs too."""

    def __init__(self, setting: Setting, scene: Scene | None = None) -> None:
        self._setting = setting
        self._scene = scene
        self.warnings: list[str] = []
        self.left_out: list[str] = []
        """The keys whose values could not be used."""

    def parts(self, given: Conjunction, at: tuple[str | int, ...]) -> list[Referent]:
        if given.parts:
            return [self._phrase(part, (*at, "parts", number)) for number, part in enumerate(given.parts)]
        return [self._phrase(given, at)]

    def _phrase(self, given: Phrase, at: tuple[str | int, ...]) -> Referent:
        description = replace(
            self._attributes(given.attributes, (*at, "attributes")),
            count=given.count,
            plural=(given.count or 1) > 1,
            relations=tuple(self._relations(given, at, negated=False)),
        )
        if given.excludes:
            description = self._excluding(dict(given.excludes), description, (*at, "excludes"))
        if given.selector is not None:
            description = with_selector(given.selector, description, self._setting, (*at, "selector"))
        return description

    def _excluding(
        self, excludes: dict[str, Any], description: Referent, at: tuple[str | int, ...]
    ) -> Referent:
        denied = validate(Phrase, {"relations": excludes.pop("relations", None)}, at=at)
        relations = (*description.relations, *self._relations(denied, at, negated=True))
        denials: list[Property] = []
        noun = attribute_name(description.head.key) if description.head else ""
        for key, excluded in excludes.items():
            for value in each_value(excluded):
                scene, properties = self._properties({key: value}, at, noun if noun in HEAD_KEYS else "type")
                denials += [scene.denial(each) for each in properties if each.key]
        return replace(description, properties=(*description.properties, *denials), relations=relations)

    def _relations(self, given: Phrase, at: tuple[str | int, ...], *, negated: bool) -> Iterator[Relation]:
        for number, relation in enumerate(given.relations or ()):
            where = (*at, "relations", number)
            if not is_words(relation.relation):
                detail = f"The relation {shown(relation.relation)} has no words."
                raise WhichOneError("invalid_request", detail, pointer=json_pointer(*where, "relation"))
            landmark = self._attributes(
                relation.description.attributes, (*where, "description", "attributes")
            )
            landmark = replace(
                landmark,
                head=landmark.head or Property(self._setting.interpreter.thing, "type"),
                definite=relation.description.definite is not False,
            )
            preposition = self._setting.interpreter.preposition(relation.relation)
            yield Relation(preposition, (landmark,), negated, relation.relation)

    def _attributes(self, attributes: dict[str, Any], at: tuple[str | int, ...]) -> Referent:
        _, (head, *properties) = self._properties(attributes, at)
        return Referent(head if head.key else None, tuple(properties))

    def _properties(
        self, attributes: dict[str, Any], at: tuple[str | int, ...], head_key: str | None = None
    ) -> tuple[Scene, list[Property]]:
        """The attributes as a scene of one object, and the head noun followed by the other properties."""
        scene = self._scene
        own = Scene([attributes], self._setting, lambda _: at, scene.head_key if scene else head_key)
        head, properties = own.read(0)
        found = [head, *properties, *own.stack(0), *own.codes(0), *own.figures(0)]
        self.warnings += own.warnings() if own.inventory.unspoken else []
        self.left_out += own.inventory.unspoken
        return own, found
