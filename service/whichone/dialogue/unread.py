"""Takes a whole text as a name, for objects that have only an id and what the pair has called them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whichone.dialogue.memory import Memory
from whichone.lang.roles import Role
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.context import Context
from whichone.listener.decision import Weighing, decide
from whichone.listener.heard import Heard, PhraseReading, option_for
from whichone.listener.posterior import normalised
from whichone.meaning.masks import Fit, flags_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import RolePhrase
from whichone.parsing.parser import Readings
from whichone.scene.scene import IndexedScene

AS_A_NAME = ("the whole text is a name",)
"""The `choices` of such a reading."""
_TURNING = {
    Role.NEGATION,
    Role.EXCEPTION,
    Role.CORRECTION,
    Role.NOT,
    Role.NONE,
    Role.WITHOUT,
    Role.THAN,
    Role.OTHER,
}


def as_name(scene: IndexedScene, memory: Memory, text: str, clauses: Sequence[Readings]) -> Heard | None:
    """The text as one phrase. None where the scene has words of its own, or the parser has understood."""
    if any(field.values for field in scene.fields.values()) or _is_understood(scene, clauses):
        return None
    if memory.evidence_of_whole(text) is None:
        return None
    said = Referent(text=text)
    utterance = replace(
        clauses[0].plainest,
        phrases=(RolePhrase("object", said),),
        unplaced=(),
        forbids=False,
        choices=AS_A_NAME,
    )
    option = PhraseReading(BoundPhrase(said, said, is_loose=True), Fit(0, scene.everything))
    return Heard(text, utterance, [[option]])


def _is_understood(scene: IndexedScene, clauses: Sequence[Readings]) -> bool:
    """Whether the text is a command with several phrases, or needs no pact, as "yes" and "it" do not."""
    first = clauses[0].plainest
    if first.cancelled or (first.prefers and (len(clauses) > 1 or len(first.phrases) > 1)):
        return True
    if first.unplaced or len(clauses) > 1 or not (first.phrases or first.answer):
        return False
    return all(not said.head and option_for(scene, said).settled.is_literal for _, said in first.phrases)


def by_name(scene: IndexedScene, memory: Memory, said: Referent, context: Context) -> Belief:
    """The belief about a text that was taken as a name."""
    pact, among = memory.evidence_of_whole(said.text), flags_of(context.among, scene.size)
    if pact is None or not context.among:
        return Belief.about_nothing(scene.size)
    probabilities = np.zeros(scene.size)
    probabilities[among] = normalised((pact.log_weights + context.evidence)[among])
    belief = decide(
        scene, BoundPhrase(said, said), Weighing(probabilities, context.among, is_literal=False), context
    )
    # A pact knows spellings and not meanings, so "not the rabbit" would count for the rabbit.
    is_turned = any(gloss.role in _TURNING for gloss in context.utterance.glosses)
    return belief.in_doubt() if is_turned and not memory.called(said.text) else belief
