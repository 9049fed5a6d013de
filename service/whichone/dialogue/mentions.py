"""What a turn leaves in the dialogue."""

from collections.abc import Iterator, Sequence

from whichone.contract import limits
from whichone.contract.dialogue import Mention
from whichone.dialogue.memory import Memory
from whichone.dialogue.questions import MOST_CANDIDATES
from whichone.lang.realiser import realise
from whichone.listener.belief import Belief
from whichone.listener.readings import Heard
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


def new_mentions(
    scene: IndexedScene, memory: Memory, about: Heard, beliefs: Sequence[Belief], answers: Sequence[str]
) -> Iterator[Mention]:
    """A command's object comes last, since it is what "it" will stand for."""
    utterance = about.utterance
    phrases = utterance.phrases or [("object", Referent())]
    is_plain = len(phrases) == 1 and not (utterance.retracted or utterance.rest)
    by_role: dict[str, list[tuple[int, str]]] = {}
    for (role, said), belief in reversed(list(zip(phrases, beliefs, strict=False))):
        # "All the coins" gives no coin a name, and would crowd out the mentions that do.
        if belief.outcome == "resolved" and len(belief.referents) <= MOST_CANDIDATES and not said.party:
            words = ", ".join([about.text, *answers]) if is_plain else said.text
            by_role.setdefault(role, [])[:0] = [
                (index, utterance.nickname or _name(scene, memory, said, words, index))
                for index in belief.referents
            ]
    last = memory.mentions[-1][1] if memory.mentions else None
    for named in by_role.values():
        is_repeated = memory.references[:1] == [[index for index, _ in named]] and len(by_role) == 1
        if is_repeated and phrases[0][1].pronoun and not utterance.nickname:
            continue
        for place, (index, text) in enumerate(named):
            joined = bool(place) if bool(place) != (text == last) else None
            yield Mention(object=scene.ids[index], text=text[: limits.TEXT_LENGTH], joined=joined)
            last = text


def _name(scene: IndexedScene, memory: Memory, said: Referent, words: str, index: int) -> str:
    """ "It" and "all but the scarf" are no names to keep to."""
    if not (said.pronoun or said.exceptions or said.alternatives):
        return words
    earlier = memory.texts.get(index)
    return earlier[0] if earlier else realise(Referent(scene.read(index)[0]), scene.setting.grammar)
