"""Simulated pointing, a recogniser's alternatives and a detector's scores. `benchmarks.listening` runs it."""

import re

import numpy as np

import whichone
from benchmarks.scores import GROUPS, best_guess, detected

RAY_ERROR = np.radians(10)
EYE_HEIGHT = 1.5
DETECTIONS = 6


def first(rows):
    return whichone.evaluate(rows, model="listener").first


def ray(row, random):
    """From the middle of a room whose third axis is up, with normal noise on each of the two angles."""
    centres = np.array([each["position"] for each in row["objects"]])
    origin = np.append((centres.min(0) + centres.max(0))[:2] / 2, centres[:, 2].min() + EYE_HEIGHT)
    target = next(each["position"] for each in row["objects"] if each["id"] == row["referents"][0])
    straight = (target - origin) / np.linalg.norm(target - origin)
    noise = np.array([random.gauss(0, RAY_ERROR) for _ in range(3)])
    direction = straight + noise - (noise @ straight) * straight
    return {"origin": origin.tolist(), "direction": direction.tolist()}


def misheard(text, nouns, random):
    """One of the longer words is heard as some noun, which the room may well have."""
    words = [*re.finditer(r"[A-Za-z]{4,}", text)] or [*re.finditer(r"\w+", text)]
    word = random.choice(words)
    return (
        text[: word.start()]
        + random.choice([each for each in nouns if each != word[0].lower()])
        + text[word.end() :]
    )


def with_alternatives(rows, random):
    """Each has its true text and a misheard one. In a third the misheard one comes first."""
    nouns = sorted({each["type"] for row in rows for each in row["objects"] if each["type"].isalpha()})
    for number, row in enumerate(rows):
        texts = [row["text"], misheard(row["text"], nouns, random)][:: -1 if number % 3 == 0 else 1]
        yield (
            row | {"text": texts[0]},
            [{"text": text, "score": score} for text, score in zip(texts, (0.6, 0.4), strict=True)],
        )


def with_scores(scenes, seed):
    """How often the object comes first: from the scores, from the best guesses, and at best.

    The speaker names the hidden colour and type of a random object. The best that any listener can do is to
    take the object that most probably has both."""
    random, found = np.random.default_rng(seed), []
    for _ in range(scenes):
        seen, hidden = zip(*(detected(random) for _ in range(DETECTIONS)), strict=True)
        target = int(random.integers(DETECTIONS))
        said = hidden[target]
        text = f"the {said['colour']} {said['type']}"
        replies = (
            whichone.resolve(objects=objects, text=text) for objects in (seen, [*map(best_guess, seen)])
        )
        chances = [np.prod([each[key].get(said[key], 0) for key in GROUPS]) for each in seen]
        found.append([*(each.candidates[0].id == target for each in replies), np.argmax(chances) == target])
    return np.mean(found, axis=0)


def report(rooms, random):
    pointed = [row | {"pointing": ray(row, random)} for row in rooms]
    words, alone = first(rooms), first([row | {"text": "that one"} for row in pointed])
    print(f"First on nr3d by words {words:.1%}, by a ray {alone:.1%}, by both {first(pointed):.1%}")
    tops, alternatives = zip(*with_alternatives(rooms, random), strict=True)
    with_texts = first([row | {"texts": texts} for row, texts in zip(tops, alternatives, strict=True)])
    print(f"With a third misheard: by the first alternative {first(tops):.1%}, by `texts` {with_texts:.1%}")
    print("First by scores {:.1%}, by best guesses {:.1%}, at best {:.1%}".format(*with_scores(2000, seed=0)))
