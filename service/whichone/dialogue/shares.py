"""Turns "half", "all but 5" and "a few" into a quantity, or else leaves them to a question."""

from dataclasses import replace
from typing import Literal

from whichone.contract.replies import Outcome
from whichone.dialogue.affordances import stock
from whichone.dialogue.resolver import Resolver
from whichone.listener.belief import Belief
from whichone.meaning.masks import first_of, indices_of, mask_of
from whichone.meaning.tree import Referent, Share
from whichone.scene.scene import IndexedScene


def portioned(resolver: Resolver, said: Referent, belief: Belief, *, is_answered: bool) -> Belief:
    """The part of a resolved belief's objects that the phrase asks for. Objects that an answer has picked
    are all meant, except that a stack is still to be divided."""
    scene, objects = resolver.scene, mask_of(belief.referents)
    if belief.quantity or not objects:
        return belief
    total = stock(scene, objects)
    is_stack = len(belief.referents) == 1 and total > 1
    share = share_of(said)
    if share is None:
        return (
            replace(belief, quantity=_of_stack(resolver, said, belief.referents[0], total))
            if is_stack
            else belief
        )
    if is_answered and not is_stack:
        return belief
    if share in ("few", "vague") or not is_countable(resolver, said, objects):
        outcome: Outcome = "ambiguous" if len(belief.referents) > 1 else "uncertain"
        return replace(belief, outcome=outcome, contenders=objects, referents=[])
    return counted(scene, belief, objects, total - share if isinstance(share, int) else "half")


def share_of(said: Referent) -> Share | None:
    """The part that a phrase asks for. "Two or three" is as vague as "some"."""
    # A single alternative is the group that the phrase chooses within: "of the three on your left".
    is_either = len(said.alternatives) > 1 and any(each.count for each in said.alternatives)
    return "vague" if is_either else said.share


def _of_stack(resolver: Resolver, said: Referent, stack: int, total: int) -> int | None:
    """How many of a stack a phrase without a share means. None for all."""
    if said.count:
        return said.count if said.count < total else None
    if not (said.definite or said.plural):
        return 1
    return resolver.focus.quantity_of(stack) if said.pronoun else None


def is_countable(resolver: Resolver, said: Referent, objects: int) -> bool:
    """Whether a number says all there is to say: the objects are one stack, or single twins."""
    if objects.bit_count() == 1:
        return stock(resolver.scene, objects) > 1
    return stock(resolver.scene, objects) == objects.bit_count() and resolver.twins.are(objects, said)


def counted(scene: IndexedScene, belief: Belief, objects: int, wanted: int | Literal["half"]) -> Belief:
    """So many of one stack, or of some twins."""
    total = stock(scene, objects)
    count = total // 2 if wanted == "half" else wanted
    if not 0 < count <= total:
        return Belief.about_nothing(scene.size)
    if objects.bit_count() == 1:
        return replace(belief, outcome="resolved", referents=[first_of(objects)], quantity=count)
    return replace(belief, outcome="resolved", referents=indices_of(objects)[:count])
