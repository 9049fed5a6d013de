"""How well each of some objects fits the graded parts of a phrase."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.confusions import near_misses
from whichone.listener.graded import qualities
from whichone.listener.graded.meanings import colour_meaning
from whichone.listener.graded.parts import Hint, Part, alone, split
from whichone.listener.graded.pool import Pool, Weighed
from whichone.listener.graded.scores import (
    CERTAIN,
    NEVER,
    Chance,
    Fixed,
    Linear,
    Not,
    Power,
    Product,
    Score,
    either,
)
from whichone.listener.graded.spatial import SpatialMeanings
from whichone.meaning.masks import flags_of, indices_of, mask_of
from whichone.meaning.tree import Party, Property, Referent, Relation, SelectorStep, View
from whichone.scene.scene import IndexedScene
from whichone.space.features import Indices
from whichone.space.groups import Group

MOST_LANDMARKS = 24
"""Of more, those nearest to the candidates are taken."""


class Grader:
    """For one text. What its readings have in common is worked out once."""

    def __init__(self, scene: IndexedScene, speaker: Party) -> None:
        self._scene = scene
        self._placing = (
            SpatialMeanings(scene, scene.geometry, speaker, self._landmarks) if scene.geometry else None
        )
        self._scores: dict[tuple[Part, View | None, int], Score] = {}
        self._pools: dict[int, Pool] = {}

    def score(self, parts: list[Part], view: View | None, objects: int) -> Score:
        """A score for each of the objects, in order."""
        scores: list[Score] = [Fixed(np.zeros(objects.bit_count()))]
        for part in parts:
            key = (part, view, objects)
            if (score := self._scores.get(key)) is None:
                score = self._scores[key] = _with_slips(self._part(part, view, objects))
            scores.append(score)
        return Product(*scores)

    def _pool(self, objects: int) -> Pool:
        if objects not in self._pools:
            indices = np.array(indices_of(objects))
            self._pools[objects] = Pool(
                indices, Group(self._placing.room, indices) if self._placing else None, None, {}
            )
        return self._pools[objects]

    def _part(self, part: Part, view: View | None, objects: int) -> Weighed:
        if isinstance(part, Hint):
            return qualities.scale(part.meaning, self._pool(objects), turned=part.negated)
        if isinstance(part, Referent):
            return Weighed("not", Not(self._exception(part, view, objects)))
        if not isinstance(part, SelectorStep) and part.negated:
            return Weighed("not", Not(self._part(replace(part, negated=False), view, objects).score))
        pool = self._pool(objects)
        fit = denote(self._scene, alone(part, view), within=objects)
        certain, possible = (flags_of(each, self._scene.size)[pool.objects].astype(float) for each in fit)
        view = (part.view if isinstance(part, SelectorStep) else None) or view
        return self._weighed(
            part, Pool(pool.objects, pool.group, view, {"surely": certain, "surely not": 1 - possible})
        )

    def _weighed(self, part: Property | Relation | SelectorStep, pool: Pool) -> Weighed:
        word = (
            part.term.word
            if isinstance(part, Property)
            else part.adjective
            if isinstance(part, SelectorStep)
            else None
        )
        colours = self._scene.measured_colours
        if word and colours is not None and (meaning := colour_meaning(word)):
            score = qualities.colour(meaning, colours, pool).score
            return Weighed(
                meaning, Not(score) if isinstance(part, SelectorStep) and part.from_high else score
            )
        assert self._placing and not isinstance(part, Property)
        return (
            self._placing.step(part, pool)
            if isinstance(part, SelectorStep)
            else self._placing.relation(part, pool)
        )

    def _exception(self, said: Referent, view: View | None, objects: int) -> Score:
        plain, parts = split(self._scene, said, objects)
        fits = flags_of(denote(self._scene, plain).possible, self._scene.size)[indices_of(objects)]
        return Product(self.score(parts, said.view or view, objects), Fixed(np.where(fits, CERTAIN, NEVER)))

    def _landmarks(self, said: Referent, near: Indices) -> tuple[Indices, Score]:
        scene = self._scene
        nouns = denote(scene, Referent(said.head, antecedents=said.antecedents)).possible
        plain, parts = split(scene, said, nouns)
        loose = near_misses(scene, said.head) & ~nouns if said.head and said.antecedents is None else 0
        objects = np.array(indices_of((denote(scene, plain).possible or nouns) | loose))
        if self._placing and len(objects) > MOST_LANDMARKS:
            centres = self._placing.room.centres
            distances = np.abs(centres[objects, None] - centres[near]).sum(-1).min(1)
            objects = np.sort(objects[distances.argsort()[:MOST_LANDMARKS]])
        is_loose = flags_of(loose, scene.size)[objects].astype(float)
        named = Chance(Linear("landmark", {"base": 1.0, "loose": is_loose}, objects.shape))
        if not parts:
            return objects, named
        described = self.score(parts, said.view, mask_of(objects.tolist()))
        return objects, Product(named, Power(described, _weight("landmark", "force")))


def _with_slips(weighed: Weighed) -> Score:
    """People also say what is not so, and we misread them."""
    meaning, score = weighed
    return Power(either(score, Chance(_weight(meaning, "slip"))), _weight(meaning, "force"))


def _weight(meaning: str, name: str) -> Score:
    return Linear(meaning, {name: 1.0}, (1,))
