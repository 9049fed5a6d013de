"""Loads the data in a file or a text: JSON, JSON Lines, CSV, a workbook or a home's .storage folder."""

import os
import re
from pathlib import Path
from typing import Any

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.validation import parse_json
from whichone.datafiles.json_lines import json_records
from whichone.datafiles.records import records_of_rows, records_of_text
from whichone.datafiles.rows import DELIMITED_SUFFIXES, WORKBOOK_SUFFIXES, workbook_rows
from whichone.datafiles.text import decoded, unreadable
from whichone.scene.formats.homeassistant.registries import FILES as HOME_FILES

_JSON_START = re.compile(r'\s*(\[\s*[][{"]|\{\s*["}])')
_JSON_LINE = re.compile(r"^[ \t]*[\[{]", re.MULTILINE)
_JSON_LINES = re.compile(r"\{.*\}[ \t,]*[\r\n]\s*\{")
_JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")


def load(source: Any) -> Any:
    """The data at a path, or in a text that is JSON or has several lines. Anything else is data already."""
    if isinstance(source, bytes):
        return parse_file(source, "The text")
    if isinstance(source, str) and (_JSON_START.match(source) or "\n" in source):
        return parse_file(source.encode(errors="surrogatepass"), "The text")
    if not isinstance(source, str | os.PathLike):
        return source
    path = Path(source)
    if path.is_dir() and (found := [name for name in HOME_FILES if (path / name).exists()]):
        return {name: load(path / name) for name in found}
    try:
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            return _workbook(path)
        return parse_file(path.read_bytes(), str(path))
    except OSError as error:
        raise WhichOneError("cannot_read", f"Cannot read {path}: {error.strerror}.") from None


def parse_file(content: bytes, name: str) -> Any:
    """The data in a file's bytes. A table or JSON Lines gives a list of records."""
    suffix = Path(name).suffix.lower()
    # JSON's own marks are ASCII in any encoding.
    outline = content.decode("ascii", "ignore").replace("\0", "").strip()
    if suffix in _JSON_LINES_SUFFIXES or _JSON_LINES.match(outline):
        records = [record for _, record in json_records(decoded(content, name), name)]
        # One object over several lines is a document, which may wrap its records.
        return records if len(records) > 1 or suffix in _JSON_LINES_SUFFIXES else records[0]
    is_json = suffix == ".json" or _JSON_LINE.search(outline) or len(outline.splitlines()) < 2
    if suffix in DELIMITED_SUFFIXES or not is_json:
        return records_of_text(decoded(content, name), name)
    return parse_json(content, name)


def _workbook(path: Path) -> list[dict[str, Any]]:
    sheets = {
        title: rows for title, rows in workbook_rows(path).items() if any(any(row.cells) for row in rows)
    }
    if len(sheets) > 1:
        raise unreadable(path.name, f"It has several sheets, {shown([*sheets])}. Save one of them as CSV.")
    return records_of_rows(next(iter(sheets.values()), []), path.name, ".")
