"""The data files: tab-separated tables under `data/`, each with a header row."""

from pathlib import Path

DATA = Path(__file__).with_name("data")


def read_table(name: str) -> list[list[str]]:
    """The rows of `data/NAME.tsv`, padded to the header's width. Lines that start with # are comments."""
    lines = (DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    header, *rows = (line.split("\t") for line in lines if line and line[0] != "#")
    return [row + [""] * (len(header) - len(row)) for row in rows]


def split_cell(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(", ")) if cell else ()
