"""Booleans, said by their key: "open", "with a beard"."""

from whichone.scene.fields.base import Column, Field


class FlagField(Field):
    kind = "flag"

    @classmethod
    def recognises(cls, column: Column) -> bool:
        means = column.interpreter.means
        return bool(column.distinct) and all(
            isinstance(each, bool) or (isinstance(each, str) and (means("yes", each) or means("no", each)))
            for each in column.distinct
        )
