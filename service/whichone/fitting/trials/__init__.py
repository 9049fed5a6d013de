"""Files of trials, in the forms that researchers keep them."""

from whichone.fitting.trials.options import ReadingOptions
from whichone.fitting.trials.reader import Trials, name_of, read_pact_trials, read_scenes, read_trials

__all__ = ["ReadingOptions", "Trials", "name_of", "read_pact_trials", "read_scenes", "read_trials"]
