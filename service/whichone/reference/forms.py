"""Descriptions to their JSON form and back."""

from collections.abc import Iterable, Iterator
from typing import Any

from whichone.contract.description import Conjunction, Phrase
from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.contract.requests import LanguageOptions
from whichone.contract.validation import validate
from whichone.grammar import grammar_of
from whichone.grammar.language import Grammar
from whichone.grammar.reader import Reader
from whichone.grammar.realiser import realise
from whichone.grammar.selectors import selector_words
from whichone.reference.setting import Setting
from whichone.scene.description import Description, Property, Relation, Step
from whichone.scene.scene import Scene
from whichone.vocabulary.interpreter import is_words
from whichone.vocabulary.words import Word, coin, entries

_DEGREE_WORDS = {"most": False, "more": True}


def phrase_form(description: Description, scene: Scene, grammar: Grammar) -> dict[str, Any]:
    head = description.head
    # A noun that rules nothing out is said, but it is no choice of the speaker's.
    informative = head and head.key and (head.possible != scene.everything or head.term.slot == "name")
    form: dict[str, Any] = {
        "attributes": _values(
            (head, *description.properties) if head and informative else description.properties,
            excluded=False,
        )
    }
    if excludes := _values(description.properties, excluded=True):
        form["excludes"] = excludes
    for relation in description.relations:
        holder = form.setdefault("excludes", {}) if relation.negated else form
        holder.setdefault("relations", []).append(_relation_form(relation, scene, grammar))
    if description.selector:
        form["selector"] = _selector_form(description)
    if description.count:
        form["count"] = description.count
    return form


def _values(properties: Iterable[Property], *, excluded: bool) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for each in properties:
        if each.excluded != excluded:
            continue
        if each.key in values:
            earlier = values[each.key]
            values[each.key] = [*(earlier if isinstance(earlier, list) else [earlier]), each.value]
        else:
            values[each.key] = [each.value] if each.listed and isinstance(each.value, str) else each.value
    return values


def _relation_form(relation: Relation, scene: Scene, grammar: Grammar) -> dict[str, Any]:
    landmark = relation.landmark
    said = [each for each in (landmark.head, *landmark.properties) if each and each.key]
    description = {"text": realise(landmark, grammar), "attributes": _values(said, excluded=False)}
    form = {
        "relation": relation.name or relation.preposition.concept or relation.preposition.text,
        "description": description if landmark.definite else description | {"definite": False},
    }
    return form if relation.index is None else form | {"object": scene.ids[relation.index]}


def _selector_form(description: Description) -> str:
    """Always in English, so that a program can act on it."""
    steps = []
    for step in description.selector:
        if step.adjective:
            english = entries("modifiers", "en").get(step.adjective.concept)
            if english is None:
                degree = "more" if description.comparative else "most"
                rank = f"{grammar_of('en').ordinal(step.place)} " if step.place > 1 else ""
                return f"{rank}{degree} {step.adjective.concept.lstrip('+') or step.adjective.text}"
            step = step._replace(adjective=coin(english.text))
        steps.append(step)
    words = selector_words(steps, grammar_of("en"), comparative=description.comparative, before_only=False)
    return " ".join(filter(None, words))


