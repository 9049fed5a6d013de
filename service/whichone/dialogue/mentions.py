"""What a step leaves behind for later ones: its references, and the words used for each object."""

from collections.abc import Iterator, Sequence

from whichone.dialogue.agenda import PhraseBelief, StepBelief
from whichone.dialogue.memory import Memory
from whichone.lang.realiser import realise
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

MOST_NAMED = 20
"""A phrase for more objects gives none of them a name, and would crowd out the mentions that do."""


def references_of(step: StepBelief) -> list[list[int]]:
    """The objects of each role, the first role first. For an open phrase, some that it may come to."""
    return [
        list(dict.fromkeys(index for each in phrases for index in _objects(each)))
        for phrases in _by_role(step)
    ]


def names_given(
    scene: IndexedScene, memory: Memory, step: StepBelief, answers: Sequence[str] = ()
) -> Iterator[list[tuple[int, str]]]:
    """For each role, its objects with their words. The first role comes last, as "it" will stand for that."""
    utterance, text = step.heard.utterance, step.heard.text
    is_whole = not (text[: step.span[0]] + text[step.span[1] :]).strip(" .!?")
    is_plain = (
        is_whole and len(step.phrases) == 1 and not (utterance.retracted or utterance.rest or step.condition)
    )
    for phrases in reversed(_by_role(step)):
        named = []
        for each in phrases:
            words = ", ".join([text, *answers]) if is_plain else each.said.text
            nickname = utterance.nickname if each.role == "object" else ""
            objects = each.belief.referents if len(each.belief.referents) <= MOST_NAMED else ()
            named += [(index, nickname or _name(scene, memory, each.said, words, index)) for index in objects]
        yield named


def _by_role(step: StepBelief) -> list[list[PhraseBelief]]:
    """The phrases of each role, without "me" and "you"."""
    found: dict[str, list[PhraseBelief]] = {}
    for each in step.phrases:
        if not each.said.party:
            found.setdefault(each.role, []).append(each)
    return list(found.values())


def _objects(phrase: PhraseBelief) -> list[int]:
    return phrase.belief.referents or indices_of(phrase.belief.contenders)[:MOST_NAMED]


def _name(scene: IndexedScene, memory: Memory, said: Referent, words: str, index: int) -> str:
    """The words to remember. "It" and "all but the scarf" are no names, so an earlier one or the noun stands
    in."""
    if words and not (said.pronoun or said.exceptions or said.alternatives):
        return words
    earlier = memory.texts.get(index)
    return earlier[0] if earlier else realise(Referent(scene.read(index)[0]), scene.setting.grammar)
