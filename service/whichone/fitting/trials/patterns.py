"""Cells that hold a whole object, such as "small_blue_ornament"."""

import re
from collections.abc import Sequence

from whichone.contract.errors import WhichOneError, shown
from whichone.fitting.trials.records import fault

_BRACED, _BARE = re.compile(r"\{([^{}]*)\}"), re.compile(r"([^\W_]+)")


class Pattern:
    """A template such as {size}_{colour}_{type}, which unpacks a cell into attributes.

    Names in braces stand for values, which do not hold the signs between them. A name that is given twice
    takes two words, and empty braces pass over one.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        start, *rest = (_BRACED if "{" in text else _BARE).split(text.strip())
        self.names, after = [name.strip() for name in rest[::2]], rest[1::2]
        if not any(self.names) or not all(after[:-1]) or set("{}") & set("".join([start, *after])):
            detail = f"{shown(text)} is no pattern. Write names with signs between: {{size}}_{{type}}.png"
            raise WhichOneError("invalid_request", detail, pointer="/pattern")
        signs = re.escape("".join(sign for sign in "".join(after[:-1]) if not sign.isalnum()))
        value = f"([^{signs}]+?)" if signs else "(.+?)"
        # Atomic groups keep the time linear in the cell's length.
        inner = "".join(f"(?>{value}{re.escape(each)})" for each in after[:-1])
        self.regex = re.compile(f"{re.escape(start)}{inner}{value}{re.escape(after[-1])}", re.IGNORECASE)

    def parts(self, cell: str) -> dict[str, str] | None:
        if not (match := self.regex.fullmatch(cell)):
            return None
        parts: dict[str, str] = {}
        for name, value in zip(self.names, match.groups(), strict=True):
            if name:
                parts[name] = f"{parts.get(name, '')} {value}".strip()
        return parts


def unpacked(cell: str, patterns: Sequence[Pattern], source: str) -> dict[str, str]:
    """A cell's attributes, by the first pattern that fits."""
    for pattern in patterns:
        if parts := pattern.parts(cell):
            return parts
    raise fault(
        source,
        f"{shown(cell)} does not fit {' or '.join(shown(each.text) for each in patterns)}. "
        "Give a further --pattern for it, or leave such rows out with --where.",
    )
