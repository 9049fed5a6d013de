"""People's descriptions with their scenes, and which of them no fit sees.

The folder of data is not part of this project; docs/listening.md names what it holds.
"""

import json
import zlib
from random import Random

ROOMS_AND_TABLES = ("nr3d", "sr3d", "blocks")
CORPORA = ("tuna_furniture", "gre3d7")


def is_held_out(scene):
    """A quarter of the rooms and two of the seven tables. A room's scans share nine characters."""
    if scene.startswith("table"):
        return scene in ("table7", "table13")
    return zlib.crc32(scene[:9].encode()) % 4 == 0


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def utterances(folder, name, *, held_out):
    """Rows as `whichone.fit` takes them, each with its whole scene."""
    rows = _of_corpus(folder, name) if name in CORPORA else _with_scenes(folder, name)
    return [row for row, is_kept_apart in rows if is_kept_apart == held_out]


def _with_scenes(folder, name):
    scenes = {each["scene"]: each for each in json_lines(folder / "utterances" / f"{name}.scenes.jsonl")}
    for number, row in enumerate(json_lines(folder / "utterances" / f"{name}.jsonl")):
        # There are too few homes to hold one out, so a third of their commands are.
        is_kept_apart = (
            zlib.crc32(row["text"].encode()) % 3 == 0 if name == "homes" else is_held_out(row["scene"])
        )
        yield scenes[row["scene"]] | row | {"row": number}, is_kept_apart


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
