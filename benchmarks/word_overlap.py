"""The baseline for listening: the object that shares the rarest words with the text."""

import math
import re
from collections import Counter

DENIALS = frozenset({"not", "no", "without", "isn", "doesn", "wasn", "didn", "niet", "geen", "zonder"})


def words_of(text):
    return set(re.findall(r"[^\W_]+", str(text).casefold()))


class WordOverlap:
    """Sums the inverse frequencies of shared words, and turns the order round after "not"."""

    def __init__(self, objects):
        self._ids = [each["id"] for each in objects]
        self._words = [
            words_of(" ".join(str(value) for key, value in each.items() if key != "id")) for each in objects
        ]
        counts = Counter(word for words in self._words for word in words)
        self._weights = {word: math.log(len(objects) / count) for word, count in counts.items()}

    def best(self, text):
        """The ids with the highest score. The baseline resolves where there is one."""
        said = words_of(text)
        sign = -1 if said & DENIALS else 1
        scores = [sign * math.fsum(self._weights[word] for word in said & words) for words in self._words]
        highest = max(scores)
        return [each for each, score in zip(self._ids, scores, strict=True) if score == highest]
