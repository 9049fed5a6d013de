"""Fits a parsed tree to one scene, so that `denote` can take it.

The parser cannot know whether "large" is a value or a measure here, what "it" stands for, or that no object
has a material. People see more than a caller sends, so what the scene cannot check is set aside.
"""

from dataclasses import replace

from whichone.grounding.comparisons import is_measured
from whichone.grounding.denotation import denote, fit_of_relation
from whichone.listener.binding import modifiers, relations, values
from whichone.listener.binding.nouns import bind_noun, tied
from whichone.listener.binding.phrase import (
    Antecedents,
    BoundPhrase,
    Kept,
    Keywords,
    Snapshot,
    Use,
    among,
    no_antecedents,
)
from whichone.listener.binding.properties import bind_properties
from whichone.listener.binding.quantities import at_extremes, by_time
from whichone.listener.binding.stacks import with_stacks_picked
from whichone.listener.evidence.search import search
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Comparison, Referent, Relation, SelectorStep
from whichone.scene.scene import IndexedScene


def bind(
    scene: IndexedScene, said: Referent, antecedents: Antecedents = no_antecedents, offered: int | None = None
) -> BoundPhrase:
    """Ties a phrase to the scene.

    `offered` are the candidates of a pending question, any word of whose names will do.
    """
    within = scene.everything if offered is None else offered
    if isinstance(said, Keywords):
        return _bind_keywords(scene, said, within)
    notes = BoundPhrase(said)
    bound = _Binder(scene, antecedents, notes).phrase(said, "object" if offered is None else "answer", within)
    notes.referent = with_stacks_picked(scene, bound)
    return notes


def _bind_keywords(scene: IndexedScene, said: Keywords, within: int) -> BoundPhrase:
    found = search(scene, said.keywords, within)
    unknown = found.typed(sorted({*found.unexplained, *found.obstacles}))
    return BoundPhrase(said, among(Referent(), found.fitting), unknown=unknown, search=found)


