"""Files of trials, in the forms that researchers keep them."""

from whichone.fitting.trials.reader import read_pact_trials, read_trials

__all__ = ["read_pact_trials", "read_trials"]
