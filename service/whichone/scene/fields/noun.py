"""The field that says what each object is."""

from collections.abc import Sequence

from whichone.meaning.words import Term
from whichone.scene.fields.base import Column, Field, Plain

HEAD_KEYS = ("type", "category", "class", "label", "shape")


class NounField(Field):
    kind = "noun"

    def term(self, value: Plain) -> Term | None:
        return self.interpreter.shape(value) if self.name == "shape" else self.interpreter.noun(value)


def noun_columns(columns: Sequence[Column]) -> list[Column]:
    """Those that give the objects their nouns."""
    used = {column.name for column in columns if column.texts}
    # Beside a name, a shape is just a shape.
    head = next((key for key in HEAD_KEYS if key in used and not (key == "shape" and "name" in used)), "type")
    return [column for column in columns if column.name == head]
