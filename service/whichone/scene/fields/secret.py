"""Passwords, tokens, and account and identity numbers, which are dropped before anything else reads them."""

import re
from functools import lru_cache
from typing import Any

from whichone.contract.spelling import fold
from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.hints import ends_in, listed, mentions

# What is a secret under any key.
_CREDENTIAL = re.compile(
    r"\beyJ[\w-]{8,400}\.[\w-]{8}"  # a JSON Web Token
    r"|\b(?:[srp]k[-_](?:live|test|proj|ant)[-_]|sk-|gh[opsu]_|github_pat_|glpat-|xox[abps]-|AKIA|AIza)[\w-]{12}"
    r"|PRIVATE KEY-----|^\$(?:2[aby]|argon2\w*|scrypt)\$|^Bearer \S{8}"
    r"|://[^\s/:@]{0,99}:[^\s/@]{1,99}@|[?&](?:\w{0,20}token|\w{0,20}key|password|secret|sig)=\w"  # in a URL
    r"|^[A-Z]{2}\d\d ?[A-Z\d]{4}(?: ?\d{4}){2}[ \dA-Z]{0,18}$"  # an IBAN
    r"|^\d{4}([ -])\d{4}\1\d{4}\1\d{4}$|^\d{3}-\d\d-\d{4}$",  # a payment card, a social security number
    re.MULTILINE,
)
_LONG_NUMBER = re.compile(r"(?:\d[ -]?){7}|^(?=\S*\d)\S{16}|^\S{24}")
SHORTEST_PIN = 3


class SecretField(Field):
    """It keeps no values, so nothing can say, match or show one."""

    kind = "secret"
    is_indexed = False

    def __init__(self, column: Column) -> None:
        super().__init__(Column(column.key, {}, column.size, column.setting))

    @classmethod
    def recognises(cls, column: Column) -> bool:
        key, values = column.key, column.distinct
        if is_secret_key(key) or column.hint == "secret":
            return not all(_is_truth(each, column) for each in values) or not values
        if ends_in(key, "secret unless words"):
            return not all(_is_word(each, column) for each in values)
        if ends_in(key, "secret if long") and any(_LONG_NUMBER.search(str(each)) for each in values):
            return True
        return bool(_CREDENTIAL.search("\n".join(column.texts)))


@lru_cache(maxsize=4_096)
def is_secret_key(key: str) -> bool:
    """Whether the key's words are enough to tell."""
    return mentions(key, "secret") or any(part in fold(key) for part in listed("secret part"))


def _is_truth(value: Any, column: Column) -> bool:
    """`secret: true` is a secret door, and `has_password: "no"` gives nothing away."""
    means = column.interpreter.means
    return isinstance(value, bool) or (isinstance(value, str) and (means("yes", value) or means("no", value)))


def _is_word(value: Any, column: Column) -> bool:
    """Whether it is a game's red token or bowling pin 7, and no credential."""
    text = str(value)
    is_known = all(map(column.interpreter.values.is_known, text.split()[:5])) and not text.isdigit()
    return len(text) < SHORTEST_PIN or _is_truth(value, column) or is_known
