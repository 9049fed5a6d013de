"""How much our phrases are like people's, in scanned rooms.

python -m benchmarks.additions [FOLDER], where FOLDER has utterances/nr3d.jsonl and nr3d.scenes.jsonl.

A phrase's cues are the other objects that it names and its kinds of place, size and colour words. They are
found without the product's parser, and two phrases are compared by the Dice coefficient of their cues.
"""

import json
import os
import re
import sys
import time
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from statistics import mean

import whichone
from benchmarks.utterances import is_held_out
from whichone.contract.options import SceneOptions
from whichone.listener.readings import hear
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting

KINDS = {
    "left": r"left(most)?",
    "right": r"right(most)?(?! (next|beside|by|above|under))",
    "middle": r"middle|cent(er|re)",
    "corner": r"corner",
    "high": r"(?<!on )top|top(?! of)|upper|highe(r|st)",
    "low": r"bottom|lowe(r|st)",
    "large": r"(larg|wid)e(r|st)?|big(ger|gest)?|(long|tall)(er|est)?",
    "small": r"(small|short)(er|est)?|little|narrow(er)?",
    "dark": r"black|dark(er|est)?",
    "light": r"white|lighte(r|st)",
    "grey": r"gr[ae]y",
    "brown": r"brown|beige|tan",
    **{colour: colour for colour in ("red", "blue", "green", "yellow", "orange", "pink", "purple")},
}
SYNONYMS = {
    "bookcase": "bookshelf",
    "doorway": "door",
    "fridge": "refrigerator",
    "painting": "picture",
    "sofa": "couch",
    "television": "tv",
}
ABOUT_FIFTY = range(45, 56)


def lemma(word):
    singular = (
        word[:-3] + "f" if word.endswith("ves") else word if word.endswith("ss") else word.removesuffix("s")
    )
    return SYNONYMS.get(singular, singular)


def cues_of(text, objects, target):
    text = text.lower()
    nouns = {each["id"]: lemma(each["type"].rpartition(" ")[2]) for each in objects}
    named = set(map(lemma, re.findall("[a-z]+", text))) & (set(nouns.values()) - {nouns[target], "object"})
    return named | {kind for kind, words in KINDS.items() if re.search(rf"\b({words})\b", text)}


def dice(one, other):
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 0


def held_out(folder):
    """Each target's scene and id, with what people said of it."""

    def rows(name):
        return map(json.loads, (folder / "utterances" / name).read_text("utf-8").splitlines())

    scenes = {row.pop("scene"): row for row in rows("nr3d.scenes.jsonl")}
    said = defaultdict(list)
    for row in rows("nr3d.jsonl"):
        if is_held_out(row["scene"]):
            said[row["scene"], row["referents"][0]].append(row["text"])
    return [(scenes[name], target, texts) for (name, target), texts in said.items()]


def sole_fits(fields, texts):
    """The object of each of these people's phrases that has a spatial word and surely fits just one."""
    options = SceneOptions(**{key: value for key, value in fields.items() if key != "objects"})
    scene = IndexedScene(fields["objects"], Setting(options))
    for text in texts:
        for reading, *_ in hear(scene, text, "viewer").phrases[:1]:
            said, (certain, possible) = reading.settled.referent, reading.fit
            if (said.selector or said.relations) and certain == possible and certain.bit_count() == 1:
                yield scene.ids[certain.bit_length() - 1]


def main(folder):
    figures = defaultdict(list)
    for scene, target, texts in held_out(folder):
        people = [cues_of(text, scene["objects"], target) for text in texts]
        best = whichone.describe(**scene, target=target).descriptions[0]
        if len(scene["objects"]) in ABOUT_FIFTY:
            start = time.process_time()  # of a second call, when the scene's words have been met before
            whichone.describe(**scene, target=target)
            figures["ms for about 50 objects"].append(1000 * (time.process_time() - start))
        ours = cues_of(best.text, scene["objects"], target)
        figures["overlap with people"].append(mean(dice(ours, theirs) for theirs in people))
        if len(people) > 1:
            figures["overlap of two people"].append(mean(dice(*pair) for pair in combinations(people, 2)))
        figures["people's sole fits, right"] += [each == target for each in sole_fits(scene, texts)]
        figures["words"].append(len(best.text.split()))
        figures["distinguishing"].append(best.distinguishing)
        heard = whichone.resolve(**scene, text=best.text)
        figures["first for `resolve`"].append([each.id for each in heard.candidates[:1]] == [target])
        if best.distinguishing:
            figures["resolved, if distinguishing"].append(heard.referents == [target])
    for name, values in figures.items():
        print(f"{name:<30}{mean(values):>7.3f}  of {len(values)}")


if __name__ == "__main__":
    data = sys.argv[1] if len(sys.argv) > 1 else os.environ.get("WHICHONE_DATA")
    if not data:
        sys.exit(__doc__)
    main(Path(data))
