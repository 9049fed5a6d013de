"""The rows of a delimited text or of a workbook, with their cells as text."""

import csv
import io
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from whichone.contract.errors import shown
from whichone.datafiles.cells import as_typed, text_of
from whichone.datafiles.text import unreadable

DELIMITED_SUFFIXES = {".csv", ".tsv", ".tab"}
WORKBOOK_SUFFIXES = {".xlsx", ".xlsm"}
USUAL_SEPARATORS = ",;\t|"


class Row(NamedTuple):
    source: str
    """The file and the line, for messages."""
    cells: list[str]


def delimited_rows(text: str, name: str, separator: str, *, strict: bool) -> Iterator[Row]:
    """The rows under one separator. Without `strict`, they just end where the text is not CSV."""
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
            yield Row(f"{name} line {line}", [as_typed(cell.strip()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise unreadable(f"{name} line {line}", f"Not CSV: {error}.") from None


def workbook_rows(path: Path) -> dict[str, list[Row]]:
    """The rows of each visible sheet, by its title."""
    try:
        import openpyxl  # type: ignore[import-untyped, unused-ignore]
    except ImportError:
        raise unreadable(path.name, "Reading xlsx needs an extra: pip install '.[fit]' in a clone.") from None
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            workbook = openpyxl.load_workbook(file, data_only=True)
        except Exception:  # openpyxl lets through whatever its zip and XML parsers raise.
            raise unreadable(path.name, "It is not an xlsx workbook, or is damaged or encrypted.") from None
    return {
        sheet.title: _sheet_rows(sheet, f"{path.name} sheet {shown(sheet.title)}")
        for sheet in workbook.worksheets
        if sheet.sheet_state == "visible"
    }


def _sheet_rows(sheet: Any, name: str) -> list[Row]:
    grid = [[text_of(value) for value in row] for row in sheet.iter_rows(values_only=True)]
    for merged in sheet.merged_cells.ranges:
        # A cell merged downwards holds for each of its rows. One merged only sideways is a title.
        if merged.max_row > merged.min_row:
            for row in grid[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return [Row(f"{name} row {number}", cells) for number, cells in enumerate(grid, 1)]
