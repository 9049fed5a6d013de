"""How the graded listener does on kinds of scene that its fit has not seen, beside a simple baseline.

python -m benchmarks.space [FOLDER] [--sample N], where FOLDER has utterances/ and corpora/.
Without it, only our own English and Dutch phrases are scored. All other figures are on held-out scenes:
 first / right / wrong, in percent.
"""

import argparse
import csv
import os
from collections import Counter
from pathlib import Path

import numpy as np

import whichone
from benchmarks.listening import Score, scene_fields, score, shares
from benchmarks.utterances import json_lines, utterances
from benchmarks.word_weights import WordWeights
from whichone.contract.profile import Profile
from whichone.fitting.listener.meanings import MeasuredPhrases, fit_phrases
from whichone.fitting.listener.utterances import read_utterances
from whichone.listener.graded.judged import JUDGED
from whichone.listener.graded.weights import meanings_of

OWN = Path(__file__).parent / "data"
OPEN_SETS = {
    "chores": "ALFRED (Shridhar and others 2020; MIT), three quarters of the rooms",
    "photos": "RefCOCO (Kazemzadeh and others 2014, Yu and others 2016; boxes from COCO, CC BY 4.0), "
    "three quarters of the photographs",
    "blocks": "Scalise, Li, Admoni, Rosenthal and Srinivasa 2018, five of seven tables",
    "tuna_furniture": "TUNA (van Deemter, van der Sluis and Gatt 2006), three quarters of the speakers",
}
"""What the default listener is fitted on."""
TESTS_ONLY = ("nr3d", "sr3d")
VARIANCE = 0.25
"""The defaults must serve other kinds of scene too, so they stay close to the judged weights."""
MOST_OF_A_KIND = 700
"""The phrases of one kind of scene together count for no more than this many, so that no kind dominates."""


def open_phrases(folder):
    """The phrases that the default listener is fitted on, and the name of each one's set."""
    rows = [
        (name, row)
        for name in OPEN_SETS
        for row in utterances(folder, name, held_out=False)
        if "any_of" not in row
    ]
    phrases = MeasuredPhrases(read_utterances([row for _, row in rows], {}))
    return phrases, [rows[number][0] for number in phrases.used]


def fit_on(phrases, kinds, chosen):
    """The weights that the phrases of the chosen sets give, starting from the judged ones."""
    sizes = Counter(kinds)
    counts = np.array([(kind in chosen) * min(1, MOST_OF_A_KIND / sizes[kind]) for kind in kinds])
    return fit_phrases(phrases, JUDGED, counts, VARIANCE).meanings


def profile_of(fitted):
    """A profile with these weights and else the judged ones, so that nothing of the shipped fit remains."""
    shipped = meanings_of(None)
    meanings = {
        meaning: {name: JUDGED.get(meaning, {}).get(name, 0) for name in weights} | fitted.get(meaning, {})
        for meaning, weights in shipped.items()
    }
    return Profile.model_validate({"models": {"listener": {"meanings": meanings}}})


def cell(scores):
    return " / ".join(shares(scores, Score._fields[:3]))


def listener_on(rows, profile=None):
    return cell(
        [score(row, whichone.resolve(**scene_fields(row), text=row["text"], profile=profile)) for row in rows]
    )


def own_phrases(language):
    """The rows of data/places.tsv in one language."""
    scenes = {each["scene"]: each for each in json_lines(OWN / "places.scenes.jsonl")}
    lines = (OWN / "places.tsv").read_text("utf-8").splitlines()[1:]
    return [
        scenes[row["scene"]] | {"text": row[language], "referents": [row["target"]], "language": language}
        for row in csv.DictReader(lines, delimiter="\t")
    ]


def main(folder, sample):
    phrases, kinds = open_phrases(folder)
    print("| data | utterances | shipped | fitted without it | word weights |\n" + "| --- " * 5 + "|")
    for name in (*OPEN_SETS, *TESTS_ONLY):
        rows = utterances(folder, name, held_out=True, sample=sample)
        shipped = without = listener_on(rows)
        if name in OPEN_SETS:
            without = listener_on(rows, profile_of(fit_on(phrases, kinds, OPEN_SETS.keys() - {name})))
        baseline = WordWeights(utterances(folder, name, held_out=False))
        print(
            f"| {name} | {len(rows):,} | {shipped} | {without} | {cell(list(map(baseline.score, rows)))} |",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=os.environ.get("WHICHONE_DATA"))
    parser.add_argument("--sample", type=int, help="at most so many rows of each set")
    given = parser.parse_args()
    for language in ("en", "nl"):
        print(f"Our own phrases, {language}: {listener_on(own_phrases(language))}")
    if given.folder:
        main(given.folder, given.sample)
