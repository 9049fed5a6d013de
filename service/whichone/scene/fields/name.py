"""What an object itself is called."""

from collections.abc import Sequence

from whichone.meaning.words import Term
from whichone.scene.fields.base import Column, Field, Plain
from whichone.scene.scope import NAME_KEYS


class NameField(Field):
    kind = "name"

    def term(self, value: Plain) -> Term | None:
        return (
            self.interpreter.proper_name(value) if self.name == "propername" else self.interpreter.noun(value)
        )


def name_columns(columns: Sequence[Column]) -> list[Column]:
    """Those that name the objects."""
    return [column for column in columns if column.name in NAME_KEYS]
