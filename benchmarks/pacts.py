"""Accuracy and speed of the pact models: python -m benchmarks.pacts [DATA] [--tune]

DATA (or WHICHONE_DATA) is a folder that holds dialogues/pentocv.jsonl.
Without one, only the simulated games run.
"""

import argparse
import os
import time
import timeit
from pathlib import Path

import numpy as np

from benchmarks.tangrams import games
from whichone.contract.pact import PactParameters
from whichone.contract.trial import PactTrial
from whichone.fitting.pact_experience import experienced
from whichone.fitting.pacts import best_weights, dialogues_in, fit_pact, replayed
from whichone.fitting.trials import read_pact_trials
from whichone.listener.pacts import pact_scores
from whichone.listener.pacts.cues import CUES

# The authors' protocol: earlier dialogues are taken in this order, and the test pair is never one of them.
CROSS_VALIDATION = ("r3", "r7", "r1", "r2", "r4", "r5", "r8")
TEST = "r6"
# A judgement, so that a shortened name is understood in a dialogue of a few mentions.
HELD = {"containment": 1.5, "unmentioned": 0}


def pentocv(data):
    trials = read_pact_trials(Path(data) / "dialogues" / "pentocv.jsonl")
    return dict(zip(dict.fromkeys(trial.dialogue for trial in trials), dialogues_in(trials), strict=True))


def protocol(pairs, scored, earlier):
    """Each scored dialogue with its earlier ones."""
    return [
        (pairs[name], [pairs[each] for each in CROSS_VALIDATION if each != name][:earlier]) for name in scored
    ]


def tangram_cases(seeds, earlier):
    """Every other game has lost a tenth of its turns, so that its rounds are not clean."""
    played = [games(1 + earlier, seed=seed, lost=0.1 * (seed % 2)) for seed in seeds]
    return [(first, others) for first, *others in played]


def fitted(dialogues, method="cues"):
    if not dialogues:
        return PactParameters(method=method)
    trials = [
        PactTrial(dialogue=number, object=name, text=text)
        for number, dialogue in enumerate(dialogues)
        for name, text in dialogue
    ]
    return fit_pact(trials, method=method)[0]


def listen(dialogue, parameters):
    """For each mention, whether the leader was right (a tie counts in part), and its probability."""
    objects = sorted({name for name, _ in dialogue})
    mentions = [(objects.index(name), text) for name, text in dialogue]
    results = []
    for turn, (meant, text) in enumerate(mentions):
        scores = pact_scores(text, objects, mentions[:turn], parameters).log_weights
        leaders = scores == scores.max()
        results.append((leaders[meant] / leaders.sum(), np.exp(scores.max() - np.logaddexp.reduce(scores))))
    return np.array(results)


def score(cases, method="cues"):
    """The mean accuracy over dialogues; the share of mentions above .9, and the accuracy on those."""
    results = [listen(dialogue, fitted(earlier, method)) for dialogue, earlier in cases]
    right, probability = np.concatenate(results).T
    sure = probability > 0.9
    return (
        np.mean([each[:, 0].mean() for each in results]),
        sure.mean(),
        right[sure].sum() / max(sure.sum(), 1),
    )


def report(name, cases):
    (accuracy, sure, right), (published, _, _) = score(cases), score(cases, "mixture")
    print(
        f"{name:34} cues {accuracy:6.1%}  mixture {published:6.1%}  above .9: {sure:4.0%}, {right:6.1%} right"
    )


def report_speed(name, dialogues):
    start = time.process_time()
    parameters = fitted(dialogues)
    fitting = time.process_time() - start
    spoken = [mention for dialogue in dialogues for mention in dialogue][:351]
    objects = sorted({name for name, _ in spoken})
    *mentions, (_, text) = [(objects.index(name), text) for name, text in spoken]
    timer = timeit.Timer(lambda: pact_scores(text, objects, mentions, parameters), timer=time.process_time)
    size = len(parameters.model_dump_json()) / 1000
    print(f"{name}: fit {fitting:.1f} s, {size:.0f} kB; 350 mentions {min(timer.repeat(5, 20)) * 50:.1f} ms")


def tuned_weights(pairs):
    """The default weights, from the cross-validation pairs and from other games than those reported."""
    cases = [case for earlier in (0, 1, 6) for case in protocol(pairs, CROSS_VALIDATION, earlier)]
    cases += [case for earlier in (0, 1, 8) for case in tangram_cases(range(14), earlier)]
    choices = replayed((dialogue, experienced(earlier), range(len(dialogue))) for dialogue, earlier in cases)
    prior = np.array([HELD.get(cue, 0) for cue in CUES])
    weights = best_weights(choices, prior, np.array([1e5 if cue in HELD else 0.1 for cue in CUES]))
    return dict(zip(CUES, weights.round(2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", default=os.environ.get("WHICHONE_DATA"))
    parser.add_argument("--tune", action="store_true", help="print the default weights instead")
    arguments = parser.parse_args()
    if arguments.tune and not arguments.data:
        parser.error("--tune needs the data folder")
    if arguments.data:
        pairs = pentocv(arguments.data)
        if arguments.tune:
            print(tuned_weights(pairs))
            return
        for label, earlier in (("all", 7), ("1", 1), ("0", 0)):
            report(f"cross-validation, {label} earlier", protocol(pairs, CROSS_VALIDATION, earlier))
            report(f"test pair, {label} earlier", protocol(pairs, [TEST], earlier))
        report_speed("PentoCV", list(pairs.values()))
    for earlier in (8, 1, 0):
        report(f"simulated tangrams, {earlier} earlier", tangram_cases(range(100, 120), earlier))
    report_speed("100 tangram games", games(100, seed=0))


if __name__ == "__main__":
    main()
