"""Descriptions in their JSON form."""

from collections.abc import Callable, Sequence
from math import isfinite
from numbers import Real
from typing import Any

from whichone.lang.base import Grammar
from whichone.lang.realiser import realise
from whichone.lang.selectors import LINES
from whichone.meaning.quantities import Amount
from whichone.meaning.tree import Comparison, Property, Referent, Relation, SelectorStep, View
from whichone.scene.fields.joined import Joined
from whichone.scene.scene import IndexedScene
from whichone.serialisation.keys import as_value, keyed
from whichone.serialisation.selectors import selector_text

Form = dict[str, Any]
"""The fields of a `Phrase`."""
Inner = Callable[[Referent], Form]
"""Writes a phrase within a phrase."""


def phrase_form(
    description: Referent, scene: IndexedScene, grammar: Grammar, *, with_noun: bool = False
) -> Form:
    """The JSON form of a description that was chosen or heard.

    A noun that rules nothing out is listed only `with_noun`.
    """

    def inner(referent: Referent) -> Form:
        form = {"text": realise(referent, grammar)} | phrase_form(referent, scene, grammar, with_noun=True)
        return form if referent.definite else form | {"definite": False}

    comparisons = [
        *description.comparisons,
        *(bound for each in description.properties for bound in _bounds(each)),
    ]
    attributes: Form = {}
    form: Form = {"attributes": attributes}
    if head := description.head:
        listed = (
            with_noun
            or not head.key
            or scene.fit(head).possible != scene.everything
            or head.term.slot == "name"
        )
        if listed and (head.key or head.term.word.concept != "thing"):
            for each in filter(None, (keyed(head, scene), head.kind)):
                attributes |= each.value if isinstance(each.value, Joined) else {each.key: each.value}
    for each in (keyed(each, scene) for each in description.properties if not _bounds(each)):
        _enter(each, form.setdefault("excludes", {}) if each.excluded else attributes)
    for relation in description.relations:
        holder = form.setdefault("excludes", {}) if relation.negated else form
        holder.setdefault("relations", []).append(_relation_form(relation, scene, inner))
    if description.selector:
        form |= _selection_form(description.selector, inner, comparative=description.comparative)
    views = (
        description.view,
        *(step.view for step in description.selector if step.view and step.view.landmark),
    )
    further = {
        "count": description.count,
        "view": next((_view_form(view, inner) for view in views if view), None),
        "plural": description.plural and not description.count,
        "party": description.party,
        "comparisons": [_comparison_form(each, scene, inner) for each in comparisons],
        "exceptions": list(map(inner, description.exceptions)),
        "alternatives": list(map(inner, description.alternatives)),
        "labels": [label.text for label in description.labels],
        "pronoun": description.pronoun,
        "other": description.other,
    }
    return form | {key: value for key, value in further.items() if value}


def each_value(given: Any) -> list[Any]:
    """The values in what was given for one key. A list of numbers is one colour."""
    is_several = isinstance(given, list) and not (given and isinstance(given[0], Real))
    return given if is_several else [given]


def _enter(said: Property, values: Form) -> None:
    if isinstance(said.value, Joined):
        values |= said.value
    elif said.term.slot == "noun" and not said.excluded:  # The noun after a namesake's name.
        values[said.key] = said.value
    elif said.key in values:
        values[said.key] = [*each_value(values[said.key]), said.value]
    else:
        values[said.key] = [said.value] if said.listed else said.value


def _relation_form(relation: Relation, scene: IndexedScene, inner: Inner) -> Form:
    first, *others = map(inner, relation.landmarks)
    form: Form = {"relation": relation.name or relation.preposition.concept or relation.preposition.text}
    if relation.objects:
        form["object"] = scene.ids[relation.objects[0]]
    return form | {"description": first} | ({"others": others} if others else {})


def _selection_form(steps: Sequence[SelectorStep], inner: Inner, *, comparative: bool) -> Form:
    *earlier, last = steps
    # A column or row goes into the same words: "top on the left".
    line = [earlier.pop()] if earlier and earlier[-1].axis in LINES and not earlier[-1].view else []
    form: Form = {"selector": selector_text([*line, last], comparative=comparative)}
    if last.origin:
        form["origin"] = inner(last.origin)
    if last.view and last.view.party:
        form["side"] = last.view.party
    if last.adjective and last.adjective.concept == "low":
        form["measure"] = "height"
    if earlier:
        form["within"] = _selection_form(earlier, inner, comparative=earlier[-1].view is not None)
    return form


def _view_form(view: View, inner: Inner) -> Form:
    if view.landmark:
        return {"facing" if view.stance == "facing" else "seen_from": inner(view.landmark)}
    return {"party": view.party} if view.party else {}


def _bounds(said: Property) -> list[Comparison]:
    """The comparisons with numbers that a heard range comes to: "under 100"."""
    amount = said.term.quantities[0] if said.term.quantities and not (said.key or said.negated) else None
    if not isinstance(amount, Amount) or amount.low == amount.high or amount.only_ends or amount.slack:
        return []
    ends = ((amount.low, True), (amount.high, False))
    return [
        Comparison(None, end, more, not amount.excludes_ends, amount.unit.name)
        for end, more in ends
        if isfinite(end)
    ]


def _comparison_form(comparison: Comparison, scene: IndexedScene, inner: Inner) -> Form:
    standard, adjective = comparison.standard, comparison.adjective
    return {
        **({"quality": as_value("modifiers", adjective, scene)} if adjective else {}),
        "than": inner(standard) if isinstance(standard, Referent) else standard,
        "more": comparison.more,
        "or_equal": comparison.or_equal,
        "unit": comparison.unit,
    }
