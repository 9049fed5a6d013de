"""How many questions it takes to find what a truthful user means: python -m benchmarks.questions

The user opens with "the mug" in a scene of mugs that all differ, and means each of them in turn.
"""

from itertools import product
from random import Random
from statistics import mean

import whichone

SIZES = (2, 4, 8, 16)
MAX_QUESTIONS = 40
YES = {"en": "yes", "nl": "ja"}
NO = {"en": "no", "nl": "nee"}
THE_MUG = {"en": "the mug", "nl": "de mok"}
MUGS = {
    "colour": ["red", "green", "blue", "yellow"],
    "size": ["small", "large"],
    "material": ["glass", "plastic"],
    "pattern": ["striped", "dotted"],
}


def terse(scene, target, question):
    """A bare yes or no where the question allows one, and otherwise a description."""
    if question.kind not in ("confirm", "property"):
        return _description(scene, target)
    return (YES if target in question.about else NO)[scene["language"]]


def helpful(scene, target, question):
    """Follows "no" with a description."""
    answer = terse(scene, target, question)
    return f"{answer}, {_description(scene, target)}" if answer in NO.values() else answer


USERS = (helpful, terse)


def _description(scene, target):
    return whichone.describe(**scene, target=target, top=1).descriptions[0].text


def converse(scene, target, user, opening):
    """The service's replies, up to the first that asks nothing."""
    replies = [whichone.resolve(**scene, text=opening)]
    while replies[-1].question and len(replies) <= MAX_QUESTIONS:
        dialogue = replies[-1].dialogue
        answer = user(scene, target, dialogue.open.question)
        replies.append(whichone.resolve(**scene, text=answer, dialogue=dialogue))
    return replies


def mugs(size, language, seed):
    kinds = Random(seed).sample(list(product(*MUGS.values())), size)
    objects = [
        {"id": id, "type": "mug", **dict(zip(MUGS, kind, strict=True))} for id, kind in enumerate(kinds)
    ]
    return {"objects": objects, "language": language}


def mean_questions(size, user, language, scenes):
    counts = []
    for seed, target in product(range(scenes), range(size)):
        replies = converse(mugs(size, language, seed), target, user, THE_MUG[language])
        if replies[-1].referents != [target]:
            raise AssertionError(f"Mug {target} of {size} was not found in scene {seed}")
        counts.append(len(replies) - 1)
    return mean(counts)


def one_by_one(size):
    """The mean for asking about each candidate in turn, where the last needs no question."""
    return mean(min(turn, size - 1) for turn in range(1, size + 1))


def main():
    columns = list(product(USERS, THE_MUG))
    print("candidates  one by one", *(f"{user.__name__:>8} {language}" for user, language in columns))
    for size in SIZES:
        means = (mean_questions(size, user, language, scenes=20) for user, language in columns)
        print(f"{size:10}  {one_by_one(size):10.2f}", *(f"{questions:11.2f}" for questions in means))


if __name__ == "__main__":
    main()
