"""Prepares a person's trial as `describe` would, so that fitting runs on the very functions that serve."""

from functools import partial

from whichone.contract.requests import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.grounding.contrast import contrast_without_twins
from whichone.meaning.tree import Property
from whichone.scene.inventory import in_target_and_distractors
from whichone.scene.masks import Fit, mask_of
from whichone.scene.scene import Scene
from whichone.scene.setting import Setting
from whichone.speakers import Contrast

# Places play no part in what the speaker models choose, so positions need no frame.
_OPTIONS = SceneOptions(never=["position"])


def prepare_trial(trial: Trial) -> tuple[Contrast, list[int], list[str]]:
    """The contrast; for each described name that means any of its properties, their mask; and the described
    names that the target does not have."""
    setting = Setting(_OPTIONS)
    if isinstance(trial.target, dict):
        scene, target = (
            Scene([trial.target, *(trial.distractors or ())], setting, in_target_and_distractors),
            0,
        )
    else:
        scene = Scene(trial.objects or (), setting)
        target = scene.index_of(trial.target, "/target")
    head, stated = scene.read(target)
    fit = partial(_fit_within_attribute, scene)
    properties, contrast = contrast_without_twins(fit, head, stated, scene.everything & ~(1 << target))
    meanings, missing = [], []
    for name in dict.fromkeys(map(attribute_name, trial.described)):
        meant = [name in (each.attribute, attribute_name(each.key)) for each in properties]
        if any(meant):
            meanings.append(sum(1 << place for place, is_meant in enumerate(meant) if is_meant))
        elif name not in ("type", attribute_name(head.key)):
            missing.append(name)
    return contrast, meanings, missing


def _fit_within_attribute(scene: Scene, said: Property) -> Fit:
    """A corpus gives labels, not the words used, so "high" under two attributes is two properties."""
    sources = scene.hearing.sources.get(said.term.said[-1], ())
    others = [index for attribute, holders in sources if attribute != said.attribute for index in holders]
    certain, possible = scene.fit(said)
    if said.negated or said.attribute == "type" or not others:
        return certain, possible
    own = mask_of(
        [index for attribute, holders in sources if attribute == said.attribute for index in holders]
    )
    return certain, possible & (own | ~mask_of(others))
