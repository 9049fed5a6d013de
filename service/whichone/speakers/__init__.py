"""The speaker models: which properties hold of which distractor in, a probability for each subset out."""

from whichone.speakers.contrast import Contrast
from whichone.speakers.distribution import Distribution
from whichone.speakers.registry import SPEAKERS, configure
from whichone.speakers.speaker import Speaker

__all__ = ["SPEAKERS", "Contrast", "Distribution", "Speaker", "configure"]
