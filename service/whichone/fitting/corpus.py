"""Trials as the speakers see them. Scenes that differ only in words or order become one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, Unpack, get_args

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.fitting import Grouping
from whichone.contract.trial import Trial
from whichone.fitting.coding import coded
from whichone.fitting.contrasts import prepare_trial
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.trials import ReadingOptions, Trials, name_of, read_trials
from whichone.speaker.models import Contrast
from whichone.speaker.models.subsets import MOST_PROPERTIES

Said = tuple[int, ...]  # for each attribute name that a person used, the properties that it could mean

_TRIALS_TO_NOTICE = 30


class CodedTrial(NamedTuple):
    contrast: Contrast
    said: Said
    times: int
    speaker: str | None
    condition: str | None
    number: int  # counted from 1, among the trials that were read
    trial: Trial


class Corpus(NamedTuple):
    source: str
    observations: list[CodedTrial]
    warnings: list[str]


def load_corpus(
    trials: Trials, language: str = "en", progress: Progress = unreported, **reading: Unpack[ReadingOptions]
) -> Corpus:
    progress("Reading the trials", 0, None)
    read = coded(read_trials(trials, **reading), language, progress)
    observations = []
    prepared: dict[str, tuple[Contrast, Said, list[str]]] = {}
    strays: Counter[str] = Counter()
    for number, trial in enumerate(read, 1):
        if not trial.count or trial.described is None:
            continue
        progress("Reading the trials", number, len(read))
        # Experiments show the same few scenes to many people.
        key = repr((trial.target, trial.distractors, trial.objects, trial.described))
        if key not in prepared:
            prepared[key] = contrast_and_said(trial)
        contrast, said, missing = prepared[key]
        strays.update(dict.fromkeys(missing, trial.count))
        speaker, condition = (
            None if name is None else str(name) for name in (trial.speaker, trial.condition)
        )
        observations.append(CodedTrial(contrast, said, trial.count, speaker, condition, number, trial))
    if not observations:
        raise WhichOneError(
            "no_trials", f"There are no trials in {name_of(trials)} in which anything is said."
        )
    warnings = read.warnings + [
        f"{shown(name)} is ignored in {count} trial(s) whose target has no such attribute to say."
        for name, count in strays.most_common(10)
    ]
    if wide := sum(each.times for each in observations if len(each.contrast.fits) > MOST_PROPERTIES):
        warnings.append(
            f"{wide} trial(s) have more than {MOST_PROPERTIES} properties, so models see a shortlist."
        )
    return Corpus(name_of(trials), observations, warnings + _unseen_attributes(observations))


def contrast_and_said(trial: Trial) -> tuple[Contrast, Said, list[str]]:
    """A trial's contrast, what was said in it, and the described names that the target does not have."""
    try:
        contrast, masks, missing = prepare_trial(trial)
    except WhichOneError as error:
        raise WhichOneError(error.code, f"{trial.source}: {error}") from None
    return _with_sorted_distractors(contrast), tuple(sorted(set(masks))), missing


def _unseen_attributes(observations: Sequence[CodedTrial]) -> list[str]:
    """The attributes that always single the target out and are never said, and so are likely the
    experimenter's own labels.
    """
    decisive: Counter[str] = Counter()
    for contrast, outcomes in tally(observations).items():
        for index, name in enumerate(contrast.attributes):
            unsaid = sum(times for said, times in outcomes.items() if not sum(said) >> index & 1)
            decisive[name] += unsaid * (not contrast.fits[index] and bool(contrast.distractors))
    total = sum(each.times for each in observations)
    return [
        f"{shown(name)} alone tells the target apart in every trial, yet nobody says it. If the speakers "
        "could not see it, leave it out with --never."
        for name, count in decisive.items()
        if count >= total >= _TRIALS_TO_NOTICE
    ]


def grouped(observations: Sequence[CodedTrial], by: str) -> dict[str, list[CodedTrial]]:
    if by not in get_args(Grouping):
        detail = f"Cannot go by {shown(by)}. {choices_for(by, get_args(Grouping))}"
        raise WhichOneError("invalid_request", detail, pointer="/by")
    if lacking := sum(getattr(each, by) is None for each in observations):
        detail = f"To go by {by}, every trial needs a `{by}`; {lacking} of {len(observations)} have none."
        raise WhichOneError("invalid_trials", detail, pointer="/by")
    groups: dict[str, list[CodedTrial]] = {}
    for each in observations:
        groups.setdefault(getattr(each, by), []).append(each)
    return groups


def _with_sorted_distractors(contrast: Contrast) -> Contrast:
    bits = [bit for bit in range(contrast.distractors.bit_length()) if contrast.distractors >> bit & 1]
    rows = sorted([fits >> bit & 1 for fits in contrast.fits] for bit in bits)
    fits = (sum(row[index] << bit for bit, row in enumerate(rows)) for index in range(len(contrast.fits)))
    return replace(
        contrast, attributes=tuple(contrast.attributes), fits=tuple(fits), distractors=(1 << len(rows)) - 1
    )


def without_typicality(observations: Iterable[CodedTrial]) -> list[CodedTrial]:
    """The contrast without typicality, which the published models do not see."""
    return [
        each._replace(contrast=replace(each.contrast, atypical=())) if each.contrast.atypical else each
        for each in observations
    ]


def tally(observations: Iterable[CodedTrial]) -> dict[Contrast, Counter[Said]]:
    """How often each thing was said in each scene."""
    scenes: dict[Contrast, Counter[Said]] = {}
    for observation in observations:
        scenes.setdefault(observation.contrast, Counter())[observation.said] += observation.times
    return scenes
