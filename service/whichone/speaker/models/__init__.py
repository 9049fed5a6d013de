"""The speaker models: which properties hold of which distractor in, a probability for each subset out."""

from whichone.speaker.models.base import Speaker
from whichone.speaker.models.contrast import Contrast
from whichone.speaker.models.distribution import Distribution
from whichone.speaker.models.registry import SPEAKERS, configure

__all__ = ["SPEAKERS", "Contrast", "Distribution", "Speaker", "configure"]
