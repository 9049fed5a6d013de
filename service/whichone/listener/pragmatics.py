"""Frank and Goodman's (2012) listener, which asks how likely a speaker is to say this of each object."""

import numpy as np

from whichone.contract import work
from whichone.contract.requests import ResolveRequest
from whichone.grounding.contrast import contrast_without_twins
from whichone.listener.posterior import Floats, log_of
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent
from whichone.profiles import find_profile
from whichone.scene.scene import IndexedScene
from whichone.speaker.models import configure


def speaker_likelihoods(
    scene: IndexedScene, request: ResolveRequest, description: Referent, pool: int, otherwise: Floats
) -> Floats:
    """The log chance that a speaker says this of each object.

    `otherwise` serves where it would say so of none.
    """
    speaker = scene.setting.speaker(request)
    said = [each for each in (description.head, *description.properties) if each]
    if "model" not in request.model_fields_set:
        # Their own speaker: no costs, and a choice among phrases no longer than the one heard.
        length = sum(
            each is not description.head or scene.fit(each).possible != scene.everything for each in said
        )
        plain = {"rationality": 1, "costs": {}, "default_cost": 0, "max_attributes": max(length, 1)}
        speaker = configure("rsa", find_profile(None, request.language), plain, request.language)
    work.charge(sum(speaker.work(len(scene.read(index)[1]), scene.size) for index in indices_of(pool)))
    likelihoods = np.zeros(scene.size)
    for index in indices_of(pool):
        properties, contrast = contrast_without_twins(
            scene.fit, *scene.read(index), scene.everything & ~(1 << index)
        )
        subset = sum(
            1 << place
            for place, own in enumerate(properties)
            if any(own.term.heard.issuperset(each.term.said) and own.negated == each.negated for each in said)
        )
        likelihoods[index] = speaker.speak(contrast, conditioned=False).probability(subset)
    return log_of(likelihoods) if likelihoods.any() else otherwise
