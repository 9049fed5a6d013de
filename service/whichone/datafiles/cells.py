"""The text of a cell: whether it holds a value, and how it is kept from running as a formula."""

import re
from typing import Any

UNKNOWN = {
    "na",
    "n/a",
    "#n/a",
    "nan",
    "<na>",
    "null",
    "undefined",
    "unknown",
    "?",
    "#div/0!",
    "#value!",
    "#ref!",
    "#num!",
}
_DASHES = {"", "-", "--", "\N{EN DASH}", "\N{EM DASH}"}
_FORMULA = re.compile(r"['\s]*[-=+@]")


def is_blank(cell: str) -> bool:
    return cell in _DASHES


def is_missing(cell: str) -> bool:
    return is_blank(cell) or cell.lower() in UNKNOWN


def text_of(value: Any) -> str:
    """A value of a workbook, a DataFrame or JSON, as it would stand in a CSV file."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def as_inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless an apostrophe stands in front."""
    return f"'{text}" if _FORMULA.match(text) else text


def as_typed(cell: str) -> str:
    """Undoes `as_inert`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
