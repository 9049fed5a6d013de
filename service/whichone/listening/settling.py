"""Fits a parsed tree to one scene, so that `denote` can take it.

The parser cannot know whether "large" is a value or a measure here, what "it" stands for, or that no object
has a material. People see more than a caller sends, so what the scene cannot check is set aside.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from whichone.grounding.comparisons import is_measured
from whichone.grounding.denotation import denote, fit_of_relation
from whichone.listening import senses
from whichone.listening.confusions import near_misses
from whichone.listening.locating import located, owned, unlocated
from whichone.listening.naming import named
from whichone.meaning.tree import Comparison, Property, Referent, Relation, Step
from whichone.scene.masks import indices_of, mask_of
from whichone.scene.scene import Scene

Antecedents = Callable[[Referent], list[int] | None]
"""What a pronoun or a pair's own name stands for. None for a phrase that is neither."""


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
    doubts: list[str] = field(default_factory=list)
    """Words that keep it from being resolved without a question."""
    is_loose: bool = False
    """Whether some word had to be stretched to fit."""

    @property
    def is_literal(self) -> bool:
        return not (self.unverified or self.unknown or self.doubts or self.is_loose)


def settle(
    scene: Scene, said: Referent, antecedents: Antecedents = no_antecedents, offered: int | None = None
) -> Settled:
    """`offered` are the candidates of a pending question, any word of whose names will do."""
    settled = Settled(said)
    settler = _Settler(scene, antecedents, settled)
    settled.referent = settler.phrase(
        said, scene.everything if offered is None else offered, "object" if offered is None else "answer"
    )
    return settled


def _among(said: Referent, objects: int) -> Referent:
    return replace(said, antecedents=tuple(indices_of(objects)))


