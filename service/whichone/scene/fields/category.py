"""Values from a small set, said as qualities, parts or places: "red", "with a lid", "in the kitchen"."""

from whichone.scene.fields.base import Column, Field


class CategoryField(Field):
    kind = "category"

    @classmethod
    def recognises(cls, column: Column) -> bool:
        """Whatever is of no other kind."""
        return True
