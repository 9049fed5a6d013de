"""What a detector is unsure of: values that come as scores, and whether an object is there at all."""

from collections.abc import Mapping, Sequence

import numpy as np

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.colours import Floats
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import flags_of, mask_of, mask_where
from whichone.meaning.words import Term
from whichone.scene.cue_index import CueIndex
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.scope import Scope
from whichone.scene.score_shape import fault_in

# Something is so from this chance up, and not so from UNLIKELY down. The margin is for rounding.
SURE, UNLIKELY = 0.9 - 1e-9, 0.1 + 1e-9
# The chance that a value which is not known is the one that was said.
UNKNOWN_SHARE = 0.25

Scored = dict[str, dict[int, dict[str, float]]]
"""By key and object, the score of each alternative."""


def read_scores(inventory: Inventory, scope: Scope) -> Scored:
    """Checks the scores and enters them in the inventory.

    An alternative that is sure becomes the object's value. Without one, its value counts as unknown.
    """
    scored: Scored = {}
    for key, column in inventory.scores.items():
        for index, given in column.items():
            if fault := fault_in(given):
                if attribute_name(key) not in scope.never:
                    raise inventory.error("invalid_request", index, key, fault)
                given = {}
            scores = {each: float(score) for each, score in given.items() if score}
            scored.setdefault(key, {})[index] = scores
            inventory.convert(index, key, [(each, each) for each in scores if scores[each] >= SURE])
            if not inventory.converted[index, key]:
                inventory.add_unknown(key, [index])
            for each in scores:
                inventory.holders.setdefault((key, each), [])
    return scored


def _chance(index: int, stated: Mapping[int, float], left: Sequence[Mapping[int, float]]) -> float:
    return min(
        1, stated.get(index, 0) + UNKNOWN_SHARE * max((each.get(index, 0) for each in left), default=0)
    )


class ValueScores:
    """The chance of each cue for the objects that have scores. Tells the cue index which are sure or open."""

    def __init__(
        self,
        scored: Scored,
        terms: Mapping[tuple[str, Plain], Term],
        cue_index: CueIndex,
        interpreter: Interpreter,
    ) -> None:
        self._cue_index = cue_index
        self._stated: dict[str, dict[int, float]] = {}
        """By cue and object, the sum of the scores of the alternatives that it fits."""
        self._left: dict[str, dict[int, float]] = {}
        """By attribute and object, what is left of 1."""
        for key, column in scored.items():
            self._read(key, column, terms, interpreter)
        for name, shares in self._left.items():
            # Where little is left of 1, the value is none of those that have no score.
            settled = mask_of(index for index, share in shares.items() if UNKNOWN_SHARE * share <= UNLIKELY)
            cue_index.unknown[name] = cue_index.unknown.get(name, 0) & ~settled
        for cue, stated in self._stated.items():
            left = self._left_for(cue)
            chances = {index: _chance(index, stated, left) for index in stated}
            cue_index.doubt([cue], mask_of(index for index in chances if chances[index] > UNLIKELY))

    def chances(self, cues: Sequence[str], size: int) -> Floats | None:
        """For each object, the chance that all the cues fit it. None if no score bears on them."""
        scored = [self._of_cue(cue) for cue in cues]
        if not any(scored):
            return None
        chances = np.ones(size)
        for cue, by_object in zip(cues, scored, strict=True):
            certain, possible = (flags_of(mask, size) for mask in self._cue_index.fit([cue]))
            of_cue = np.where(certain, 1, UNKNOWN_SHARE * possible)
            stated = self._stated.get(cue, {})
            for index, chance in by_object.items():
                # Another of its keys may settle the matter, as a name does beside scores for the type.
                if not certain[index] or stated.get(index, 0) >= SURE:
                    of_cue[index] = chance
            chances = np.minimum(chances, of_cue)
        return chances

    def _of_cue(self, cue: str) -> dict[int, float]:
        stated, left = self._stated.get(cue, {}), self._left_for(cue)
        return {index: _chance(index, stated, left) for index in set(stated).union(*left)}

    def _left_for(self, cue: str) -> list[dict[int, float]]:
        return [self._left[name] for name in set(self._cue_index.attributes_of(cue)) if name in self._left]

    def _read(
        self,
        key: str,
        column: Mapping[int, Mapping[str, float]],
        terms: Mapping[tuple[str, Plain], Term],
        interpreter: Interpreter,
    ) -> None:
        sums: dict[str, dict[int, float]] = {}
        name = attribute_name(key)
        left = {}
        for index, scores in column.items():
            said = [(terms[key, each], score) for each, score in scores.items() if (key, each) in terms]
            left[index] = max(0, 1 - sum(score for _, score in said))
            for term, score in said:
                name = "type" if term.slot in ("noun", "name") else name
                meant = interpreter.opposite(term) if term.truth is False else term
                for cue in meant.heard if meant else ():
                    of_cue = sums.setdefault(cue, {})
                    of_cue[index] = of_cue.get(index, 0) + score
        self._left.setdefault(name, {}).update(left)
        for cue, of_cue in sums.items():
            self._cue_index.add([cue], (name, [index for index, chance in of_cue.items() if chance >= SURE]))
            self._stated.setdefault(cue, {}).update(of_cue)


def read_presence(given: Mapping[int, float] | None, size: int) -> tuple[Floats | None, int, int]:
    """Each object's confidence (None if no object has one), the mask of those that are hardly there, such as
    a detector's false alarms, and the mask of those that may not be there."""
    if not given:
        return None, 0, 0
    confidence = np.ones(size)
    confidence[list(given)] = list(given.values())
    return confidence, mask_where(confidence <= UNLIKELY), mask_where(confidence < SURE)
