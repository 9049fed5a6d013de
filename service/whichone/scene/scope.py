"""Which attributes the speaker may use. The listener still sees those that `only` and `never` leave out."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice

from whichone.contract.errors import shown
from whichone.contract.options import LanguageOptions
from whichone.contract.spelling import attribute_name

NAME_KEYS = frozenset({"name", "aliases", "propername"})
_NOTHING: frozenset[str] = frozenset()
MOST_COMPARED = 30
MOST_SUGGESTED = 3


class Scope:
    __slots__ = ("given", "never", "new_names", "only")

    def __init__(self, options: LanguageOptions) -> None:
        keys, only, never = options.keys, options.only, options.never
        self.new_names = {attribute_name(old): new for old, new in keys.items()} if keys else {}
        self.given = (only or []) + (never or [])
        self.only = None if only is None else self.names(only) | NAME_KEYS
        self.never = self.names(never) if never else _NOTHING

    def names(self, keys: Iterable[str]) -> frozenset[str]:
        """An option may name an attribute as it is before or after `keys`."""
        names = [attribute_name(key) for key in keys]
        return frozenset(names).union(attribute_name(self.new_names.get(name, name)) for name in names)

    def allows(self, name: str) -> bool:
        return name not in self.never and (self.only is None or name in self.only)

    def misspelt(self, present: Collection[str]) -> list[str]:
        """A name that no object has is no mistake in itself, but one that is nearly an attribute's is."""
        known = [name[:40] for name in sorted(present)[:MOST_COMPARED]]
        absent = (key for key in self.given if self.names([key]).isdisjoint(present))
        return [
            f"No object has the attribute {shown(key)}. Did you mean {shown(near)}?"
            for key in islice(absent, MOST_SUGGESTED)
            for near in get_close_matches(attribute_name(key)[:40], known, n=1, cutoff=0.8)
        ]

    @property
    def allows_places(self) -> bool:
        return self.never.isdisjoint(("position", "box"))
