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


class SizedCache(dict[Key, Value]):
    """The same for values of very unlike size, each kept with about how many numbers it holds."""

    MOST = 500_000
    _held = 0

    def keep(self, key: Key, value: Value, size: int) -> Value:
        self._held += size + 20
        if self._held > self.MOST:
            self.clear()
            self._held = size
        self[key] = value
        return value
