"""Trials drawn from a profile, to plan a study or to try an analysis."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, cycle, islice
from math import exp
from random import Random
from typing import Any, NamedTuple, Unpack

from pydantic import Field

from whichone.contract.base import Model
from whichone.contract.errors import WhichOneError
from whichone.contract.parameters import LearnedParameters, PreferenceParameters, RsaParameters
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.contract.validation import validate
from whichone.fitting.corpus import contrast_and_said
from whichone.fitting.evaluation import GivenProfile, chosen_profile, chosen_speaker
from whichone.fitting.outputs import File, check_outputs
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.trial_list import TRIAL_FILES, TrialList
from whichone.fitting.trials import ReadingOptions, Trials, read_scenes
from whichone.speaker.models import SPEAKERS, Contrast, Distribution, Speaker

MOST_TRIALS = 1_000_000


class Study(Model):
    speakers: int = Field(ge=1)
    trials: int | None = Field(ge=1)
    spread: float = Field(ge=0, le=5)
    seed: int


class Display(NamedTuple):
    trial: Trial
    contrast: Contrast


def simulate(
    scenes: Trials,
    *,
    model: str = "pro",
    profile: GivenProfile = None,
    parameters: dict[str, Any] | None = None,
    speakers: int = 30,
    trials: int | None = None,
    spread: float = 0,
    seed: int = 0,
    language: str = "en",
    output: File | None = None,
    force: bool = False,
    progress: Progress = unreported,
    **reading: Unpack[ReadingOptions],
) -> TrialList:
    """What `speakers` people might say of the scenes in a trial file: of each once, or of `trials` scenes.

    `spread` is the standard deviation, between speakers, of the log odds of saying each attribute.
    """
    study = validate(Study, {"speakers": speakers, "trials": trials, "spread": spread, "seed": seed})
    check_outputs(scenes, force=force, output=(output, TRIAL_FILES))
    typical = chosen_speaker(model, chosen_profile(profile, language), parameters, language)
    displays = _displays(read_scenes(scenes, **reading))
    each = study.trials or len(displays)
    if study.speakers * each > MOST_TRIALS:
        detail = f"At most {MOST_TRIALS:,} trials are drawn; this would be {study.speakers * each:,}."
        raise WhichOneError("limit_exceeded", detail, pointer="/speakers")
    random, drawn = Random(study.seed), TrialList()
    attributes = sorted({name for display in displays for name in display.contrast.attributes})
    for number in range(study.speakers):
        progress("Drawing trials", number, study.speakers)
        speaker = SPEAKERS[model](_one_person(typical.parameters, attributes, study.spread, random))
        shown = islice(cycle(random.sample(displays, len(displays))), each)
        drawn.extend(_spoken(speaker, f"s{number + 1:0{len(str(study.speakers))}}", shown, random))
    if output is not None:
        drawn.write(output)
    return drawn


def _displays(scenes: Iterable[Trial]) -> list[Display]:
    """Each different scene of each condition, without what anybody said of it."""
    distinct = {}
    for scene in scenes:
        fields = scene.model_dump(include={"target", "distractors", "objects", "condition"})
        distinct[repr(fields)] = Trial(**fields, source=scene.source, described=[])
    return [Display(trial, contrast_and_said(trial)[0]) for trial in distinct.values()]


def _one_person(typical: Any, attributes: Sequence[str], spread: float, random: Random) -> Any:
    """Draws one speaker's own parameters around the typical ones."""
    liking = {name: random.gauss(0, spread) for name in attributes}
    own = typical.model_copy(deep=True)
    if isinstance(own, LearnedParameters):
        [style] = own.styles = random.choices(own.styles, [style.share for style in own.styles])
        for name in attributes:
            weights = style.attributes.get(name, style.default_attribute)
            style.attributes[name] = weights.model_copy(update={"said": weights.said + liking[name]})
    elif isinstance(own, RsaParameters):
        for name in attributes:
            own.costs[name] = own.costs.get(name, own.default_cost) - liking[name] / (own.rationality or 1)
    elif isinstance(own, PreferenceParameters):
        for name in attributes:
            own.preferences[name] = own.preferences.get(name, own.default_preference) * exp(liking[name])
    return own


def _spoken(speaker: Speaker, name: str, displays: Iterable[Display], random: Random) -> Iterator[Trial]:
    """Draws what a speaker says. The distribution is the one that a fit scores, with the lapse."""
    distributions: dict[Contrast, Distribution] = {}
    for trial, contrast in displays:
        if contrast not in distributions:
            distributions[contrast] = speaker.speak(contrast, conditioned=False)
        [(subset, _)] = distributions[contrast].sample(1, random.getrandbits(32))
        if random.random() < speaker.parameters.lapse:
            subset = random.getrandbits(len(contrast.fits))
        keys = {attribute_name(key): key for key in trial.target_and_distractors()[0]}
        said = (name for index, name in enumerate(contrast.attributes) if subset >> index & 1)
        noun = ["type"] if contrast.head is None else []
        described = [keys.get(name, name) for name in dict.fromkeys(chain(said, noun))]
        yield trial.model_copy(update={"speaker": name, "described": described})
