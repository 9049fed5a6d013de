"""Seeded casts of a text game, and templates to narrate."""

from random import Random

from benchmarks.operation.traffic import COLOURS

CREATURES = ("goblin", "troll", "knight", "witch", "wolf", "merchant")
ITEMS = ("sword", "key", "lantern", "potion", "shield", "coin")
SENTENCES = ("{A} {A?grabs/grab} {I}.", "{A} {A?attacks/attack} {B}.", "{me} {me?hands/hand} {I} to {A}.")


def cast(rng: Random, objects: int) -> dict:
    creatures = [
        {"type": rng.choice(CREATURES), "gender": rng.choice(["male", "female"])} for _ in range(objects // 2)
    ]
    items = [{"type": rng.choice(ITEMS), "colour": rng.choice(COLOURS)} for _ in range(objects // 2)]
    named = [each | {"id": f"o{number}"} for number, each in enumerate(creatures + items)]
    return {"objects": [*named, {"id": "me", "type": "person"}], "viewer": "me"}


def template(rng: Random, scene: dict, sentences: int = 1) -> dict:
    half = len(scene["objects"]) // 2

    def sentence() -> str:
        (actor, other), item = rng.sample(range(half), 2), half + rng.randrange(half)
        return (
            rng.choice(SENTENCES).replace("A", f"o{actor}").replace("B", f"o{other}").replace("I", f"o{item}")
        )

    return {"template": " ".join(sentence() for _ in range(sentences))}
