"""Numbers and letters that identify and do not measure: order numbers, seats, squares."""

import re

from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.key_words import ends_in

_CODE = re.compile(r"#?(?=\S*\d)(?=\S*[^\W\d_])[\w./-]{2,24}|[A-Z]{1,3} \d+|0\d+")


class CodeField(Field):
    kind = "code"

    @classmethod
    def recognises(cls, column: Column) -> bool:
        attribute = column.attribute
        if column.hint == "code" or attribute.values == "code" or ends_in(column.key, "code"):
            return all(not isinstance(each, str) or len(each.split()) < 3 for each in column.distinct)
        return False
