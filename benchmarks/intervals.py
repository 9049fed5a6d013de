"""How often 95% intervals hold the truth where speakers differ: python -m benchmarks.intervals

The truth is what a fit gives on the whole population from which each study draws its speakers.
"""

from pathlib import Path
from statistics import mean

import whichone

DESIGN = Path(__file__).parents[1] / "examples" / "trials.csv"


def coverage(model, *, speakers, trials, spread, studies, population=10_000):
    """For both kinds of interval, the share that hold the truth, over the studies and the parameters."""

    def fitted(drawn, intervals):
        return whichone.fit(drawn, model=model, fix={"lapse": 0}, intervals=intervals).estimates

    def study(size, each, seed):
        return whichone.simulate(DESIGN, model=model, speakers=size, trials=each, spread=spread, seed=seed)

    truth = fitted(study(population, 12, -1), "trials")
    held = {"speakers": [], "trials": []}
    for seed in range(2, studies + 2):
        drawn = study(speakers, trials, seed)
        for intervals, found in held.items():
            for name, estimate in fitted(drawn, intervals).items():
                if estimate.interval and truth[name].interval and name != "preferences.size":
                    found.append(estimate.interval[0] <= truth[name].value <= estimate.interval[1])
    return {intervals: mean(found) for intervals, found in held.items()}


if __name__ == "__main__":
    print("| model | speakers | trials each | spread | by speaker | by trial |\n" + "| --- " * 6 + "|")
    for model, speakers, trials, spread in [
        ("pro", 10, 36, 1),
        ("pro", 30, 36, 0),
        ("pro", 30, 36, 0.5),
        ("pro", 30, 36, 1),
        ("rsa", 30, 36, 1),
    ]:
        shares = coverage(model, speakers=speakers, trials=trials, spread=spread, studies=300)
        cells = [model, speakers, trials, spread, *(f"{share:.0%}" for share in shares.values())]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
