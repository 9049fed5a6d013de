"""Whether a listener takes our words as they are meant, for a scene may have its own use for "left"."""

from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.lang.realiser import realise
from whichone.lang.selectors import selector_words
from whichone.listener.readings import literal_fit
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Referent, SelectorStep
from whichone.scene.scene import IndexedScene


class ReadBack:
    def __init__(self, scene: IndexedScene, grammar: Grammar) -> None:
        self._scene = scene
        self._grammar = grammar
        self._clashes: dict[tuple[tuple[SelectorStep, ...], bool], bool] = {}
        self._heard: dict[str, Fit | None] = {}

    def holds(self, description: Referent) -> bool:
        if self._is_plain(description):
            return True
        text = realise(description, self._grammar)
        if text not in self._heard:
            self._heard[text] = literal_fit(self._scene, text)
        return self._heard[text] == denote(self._scene, description)

    def _is_plain(self, description: Referent) -> bool:
        """A noun with a selector whose words the scene does not use needs no reading."""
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
