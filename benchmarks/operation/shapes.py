"""Requests at and past the limits. Each table maps a name to a path and a function that builds the body."""

import random
from functools import partial

from benchmarks.operation.records import SHAPES
from benchmarks.operation.traffic import COLOURS, NOUNS, letters, room, small_scene, word
from benchmarks.speed.rooms import detected_room
from benchmarks.speed.rooms import room as furnished_room
from whichone.contract import limits
from whichone.contract.parameters import SPEAKER_PARAMETERS

DESCRIBE, BATCH, LABEL = "/v1/describe", "/v1/describe/batch", "/v1/label"
REALISE, RESOLVE, CLARIFY = "/v1/realise", "/v1/resolve", "/v1/clarify"
NARRATE = "/v1/narrate"
MUG = {"type": "mug"}


def rooms(count):
    return room(random.Random(0), count)


def hall(count):
    return furnished_room(random.Random(0), count)


def two_valued(count, attributes):
    rng = random.Random(0)
    return [
        {word(key): word(1000 + 2 * key + rng.randrange(2)) for key in range(attributes)}
        for _ in range(count)
    ]


def all_distinct(count, attributes):
    return [
        {word(key): word(index * attributes + key) for key in range(attributes)} for index in range(count)
    ]


def own_keys(count, attributes):
    return [{word(index * attributes + key): True for key in range(attributes)} for index in range(count)]


def one_apart(count, attributes):
    """Each distractor lacks one property of the first object, so that a description needs them all."""
    return [
        {word(key): True for key in range(attributes) if key != (index - 1) % attributes or not index}
        for index in range(count)
    ]


def long_values(count, attributes):
    rng = random.Random(0)
    return [
        {word(key): " ".join(letters(rng, 4) for _ in range(40)) for key in range(attributes)}
        for _ in range(count)
    ]


def listed(count, items):
    rng = random.Random(0)
    return [MUG | {"traits": [*map(word, rng.sample(range(400), items))]} for _ in range(count)]


def measured(count, attributes):
    rng = random.Random(0)
    names = ["height", "width", "weight", "length", *map(word, range(attributes))]
    return [MUG | {name: rng.random() for name in names[:attributes]} for _ in range(count)]


def valued(count, attributes, value, own_keys=False):
    """Mugs whose values are `value` of a number that no two share."""
    return [
        MUG
        | {
            word(key + own_keys * index * attributes): value(index * attributes + key)
            for key in range(attributes)
        }
        for index in range(count)
    ]


def scored(count, alternatives, words):
    rng = random.Random(0)
    return [
        {"type": {word(each): 1 / alternatives for each in rng.sample(range(words), alternatives)}}
        for _ in range(count)
    ]


def twins(count):
    return [MUG] * count


def scattered(count):
    rng = random.Random(0)
    return [MUG | {"position": [rng.random(), rng.random()]} for _ in range(count)]


def in_a_row(count):
    return [MUG | {"box": [10 * index, 0, 8, 8]} for index in range(count)]


def among_landmarks(count):
    return [
        each | {"type": word(index)} if index % 2 else each for index, each in enumerate(scattered(count))
    ]


def related(count, relations):
    rng = random.Random(0)
    return [
        {
            "type": NOUNS[index % 3] if index % 2 == 0 else word(index),
            "relations": [
                {"relation": rng.choice(["on", "in", "near"]), "object": other}
                for other in rng.sample(range(count), relations)
            ],
        }
        for index in range(count)
    ]


