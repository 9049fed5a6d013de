"""Turns the graded parts of a phrase into claims about objects."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.confusions import near_misses
from whichone.listener.graded import qualities
from whichone.listener.graded.meanings import by_geometry, colour_meaning
from whichone.listener.graded.network import Claim, Network
from whichone.listener.graded.parts import Hint, Part, alone, split
from whichone.listener.graded.pool import Pool
from whichone.listener.graded.relations import relation_claim
from whichone.listener.graded.spatial_context import NamedLandmarks, SpatialContext
from whichone.listener.graded.steps import step_claim
from whichone.meaning.masks import Fit, flags_of, indices_of, mask_of
from whichone.meaning.tree import Party, Property, Referent, Relation, SelectorStep, View
from whichone.scene.scene import IndexedScene
from whichone.space.features import Features
from whichone.space.geometry import Floats, Indices
from whichone.space.groups import Group

MOST_LANDMARKS = 24
"""Of more, those nearest to the candidates are taken."""


class Grader:
    """Adds the claims of one phrase to a network. What its readings have in common is worked out once."""

    def __init__(self, scene: IndexedScene, speaker: Party, network: Network) -> None:
        self._scene = scene
        self._network = network
        self._spatial = SpatialContext(scene, speaker, self._landmarks) if scene.geometry else None
        self._claims: dict[tuple[Part, View | None, int], Indices] = {}
        self._verdicts: dict[tuple[Part, View | None, int], Fit] = {}
        self._pools: dict[int, Pool] = {}

    def claims(self, parts: list[Part], view: View | None, objects: int) -> list[Indices]:
        """Adds each part to the network, and returns the numbers of its claims, by object."""
        for part in parts:
            if (part, view, objects) not in self._claims:
                self._claims[part, view, objects] = self._add(self._claim(part, view, objects))
        return [self._claims[part, view, objects] for part in parts]

    def verdict(
        self, part: Property | Relation | SelectorStep | Referent, view: View | None, objects: int
    ) -> Fit:
        """What the part fits among the objects, if it is taken as simply so or not."""
        if (part, view, objects) not in self._verdicts:
            self._verdicts[part, view, objects] = denote(self._scene, alone(part, view), within=objects)
        return self._verdicts[part, view, objects]

    def pool(self, objects: int) -> Pool:
        if objects not in self._pools:
            indices, geometry = np.array(indices_of(objects)), self._scene.geometry
            self._pools[objects] = Pool(indices, Group(geometry, indices) if geometry else None, None, {})
        return self._pools[objects]

    def _add(self, claim: Claim) -> Indices:
        return self._network.add_claim(claim, by_geometry("force", self._scene.geometry))

    def _claim(self, part: Part, view: View | None, objects: int) -> Claim:
        pool = self.pool(objects)
        if isinstance(part, Hint):
            if isinstance(part.said, str):
                return qualities.scale(part.said, pool, turned=part.negated)
            return pool.claim(
                "hint", {}, needs=[each[:, None] for each in self.claims([part.said], view, objects)]
            )
        if isinstance(part, Referent):
            return self._exception(part, view, objects)
        if not isinstance(part, SelectorStep) and part.negated:
            return self._claim(replace(part, negated=False), view, objects)._replace(negated=True)
        certain, possible = (self._flags(each, pool.objects) for each in self.verdict(part, view, objects))
        view = (part.view if isinstance(part, SelectorStep) else None) or view
        return self._of_word(
            part, replace(pool, view=view, checked={"surely": certain, "surely not": 1 - possible})
        )

    def _of_word(self, part: Property | Relation | SelectorStep, pool: Pool) -> Claim:
        if isinstance(part, Relation):
            assert self._spatial
            return self._where_placed(relation_claim(self._spatial, part, pool), pool)
        colours, is_least = self._scene.measured_colours, isinstance(part, SelectorStep) and part.from_high
        word = part.adjective if isinstance(part, SelectorStep) else part.term.word
        if word and colours is not None and (meaning := colour_meaning(word)):
            return qualities.colour(meaning, colours, pool)._replace(negated=is_least)
        assert self._spatial and isinstance(part, SelectorStep)
        return self._where_placed(step_claim(self._spatial, part, pool), pool)

    def _where_placed(self, claim: Claim, pool: Pool) -> Claim:
        """Gives an object without a place even odds."""
        is_placed = pool.placed.geometry.placed[pool.objects, None, None].astype(float)
        if is_placed.all():
            return claim
        return claim._replace(features={name: each * is_placed for name, each in claim.features.items()})

    def _exception(self, said: Referent, view: View | None, objects: int) -> Claim:
        pool, (plain, parts) = self.pool(objects), split(self._scene, said, objects)
        fits = self._flags(denote(self._scene, plain).possible, pool.objects)
        needs = [each[:, None] for each in self.claims(parts, said.view or view, objects)]
        return pool.claim("exception", {}, ways=fits[:, None], needs=needs)._replace(negated=True)

    def _landmarks(self, said: Referent, near: Indices) -> NamedLandmarks:
        scene, geometry = self._scene, self._scene.geometry
        nouns = denote(scene, Referent(said.head, antecedents=said.antecedents)).possible
        plain, parts = split(scene, said, nouns)
        loose = near_misses(scene, said.head) & ~nouns if said.head and said.antecedents is None else 0
        fitting = nouns if plain == Referent(said.head) else denote(scene, plain).possible or nouns
        objects = np.array(indices_of(fitting | loose), np.intp)
        if geometry and len(objects) > MOST_LANDMARKS:
            distances = np.abs(geometry.places[objects, None] - geometry.places[near]).sum(-1).min(1)
            objects = np.sort(objects[distances.argsort()[:MOST_LANDMARKS]])
        needs = [each[:, None] for each in self.claims(parts, said.view, mask_of(objects.tolist()))]
        features: Features = {"loose": self._flags(loose, objects)}
        named = Pool(objects, None, None, {}).claim("landmark", features, needs=needs)
        return NamedLandmarks(objects, self._add(named))

    def _flags(self, mask: int, objects: Indices) -> Floats:
        return flags_of(mask, self._scene.size)[objects].astype(float)
