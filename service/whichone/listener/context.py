"""What the listener knows besides a phrase's own words."""

from collections.abc import Callable
from dataclasses import dataclass, field

from whichone.listener.likelihood import Recalled
from whichone.listener.posterior import Floats
from whichone.meaning.tree import Party, Referent
from whichone.meaning.utterance import Utterance


@dataclass(frozen=True, slots=True)
class Context:
    """The candidates, who speaks, and the evidence from outside the phrase."""

    among: int
    speaker: Party = "viewer"
    cautious: bool = False
    evidence: Floats | float = 0.0
    """Log weights from the dialogue, or from where the speaker points."""
    is_pointing: bool = False
    recall: Callable[[int], Recalled] = lambda pool: {}
    reweigh: Callable[[Referent, int, Floats], Floats] | None = None
    """Replaces the odds, for the pragmatic listener."""
    utterance: Utterance = field(default_factory=Utterance)
    """The clause that the phrase is part of."""
