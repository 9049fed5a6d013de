"""Random records of ten fields, with as many distinct values as a shop or a timetable has."""

from random import Random

THINGS = ("lamp", "chair", "table", "mug", "jacket", "backpack", "speaker", "watch")


def _name(rng: Random) -> str:
    return "".join(rng.choice("bdfgklmnprstv") + rng.choice("aeiou") for _ in range(3)).title()


def products(rng: Random, count: int) -> dict:
    """Each has a title of its own, so a name does."""
    objects = [
        {
            "id": number,
            "title": f"{_name(rng)} {rng.choice(['Pro', 'Steel', 'Mini'])} {thing.title()}",
            "description": " ".join(_name(rng).lower() for _ in range(25)) + ".",
            "category": thing + "s",
            "brand": _name(rng),
            "sku": f"A-{rng.randrange(10**6)}",
            "price": f"${rng.randrange(9999) / 100:.2f}",
            "rating": rng.randrange(50) / 10,
            "added": f"2024-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}",
            "in_stock": rng.random() < 0.8,
        }
        for number, thing in enumerate(rng.choices(THINGS, k=count))
    ]
    return {"objects": objects}


def flights(rng: Random, count: int) -> dict:
    """None has a name, so the speaker has to choose among the fields."""
    cities = [_name(rng) for _ in range(30)]
    objects = [
        {
            "id": number,
            "flight_number": f"KL{number}",
            "airline": rng.choice(["KLM", "Delta", "Air France"]),
            "origin_city": rng.choice(cities),
            "destination_city": rng.choice(cities),
            "departure_time": f"{rng.randrange(24):02}:{rng.randrange(60):02}",
            "departure_date": f"2024-03-{rng.randint(1, 28):02}",
            "price": rng.randrange(50, 900),
            "number_stops": rng.randrange(3),
            "refundable": rng.random() < 0.5,
        }
        for number in range(count)
    ]
    return {"objects": objects, "noun": "flight"}


def target(rng: Random, scene: dict) -> dict:
    return {"target": rng.randrange(len(scene["objects"]))}
