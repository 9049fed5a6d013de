"""The phrases by which other objects can serve as landmarks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from math import log

import numpy as np

from whichone.grounding.denotation import denote
from whichone.lang.vocabulary.furnishings import kinds_that_are
from whichone.meaning.masks import first_of, indices_of, mask_of, mask_where
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene
from whichone.speaker.colours import faint_colour
from whichone.speaker.cues import Traits

MOST_ALIKE = 6
MOST_OBJECTS = 96
MODIFIERS_CONSIDERED = 5


@dataclass(slots=True, eq=False)
class LandmarkPhrase:
    phrase: Referent
    """Indefinite if it fits several."""
    objects: tuple[int, ...]
    size: float
    """The logarithm of its breadth, in units of what is near."""
    traits: Traits
    is_background: bool
    is_one_place: bool
    """Whether its objects stand together, so that a distance from them is one distance."""

    @property
    def all_of_them(self) -> Referent:
        return self.phrase if self.phrase.definite else replace(self.phrase, definite=True, plural=True)


class Landmarks:
    def __init__(self, scene: IndexedScene) -> None:
        self._scene = scene
        self._phrases: dict[int, list[LandmarkPhrase]] = {}

    @cached_property
    def by_noun(self) -> list[LandmarkPhrase]:
        """The largest things in view that a noun alone finds, or that have few others of their noun."""
        scene, geometry = self._scene, self._scene.geometry
        if geometry is None:
            return []
        usable = (
            mask_where(geometry.placed) & ~mask_of(scene.parties.values()) & ~scene.ghosts & ~scene.unsure
        )
        examples = [
            (-self._sizes[first_of(objects)], term.said, first_of(objects))
            for term, objects in scene.objects_by_term.items()
            if objects and term.slot in ("noun", "name")
        ]
        found: dict[int, LandmarkPhrase] = {}
        room_left = MOST_OBJECTS
        for *_, index in sorted(examples):
            head = scene.read(index)[0]
            certain, possible = scene.fit(head)
            few = 0 < certain.bit_count() <= min(MOST_ALIKE, room_left)
            if few and certain == possible == certain & usable and head.term.word.concept != "thing":
                phrase = Referent(head, definite=certain.bit_count() == 1)
                found.setdefault(certain, self._landmark(phrase, tuple(indices_of(certain))))
                room_left -= certain.bit_count()
            if not room_left:
                break
        return list(found.values())

    @cached_property
    def by_modifiers(self) -> list[LandmarkPhrase]:
        """Those among them that a modifier or two tells from the others of their noun."""
        several = (each for each in self.by_noun if len(each.objects) > 1 and not each.is_background)
        phrases = (self.phrases_for(index)[0] for each in several for index in each.objects)
        return [each for each in phrases if each.phrase.definite]

    def phrases_for(self, index: int) -> list[LandmarkPhrase]:
        """The shortest phrase that singles it out, if two modifiers do; then those that fit several."""
        if index not in self._phrases:
            self._phrases[index] = [self._landmark(each, (index,)) for each in self._worded(index)]
        return self._phrases[index]

    def _worded(self, index: int) -> Iterator[Referent]:
        scene = self._scene
        if scene.unsure >> index & 1:
            return
        head, properties = scene.read(index)
        alike = scene.fit(head).possible
        faint = faint_colour(scene, 1 << index, (head, properties), ~(1 << index))
        useful = [
            each
            for each in properties
            if each.term.slot == "modifier" and not each.negated and alike & ~scene.fit(each).possible
            if each is not faint
        ]
        useful.sort(
            key=lambda each: (each.term.word.modifier_class != "colour", scene.fit(each).possible.bit_count())
        )
        subsets = (
            subset for size in range(3) for subset in combinations(useful[:MODIFIERS_CONSIDERED], size)
        )
        phrases = (Referent(head, tuple(sorted(subset, key=properties.index))) for subset in subsets)
        unique = next((phrase for phrase in phrases if denote(scene, phrase).possible == 1 << index), None)
        if unique:
            yield unique
        if unique is None or unique.properties:
            yield Referent(head, definite=False)
        if unique is None:
            yield from (Referent(head, (each,), definite=False) for each in useful[:2])

    def _landmark(self, phrase: Referent, objects: tuple[int, ...]) -> LandmarkPhrase:
        kinds = phrase.head.term.word.kinds if phrase.head else frozenset()
        size = max(self._sizes[index] for index in objects)
        traits = (
            ("landmark size", size),
            ("landmark modifiers", len(phrase.properties)),
            ("conspicuous landmark", not kinds_that_are("conspicuous").isdisjoint(kinds)),
            ("several landmarks", not phrase.definite),
            *((f"landmark: {kind}", 1) for kind in sorted(kinds)),
        )
        return LandmarkPhrase(
            phrase,
            objects,
            size,
            traits,
            not kinds_that_are("backdrop").isdisjoint(kinds),
            self._stand_together(objects),
        )

    def _stand_together(self, objects: tuple[int, ...]) -> bool:
        layout = self._scene.space.layout
        if layout is None or len(objects) == 1:
            return True
        members = np.array(objects)
        return bool(layout.pairs(members, members).gaps.max() <= layout.geometry.near)

    @cached_property
    def _sizes(self) -> list[float]:
        """The logarithm of each box's breadth, in units of what is near. 0 without a box."""
        geometry = self._scene.geometry
        if geometry is None or not geometry.near:
            return [0.0] * self._scene.size
        breadths = np.sqrt(geometry.faces) * geometry.boxed / geometry.near
        return [log(each) if each else 0.0 for each in breadths.tolist()]
