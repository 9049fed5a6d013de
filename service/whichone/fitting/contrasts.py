"""Prepares a person's trial as `describe` would, so that fitting runs on the very functions that serve."""

from dataclasses import replace

from whichone.contract.budget import Budget
from whichone.contract.requests import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.scene.description import Property
from whichone.scene.masks import mask_of
from whichone.scene.scene import Scene
from whichone.scene.setting import Setting, in_target_and_distractors
from whichone.speakers import Contrast
from whichone.speaking.describer import contrast_without_twins

# Places play no part in what the speaker models choose, so positions need no frame.
_OPTIONS = SceneOptions(never=["position"])


def prepare_trial(trial: Trial) -> tuple[Contrast, list[int], list[str]]:
    """The contrast; for each described name that means any of its properties, their mask; and the described
    names that the target does not have."""
    setting = Setting(_OPTIONS, Budget())
    if isinstance(trial.target, dict):
        scene, target = (
            setting.scene([trial.target, *(trial.distractors or ())], in_target_and_distractors),
            0,
        )
    else:
        scene = setting.scene(trial.objects or ())
        target = scene.index_of(trial.target, "/target")
    head, stated = scene.read(target)
    stated = [_within_its_attribute(each, scene) for each in stated]
    properties, contrast = contrast_without_twins(head, stated, scene.everything & ~(1 << target))
    meanings, missing = [], []
    for name in dict.fromkeys(map(attribute_name, trial.described)):
        meant = [name in (each.attribute, attribute_name(each.key)) for each in properties]
        if any(meant):
            meanings.append(sum(1 << place for place, is_meant in enumerate(meant) if is_meant))
        elif name not in ("type", attribute_name(head.key)):
            missing.append(name)
    return contrast, meanings, missing


def _within_its_attribute(said: Property, scene: Scene) -> Property:
    """A corpus gives labels, not the words used, so "high" under two attributes is two properties."""
    sources = scene.hearing.sources.get(said.term.said[-1], ())
    others = [index for attribute, holders in sources if attribute != said.attribute for index in holders]
    if said.negated or not others:
        return said
    own = mask_of(
        [index for attribute, holders in sources if attribute == said.attribute for index in holders]
    )
    return replace(said, possible=said.possible & (own | ~mask_of(others)))
