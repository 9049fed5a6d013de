"""Fits the models to what people said, scores them and compares them."""

from whichone.fitting.coding import code
from whichone.fitting.comparison import compare
from whichone.fitting.evaluation import evaluate
from whichone.fitting.fits import fit
from whichone.fitting.simulation import simulate

__all__ = ["code", "compare", "evaluate", "fit", "simulate"]
