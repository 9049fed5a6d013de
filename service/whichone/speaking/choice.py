"""The ways to describe some targets, with their probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.scene.description import Description, Property
from whichone.scene.scene import Scene
from whichone.speakers import Distribution

if TYPE_CHECKING:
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
    addition: "Addition | None"
    twins: int

    def description(self, subset: int) -> Description:
        head = self.head
        said = []
        with_noun = True
        for each in self.properties:
            if each is head:
                with_noun = bool(subset & 1)
            elif subset & 1:
                said.append(each)
            subset >>= 1
        description = Description(head if with_noun else None, tuple(said))
        description.definite, description.implied = not self.twins, head.term.word
        if (count := self.targets.bit_count()) > 1:
            description.count, description.plural = count, True
        return self._with_addition(description, self.addition) if self.addition else description

    def _with_addition(self, description: Description, addition: "Addition") -> Description:
        description = addition.added_to(description)
        steps, description.selector = description.selector, ()
        if steps:
            pool = denote(self.scene, description)
            # Only an ambiguous subset can fail this: among more objects, the rank would be false.
            if (
                self.scene.scales.select(steps, pool, description.count or 1)[1] & self.targets
                == self.targets
            ):
                says_two = self.grammar.comparative_among_two or steps[-1].adjective is None
                description.selector = steps
                among_two = bool(self.twins) or (says_two and pool[1].bit_count() == 2)
                description.comparative = addition.may_compare and among_two
        return description
