"""Turns a table with a header into records: one for each row, with a key for each column."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from whichone.contract.errors import shown
from whichone.contract.spelling import fold
from whichone.datafiles.cells import is_blank
from whichone.datafiles.columns import column_values, decimal_mark, is_figure
from whichone.datafiles.rows import USUAL_SEPARATORS, Row, delimited_rows
from whichone.datafiles.text import unreadable

# What was passed over is a warning here; Python prints it unless the program sets up logging itself.
log = logging.getLogger("whichone.records")

ROWS_NEAR_THE_TOP = 50
_TOTAL = re.compile(r"(grand |sub|eind)?(totals?|totaal|sum):?", re.IGNORECASE)


def records_of_text(text: str, name: str) -> list[dict[str, Any]]:
    """The records of CSV, or of a text with another usual separator."""
    separator = max(USUAL_SEPARATORS, key=lambda each: _regularity(text, each))
    rows = list(delimited_rows(text, name, separator, strict=True))
    return records_of_rows(rows, name, "." if separator == "," else None)


def records_of_rows(rows: Sequence[Row], name: str, usual_mark: str | None) -> list[dict[str, Any]]:
    """`usual_mark` is the decimal mark to assume where no cell shows it, if the kind of file has one."""
    header, body = _header_and_body(rows, name)
    data = list(_data_rows(header, body))
    _refuse_row_of_units(data)
    mark = decimal_mark(data) or usual_mark
    records: list[dict[str, Any]] = [{} for _ in data]
    for column, key in enumerate(header.cells):
        filled = [number for number, row in enumerate(data) if key and not is_blank(row.cells[column])]
        cells = [(data[number].source, data[number].cells[column]) for number in filled]
        for number, value in zip(filled, column_values(cells, mark), strict=True):
            records[number][key] = value
    return records


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many rows near the top a separator cuts into the same number of cells, and that number."""
    rows = islice(delimited_rows(text, "", separator, strict=False), ROWS_NEAR_THE_TOP)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 1))


def _filled(row: Row) -> set[int]:
    return {column for column, cell in enumerate(row.cells) if cell}


def _header_and_body(rows: Sequence[Row], name: str) -> tuple[Row, Sequence[Row]]:
    """The header is the first row about as full as the rows below. What stands above it is a title."""
    top = [_filled(row) for row in rows[:ROWS_NEAR_THE_TOP]]
    used = set[int]().union(*top)
    if not used:
        raise unreadable(name, "It is empty.")
    # R and pandas give their column of row numbers no heading.
    headed = (used - {min(used)} if len(used) > 2 else used).issubset
    fullest = max(range(len(top)), key=lambda number: len(top[number]))
    place = next((number for number, filled in enumerate(top) if headed(filled)), None)
    if place is None or (place > fullest and not headed(top[fullest])):
        place = fullest
    header = rows[place]
    _check_header(header, rows[:place])
    return header, rows[place + 1 :]


def _check_header(header: Row, above: Sequence[Row]) -> None:
    keys = [cell for cell in header.cells if cell]
    if wide := next((row for row in above if len(_filled(row)) > max(2, len(keys) / 2)), None):
        raise unreadable(wide.source, "This looks like the header, but a column that has values has no name.")
    if figures := [key for key in keys if is_figure(key)]:
        detail = f"The first row must name the columns, but it holds the value {shown(figures[0])}."
        raise unreadable(header.source, detail)
    if twice := [key for key, count in Counter(map(str.casefold, keys)).items() if count > 1]:
        raise unreadable(header.source, f"Two columns are headed {shown(twice[0])}. Rename or remove one.")


def _data_rows(header: Row, body: Sequence[Row]) -> Iterator[Row]:
    width, heading = len(header.cells), [*map(fold, header.cells)]
    first = min(_filled(header))
    for row in body:
        if not any(row.cells) or [*map(fold, row.cells)] == heading:
            continue
        if _is_remark(row, header):
            log.warning(
                "%s: passed over %s as a note or total.", row.source, shown(next(filter(None, row.cells)))
            )
        elif any(column > first for column in _filled(row) - _filled(header)):
            detail = "A cell has no heading. Name its column, or quote a cell that holds the separator."
            raise unreadable(row.source, detail)
        else:
            yield Row(row.source, row.cells + [""] * (width - len(row.cells)))


def _refuse_row_of_units(data: Sequence[Row]) -> None:
    """Refuses a first row that has only words, each of them above a column of numbers."""
    if len(data) > 2 and all(
        not is_figure(data[0].cells[column]) and all(is_figure(row.cells[column]) for row in data[1:])
        for column in _filled(data[0])
    ):
        raise unreadable(data[0].source, 'This looks like a row of units. Put them in the header: "mass_kg".')


def _is_remark(row: Row, header: Row) -> bool:
    """Whether a row is a total, or a line of text that was typed across the table."""
    first, *others = filter(None, row.cells)
    if _TOTAL.fullmatch(first):
        return all(map(is_figure, others))
    is_sentence = first.startswith(("#", "```")) or ": " in first or len(first.split()) > 3
    return not others and is_sentence and len(_filled(header)) > 1
