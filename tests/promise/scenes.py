"""Seeded random scenes in which every difference is either nothing or plain to see."""

import math
import os
from random import Random

MODELS = (
    "pro",
    "ia",
    "ia-nondeterministic",
    "ia-modified",
    "ia-modified-eager",
    "greedy",
    "full-brevity",
    "rsa",
    "rsa-continuous",
    "rsa-mirage",
    "learned",
)
LANGUAGES = ("en", "nl")

NOUNS = (
    ["mug", "plate", "book", "key"],
    ["dog", "poodle", "animal", "cat"],
    ["couch", "sofa", "chair", "table"],
    ["turtle", "tortoise", "box"],
    ["CoffeeMachine", "coffee_machine", "scissors", "knife"],
)
VALUES = {
    "colour": ["red", "Red", "blue", "light blue", "navy", "gray", "grey", "gold", "#c81e1e", [0, 0, 205]],
    "size": ["small", "little", "large", "big", "huge"],
    "material": ["wood", "oak", "iron", "metal", "plastic", "gold"],
    "pattern": ["striped", "dotted", "plain"],
    "state": ["open", "closed", "wet", "broken"],
    "traits": [[], ["wet"], ["chipped"], ["wet", "chipped"], ["rusty"], ["old", "rusty"]],
    "parts": [[], ["lid"], ["handle"], ["lid", "handle"]],
    "isLocked": [True, False],
    "dirty": [True, False],
    "hasLid": [True, False],
    "hasLabel": [True, False],
    "floor": [1, 2, 3],
    "owner": ["Anna", "Tom"],
    "room": ["kitchen", "garage"],
    "orientation": ["left", "right"],
    "height": [10, 20, 40, 80],
    "weight": [1, 3, 9],
}
NAMES = ["rusty key", "old book", "wet dog", "lantern"]
PROPER_NAMES = ["Rex", "The Black Pearl", "Excalibur"]
RELATIONS = ["on", "in", "holding", "wearing", "attached to", "riding"]
SPATIAL_RELATIONS = ["next to", "near", "left of", "right of", "below", "behind"]
LAYOUTS = ("none", "none", "none", "row", "grid", "scatter", "boxes", "map", "ros", "unity")
FIXTURES = ["bed", "door", "sink", "plant", "fridge"]
# From east, north and up to each frame's own coordinates.
FRAMES = {
    "ros": lambda east, north, up: [north, -east, up],
    "unity": lambda east, north, up: [east, up, north],
    "godot": lambda east, north, up: [east, up, -north],
    "gltf": lambda east, north, up: [east, up, -north],
    "unreal": lambda east, north, up: [north, east, up],
    "blender": lambda east, north, up: [east, north, up],
}


def seeds(count):
    """WHICHONE_SCENES=100 makes a hundred times as many scenes."""
    return range(count * int(os.environ.get("WHICHONE_SCENES", 1)))


def scene(seed, layout=None, nouns=NOUNS, values=VALUES):
    """The fields of a request, less its target."""
    random = Random(seed)
    layout = layout or random.choice(LAYOUTS)
    objects = _objects(random, random.choice(nouns), values)
    options = {"language": random.choice(LANGUAGES), "model": random.choice(MODELS)}
    if random.random() < 0.15:
        options["absent"] = "unknown"
    if random.random() < 0.4:
        _relate(random, objects, RELATIONS + SPATIAL_RELATIONS * (layout == "none"))
    return {"objects": objects} | options | place(random, objects, layout)


def crowd(seed):
    """Many identical mugs and a few things to find them by, which calls for relations from geometry."""
    random = Random(seed)
    nouns = ["mug"] * random.randint(5, 9) + random.sample(["door", "lamp", "plant"], random.randint(1, 3))
    objects = [{"id": id, "type": noun} for id, noun in enumerate(nouns)]
    options = {"language": random.choice(LANGUAGES), "model": random.choice(MODELS)}
    return {"objects": objects} | options | place(random, objects, random.choice(LAYOUTS[3:]))


