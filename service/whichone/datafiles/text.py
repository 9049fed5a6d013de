"""Reads a file's text, and says where in a file a fault is."""

from whichone.contract.errors import WhichOneError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Nearly any bytes are valid in the last.


def unreadable(source: str, detail: str) -> WhichOneError:
    """The error for a fault at `source`, which is a file's name and perhaps a line."""
    return WhichOneError("cannot_read", f"{source}: {detail}")


def decoded(content: bytes, name: str) -> str:
    """The text in UTF-8, UTF-16 or Windows' own encoding, with plain line ends."""
    from charset_normalizer import from_bytes  # Slow to import, and most commands read only JSON.

    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100)
    best = min(readings, key=lambda each: _ENCODINGS.index(each.encoding), default=None)
    if best is None or "\0" in str(best):
        raise unreadable(name, 'It is not text that we can read. Save it as "CSV UTF-8" or as xlsx.')
    return str(best).replace("\r\n", "\n").replace("\r", "\n")
