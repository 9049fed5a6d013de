"""The values of a table's column, which are numbers only if all its cells are."""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from pydantic_core import from_json

from whichone.contract.errors import shown
from whichone.datafiles.cells import UNKNOWN
from whichone.datafiles.rows import Row
from whichone.datafiles.text import unreadable

_BOOLEANS = {"true": True, "false": False, "waar": True, "onwaar": False}
_FIGURE = re.compile(r"[-+]?\d[\d.,:/\s-]*%?")
_SPACERS = str.maketrans("\N{MINUS SIGN}", "-", "'")
# By decimal mark. A leading zero or plus, or more digits than a float holds, makes a code.
_NUMBERS = {
    mark: re.compile(
        rf"-?(0|[1-9]\d{{0,14}}|[1-9]\d{{0,2}}([{group}]\d{{3}})+)([{mark}]\d+)?([eE][-+]\d\d?)?"
    )
    for mark, group in (".,", ",.")
}


def is_figure(cell: str) -> bool:
    """Whether a cell holds a number, a date or a time, and no words."""
    return _FIGURE.fullmatch(cell) is not None


def decimal_mark(rows: Sequence[Row]) -> str | None:
    """The decimal mark, if the cells that can be read in only one way agree on it."""
    marks = {
        readings[0]
        for row in rows
        for cell in row.cells
        if ("," in cell or "." in cell) and len(readings := [*_readings(cell)]) == 1
    }
    return marks.pop() if len(marks) == 1 else None


def column_values(cells: Sequence[tuple[str, str]], mark: str | None) -> list[Any]:
    """The value of each cell, which comes after its place in the file. `mark` settles what 1,234 is."""
    known = [(source, cell) for source, cell in cells if cell.lower() not in UNKNOWN]
    readings = {cell: _readings(cell) for _, cell in known}
    marks = set(_NUMBERS).intersection(*readings.values())
    if not marks:
        return [_value(cell) for _, cell in cells]
    if len(marks) > 1 and mark is None:
        for source, cell in known:
            if len(set(readings[cell].values())) > 1:
                either = " or ".join(map(str, sorted(readings[cell].values())))
                detail = f"{shown(cell)} may be {either}. Save the file with commas between its cells."
                raise unreadable(source, detail)
    chosen = mark if mark in marks else marks.pop()
    return [readings[cell][chosen] if cell in readings else None for _, cell in cells]


def _readings(cell: str) -> dict[str, float]:
    """The number that a cell is under each decimal mark that fits it."""
    text = normalize("NFKC", cell).translate(_SPACERS)
    numbers = {
        mark: float(text.replace("," if mark == "." else ".", "").replace(mark, "."))
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(text)
    }
    return {mark: int(number) if number.is_integer() else number for mark, number in numbers.items()}


def _value(cell: str) -> Any:
    if cell.lower() in UNKNOWN:
        return None
    # A list or a record, as JSON or as pandas writes it.
    for read in (from_json, ast.literal_eval) if cell.startswith(("[", "{")) else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(value := read(cell), list | dict):
                return value
    return _BOOLEANS.get(cell.lower(), cell)
