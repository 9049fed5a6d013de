"""Whose each object is."""

from collections.abc import Callable, Mapping
from functools import cached_property

from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.owners import owned_by, owned_by_party, owner_named
from whichone.lang.vocabulary.sayable import is_words
from whichone.meaning.tree import Party
from whichone.meaning.words import Term
from whichone.scene.inventory import Inventory, Plain

Owner = Party | int
"""A party, or the index of another object."""


def is_owner_key(key: str, interpreter: Interpreter) -> bool:
    attribute = interpreter.attribute(key)
    return attribute.concept == "owner" and attribute.values == "text"


class Owners:
    def __init__(
        self,
        inventory: Inventory,
        interpreter: Interpreter,
        index_by_id: Mapping[str | int, int],
        parties: Mapping[Party, int],
        head_of: Callable[[int], Term],
    ) -> None:
        """`head_of` gives what an object is called."""
        self._head_of = head_of
        self._inventory = inventory
        self._interpreter = interpreter
        self._index_by_id = index_by_id
        self._party_at = {index: party for party, index in parties.items()}

    @cached_property
    def of(self) -> dict[int, Owner]:
        """The owner of each object. Owners who are only a name are left out."""
        return {
            index: owner
            for (key, value), holders in self._inventory.holders.items()
            if is_owner_key(key, self._interpreter) and (owner := self._find(value)) is not None
            for index in holders
        }

    @cached_property
    def owned_by(self) -> dict[Owner, int]:
        masks: dict[Owner, int] = {}
        for index, owner in self.of.items():
            masks[owner] = masks.get(owner, 0) | 1 << index
        return masks

    def term(self, key: str, value: Plain) -> Term | None:
        interpreter, owner = self._interpreter, self._find(value)
        pattern, language = interpreter.attribute(key).pattern, interpreter.language
        if isinstance(owner, str):
            return owned_by_party(owner, pattern, language)
        if owner is not None:
            return owned_by(self._head_of(owner), pattern, language)
        is_name = isinstance(value, str) and is_words(value)
        if not is_name or any(interpreter.means(name, str(value)) for name in ("none", "unknown", "nobody")):
            return None
        return owned_by(owner_named(str(value), interpreter.values), pattern, language)

    def _find(self, value: Plain) -> Owner | None:
        if isinstance(value, bool):
            return None
        index = self._index_by_id.get(value)
        if index is None and value.isdecimal():
            index = self._index_by_id.get(int(value))
        if index in self._party_at:
            return self._party_at[index]
        is_another = index is not None and "viewer" in self._party_at.values()
        return "viewer" if self._interpreter.means("viewer", value) and not is_another else index
