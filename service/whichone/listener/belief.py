"""The result of identifying one phrase."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from whichone.contract.replies import Outcome
from whichone.listener.posterior import Floats
from whichone.meaning.masks import flags_of, indices_of, mask_of


@dataclass(frozen=True, slots=True)
class Belief:
    """What the listener makes of a phrase."""

    outcome: Outcome
    probabilities: Floats
    contenders: int
    """The objects that are worth asking about."""
    referents: list[int] = field(default_factory=list)
    literal: bool = True
    """Whether the words were understood and fit, so that any of several twins will do."""
    quantity: int | None = None
    """How many of a stack are meant."""

    @classmethod
    def about_nothing(cls, size: int) -> Self:
        return cls("no_referent", np.zeros(size), 0)

    @classmethod
    def settled_on(cls, referents: list[int], size: int) -> Self:
        mask = mask_of(referents)
        if not mask:
            return cls.about_nothing(size)
        return cls("resolved", flags_of(mask, size) / mask.bit_count(), mask, referents)

    def best_first(self, mask: int) -> list[int]:
        return sorted(indices_of(mask), key=self.probabilities.item, reverse=True)

    def in_doubt(self) -> "Belief":
        """The same, but not to be acted on without a question."""
        outcome = "uncertain" if self.outcome == "resolved" else self.outcome
        return Belief(outcome, self.probabilities, self.contenders, literal=False)
