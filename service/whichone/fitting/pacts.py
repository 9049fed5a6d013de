"""Learns a `pact` block from dialogues: what each object is called, and how much each cue is worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from whichone.contract import limits
from whichone.contract.errors import WhichOneError
from whichone.contract.pact import GREATEST_WEIGHT, CueWeights, PactMethod, PactParameters
from whichone.contract.trial import PactTrial
from whichone.fitting.pact_experience import Dialogue, experienced, word_counts
from whichone.fitting.trials import read_pact_trials
from whichone.listener.pacts.cues import CUES, crowding, cues
from whichone.listener.pacts.words import Floats, Indices

FOLDS = 8
MOST_REPLAYED = 2_000  # mentions; a handful of weights needs no more
MOST_CANDIDATES = 500_000  # objects, summed over the replayed mentions
PRIOR_PRECISION = 1.0  # holds each weight to within about 1 of its default until the data say otherwise


class Choices(NamedTuple):
    """The cues of replayed mentions, with a row for each candidate of each mention."""

    cues: Floats  # candidates by cues
    offsets: Floats
    starts: Indices  # each mention's first candidate
    meant: Indices

    def log_posteriors(self, weights: Floats) -> Floats:
        scores = self.cues @ weights + self.offsets
        return scores - self.spread(np.logaddexp.reduceat(scores, self.starts))

    def spread(self, per_mention: Floats) -> Floats:
        return np.repeat(per_mention, np.diff(self.starts, append=len(self.offsets)), axis=0)


def fit_pact(
    trials: str | PathLike[str] | Iterable[PactTrial], *, method: PactMethod = "cues"
) -> tuple[PactParameters, dict[str, Any]]:
    """The profile's `pact` block, and what it was fitted on."""
    fitted_on: dict[str, Any] = {}
    if isinstance(trials, str | PathLike):
        fitted_on["source"] = Path(trials).name
        trials = read_pact_trials(trials)
    dialogues = dialogues_in(trials)
    objects = {name for dialogue in dialogues for name, _ in dialogue}
    if not 0 < len(objects) <= limits.OBJECTS:
        raise WhichOneError(
            "invalid_trials", f"Pacts are fitted on 1 to {limits.OBJECTS:,} objects; got {len(objects):,}."
        )
    fitted_on |= {"dialogues": len(dialogues), "trials": sum(map(len, dialogues)), "objects": len(objects)}
    if method == "mixture":
        return PactParameters(method=method, experience=word_counts(dialogues)), fitted_on
    choices = replayed(_held_out(dialogues))
    weights = best_weights(choices, np.array([getattr(CueWeights(), cue) for cue in CUES]), PRIOR_PRECISION)
    learnt = CueWeights(**dict(zip(CUES, weights.round(3).tolist(), strict=True)))
    block = experienced(dialogues).model_copy(update={"method": method, "weights": learnt})
    return block, fitted_on | _scores(choices, weights)


def dialogues_in(trials: Iterable[PactTrial]) -> list[Dialogue]:
    dialogues = defaultdict(list)
    for trial in trials:
        dialogues[str(trial.dialogue)].append((str(trial.object), trial.text))
    return list(dialogues.values())


def _held_out(dialogues: Sequence[Dialogue]) -> Iterator[tuple[Dialogue, PactParameters, range]]:
    """Each dialogue with the experience of other pairs only, and the turns of it to score."""
    candidates = sum(len(dialogue) * len({name for name, _ in dialogue}) for dialogue in dialogues)
    # A turn costs as much as the dialogue before it.
    history = sum(len(dialogue) * min(len(dialogue), limits.MENTIONS) for dialogue in dialogues) / 400
    step = ceil(max(max(sum(map(len, dialogues)), history) / MOST_REPLAYED, candidates / MOST_CANDIDATES))
    passed = 0
    for fold in range(min(FOLDS, len(dialogues))):
        experience = experienced([each for index, each in enumerate(dialogues) if index % FOLDS != fold])
        for dialogue in dialogues[fold::FOLDS]:
            yield dialogue, experience, range(-passed % step, len(dialogue), step)
            passed += len(dialogue)


def replayed(dialogues: Iterable[tuple[Dialogue, PactParameters, range]]) -> Choices:
    """The cues at the given turns, among the objects that the dialogue names at some time."""
    tables, offsets, meant = [], [], []
    for dialogue, experience, turns in dialogues:
        places = {name: index for index, name in enumerate(sorted({name for name, _ in dialogue}))}
        objects, mentions = list(places), [(places[name], text) for name, text in dialogue]
        for turn in turns:
            index, text = mentions[turn]
            before = mentions[max(turn - limits.MENTIONS, 0) : turn]
            tables.append(cues(text, objects, before, experience)[0].T)
            offsets.append(crowding(before, len(objects)))
            meant.append(index)
    starts = np.cumsum([0, *map(len, offsets[:-1])])
    return Choices(np.concatenate(tables), np.concatenate(offsets), starts, starts + meant)


def best_weights(choices: Choices, prior: Floats, precision: float | Floats) -> Floats:
    """The most probable weights under a normal prior. The problem is convex."""
    from scipy.optimize import minimize

    def loss(weights: Floats) -> tuple[float, Floats]:
        logs, drift = choices.log_posteriors(weights), weights - prior
        slope = np.exp(logs) @ choices.cues - choices.cues[choices.meant].sum(axis=0)
        return (precision * drift) @ drift / 2 - logs[choices.meant].sum(), precision * drift + slope

    # Likeness to an object's own words never counts against it.
    bounds = [(-GREATEST_WEIGHT if cue in {"recency", "unmentioned"} else 0, GREATEST_WEIGHT) for cue in CUES]
    return np.asarray(minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x, np.float64)


def _scores(choices: Choices, weights: Floats) -> dict[str, Any]:
    logs = choices.log_posteriors(weights)
    leaders = logs == choices.spread(np.maximum.reduceat(logs, choices.starts))
    right = leaders[choices.meant] / np.add.reduceat(leaders.astype(float), choices.starts)
    return {
        "replayed": len(choices.meant),
        "accuracy": round(float(right.mean()), 4),
        "log_likelihood": round(float(logs[choices.meant].sum()), 2),
    }
