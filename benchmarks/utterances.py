"""People's descriptions with their scenes, and which of them no fit sees.

The folder of data is not part of this project; docs/listening.md names what it holds.
"""

import json
import zlib
from random import Random

ROOMS_AND_TABLES = ("nr3d", "sr3d", "blocks")
SPATIAL = (*ROOMS_AND_TABLES, "chores", "photos")
RECORDS = ("offers", "alternatives")
CORPORA = ("tuna_furniture", "gre3d7")
HELD_OUT_SERVICES = ("RentalCars_1", "RentalCars_2", "Travel_1", "Homes_1", "Music_2", "Hotels_3")
SETS = (*RECORDS, "homes", *CORPORA, *SPATIAL)


def is_held_out(scene):
    """A quarter of the rooms and two of the seven tables. A room's scans share nine characters."""
    if scene.startswith("table"):
        return scene in ("table7", "table13")
    return _is_one_in(4, scene[:9])


def _is_one_in(count, group):
    return zlib.crc32(group.encode()) % count == 0


def _is_kept_apart(name, row):
    """Whole services, rooms, photographs and pairs are held out."""
    if name == "homes":  # There are too few homes to hold one out, so a third of their commands are.
        return _is_one_in(3, row["text"])
    if name == "offers":
        return row["scene"].partition("-")[0] in HELD_OUT_SERVICES
    if name == "chores":
        return _is_one_in(4, row["scene"].partition("-")[0])
    return is_held_out(row["scene"]) if name in ROOMS_AND_TABLES else _is_one_in(4, row["scene"])


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def utterances(folder, name, *, held_out, sample=None):
    """Rows as `whichone.fit` takes them, each with its whole scene. A sample is the same in every run."""
    rows = _of_corpus(folder, name) if name in CORPORA else _with_scenes(folder, name)
    chosen = [row for row, is_kept_apart in rows if is_kept_apart == held_out]
    if sample and sample < len(chosen):
        return [chosen[at] for at in sorted(Random(0).sample(range(len(chosen)), sample))]
    return chosen


def _with_scenes(folder, name):
    scenes = {each["scene"]: each for each in json_lines(folder / "utterances" / f"{name}.scenes.jsonl")}
    for number, row in enumerate(json_lines(folder / "utterances" / f"{name}.jsonl")):
        yield scenes[row["scene"]] | row | {"row": number}, _is_kept_apart(name, row)


def _of_corpus(folder, name):
    random = Random(0)
    for trial in json_lines(folder / "corpora" / f"{name}.jsonl"):
        objects = [_placed(each) for each in random.sample(trial["objects"], len(trial["objects"]))]
        row = {"objects": objects, "text": trial["text"], "referents": [trial["target"]]}
        yield row, int(trial["speaker"][1:]) % 4 == 0


def _placed(given):
    cell = [str(given.get(f"{axis}-dimension", "")) for axis in "xy"]
    values = {key: value for key, value in given.items() if not key.endswith("-dimension")}
    return values | ({"position": [*map(int, cell)]} if all(map(str.isdigit, cell)) else {})
