"""Which attributes the speaker may use. The listener still sees those that `only` and `never` leave out."""

from collections.abc import Iterable

from whichone.contract.requests import LanguageOptions
from whichone.contract.spelling import attribute_name

NAME_KEYS = frozenset({"name", "aliases", "propername"})


class Scope:
    __slots__ = ("never", "new_names", "only")

    def __init__(self, options: LanguageOptions) -> None:
        self.new_names = (
            {attribute_name(old): new for old, new in options.keys.items()} if options.keys else {}
        )
        self.only = None if options.only is None else self.names(options.only) | NAME_KEYS
        self.never = self.names(options.never) if options.never else frozenset()

    def names(self, keys: Iterable[str]) -> frozenset[str]:
        """An option may name an attribute as it is before or after `keys`."""
        names = [attribute_name(key) for key in keys]
        return frozenset(names).union(attribute_name(self.new_names.get(name, name)) for name in names)

    def allows(self, name: str) -> bool:
        return name not in self.never and (self.only is None or name in self.only)

    @property
    def allows_places(self) -> bool:
        return self.never.isdisjoint(("position", "box"))
