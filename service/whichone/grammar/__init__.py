"""From a description to a phrase, and back. Each language is a package here."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from whichone.grammar.language import Grammar


@cache
def grammar_of(language: str) -> Grammar:
    packages = (f"{__name__}.{path.parent.name}" for path in Path(__file__).parent.glob("*/__init__.py"))
    # English first, since it is always needed and another may not be.
    ordered = sorted(packages, key=lambda package: not package.endswith("english"))
    grammars: Iterator[Grammar] = (import_module(package).GRAMMAR for package in ordered)
    return next(grammar for grammar in grammars if grammar.language == language)
