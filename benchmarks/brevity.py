"""How `describe` departs from the published models: python -m benchmarks.brevity DATA_FOLDER

It measures PRO's short phrases, and what typicality gives `learned`. The folder (or WHICHONE_DATA) holds
corpora/*.jsonl.
"""

import os
import sys
from pathlib import Path
from random import Random
from statistics import mean

import whichone
from benchmarks.simulation import VALUES
from whichone.fitting.corpus import grouped, load_corpus, without_typicality
from whichone.fitting.estimation import estimate
from whichone.fitting.outcomes import chance
from whichone.fitting.scoring import score
from whichone.speaker.models.incremental import Pro


class ShortPro(Pro):
    """PRO as it is served, in the place of the published one that scoring asks for."""

    def speak(self, contrast, *, conditioned):
        return super().speak(contrast, conditioned=True)


def lengths(scenes, **options):
    """The mean number of modifiers and the share of five or more, where three tell one of ten boxes apart."""
    random, counts = Random(0), []
    while len(counts) < scenes * 100:
        boxes = [{name: random.choice(VALUES[name]) for name in [*VALUES][1:10]} for _ in range(10)]
        scene = {"objects": [box | {"type": "box"} for box in boxes], "target": 0}
        shortest = whichone.describe(**scene, model="full-brevity").descriptions[0]
        if shortest.distinguishing and len(shortest.attributes) <= 3:
            drawn = whichone.describe(**scene, samples=100, seed=len(counts), **options).descriptions
            counts += [len(each.attributes) for each in drawn]
    return mean(counts), mean(count >= 5 for count in counts)


def folds(model, observations):
    """Each fifth of the speakers, and the speaker that was fitted on the others."""
    names = sorted(grouped(observations, "speaker"))
    for held_out in (set(names[first::5]) for first in range(5)):
        found = estimate(model, [each for each in observations if each.speaker not in held_out], {}, "en")
        yield found.speaker, [each for each in observations if each.speaker in held_out]


def per_trial(parts):
    scores = [score(speaker, observations) for speaker, observations in parts]
    return sum(each.log_likelihood for each in scores) / sum(each.trials for each in scores)


def print_brevity(corpora):
    for path in sorted(corpora.glob("*.jsonl")):
        parts = list(folds("pro", load_corpus(path).observations))
        short = [(ShortPro(speaker.parameters), observations) for speaker, observations in parts]
        print(f"{path.stem}, held out: published {per_trial(parts):.3f}, short {per_trial(short):.3f}")


def print_typicality(corpora):
    observations = load_corpus(corpora / "degen2020_exp2.jsonl").observations
    parts, plain = list(folds("learned", observations)), folds("learned", without_typicality(observations))
    print(f"learned, held out: without typicality {per_trial(plain):.3f}, with {per_trial(parts):.3f}")
    for colour in ("blue", "yellow"):
        said, predicted = [], []
        for speaker, held_out in parts:
            for each in held_out:
                target, _ = each.trial.target_and_distractors()
                if (target["type"], target["color"]) == ("banana", colour) and not each.contrast.fits[1]:
                    spoken = speaker.speak(each.contrast, conditioned=False)
                    said.append(1 in each.said)
                    predicted.append(chance(spoken, (1,)) + chance(spoken, (1, 2)))
        print(f"the colour of a lone {colour} banana: said {mean(said):.0%}, predicted {mean(predicted):.0%}")


if __name__ == "__main__":
    for name, options in {"published": {"allow_ambiguous": True}, "short": {}}.items():
        print("{}: {:.2f} modifiers, {:.0%} with five or more".format(name, *lengths(200, **options)))
    if folder := sys.argv[1] if len(sys.argv) > 1 else os.environ.get("WHICHONE_DATA"):
        print_brevity(Path(folder) / "corpora")
        print_typicality(Path(folder) / "corpora")