class FormReader:
    """Reads given descriptions. With a scene, their properties have that scene's masks."""

    def __init__(self, setting: Setting, scene: Scene | None = None) -> None:
        self._setting = setting
        self._scene = scene
        self.warnings: list[str] = []
        self.left_out: list[str] = []
        """The keys whose values could not be used."""

    def parts(self, given: Conjunction, at: tuple[str | int, ...]) -> list[Description]:
        if given.parts:
            return [self._phrase(part, (*at, "parts", number)) for number, part in enumerate(given.parts)]
        return [self._phrase(given, at)]

    def _phrase(self, given: Phrase, at: tuple[str | int, ...]) -> Description:
        description = self._attributes(given.attributes, (*at, "attributes"))
        description.count, description.plural = given.count, (given.count or 1) > 1
        excludes = dict(given.excludes or {})
        denied = validate(Phrase, {"relations": excludes.pop("relations", None)}, at=(*at, "excludes"))
        for key, excluded in excludes.items():
            listed = isinstance(excluded, list) and all(isinstance(item, str) for item in excluded)
            self._setting.budget.spend(150 * len(excluded) if listed else 150)
            for value in excluded if listed else [excluded]:
                scene, properties = self._properties({key: value}, (*at, "excludes"))
                description.properties += tuple(scene.denial(each) for each in properties if each.key)
        description.relations = (
            *self._relations(given, at, negated=False),
            *self._relations(denied, (*at, "excludes"), negated=True),
        )
        if given.selector is not None:
            description.selector, description.comparative = self._selector(given.selector, (*at, "selector"))
        return description

    def _relations(self, given: Phrase, at: tuple[str | int, ...], *, negated: bool) -> Iterator[Relation]:
        for number, relation in enumerate(given.relations or ()):
            where = (*at, "relations", number)
            if not is_words(relation.relation):
                detail = f"The relation {shown(relation.relation)} has no words."
                raise WhichOneError("invalid_request", detail, pointer=json_pointer(*where, "relation"))
            landmark = self._attributes(
                relation.description.attributes, (*where, "description", "attributes")
            )
            landmark.definite = relation.description.definite is not False
            preposition = self._setting.interpreter.preposition(relation.relation)
            yield Relation(preposition, landmark, relation.relation, negated=negated)

    def _attributes(self, attributes: dict[str, Any], at: tuple[str | int, ...]) -> Description:
        _, (head, *properties) = self._properties(attributes, at)
        return Description(head if head.key else None, tuple(properties))

    def _properties(
        self, attributes: dict[str, Any], at: tuple[str | int, ...]
    ) -> tuple[Scene, list[Property]]:
        """The scene that the masks are for, and the head noun followed by the other properties."""
        scene = self._scene
        self._setting.budget.spend(100)
        own = self._setting.scene([attributes], lambda _: at, scene.head_key if scene else None)
        head, properties = own.read(0)
        found = [head, *properties, *own.codes(0)]
        self.warnings += own.warnings()
        said = {each.key for each in found}
        self.left_out += [key for key in (*own.inventory.unspoken, *own.inventory.numbers) if key not in said]
        self.warnings += [
            f"The number under {shown(key)} is no code, so it is left out."
            for key in own.inventory.numbers
            if key not in said
        ]
        return (scene, [scene.restated(each) for each in found]) if scene else (own, found)

    def _selector(self, text: str, at: tuple[str | int, ...]) -> tuple[tuple[Step, ...], bool]:
        interpreter = self._setting.interpreter
        words = text.split()
        graded = next((place for place, word in enumerate(words[:-1]) if word.lower() in _DEGREE_WORDS), None)
        own: Word | None = None
        if graded is not None:
            # Any adjective of the scene's language can follow "most", so the reader gets one that it knows.
            adjective = " ".join(words[graded + 1 :])
            known = interpreter.values.known_modifier(adjective) or interpreter.english.known_modifier(
                adjective
            )
            own = (
                interpreter.values.modifier(adjective)
                if interpreter.lexicon.source == interpreter.language
                else known or interpreter.values.modifier(adjective)
            )
            words[graded + 1 :] = ["tall"]
        english = Setting(LanguageOptions(), self._setting.budget)
        reading = Reader(english.scene([{}]), english.grammar).read(f"the {' '.join(words)}")
        said = reading.parts[0] if len(reading.parts) == 1 and not reading.unknown else None
        if said is None or not 0 < len(said.selector) <= 2 or said.properties or said.relations or said.head:
            detail = (
                f"The selector {shown(text)} is not understood. Examples: 'tallest', 'taller', "
                "'most expensive', 'medium-sized', 'leftmost', 'second from the left', 'top on the left'."
            )
            raise WhichOneError("invalid_request", detail, pointer=json_pointer(*at))
        steps = tuple(
            step._replace(adjective=own or interpreter.lexicon.word("modifiers", step.adjective.concept))
            if step.adjective
            else step
            for step in said.selector
        )
        return steps, said.comparative
