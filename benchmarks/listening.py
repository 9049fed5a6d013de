"""How well the default listener understands people, beside a baseline that counts shared words.

python -m benchmarks.listening [SET...] [--data FOLDER], where FOLDER has utterances/ and corpora/.
The rows are those that no fit has seen, unless --studied asks for the others.
"""

import argparse
import os
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

import numpy as np

import whichone
from benchmarks import perception
from benchmarks.questions import helpful, terse
from benchmarks.utterances import SETS, utterances
from benchmarks.word_overlap import WordOverlap

SCENE_FIELDS = ("objects", "frame", "viewer", "agent", "speaker", "language", "scene_language", "now")
BINS = (0, 0.4, 0.6, 0.8, 0.9, 0.99, 1.01)
COLUMNS = ("data", "utterances", "first", "right", "wrong", "rightly asked", "overlap: first / right / wrong")


class Score(NamedTuple):
    first: bool
    right: bool
    wrong: bool
    rightly_asked: bool = False
    """A singular phrase fits several, and the question is about just those."""
    probability: float | None = None


def scene_fields(row):
    return {name: row[name] for name in SCENE_FIELDS if name in row}


def is_meant(row, found):
    return set(found) == set(row["referents"]) or (len(found) == 1 and found[0] in row.get("any_of", ()))


def replies(rows):
    """A scene is read once for the rows that follow each other in it."""
    objects = scene = None
    for row in rows:
        if row["objects"] is not objects:
            objects, scene = row["objects"], whichone.Scene(**scene_fields(row))
        yield scene.resolve(text=row["text"])


def score(row, reply):
    found = reply.referents or [each.id for each in reply.candidates[: len(row["referents"])]]
    is_first, is_resolved = is_meant(row, found), reply.outcome == "resolved"
    asked = [each.id for each in reply.question.options] if reply.question else []
    is_asked = row.get("may_ask", False) and is_meant(row, asked)
    chance = reply.candidates[0].probability if reply.candidates and reply.outcome != "no_referent" else None
    return Score(
        is_first or is_asked, is_first and is_resolved, is_resolved and not is_first, is_asked, chance
    )


def overlap_score(row):
    best = WordOverlap(row["objects"]).best(row["text"])
    is_first = is_meant(row, best[: len(row["referents"])])
    is_resolved = len(best) == len(row["referents"])
    return Score(is_first, is_first and is_resolved, is_resolved and not is_first)


def shares(scores, names):
    return [f"{100 * mean(getattr(each, name) for each in scores):.1f}" for name in names]


def scored(name, rows, *, show=""):
    """Prints a row of the table, and before it the utterances that `show` asks for."""
    scores = []
    for row, reply in zip(rows, replies(rows), strict=True):
        scores.append(each := score(row, reply))
        is_missed = not (each.right or each.rightly_asked)
        if {"wrong": each.wrong, "not-first": not each.first, "not-right": is_missed}.get(show):
            leaders = [(one.id, round(one.probability, 2)) for one in reply.candidates[:3]]
            print(
                f"{row.get('scene', '')} {row['text']!r}: {reply.outcome} {leaders}, not {row['referents']}"
            )
    baseline = " / ".join(shares([overlap_score(row) for row in rows], Score._fields[:3]))
    cells = [name, f"{len(rows):,}", *shares(scores, Score._fields[:4]), baseline]
    print(f"| {' | '.join(cells)} |", flush=True)
    return scores


def first_after_a_question(rows, user):
    found = 0
    for row in rows:
        scene = {"language": "en"} | scene_fields(row)
        [target], reply = row["referents"], whichone.resolve(**scene, text=row["text"])
        if reply.question:
            answer = user(scene, target, reply.dialogue.open.question)
            reply = whichone.resolve(**scene, text=answer, dialogue=reply.dialogue)
        found += (reply.referents or [each.id for each in reply.candidates[:1]]) == [target]
    return found / len(rows)


def reliability(scores):
    """For each range of the leader's probability: its mean, how often the leader is right, and the count."""
    chances, right = np.array([(each.probability, each.first) for each in scores if each.probability]).T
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
    for name, scores in results.items():
        chances, right, counts = np.array([each for each in reliability(scores) if each[2] >= 10]).T
        axes.errorbar(
            chances, right, np.sqrt(right * (1 - right) / counts), marker="o", capsize=2, label=name
        )
    axes.set(xlabel="probability of the first candidate", ylabel="share that is right, with standard error")
    axes.legend()
    figure.savefig(path, dpi=110)


def main(arguments):
    held_out = not arguments.studied
    sets = {
        name: utterances(arguments.data, name, held_out=held_out, sample=arguments.sample)
        for name in arguments.sets or SETS
    }
    print(f"| {' | '.join(COLUMNS)} |\n{'| --- ' * len(COLUMNS)}|")
    results = {name: scored(name, rows, show=arguments.show) for name, rows in sets.items()}
    for name, scores in results.items() if arguments.reliability else ():
        bins = (f"{said:.2f} is right {right:.0%} of {count};" for said, right, count in reliability(scores))
        print(f"Reliability on {name}:", *bins)
    if arguments.rooms:
        rooms = utterances(arguments.data, "nr3d", held_out=held_out, sample=arguments.sample)
        for user in (terse, helpful):
            share = first_after_a_question(rooms, user)
            print(f"First on nr3d after one question, {user.__name__}: {share:.1%}")
        perception.report(rooms, Random(0))
    if arguments.plot:
        plot(results, arguments.plot)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    parser.add_argument("--data", type=Path, default=os.environ.get("WHICHONE_DATA"))
    parser.add_argument("--studied", action="store_true", help="the rows that fits may see")
    parser.add_argument("--sample", type=int, help="at most so many rows of each set")
    parser.add_argument("--show", choices=("wrong", "not-first", "not-right"), help="list these utterances")
    parser.add_argument("--reliability", action="store_true", help="how often each probability is right")
    parser.add_argument(
        "--rooms", action="store_true", help="nr3d after a question, and with a detector's errors"
    )
    parser.add_argument("--plot", type=Path, help="where to draw the reliability plot")
    given = parser.parse_args()
    if not given.data:
        parser.error("give --data, or set WHICHONE_DATA")
    if given.show and not given.studied:
        parser.error("--show needs --studied: rows that have been looked at are no longer held out")
    main(given)
