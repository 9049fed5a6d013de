"""A text as tokens, with the punctuation between them."""

import re
from functools import lru_cache
from typing import NamedTuple

from whichone.contract.spelling import fold

CLITIC = "'s"
COMMA, STOP = ",", "."
CURRENCIES = "$€£¥"

_LETTER = r"(?:[^\W_]|[\u0300-\u036f])"
_TOKEN = re.compile(
    rf"(?P<clitic>(?<={_LETTER})['\u2019]s(?!{_LETTER})|(?<=s)['\u2019](?=\s\w))"
    rf"|(?P<word>(?:(?<!\w)-)?(?:(?<![\w.])\.)?\d+(?:[.,]\d+)*{_LETTER}*[+#]*"
    rf"|{_LETTER}+(?:['\u2019](?!s\b){_LETTER}+)*(?:[+#]+(?!\w))?)"
    r"|(?P<sign>[&%/<>\u2264\u2265\u2260\u00ac~\u274c\U0001f6ab]|!(?=\w)|(?<!\S)-(?=[^\W\d]))"
    r"|(?P<stop>(?<!\d)\.|\.(?!\w)|[;!?\n])|(?P<comma>[,:()\u2013\u2014]|(?<=\s)-+(?=\s))",
    re.IGNORECASE,
)
_PATH = re.compile(r"(?<!\S)/\w[^\s/]*/\S*")
"""Its slashes do not mean "or"."""


class Token(NamedTuple):
    """A word, a number or a sign, and its place in the text."""

    key: str
    """The form under which it is looked up."""
    start: int
    end: int
    pause: str = ""
    """The punctuation before it: COMMA, STOP or none."""
    is_capitalised: bool = False
    """Inside a sentence, as a name is."""


def currency_before(text: str, token: Token) -> str:
    """The currency sign right before a token, if any."""
    sign = text[max(token.start - 2, 0) : token.start].strip()[-1:]
    return sign if sign in CURRENCIES else ""


def tokenise(text: str, and_word: str = "&") -> list[Token]:
    """The tokens of a text. An ampersand becomes `and_word`."""
    tokens: list[Token] = []
    pause = ""
    for found in _TOKEN.finditer(_PATH.sub(lambda path: path[0].replace("/", " "), text)):
        kind, typed = found.lastgroup, found[0]
        if kind == "stop":
            pause = STOP
        elif kind == "comma":
            pause = pause or COMMA
        else:
            key = CLITIC if kind == "clitic" else and_word if typed == "&" else _key_of(typed)
            is_capitalised = bool(tokens) and pause != STOP and typed.istitle()
            tokens.append(Token(key, *found.span(), pause if tokens else "", is_capitalised))
            pause = ""
    return tokens


def _key_of(typed: str) -> str:
    """The folded form of a token. A leading point gets a zero, so that .25 is not 25."""
    return fold("0" + typed if typed[0] == "." else typed) or typed


@lru_cache(maxsize=8_192)
def keys_of(text: str, and_word: str = "&") -> tuple[str, ...]:
    """The keys of a text's tokens."""
    if text == CLITIC:
        return (CLITIC,)
    if text.replace(" ", "").isalpha():
        return tuple(map(fold, text.split()))
    return tuple(token.key for token in tokenise(text, and_word))
