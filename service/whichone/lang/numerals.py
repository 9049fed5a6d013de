"""Numbers in words."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

# Without its accents, the Dutch for 1 reads as the indefinite article.
_DUTCH_ONE = re.compile(r"\been\b")


@cache
def _engine(language: str) -> "RbnfEngine":
    from unicode_rbnf import RbnfEngine

    return RbnfEngine.for_language(language)


def _spelled(number: int, language: str, rules: str) -> str:
    return _engine(language).format_number(number, ruleset_names=[rules]).text


@lru_cache(maxsize=1024)
def cardinal(number: int, language: str) -> str:
    text = _spelled(number, language, "spellout-numbering")
    return _DUTCH_ONE.sub("één", text) if language == "nl" else text


@lru_cache(maxsize=1024)
def ordinal(number: int, language: str) -> str:
    return _spelled(number, language, "spellout-ordinal")
