"""The forms of single English words."""

from whichone.grammar.english.adjectives import graded
from whichone.grammar.english.articles import indefinite_article
from whichone.grammar.english.plurals import counting, plural, singular

__all__ = ["counting", "graded", "indefinite_article", "plural", "singular"]
