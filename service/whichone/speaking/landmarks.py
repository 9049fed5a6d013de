"""Relations that could be said of a target, each with a landmark that is easy to find."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations, islice

import numpy as np
from numpy.typing import NDArray

from whichone.grounding.denotation import denote
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Referent, Relation
from whichone.scene.geometry import ACROSS, DEPTH, UP, Geometry
from whichone.scene.masks import flags_of, indices_of
from whichone.scene.relations import DIRECTIONS, NEARNESS, Edge
from whichone.scene.scene import Scene

NEAREST_CONSIDERED = 6
MOST_ALIKE = 5
MODIFIERS_CONSIDERED = 5
# What each modifier of a landmark adds to the cost of a relation, and what its being one of several adds.
MODIFIER_COST, INDEFINITE_COST = 0.3, 0.5
# People place a fork by a cabinet, but not a cabinet by a fork.
FIXTURES = frozenset(
    {"furniture", "appliance", "sink", "counter", "drawer", "door", "window", "building", "vehicle", "tree"}
)
LOOSE_COST = 1.2
# They lie all around, so that nothing is near them or to their left.
BACKGROUNDS = frozenset(
    {"floor", "ground", "wall", "ceiling", "room", "sky", "grass", "road", "water", "field"}
)

_CONCEPT_BY_DIRECTION = {direction: concept for concept, direction in DIRECTIONS.items()}
Option = tuple[float, Relation]
"""With what its landmark adds to the cost."""


class Landmarks:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._phrases: dict[int, list[tuple[float, Referent]]] = {}

    def stated(self, target: int, *, spatial: bool) -> Iterator[Option]:
        """`spatial` gives those that positions could also have shown, such as "left of"; else the others."""
        for edge in self._scene.relations.stated.get(target, ()):
            if (edge.preposition.concept in DIRECTIONS or edge.preposition.concept in NEARNESS) == spatial:
                yield from self._options(edge, definite_only=spatial and self._scene.geometry is not None)

    def implied(self, target: int) -> Iterator[Option]:
        for edge in self._scene.relations.implied.get(target, ())[:NEAREST_CONSIDERED]:
            yield from self._options(edge, definite_only=False)

    def denied(self, twins: int) -> Iterator[Option]:
        """What is stated or implied of the first few twins, to say that it is not so of the target."""
        relations = self._scene.relations
        related = (
            index for index in indices_of(twins) if index in relations.stated or index in relations.implied
        )
        for twin in islice(related, NEAREST_CONSIDERED):
            edges = [*relations.stated.get(twin, ()), *relations.implied.get(twin, ())]
            for edge in edges[:NEAREST_CONSIDERED]:
                for cost, relation in self._options(edge, definite_only=False):
                    yield cost, replace(relation, negated=True)

    def worked_out(self, target: int, twins: int) -> Iterator[Option]:
        geometry = self._scene.geometry
        if geometry is None or not geometry.placed[target] or not len(self._easy_to_find):
            return
        is_fixed = bool(self._scene.read(target)[0].term.word.kinds & FIXTURES)
        known = prepositions(self._scene.interpreter.language)
        distances = np.linalg.norm(geometry.centres[self._easy_to_find] - geometry.centres[target], axis=1)
        for place in distances.argsort()[: NEAREST_CONSIDERED + 1].tolist():
            landmark = self._easy_to_find.item(place)
            if landmark == target or twins >> landmark & 1:
                continue
            loose = is_fixed and not self._scene.read(landmark)[0].term.word.kinds & FIXTURES
            further = LOOSE_COST * loose + round(distances.item(place) / (geometry.near or 1) / 100, 6)
            for concept in filter(None, ("near", _direction(geometry, target, landmark))):
                for cost, relation in self._options(
                    Edge(known[concept], landmark, concept), definite_only=True
                ):
                    yield cost + further, relation

    @cached_property
    def _easy_to_find(self) -> NDArray[np.intp]:
        """The objects that have a place, and few others of their noun."""
        scene, found = self._scene, 0
        for term, objects in scene.objects_by_term.items():
            if term.slot in ("noun", "name") and not term.word.kinds & BACKGROUNDS:
                found |= objects if scene.hearing.fit(term.said)[1].bit_count() <= MOST_ALIKE else 0
        placed = scene.geometry.placed if scene.geometry else False
        return np.flatnonzero(flags_of(found, scene.size) & placed)

    def _options(self, edge: Edge, *, definite_only: bool) -> Iterator[Option]:
        for cost, phrase in self._phrases_for(edge.landmark):
            if phrase.definite or not definite_only:
                yield cost, Relation(edge.preposition, (phrase,), name=edge.name, objects=(edge.landmark,))

    def _phrases_for(self, landmark: int) -> list[tuple[float, Referent]]:
        """The shortest phrase that singles it out, if two modifiers do; then those that fit several."""
        if landmark not in self._phrases:
            scene = self._scene
            head, properties = scene.read(landmark)
            useful = [
                each
                for each in properties
                if each.term.slot == "modifier"
                and not each.negated
                and scene.fit(head)[1] & ~scene.fit(each)[1]
            ]
            useful.sort(
                key=lambda each: (each.term.word.modifier_class != "colour", scene.fit(each)[1].bit_count())
            )
            subsets = (
                subset for size in range(3) for subset in combinations(useful[:MODIFIERS_CONSIDERED], size)
            )
            phrases = (Referent(head, tuple(sorted(subset, key=properties.index))) for subset in subsets)
            unique = next((phrase for phrase in phrases if denote(scene, phrase)[1] == 1 << landmark), None)
            found = [(MODIFIER_COST * len(unique.properties), unique)] if unique else []
            if unique is None or unique.properties:
                found.append((INDEFINITE_COST, Referent(head, definite=False)))
            if unique is None:
                found += [
                    (INDEFINITE_COST + MODIFIER_COST, Referent(head, (each,), definite=False))
                    for each in useful[:2]
                ]
            self._phrases[landmark] = found
        return self._phrases[landmark]


def _direction(geometry: Geometry, target: int, landmark: int) -> str:
    """The direction in which the target mostly lies, unless the viewer could see it otherwise."""
    here, there = geometry.centres[target].tolist(), geometry.centres[landmark].tolist()
    axis = max(range(3), key=lambda each: abs(here[each] - there[each]))
    sign = 1 if here[axis] > there[axis] else -1
    ahead = here[DEPTH] > 0 and there[DEPTH] > 0
    if axis != UP and min(here[DEPTH], there[DEPTH]) < 0:
        return ""
    if axis == ACROSS and ahead and sign * (here[ACROSS] / here[DEPTH] - there[ACROSS] / there[DEPTH]) <= 0:
        return ""
    return _CONCEPT_BY_DIRECTION[axis, sign]
