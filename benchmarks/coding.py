"""How often coding from text gives a corpus's own attributes: python -m benchmarks.coding DATA_FOLDER

The folder (or WHICHONE_DATA) holds corpora/*.jsonl. The coder was written against two thirds of the speakers.
"""

import os
import sys
import time
from pathlib import Path
from statistics import mean

import whichone
from whichone.fitting.trials import read_trials

NOUN_AND_PLACES = {"type", "loc", "x-dimension", "y-dimension"}


def is_held_out(trial):
    return int(trial.speaker[1:]) % 3 == 0


def agreement(pairs, aside=frozenset()):
    return mean(set(own.described) - aside == set(ours.described or ()) - aside for own, ours in pairs)


def main(folder):
    print("| corpus | the noun and places aside | the same, other speakers | whole set | ms a trial |")
    print("| --- " * 5 + "|")
    for path in sorted(Path(folder).glob("corpora/*.jsonl")):
        trials, start = read_trials(path), time.process_time()
        pairs = list(zip(trials, whichone.code(trials, recode=True), strict=True))
        each = 1000 * (time.process_time() - start) / len(trials)
        others = [pair for pair in pairs if is_held_out(pair[0])]
        shares = agreement(pairs, NOUN_AND_PLACES), agreement(others, NOUN_AND_PLACES), agreement(pairs)
        print(f"| {path.stem} | {' | '.join(f'{share:.1%}' for share in shares)} | {each:.1f} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else os.environ["WHICHONE_DATA"])
