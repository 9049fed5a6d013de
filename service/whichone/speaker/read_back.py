"""How the listener takes our words: whether it reads them as meant, and how likely it finds the target.

The listener is imported on first use, since most descriptions do not need it."""

from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.lang.realiser import realise
from whichone.lang.selectors import selector_words
from whichone.meaning.masks import Fit, first_of
from whichone.meaning.tree import Referent, SelectorStep
from whichone.scene.scene import IndexedScene

MOST_WEIGHED = 12
"""Among more twins than this the crisp verdicts alone decide, since weighing each phrase is costly."""


def chance_of_being_understood(scene: IndexedScene, said: Referent, target: int, pool: int) -> float:
    """How likely the listener finds the target among the pool, by the words that hold by degrees.

    It is 1 for words that are simply so or not, and for a set, which the listener takes as it fits."""
    if target.bit_count() > 1 or pool.bit_count() > MOST_WEIGHED:
        return 1.0
    from whichone.listener.graded.mixture import chances_by_words
    from whichone.listener.graded.parts import split

    fitting = denote(scene, split(scene, said, pool)[0], within=pool).possible
    chances = chances_by_words(scene, said, fitting, scene.setting.grammar.speaker)
    return 1.0 if chances is None else chances.item(first_of(target))


class ReadBack:
    """Parses our own phrases, since a scene may have its own use for a word such as "left"."""

    def __init__(self, scene: IndexedScene, grammar: Grammar) -> None:
        self._scene = scene
        self._grammar = grammar
        self._clashes: dict[tuple[tuple[SelectorStep, ...], bool], bool] = {}
        self._heard: dict[str, Fit | None] = {}

    def holds(self, description: Referent) -> bool:
        if self._is_plain(description):
            return True
        from whichone.listener.readings import literal_fit

        text = realise(description, self._grammar)
        if text not in self._heard:
            self._heard[text] = literal_fit(self._scene, text)
        return self._heard[text] == denote(self._scene, description)

    def _is_plain(self, description: Referent) -> bool:
        """Whether it needs no reading, being a noun with a selector whose words the scene does not use."""
        head, steps = description.head, description.selector
        if not steps or head is None or head.term.slot == "name":
            return False
        if description.relations or description.properties or description.view:
            return False
        if any(step.origin or step.view for step in steps):
            return False
        key = (steps, description.comparative)
        if key not in self._clashes:
            words = selector_words(
                steps, self._grammar, comparative=description.comparative, before_only=False
            )
            self._clashes[key] = self._scene.lexicon.has_own_use_for(" ".join(words))
        return not self._clashes[key]
