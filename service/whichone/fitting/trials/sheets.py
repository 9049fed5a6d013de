"""Finds the table in a CSV, TSV or xlsx file: its separator, its header and the rows that hold data."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, Protocol

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.spelling import fold
from whichone.fitting.trials.cells import as_typed, text_of
from whichone.fitting.trials.options import Reading
from whichone.fitting.trials.records import RawTrial, Row, fault, listed, log

_USUAL_SEPARATORS = ",;\t|"
_SEPARATORS = f"{_USUAL_SEPARATORS} :"
_ROWS_NEAR_THE_TOP = 20


class SheetLayout(Protocol):
    """What the columns under a header mean."""

    needs: ClassVar[str]

    def __init__(self, header: Row, reading: Reading) -> None: ...

    @staticmethod
    def is_header(cells: Sequence[str]) -> bool: ...

    def is_remark(self, cells: Sequence[str]) -> bool: ...

    def records(self, rows: Sequence[Row]) -> Iterable[RawTrial]: ...


class Sheets:
    """Reads rows of cells under a header, in one layout and with the caller's options."""

    def __init__(self, layout: type[SheetLayout], reading: Reading) -> None:
        self.layout, self.reading = layout, reading

    def delimited(self, text: str, name: str) -> Iterator[RawTrial]:
        def rows(separator: str, strict: bool = False) -> Iterator[Row]:
            return _delimited_rows(text, name, separator, strict=strict)

        if not text.strip():
            raise fault(name, "It is empty.")
        # The separator is the one under which there is a header, which holds where sniffing would guess.
        for separator in _SEPARATORS:
            if any(map(self._is_header, rows(separator))):
                return self._records(rows(separator, strict=True))
        raise self._no_header(name, map(rows, _USUAL_SEPARATORS))

    def workbook(self, path: Path) -> Iterator[RawTrial]:
        every = _workbook_rows(path)
        sheets = {title: rows for title, rows in every.items() if any(map(self._is_header, rows))}
        if not sheets:
            raise self._no_header(path.name, every.values())
        if len(sheets) > 1:
            log.warning("%s: read the sheets %s as one.", path.name, ", ".join(map(shown, sheets)))
        for rows in sheets.values():
            yield from self._records(rows)

    def flat(self, records: Sequence[RawTrial], name: str) -> Iterator[RawTrial]:
        """Records whose fields are a sheet's cells, as in a DataFrame."""
        keys = list(dict.fromkeys(key for _, fields in records for key in fields))
        header = Row(name, [key.strip() for key in keys])
        if not self._is_header(header):
            raise self._no_header(name, [[header]])
        rows = [Row(source, [text_of(fields.get(key)) for key in keys]) for source, fields in records]
        return self._records([header, *rows])

    def _is_header(self, row: Row) -> bool:
        return self.layout.is_header(self.reading.renamed(row.cells))

    def _no_header(self, name: str, tables: Iterable[Iterable[Row]]) -> WhichOneError:
        """Says what is wrong with the row that looks most like a header."""
        rows = [[*filter(None, row.cells)] for each in tables for row in islice(each, _ROWS_NEAR_THE_TOP)]
        likeliest = max(rows, key=lambda cells: (self.reading.names_found(cells), len(cells)), default=[])
        self.reading.check_names(Row(name, likeliest))
        return fault(
            name,
            f"No row is a header. One row must name the columns {self.layout.needs}. "
            f"With --column NEW=OLD, others can serve. The widest row has {listed(likeliest, 60)}.",
        )

    def _records(self, rows: Iterable[Row]) -> Iterator[RawTrial]:
        """A later header starts a new table, as where files were pasted under each other."""
        tables: list[tuple[Row, list[Row]]] = []
        for row in rows:
            if tables and list(map(fold, row.cells)) == list(map(fold, tables[-1][0].cells)):
                continue
            if self._is_header(_without_roles(row) if tables else row):
                tables.append((row, []))
            elif tables and any(row.cells):
                tables[-1][1].append(row)
        for header, body in tables:
            self.reading.check_names(header)
            columns = self.layout(Row(header.source, self.reading.renamed(header.cells)), self.reading)
            data = list(_data_rows(body, columns, len(header.cells)))
            yield from columns.records([data[index] for index in self.reading.chosen(header, data)])


def _without_roles(row: Row) -> Row:
    """A row of data can hold the words "target" and "distractor" too."""
    return Row(row.source, ["" if fold(cell) in ("target", "distractor") else cell for cell in row.cells])


def _data_rows(body: Iterable[Row], columns: SheetLayout, width: int) -> Iterator[Row]:
    for source, cells in body:
        padded = cells + [""] * (width - len(cells))
        if columns.is_remark(padded):
            log.warning("%s: passed over %s as a note or total.", source, shown(next(filter(None, cells))))
        elif any(cells[width:]):
            raise fault(source, "It has more cells than the header. Quote a cell that holds the separator.")
        else:
            yield Row(source, padded)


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
            yield Row(f"{name} line {line}", [as_typed(cell.strip()) for cell in cells])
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
    grid = [[text_of(value) for value in row] for row in sheet.iter_rows(values_only=True)]
    for merged in sheet.merged_cells.ranges:
        # A cell merged downwards holds for each of its rows. One merged only sideways is a title.
        if merged.max_row > merged.min_row:
            for row in grid[merged.min_row : merged.max_row]:
                row[merged.min_col - 1] = grid[merged.min_row - 1][merged.min_col - 1]
    return [Row(f"{name} row {number}", cells) for number, cells in enumerate(grid, 1)]
