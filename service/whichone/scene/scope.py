"""Which attributes the speaker may use. The listener still sees those that `only` and `never` leave out."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from string import digits

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.options import LanguageOptions
from whichone.contract.spelling import attribute_name

NAME_KEYS = frozenset({"name", "aliases", "propername"})
_NOTHING: frozenset[str] = frozenset()
MOST_COMPARED = 2_000
MOST_SUGGESTED = 3
LIKENESS = 0.8
"""The share of their letters that a misspelt name has in common with the real one."""
LONG_NAME = 8


class Scope:
    __slots__ = ("_asked", "_options", "never", "new_names", "only")

    def __init__(self, options: LanguageOptions) -> None:
        keys, only, never = options.keys, options.only, options.never
        self._options = options
        self.new_names = {attribute_name(old): new for old, new in keys.items()} if keys else {}
        self._asked = self.names(only) if only else _NOTHING
        self.only = None if only is None else self._asked | NAME_KEYS
        self.never = self.names(never) if never else _NOTHING

    def names(self, keys: Iterable[str]) -> frozenset[str]:
        """The attribute names of some keys, as they are before and after the option `keys`."""
        names = [attribute_name(key) for key in keys]
        return frozenset(names).union(attribute_name(self.new_names.get(name, name)) for name in names)

    def take_in(self, sources: Mapping[str, Collection[str]]) -> None:
        """Extends the options to keys that were made of others: `customer` covers `customer.name`."""
        for key, made_of in sources.items() if self.never or self.only else ():
            names = set(map(attribute_name, made_of))
            if not self.never.isdisjoint(names):
                self.never |= {attribute_name(key)}
            if self.only and not self.only.isdisjoint(names):
                self.only |= {attribute_name(key)}

    def allows(self, name: str) -> bool:
        return name not in self.never and (self.only is None or name in self.only)

    def asks_for(self, name: str) -> bool:
        """Whether `only` names this very attribute, which alone lets a secret be said."""
        return name in self._asked and name not in self.never

    @property
    def allows_places(self) -> bool:
        return self.never.isdisjoint(("position", "box"))

    def refuse_misspelt_never(self, attributes: Callable[[], set[str]]) -> None:
        """Raises an error for a `never` that nearly names an attribute, which would be spoken."""
        if not self.never:
            return
        present = attributes()
        for place, detail in self._misspelt(self._options.never, present - self.never, present):
            raise WhichOneError("invalid_request", f"/never/{place}: {detail}", pointer=f"/never/{place}")

    def misspelt_only(self, attributes: Callable[[], set[str]]) -> list[str]:
        """Warnings for the names in `only` that are nearly an attribute's."""
        if not self._asked:
            return []
        present = attributes()
        return [detail for _, detail in self._misspelt(self._options.only, present, present)][:MOST_SUGGESTED]

    def _misspelt(
        self, keys: list[str] | None, meant: Iterable[str], present: Collection[str]
    ) -> Iterator[tuple[int, str]]:
        """The place and the message of each key that no object has but that is nearly one of `meant`."""
        absent = [
            (place, key) for place, key in enumerate(keys or ()) if self.names([key]).isdisjoint(present)
        ]
        known = sorted(meant)[:MOST_COMPARED] if absent else []
        for place, key in absent:
            from rapidfuzz import distance, process  # Seldom needed, and it slows a cold start.

            name = attribute_name(key)
            near = process.extractOne(
                name, known, scorer=distance.DamerauLevenshtein.distance, score_cutoff=2
            )
            if near and _is_slip(name, near[0], near[1]):
                yield place, f"No object has the attribute {shown(key)}. Did you mean {shown(near[0])}?"


def _is_slip(given: str, real: str, edits: float) -> bool:
    """Whether a name is likely a typing error for the real one.

    Short names differ by a letter on purpose, as `role` and `rule` do, and so do numbered ones.
    """
    if given.rstrip(digits) == real.rstrip(digits):
        return False
    is_likely = LIKENESS * (len(given) + len(real)) <= 2 * sum((Counter(given) & Counter(real)).values())
    return is_likely and (edits == 1 or given[:3] == real[:3] or len(real) >= LONG_NAME)
