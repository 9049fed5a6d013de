"""Trials made up from a speaker with known parameters."""

from random import Random

import whichone

VALUES = {
    "type": ["mug", "plate", "bowl"],
    "colour": ["red", "green", "blue"],
    "size": ["small", "large", "medium"],
    "pattern": ["striped", "dotted", "checked"],
    "shape": ["round", "square", "triangular"],
    "material": ["glass", "wood", "plastic"],
    "state": ["wet", "broken", "dirty"],
    "age": ["old", "new"],
    "texture": ["smooth", "rough"],
    "origin": ["French", "Dutch", "Chinese"],
    "orientation": ["left", "right", "front"],
    "faction": ["rebel", "royal", "pirate"],
}


def simulate(model, parameters, attributes, *, scenes, each=1, distractors=4, seed=0):
    """`each` descriptions of each of `scenes` random scenes."""
    random = Random(seed)
    trials = []
    while len(trials) < scenes * each:
        target, *others = [
            {name: random.choice(VALUES[name]) for name in attributes} for _ in range(distractors + 1)
        ]
        if target in others:
            continue
        scene = {"target": target, "distractors": others}
        reply = whichone.describe(
            **scene,
            model=model,
            parameters=parameters,
            samples=each,
            seed=random.getrandbits(32),
            allow_ambiguous=True,
        )
        trials += [
            {**scene, "described": list(said.attributes), "speaker": random.randrange(20)}
            for said in reply.descriptions
        ]
    return trials
