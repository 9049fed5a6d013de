"""A phrase for every object of a scene."""

from dataclasses import replace
from typing import NamedTuple

from whichone.grounding.denotation import denote, singles_out
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Referent, SelectorStep
from whichone.speaker.describer import Describer
from whichone.speaker.promise import comes_back


class Named(NamedTuple):
    indices: list[int]
    description: Referent
    distinguishing: bool


def _best(describer: Describer, index: int) -> tuple[Referent, int]:
    """An object's description with the twins that it leaves. The viewer and the agent are "you" and "me"."""
    party = next((party for party, at in describer.scene.parties.items() if at == index), None)
    return (Referent(party=party), 0) if party else describer.best(index)


def group_twins(describer: Describer) -> list[Named]:
    """A label for each object, shared by those that nothing separates: "three coins"."""
    groups: dict[tuple[Fit, bool] | int, Named] = {}
    for index in range(describer.scene.size):
        description, _ = _best(describer, index)
        fit = denote(describer.scene, description)
        # A ghost's words may fit only the real object that it resembles.
        is_true = bool(fit.possible >> index & 1)
        # "The chair closest to the door" is for one, even if it is so by too little to be sure.
        key = index if description.definite and description.selector else (fit, is_true)
        if key in groups:
            groups[key].indices.append(index)
        else:
            is_alone = fit == (1 << index, 1 << index)
            groups[key] = Named(
                [index], description, is_alone and comes_back(describer.scene, [description], 1 << index)
            )
    return [
        each._replace(description=replace(each.description, count=len(each.indices), plural=True))
        if len(each.indices) > 1
        else each
        for each in groups.values()
    ]


def number_twins(describer: Describer) -> list[Named]:
    """A label for each object, with those that nothing separates counted in order: "the second coin"."""
    scene = describer.scene
    named = []
    for index in range(scene.size):
        description, twins = _best(describer, index)
        if twins:
            description = replace(description, selector=(), view=None, comparative=False, definite=True)
            earlier = denote(scene, description).possible & (1 << index) - 1
            description = replace(description, selector=(SelectorStep("order", earlier.bit_count() + 1),))
        understood = not twins or describer.additions.reads_back(description)
        is_true = singles_out(scene, description, 1 << index)
        named.append(
            Named(
                [index], description, understood and is_true and comes_back(scene, [description], 1 << index)
            )
        )
    return named
