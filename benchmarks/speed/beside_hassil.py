"""Home commands on a prepared scene, beside hassil, which matches them in Home Assistant."""

from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from itertools import cycle
from random import Random

import whichone
from benchmarks.speed import homes
from benchmarks.speed.cases import HOME, SCALES
from benchmarks.speed.tables import duration, heading, table, times
from benchmarks.speed.timing import race, runner

SECONDS = 4
COMMANDS = 300


def hassil_calls(scene: dict) -> dict:
    import hassil
    from home_assistant_intents import get_intents

    def names(*kinds: str) -> hassil.TextSlotList:
        named = [each for each in scene["objects"] if each["type"] in kinds]
        rows = [(each["name"], each["id"], {"domain": each["id"].partition(".")[0]}) for each in named]
        return hassil.TextSlotList.from_tuples(rows, allow_template=False)

    ready = {
        "intents": hassil.Intents.from_dict(get_intents("en")),
        "slot_lists": {"floor": names("storey"), "area": names("room"), "name": names(*homes.KINDS)},
    }
    return {
        "hassil, best match": partial(hassil.recognize_best, **ready, best_slot_name="name"),
        "hassil, first match": partial(hassil.recognize, **ready),
    }


def rows_for(devices: int, seconds: float) -> list[list[str]]:
    rng = Random(0)
    scene = homes.home(rng, devices)
    ours = whichone.Scene(**scene)
    calls = {"whichone": lambda text: ours.resolve(text=text).referents, **hassil_calls(scene)}
    texts = [homes.command(rng, scene)["text"] for _ in range(COMMANDS)]
    # Only commands that all of them understand are the same work.
    understood = {name: {text for text in texts if call(text)} for name, call in calls.items()}
    shared = [text for text in texts if all(text in each for each in understood.values())]
    found = race({name: runner(call, cycle(shared)) for name, call in calls.items()}, seconds)
    return [
        [
            f"{devices:,}",
            name,
            f"{len(understood[name]) / len({*texts}):.0%}",
            duration(taken),
            times(taken / found["whichone"]),
        ]
        for name, taken in found.items()
    ]


def report(effort: float) -> None:
    if not find_spec("hassil"):
        print("hassil is skipped: install whichone[bench].\n")
        return
    heading(
        "Beside hassil",
        f"English commands on a prepared `Scene`, and by hassil {version('hassil')} with its lists prepared "
        f"and the sentences of home-assistant-intents {version('home-assistant-intents')}. Home Assistant "
        "asks for the best match. Only commands that each answers are timed.",
    )
    rows = [row for scale in SCALES for row in rows_for(HOME.size * scale, SECONDS * effort)]
    table(["devices", "by", "answered", "time", "beside ours"], rows)
