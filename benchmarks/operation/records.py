"""Scenes of records, names and rooms that grow with `count`, with something to say to each."""

import random
from datetime import datetime, timedelta

from benchmarks.operation.traffic import letters, word

START = datetime(2027, 1, 1)


def _records(value, text):
    def build(count):
        rng = random.Random(0)
        objects = [{"id": index, **value(index, rng)} for index in range(count)]
        return {"objects": objects, "noun": "ticket", "now": START.isoformat(), "text": text}

    return build


def _words(rng, count, length):
    return " ".join(letters(rng, length) for _ in range(count))


def nested_rooms(count):
    rooms = [
        {"id": index, "type": "room", "relations": [{"relation": "in", "object": index + 1}]}
        for index in range(count)
    ]
    inside = [{"relation": "in", "object": 0}]
    things = [{"id": each, "type": each, "relations": inside} for each in ("person", "lamp")]
    objects = [*rooms, {"id": count, "type": "room"}, *things, {"id": "other", "type": "lamp"}]
    return {"objects": objects, "viewer": "person", "text": "turn on the lamps"}


def unknown_texts(count):
    rng = random.Random(0)
    objects = [{"type": "lamp", "name": _words(rng, 2, 6)} for _ in range(count)]
    rng = random.Random(1)
    return {"objects": objects, "texts": [{"text": _words(rng, 140, 6)} for _ in range(20)]}


SHAPES = {
    "names of 99 letters": _records(lambda index, rng: {"name": _words(rng, 99, 1)}, "a b c"),
    "aliases": _records(lambda index, rng: {"aliases": [_words(rng, 2, 5) for _ in range(20)]}, "the lamp"),
    "nested rooms": nested_rooms,
    "unknown texts": unknown_texts,
    "prose": _records(lambda index, rng: {"body": _words(rng, 150, 6) + "."}, "the one about the invoice"),
    "times": _records(
        lambda index, rng: {
            key: str(START + timedelta(minutes=rng.randrange(10**6))) for key in ("start", "end")
        },
        "the latest one before noon next Tuesday",
    ),
    "amounts": _records(
        lambda index, rng: {"price": f"${rng.randrange(10**6) / 100}", "weight": f"{rng.random():.3f} kg"},
        "the second cheapest one under 500 grams",
    ),
    "codes": _records(lambda index, rng: {"order_number": f"A{index:06}"}, "order A00012"),
    "parties": _records(lambda index, rng: {"from": _words(rng, 2, 6).title()}, "the one from Sarah Okafor"),
    "addresses": _records(lambda index, rng: {"email": f"{word(index)}@example.org"}, "bab@example.org"),
    "nested records": _records(
        lambda index, rng: {"lines": [{"part": {"colour": word(rng.randrange(50))}} for _ in range(10)]},
        "the red one",
    ),
}
