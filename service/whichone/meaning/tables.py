"""The data files: tab-separated tables, each with a header row."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

PACKAGE = Path(__file__).parents[1]

Value = TypeVar("Value")


class ParsedOnUse(Mapping[str, Value]):
    """Texts by name, each parsed when it is first asked for. A request needs few rows of a large table."""

    def __init__(self, texts: dict[str, str], parse: Callable[[str], Value]) -> None:
        self._texts = texts
        self._parse = parse
        self._parsed: dict[str, Value] = {}

    def __getitem__(self, name: str) -> Value:
        if name not in self._parsed:
            self._parsed[name] = self._parse(self._texts[name])
        return self._parsed[name]

    def __contains__(self, name: object) -> bool:
        return name in self._texts

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    def __len__(self) -> int:
        return len(self._texts)


def table_path(name: str) -> Path:
    """The file of a table: "nouns" is a table of concepts, and "nl/nouns" the Dutch words for them."""
    language, _, table = name.rpartition("/")
    return PACKAGE / (f"lang/{language}" if language else "meaning") / "data" / f"{table}.tsv"


def _lines(name: str) -> list[str]:
    """The rows as text, padded to the header's width. Lines that start with # are comments."""
    lines = table_path(name).read_text(encoding="utf-8").splitlines()
    header, *rows = (line for line in lines if line and line[0] != "#")
    tabs = header.count("\t")
    return [row + "\t" * (tabs - row.count("\t")) for row in rows]


def each_row(name: str) -> Iterator[list[str]]:
    """The cells of one row after another."""
    return (line.split("\t") for line in _lines(name))


def read_table(name: str) -> list[list[str]]:
    """The cells of all rows."""
    return list(each_row(name))


def parsed_rows(name: str, parse: Callable[..., Value]) -> Mapping[str, Value]:
    """What `parse` makes of the other cells of each row, by its first."""
    texts = {line.partition("\t")[0]: line for line in _lines(name)}
    return ParsedOnUse(texts, lambda line: parse(*line.split("\t")[1:]))


@cache
def rows_by_name(name: str) -> Mapping[str, tuple[str, ...]]:
    """The other cells of each row, by its first."""
    return parsed_rows(name, lambda *cells: cells)


def split_cell(cell: str) -> tuple[str, ...]:
    """The items of a cell that holds a list."""
    return tuple(cell.split(", ")) if cell else ()
