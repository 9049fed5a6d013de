"""How well the default listener understands people, on rooms and speakers that it was not fitted on.

python -m benchmarks.listening FOLDER [--plot FILE], where FOLDER has utterances/ and corpora/.
"""

import argparse
import os
from pathlib import Path
from random import Random

import numpy as np

import whichone
from benchmarks import perception
from benchmarks.questions import helpful, terse
from benchmarks.utterances import CORPORA, ROOMS_AND_TABLES, utterances

DUTCH = Path(__file__).parent / "data" / "nr3d_nl.tsv"
SCENE_FIELDS = ("objects", "frame", "viewer", "agent", "speaker")
BINS = (0, 0.4, 0.6, 0.8, 0.9, 0.99, 1.01)


def scored(name, rows):
    result = whichone.evaluate(rows, model="listener")
    print(
        f"| {name} | {result.trials:,} | {result.first:.1%} | {result.right:.1%} | {result.wrong:.1%} |",
        flush=True,
    )
    return result


def in_both_languages(rooms):
    texts = dict(line.split("\t") for line in DUTCH.read_text("utf-8").splitlines()[1:])
    english = [row for row in rooms if str(row["row"]) in texts]
    return english, [row | {"text": texts[str(row["row"])], "language": "nl"} for row in english]


def first_after_a_question(rows, user):
    found = 0
    for row in rows:
        scene = {name: row[name] for name in SCENE_FIELDS if name in row} | {"language": "en"}
        [target], reply = row["referents"], whichone.resolve(**scene, text=row["text"])
        if reply.question:
            answer = user(scene, target, reply.dialogue.open.question)
            reply = whichone.resolve(**scene, text=answer, dialogue=reply.dialogue)
        found += (reply.referents or [each.id for each in reply.candidates[:1]]) == [target]
    return found / len(rows)


def reliability(result):
    """For each range of the leader's probability: its mean, how often the leader is right, and the count."""
    rows = [
        (row["probability"], row["first"]) for row in result.predictions if row["outcome"] != "no_referent"
    ]
    chances, right = np.array(rows).T
    bins = np.digitize(chances, BINS)
    return [
        (chances[bins == each].mean(), right[bins == each].mean(), (bins == each).sum())
        for each in np.unique(bins)
    ]


def plot(results, path):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(4.5, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=1)
    for name, result in results.items():
        chances, right, counts = np.array([each for each in reliability(result) if each[2] >= 10]).T
        axes.errorbar(
            chances, right, np.sqrt(right * (1 - right) / counts), marker="o", capsize=2, label=name
        )
    axes.set(xlabel="probability of the first candidate", ylabel="share that is right, with standard error")
    axes.legend()
    figure.savefig(path, dpi=110)


def main(folder, picture):
    held_out = {
        name: utterances(folder, name, held_out=True) for name in (*ROOMS_AND_TABLES, *CORPORA, "homes")
    }
    print("| data | utterances | first | right | wrong |\n| --- | --- | --- | --- | --- |")
    results = {name: scored(name, rows) for name, rows in held_out.items()}
    rooms = held_out["nr3d"]
    for language, rows in zip(("English", "Dutch"), in_both_languages(rooms), strict=True):
        scored(f"part of nr3d, in {language}", rows)
    print(
        "\nReliability on nr3d:",
        *(
            f"{said:.2f} is right {right:.0%} of {count};"
            for said, right, count in reliability(results["nr3d"])
        ),
    )
    for user in (terse, helpful):
        print(f"First on nr3d after one question, {user.__name__}: {first_after_a_question(rooms, user):.1%}")
    perception.report(rooms, Random(0))
    if picture:
        plot({name: results[name] for name in ROOMS_AND_TABLES}, picture)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=os.environ.get("WHICHONE_DATA"))
    parser.add_argument("--plot", type=Path, help="where to draw the reliability plot")
    arguments = parser.parse_args()
    if not arguments.folder:
        parser.error("give the folder of data, or set WHICHONE_DATA")
    main(arguments.folder, arguments.plot)
