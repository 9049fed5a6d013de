"""The input of a speaker model."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(slots=True, unsafe_hash=True)  # Never changed, but a frozen one is slow to make.
class Contrast:
    """All that a speaker sees: which of the target's properties may hold of which distractor.

    No distractor has every property.
    """

    attributes: Sequence[str]  # of each property, sorted; the items of a list repeat theirs
    fits: Sequence[int]  # for each property, a bit for each distractor that may have it
    distractors: int  # a bit for each distractor
    head: int | None  # which property is the head noun, where that rules something out
    atypical: Sequence[float] = ()  # of each property, from -1 (usual for the noun) to 1; empty for all 0
