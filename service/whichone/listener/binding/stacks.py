"""Counts the items of stacks: "the four arrows" may be two objects, each with a `quantity` of two."""

from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.listener.binding.phrase import among
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

MOST_STACKS = 20


def items_in(scene: IndexedScene, objects: int) -> float:
    """How many items some objects are together."""
    return sum(scene.quantities.get(index, 1) for index in indices_of(objects))


def counts_stacks(said: Referent) -> bool:
    """Whether a phrase gives the size of its stacks apart from its count, as a description from JSON does."""
    return any(each.term.stack for each in said.properties)


def with_stacks_picked(scene: IndexedScene, said: Referent) -> Referent:
    """Ties "the two leftmost arrows" to the leftmost stacks that hold just so many, if there are such."""
    if not (scene.quantities and said.selector and said.count) or counts_stacks(said):
        return said
    for stacks in range(1, min(said.count, MOST_STACKS + 1)):
        certain, possible = denote(scene, replace(said, count=stacks))
        if certain == possible and items_in(scene, certain) == said.count:
            return among(replace(said, selector=()), certain)
    return said
