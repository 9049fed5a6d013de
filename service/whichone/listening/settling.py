"""Fits a parsed tree to one scene, so that `denote` can take it.

The parser cannot know whether "large" is a value or a measure here, what "it" stands for, or that no object
has a material. People see more than a caller sends, so what the scene cannot check is set aside.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Literal

from whichone.grounding.comparisons import is_measured
from whichone.grounding.denotation import denote, fit_of_relation
from whichone.listening import locating, looks, senses
from whichone.listening.confusions import near_misses
from whichone.listening.naming import index_among, named, tells_objects_apart
from whichone.meaning.tree import Comparison, Property, Referent, Relation, Step
from whichone.scene.masks import indices_of, mask_of
from whichone.scene.scene import Scene

Antecedents = Callable[[Referent], list[int] | None]
"""What a pronoun or a pair's own name stands for. None for a phrase that is neither."""
Use = Literal["object", "answer", "exception", "landmark"]


def no_antecedents(said: Referent) -> list[int] | None:
    return [] if said.pronoun not in (None, "that") else None


@dataclass(slots=True)
class Settled:
    said: Referent
    referent: Referent = field(default_factory=Referent)
    unverified: list[Referent] = field(default_factory=list)
    """Each holds one thing that was understood, and that the scene neither confirms nor denies."""
    unknown: list[str] = field(default_factory=list)
    """Words that were not understood."""
    is_doubtful: bool = False
    """Whether it must not be resolved without a question."""
    is_loose: bool = False
    """Whether some word had to be stretched to fit."""

    @property
    def is_literal(self) -> bool:
        return not (self.unverified or self.unknown or self.is_doubtful or self.is_loose)


@dataclass(slots=True)
class _Kept:
    """What is left of a phrase for `denote`, and the objects that the rest has left."""

    pool: int
    steps: list[Step]
    properties: list[Property] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)


def settle(
    scene: Scene, said: Referent, antecedents: Antecedents = no_antecedents, offered: int | None = None
) -> Settled:
    """`offered` are the candidates of a pending question, any word of whose names will do."""
    notes = Settled(said)
    settler = _Settler(scene, antecedents, notes)
    notes.referent = (
        settler.phrase(said, "object") if offered is None else settler.phrase(said, "answer", offered)
    )
    return notes


def _among(said: Referent, objects: int) -> Referent:
    return replace(said, antecedents=tuple(indices_of(objects)))


