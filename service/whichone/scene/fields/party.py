"""People and organisations that have to do with an object: its author, its sender, its airline."""

from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.key_words import ends_in


class PartyField(Field):
    kind = "party"

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self.takes_numbers_as_words = column.attribute.concept == "owner"

    @classmethod
    def recognises(cls, column: Column) -> bool:
        if column.attribute.concept == "owner":
            return True
        is_hinted = column.hint == "party" or ends_in(column.key, "party")
        return is_hinted and column.mostly(lambda text: any(map(str.isalpha, text)))
