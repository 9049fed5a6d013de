"""Descriptions in their JSON form."""

from dataclasses import replace
from numbers import Real
from typing import Any

from whichone.lang import grammar_of
from whichone.lang.base import Grammar
from whichone.lang.realiser import realise
from whichone.lang.selectors import selector_words
from whichone.lang.vocabulary.entries import entries
from whichone.meaning.tree import Property, Referent, Relation
from whichone.meaning.words import coin
from whichone.scene.scene import Scene

Form = dict[str, Any]
"""The fields of a `Phrase`."""


def phrase_form(description: Referent, scene: Scene, grammar: Grammar) -> Form:
    head = description.head
    attributes: Form = {}
    form: Form = {"attributes": attributes}
    # A noun that rules nothing out is said, but it is no choice of the speaker's.
    if head and head.key and (scene.fit(head)[1] != scene.everything or head.term.slot == "name"):
        attributes[head.key] = head.value
        if head.kind:
            attributes[head.kind.key] = head.kind.value
    for each in description.properties:
        _enter(each, form.setdefault("excludes", {}) if each.excluded else attributes)
    for relation in description.relations:
        holder = form.setdefault("excludes", {}) if relation.negated else form
        holder.setdefault("relations", []).append(_relation_form(relation, scene, grammar))
    if description.selector:
        form["selector"] = _selector_form(description)
    if description.count:
        form["count"] = description.count
    return form


def each_value(given: Any) -> list[Any]:
    """A list of numbers is one colour; any other list holds several values."""
    is_several = isinstance(given, list) and not (given and isinstance(given[0], Real))
    return given if is_several else [given]


def _enter(said: Property, values: Form) -> None:
    if said.key in values:
        values[said.key] = [*each_value(values[said.key]), said.value]
    else:
        values[said.key] = [said.value] if said.listed else said.value


def _relation_form(relation: Relation, scene: Scene, grammar: Grammar) -> Form:
    landmark = relation.landmarks[0]
    description: Form = {"text": realise(landmark, grammar)} | phrase_form(landmark, scene, grammar)
    if landmark.head and landmark.head.key:
        description["attributes"] = {landmark.head.key: landmark.head.value} | description["attributes"]
    form = {
        "relation": relation.name or relation.preposition.concept or relation.preposition.text,
        "description": description if landmark.definite else description | {"definite": False},
    }
    return form | {"object": scene.ids[relation.objects[0]]} if relation.objects else form


def _selector_form(description: Referent) -> str:
    """Always in English, so that a program can act on it."""
    english = grammar_of("en")
    steps = []
    for step in description.selector:
        adjective = step.adjective
        entry = entries("modifiers", "en").get(adjective.concept) if adjective else None
        if adjective and entry is None:
            rank = f"{english.ordinal(step.place)} " if step.place > 1 else ""
            degree = "more" if description.comparative else "most"
            return f"{rank}{degree} {adjective.concept.lstrip('+') or adjective.text}"
        if entry and adjective and adjective.concept == "low":
            entry = entries("modifiers", "en")["short"]  # "Lowest" would be taken for a place.
        steps.append(replace(step, adjective=coin(entry.text)) if entry else step)
    words = selector_words(steps, english, comparative=description.comparative, before_only=False)
    return " ".join(filter(None, words))
