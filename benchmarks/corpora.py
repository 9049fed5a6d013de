"""Held-out accuracy and fit times of every model: python -m benchmarks.corpora DATA_FOLDER

The folder (or WHICHONE_DATA) holds corpora/*.jsonl. Without it, only the simulated corpus is timed.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import sys
import time
from pathlib import Path

import whichone
from benchmarks.simulation import VALUES, simulate
from whichone.fitting.estimation import FAMILIES


def fit_seconds(trials, model):
    start = time.process_time()
    whichone.fit(trials, model=model)
    return f"{time.process_time() - start:.1f}"


def print_table(title, rows):
    print(f"\n{title}\n\n| | {' | '.join(FAMILIES)} |\n{'| --- ' * (len(FAMILIES) + 1)}|")
    for name, cell in rows:
        print(f"| {name} | {' | '.join(cell(model) for model in FAMILIES)} |", flush=True)


def main(folder):
    paths = sorted(Path(folder).glob("corpora/*.jsonl")) if folder else []
    held_out = {
        path.stem: {each.model: each for each in whichone.compare(path, by="speaker").models}
        for path in paths
    }
    for title, cell in {
        "Log-likelihood per trial, five folds by speaker": "{0.log_likelihood_per_trial:.3f}",
        "Exactly the person's set, and Dice": "{0.accuracy:.1%}, {0.dice:.2f}",
    }.items():
        print_table(title, ((name, lambda m, s=s, c=cell: c.format(s[m])) for name, s in held_out.items()))
    corpora = {path.stem: path for path in paths} | {
        f"400 trials of {model}, 12 attributes": simulate(model, {}, VALUES, scenes=400, distractors=6)
        for model in ("pro", "learned")
    }
    rows = (
        (name, lambda model, trials=trials: fit_seconds(trials, model)) for name, trials in corpora.items()
    )
    print_table("CPU seconds for one fit, reading included", rows)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else os.environ.get("WHICHONE_DATA"))
