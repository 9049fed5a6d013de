"""Reads descriptions that are given in their JSON form."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from whichone.contract.description import Conjunction, Landmark, Phrase, Selection
from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.contract.objects import Viewer
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import validate
from whichone.contract.vocabulary import FieldKind
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.tree import Comparison, Property, Referent, Relation, SelectorStep, View
from whichone.meaning.words import coin
from whichone.scene.fields.base import HEAD_KINDS
from whichone.scene.fields.hints import listed
from whichone.scene.positions import PARTIES
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting
from whichone.serialisation.selectors import read_selector
from whichone.serialisation.writing import each_value

Path = tuple[str | int, ...]
DEEPEST = 40
"""The most steps from the request to a phrase."""


class FormReader:
    """Reads given descriptions. With a scene, its key for the noun is theirs too."""

    def __init__(self, setting: Setting, scene: IndexedScene | None = None) -> None:
        self._setting = _without_bodies(setting)
        self._scene = scene
        self.warnings: list[str] = []
        self.left_out: list[str] = []
        """The keys whose values could not be used."""

    def parts(self, given: Conjunction, at: Path) -> list[Referent]:
        if given.parts:
            return [self._phrase(part, (*at, "parts", number)) for number, part in enumerate(given.parts)]
        return [self._phrase(given, at)]

    def _phrase(self, given: Phrase, at: Path) -> Referent:
        if len(at) > DEEPEST:
            detail = "The description has too many phrases within phrases."
            raise WhichOneError("limit_exceeded", detail, pointer=json_pointer(*at))
        description = replace(
            self._attributes(given.attributes, (*at, "attributes")),
            count=given.count,
            plural=bool(given.plural) or (given.count or 1) > 1,
            relations=tuple(self._relations(given, at, negated=False)),
            view=self._view(given, (*at, "view")),
            party=given.party,
            comparisons=tuple(self._comparisons(given, (*at, "comparisons"))),
            exceptions=self._each(given.exceptions, (*at, "exceptions")),
            alternatives=self._each(given.alternatives, (*at, "alternatives")),
            labels=tuple(coin(label) for label in given.labels or () if label.strip()),
            pronoun=given.pronoun,
            other=bool(given.other),
        )
        if given.excludes:
            description = self._excluding(dict(given.excludes), description, (*at, "excludes"))
        steps, comparative = self._selection(given, description, at)
        return replace(description, selector=steps, comparative=comparative)

    def _inner(self, given: Landmark, at: Path) -> Referent:
        return replace(self._phrase(given, at), definite=given.definite is not False)

    def _each(self, given: Sequence[Landmark] | None, at: Path) -> tuple[Referent, ...]:
        return tuple(self._inner(each, (*at, number)) for number, each in enumerate(given or ()))

    def _landmark(self, given: Landmark, at: Path) -> Referent:
        landmark = self._inner(given, at)
        if landmark.head or landmark.party or landmark.pronoun or landmark.labels or landmark.alternatives:
            return landmark
        return replace(landmark, head=Property(self._setting.interpreter.thing, "type"))

    def _selection(self, given: Selection, of: Referent, at: Path) -> tuple[tuple[SelectorStep, ...], bool]:
        """A given selector's steps, and whether they are worded for one of two."""
        if given.selector is None:
            if given.origin or given.side or given.within:
                detail = "`origin`, `side` and `within` go with a `selector`."
                raise WhichOneError("invalid_request", detail, pointer=json_pointer(*at, "selector"))
            return (), False
        steps, comparative = read_selector(given, of, self._setting.interpreter, (*at, "selector"))
        *earlier, last = steps
        if given.origin and last.axis != "distance":
            detail = 'An `origin` goes with the selector "nearest" or "farthest".'
            raise WhichOneError("invalid_request", detail, pointer=json_pointer(*at, "origin"))
        origin = self._landmark(given.origin, (*at, "origin")) if given.origin else None
        last = replace(last, origin=origin, view=View(given.side) if given.side else None)
        first = self._selection(given.within, of, (*at, "within"))[0] if given.within else ()
        return (*first, *earlier, last), comparative

    def _view(self, given: Phrase, at: Path) -> View | None:
        view = given.view
        if view is None:
            return None
        if view.facing:
            return View(landmark=self._landmark(view.facing, (*at, "facing")))
        if view.seen_from:
            return View(landmark=self._landmark(view.seen_from, (*at, "seen_from")), stance="from")
        return View(view.party)

    def _comparisons(self, given: Phrase, at: Path) -> Iterator[Comparison]:
        for number, each in enumerate(given.comparisons or ()):
            than = (
                self._inner(each.than, (*at, number, "than"))
                if isinstance(each.than, Landmark)
                else each.than
            )
            quality = self._setting.interpreter.values.modifier(each.quality) if each.quality else None
            yield Comparison(quality, than, each.more, each.or_equal, each.unit)

    def _excluding(self, excludes: dict[str, Any], description: Referent, at: Path) -> Referent:
        denied = validate(Phrase, {"relations": excludes.pop("relations", None)}, at=at)
        relations = (*description.relations, *self._relations(denied, at, negated=True))
        denials: list[Property] = []
        noun = attribute_name(description.head.key) if description.head else ""
        for key, excluded in excludes.items():
            for value in each_value(excluded):
                scene, properties = self._properties(
                    {key: value}, at, noun if noun in listed("noun") else "type"
                )
                denials += [scene.denial(each) for each in properties if each.key]
        return replace(description, properties=(*description.properties, *denials), relations=relations)

    def _relations(self, given: Phrase, at: Path, *, negated: bool) -> Iterator[Relation]:
        for number, relation in enumerate(given.relations or ()):
            where = (*at, "relations", number)
            if not is_words(relation.relation):
                detail = f"The relation {shown(relation.relation)} has no words."
                raise WhichOneError("invalid_request", detail, pointer=json_pointer(*where, "relation"))
            landmarks = [self._landmark(relation.description, (*where, "description"))]
            for place, other in enumerate(relation.others or ()):
                landmarks.append(self._landmark(other, (*where, "others", place)))
            preposition = self._setting.interpreter.preposition(relation.relation)
            yield Relation(preposition, tuple(landmarks), negated, relation.relation)

    def _attributes(self, attributes: dict[str, Any], at: Path) -> Referent:
        own, (head, *properties) = self._properties(attributes, at)
        if scene := self._scene:  # "Mira the nurse" needs her noun where there is another Mira.
            namesakes = scene.fit(head).possible
            nouns = (each for each in own.kind_behind_name(0) if each.key in attributes)
            properties += [each for each in nouns if namesakes & ~scene.fit(each).possible]
        return Referent(head if head.key else None, tuple(properties))

    def _properties(
        self, attributes: dict[str, Any], at: Path, head_key: str | None = None
    ) -> tuple[IndexedScene, list[Property]]:
        """The attributes as a scene of one object, and the head noun followed by the other properties."""
        scene = self._scene
        kinds: dict[str, FieldKind] = {head_key: "noun"} if head_key else {}
        if scene:
            kinds = {field.name: field.kind for field in scene.fields.values()} | {scene.head_key: "noun"}
        own = IndexedScene([attributes], self._setting, lambda _: at, kinds)
        head, properties = own.read(0)
        found = [head, *properties, *own.stack(0), *own.codes(0), *own.figures(0)]
        found += [each for each in own.further(0, 0) if all(each.key != other.key for other in found)]
        self.warnings += own.warnings() if own.inventory.unspoken else []
        self.left_out += own.inventory.unspoken
        return own, [_as_in(scene, each) for each in found] if scene else found


def _as_in(scene: IndexedScene, said: Property) -> Property:
    """A property in the scene's own term for its value, which the scene's other values may have shaped."""
    field = scene.fields.get(said.key)
    if field and field.kind == "time":  # The value 07:15, unlike the words "7:15", is not also 19:15.
        return replace(said, term=replace(said.term, quantities=said.term.quantities[:1]))
    term = scene.terms.get((said.key, str(said.value))) if type(said.value) in (str, int) else None
    if term is None or term.truth is not None or set(term.said) <= set(said.term.said):
        return said
    is_narrowed = said.attribute == "type" and scene.fields[said.key].kind not in HEAD_KINDS
    return said if is_narrowed else replace(said, term=term)


def _without_bodies(setting: Setting) -> Setting:
    """The setting for reading a description's attributes as a scene of one object, where no party has an
    id."""
    options = setting.options
    given: dict[str, Viewer] = {
        party: Viewer() for party in PARTIES if getattr(options, party, None) is not None
    }
    bare = copy(setting)
    bare.options = options.model_copy(update=given) if given else options
    return bare
