"""The files that the commands write."""

import csv
import json
from collections.abc import Collection, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from whichone.contract.errors import WhichOneError, choices_for
from whichone.contract.tabular import TableRow
from whichone.datafiles.cells import as_inert

File = str | PathLike[str]
TABLES = (".csv", ".tsv")


def check_outputs(source: object, *, force: bool, **outputs: tuple[File | None, Collection[str]]) -> None:
    """Refuses files that cannot be written, before the work is done. Each comes with the suffixes that it may
    have. A profile has none, and may exist, since a fit adds to it."""
    taken = {Path(source).resolve(): "the input"} if isinstance(source, str | PathLike) else {}
    for option, (given, suffixes) in outputs.items():
        if given is None:
            continue
        path, cause = Path(given), ""
        if path.resolve() in taken:
            cause = f"it is also {taken[path.resolve()]}, and is left alone."
        elif path.is_dir():
            cause = "it is a folder."
        elif not path.parent.is_dir():
            cause = "its folder does not exist."
        elif suffixes and path.suffix.lower() not in suffixes:
            cause = f"its name must say what kind of file it is. {choices_for(path.suffix, suffixes)}"
        elif suffixes and not force and path.is_file() and path.stat().st_size:
            cause = "it exists, and may have been corrected by hand. Replace it with `force` (--force)."
        if cause:
            raise WhichOneError("cannot_write", f"Cannot write {path}: {cause}", pointer=f"/{option}")
        taken[path.resolve()] = f"the {option}"


def write_table(rows: Sequence[TableRow], path: File) -> None:
    """Writes rows as CSV or TSV, with the byte-order mark that Excel needs to take it for UTF-8."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    try:
        with Path(path).open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
            writer = csv.writer(file, delimiter="\t" if Path(path).suffix.lower() == ".tsv" else ",")
            writer.writerow(map(_cell, columns))
            writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    except OSError as error:
        raise cannot_write(path, error) from None


def write_lines(lines: Iterable[str], path: File) -> None:
    try:
        Path(path).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    except OSError as error:
        raise cannot_write(path, error) from None


def cannot_write(path: File, error: OSError) -> WhichOneError:
    return WhichOneError("cannot_write", f"Cannot write {path}: {error.strerror}")


def _cell(value: Any) -> Any:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return as_inert(value) if isinstance(value, str) else value
