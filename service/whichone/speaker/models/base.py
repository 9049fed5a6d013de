"""What every speaker model provides, and the base of those that weigh all subsets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic, TypeVar

from whichone.contract.parameters import SpeakerParameters
from whichone.speaker.models import search
from whichone.speaker.models.contrast import Contrast
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.lattice import SubsetLattice
from whichone.speaker.models.subsets import MOST_PROPERTIES
from whichone.speaker.models.tables import Shelf, Tables

P = TypeVar("P", bound=SpeakerParameters, covariant=True)

_shelf = Shelf()


class Speaker(ABC):
    """A model with its parameters."""

    parameters: SpeakerParameters

    @abstractmethod
    def speak(self, contrast: Contrast, *, conditioned: bool) -> Distribution:
        """The distribution over descriptions of one target.

        `conditioned` keeps only the descriptions that single the target out, if there are any.
        """

    @abstractmethod
    def preference(self, attribute: str) -> float:
        """A positive number, greater for an attribute that this speaker says more readily."""

    def work(self, properties: int, objects: int) -> float:
        """A bound on the microseconds that `speak` and a short `top` take."""
        greedy_steps = min(properties, objects) * properties
        return 20 + properties * (1 + properties / 25) + greedy_steps * (0.2 + objects / 4_000)

    def weights(self, contrast: Contrast, attributes: Iterable[str]) -> list[float]:
        """Each property's preference. The items of a list divide their attribute's."""
        preference, items = self.preference, contrast.attributes.count
        return [preference(name) / items(name) for name in attributes]

    def most_preferred_first(self, contrast: Contrast, properties: Iterable[int]) -> list[int]:
        return sorted(properties, key=self.weights(contrast, contrast.attributes).__getitem__, reverse=True)


class LatticeSpeaker(Speaker, Generic[P]):
    """A model that weighs every subset of the properties. A new one needs `weigh` and `preference`."""

    says_what_rules_nothing_out: ClassVar[bool]
    microseconds: ClassVar[tuple[float, float]]  # for each property, and for each subset

    parameters: P

    def __init__(self, parameters: P) -> None:
        self.parameters = parameters
        self._mark = object()  # Stands for this speaker on the shelf, without keeping it alive.

    @abstractmethod
    def weigh(self, lattice: SubsetLattice, conditioned: bool) -> Distribution: ...

    def tabulate(self, lattice: SubsetLattice) -> Tables:
        """The part of `weigh` that depends on the attributes' names, and not on which objects have them."""
        return ()

    def tables(self, lattice: SubsetLattice) -> Tables:
        key = (self._mark, lattice.layout)
        return _shelf.get(key) or _shelf.keep(key, self.tabulate(lattice))

    def speak(self, contrast: Contrast, *, conditioned: bool) -> Distribution:
        lattice = self.prepare(contrast)
        return self.weigh(lattice, conditioned) if isinstance(lattice, SubsetLattice) else lattice

    def prepare(self, contrast: Contrast) -> SubsetLattice | Distribution:
        """The subsets to weigh, or the one description where there is no choice."""
        fits, distractors = contrast.fits, contrast.distractors
        if not distractors:
            return Distribution.certain(0)
        properties: Sequence[int] = range(len(fits))
        if not self.says_what_rules_nothing_out and distractors in fits:
            properties = [index for index in properties if fits[index] != distractors]
        if len(properties) <= MOST_PROPERTIES:
            return SubsetLattice(contrast, properties, True)
        order = self.most_preferred_first(contrast, properties)
        needed = search.greedy(contrast, order)
        if needed.bit_count() > MOST_PROPERTIES:
            return Distribution.certain(needed, exact=False)
        order.sort(key=lambda index: not needed >> index & 1)
        return SubsetLattice(contrast, sorted(order[:MOST_PROPERTIES]), False)

    def work(self, properties: int, objects: int) -> float:
        k = min(properties, MOST_PROPERTIES)
        per_property, per_subset = self.microseconds
        shortlisting = super().work(properties, objects) if properties > k else 0
        return shortlisting + 50 + k * (per_property + objects / 200) + per_subset * (1 << k)
