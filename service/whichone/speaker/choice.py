"""The ways to describe some targets, with their probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from whichone.grounding.denotation import denote
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import IndexedScene
from whichone.speaker.additions import Addition
from whichone.speaker.models import Distribution

Pick = tuple[int, int]
"""The number of a way, and a subset of the properties."""


class Way(NamedTuple):
    """An addition, if one is needed, with what the speaker model says beside it."""

    addition: Addition | None
    distribution: Distribution
    share: float = 1


@dataclass(slots=True)
class Choice:
    scene: IndexedScene
    targets: int
    head: Property
    properties: Sequence[Property]
    """What the subsets are subsets of. A head noun that is not among them is always said."""
    ways: Sequence[Way]
    twins: int

    @property
    def is_leaning(self) -> bool:
        addition = self.ways[0].addition
        return bool(addition and addition.leaning)

    def top(self, count: int) -> tuple[list[tuple[Pick, float]], float]:
        """The likeliest picks with their probabilities, and the probability of the rest."""
        listed, remaining = [], 0.0
        for number, way in enumerate(self.ways):
            subsets, rest = way.distribution.top(count)
            listed += [((number, subset), way.share * probability) for subset, probability in subsets]
            remaining += way.share * rest
        listed.sort(key=lambda each: -each[1])
        return listed[:count], remaining + sum(probability for _, probability in listed[count:])

    def sample(self, count: int, seed: int) -> list[tuple[Pick, float]]:
        drawn = [way.distribution.sample(count, seed) for way in self.ways]
        shares = [way.share for way in self.ways]
        numbers = Random(f"addition {seed}").choices(range(len(shares)), shares, k=count)
        return [
            ((number, drawn[number][draw][0]), shares[number] * drawn[number][draw][1])
            for draw, number in enumerate(numbers)
        ]

    def description(self, pick: Pick) -> Referent:
        addition, subset = self.ways[pick[0]].addition, pick[1]
        head = self.head
        chosen = [each for place, each in enumerate(self.properties) if subset >> place & 1]
        with_noun = any(each is head for each in chosen) or not any(each is head for each in self.properties)
        count = self.targets.bit_count()
        description = Referent(
            head if with_noun else None,
            tuple(each for each in chosen if each is not head),
            count=count if count > 1 else None,
            plural=count > 1,
            definite=not self.twins or self.is_leaning,
            implied=head.term.word,
        )
        if addition is None:
            return description
        description = addition.added_to(description)
        # Only an ambiguous subset can fail this: among more objects, the rank would be false.
        if description.selector and denote(self.scene, description).possible & self.targets != self.targets:
            return replace(description, selector=(), view=None, comparative=False)
        return description
