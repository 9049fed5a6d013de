"""Numbers in words."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)


def _spelled(number: int, language: str, rules: str) -> str:
    return _engine(language).format_number(number, ruleset_names=[rules]).text


@lru_cache(maxsize=1024)
def cardinal(number: int, language: str) -> str:
    return _spelled(number, language, "spellout-numbering")


@lru_cache(maxsize=1024)
def ordinal(number: int, language: str) -> str:
    return _spelled(number, language, "spellout-ordinal")
