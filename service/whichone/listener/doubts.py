"""What can speak against the chosen objects, though they fit the words best."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.lang.roles import Role
from whichone.listener import priors
from whichone.meaning.masks import Fit, first_of
from whichone.meaning.tree import Referent
from whichone.parsing.talk import roles_of
from whichone.parsing.tokens import keys_of
from whichone.scene.scene import IndexedScene


def is_alone_on_other_side(scene: IndexedScene, said: Referent) -> bool:
    """Whether the only object of its kind is plainly on the other side. Being the leftmost door does not put
    it on my left."""
    sides = [each for each in said.selector if each.axis == "across"]
    if not sides or (said.view and said.view.landmark):
        return False
    only = denote(scene, replace(said, selector=())).possible
    return only.bit_count() == 1 and any(only & priors.on_other_side(scene, each) for each in sides)


def is_barely_seen(scene: IndexedScene, said: Referent, chosen: int) -> bool:
    """Whether the scene's scores make it unlikely that the object is there and is as said."""
    return bool(chosen) and priors.log_seen(scene, said).item(first_of(chosen)) < np.log(priors.SEEN)


def is_numbered_otherwise(scene: IndexedScene, said: Referent, chosen: int) -> bool:
    """Whether a phrase ends as the object's name does, but for the number: "tax return 2026" is not the "tax
    return 2025" that was changed in 2026."""
    if not (chosen and said.text[-1:].isdecimal()):
        return False
    *words, number = keys_of(said.text)[-2:]
    names = (field.values.get(first_of(chosen)) for field in scene.fields.values() if field.kind == "name")
    endings = (keys_of(str(name))[-2:] for name in names)
    numbers = [each[-1] for each in endings if words and [*each[:-1]] == words and each[-1].isdecimal()]
    return number not in numbers and len(number) in map(len, numbers)


def may_be_own_landmark(scene: IndexedScene, said: Referent, chosen: int) -> bool:
    """Whether an object without a noun fits its own landmark. "The thing behind the chair" is presumably not
    another chair."""
    if said.head and said.head.term.word.concept != "thing":
        return False
    landmarks = (each for relation in said.relations if not relation.negated for each in relation.landmarks)
    return any(denote(scene, each).possible & chosen for each in landmarks if each.head and each.definite)


def may_all_be_ruled_out(said: Referent, members: Fit) -> bool:
    """Whether a phrase that rules some objects out surely fits none of the several that it may fit."""
    narrows = said.exceptions or said.comparisons or said.relations or said.selector
    rules_out = bool(narrows) or any(each.negated for each in said.properties)
    return rules_out and not members.certain and members.possible.bit_count() > 1


def may_name_another_thing(scene: IndexedScene, said: Referent, chosen: int) -> bool:
    """Whether a phrase without a noun has a word that is a noun too, and only nearly fits as a modifier: "the
    lime" is not the green cup."""
    false = (each.term.word.cue for each in said.properties if not scene.fit(each).possible & chosen)
    return (
        bool(chosen)
        and not said.head
        and any(Role.NOUN in roles_of(each, scene.interpreter.language) for each in false)
    )
