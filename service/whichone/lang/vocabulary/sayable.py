"""Tells words from hashes, addresses and file names, which are never said."""

import re

from whichone.contract.spelling import fold

_NO_WORDS = re.compile(
    r"(?<![a-z0-9])(?=[a-f]*\d)(?=\d*[a-f])[a-f0-9]{6,}(?![a-z0-9])"  # a hash or a piece of a UUID
    r"|[a-z]\d+[a-z]+\d+[a-z]|\d[a-z]+\d+[a-z]+\d|[a-z0-9]{41}|\d{9}"  # a generated key
    r"|://|\||\\|^\s*/\w|\w/\w+/\w|\w@\w"  # an address
    r"|^\s*(?:hs[lvb]a?|rgba?|(?:ok)?l(?:ab|ch))\("  # a colour that is not read
    r"|\w\.(?:png|jpe?g|json|obj|fbx|glb|prefab)\b|\d[a-f]*…|\dT\d\d:",  # a file or a time
    re.IGNORECASE,
)


def is_words(text: str) -> bool:
    return bool(fold(text)) and not _NO_WORDS.search(text)
