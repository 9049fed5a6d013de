"""Trials as the speakers see them. Scenes that differ only in words or order become one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.trial import Trial
from whichone.contract.validation import validate
from whichone.fitting.contrasts import prepare_trial
from whichone.fitting.trials import read_trials
from whichone.speakers import Contrast
from whichone.speakers.subsets import MOST_PROPERTIES

Trials = str | PathLike[str] | Iterable[Trial | Mapping[str, Any]]
Said = tuple[int, ...]  # for each attribute name that a person used, the properties that it could mean


class Observation(NamedTuple):
    contrast: Contrast
    said: Said
    times: int
    speaker: str | None
    condition: str | None


class Corpus(NamedTuple):
    source: str
    observations: list[Observation]
    warnings: list[str]


def load_corpus(trials: Trials) -> Corpus:
    if isinstance(trials, str | PathLike):
        source, read = Path(trials).name, read_trials(Path(trials))
    else:
        source, read = "a list of trials", [validate(Trial, each, at=[i]) for i, each in enumerate(trials)]
    observations = []
    prepared: dict[str, tuple[Contrast, Said, list[str]]] = {}
    strays: Counter[str] = Counter()
    for number, trial in enumerate(read, 1):
        if not trial.count:
            continue
        # Experiments show the same few scenes to many people.
        key = repr((trial.target, trial.distractors, trial.objects, trial.described))
        if key not in prepared:
            prepared[key] = _prepare(trial, trial.source or f"Trial {number}")
        contrast, said, missing = prepared[key]
        strays.update(dict.fromkeys(missing, trial.count))
        speaker, condition = (
            None if name is None else str(name) for name in (trial.speaker, trial.condition)
        )
        observations.append(Observation(contrast, said, trial.count, speaker, condition))
    if not observations:
        raise WhichOneError("no_trials", f"There are no trials in {source}.")
    warnings = [
        f"{shown(name)} is ignored in {count} trial(s) whose target has no such attribute to say."
        for name, count in strays.most_common(10)
    ]
    if wide := sum(each.times for each in observations if len(each.contrast.fits) > MOST_PROPERTIES):
        warnings.append(
            f"{wide} trial(s) have more than {MOST_PROPERTIES} properties, so models see a shortlist."
        )
    return Corpus(source, observations, warnings)


def _prepare(trial: Trial, source: str) -> tuple[Contrast, Said, list[str]]:
    try:
        contrast, masks, missing = prepare_trial(trial)
    except WhichOneError as error:
        raise WhichOneError(error.code, f"{source}: {error}") from None
    return _with_sorted_distractors(contrast), tuple(sorted(set(masks))), missing


def _with_sorted_distractors(contrast: Contrast) -> Contrast:
    bits = [bit for bit in range(contrast.distractors.bit_length()) if contrast.distractors >> bit & 1]
    rows = sorted([fits >> bit & 1 for fits in contrast.fits] for bit in bits)
    fits = (sum(row[index] << bit for bit, row in enumerate(rows)) for index in range(len(contrast.fits)))
    return Contrast(tuple(contrast.attributes), tuple(fits), (1 << len(rows)) - 1, contrast.head)


def tally(observations: Iterable[Observation]) -> dict[Contrast, Counter[Said]]:
    """How often each thing was said in each scene."""
    scenes: dict[Contrast, Counter[Said]] = {}
    for observation in observations:
        scenes.setdefault(observation.contrast, Counter())[observation.said] += observation.times
    return scenes
