"""Prepares a person's trial as `describe` would, so that fitting runs on the very functions that serve."""

from functools import partial
from operator import attrgetter

from whichone.contract.options import SceneOptions
from whichone.contract.spelling import attribute_name
from whichone.contract.trial import Trial
from whichone.grounding.contrast import contrast_without_twins
from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.tree import Property
from whichone.scene.facts import Stated
from whichone.scene.paths import in_target_and_distractors
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting
from whichone.speaker.models import Contrast

# Places play no part in what the speaker models choose, so positions need no frame.
_OPTIONS = SceneOptions(never=["position"])
_FLAGS = (True, False, "1", "0")


def scene_of_trial(trial: Trial, setting: Setting) -> tuple[IndexedScene, int]:
    """A trial's scene, and the target's index in it."""
    if isinstance(trial.target, dict):
        return IndexedScene([trial.target, *(trial.distractors or ())], setting, in_target_and_distractors), 0
    scene = IndexedScene(trial.objects or (), setting)
    return scene, scene.index_of(trial.target, "/target")


def labels_of(scene: IndexedScene, target: int) -> Stated:
    """The target's properties, as the corpus labels them.

    A corpus's labels all count, also where `describe` would keep silent on one that another contradicts:
    TUNA's bald men have a hair colour.
    """
    head, stated = scene.read(target)
    known = {head.key, *(each.key for each in stated)}
    contradicted = [
        scene.property_of(term, attribute_name(key), key, value)
        for key, value in scene.objects[target].items()
        if key not in known and value in _FLAGS and (term := scene.terms.get((key, _is_set(value))))
    ]
    return head, sorted([*stated, *contradicted], key=attrgetter("attribute", "key"))


def prepare_trial(trial: Trial) -> tuple[Contrast, list[int], list[str]]:
    """The contrast; for each described name that means any of its properties, their mask; and the described
    names that the target does not have."""
    scene, target = scene_of_trial(trial, Setting(_OPTIONS))
    head, stated = labels_of(scene, target)
    fit = partial(_fit_within_attribute, scene)
    properties, contrast = contrast_without_twins(fit, head, stated, scene.everything & ~(1 << target))
    meanings, missing = [], []
    for name in dict.fromkeys(map(attribute_name, trial.described or ())):
        meant = [name in (each.attribute, attribute_name(each.key)) for each in properties]
        if any(meant):
            meanings.append(sum(1 << place for place, is_meant in enumerate(meant) if is_meant))
        elif name not in ("type", attribute_name(head.key)):
            missing.append(name)
    return contrast, meanings, missing


def _fit_within_attribute(scene: IndexedScene, said: Property) -> Fit:
    """The objects that have a property under its own attribute.

    A corpus gives labels, not the words used, so "high" under two attributes is two properties.
    """
    if said.key and said.value in _FLAGS and (flags := _flags_of(scene, said.attribute)):
        own = mask_of([index for index, flag in enumerate(flags) if flag == _is_set(said.value)])
        return Fit(own, own | mask_of([index for index, flag in enumerate(flags) if flag is None]))
    sources = scene.cue_index.sources.get(said.term.said[-1], ())
    others = [index for attribute, holders in sources if attribute != said.attribute for index in holders]
    certain, possible = scene.fit(said)
    if said.negated or said.attribute == "type" or not others:
        return Fit(certain, possible)
    own = mask_of(
        [index for attribute, holders in sources if attribute == said.attribute for index in holders]
    )
    return Fit(certain, possible & (own | ~mask_of(others)))


def _flags_of(scene: IndexedScene, attribute: str) -> list[bool | None]:
    """Each object's own value of a flag, whatever its other values imply. Empty if some value is no flag."""
    values = [
        next((value for key, value in each.items() if attribute_name(key) == attribute), False)
        for each in scene.objects
    ]
    if any(value not in (*_FLAGS, None) for value in values):
        return []
    return [None if value is None else _is_set(value) for value in values]


def _is_set(flag: object) -> bool:
    return flag in (True, "1")
