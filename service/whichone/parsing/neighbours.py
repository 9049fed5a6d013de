"""Finds the words that are one slip of the keyboard away from a given word."""

from collections.abc import Iterable


class Neighbours:
    """A slip is a letter too many, too few or wrong, or two that are swapped. A wrong first letter does not
    count, since that usually makes another word."""

    def __init__(self, words: Iterable[str]) -> None:
        # After a slip, the first letter is that of the word or the next.
        self._filed: dict[tuple[str, int], list[str]] = {}
        for word in words:
            for letter in set(word[:2]):
                self._filed.setdefault((letter, len(word)), []).append(word)

    def of(self, typed: str) -> list[str]:
        """In alphabetical order, and without the word itself."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        size, first = len(typed), typed[:1]
        shelves = ((first, size - 1), (first, size), (first, size + 1), (typed[1:2], size - 1))
        found = {
            word
            for shelf in shelves
            for word, *_ in process.extract(
                typed, self._filed.get(shelf, ()), scorer=OSA.distance, score_cutoff=1, limit=None
            )
        }
        return sorted(word for word in found if word[1:] != typed[1:])
