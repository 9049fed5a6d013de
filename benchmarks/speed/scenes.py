"""Endless seeded requests in the vocabulary's own words, none of them twice."""

import json
import statistics
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from random import Random

from benchmarks.operation import traffic
from whichone.meaning.tables import read_table, split_cell

MOST_REPEATS = 1_000
_streams = count()
_seen: set[int] = set()


def _narrowest(table: str, kinds: int) -> list[list[str]]:
    """The concepts of one word that have no narrower one, so that no value of a scene fits another."""
    rows = read_table(table)
    broader = {kind for row in rows for kind in split_cell(row[kinds])}
    return [row for row in rows if row[0].isalpha() and row[0] not in {*broader, "thing"}]


def _modifiers(of_class: str) -> list[str]:
    return [row[0] for row in _narrowest("modifiers", 2) if row[1] == of_class]


NOUNS = Random(0).sample([row[0] for row in _narrowest("nouns", 1)], 300)
STATES = _modifiers("state")
VALUES = {
    "type": NOUNS,
    "colour": traffic.COLOURS,
    "size": ("small", "medium-sized", "large"),
    "material": _modifiers("material"),
    "shape": ("round", "square", "triangular", "hexagonal", "conical", "cylindrical"),
    "pattern": ("striped", "spotted", "checked", "floral", "marbled"),
    "state": ("wet", "sticky", "broken", "rusty", "dusty"),
    "origin": _modifiers("origin"),
    "orientation": ("left", "right", "front", "back"),
    "age": ("old", "new"),
    "height": ("tall", "short"),
    "width": ("wide", "narrow"),
    "thickness": ("thick", "thin"),
    "temperature": ("hot", "cold"),
    "speed": ("fast", "slow"),
    "price": ("cheap", "expensive"),
}


def bodies(make: Callable[..., dict], *sizes: int, **fields) -> Iterator[bytes]:
    """`make(rng, *sizes)` with `fields`, as JSON. Each stream has a seed of its own."""

    def stream(rng: Random) -> Iterator[bytes]:
        repeats = 0
        while repeats < MOST_REPEATS:
            body = traffic.encode(make(rng, *sizes) | fields)
            repeats = repeats + 1 if hash(body) in _seen else 0
            if not repeats:
                _seen.add(hash(body))
                yield body
        raise RuntimeError(f"{make.__name__}{sizes} has no new requests left. Lower --effort.")

    return stream(Random(next(_streams)))


def requests(make: Callable[..., dict], *sizes: int, **fields) -> Iterator[dict]:
    """By way of JSON, so that no string comes with its hash already worked out."""
    return map(json.loads, bodies(make, *sizes, **fields))


def small(rng: Random, objects: int = 3) -> dict:
    """Like the candles: objects of one type in two sizes, and only the target in its colour."""
    noun, (own, *others) = rng.choice(NOUNS), rng.sample(traffic.COLOURS, len(traffic.COLOURS))
    colours = [own, *islice(cycle(others), objects - 1)]
    target, *distractors = (
        {"type": noun, "colour": each, "size": rng.choice(traffic.SIZES)} for each in colours
    )
    return {"target": target, "distractors": distractors}


def batch(rng: Random, scenes: int) -> dict:
    return {"requests": [small(rng) for _ in range(scenes)]}


def scene(rng: Random, objects: int, attributes: int = 6) -> dict:
    """An attribute has two or three values. Each rules something out, and the target has no twin."""
    values = {name: rng.sample(each, min(len(each), 3)) for name, each in [*VALUES.items()][:attributes]}
    own = tuple(each[0] for each in values.values())
    while True:
        columns = [rng.choices(each, k=2 * objects) for each in values.values()]
        others = [row for row in zip(*columns, strict=True) if row != own][: objects - 1]
        if len(others) == objects - 1 and all(
            len({*column}) > 1 for column in zip(own, *others, strict=True)
        ):
            target, *distractors = (dict(zip(values, row, strict=True)) for row in (own, *others))
            return {"target": target, "distractors": distractors}


def room(rng: Random, objects: int) -> dict:
    """Twelve types, each object with a colour, a size, a material and a position."""
    nouns = dict(zip(traffic.NOUNS, rng.sample(NOUNS, len(traffic.NOUNS)), strict=True))
    return {"objects": [each | {"type": nouns[each["type"]]} for each in traffic.room(rng, objects)]}


def phrase(rng: Random, adjectives: int) -> dict:
    said = {"type": rng.choice(NOUNS), "colour": rng.choice(traffic.COLOURS)}
    return {"attributes": said | {"traits": rng.sample(STATES, adjectives - 1)}}


def nickname(rng: Random, objects: int, mentions: int = 350) -> dict:
    """Words that only the earlier mentions explain: a phrase that fits word for word would not need them."""
    request = room(rng, objects)
    named = [each | {"nickname": rng.choice(NOUNS)} for each in request["objects"]]
    wordings = ("the {colour} {type}", "the {size} {colour} one", "that {nickname} thing", "the {nickname}")
    meant = rng.choices(named, k=mentions)
    said = [{"object": each["id"], "text": rng.choice(wordings).format_map(each)} for each in meant]
    return request | {"text": f"the {rng.choice(meant)['nickname']}", "dialogue": {"mentions": said}}


def vague_reference(rng: Random, objects: int) -> dict:
    """The commonest noun of a room, which always needs a question."""
    request = room(rng, objects)
    return request | {"text": f"the {statistics.mode(each['type'] for each in request['objects'])}"}
