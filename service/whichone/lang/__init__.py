"""From a tree to a phrase. Each language is a package here, named by its code."""

from functools import cache
from importlib import import_module

from whichone.lang.base import Grammar
from whichone.meaning.tree import Party


@cache
def grammar_of(language: str, speaker: Party = "agent", addressee: str = "you") -> Grammar:
    grammar: Grammar = import_module(f"{__name__}.{language}").GRAMMAR(speaker, addressee)
    return grammar
