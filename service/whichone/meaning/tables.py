"""The data files: tab-separated tables, each with a header row."""

from functools import cache
from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def table_path(name: str) -> Path:
    """The file of a table: "nouns" is a table of concepts, and "nl/nouns" the Dutch words for them."""
    language, _, table = name.rpartition("/")
    return PACKAGE / (f"lang/{language}" if language else "meaning") / "data" / f"{table}.tsv"


def read_table(name: str) -> list[list[str]]:
    """The rows, padded to the header's width. Lines that start with # are comments."""
    lines = table_path(name).read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if line and line[0] != "#")
    return [row + [""] * (len(header) - len(row)) for row in rows]


@cache
def rows_by_name(name: str) -> dict[str, list[str]]:
    """The other cells of each row, by its first. Read once and shared, so not to be changed."""
    return {first: cells for first, *cells in read_table(name)}


def split_cell(cell: str) -> tuple[str, ...]:
    """The items of a cell that holds a list."""
    return tuple(cell.split(", ")) if cell else ()
