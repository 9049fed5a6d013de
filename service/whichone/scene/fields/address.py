"""Phone numbers, e-mail and street addresses, URLs, paths and hashes."""

import re

from whichone.scene.fields.base import LAST_RESORT, Column, Field
from whichone.scene.fields.key_words import ends_in

_ADDRESS = re.compile(
    r"[\w.+-]{1,64}@[\w-]+\.[\w.-]+|[a-z]{2,9}://\S+|www\.\S+|(?:[a-z]:|~|\.{0,2})[/\\]\w[^/\\]*[/\\].*"
    r"|\+\d[\d ()-]{7,20}|\(?\d{3}\)?[ -]\d{3}-\d{4}"  # a phone number
    r"|\d{1,3}(?:\.\d{1,3}){3}|[0-9a-f]{2}(?::[0-9a-f]{2}){5}"  # an IP or MAC address
    r"|(?=[a-f-]*\d)(?=[\d-]*[a-f])[0-9a-f-]{16,}",  # a hash or a UUID
    re.IGNORECASE,
)
_MARK = re.compile(r"[\d@/.:\\]")


class AddressField(Field):
    kind = "address"
    is_indexed = False
    effort = 2 * LAST_RESORT

    @classmethod
    def recognises(cls, column: Column) -> bool:
        if column.hint == "address" or ends_in(column.key, "address"):
            # `icon: "star"` and `mobile: true` are no addresses.
            marked = sum(bool(_MARK.search(str(each))) for each in column.distinct)
            if 2 * marked > len(column.distinct):
                return True
        return column.mostly(_ADDRESS.fullmatch)
