"""Prepares a person's trial as `describe` would, so that fitting runs on the very functions that serve."""

from whichone.contract.budget import Budget
from whichone.contract.requests import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.reference.describer import contrast_of
from whichone.reference.setting import Setting, in_target_and_distractors
from whichone.speakers import Contrast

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
    twins = head.possible
    for each in stated:
        twins &= each.possible
    properties, contrast = contrast_of(head, stated, scene.everything & ~twins & ~(1 << target))
    meanings, missing = [], []
    for name in dict.fromkeys(map(attribute_name, trial.described)):
        meant = [name in (each.attribute, attribute_name(each.key)) for each in properties]
        if any(meant):
            meanings.append(sum(1 << place for place, is_meant in enumerate(meant) if is_meant))
        elif name not in ("type", attribute_name(head.key)):
            missing.append(name)
    return contrast, meanings, missing
