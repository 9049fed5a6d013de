"""Finds the table in a CSV, TSV or xlsx file: its separator, its header and the rows that hold data."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import ClassVar, Protocol

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.spelling import fold
from whichone.datafiles.cells import text_of
from whichone.datafiles.rows import USUAL_SEPARATORS, Row, delimited_rows, workbook_rows
from whichone.fitting.trials.options import Reading
from whichone.fitting.trials.records import RawTrial, fault, listed, log

_SEPARATORS = f"{USUAL_SEPARATORS} :"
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
            return delimited_rows(text, name, separator, strict=strict)

        if not text.strip():
            raise fault(name, "It is empty.")
        # The separator is the one under which there is a header, which holds where sniffing would guess.
        for separator in _SEPARATORS:
            if any(map(self._is_header, rows(separator))):
                return self._records(rows(separator, strict=True))
        raise self._no_header(name, map(rows, USUAL_SEPARATORS))

    def workbook(self, path: Path) -> Iterator[RawTrial]:
        every = workbook_rows(path)
        sheets = {title: rows for title, rows in every.items() if any(map(self._is_header, rows))}
        if not sheets:
            raise self._no_header(path.name, every.values())
        if len(sheets) > 1:
            log.warning("%s: read the sheets %s as one.", path.name, ", ".join(map(shown, sheets)))
        for rows in sheets.values():
            yield from self._records(rows)

    def flat(self, records: Sequence[RawTrial], name: str) -> Iterator[RawTrial]:
        """Trials from records whose fields are a sheet's cells, as in a DataFrame."""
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
        """The trials in the rows under each header.

        A later header starts a new table, as where files were pasted under each other.
        """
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
    """The row without the words "target" and "distractor", which data can hold too."""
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
