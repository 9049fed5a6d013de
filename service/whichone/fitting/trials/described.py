"""From what a researcher wrote under `described` to the objects' own keys."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from whichone.contract import limits
from whichone.contract.errors import choices_for, shown
from whichone.contract.spelling import attribute_name, fold, split_words
from whichone.fitting.trials.records import fault

_SEPARATOR = re.compile(r"[,;+|/&\n]")
_R_VECTOR = re.compile(r"^c(?=\()")
_FILLERS = {"", "and", "only", "none", "nothing"}


def attribute_keys(objects: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """The first spelling of each attribute that some object in the file has, by its name."""
    spellings = dict.fromkeys(key for each in objects for key in each if isinstance(key, str))
    keys: dict[str, str] = {}
    # Every phrase has a noun, also where no object states one.
    for key in [*spellings, "type"]:
        keys.setdefault(attribute_name(key), key)
    keys.pop("id", None)
    return keys


def is_named(key: str, cells: Iterable[str]) -> bool:
    """Whether any of these cells of `described` may name the attribute."""
    return any(fold(key) in fold(cell) or attribute_name(key) in fold(cell) for cell in cells)


def described_names(described: Any, keys: Mapping[str, str], source: str) -> Any:
    """The keys that a `described` cell names.

    What is neither text nor a list of texts is left for validation to refuse.
    """
    if isinstance(described, str):
        described = _SEPARATOR.split(_R_VECTOR.sub("", described))
    if not isinstance(described, list) or not all(isinstance(part, str) for part in described):
        return described
    return list(dict.fromkeys(key for part in described for key in _keys_in(part, keys, source)))


def _keys_in(part: str, keys: Mapping[str, str], source: str) -> list[str]:
    """Splits a run of words into the objects' keys: "Hair Colour Size" is hair colour and size."""
    if len(part) > limits.TEXT_LENGTH:
        raise fault(source, f"`described` is longer than {limits.TEXT_LENGTH:,} characters.")
    if key := keys.get(attribute_name(part)):
        return [key]
    words = split_words(part.replace("-", " ").replace(".", " "))
    # readings[n] holds up to two ways of reading the first n words.
    readings: list[list[list[str]]] = [[[]]]
    for end in range(1, len(words) + 1):
        found = []
        for start in range(max(end - 6, 0), end):
            if key := keys.get(attribute_name(" ".join(words[start:end]))):
                found += [[*before, key] for before in readings[start]]
        if not found and fold(words[end - 1]) in _FILLERS:
            found = readings[-1]
        readings.append([each for index, each in enumerate(found) if each not in found[:index]][:2])
    if len(readings[-1]) == 1:
        return readings[-1][0]
    if readings[-1]:
        first, second = readings[-1]
        raise fault(source, f"{shown(part)} can mean {first} or {second}. Put commas between the names.")
    wrong = " ".join(words[max(index for index, each in enumerate(readings) if each) :])
    raise fault(
        source,
        f"`described` names {shown(wrong)}, an attribute that no object in the file has. "
        + choices_for(wrong, keys.values()),
    )
