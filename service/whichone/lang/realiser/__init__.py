"""Puts a tree into words, in any language."""

from whichone.lang.realiser.predicates import predicate
from whichone.lang.realiser.referents import is_with, realise, realise_parts, relation_words
from whichone.lang.realiser.translation import untranslated

__all__ = ["is_with", "predicate", "realise", "realise_parts", "relation_words", "untranslated"]
