"""The ways to describe some targets, with their probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import Scene
from whichone.speakers import Distribution
from whichone.speaking.additions import Addition


@dataclass(slots=True)
class Choice:
    scene: Scene
    grammar: Grammar
    targets: int
    head: Property
    properties: Sequence[Property]
    """What the distribution's subsets are subsets of. A head noun that is not among them is always said."""
    distribution: Distribution
    addition: Addition | None
    twins: int

    def description(self, subset: int) -> Referent:
        head = self.head
        said = []
        with_noun = True
        for each in self.properties:
            if each is head:
                with_noun = bool(subset & 1)
            elif subset & 1:
                said.append(each)
            subset >>= 1
        count = self.targets.bit_count()
        description = Referent(
            head if with_noun else None,
            tuple(said),
            count=count if count > 1 else None,
            plural=count > 1,
            definite=not self.twins,
            implied=head.term.word,
        )
        return self._with_addition(description, self.addition) if self.addition else description

    def _with_addition(self, description: Referent, addition: Addition) -> Referent:
        description = addition.added_to(description)
        if not (steps := description.selector):
            return description
        unselected = replace(description, selector=())
        pool = denote(self.scene, unselected)
        # Only an ambiguous subset can fail this: among more objects, the rank would be false.
        if self.scene.scales.select(steps, pool, description.count or 1)[1] & self.targets != self.targets:
            return unselected
        says_two = self.grammar.comparative_among_two or steps[-1].adjective is None
        among_two = bool(self.twins) or (says_two and pool[1].bit_count() == 2)
        return replace(description, comparative=True) if addition.may_compare and among_two else description
