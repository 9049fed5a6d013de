"""What a cell in a sheet of trials stands for: a label, a count or an attribute's value."""

import ast
import re
from typing import Any
from unicodedata import normalize

from whichone.contract.errors import shown
from whichone.datafiles.cells import UNKNOWN, is_missing
from whichone.fitting.trials.records import fault

_TRUE, _FALSE = {"true", "yes", "waar", "ja"}, {"false", "no", "onwaar", "nee"}
_NUMBER = re.compile(r"[-+]?\d[\d.,'\s]*%?")
_WHOLE = re.compile(r"\+?(-?\d{1,15})(?:[.,](?:00?|0{4,}))?")
_DECIMAL = re.compile(r"[-+]?\d*[.,]\d+")
_EXPONENT = re.compile(r"\d([.,]\d+)?[eE]\+?\d\d?")
_GROUPING = re.compile(r"(?<=\d)['\s](?=\d{3}\b)")


def is_filler(value: Any) -> bool:
    """Whether this is what programs write for a distractor that is not there."""
    if isinstance(value, list):
        return not value
    return value is None or (isinstance(value, str) and (is_missing(value) or value.lower() == "none"))


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def label(cell: str) -> str:
    """A cell as a label, without the ".0" that a spreadsheet adds to a whole number."""
    whole = _WHOLE.fullmatch(cell)
    return whole[1] if whole else cell


def comparable(cell: str) -> str:
    """The form in which two ways of typing one label are equal."""
    return " ".join(label(normalize("NFKC", cell).strip()).casefold().removesuffix(".").split())


def count(cell: str, source: str) -> int:
    if whole := _WHOLE.fullmatch(_GROUPING.sub("", cell)):
        return int(whole[1])
    if _EXPONENT.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return int(number)
    got = f"got {shown(cell)}" if cell else "the cell is empty"
    raise fault(source, f"`count` is a whole number of people, with no thousands separator; {got}.")


def attribute_value(cell: str, source: str) -> Any:
    """The value that a cell gives an attribute.

    Whole numbers stay text, since in an experiment they are levels that people can name.
    """
    word = cell.lower()
    if word in UNKNOWN:
        return None
    if word in _TRUE or word in _FALSE:
        return word in _TRUE
    if cell.startswith(("[", "{")):
        try:
            return ast.literal_eval(cell)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            raise fault(source, f'{shown(cell)} is not a list such as ["wet", "chipped"].') from None
    text = label(cell)
    return float(text.replace(",", ".")) if _DECIMAL.fullmatch(text) else text
