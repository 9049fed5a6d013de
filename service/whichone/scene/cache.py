"""What a scene remembers between calls."""

from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Cache(dict[Key, Value]):
    """A dict that starts afresh when it is full. Threads may share it if they use only `get` and `keep`."""

    __slots__ = ()
    MOST = 20_000

    def keep(self, key: Key, value: Value) -> Value:
        if len(self) >= self.MOST:
            self.clear()
        self[key] = value
        return value
