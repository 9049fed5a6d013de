"""Where in a request an object is, for the pointer of an error."""

from collections.abc import Callable

Path = Callable[[int], tuple[str | int, ...]]
"""From an object's index to its place in the request."""


def in_objects(index: int) -> tuple[str | int, ...]:
    return "objects", index


def in_target_and_distractors(index: int) -> tuple[str | int, ...]:
    return ("distractors", index - 1) if index else ("target",)
