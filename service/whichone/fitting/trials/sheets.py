"""Finds the table in a CSV, TSV or xlsx file: its separator, its header and the rows that hold data."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.spelling import fold
from whichone.fitting.trials.records import Record, fault, log

_SEPARATORS = ",;\t| :"


class Row(NamedTuple):
    source: str
    cells: list[str]


class Layout(Protocol):
    """What the columns under a header mean."""

    needs: ClassVar[str]

    def __init__(self, header: Row) -> None: ...

    @staticmethod
    def is_header(cells: Sequence[str]) -> bool: ...

    def is_remark(self, cells: Sequence[str]) -> bool: ...

    def records(self, rows: Sequence[Row]) -> Iterable[Record]: ...


def delimited_records(text: str, name: str, layout: type[Layout]) -> Iterator[Record]:
    # The separator is the one under which there is a header, which holds where sniffing would guess.
    for separator in _SEPARATORS:
        if any(layout.is_header(row.cells) for row in _delimited_rows(text, name, separator, strict=False)):
            return _records(_delimited_rows(text, name, separator, strict=True), layout)
    raise _no_header(name, layout) if text.strip() else fault(name, "It is empty.")


def workbook_records(path: Path, layout: type[Layout]) -> Iterator[Record]:
    sheets = {
        title: rows
        for title, rows in _workbook_rows(path).items()
        if any(layout.is_header(row.cells) for row in rows)
    }
    if not sheets:
        raise _no_header(path.name, layout)
    if len(sheets) > 1:
        log.warning("%s: read the sheets %s as one.", path.name, ", ".join(map(shown, sheets)))
    for rows in sheets.values():
        yield from _records(rows, layout)


def _no_header(name: str, layout: type[Layout]) -> WhichOneError:
    return fault(name, f"No row is a header. One row must name the columns {layout.needs}.")


def _records(rows: Iterable[Row], layout: type[Layout]) -> Iterator[Record]:
    """A later header starts a new table, as where files were pasted under each other."""
    tables: list[tuple[Row, list[Row]]] = []
    for row in rows:
        if layout.is_header(row.cells):
            if not tables or list(map(fold, row.cells)) != list(map(fold, tables[-1][0].cells)):
                tables.append((row, []))
        elif tables and any(row.cells):
            tables[-1][1].append(row)
    for header, body in tables:
        columns, data = layout(header), []
        for source, cells in body:
            padded = cells + [""] * (len(header.cells) - len(cells))
            if columns.is_remark(padded):
                log.warning(
                    "%s: passed over %s as a note or total.", source, shown(next(filter(None, cells)))
                )
            elif any(cells[len(header.cells) :]):
                raise fault(
                    source, "It has more cells than the header. Quote a cell that holds the separator."
                )
            else:
                data.append(Row(source, padded))
        yield from columns.records(data)


def _delimited_rows(text: str, name: str, separator: str, *, strict: bool) -> Iterator[Row]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            # A stray quote swallows the rows after it, up to the next quote or the end of the file.
            if strict and (reader.line_num > line or line == len(lines)):
                row = [each.rstrip(" \n") for each in lines[line - 1 : reader.line_num]]
                if "".join(row).count('"') % 2 and any("\n" in cell for cell in cells):
                    raise csv.Error("a quote is not closed")
            yield Row(f"{name} line {line}", [cell.strip() for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise fault(f"{name} line {line}", f"Not CSV: {error}.") from None


def _workbook_rows(path: Path) -> dict[str, list[Row]]:
    try:
        import openpyxl  # type: ignore[import-untyped, unused-ignore]
    except ImportError:
        raise fault(path.name, "Reading xlsx needs an extra: pip install '.[fit]' in a clone.") from None
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            workbook = openpyxl.load_workbook(file, data_only=True)
        except Exception:  # openpyxl lets through whatever its zip and XML parsers raise.
            raise fault(path.name, "It is not an xlsx workbook, or is damaged or encrypted.") from None
    return {
        sheet.title: _sheet_rows(sheet, f"{path.name} sheet {shown(sheet.title)}")
        for sheet in workbook.worksheets
        if sheet.sheet_state == "visible"
    }


def _sheet_rows(sheet: Any, name: str) -> list[Row]:
    grid = [[_cell_text(value) for value in row] for row in sheet.iter_rows(values_only=True)]
    for merged in sheet.merged_cells.ranges:
        # A cell merged downwards holds for each of its rows. One merged only sideways is a title.
        if merged.max_row > merged.min_row:
            for row in grid[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return [Row(f"{name} row {number}", cells) for number, cells in enumerate(grid, 1)]


def _cell_text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()
