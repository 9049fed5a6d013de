"""Seeded random scenes with every kind of field, and with stacks, owners and scores."""

from random import Random

from tests.promise import scenes

NOW = "2027-01-04T08:30"
NOUNS = (["email", "meeting"], ["flight", "train"], ["coin", "arrow", "potion"], ["hotel"], ["song", "book"])
# A few values of each kind, some of which share a word or differ by a letter.
VALUES = {
    "name": ["Alder Inn", "Alder Lodge", "Birch", "Continue", "Continue with Passkey", "Plug 1", "Plug 12"],
    "title": ["Lunch on Friday?", "Budget review", "Budget", "The Last Train", "No More", "Red"],
    "from": ["Sarah Chen", "Sarah Miller", "Marta Lind", "Maria Lind", "Will", "KLM"],
    "to": ["Sarah Chen", "Tom Becker", "KLM"],
    "colour": ["red", "blue", "white", ["yellow", "white"]],
    "status": ["pending", "shipped", "cancelled"],
    "city": ["London", "New York", "York"],
    "contents": ["beans", "olive oil", "oil"],
    "unread": [True, False],
    "has_wifi": ["True", "False"],
    "start": ["2027-01-04T09:00", "2027-01-05T09:00", "2027-01-05T14:30", "2027-02-09T14:30"],
    "departure": ["07:15", "08:30", "19:15"],
    "day": ["Tuesday", "Thursday"],
    "year": [1994, 1999, 2007],
    "price": [72, 95.5, 189, 1250],
    "dose": ["0.25 mg", "25 mg", "2.5 mg"],
    "duration": ["30 minutes", "60 minutes"],
    "bedrooms": [1, 2, 4],
    "number": [7, 12, 10231, 10232],
    "seat": ["12A", "12B", "2A"],
    "description": [
        "A quiet one by the river, with a red door.",
        "Sarah says that it was cancelled on Friday.",
    ],
    "phone": ["+31 20 555 0101", "+31 20 555 0102"],
    "street_address": ["230 Jackson Street", "23 Jackson Street", "1 Logan Square"],
    "password": ["hunter2", "swordfish"],
}
PEOPLE = [
    {"id": "anna", "type": "woman", "proper_name": "Anna"},
    {"id": "will", "type": "man", "proper_name": "Will"},
    {"id": "woman", "type": "woman"},
    {"id": "cat", "type": "cat"},
]


def scene(seed):
    """The fields of a request, less its target."""
    random = Random(seed)
    nouns = random.choices(random.choice(NOUNS), k=2)
    values = {key: VALUES[key] for key in random.sample(sorted(VALUES), random.randint(0, 4))}
    people = random.sample(PEOPLE, random.choice([0, 0, 2, 3]))
    if people:
        values["owner"] = [each["id"] for each in people] + ["me"]
    if random.random() < 0.25:
        values["quantity"] = [1, 2, 2, 30]
    if random.random() < 0.15:
        values["confidence"] = [0.3, 0.45, 0.7, 0.99]
    if random.random() < 0.15:
        values["material"] = [{"wood": 0.9, "metal": 0.1}, {"metal": 0.6, "wood": 0.4}, {"metal": 0.97}]
    gaps = random.choice([0, 0, 0.3])
    things = [
        {"id": f"o{index}", "type": random.choice(nouns)}
        | {key: random.choice(choices) for key, choices in values.items() if random.random() >= gaps}
        for index in range(random.randint(2, 6))
    ]
    objects = [*things, *map(dict, people)]
    options = {"language": random.choice(scenes.LANGUAGES), "now": NOW}
    return (
        {"objects": objects} | options | scenes.place(random, objects, random.choice(["none", "none", "row"]))
    )
