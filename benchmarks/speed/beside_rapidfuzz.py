"""Offers of a record on a prepared scene, beside a fuzzy search over the records' text."""

from functools import partial
from importlib.metadata import version
from itertools import cycle
from random import Random

from rapidfuzz import fuzz, process, utils

import whichone
from benchmarks.speed.tables import duration, heading, table, times
from benchmarks.speed.timing import race, runner
from benchmarks.word_overlap import WordOverlap

SECONDS = 3
OFFERS = 100
SIZES = (10, 1_000)
SYLLABLES = (
    "al",
    "bor",
    "can",
    "del",
    "em",
    "fal",
    "gri",
    "hol",
    "is",
    "jun",
    "kel",
    "lor",
    "man",
    "nor",
    "os",
)
CITIES = ("San Jose", "Oakland", "Portland", "New York", "Chicago")
SENTENCES = (
    "I found 10 hotels. How about {hotel_name} in {city}? It has {star_rating} stars.",
    "There is a nice {star_rating} star hotel called {hotel_name} that costs ${price_per_night} a night.",
    "{hotel_name} at {street_address} is available, if you are interested.",
    "Would you like to stay at {hotel_name}? It is ${price_per_night} per night.",
)


def hotels(rng: Random, count: int) -> list[dict]:
    def word() -> str:
        return "".join(rng.choices(SYLLABLES, k=3)).title()

    return [
        {
            "id": index,
            "type": "hotel",
            "hotel_name": f"{word()} {word()} {rng.choice(['Inn', 'Lodge', 'Hotel', 'Suites'])}",
            "city": rng.choice(CITIES),
            "street_address": f"{rng.randint(1, 999)} {word()} Street",
            "star_rating": rng.randint(1, 5),
            "price_per_night": rng.randint(60, 400),
            "has_wifi": rng.random() < 0.8,
        }
        for index in range(count)
    ]


def rows_for(count: int, seconds: float) -> list[list[str]]:
    rng = Random(0)
    records = hotels(rng, count)
    offers = {rng.choice(SENTENCES).format(**each): each["id"] for each in rng.choices(records, k=OFFERS)}
    scene, overlap = whichone.Scene(objects=records), WordOverlap(records)
    lines = [utils.default_process(" ".join(map(str, [*each.values()][1:]))) for each in records]
    fuzzy = partial(process.extractOne, choices=lines, scorer=fuzz.WRatio, processor=None)
    calls = {
        "whichone": lambda text: scene.resolve(text=text).referents,
        "rapidfuzz": lambda text: [fuzzy(utils.default_process(text))[2]],
        "word overlap": overlap.best,
    }
    found = race({name: runner(call, cycle(offers)) for name, call in calls.items()}, seconds)
    return [
        [
            f"{count:,}",
            name,
            f"{sum(calls[name](text) == [meant] for text, meant in offers.items()) / len(offers):.0%}",
            duration(taken),
            times(taken / found["whichone"]),
        ]
        for name, taken in found.items()
    ]


def report(effort: float) -> None:
    heading(
        "Beside rapidfuzz",
        "Sentences that offer one of a list of hotels, on a prepared `Scene`; by `process.extractOne` with "
        f"`WRatio` of rapidfuzz {version('rapidfuzz')}, over each record as one prepared line; and by "
        "the sum of the inverse frequencies of shared words.",
    )
    rows = [row for size in SIZES for row in rows_for(size, SECONDS * effort)]
    table(["records", "by", "right", "time", "beside ours"], rows)
