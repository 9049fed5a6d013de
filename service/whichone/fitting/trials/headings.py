"""What the headings of a sheet stand for."""

import re
from collections.abc import Mapping, Sequence

from whichone.contract.errors import shown
from whichone.contract.spelling import fold
from whichone.datafiles.rows import Row
from whichone.fitting.trials.records import fault

TARGET = -1
WHOLE = ""
"""The key of a column whose cells hold whole objects."""
REMARK = re.compile(r"[#*]|(grand |sub-? ?)?tota(a?l|ls)\b|(sum|mean|average|notes?|source)\b", re.IGNORECASE)

_OWNER = r"(?:(?P<target>target)|distract[oe]rs?[\W_]*(?P<number>\d{0,5}))"
_OBJECT_COLUMNS = (
    re.compile(rf"{_OWNER}(?P<key>)", re.IGNORECASE),
    re.compile(rf"\W*{_OWNER}[\W_]*(?P<key>[^\W\d_].*?)[\])\s]*", re.IGNORECASE),
    re.compile(rf"(?P<key>[^\W\d_].*?)[\W_]+{_OWNER}[\])\s]*", re.IGNORECASE),
)
_MOST_HEADING = 300


def named_columns(header: Row, names: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """The column of each field, under the first of its names that the header has."""
    headings = [fold(heading) for heading in header.cells]
    found = {}
    for field, aliases in names.items():
        if name := next((alias for alias in (field, *aliases) if alias in headings), None):
            if headings.count(name) > 1:
                raise fault(header.source, f"Two columns are headed {shown(name)}. Rename or remove one.")
            found[field] = headings.index(name)
    return found


def object_column(heading: str) -> tuple[int, str] | None:
    """The object's number and the attribute that a heading names: "Distractor 2 Colour" is (2, "colour")."""
    for pattern in _OBJECT_COLUMNS if len(heading) <= _MOST_HEADING else ():
        if match := pattern.fullmatch(" ".join(heading.split())):
            key = match["key"]
            camel_case = re.search("[a-z][A-Z]", key)
            owner = TARGET if match["target"] else int(match["number"] or 1)
            return owner, key[0].lower() + key[1:] if camel_case else key.lower()
    return None
