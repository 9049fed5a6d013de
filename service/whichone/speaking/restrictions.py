"""The codes, relations and negations that could tell targets from their twins, each with a cost."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from whichone.grounding.denotation import fit_of_relation
from whichone.meaning.tree import Property, Relation
from whichone.scene.masks import Fit, first_of, indices_of
from whichone.scene.scene import Scene
from whichone.scene.scope import NAME_KEYS
from whichone.speaking.landmarks import Landmarks, Option

# On the scale of the selectors' costs. Saying two things costs their sum.
CODE = 0.7
RELATION = 0.8
LACKED_PART = 1.9
NEGATION = 2.35
SPATIAL_RELATION = 2.6
IMPLIED_RELATION = 3.0
DENIED_RELATION = 4.0


class Restriction(NamedTuple):
    """An addition that narrows by itself, unlike a selector."""

    cost: float
    said: Property | Relation
    fit: Fit


Source = Callable[["Restrictions", int, int], Sequence[Restriction]]
"""Finds one kind, given the targets and their twins."""


class Restrictions:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._landmarks = Landmarks(scene)
        self._denials: dict[int, Sequence[Restriction]] = {}
        self._has_names = not NAME_KEYS.isdisjoint(scene.inventory.names)
        may_relate = "relations" not in scene.scope.never
        self._is_related = related = may_relate and "relations" in scene.inventory.structured
        # Without positions, a stated "left of" is as good as any other relation.
        self._spatial_cost = SPATIAL_RELATION if scene.geometry else RELATION + 0.5
        kinds: list[tuple[bool, float, Source]] = [
            (True, 0, Restrictions._codes_and_stated),
            (True, LACKED_PART, Restrictions._negations),
            (related, min(self._spatial_cost, NEGATION), Restrictions._stated_in_space),
            (may_relate and scene.scope.allows_places, SPATIAL_RELATION, Restrictions._worked_out),
            (related, IMPLIED_RELATION, Restrictions._implied),
            (related, DENIED_RELATION, Restrictions._denied),
        ]
        self.kinds = [(floor, source) for present, floor, source in kinds if present]
        """Those that this scene can have, each with the cost below which it cannot win."""

    def useful(self, source: Source, targets: int, twins: int) -> list[Restriction]:
        """Those of one kind that hold of the targets and rule out a twin."""
        if not (found := source(self, targets, twins)):
            return []
        useful = (each for each in found if each.fit[0] & targets == targets and twins & ~each.fit[1])
        return sorted(useful, key=_by_words)

    def _codes_and_stated(self, targets: int, twins: int) -> list[Restriction]:
        if not (self._is_related or self._scene.inventory.numbers):
            return []
        first = first_of(targets)
        codes = [Restriction(CODE, code, self._scene.fit(code)) for code in self._scene.codes(first)]
        stated = self._landmarks.stated(first, spatial=False) if self._is_related else ()
        return codes + self._related(RELATION, stated)

    def _stated_in_space(self, targets: int, twins: int) -> list[Restriction]:
        return self._related(self._spatial_cost, self._landmarks.stated(first_of(targets), spatial=True))

    def _worked_out(self, targets: int, twins: int) -> list[Restriction]:
        return self._related(SPATIAL_RELATION, self._landmarks.worked_out(first_of(targets), twins))

    def _implied(self, targets: int, twins: int) -> list[Restriction]:
        return self._related(IMPLIED_RELATION, self._landmarks.implied(first_of(targets)))

    def _denied(self, targets: int, twins: int) -> list[Restriction]:
        return self._related(DENIED_RELATION, self._landmarks.denied(twins))

    def _related(self, cost: float, options: Iterable[Option]) -> list[Restriction]:
        return [
            Restriction(cost + landmark_cost, relation, fit_of_relation(self._scene, relation))
            for landmark_cost, relation in options
        ]

    def _negations(self, targets: int, twins: int) -> Sequence[Restriction]:
        scene, pool = self._scene, targets | twins
        if (denials := self._denials.get(pool)) is None:
            stated: list[Property] = []
            for index in indices_of(pool):
                head, properties = scene.read(index)
                stated.append(head)
                stated += properties
                if self._has_names:
                    stated += scene.kind_behind_name(index)
            denials = self._denials[pool] = [
                _denying(scene, scene.denial(each))
                for each in dict.fromkeys(stated)
                if pool & scene.fit(each)[1] != pool and each.term.truth is not False and each.key
            ]
        return denials


def _denying(scene: Scene, denial: Property) -> Restriction:
    """People say "without a lid" and "closed" more readily than "that is not iron"."""
    natural = denial.term.slot == "part" or not denial.negated
    cost = (LACKED_PART if natural else NEGATION) + len(denial.term.modifiers) / 100
    return Restriction(cost, denial, scene.fit(denial))


def _by_words(restriction: Restriction) -> tuple[str, ...]:
    """Settles ties, so that the order of the objects does not."""
    said = restriction.said
    if isinstance(said, Property):
        return said.term.said
    words = (
        each.term.said
        for landmark in said.landmarks
        for each in (landmark.head, *landmark.properties)
        if each
    )
    return said.preposition.text, *chain.from_iterable(words)
