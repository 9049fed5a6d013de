"""What a speaker knows of each subset before it sees a scene: its cost, say, or its share of preference."""

from collections.abc import Hashable

from whichone.speaker.models.subsets import Floats

Tables = tuple[Floats, ...]
Key = tuple[object, tuple[Hashable, ...]]
"""A speaker's mark, and a lattice's layout."""

MOST_BYTES = 4 << 20
MOST_ENTRIES = 256
_BYTES_FOR_AN_ITEM = 300  # an array's header, or the longest attribute name


class Shelf(dict[Key, Tables]):
    """A cache of tables that is bounded in bytes as well as in number, as they differ greatly in size."""

    _held = 0

    def keep(self, key: Key, tables: Tables) -> Tables:
        size = _BYTES_FOR_AN_ITEM * (len(key[1]) + len(tables))
        for table in tables:
            table.setflags(write=False)
            size += table.nbytes
        if self._held + size > MOST_BYTES or len(self) >= MOST_ENTRIES:
            self.clear()
            self._held = 0
        self._held += size
        self[key] = tables
        return tables
