"""Counts twins in the order in which a story brought them up, as "the first goblin" does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from whichone.contract.dialogue import Mention
from whichone.grounding.denotation import denote
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


def sharing(mentions: Sequence[Mention]) -> Iterator[tuple[Mention, bool, bool]]:
    """Each mention, with whether it shares its words with the one before it, and with the one after it."""
    pairs = (
        a.text == b.text and a.object != b.object and b.joined is not False for a, b in pairwise(mentions)
    )
    shares = [False, *pairs, False]
    return zip(mentions, shares, shares[1:], strict=False)


def by_turn(scene: IndexedScene, mentions: Sequence[Mention], said: Referent) -> Referent | None:
    """The referent with the object in place of its ordinal. None unless a story has its twins."""
    if len(said.selector) != 1 or (step := said.selector[0]).axis != "order" or step.from_high or said.plural:
        return None
    said, known = replace(said, selector=()), scene.index_by_id
    fitting = denote(scene, said).possible
    firsts: dict[int, Mention] = {}
    in_groups: dict[int, None] = {}
    for mention, with_last, with_next in sharing(mentions):
        index = known.get(mention.object)
        if index is not None and fitting >> index & 1:
            if with_last or with_next:
                in_groups[index] = None
            else:
                firsts.setdefault(index, mention)
    rest = [index for index in in_groups if index not in firsts]
    turns = [*firsts, *(rest if len(rest) == 1 else ())]
    if len(turns) < 2 or not 0 < step.place <= len(turns):
        return None
    # Only a narrator always sets `joined`.
    is_story = any(each.joined is not None for each in firsts.values())
    return replace(said, antecedents=(turns[step.place - 1],)) if is_story else None