class _Settler:
    def __init__(self, scene: Scene, antecedents: Antecedents, notes: Settled) -> None:
        self._scene = scene
        self._antecedents = antecedents
        self._notes = notes

    def phrase(self, said: Referent, within: int, use: str) -> Referent:
        """`use` is "object", "answer", "exception" or "landmark"."""
        scene = self._scene
        if said.party:
            index = scene.parties.get(said.party)
            return said if use == "landmark" else _among(Referent(), 0 if index is None else 1 << index)
        within &= -1 if said.antecedents is None else mask_of(said.antecedents)
        said, nouns = self._noun(said, within, use)
        pool, properties, steps = nouns, [], list(said.selector)
        for each in said.properties:
            pool = self._property(each, pool, properties, steps, use)
        relations: list[Relation] = []
        for relation in said.relations:
            pool = self._relation(relation, said, pool, relations, steps)
        kept: list[Step] = []
        for step in steps:
            pool = self._step(step, pool, kept, properties)
        comparisons = [self._comparison(each, said) for each in said.comparisons]
        view = said.view
        if view and view.landmark:
            landmark = self._landmark(view.landmark)
            view = replace(view, landmark=landmark)
        settled = replace(
            said,
            properties=tuple(properties),
            relations=tuple(relations),
            selector=tuple(kept),
            comparisons=tuple(comparisons),
            view=view,
            alternatives=tuple(
                self.phrase(each, pool, "exception" if use == "exception" else "object")
                for each in said.alternatives
            ),
            exceptions=tuple(self._exception(each, said, nouns) for each in said.exceptions),
        )
        return settled if pool == nouns else _among(settled, pool)

    def _noun(self, said: Referent, within: int, use: str) -> tuple[Referent, int]:
        """The phrase with its pronoun, name and labels tied to objects, and those objects."""
        scene, notes = self._scene, self._notes
        if (known := self._antecedents(said)) is not None:
            tied = replace(said, antecedents=tuple(known), pronoun=None, unknown=())
            if not said.pronoun:  # The words of a pair's own name need not be true.
                head = said.head if said.head and scene.fit(said.head)[1] else None
                true = tuple(each for each in said.properties if scene.fit(each)[1])
                tied = replace(tied, head=head, properties=true, labels=())
            return tied, denote(scene, Referent(tied.head, antecedents=tied.antecedents))[1]
        notes.unknown += said.unknown
        notes.doubts += said.unknown if use != "landmark" else ()
        naming = named(scene, said, within, by_any_word=use in ("answer", "exception"))
        objects, unconfirmed = naming.objects, naming.unconfirmed
        if len(unconfirmed) == 1 and (place := senses.index_among(scene, unconfirmed[0], objects)):
            said, unconfirmed = replace(said, selector=(*said.selector, Step("order", place))), ()
        for word in unconfirmed:
            notes.unverified.append(Referent(labels=(word,)))
            notes.doubts += (
                [word.text]
                if use != "landmark" and (objects.bit_count() < 2 or senses.is_a_name(scene, word))
                else []
            )
        if naming.way == "word for word" and not said.labels:
            return (_among(said, objects) if within != scene.everything else said), objects
        if naming.way == "loosely" and use == "object" and not said.labels:
            return said, objects  # The listener weighs near misses, and reports them.
        notes.is_loose |= naming.way in ("loosely", "piece") and use != "object"
        if naming.way == "piece" and use != "landmark" and said.head:
            notes.doubts.append(said.head.term.word.text)
        head = said.head if naming.way == "word for word" else None
        return _among(
            replace(said, head=head, labels=(), implied=said.head.term.word if said.head else None), objects
        ), objects

    def _property(self, said: Property, pool: int, kept: list[Property], steps: list[Step], use: str) -> int:
        scene, notes = self._scene, self._notes
        fitting = scene.fit(said)[1] & pool
        if said.negated or not pool:
            if said.negated and (step := senses.as_step(scene, replace(said, negated=False), pool)):
                steps.insert(0, replace(step, from_high=True))  # "The one that is not tall."
            else:
                kept.append(said)
            return pool
        if said.term.slot == "phrase" and (
            deeper := scene.whereabouts.inside(scene.fit(said)[0]) & pool & ~fitting
        ):
            if not fitting or notes.said.plural:
                return deeper | fitting
        if step := senses.as_step(scene, said, pool):
            steps.insert(0, step) if step.place == 1 and steps and steps[-1].place > 1 else steps.append(step)
        elif fitting or senses.is_measured_colour(scene, said, pool):
            kept.append(said)
        elif also := senses.in_other_words(scene, said) & pool:
            return also
        elif near := near_misses(scene, said) & pool:
            if use != "object":
                notes.is_loose = True
                return near
            kept.append(said)
        elif silent := senses.silent_on(scene, said, pool):
            if senses.is_visible(said) or use == "landmark":
                notes.unverified.append(Referent(properties=(said,)))
            else:
                notes.unknown.append(said.term.word.text)
                notes.doubts.append(said.term.word.text)
            return silent
        elif use == "landmark" and scene.geometry and scene.geometry.halves.any():
            notes.is_loose = True
        else:
            kept.append(said)
        return pool

    def _relation(
        self, said: Relation, host: Referent, pool: int, kept: list[Relation], steps: list[Step]
    ) -> int:
        scene, notes = self._scene, self._notes
        first = said.landmarks[0]
        if first.pronoun == "here":
            room = scene.whereabouts.room_of(scene.parties["viewer"]) if "viewer" in scene.parties else 0
            return pool & (~room if said.negated else room) if room else pool
        if (
            first.party
            and first.party not in scene.parties
            and (step := senses.from_party(said, first.party))
        ):
            steps.insert(0, step)
            return pool
        count = len(notes.unverified)
        relation = replace(said, landmarks=tuple(map(self._landmark, said.landmarks)))
        objects = denote(scene, relation.landmarks[0])[1] if not first.party else 0
        is_there = all(each.party or denote(scene, each)[1] for each in relation.landmarks)
        if (
            said.preposition.concept == "of"
            and first.party
            and not scene.owners.of
            and not owned(scene, said, 0)
        ):
            if not senses.has_owners(scene):
                return pool
        direct = (
            fit_of_relation(scene, relation if not said.negated else replace(relation, negated=False))[0]
            & pool
            if is_there and not (first.party and said.preposition.concept == "of")
            else 0
        )
        further = (located(scene, said, objects) | owned(scene, said, objects)) & pool & ~direct
        if further and (said.negated or not direct or host.plural):
            del notes.unverified[count:]
            return pool & ~(further | direct) if said.negated else further | direct
        if is_there and senses.can_check(scene, relation):
            kept.append(relation)
            return pool
        del notes.unverified[count:]
        notes.unverified.append(Referent(relations=(said,)))
        if any(each.pronoun for each in said.landmarks) and not is_there and said.preposition.concept != "of":
            notes.doubts.append(first.text)
        pool &= ~objects if objects.bit_count() == 1 else -1
        return pool if said.negated else pool & unlocated(scene, said)

    def _landmark(self, said: Referent) -> Referent:
        settled = self.phrase(said, self._scene.everything, "landmark")
        return (
            _among(settled, 0)
            if said.unknown and not (said.head or said.labels) and settled.antecedents is None
            else settled
        )

    def _step(self, said: Step, pool: int, kept: list[Step], properties: list[Property]) -> int:
        scene = self._scene
        step = replace(said, origin=self._landmark(said.origin)) if said.origin else said
        is_there = step.origin is None or step.origin.party or denote(scene, step.origin)[1]
        if also := senses.as_values(scene, step, pool):
            return also
        if is_there and (usable := senses.usable(scene, step, after_line=bool(kept))):
            kept.append(usable)
        else:
            self._notes.unverified.append(Referent(selector=(said,)))
            self._notes.doubts += [said.origin.text] if said.origin and said.origin.pronoun else []
        return pool

    def _comparison(self, said: Comparison, host: Referent) -> Comparison:
        if not is_measured(self._scene, said):
            self._notes.unverified.append(Referent(comparisons=(said,)))
        if isinstance(said.standard, float):
            return said
        standard = self.phrase(said.standard, self._scene.everything, "exception")
        if not denote(self._scene, standard)[1]:
            self._notes.doubts.append(said.standard.text)
        return replace(said, standard=standard)

    def _exception(self, said: Referent, host: Referent, nouns: int) -> Referent:
        """Taken as widely as its words allow, since what is ruled out must not be resolved to."""
        scene, notes = self._scene, self._notes
        if (
            not said.definite
            and said == Referent(said.head, said.properties, definite=False)
            and said.head
            and scene.fit(said.head)[1] & nouns
        ):
            return said
        loose, count = notes.is_loose, len(notes.unverified)
        inside = said.head is None or not scene.fit(said.head)[1] & nouns or bool(said.labels)
        settled = self.phrase(said, nouns if inside else scene.everything, "exception")
        if not denote(scene, settled)[1] and (host.plural or said.pronoun) and said.definite:
            elsewhere = self.phrase(said, scene.everything, "exception")
            notes.doubts += [] if denote(scene, elsewhere)[1] else [said.text]
        if len(notes.unverified) > count and denote(scene, settled)[1] & nouns == nouns:
            notes.doubts.append(said.text)  # The scene cannot tell which one is ruled out.
            settled = Referent(antecedents=())
        notes.is_loose = loose
        del notes.unverified[count:]
        return settled
