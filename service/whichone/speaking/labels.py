"""A phrase for every object of a scene."""

from dataclasses import replace
from typing import NamedTuple

from whichone.grounding.denotation import denote, singles_out
from whichone.scene.description import Description, Step
from whichone.scene.masks import Fit
from whichone.speaking.describer import Describer


class Named(NamedTuple):
    indices: list[int]
    description: Description
    distinguishing: bool


def group_twins(describer: Describer) -> list[Named]:
    """Objects that nothing separates share a label: "three coins"."""
    groups: dict[Fit, Named] = {}
    for index in range(describer.scene.size):
        description, _ = describer.best(index)
        fit = denote(describer.scene, description)
        if fit in groups:
            groups[fit].indices.append(index)
        else:
            groups[fit] = Named([index], description, fit == (1 << index, 1 << index))
    for indices, description, _ in groups.values():
        if len(indices) > 1:
            description.count, description.plural = len(indices), True
    return list(groups.values())


def number_twins(describer: Describer) -> list[Named]:
    """Objects that nothing separates are counted in scene order: "the second coin"."""
    scene = describer.scene
    named = []
    for index in range(scene.size):
        description, twins = describer.best(index)
        if twins:
            description = replace(description, selector=(), definite=True)
            earlier = denote(scene, description)[1] & (1 << index) - 1
            description.selector = (Step("order", earlier.bit_count() + 1),)
        understood = not twins or describer.additions.reads_back(description)
        named.append(Named([index], description, understood and singles_out(scene, description, 1 << index)))
    return named
