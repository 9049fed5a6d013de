"""How often the speaker's phrases hold, when it sees only a detector's calibrated scores.

Scores are drawn first and each hidden value from them, which makes them calibrated. The same scenes with
only the best guesses show what the scores are worth. Run it as `python -m benchmarks.scores`.
"""

from typing import NamedTuple

import numpy as np

import whichone
from whichone.lang.vocabulary.entries import concepts
from whichone.serialisation.writing import each_value

# A detector confuses the values within a group.
GROUPS = {
    "type": [
        ["mug", "bowl", "bottle"],
        ["cat", "dog", "sheep"],
        ["chair", "stool", "bench"],
        ["apple", "pear"],
    ],
    "colour": [["red", "orange", "pink"], ["navy", "light blue", "purple"], ["green", "yellow"]],
}
OBJECTS = 6
CONCENTRATION = 0.15


class Result(NamedTuple):
    phrases: int
    distinguishing: float
    """The share of objects whose best phrase is marked so."""
    true: float
    """The share of those whose noun and attributes are true of the hidden object."""


def detected(rng: np.random.Generator) -> tuple[dict, dict]:
    """An object with scores, and as it really is."""
    seen, hidden = {"position": rng.uniform(0, 100, 2).tolist()}, {}
    for key, groups in GROUPS.items():
        values = groups[rng.integers(len(groups))]
        scores = rng.dirichlet([CONCENTRATION] * len(values))
        seen[key] = dict(zip(values, scores.tolist(), strict=True))
        hidden[key] = str(rng.choice(values, p=scores))
    return seen, hidden


def best_guess(seen: dict) -> dict:
    return seen | {key: max(seen[key], key=seen[key].get) for key in GROUPS}


def is_true(attributes: dict, hidden: dict) -> bool:
    return all(value in kinds_of(key, hidden[key]) for key, value in attributes.items() if key in GROUPS)


def kinds_of(key: str, value: str) -> set[str]:
    """The value, and all the broader words for it."""
    table = concepts("nouns" if key == "type" else "modifiers")
    return {value}.union(*(kinds_of(key, kind) for kind in table[value].kinds))


def truthfulness(scenes: int, seed: int, *, guessing: bool = False) -> Result:
    rng = np.random.default_rng(seed)
    verdicts = []
    for _ in range(scenes):
        seen, hidden = zip(*(detected(rng) for _ in range(OBJECTS)), strict=True)
        scene = whichone.Scene(objects=[*map(best_guess, seen)] if guessing else seen)
        for target, truth in enumerate(hidden):
            said = scene.describe(target=target, top=1, always=["type"]).descriptions[0]
            if said.distinguishing:
                denied = [
                    {key: each} for key, value in (said.excludes or {}).items() for each in each_value(value)
                ]
                wrongly_denied = any(each.keys() <= GROUPS.keys() and is_true(each, truth) for each in denied)
                verdicts.append(is_true(said.attributes, truth) and not wrongly_denied)
    return Result(len(verdicts), len(verdicts) / (scenes * OBJECTS), float(np.mean(verdicts)))


if __name__ == "__main__":
    for name, guessing in [("scores", False), ("best guesses", True)]:
        result = truthfulness(1000, seed=0, guessing=guessing)
        print(f"{name}: {result.distinguishing:.1%} distinguishing, of which {result.true:.1%} true")
