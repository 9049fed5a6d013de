"""The cues that come from what the caller stated: codes, relations, and what the twins have."""

from collections.abc import Iterable, Iterator
from itertools import islice

from whichone.grounding.denotation import fit_of_relation
from whichone.meaning.masks import Fit, first_of, indices_of
from whichone.meaning.tree import Property, Relation
from whichone.scene.fields.base import LAST_RESORT
from whichone.scene.relations import SPATIAL, Edge
from whichone.scene.scene import IndexedScene
from whichone.speaker.colours import are_measured
from whichone.speaker.cues import Cue
from whichone.speaker.landmarks import Landmarks

MOST_CONSIDERED = 6

Offer = tuple[Cue, int]
"""With the objects that it is certainly true of."""


class Restrictions:
    def __init__(self, scene: IndexedScene, landmarks: Landmarks) -> None:
        self._scene = scene
        self._landmarks = landmarks
        self._denials: dict[int, list[Offer]] = {}
        self._has_names = any(field.kind == "name" for field in scene.fields.values())
        self._is_related = "relations" not in scene.scope.never and "relations" in scene.inventory.structured

    def cues(self, targets: int, twins: int) -> list[Cue]:
        """The codes, denials and stated relations that hold of the targets and rule out a twin."""
        scene, first = self._scene, first_of(targets)
        offers = [_offer("code", code, scene.fit(code)) for code in scene.codes(first)]
        offers += self._negations(targets | twins)
        if self._is_related:
            offers += self._related(scene.relations.stated.get(first, ()), "stated relation")
            offers += self._related(
                scene.relations.implied.get(first, [])[:MOST_CONSIDERED], "inverse relation"
            )
        return _useful(offers, targets, twins)

    def figures(self, targets: int, twins: int) -> list[Cue]:
        """The numbers that are said only where nothing else will do."""
        scene = self._scene
        offers = (_offer("code", each, scene.fit(each)) for each in scene.figures(first_of(targets)))
        return _useful(offers, targets, twins)

    def denied_relations(self, targets: int, twins: int) -> list[Cue]:
        """What is stated or implied of the first few twins, to say that it is not so of the targets."""
        if not self._is_related:
            return []
        stated, implied = self._scene.relations.stated, self._scene.relations.implied
        related = (index for index in indices_of(twins) if index in stated or index in implied)
        edges = [
            edge
            for twin in islice(related, MOST_CONSIDERED)
            for edge in [*stated.get(twin, ()), *implied.get(twin, ())][:MOST_CONSIDERED]
        ]
        return _useful(self._related(dict.fromkeys(edges), "denied relation", negated=True), targets, twins)

    def _related(self, edges: Iterable[Edge], kind: str, *, negated: bool = False) -> Iterator[Offer]:
        scene = self._scene
        for edge in edges:
            spatial = edge.preposition.concept in SPATIAL
            for landmark in self._landmarks.phrases_for(edge.landmark):
                phrase = landmark.phrase
                # Among positions, nearly everything is "left of a box".
                if phrase.definite or not (spatial and scene.geometry):
                    relation = Relation(edge.preposition, (phrase,), negated, edge.name, (edge.landmark,))
                    cue, certain = _offer(kind, relation, fit_of_relation(scene, relation))
                    cue.traits = (
                        ("stated place", spatial * (2 if scene.geometry else 1)),
                        ("stated modifiers", len(phrase.properties)),
                        ("stated of several", not phrase.definite),
                    )
                    yield cue, certain

    def _negations(self, pool: int) -> list[Offer]:
        scene = self._scene
        if pool not in self._denials:
            stated: list[Property] = []
            for index in indices_of(pool):
                head, properties = scene.read(index)
                stated += (head, *properties)
                if self._has_names:
                    stated += scene.kind_behind_name(index)
            self._denials[pool] = [
                self._denying(scene.denial(each))
                for each in dict.fromkeys(stated)
                if pool & ~scene.fit(each).possible and each.term.truth is not False and each.key
                if scene.effort(each) < LAST_RESORT
                if not (each.attribute == "colour" and are_measured(scene, pool))
            ]
        return self._denials[pool]

    def _denying(self, denial: Property) -> Offer:
        """The offer of a denial. People say "without a lid" more readily than "that is not iron"."""
        natural = denial.term.slot == "part" or not denial.negated
        kind = "lacked part" if natural else "denied noun" if denial.term.slot == "noun" else "denial"
        cue, certain = _offer(kind, denial, self._scene.fit(denial))
        cue.traits = (("stated modifiers", len(denial.term.modifiers) / 10),)
        return cue, certain


def _offer(kind: str, said: Property | Relation, fit: Fit) -> Offer:
    return Cue(kind, fit.possible, said), fit.certain


def _useful(offers: Iterable[Offer], targets: int, twins: int) -> list[Cue]:
    useful = (cue for cue, certain in offers if certain & targets == targets and twins & ~cue.kept)
    return sorted(useful, key=_by_words)


def _by_words(cue: Cue) -> list[str]:
    """The key that settles ties between cues, so that the order of the objects does not."""
    said = cue.said
    if not isinstance(said, Relation):
        return [*said.term.said] if said else []
    landmark = said.landmarks[0]
    named = (each for each in (landmark.head, *landmark.properties) if each)
    return [said.preposition.text, *(word for each in named for word in each.term.said)]
