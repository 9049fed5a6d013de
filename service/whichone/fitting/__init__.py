"""Fits the models to what people said, scores them and compares them."""

from whichone.fitting.comparison import compare
from whichone.fitting.evaluation import evaluate
from whichone.fitting.fits import fit

__all__ = ["compare", "evaluate", "fit"]