def room(seed):
    """Furniture with boxes and things on it, in any frame, with or without a viewer and an agent."""
    random = Random(seed)
    frame = random.choice(sorted(FRAMES))
    nouns = random.choices(["chair", "chair", "cabinet", "table"], k=6) + random.sample(FIXTURES, 3)
    cells = random.sample([(east, north) for east in (-3, -1, 1, 3) for north in (-3, -1, 1, 3)], len(nouns))
    boxes = [("floor", (0, 0, -0.05), (8, 8, 0.1))]
    for noun, (east, north) in zip(nouns, cells, strict=True):
        width, height = random.choice([0.6, 0.6, 1.6]), random.choice([0.7, 0.7, 1.8])
        boxes.append((noun, (east, north, height / 2), (width, width, height)))
        if noun != "chair" and random.random() < 0.5:
            boxes.append((random.choice(["mug", "lamp"]), (east, north, height + 0.1), (0.2, 0.2, 0.2)))
    turned = FRAMES[frame]
    objects = [
        {"id": id, "type": noun, "position": turned(*centre), "extent": list(map(abs, turned(*sides)))}
        for id, (noun, centre, sides) in enumerate(boxes)
    ]
    parties = {}
    for party in random.choice([(), (), ("viewer",), ("agent",), ("viewer", "agent")]):
        east, north = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        parties[party] = {"position": turned(-6 * east, -6 * north, 1), "facing": turned(east, north, 0)}
    if "agent" in parties:
        parties["speaker"] = random.choice(["agent", "viewer"])
        if random.random() < 0.5:
            objects.append({"id": "r2", "type": "robot"} | parties["agent"])
            parties["agent"] = "r2"
    return {"objects": objects, "frame": frame, "language": random.choice(LANGUAGES)} | parties


def targets(seed, objects):
    """Two objects and a set."""
    random = Random(seed)
    ids = [thing["id"] for thing in objects]
    return [*random.sample(ids, 2), random.sample(ids, random.randint(2, min(4, len(ids))))]


def _objects(random, nouns, values):
    keys = random.sample(sorted(values), random.randint(0, min(4, len(values))))
    choices = {key: random.choices(values[key], k=3) for key in keys}
    nouns = random.choices(nouns, k=random.randint(1, 3))
    gaps, nulls, names = (random.choice([0, 0, 0.25]) for _ in range(3))

    def new():
        thing = {"type": random.choice(nouns)}
        thing |= {
            key: None if random.random() < nulls else random.choice(choices[key])
            for key in keys
            if random.random() >= gaps
        }
        if random.random() < names:
            thing |= random.choice(
                [{"name": random.choice(NAMES)}, {"proper_name": random.choice(PROPER_NAMES)}]
            )
        return thing

    things = []
    for _ in range(random.randint(2, 9)):
        things.append(random.choice(things) if things and random.random() < 0.3 else new())
    numbered = random.random() < 0.5
    return [{"id": 10 + index if numbered else f"o{index}"} | thing for index, thing in enumerate(things)]


def _relate(random, objects, relations):
    relations = random.sample(relations, 2)
    for _ in range(random.randint(1, len(objects))):
        thing, landmark = random.sample(objects, 2)
        thing.setdefault("relations", []).append(
            {"relation": random.choice(relations), "object": landmark["id"]}
        )


def place(random, objects, layout):
    """Puts each object in a cell of its own, and gives the options that the positions need."""
    if layout == "none":
        return {}
    shape = {"row": (len(objects), 1, 1), "grid": (3, math.ceil(len(objects) / 3), 1)}.get(layout, (4, 3, 1))
    if layout in ("ros", "unity"):
        shape = random.choice([(len(objects), 1, 1), (1, 1, len(objects)), (3, 1, 4), (4, 3, 1), (3, 2, 3)])
    cells = [(x, y, z) for x in range(shape[0]) for y in range(shape[1]) for z in range(shape[2])]
    placed = list(zip(objects, random.sample(cells, len(objects)), strict=True))
    if layout in ("ros", "unity"):
        return _place_in_room(random, placed, layout)
    for thing, (x, y, _) in placed:
        if layout == "boxes":
            side = random.choice([20, 20, 40, 80])
            thing["box"] = [200 * x + 100 - side / 2, 200 * y + 100 - side / 2, side, side]
        else:
            thing["position"] = [100 * x, 100 * y]
    if layout == "map":
        east, south = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        return {"viewer": {"position": [100 - 500 * east, 100 - 500 * south], "facing": [east, south]}}
    return {}


def _place_in_room(random, placed, frame):
    """Cells are counted rightwards, upwards and ahead, as the viewer sees them."""
    has_viewer = random.random() < 0.6
    heading = math.radians(random.choice([0, 90, 180, 270, 45, 200])) * has_viewer
    eye = [random.randint(-9, 9) * has_viewer for _ in range(3)]

    def turned(right, up, ahead):
        east = right * math.cos(heading) + ahead * math.sin(heading)
        north = ahead * math.cos(heading) - right * math.sin(heading)
        return FRAMES[frame](east, north, up)

    for thing, (right, up, ahead) in placed:
        offset = turned(right - 1, up, ahead + 4)
        thing["position"] = [round(start + step, 9) for start, step in zip(eye, offset, strict=True)]
    viewer = {"position": eye, "facing": [round(step, 12) for step in turned(0, 0, 1)]}
    return {"frame": frame} | ({"viewer": viewer} if has_viewer else {})
