"""Fitted meanings for the parts of a phrase that hold by degrees."""
