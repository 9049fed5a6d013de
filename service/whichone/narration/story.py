"""Who and what has been mentioned so far, and where."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from whichone.contract import limits
from whichone.contract.dialogue import Dialogue, Mention
from whichone.dialogue.ordinals import sharing
from whichone.dialogue.pronouns import antecedents, is_plural, references
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Pronoun
from whichone.scene.scene import IndexedScene

# A reader has lost sight of what lies further back than this many references.
REACH = 6
# This many references of the request's dialogue count as the sentence before the template.
CARRIED_OVER = 3


class Occurrence(NamedTuple):
    """One reference, to an object or to a group."""

    objects: tuple[int, ...]
    sentence: int = -1
    clause: int = -1
    is_subject: bool = False
    """Whether it is the subject of a main clause."""
    is_owner: bool = False
    """Whether it only stands inside the phrase for what it owns."""
    is_list: bool = False
    """Whether its objects each had words of their own."""
    is_pronoun: bool = False


class Story:
    def __init__(self, scene: IndexedScene, dialogue: Dialogue) -> None:
        self._scene = scene
        self._dialogue = dialogue
        self._mentions: list[Mention] = []
        self._start = 0
        """Where the mentions of the latest reference start."""
        self._latest: dict[Third, tuple[int, int]] = {}
        """For each pronoun, where the latest reference that it fits starts and ends."""
        self._who: dict[int, Third] = {}
        self.mentioned = 0
        self.last: dict[int, int] = {}
        """Each object's latest mention."""
        self.singled_out: dict[int, int] = {}
        """The first mention in which an object had words of its own, rather than those of its group."""
        self.recent: deque[Occurrence] = deque(maxlen=REACH)
        if dialogue.mentions:
            self._recall(dialogue.mentions)

    @property
    def latest(self) -> Occurrence:
        return self.recent[-1] if self.recent else Occurrence(())

    def has(self, index: int) -> bool:
        return index in self.last

    def add(self, occurrence: Occurrence, text: str, *, joined: bool = False) -> None:
        """Notes a reference. `joined` makes it one group with the reference before it."""
        objects, text = occurrence.objects, text[: limits.TEXT_LENGTH]
        if joined and self.recent:
            occurrence = occurrence._replace(objects=self.recent.pop().objects + objects, is_list=True)
        self.recent.append(occurrence)
        for at, index in enumerate(objects):
            mention = Mention(object=self._scene.ids[index], text=text, joined=joined or at > 0)
            self._note(index, mention, is_alone=len(objects) == 1)

    def leads_to(self, pronoun: Pronoun, objects: Sequence[int]) -> bool:
        """Whether `resolve` would take the pronoun back to just these."""
        spans = sorted({*self._latest.values()})
        mentions = [each for start, end in spans for each in self._mentions[start:end]]
        return {*antecedents(self._scene, mentions, pronoun)} == {*objects}

    def dialogue(self) -> Dialogue:
        return self._dialogue.model_copy(update={"mentions": self._mentions[-limits.MENTIONS :]})

    def _recall(self, mentions: Sequence[Mention]) -> None:
        *earlier, last = references(self._scene, mentions)[:CARRIED_OVER][::-1] or [[]]
        self.recent.extend(Occurrence((*objects,), clause=-2, is_list=True) for objects in earlier)
        # Only a narrator always sets `joined`. A person's words put their object in focus, like a subject.
        self.recent.extend(
            [Occurrence((*last,), is_subject=mentions[-1].joined is None, is_list=True)] if last else []
        )
        known = self._scene.index_by_id
        for mention, with_last, with_next in sharing(mentions):
            if mention.object in known:
                self._note(
                    known[mention.object], mention, is_alone=not (with_last or with_next), joined=with_last
                )
            else:
                self._mentions.append(mention)

    def _note(self, index: int, mention: Mention, *, is_alone: bool, joined: bool = False) -> None:
        at = self.last[index] = len(self._mentions)
        self._mentions.append(mention)
        self.mentioned |= 1 << index
        if is_alone:
            self.singled_out.setdefault(index, at)
        self._start = self._start if joined or mention.joined else at
        if index not in self._who:
            self._who[index] = self._scene.sexes.pronoun(index)
        self._latest[self._who[index]] = (self._start, at + 1)
        if self._start < at or is_plural(self._scene, index):
            self._latest["they"] = (self._start, at + 1)
