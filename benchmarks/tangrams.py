"""Simulated tangram games: each of twelve figures is named once a round, at length first and then briefly.

The words are invented. Figures share their likenesses and details, as real ones do, so that a first
description is often ambiguous and pairs settle on different names.
"""

import random

FIGURES = "ABCDEFGHIJKL"


def _phrases(text):
    return [" ".join(phrase.split()) for phrase in text.split(",")]


LIKENESSES = _phrases("""
    dancer, ice skater, ballerina, runner, zombie, ghost, angel, monk, priest, waiter, rabbit, dog, fox,
    swan, bird, chicken, camel, candle, vase, boat, chair, robot, wizard, old lady, cheerleader, karate
    guy, sad man, kid, genie, mermaid, seal, nun
""")
POSES = _phrases("""
    sitting, kneeling, standing, leaning, falling, flying, praying, kicking, walking, lying, bowing,
    waving
""")
PARTS = _phrases("head, arm, arms, leg, legs, foot, feet, back, body, sleeves, knees, tail")
SHAPES = _phrases("triangle, square, diamond, big triangle, small triangle, rectangle, parallelogram, point")
PLACES = _phrases(
    "to the left, to the right, on top, at the bottom, sticking out, in the air, behind it, up, down"
)
OPENINGS = _phrases("""
    it looks like a, this one is kind of a, ok so the next one is like a, i think it is a, looks like a,
    sort of a, um maybe a, the one that looks like a, next is the, now we have the, the, the
""")
JOINS = _phrases("with, and, and it has, with like, and there is, you can see, but with")
ASIDES = _phrases(
    "if that makes sense, i guess, lol, sorry this one is hard, again, from before, do you see it"
)


def _detail(rng):
    part, shape, place = rng.choice(PARTS), rng.choice(SHAPES), rng.choice(PLACES)
    return rng.choice([f"a {shape} {place}", f"the {part} {place}", f"a {shape} for the {part}"])


def _typed(rng, text, typos):
    words = text.split()
    for index, word in enumerate(words):
        if len(word) > 3 and rng.random() < typos:
            slip = rng.randrange(1, len(word))
            words[index] = word[:slip] + word[slip + 1 :]
    return " ".join(words)


def _game(rng, looks, rounds, lost):
    forgetful, wordy, typos = rng.uniform(0.05, 0.35), rng.uniform(0.45, 0.85), rng.uniform(0, 0.08)
    names = {}
    for round_number in range(rounds):
        for figure in rng.sample(FIGURES, len(FIGURES)):
            likenesses, poses, details = looks[figure]
            if figure not in names or rng.random() < forgetful / round_number:
                likeness = rng.choices([*likenesses, rng.choice(LIKENESSES), "person"], [4, 2, 1, 1, 2, 4])[0]
                names[figure] = likeness, rng.choice(poses), [*rng.sample(details, 2), _detail(rng)]
            likeness, pose, noticed = names[figure]
            length = wordy**round_number
            parts = [rng.choice(OPENINGS)] if rng.random() < 0.2 + length else []
            gist = (
                [likeness, pose] if rng.random() < 0.3 + length else [rng.choice([likeness, likeness, pose])]
            )
            parts += rng.sample(gist, len(gist))
            for rank, detail in enumerate([*noticed, rng.choice(details), _detail(rng)]):
                if rng.random() < length * 0.8**rank + 0.3 * (rank == 0 and likeness == "person"):
                    parts += [rng.choice(JOINS), detail]
            if rng.random() < 0.1:
                parts += ["not the", rng.choice(list(names.values()))[0]]
            if rng.random() < 0.2:
                parts.append(rng.choice(ASIDES))
            if rng.random() >= lost:
                yield figure, _typed(rng, " ".join(parts), typos)


def games(count, *, seed, rounds=6, lost=0.0):
    """Games on one set of figures, each a list of (figure, text). `lost` is the share of turns unrecorded."""
    rng = random.Random(seed)
    looks = {
        figure: (rng.sample(LIKENESSES, 4), rng.sample(POSES, 3), [_detail(rng) for _ in range(6)])
        for figure in FIGURES
    }
    return [list(_game(rng, looks, rounds, lost)) for _ in range(count)]