class _Settler:
    def __init__(self, scene: Scene, antecedents: Antecedents, notes: Settled) -> None:
        self._scene = scene
        self._antecedents = antecedents
        self._notes = notes

    def phrase(self, said: Referent, use: Use, within: int = -1) -> Referent:
        if said.party:
            is_absent = use == "object" and said.party not in self._scene.parties
            return Referent(antecedents=()) if is_absent else Referent(party=said.party, text=said.text)
        within &= self._scene.everything if said.antecedents is None else mask_of(said.antecedents)
        said, nouns = self._noun(said, use, within)
        kept = _Kept(nouns, list(said.selector))
        colours, partly = senses.partly_coloured(self._scene, said.properties, nouns)
        kept.pool = partly or nouns
        self._notes.unverified += [
            Referent(properties=(each,)) for each in colours if partly & ~self._scene.fit(each)[1]
        ]
        for each in said.properties:
            if each not in colours:
                self._property(each, use, kept)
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
            alternatives=tuple(self.phrase(each, use, kept.pool) for each in said.alternatives),
            exceptions=tuple(self._exception(each, said, nouns) for each in said.exceptions),
        )
        return settled if kept.pool == nouns else _among(settled, kept.pool)

    def _fitting(self, settled: Referent) -> int:
        return denote(self._scene, settled)[1]

    def _noun(self, said: Referent, use: Use, within: int) -> tuple[Referent, int]:
        """The phrase with its pronoun, name and labels tied to objects, and those objects."""
        scene, notes = self._scene, self._notes
        known = self._antecedents(said)
        if known == [] and said.properties and use == "object":
            said = replace(said, pronoun=None)  # "He has a beard", with nobody spoken of yet.
        elif known is not None:
            return self._tied(said, known)
        notes.unknown += said.unknown
        # Nothing says which "the other room" is not.
        notes.is_doubtful |= (
            said.other and use == "landmark" and scene.geometry is None and not said.exceptions
        )
        notes.is_doubtful |= bool(said.unknown) and use != "landmark"
        objects, way, unconfirmed = named(scene, said, within, by_any_word=use in ("answer", "exception"))
        if (
            len(unconfirmed) == 1
            and (said.head or use != "exception")
            and (place := index_among(scene, unconfirmed[0], objects))
        ):
            said, unconfirmed = replace(said, selector=(*said.selector, Step("order", place))), ()
        notes.unverified += [Referent(labels=(word,)) for word in unconfirmed]
        if use != "landmark":
            # "The oven light" is not simply the only light, and "the oven" is no oven light.
            is_wrong = any(
                objects.bit_count() < 2 or tells_objects_apart(scene, each) for each in unconfirmed
            )
            notes.is_doubtful |= is_wrong or way == "piece"
        notes.is_loose |= way in ("loosely", "piece") and use != "object"
        if not said.labels and (way == "word for word" or (way == "loosely" and use == "object")):
            # The listener itself weighs an object's near misses, and reports them.
            return said if within == scene.everything else _among(said, within), objects
        return _among(
            replace(said, head=said.head if way == "word for word" else None, labels=()), objects
        ), objects

    def _tied(self, said: Referent, known: list[int]) -> tuple[Referent, int]:
        scene = self._scene
        tied = replace(said, antecedents=tuple(known), pronoun=None, unknown=())
        if not said.pronoun:  # The words of a pair's own name need not be true.
            head = said.head if said.head and scene.fit(said.head)[1] else None
            true = tuple(each for each in said.properties if scene.fit(each)[1])
            tied = replace(tied, head=head, properties=true, labels=())
        return tied, self._fitting(Referent(tied.head, antecedents=tied.antecedents))

    def _property(self, said: Property, use: Use, kept: _Kept) -> None:
        scene, pool = self._scene, kept.pool
        fitting = scene.fit(said)[1] & pool
        deeper = 0 if said.negated else locating.deeper_in(scene, said) & pool & ~fitting
        if step := senses.as_step(scene, said, pool):
            kept.steps.insert(0 if kept.steps and kept.steps[-1].place > 1 else len(kept.steps), step)
        elif deeper and (self._notes.said.plural or not fitting):
            kept.pool = fitting | deeper
        elif not fitting and (lacking := looks.stated_lacking(scene, said) & pool):
            kept.pool = lacking
        elif fitting or said.negated or not pool or senses.is_measured_colour(scene, said, pool):
            kept.properties.append(said)
        else:
            self._misfit(said, use, kept)

    def _misfit(self, said: Property, use: Use, kept: _Kept) -> None:
        """A property that no object has word for word."""
        scene, notes, pool = self._scene, self._notes, kept.pool
        if reworded := senses.in_other_words(scene, said) & pool:
            kept.pool = reworded
        elif rough := looks.roughly(scene, said, pool):
            kept.pool = rough
            notes.unverified.append(Referent(properties=(said,)))
        elif (near := near_misses(scene, said) & pool) and use != "object":
            kept.pool, notes.is_loose = near, True
        elif not near and (silent := senses.silent_on(scene, said, pool)):
            kept.pool = silent
            if senses.is_visible(said) or use == "landmark":
                notes.unverified.append(Referent(properties=(said,)))
            else:
                notes.unknown.append(said.term.word.text)
                notes.is_doubtful = True
        elif use == "landmark" and senses.has_boxes(scene):
            notes.is_loose = True  # Where things were measured, a landmark's looks are often off.
        else:
            kept.properties.append(said)

    def _relation(self, said: Relation, host: Referent, kept: _Kept) -> None:
        scene, notes, first = self._scene, self._notes, said.landmarks[0]
        if first.pronoun == "here":
            room = locating.viewers_room(scene)
            kept.pool &= (~room if said.negated else room) if room else -1
            return
        if (
            inside := locating.rooms(scene, said, lambda each: self._fitting(self._landmark(each)))
        ) is not None:
            kept.pool &= ~inside if said.negated else inside
            return
        if step := locating.as_step(scene, said):
            kept.steps.insert(0, step)
            return
        earlier = len(notes.unverified)
        relation = replace(said, landmarks=tuple(map(self._landmark, said.landmarks)))
        landmarks = self._fitting(relation.landmarks[0])
        is_there = all(each.party or self._fitting(each) for each in relation.landmarks)
        stated = fit_of_relation(scene, replace(relation, negated=False))[0] & kept.pool if is_there else 0
        further = locating.further(scene, said, landmarks) & kept.pool & ~stated
        for each in locating.touching(scene, relation) if is_there else ():
            further |= fit_of_relation(scene, each)[0] & kept.pool
        if further and (said.negated or host.plural or not stated):
            del notes.unverified[earlier:]
            kept.pool &= ~(stated | further) if said.negated else stated | further
        elif stated or (is_there and locating.can_check(scene, relation, landmarks)):
            kept.relations.append(relation)
        elif not locating.goes_without_saying(scene, said):
            notes.unverified[earlier:] = [Referent(relations=(said,))]
            notes.is_doubtful |= bool(first.pronoun) and not is_there and said.preposition.concept != "of"
            kept.pool &= ~landmarks if landmarks.bit_count() == 1 else -1
            kept.pool &= -1 if said.negated else ~locating.elsewhere(scene, said)

    def _landmark(self, said: Referent) -> Referent:
        settled = self.phrase(said, "landmark")
        is_unknown = said.unknown and not (said.head or said.labels) and settled.antecedents is None
        return _among(settled, 0) if is_unknown else settled

    def _steps(self, kept: _Kept) -> tuple[Step, ...]:
        scene, notes = self._scene, self._notes
        steps: list[Step] = []
        if diagonal := senses.diagonal(scene, kept.steps) & kept.pool:
            kept.pool, kept.steps = diagonal, []
        for said in kept.steps:
            origin = self._landmark(said.origin) if said.origin else None
            step = replace(said, origin=origin) if origin else said
            usable = senses.usable(scene, step, steps[-1] if steps else None)
            if objects := senses.as_values(scene, step, kept.pool):
                kept.pool = objects
            elif usable and (origin is None or origin.party or self._fitting(origin)):
                steps.append(usable)
            else:
                notes.unverified.append(Referent(selector=(said,)))
                notes.is_doubtful |= bool(said.origin and said.origin.pronoun)
        return tuple(steps)

    def _comparison(self, said: Comparison) -> Comparison:
        if not is_measured(self._scene, said):
            self._notes.unverified.append(Referent(comparisons=(said,)))
        if not isinstance(said.standard, Referent):
            return said
        standard = self.phrase(said.standard, "exception")
        self._notes.is_doubtful |= not self._fitting(standard)
        return replace(said, standard=standard)

    def _exception(self, said: Referent, host: Referent, nouns: int) -> Referent:
        """Taken as widely as its words allow, since what is ruled out must not be resolved to."""
        scene, notes = self._scene, self._notes
        is_among_them = said.head is not None and bool(scene.fit(said.head)[1] & nouns) and not said.labels
        if is_among_them and said == Referent(said.head, said.properties, definite=False):
            return said  # "That is not a poodle" means just that.
        was_loose, earlier = notes.is_loose, len(notes.unverified)
        settled = self.phrase(said, "exception", -1 if is_among_them else nouns)
        excluded = self._fitting(settled)
        if not excluded and said.definite and (host.plural or said.pronoun):
            notes.is_doubtful |= not self._fitting(self.phrase(said, "exception"))
        if len(notes.unverified) > earlier and excluded & nouns == nouns:
            # The scene cannot tell which one is ruled out.
            notes.is_doubtful, settled = True, _among(settled, 0)
        notes.is_loose = was_loose
        del notes.unverified[earlier:]
        return settled