class _Binder:
    """Walks one phrase and those inside it, and writes what it sets aside into `notes`."""

    def __init__(self, scene: IndexedScene, antecedents: Antecedents, notes: BoundPhrase) -> None:
        self._scene = scene
        self._antecedents = antecedents
        self._notes = notes

    def phrase(self, said: Referent, use: Use, within: int) -> Referent:
        """Binds a phrase among the objects of the mask `within`."""
        if said.party:
            is_absent = use == "object" and said.party not in self._scene.parties
            return Referent(antecedents=()) if is_absent else Referent(party=said.party, text=said.text)
        said = relations.as_wearer(self._scene, said) if use == "object" else said
        within &= self._scene.everything if said.antecedents is None else mask_of(said.antecedents)
        said, nouns = self._noun(said, use, within)
        kept = Kept(nouns, list(said.selector))
        bind_properties(self._scene, said.properties, use, kept, self._notes)
        for relation in said.relations:
            self._relation(relation, said, kept)
        steps = self._steps(kept)
        seen = said.view.landmark if said.view else None
        settled = replace(
            said,
            properties=tuple(kept.properties),
            relations=tuple(kept.relations),
            selector=steps,
            view=replace(said.view, landmark=self._landmark(seen)) if said.view and seen else said.view,
            comparisons=tuple(map(self._comparison, said.comparisons)),
            alternatives=tuple(self._alternative(each, use, kept.pool) for each in said.alternatives),
            exceptions=tuple(self._exception(each, said, nouns) for each in said.exceptions),
        )
        settled = settled if kept.pool == nouns else among(settled, kept.pool)
        settled = at_extremes(self._scene, settled, said.properties, self._notes)
        return settled if use == "answer" else by_time(self._scene, settled)

    def _fitting(self, settled: Referent) -> int:
        return denote(self._scene, settled).possible

    def _noun(self, said: Referent, use: Use, within: int) -> tuple[Referent, int]:
        known = self._antecedents(said)
        if known == [] and said.properties and use == "object":
            said = replace(said, pronoun=None)  # "He has a beard", with nobody spoken of yet.
        elif known is not None:
            return tied(self._scene, said, known)
        return bind_noun(self._scene, said, use, within, self._notes)

    def _relation(self, said: Relation, host: Referent, kept: Kept) -> None:
        """Keeps a relation for `denote`, narrows the pool by it, or sets it aside."""
        scene, notes = self._scene, self._notes
        inside = relations.rooms(scene, said, lambda each: self._fitting(self._landmark(each)))
        if inside is not None:
            kept.pool &= ~inside if said.negated else inside
            return
        if step := relations.as_step(scene, said):
            kept.steps.insert(0, step)
            return
        before = notes.snapshot()
        relation = replace(said, landmarks=tuple(map(self._landmark, said.landmarks)))
        landmarks = self._fitting(relation.landmarks[0])
        is_there = all(each.party or self._fitting(each) for each in relation.landmarks)
        stated, further = self._related(said, relation if is_there else None, landmarks, kept.pool)
        if further and (said.negated or host.plural or not stated):
            notes.restore(before)
            kept.pool &= ~(stated | further) if said.negated else stated | further
        elif stated or (is_there and relations.can_check(scene, relation, landmarks)):
            kept.relations.append(relation)
        elif not relations.goes_without_saying(scene, said):
            self._set_aside(said, relation.landmarks[0], kept, before)

    def _related(self, said: Relation, bound: Relation | None, landmarks: int, pool: int) -> tuple[int, int]:
        """The objects that stand in the relation, and those that its words fit in another way. `bound` is
        None where the scene lacks a landmark."""
        scene = self._scene
        stated = fit_of_relation(scene, replace(bound, negated=False)).certain & pool if bound else 0
        further = relations.further(scene, said, landmarks) & pool
        has_landmark = landmarks if stated or further else 0
        own = 0 if further or has_landmark & ~pool else values.with_value(scene, said, pool)
        if own and not has_landmark & ~own:
            return 0, own  # In "the can of beans", the beans are no landmark for another can.
        return stated, further & ~stated

    def _set_aside(self, said: Relation, bound: Referent, kept: Kept, before: Snapshot) -> None:
        """Notes a relation that cannot be checked, and rules out what the scene puts elsewhere."""
        scene, notes, landmark = self._scene, self._notes, said.landmarks[0]
        notes.unverified[before.unverified :] = [Referent(relations=(said,))]
        landmarks = self._fitting(bound)
        if landmarks.bit_count() == 1 and not relations.is_anything(scene, bound):
            kept.pool &= ~landmarks
        # A pronoun that stands for nothing yet could be anyone, so it rules no object out.
        if not (said.negated or (landmark.pronoun and not landmarks)):
            near = values.nearly_with_value(scene, said, kept.pool)
            kept.pool = near or kept.pool & ~relations.elsewhere(scene, said) & ~values.with_other_value(
                scene, said
            )
            notes.guessed += [landmark.text] if near else []

    def _landmark(self, said: Referent) -> Referent:
        settled = self.phrase(said, "landmark", self._scene.everything)
        is_unknown = said.unknown and not (said.head or said.labels) and settled.antecedents is None
        return among(settled, 0) if is_unknown else settled

    def _steps(self, kept: Kept) -> tuple[SelectorStep, ...]:
        scene, notes = self._scene, self._notes
        steps: list[SelectorStep] = []
        if diagonal := modifiers.diagonal(scene, kept.steps) & kept.pool:
            kept.pool, kept.steps = diagonal, []
        for said in kept.steps:
            origin = self._landmark(said.origin) if said.origin else None
            step = replace(said, origin=origin) if origin else said
            usable = modifiers.usable(scene, step, steps[-1] if steps else None)
            if objects := modifiers.as_values(scene, step, kept.pool):
                kept.pool = objects
            elif usable and (origin is None or origin.party or self._fitting(origin)):
                steps.append(usable)
            else:
                notes.unverified.append(Referent(selector=(said,)))
        return tuple(steps)

    def _alternative(self, said: Referent, use: Use, pool: int) -> Referent:
        """Binds one of a phrase's alternatives. In a range, a number that no object has is noted."""
        settled = self.phrase(said, use, pool)
        if said.labels and said == Referent(labels=said.labels) and not self._fitting(settled):
            self._notes.unverified.append(said)
        return settled

    def _comparison(self, said: Comparison) -> Comparison:
        if not is_measured(self._scene, said):
            self._notes.unverified.append(Referent(comparisons=(said,)))
        if not isinstance(said.standard, Referent):
            return said
        standard = self.phrase(said.standard, "exception", self._scene.everything)
        if not self._fitting(standard):
            self._notes.unverified.append(Referent(comparisons=(said,)))
        return replace(said, standard=standard)

    def _exception(self, said: Referent, host: Referent, nouns: int) -> Referent:
        """Binds what a phrase rules out as widely as its words allow, since that must not be resolved to."""
        scene, notes = self._scene, self._notes
        is_among_them = (
            said.head is not None and bool(scene.fit(said.head).possible & nouns) and not said.labels
        )
        if is_among_them and said == Referent(said.head, said.properties, definite=False):
            return said  # "That is not a poodle" means just that.
        was_loose, earlier = notes.is_loose, len(notes.unverified)
        settled = self.phrase(said, "exception", scene.everything if is_among_them else nouns)
        excluded = self._fitting(settled)
        must_exist = not excluded and said.definite and (host.plural or host.selector or said.pronoun)
        is_missing = bool(must_exist and not self._fitting(self.phrase(said, "exception", scene.everything)))
        is_unchecked = len(notes.unverified) > earlier
        is_any_of_them = is_unchecked and excluded & nouns == nouns
        is_missing |= is_unchecked and not excluded & nouns
        notes.is_loose = was_loose
        notes.unverified[earlier:] = [Referent(exceptions=(said,))] if is_missing or is_any_of_them else []
        return among(settled, 0) if is_any_of_them else settled
