"""Turns "a few", "half" and "all but five" into a number of the objects that there are."""

from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.listener.binding.phrase import BoundPhrase
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Share
from whichone.scene.scene import IndexedScene

A_FEW = 3


def count_share(scene: IndexedScene, phrase: BoundPhrase) -> None:
    """Gives the bound phrase the count that its share comes to. A count of none leads to a question."""
    said = phrase.referent
    if said.share is None:
        return
    fitting = indices_of(denote(scene, replace(said, share=None)).possible)
    count = _count(said.share, sum(int(scene.quantities.get(index, 1)) for index in fitting))
    phrase.referent = replace(said, share=None, count=max(count, 1), plural=count > 1, definite=False)
    if count < 1 and fitting:
        phrase.unknown.append(said.text)


def _count(share: Share, total: int) -> int:
    """Always fewer than `total`. An odd number has no half."""
    if share == "few":
        return min(A_FEW, total - 1)
    if share == "half":
        return 0 if total % 2 else total // 2
    return 0 if share == "vague" else total - share
