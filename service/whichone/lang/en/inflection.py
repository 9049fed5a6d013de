"""The forms of single English words."""

from whichone.lang.en.adjectives import graded
from whichone.lang.en.articles import indefinite_article
from whichone.lang.en.plurals import counting, plural, singular

__all__ = ["counting", "graded", "indefinite_article", "plural", "singular"]
