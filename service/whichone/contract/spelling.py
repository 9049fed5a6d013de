"""Letter case, spaces, snake_case and CamelCase make no difference to a name or a value."""

import csv
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from whichone.contract import limits
from whichone.contract.errors import WhichOneError, shown

_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[\s_\x00-\x1f\x7f-\x9f]+")
_NOT_LETTERS = re.compile(r"[\W_]+")
_SIGN = re.compile(r"(?<!\w)-(?=\d)")
_DECIMAL_POINT = re.compile(r"(?<=\d)[.,](?=\d)")
_SUFFIX_SIGN = re.compile(r"(?<=\w)[+#]+(?!\w)")
_ACCENTS = re.compile("[\u0300-\u036f]")


def split_words(text: str) -> list[str]:
    """The words of a text, whether spaces, underscores or capitals divide them."""
    return [word for word in _WORD_BOUNDARY.split(text) if word]


@lru_cache(maxsize=16_384)
def fold(text: str) -> str:
    """The form under which two spellings of the same words are equal."""
    if text.isascii() and text.isalpha():
        return text.lower()
    text = _DECIMAL_POINT.sub("point", _SIGN.sub("minus", text))
    text = _SUFFIX_SIGN.sub(lambda signs: signs[0].replace("+", "plus").replace("#", "sharp"), text)
    return _NOT_LETTERS.sub("", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold())


@cache
def _same_attributes() -> dict[str, str]:
    """The attribute that each key of any language's keys.tsv stands for, as profiles name no language."""
    tables = Path(__file__).parents[1].glob("lang/*/data/keys.tsv")
    lines = (line for table in tables for line in table.read_text(encoding="utf-8").splitlines()[2:])
    return {key: name for name, keys in csv.reader(lines, delimiter="\t") for key in keys.split(", ")}


@lru_cache(maxsize=4_096)
def attribute_name(key: str) -> str:
    """The name that models and profiles know an attribute by: "hair_color" is "haircolour"."""
    if len(key) > limits.VALUE_LENGTH:
        # Refused here, so that no such key is worked on or stays in a cache.
        raise WhichOneError(
            "limit_exceeded", f"A key has at most {limits.VALUE_LENGTH} characters; got {shown(key)}."
        )
    name = fold(key).replace("color", "colour")
    return _same_attributes().get(name, name)
