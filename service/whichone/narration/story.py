"""Who and what has been mentioned so far."""

from collections.abc import Sequence

from whichone.contract import limits, work
from whichone.contract.dialogue import Dialogue, Mention
from whichone.dialogue.memory import Memory
from whichone.dialogue.pronouns import antecedents
from whichone.dialogue.resolver import Resolver
from whichone.listener.readings import hear
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Pronoun
from whichone.scene.scene import IndexedScene

# A reader has lost sight of what lies further back than this many mentions.
REACH = 4


class Story:
    def __init__(self, scene: IndexedScene, dialogue: Dialogue) -> None:
        self._scene = scene
        self._dialogue = dialogue
        self._mentions = list(dialogue.mentions)
        known = scene.index_by_id
        self._last = {
            known[each.object]: at for at, each in enumerate(self._mentions) if each.object in known
        }
        self.mentioned = mask_of(self._last)

    def add(self, index: int, text: str, *, joined: bool = False) -> None:
        self._last[index] = len(self._mentions)
        self.mentioned |= 1 << index
        text = text[: limits.TEXT_LENGTH]
        self._mentions.append(Mention(object=self._scene.ids[index], text=text, joined=joined))

    def is_later(self, index: int, others: Sequence[int]) -> bool:
        """Whether it was mentioned after all of them."""
        return all(self._last[index] > self._last.get(other, -1) for other in others)

    def leads_to(self, pronoun: Pronoun, objects: Sequence[int]) -> bool:
        """Whether a listener would take the pronoun back to just these."""
        return self.is_recent(objects) and set(antecedents(self._scene, self._kept(), pronoun)) == set(
            objects
        )

    def resolves_to(self, text: str, index: int) -> bool:
        listener = Resolver(self._scene, Memory(self._scene, self.dialogue()))
        heard = hear(self._scene, text, self._scene.setting.grammar.speaker, listener.antecedents)
        belief = listener.identify(heard.phrases[0], heard.utterance) if len(heard.phrases) == 1 else None
        return belief is not None and belief.outcome == "resolved" and belief.referents == [index]

    def is_recent(self, objects: Sequence[int]) -> bool:
        start = max(0, len(self._mentions) - REACH - len(objects) + 1)
        return all(self._last.get(index, -1) >= start for index in objects)

    def dialogue(self) -> Dialogue:
        return self._dialogue.model_copy(update={"mentions": self._kept()})

    def _kept(self) -> list[Mention]:
        """As many as a dialogue holds."""
        mentions = self._mentions[-limits.MENTIONS :]
        work.charge(work.recalling(len(mentions)))
        return mentions
