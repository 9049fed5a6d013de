"""How often the colour word that a person used for a scanned object is one that we leave open for it.

WHICHONE_DATA is a folder that holds utterances/nr3d.jsonl and its scenes. Only held-out rooms are counted.
"""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.utterances import is_held_out
from whichone.lang.vocabulary.colours import colour_names, lab_of, name_colours

WORDS = [
    "black",
    "white",
    "grey",
    "brown",
    "blue",
    "red",
    "green",
    "yellow",
    "orange",
    "purple",
    "pink",
    "beige",
    "turquoise",
]


def named_colours(folder: Path) -> Iterator[tuple[str, str]]:
    """The word and the measured colour, wherever a colour word stands before the target's noun."""

    def rows(name: str) -> Iterator[dict]:
        return map(json.loads, (folder / "utterances" / name).read_text("utf-8").splitlines())

    objects = {
        (room["scene"], each["id"]): each for room in rows("nr3d.scenes.jsonl") for each in room["objects"]
    }
    for row in rows("nr3d.jsonl"):
        target = objects[row["scene"], row["referents"][0]]
        noun = re.escape(target["type"].split()[-1])
        pattern = rf"(?<!not )(?<!not the )\b({'|'.join(WORDS)}) (?:\w+ )?(?:{noun}|one)\b"
        said = re.search(pattern, row["text"].lower().replace("gray", "grey"))
        if said and is_held_out(row["scene"]):
            yield said[1], target["colour"][1:]


def main(folder: Path) -> None:
    words, codes = zip(*named_colours(folder), strict=True)
    nearest, possible = name_colours(lab_of(codes))
    basic = np.array([name.split()[-1] for name in colour_names()])
    open_names = [set(basic[column]) for column in possible.T]
    print(f"{len(words)} colour words: {np.mean(basic[nearest] == words):.0%} are the nearest name")
    covered = np.mean([word in names for word, names in zip(words, open_names, strict=True)])
    print(f"{covered:.0%} are among the {np.mean([*map(len, open_names)]):.1f} names that are left open")


if __name__ == "__main__":
    main(Path(os.environ["WHICHONE_DATA"]))
