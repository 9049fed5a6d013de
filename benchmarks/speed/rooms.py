"""Seeded furnished rooms in 3-D, and what a person might say or do in them."""

from math import sqrt
from random import Random

COLOURS = ("white", "brown", "black", "grey")
FLOOR_AREA_FOR_EACH = 1.2
# With their usual sides in metres.
FURNITURE = {
    "table": (1.4, 0.8, 0.75),
    "desk": (1.2, 0.6, 0.75),
    "cabinet": (0.8, 0.5, 1.0),
    "shelf": (1.0, 0.3, 1.8),
    "chair": (0.5, 0.5, 0.9),
    "couch": (2.0, 0.9, 0.8),
    "bed": (2.0, 1.4, 0.5),
    "door": (0.9, 0.1, 2.0),
    "plant": (0.4, 0.4, 1.1),
    "trash can": (0.3, 0.3, 0.4),
}
SMALL_THINGS = ("mug", "book", "lamp", "bottle", "box", "laptop", "pillow", "vase", "monitor", "bowl")
WORDINGS = (
    "the {colour} {type}",
    "the {type} closest to the {near}",
    "the {type} next to the {near}",
    "it is the {colour} {type} between the {near} and the {other}",
    "facing the {near}, choose the {type} on the left",
    "the larger {type}, not the one near the {other}",
    "find the {type} that is farthest from the {other}. it has a {near} beside it",
    "pick up the {type} on my right",
)


def room(rng: Random, objects: int) -> dict:
    """Furniture on a floor that grows with it, small things on top, and a viewer in the middle."""
    reach = sqrt(objects * FLOOR_AREA_FOR_EACH) / 2
    placed, furniture = [], []
    for number in range(objects):
        if furniture and rng.random() < 0.45:
            support, kind = rng.choice(furniture), rng.choice(SMALL_THINGS)
            extent = [rng.uniform(0.1, 0.3) for _ in range(3)]
            x, y = (
                support["position"][axis] + support["extent"][axis] * rng.uniform(-0.4, 0.4)
                for axis in (0, 1)
            )
            base = support["extent"][2]
        else:
            kind = rng.choice([*FURNITURE])
            extent = [side * rng.uniform(0.8, 1.2) for side in FURNITURE[kind]]
            x, y, base = rng.uniform(-reach, reach), rng.uniform(-reach, reach), 0
        each = {"id": f"o{number}", "type": kind, "colour": rng.choice(COLOURS)}
        each["position"] = [round(value, 2) for value in (x, y, base + extent[2] / 2)]
        each["extent"] = [round(side, 2) for side in extent]
        placed.append(each)
        if not base:
            furniture.append(each)
    return {"objects": placed, "frame": "ros", "viewer": {"position": [0, 0, 1.6], "facing": [1, 0, 0]}}


def detected_room(rng: Random, objects: int) -> dict:
    """The same as a detector gives it: scores for each type and colour, and a confidence."""
    scene = room(rng, objects)
    for each in scene["objects"]:
        for key, values in (("type", SMALL_THINGS), ("colour", COLOURS)):
            best, runner_up = rng.uniform(0.6, 0.99), rng.choice([v for v in values if v != each[key]])
            each[key] = {each[key]: round(best, 2), runner_up: round((1 - best) / 2, 2)}
        each["confidence"] = round(rng.uniform(0.8, 1), 2)
    return scene


def _likeliest(value: str | dict) -> str:
    return max(value, key=value.get) if isinstance(value, dict) else value


def target(rng: Random, scene: dict) -> dict:
    return {"target": rng.choice(scene["objects"])["id"]}


def utterance(rng: Random, scene: dict) -> dict:
    meant, near, other = rng.sample(scene["objects"], 3)
    words = {"type": meant["type"], "colour": meant["colour"], "near": near["type"], "other": other["type"]}
    return {"text": rng.choice(WORDINGS).format_map({key: _likeliest(value) for key, value in words.items()})}


def alternatives(rng: Random, scene: dict) -> dict:
    return {"texts": [utterance(rng, scene) | {"score": score} for score in (0.5, 0.3, 0.2)]}


def gesture(rng: Random, scene: dict) -> dict:
    meant, origin = rng.choice(scene["objects"]), scene["viewer"]["position"]
    direction = [to - start + rng.gauss(0, 0.1) for to, start in zip(meant["position"], origin, strict=True)]
    return {"text": f"that {meant['type']}", "pointing": {"origin": origin, "direction": direction}}
