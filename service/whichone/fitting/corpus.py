"""Trials as the speakers see them. Scenes that differ only in words or order become one."""

from collections import Counter
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from whichone.contract.errors import WhichOneError, shown
from whichone.contract.trial import Trial
from whichone.contract.validation import validate
from whichone.fitting.trials import read_trials
from whichone.reference.trials import prepare_trial
from whichone.speakers import Contrast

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
    canonical: dict[Contrast, Contrast] = {}
    strays: Counter[str] = Counter()
    for number, trial in enumerate(read, 1):
        if not trial.count:
            continue
        try:
            found, masks, missing = prepare_trial(trial)
        except WhichOneError as error:
            raise WhichOneError(error.code, f"Trial {number} of {source}: {error}") from None
        contrast = Contrast(tuple(found.attributes), tuple(found.fits), found.distractors, found.head)
        if contrast not in canonical:
            canonical[contrast] = _with_sorted_distractors(contrast)
        strays.update(dict.fromkeys(missing, trial.count))
        speaker, condition = (None if key is None else str(key) for key in (trial.speaker, trial.condition))
        said = tuple(sorted(set(masks)))
        observations.append(Observation(canonical[contrast], said, trial.count, speaker, condition))
    if not observations:
        raise WhichOneError("no_trials", f"There are no trials in {source}.")
    warnings = [
        f"{shown(name)} is described in {count} trial(s) whose target has no such attribute, and is ignored there."
        for name, count in strays.most_common(10)
    ]
    return Corpus(source, observations, warnings)


def _with_sorted_distractors(contrast: Contrast) -> Contrast:
    bits = [bit for bit in range(contrast.distractors.bit_length()) if contrast.distractors >> bit & 1]
    rows = sorted([fits >> bit & 1 for fits in contrast.fits] for bit in bits)
    fits = (sum(row[index] << bit for bit, row in enumerate(rows)) for index in range(len(contrast.fits)))
    return contrast._replace(fits=tuple(fits), distractors=(1 << len(rows)) - 1)


def tally(observations: Iterable[Observation]) -> dict[Contrast, Counter[Said]]:
    """How often each thing was said in each scene."""
    scenes: dict[Contrast, Counter[Said]] = {}
    for observation in observations:
        scenes.setdefault(observation.contrast, Counter())[observation.said] += observation.times
    return scenes
