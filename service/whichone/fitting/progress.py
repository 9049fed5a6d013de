"""The callback by which long work reports how far it has come."""

from collections.abc import Callable

# Told what is being done, how many parts are finished, and of how many where that is known.
Progress = Callable[[str, int, int | None], None]


def unreported(task: str, done: int, total: int | None) -> None:
    pass
