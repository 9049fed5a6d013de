"""Results as tidy tables: a row for each observation and a column for each variable."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from whichone.contract.errors import WhichOneError, choices_for, shown

if TYPE_CHECKING:
    from pandas import DataFrame

TableRow = dict[str, Any]
Tables = dict[str, Callable[[], Iterable[TableRow]]]


def joined(names: Iterable[str]) -> str:
    """A set of attributes in one cell."""
    return "+".join(names) or "none"


class Tabular:
    def tables(self) -> Tables:
        """What makes the rows of each table. The first is the main one."""
        raise NotImplementedError

    def rows(self, table: str | None = None) -> list[TableRow]:
        tables = self.tables()
        if table is not None and table not in tables:
            raise WhichOneError("invalid_request", f"No table {shown(table)}. {choices_for(table, tables)}")
        return list(tables[table or next(iter(tables))]())

    def to_frame(self, table: str | None = None) -> "DataFrame":
        try:
            from pandas import DataFrame
        except ImportError:
            detail = "DataFrames need pandas: pip install '.[fit]' in a clone"
            raise WhichOneError("missing_extra", detail) from None
        return DataFrame(self.rows(table))
