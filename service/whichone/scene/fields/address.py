"""Phone numbers, e-mail and street addresses, URLs, paths and hashes. They are said for want of better."""

import re
from dataclasses import replace
from functools import cached_property

from whichone.contract import work
from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.tree import Property
from whichone.meaning.words import Term, coin
from whichone.scene.fields.base import LAST_RESORT, RECORDED, Column, Field, Plain, items_of
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.hints import ends_in
from whichone.scene.fields.wording import phrase, printable, with_key

TOLD = 3.0
"""The effort of an address that people do tell each other: a street, or the sender of a message."""
LONGEST_SAID = 80

_ADDRESS = re.compile(
    r"[\w.+-]{1,64}@[\w-]+\.[\w.-]+|[a-z]{2,9}://\S+|www\.\S+|(?:[a-z]:|~|\.{0,2})[/\\]\w[^/\\]*[/\\].*"
    r"|\+\d[\d ()-]{7,20}|\(?\d{3}\)?[ -]\d{3}-\d{4}"  # a phone number
    r"|\d{1,3}(?:\.\d{1,3}){3}|[0-9a-f]{2}(?::[0-9a-f]{2}){5}"  # an IP or MAC address
    r"|(?=[a-f-]*\d)(?=[\d-]*[a-f])[0-9a-f-]{16,}",  # a hash or a UUID
    re.IGNORECASE,
)
_STREET = re.compile(
    r"\d[\w/-]{0,7},? (?:\d+\w\w |[^\W\d_]{2}|[NESW]\.? )[^@/]{2,80}"
    r"|[^\W\d_][\w .'-]{3,40} \d{1,4}[a-zA-Z]?(?:, [^@/]{2,50})?"
)
_MARK = re.compile(r"[\d@/.:\\]")


class AddressField(Field):
    kind = "address"
    is_indexed = False

    @classmethod
    def recognises(cls, column: Column) -> bool:
        if column.hint == "address" or ends_in(column.key, "address"):
            # `icon: "star"` and `mobile: true` are no addresses.
            marked = sum(bool(_MARK.search(str(each))) for each in column.distinct)
            if 2 * marked > len(column.distinct):
                return True
        return column.mostly(_ADDRESS.fullmatch)

    def __init__(self, column: Column) -> None:
        super().__init__(column)
        self._is_street = column.mostly(_STREET.fullmatch)
        is_told = self._is_street or column.hint == "party"
        self.effort = TOLD if is_told else 2 * LAST_RESORT * column.attribute.effort
        if self._is_street and column.nouns and all(is_in(each, "located") for each in column.nouns):
            self.effort = RECORDED  # A house is known by its address.

    def properties(self, index: int, rivals: int) -> list[Property]:
        given = self.values.get(index)
        said = ((each, self.term(self.write(each))) for each in items_of(given)[:1])
        return [Property(term, self.name, self.key, each, each is not given) for each, term in said if term]

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        text, attribute = printable(str(value)), self.column.attribute
        if (
            not fold(text)
            or len(text) > LONGEST_SAID
            or interpreter.means("unknown", text)
            or interpreter.means("none", text)
        ):
            return None
        pattern = patterns(self.language)["street"] if _STREET.fullmatch(text) else attribute.pattern
        is_usable = "{value}" in pattern
        term = (
            phrase(interpreter, pattern, coin(text))
            if is_usable
            else with_key(interpreter, self.key, coin(text))
        )
        return replace(term, field=self.key)

    def fit(self, term: Term) -> Fit:
        certain = mask_of(self._holders.get(term.word.cue, ()))
        return Fit(certain, certain | self._unknown)

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        """The objects by folded value, as that is all that a listener hears of it."""
        work.charge(work.unpacking(1, 3 * len(self.values), 0))
        holders: dict[str, list[int]] = {}
        for index, value in self.values.items():
            for each in items_of(value):
                holders.setdefault(fold(self.write(each)[: LONGEST_SAID + 1]), []).append(index)
        return holders

    @cached_property
    def _unknown(self) -> int:
        null = mask_of(index for index, value in self.values.items() if value is None)
        absent = (1 << self.column.size) - 1 & ~mask_of(self.values) if self.column.is_open_world else 0
        return null | absent | mask_of(self._holders.get("", ()))
