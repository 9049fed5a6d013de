"""Sentences, such as a description. The listener searches them, and the speaker never says them."""

from whichone.contract import limits
from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.hints import ends_in

MOST_WORDS = 7
"""In a value that can still be said as one property."""
MOST_WORDS_UNDER_PROSE_KEY = 2
MOST_CATEGORIES = 100


class ProseField(Field):
    kind = "prose"
    is_indexed = False

    @classmethod
    def recognises(cls, column: Column) -> bool:
        is_hinted = column.hint == "prose" or ends_in(column.key, "prose")
        is_hinted = is_hinted and not column.attribute.pattern
        # Where a long column has a wording of its own for most objects, it is free text and no category.
        is_free = len(column.texts) > max(MOST_CATEGORIES, len(column.values) / 2) and column.hint in (
            "",
            "category",
        )
        is_free = is_free and not column.attribute.pattern
        most = MOST_WORDS_UNDER_PROSE_KEY if is_hinted or is_free else MOST_WORDS
        return column.mostly(
            lambda text: text.count(" ") >= most or _is_long(text), 0.2 if is_hinted else 1 / 3
        )


def _is_long(text: str) -> bool:
    return len(text) > limits.VALUE_LENGTH or (text.endswith(".") and text.count(" ") > 2)
