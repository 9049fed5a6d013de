"""The words of a key, and the lists of them in `fields.tsv` that tell what kind of field it is."""

import re
from functools import cache, lru_cache
from itertools import dropwhile

from whichone.contract.base import LANGUAGES
from whichone.contract.spelling import fold
from whichone.lang.vocabulary.compounds import plain_words
from whichone.meaning.tables import read_table, split_cell

LONGEST_ENTRY = 3

_SEPARATORS = re.compile(r"[-.:/()\[\]]")


@cache
def listed(use: str) -> dict[str, int]:
    """The folded words of a row, each with its place in it. Keys may be in any language, so all count."""
    rows = (row for language in LANGUAGES for row in read_table(f"{language}/fields") if row[0] == use)
    words = dict.fromkeys(fold(word) for _, cell in rows for word in split_cell(cell))
    return {word: place for place, word in enumerate(words)}


@lru_cache(maxsize=4_096)
def words_of(key: str) -> tuple[str, ...]:
    """The folded words of a key: ("customer", "first", "name") for "customer.firstName"."""
    return tuple(filter(None, map(fold, spelled_words(key))))


def spelled_words(key: str) -> list[str]:
    """The words of a key as they are written in a phrase."""
    return plain_words(_SEPARATORS.sub(" ", key))


@lru_cache(maxsize=16_384)
def ends_in(key: str, use: str) -> bool:
    """Whether the key's last words are on a list: "work_phone" ends in an address."""
    words = words_of(key)
    return any("".join(words[-count:]) in listed(use) for count in range(1, LONGEST_ENTRY + 1))


@lru_cache(maxsize=16_384)
def mentions(key: str, use: str) -> bool:
    """Whether any words of the key are on a list: "password_hint" mentions a secret."""
    words = words_of(key)
    runs = (
        words[start : start + count] for start in range(len(words)) for count in range(1, LONGEST_ENTRY + 1)
    )
    return any("".join(run) in listed(use) for run in runs)


def without_wrapper(key: str) -> str:
    """A dotted key without the records that only hold the object's own fields, such as `properties`."""
    *parents, last = key.split(".")
    return ".".join([*dropwhile(lambda parent: fold(parent) in listed("wrapper"), parents), last])
