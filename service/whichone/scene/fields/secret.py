"""Passwords, tokens, and account and identity numbers, which are dropped before anything else reads them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from whichone.contract import limits
from whichone.contract.spelling import fold
from whichone.scene.fields.base import Column, Field, items_of
from whichone.scene.fields.hints import ends_in, listed, mentions

# What is a secret under any key, as a whole value.
_CREDENTIAL = re.compile(
    r"\$(?:2[aby]|argon2\w*|scrypt)\$|Bearer \S{8}|(?:sk-|[srp]k_live|AKIA|AIza)[\w-]{12}"
    r"|[A-Z]{2}\d\d ?[A-Z\d]{4}(?: ?\d{4}){2}[ \dA-Z]{0,18}$"  # an IBAN
    r"|\d{4}([ -])\d{4}\1\d{4}\1\d{4}$|\d{3}-\d\d-\d{4}$"  # a payment card, a social security number
)
# The same within a text. Each starts with fixed letters, which makes the search for it quick.
_WITHIN = [
    re.compile(pattern)
    for pattern in (
        r"eyJ[\w-]{8,400}\.[\w-]{8}",  # a JSON Web Token
        r"k[-_](?:live|test|proj|ant)[-_][\w-]{12}",
        r"g(?:h[opsu]_|ithub_pat_|lpat-)[\w-]{12}",
        r"xox[abps]-[\w-]{12}",
        r"PRIVATE KEY-----",
        r"://[^\s/:@]{0,99}:[^\s/@]{1,99}@",
        r"=(?:(?<=[Tt]oken=)|(?<=[_?&]key=)|(?<=apikey=)|(?<=secret=)|(?<=[?&]sig=))\w",
        r"assword ?[:=] ?\S",
        r"achtwoord ?[:=] ?\S",
    )
]
_LONG_NUMBER = re.compile(r"(?:\d[ -]?){7}|^(?=\S*\d)\S{16}|^\S{24}")
SHORTEST_PIN = 3


class SecretField(Field):
    """A field that keeps no values, so that nothing can say, match or show one."""

    kind = "secret"
    is_indexed = False

    def __init__(self, column: Column) -> None:
        super().__init__(Column(column.key, {}, column.size, column.setting))

    @classmethod
    def recognises(cls, column: Column) -> bool:
        key, values = column.key, column.distinct
        is_variable = key.rpartition(".")[2].isupper() and "_" in key and ends_in(key, "secret if long")
        if is_secret_key(key) or is_variable or column.hint == "secret":
            return not all(_is_truth(each, column) for each in values) or not values
        if ends_in(key, "secret unless words"):
            return not all(_is_word(each, column) for each in values)
        if ends_in(key, "secret if long") and any(_LONG_NUMBER.search(str(each)) for each in values):
            return True
        return has_credential(column) and column.mostly(is_credential)


def has_credential(column: Column) -> bool:
    """Whether any value is, or has in it, what is a secret under any key."""
    return _any_credential(column.texts)


def is_credential(value: Any) -> bool:
    return _any_credential([each for each in items_of(value) if isinstance(each, str)])


def _any_credential(texts: list[str]) -> bool:
    joined = "\n".join(texts)
    return any(map(_CREDENTIAL.match, texts)) or any(each.search(joined) for each in _WITHIN)


def is_clear(column: Column) -> bool:
    """Whether it has no secret at all."""
    return not (SecretField.recognises(column) or has_credential(column))


def secret_settings(columns: Sequence[Column]) -> set[str]:
    """The keys of values that a sibling calls secret, as in {"name": "DB_PASSWORD", "value": "…"}."""
    holders = [column for column in columns if column.name.endswith("value")]
    by_key = {column.key: column for column in columns} if holders else {}
    found = set()
    for column in holders:
        parent, dot, last = column.key.rpartition(".")
        siblings = (
            by_key.get(parent + dot + each) for name in ("name", "key") for each in (name, name.title())
        )
        if fold(last) == "value" and any(
            _names_secret(text) for each in siblings if each for text in each.texts
        ):
            found.add(column.key)
    return found


def _names_secret(text: str) -> bool:
    name = text[: limits.VALUE_LENGTH]
    return (
        is_secret_key(name)
        or ends_in(name, "secret unless words")
        or (ends_in(name, "secret if long") and name.isupper())
    )


@lru_cache(maxsize=4_096)
def is_secret_key(key: str) -> bool:
    """Whether a key holds secrets whatever its values are."""
    return mentions(key, "secret") or any(part in fold(key) for part in listed("secret part"))


def _is_truth(value: Any, column: Column) -> bool:
    """Whether a value is a yes or a no. `secret: true` is a secret door, and gives nothing away."""
    means = column.interpreter.means
    return isinstance(value, bool) or (isinstance(value, str) and (means("yes", value) or means("no", value)))


def _is_word(value: Any, column: Column) -> bool:
    """Whether it is a game's red token or bowling pin 7, and no credential."""
    text = str(value)
    is_known = all(map(column.interpreter.values.is_known, text.split()[:5])) and not text.isdigit()
    return len(text) < SHORTEST_PIN or _is_truth(value, column) or is_known
