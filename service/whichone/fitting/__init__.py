"""Fits the models to what people said, scores them and compares them."""

from whichone.fitting.comparison import compare
from whichone.fitting.evaluation import evaluate
from whichone.fitting.fits import fit
from whichone.fitting.simulation import simulate

__all__ = ["compare", "evaluate", "fit", "simulate"]
