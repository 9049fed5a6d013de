"""Fits and scores the listener on what people said."""
