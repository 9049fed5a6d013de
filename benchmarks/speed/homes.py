"""Seeded smart homes, and commands for them."""

from random import Random

from benchmarks.operation.traffic import word

FLOORS = ("Basement", "Ground Floor", "First Floor", "Attic")
ROOMS = ("Kitchen", "Living Room", "Bedroom", "Office", "Garage", "Hallway", "Bathroom", "Nursery", "Pantry")
DEVICES_IN_A_ROOM = 12
# Each kind with its domain in Home Assistant, and what tells two in one room apart.
KINDS = {
    "light": ("light", ("Ceiling", "Desk", "Corner", "Reading")),
    "fan": ("fan", ("Ceiling", "Tower")),
    "switch": ("switch", ("Wall", "Heater")),
    "curtain": ("cover", ("North", "South")),
    "sensor": ("sensor", ("Temperature", "Humidity", "Battery", "Power")),
}
COMMANDS = {
    "light": (
        "turn on the {name}",
        "please switch off the {room} lights",
        "turn all the lights in the {room} on",
        "set the {name} brightness to {number} percent",
        "make the {name} red",
        "turn off the lights on the {floor}",
    ),
    "fan": ("turn off the {name}", "turn on the fans in the {room}"),
    "switch": ("switch on the {name}", "can you turn the {name} off"),
    "curtain": ("open the {name}", "close the curtains in the {room}"),
}


def home(rng: Random, devices: int) -> dict:
    """In the shape that the Home Assistant format gives."""
    objects = [{"id": floor, "type": "storey", "name": floor} for floor in FLOORS]
    in_one_room = [(kind, label) for kind, (_, labels) in KINDS.items() for label in labels]
    for number in range(devices // DEVICES_IN_A_ROOM):
        room = ROOMS[number] if number < len(ROOMS) else f"{word(number).title()} Room"
        objects.append({"id": room, "type": "room", "name": room} | _placed("on", rng.choice(FLOORS)))
        for kind, label in rng.sample(in_one_room, DEVICES_IN_A_ROOM):
            device = {
                "id": f"{KINDS[kind][0]}.{len(objects)}",
                "type": kind,
                "name": f"{room} {label} {kind}",
            }
            state = (
                {}
                if kind == "sensor"
                else {"open" if kind == "curtain" else "switchedOn": rng.random() < 0.5}
            )
            objects.append(device | state | _placed("in", room))
    return {"objects": objects}


def _placed(relation: str, place: str) -> dict:
    return {"relations": [{"relation": relation, "object": place}]}


def command(rng: Random, scene: dict) -> dict:
    device = rng.choice([each for each in scene["objects"] if each["type"] in COMMANDS])
    room = device["relations"][0]["object"]
    floor = next(each["relations"][0]["object"] for each in scene["objects"] if each["id"] == room)
    words = {"name": device["name"], "room": room, "floor": floor, "number": rng.randint(1, 100)}
    return {"text": rng.choice(COMMANDS[device["type"]]).format_map(words).lower()}
