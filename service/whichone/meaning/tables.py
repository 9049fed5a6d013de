"""The data files: tab-separated tables, each with a header row."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]


def table_path(name: str) -> Path:
    """ "nouns" is a table of concepts, and "nl/nouns" the Dutch words for them."""
    language, _, table = name.rpartition("/")
    return PACKAGE / (f"lang/{language}" if language else "meaning") / "data" / f"{table}.tsv"


def read_table(name: str) -> list[list[str]]:
    """The rows, padded to the header's width. Lines that start with # are comments."""
    lines = table_path(name).read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if line and line[0] != "#")
    return [row + [""] * (len(header) - len(row)) for row in rows]


def split_cell(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(", ")) if cell else ()
