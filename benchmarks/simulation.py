"""Trials made up from a speaker with known parameters."""

from random import Random

import whichone


def simulate(model, parameters, attributes, *, scenes, each=1, distractors=4, seed=0):
    """`each` descriptions of each of `scenes` random scenes. An attribute has three values, equally likely."""
    random = Random(seed)
    trials = []
    while len(trials) < scenes * each:
        target, *others = [
            {"type": "mug"} | {name: random.choice(_VALUES.get(name, _OTHER)) for name in attributes}
            for _ in range(distractors + 1)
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


_VALUES = {
    "type": ["mug", "plate", "bowl"],
    "colour": ["red", "green", "blue"],
    "size": ["small", "large", "medium"],
}
_OTHER = ["north", "south", "east"]
