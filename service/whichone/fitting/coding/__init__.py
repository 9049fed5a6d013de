"""From the words that people used to the attributes that they named."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Unpack

from whichone.contract import limits
from whichone.contract.errors import WhichOneError
from whichone.contract.options import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.contract.validation import validate
from whichone.fitting.coding.crediting import Coding, Crediting
from whichone.fitting.coding.labels import Labels
from whichone.fitting.coding.runs import runs_of
from whichone.fitting.contrasts import labels_of, scene_of_trial
from whichone.fitting.outputs import File, check_outputs
from whichone.fitting.progress import Progress, unreported
from whichone.fitting.trial_list import TRIAL_FILES, TrialList
from whichone.fitting.trials import ReadingOptions, Trials, name_of, read_trials
from whichone.fitting.trials.records import fault, listed
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting

_SCENES_KEPT = 256


def code(
    trials: Trials,
    *,
    recode: bool = False,
    language: str = "en",
    output: File | None = None,
    force: bool = False,
    progress: Progress = unreported,
    **reading: Unpack[ReadingOptions],
) -> TrialList:
    """The trials in order, with `described` filled in from `text`, and the words left over in `unplaced`.

    A `described` that is given stays, unless `recode` is set.
    """
    check_outputs(trials, force=force, output=(output, TRIAL_FILES))
    read = read_trials(trials, **reading)
    if not any(map(_has_text, read)):
        raise fault(name_of(trials), "No trial has a `text` to code.")
    result = coded(read, language, progress, recode=recode)
    pairs = zip(read, result, strict=True)
    if same := [
        _names(old) == _names(new)
        for old, new in pairs
        if recode and _has_text(old) and old.described is not None
    ]:
        result.warnings.append(
            f"The coding agrees with the file's own in {sum(same):,} of {len(same):,} trials."
        )
    if output is not None:
        result.write(output)
    return result


def coded(trials: Sequence[Trial], language: str, progress: Progress, *, recode: bool = False) -> TrialList:
    """The trials with `described` filled in from their words.

    A trial with neither `described` nor words keeps None for `described`.
    """
    result, new = TrialList(), []
    coder = Coder(language)
    for trial in trials:
        if _has_text(trial) and (recode or trial.described is None):
            progress("Coding the texts", len(result), len(trials))
            new.append(trial := trial.model_copy(update=coder.coding(trial)._asdict()))
        result.append(trial)
    if words := Counter(word.lower() for trial in new for word in trial.unplaced or ()):
        result.warnings.append(
            f"{sum(bool(trial.unplaced) for trial in new):,} of {len(new):,} texts have words that name no "
            f"attribute, most often {listed([word for word, _ in words.most_common(5)])}. "
            "`whichone code` lists them."
        )
    if silent := sum(trial.described is None for trial in result):
        result.warnings.append(
            f"{silent:,} trial(s) have an empty `text`. They count as no answer, and are not scored."
        )
    return result


class Coder:
    """Codes trials, and remembers scenes and texts, since experiments repeat both."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._scenes: dict[str, tuple[IndexedScene, Labels]] = {}
        self._codings: dict[tuple[str, str], Coding] = {}

    def coding(self, trial: Trial) -> Coding:
        language, text = str(trial.language or self._language).lower(), trial.text or ""
        if len(text) > limits.TEXT_LENGTH:
            raise fault(trial.source, f"`text` is longer than {limits.TEXT_LENGTH:,} characters.")
        key = repr((trial.target, trial.distractors, trial.objects, language))
        if (key, text) not in self._codings:
            try:
                scene, labels = self._scenes.get(key) or self._kept(key, *_scene(trial, language))
                self._codings[key, text] = Crediting(runs_of(text, scene, labels), labels).coding()
            except WhichOneError as error:
                raise WhichOneError(error.code, f"{trial.source}: {error}") from None
        return Coding(*map(list, self._codings[key, text]))

    def _kept(self, key: str, scene: IndexedScene, target: int) -> tuple[IndexedScene, Labels]:
        if len(self._scenes) >= _SCENES_KEPT:
            self._scenes.clear()
        return self._scenes.setdefault(key, (scene, Labels(scene, target)))


def _scene(trial: Trial, language: str) -> tuple[IndexedScene, int]:
    """A trial's scene, read in English or in the speakers' language, whichever its labels are in."""

    def unknown_values(found: tuple[IndexedScene, int]) -> int:
        head, properties = labels_of(*found)
        return sum(each.term.word.coined for each in (head, *properties))

    scenes = [scene_of_trial(trial, _setting(language, each)) for each in dict.fromkeys(["en", language])]
    return min(scenes, key=unknown_values)


@lru_cache(maxsize=16)
def _setting(language: str, scene_language: str) -> Setting:
    options = {"language": language, "scene_language": scene_language, "never": ["position"]}
    return Setting(validate(SceneOptions, options))


def _has_text(trial: Trial) -> bool:
    return bool(trial.text and trial.text.strip())


def _names(trial: Trial) -> set[str]:
    return set(map(attribute_name, trial.described or ()))
