"""JSON objects one after another, or in one array, on however many lines each."""

import json
import re
from collections.abc import Iterator
from typing import Any

from whichone.contract.errors import shown
from whichone.datafiles.text import unreadable

_BETWEEN = re.compile(r"[\s,]*")
# pandas writes a missing value as NaN.
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)


def json_records(text: str, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each object, after the file and the line on which it starts."""
    text = text.rstrip()
    if text.lstrip().startswith("["):
        if not text.endswith("]"):
            raise unreadable(name, "It starts an array with [ and does not end with ]. Is it cut short?")
        text = text.replace("[", " ", 1)[:-1]
    line, start, end = 1, 0, 0
    while (gap := _BETWEEN.match(text, end)) and gap.end() < len(text):
        line += text.count("\n", start, gap.end())
        start, source = gap.end(), f"{name} line {line}"
        try:
            value, end = _DECODER.raw_decode(text, start)
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise unreadable(source, f"Not JSON. {error.msg.removesuffix(' at')} at {place}.") from None
        except (RecursionError, ValueError):
            raise unreadable(
                source, "The JSON is nested too deeply, or a number in it is too long."
            ) from None
        if not isinstance(value, dict):
            raise unreadable(source, f"A record is a JSON object; got {shown(value)}.")
        yield source, value
