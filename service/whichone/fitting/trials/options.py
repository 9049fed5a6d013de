"""How to read a file that was not laid out for us: which columns, which rows, and what a cell packs."""

import operator
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.spelling import attribute_name, fold
from whichone.datafiles.cells import is_missing, text_of
from whichone.datafiles.rows import Row
from whichone.fitting.trials import cells
from whichone.fitting.trials.patterns import Pattern
from whichone.fitting.trials.records import fault, listed, log

_CONDITION = re.compile(r"(.+?)(!=|<=|>=|==?|<|>)(.*)", re.DOTALL)
_ORDERS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class ReadingOptions(TypedDict, total=False):
    columns: Mapping[str, str]
    """New names for old: {"text": "refExp", "distractor*": "alt*Name"}. A star stands for a number."""
    where: str | Sequence[str] | Mapping[str, Any]
    """The rows to keep: ["block!=practice", "round>2"], or {"block": ["a", "b"]}."""
    pattern: str | Sequence[str]
    """The attributes in a cell that holds a whole object: "{size}_{colour}_{type}"."""
    never: str | Sequence[str]
    """Attributes to leave out of every object."""
    missing: str | Sequence[str]
    """More words that stand for no value."""


class Condition(NamedTuple):
    column: str
    sign: str
    values: list[str]

    def holds(self, cell: str, source: str) -> bool:
        if self.sign not in _ORDERS:
            return (cells.comparable(cell) in map(cells.comparable, self.values)) == (self.sign != "!=")
        if is_missing(cell):
            return False
        return _ORDERS[self.sign](_number(cell, source), _number(self.values[0], "--where"))

    def warn_of_absent_values(self, column: Sequence[str], source: str) -> None:
        """Warns of a condition's value that no row has, as a misspelt one would choose the wrong rows."""
        found = {cells.comparable(cell): cell for cell in column}
        for value in self.values if self.sign not in _ORDERS else ():
            if cells.comparable(value) not in found:
                absent = f"{shown(value)} under {shown(self.column)}"
                log.warning("%s: no row has %s, only %s.", source, absent, listed([*found.values()]))


class Reading:
    def __init__(
        self,
        columns: Mapping[str, str] | None = None,
        where: str | Sequence[str] | Mapping[str, Any] = (),
        pattern: str | Sequence[str] = (),
        never: str | Sequence[str] = (),
        missing: str | Sequence[str] = (),
    ) -> None:
        self.renames = {old: (_heading_pattern(new, old), new) for new, old in (columns or {}).items()}
        if len(self.renames) < len(columns or {}):
            raise WhichOneError("invalid_request", "A column can have only one new name.", pointer="/columns")
        # Every row is tried as a header, and most cells recur.
        self._new_name = lru_cache(maxsize=1 << 14)(self._find_new_name)
        self.conditions = _conditions(where)
        self.patterns = [Pattern(each) for each in _several(pattern)]
        self.never = {attribute_name(name): name for name in _several(never)}
        self.missing = {word.strip().lower() for word in _several(missing)}

    def known(self, cell: str) -> str:
        return "NA" if cell.lower() in self.missing else cell

    def renamed(self, headings: list[str]) -> list[str]:
        """The headings under their new names. A heading that a renamed column takes over is left empty."""
        if not self.renames:
            return headings
        new = [self._new_name(heading) for heading in headings]
        taken = {fold(name) for name in new if name}
        return [name or ("" if fold(old) in taken else old) for name, old in zip(new, headings, strict=True)]

    def names_found(self, headings: Sequence[str]) -> int:
        return sum(self._new_name(heading) is not None for heading in headings)

    def check_names(self, header: Row) -> None:
        for old, (pattern, _) in self.renames.items():
            if not any(pattern.fullmatch(fold(heading)) for heading in header.cells):
                raise _no_column(old, header)

    def chosen(self, header: Row, rows: Sequence[Row]) -> Sequence[int]:
        """The places of the rows that meet every condition."""
        kept: Sequence[int] = range(len(rows))
        for condition in self.conditions:
            column = self._column(condition.column, header)
            condition.warn_of_absent_values([row.cells[column] for row in rows], header.source)
            kept = [at for at in kept if condition.holds(rows[at].cells[column], rows[at].source)]
        return kept

    def _find_new_name(self, heading: str) -> str | None:
        for pattern, new in self.renames.values():
            if match := pattern.fullmatch(fold(heading)):
                return new.replace("*", match[1]) if match.groups() else new
        return None

    def _column(self, name: str, header: Row) -> int:
        """The column that a condition names, by its new name or else by its old one."""
        for headings in (self.renamed(header.cells), header.cells):
            if fold(name) in (folded := [*map(fold, headings)]):
                return folded.index(fold(name))
        raise _no_column(name, header)


def _several(given: str | Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given


def _heading_pattern(new: str, old: str) -> re.Pattern[str]:
    if not fold(new) or not fold(old) or not new.count("*") == old.count("*") <= 1:
        detail = f"Cannot call {shown(old)} {shown(new)}. Give two names, with one * in both or in neither."
        raise WhichOneError("invalid_request", detail, pointer="/columns")
    return re.compile(r"(\d+)".join(re.escape(fold(part)) for part in old.split("*")))


def _conditions(where: str | Sequence[str] | Mapping[str, Any]) -> list[Condition]:
    if isinstance(where, Mapping):
        lists = {
            name: each if isinstance(each, list | tuple | set) else [each] for name, each in where.items()
        }
        return [Condition(name, "=", [*map(text_of, values)]) for name, values in lists.items()]
    conditions = []
    for given in _several(where):
        if not (match := _CONDITION.fullmatch(given)):
            detail = f"{shown(given)} is no condition. Write NAME=A,B or NAME!=A or NAME>2."
            raise WhichOneError("invalid_request", detail, pointer="/where")
        name, sign, values = match.groups()
        conditions.append(Condition(name, sign, [values] if sign in _ORDERS else values.split(",")))
    return conditions


def _number(cell: str, source: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        raise fault(source, f"{shown(cell)} is not a number, so it is not more or less than one.") from None


def _no_column(name: str, header: Row) -> WhichOneError:
    headings = [heading for heading in header.cells if heading]
    return fault(header.source, f"There is no column {shown(name)}. {choices_for(name, headings)}")