def words(count):
    return {
        "words": {
            word(n): {"kind_of": word(n // 2 if n else count), "nl": word(n + count)} for n in range(count)
        }
    }


def deep_words(count, depth, synonyms=0):
    chain = {
        word(n): {
            "kind_of": word(n + 1),
            "synonyms": [word(count + n * synonyms + s) for s in range(synonyms)],
        }
        for n in range(depth)
    }
    leaves = {word(n): {"kind_of": word(0)} for n in range(depth + 1, count)}
    return _first([{"type": leaf} for leaf in leaves]) | {"vocabulary": {"words": chain | leaves}}


def mentions(count, objects, length):
    rng = random.Random(0)
    texts = (" ".join(letters(rng, 4) for _ in range(length)) for _ in range(count))
    return {"mentions": [{"object": f"o{n % objects}", "text": text} for n, text in enumerate(texts)]}


def filled(start: bytes, unit: bytes, end: bytes) -> bytes:
    return start + b",".join([unit] * ((limits.BODY_BYTES - 100) // (len(unit) + 1))) + end


def numbered_keys(count, value=0):
    return {f"k{n}": value for n in range(count)}


def on(objects, **fields):
    return {"objects": objects, **fields}


SCENES = {
    "rooms": rooms,
    "twins": twins,
    "scattered twins": scattered,
    "twins in a row": in_a_row,
    "twins among landmarks": among_landmarks,
    "16 attributes": lambda count: two_valued(count, 16),
    "80 attributes": lambda count: two_valued(count, 80),
    "256 attributes": lambda count: two_valued(min(count, 3000), 256),
    "20 distinct values each": lambda count: all_distinct(count, 20),
    "80 distinct values each": lambda count: all_distinct(count, 80),
    "20 keys of its own each": lambda count: own_keys(count, 20),
    "one property apart": lambda count: one_apart(min(count, 3000), 250),
    "long values": lambda count: long_values(count, 7),
    "long lists": lambda count: listed(count, 160),
    "numbers": lambda count: measured(count, 40),
    "numbers under keys of its own": lambda count: valued(count, 5, float, own_keys=True),
    "nulls under keys of its own": lambda count: valued(count, 20, lambda _: None, own_keys=True),
    "weights with units": lambda count: valued(count, 5, "{} kg".format),
    "colour codes": lambda count: valued(count, 6, "#a{:05x}".format),
    "colour codes under keys of its own": lambda count: valued(count, 2, "#a{:05x}".format, own_keys=True),
    "stacks": lambda count: [MUG | {"quantity": index} for index in range(count)],
    "few scores for many nouns": lambda count: scored(count, 2, 20_000),
    "many scores for few nouns": lambda count: scored(count, 25, 80),
    "2 relations each": lambda count: related(count, 2),
    "40 relations each": lambda count: related(count, 40),
}


def _first(objects, count=1):
    ids = [each.get("id", index) for index, each in enumerate(objects[:count])]
    return on(objects, target=ids[0] if count == 1 else ids)


def _on_every_scene():
    for name, scene in SCENES.items():
        yield f"describe, {name}", (DESCRIBE, lambda scene=scene: _first(scene(limits.OBJECTS)))
        yield f"describe a set, {name}", (DESCRIBE, lambda scene=scene: _first(scene(2000), 1000))
        yield f"label, {name}", (LABEL, lambda scene=scene: on(scene(limits.LABELLED_OBJECTS)))
        yield f"batch, {name}", (BATCH, lambda scene=scene: {"requests": [_first(scene(41)[:41])] * 70})
        for path in (RESOLVE, CLARIFY):
            yield f"{path[4:]}, {name}", (path, lambda scene=scene: on(scene(limits.OBJECTS), text="the one"))


def _with_every_model():
    for model in SPEAKER_PARAMETERS:
        wide = {"model": model, "target": 0, "objects": two_valued(12, 16)}
        yield f"top 10,000, {model}", (DESCRIBE, lambda wide=wide: wide | {"top": limits.TOP})
        yield f"batch, {model}", (BATCH, lambda wide=wide: {"requests": [wide] * limits.BATCH})
        yield f"10,000 objects, {model}", (DESCRIBE, lambda wide=wide: wide | on(two_valued(10_000, 16)))
        yield f"label, {model}", (LABEL, lambda model=model: on(two_valued(2000, 16), model=model))
        yield (
            f"pragmatic, {model}",
            (
                RESOLVE,
                lambda model=model: on(
                    two_valued(10_000, 16), model=model, listener="pragmatic", text=word(1000)
                ),
            ),
        )


def _long_text(phrase):
    return (phrase * limits.TEXT_LENGTH)[: limits.TEXT_LENGTH]


HEAVIEST = {
    **dict(_on_every_scene()),
    **dict(_with_every_model()),
    **{
        f"resolve, {count:,} {name}": (RESOLVE, partial(build, count))
        for name, build in SHAPES.items()
        for count in (1000, limits.OBJECTS - 10)
    },
    "100,000 descriptions": (
        BATCH,
        lambda: {"requests": [_first(two_valued(3, 14)) | {"model": "rsa", "top": 10_000}] * 10},
    ),
    "a value of 16 MB": (DESCRIBE, lambda: {"target": {"type": "a " * 8_000_000}}),
    "a realised value of 16 MB": (REALISE, lambda: {"attributes": {"type": "a " * 8_000_000}}),
    "100,000 draws": (BATCH, lambda: {"requests": [_first(two_valued(3, 8)) | {"samples": 10_000}] * 10}),
    "10,000 long descriptions": (
        DESCRIBE,
        lambda: _first(long_values(3, 255)) | {"top": limits.TOP, "always": [*map(word, range(16, 255))]},
    ),
    "10,000 draws of a large set": (
        DESCRIBE,
        lambda: _first(all_distinct(600, 2), 500) | {"samples": 10_000},
    ),
    "1,000 small scenes": (BATCH, lambda: {"requests": [small_scene(random.Random(n)) for n in range(1000)]}),
    "1,000 wrong requests": (BATCH, lambda: {"requests": [numbered_keys(1000)] * limits.BATCH}),
    "numbered twins": (LABEL, lambda: on(twins(2000), twins="number", language="nl")),
    "a tree of 10,000 kinds": (
        DESCRIBE,
        lambda: (
            _first([{"type": word(n)} for n in range(10_000)])
            | {"vocabulary": words(10_000), "language": "nl"}
        ),
    ),
    "10,000 words under 250 kinds": (DESCRIBE, lambda: deep_words(10_000, 250)),
    "10,000 words under 250 kinds with synonyms": (DESCRIBE, lambda: deep_words(10_000, 250, 200)),
    "a vocabulary in each request": (
        BATCH,
        lambda: {"requests": [{"target": {"type": word(0)}, "vocabulary": words(300)}] * limits.BATCH},
    ),
    "realise 256 long values": (REALISE, lambda: {"attributes": long_values(1, 256)[0], "language": "nl"}),
    "realise 10,000 parts": (
        REALISE,
        lambda: {"parts": [{"attributes": each} for each in all_distinct(10_000, 60)]},
    ),
    "2,000 short mentions": (
        RESOLVE,
        lambda: on(rooms(10_000), text="the mug", dialogue=mentions(2000, 2000, 4)),
    ),
    "2,000 long mentions": (
        RESOLVE,
        lambda: on(rooms(10_000), text="the mug", dialogue=mentions(2000, 2000, 200)),
    ),
    "2,000 mentions of one": (DESCRIBE, lambda: _first(rooms(10_000)) | {"dialogue": mentions(2000, 1, 200)}),
    "a text of adjectives": (RESOLVE, lambda: on(rooms(10_000), text=_long_text(" ".join(COLOURS) + " "))),
    "a text of relations": (
        RESOLVE,
        lambda: on(rooms(10_000), text=_long_text("the mug left of the key near ")),
    ),
    "a text of conjunctions": (RESOLVE, lambda: on(rooms(10_000), text=_long_text("the red mug and "))),
    "a text of landmarks in a hall": (
        RESOLVE,
        lambda: hall(10_000) | {"text": _long_text("the chair between the desk and a bed facing ")},
    ),
    "a chair in a hall": (DESCRIBE, lambda: hall(10_000) | {"target": "o0"}),
    "labels in a hall": (LABEL, lambda: hall(limits.LABELLED_OBJECTS)),
    "scores in a hall": (
        RESOLVE,
        lambda: detected_room(random.Random(0), 10_000) | {"text": "the white mug near a desk"},
    ),
    "long alternatives": (
        RESOLVE,
        lambda: (
            hall(2_000)
            | {
                "texts": [
                    {"text": _long_text(f"the {word(n)} mug on a desk or ")}
                    for n in range(limits.ALTERNATIVES)
                ]
            }
        ),
    ),
    "a long story": (
        NARRATE,
        lambda: on(rooms(10_000), template=" ".join(f"{{o{n}}}." for n in range(1_000))),
    ),
    "a text of near misses": (
        RESOLVE,
        lambda: on(all_distinct(10_000, 20), text=" ".join(f"{word(n)}x" for n in range(120))),
    ),
}

PAST_A_LIMIT = {
    "body": (DESCRIBE, lambda: b" " * (limits.BODY_BYTES + 1)),
    "body, fourfold": (DESCRIBE, lambda: b" " * (4 * limits.BODY_BYTES)),
    "depth": (DESCRIBE, lambda: b"[" * 200_000),
    "millions of objects": (DESCRIBE, lambda: filled(b'{"target":0,"objects":[', b"{}", b"]}")),
    "millions of lists": (DESCRIBE, lambda: filled(b'{"target":{"a":[', b"[[[[]]]]", b"]}}")),
    "millions of numbers": (DESCRIBE, lambda: filled(b'{"target":{},"always":[', b"0", b"]}")),
    "500,000 objects": (DESCRIBE, lambda: _first([{"a": "b", "c": "d"}] * 500_000)),
    "a million unknown fields": (DESCRIBE, lambda: numbered_keys(1_000_000)),
    "a million wrong words": (
        DESCRIBE,
        lambda: {"target": MUG, "vocabulary": {"words": numbered_keys(1_000_000)}},
    ),
    "a million keys": (DESCRIBE, lambda: {"target": MUG, "keys": numbered_keys(1_000_000, "a")}),
    "a million preferences": (
        DESCRIBE,
        lambda: {"target": MUG, "parameters": {"preferences": numbered_keys(1_000_000)}},
    ),
    "a million attributes": (DESCRIBE, lambda: {"target": numbered_keys(1_000_000, "a")}),
    "objects": (DESCRIBE, lambda: _first(two_valued(limits.OBJECTS + 1, 80))),
    "labelled objects": (LABEL, lambda: on(twins(limits.LABELLED_OBJECTS + 1))),
    "attributes": (DESCRIBE, lambda: _first(two_valued(2, limits.ATTRIBUTES + 1))),
    "attributes of the last object": (
        DESCRIBE,
        lambda: _first([*all_distinct(9_999, 20), *two_valued(1, 257)]),
    ),
    "relations": (DESCRIBE, lambda: _first(related(300, limits.ATTRIBUTES + 1))),
    "a key of 16 MB": (DESCRIBE, lambda: {"target": {"a " * 8_000_000: "red"}}),
    "a field name of 16 MB": (DESCRIBE, lambda: {"target": MUG, "a " * 8_000_000: 1}),
    "text": (RESOLVE, lambda: on([MUG], text="a" * (limits.TEXT_LENGTH + 1))),
    "top": (DESCRIBE, lambda: {"target": MUG, "top": limits.TOP + 1}),
    "samples": (DESCRIBE, lambda: {"target": MUG, "samples": limits.SAMPLES + 1}),
    "descriptions": (BATCH, lambda: {"requests": [_first(two_valued(9, 16)) | {"samples": 10_000}] * 11}),
    "batch": (BATCH, lambda: {"requests": [{"target": MUG}] * (limits.BATCH + 1)}),
    "mentions": (RESOLVE, lambda: on(rooms(2), text="mug", dialogue=mentions(limits.MENTIONS + 1, 2, 2))),
    "400,000 mentions": (RESOLVE, lambda: on(rooms(2), text="mug", dialogue=mentions(400_000, 2, 1))),
    "vocabulary": (DESCRIBE, lambda: {"target": MUG, "vocabulary": words(limits.VOCABULARY_ENTRIES + 1)}),
    "300,000 words": (DESCRIBE, lambda: {"target": MUG, "vocabulary": words(300_000)}),
}
