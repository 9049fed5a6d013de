"""Tells an object from others in the story that its noun and its adjectives fit too."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.contract import work
from whichone.lang.usage import WrittenUsage
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Referent, SelectorStep
from whichone.narration.story import Story
from whichone.narration.wording import NounPhrase
from whichone.speaker.describer import Describer

# The most that a first mention says to tell an object from the rest of the scene.
FEW = 2


class Twins:
    def __init__(self, describer: Describer, story: Story, usage: WrittenUsage) -> None:
        self._describer = describer
        self._story = story
        self._usage = usage
        self._described: dict[int, tuple[Referent, int]] = {}
        self.told: set[str] = set()
        """The keys whose values the template gives."""

    def one(self, index: int, said: Referent, twins: int, *, is_named: bool) -> NounPhrase:
        """The phrase for one twin: as `describe` has it, or else by the order of the story."""
        described, left = self._best(index)
        if not (left & twins or self._is_unheard(described)):
            return NounPhrase(replace(described, definite=True))
        if is_named:
            return NounPhrase(said)
        work.charge(work.recalling(twins.bit_count()))
        turns = self._story.singled_out
        others = [turns[each] for each in indices_of(twins) if each in turns]
        if index in turns:
            place = sum(turn < turns[index] for turn in others) + 1
            return NounPhrase(replace(said, selector=(SelectorStep("order", place),)) if others else said)
        if len(others) < twins.bit_count():
            return NounPhrase(
                replace(said, plural=True), self._usage.wording("another of" if others else "one of", "{}")
            )
        if len(others) == 1:
            return NounPhrase(replace(said, other=True))
        return NounPhrase(replace(said, selector=(SelectorStep("order", len(others) + 1),)))

    def briefly(self, index: int) -> Referent | None:
        """What `describe` says, if that is short, fits nothing else and leaves the template its values."""
        described, left = self._best(index)
        length = len(described.properties) + len(described.relations) + len(described.selector)
        is_told = any(each.key in self.told for each in described.properties)
        if left or length > FEW or is_told or self._is_unheard(described):
            return None
        return replace(described, definite=True)

    def several(self, indices: Sequence[int], said: Referent, twins: int) -> NounPhrase | None:
        """The phrase for some of the twins.

        The rest of a group is "the other two", and any other part of it "two of the goblins". None if each
        has been singled out, and can be named apart.
        """
        story, usage = self._story, self._usage
        work.charge(work.recalling(twins.bit_count()))
        count = usage.grammar.cardinal(len(indices))
        latest = max(story.last.get(index, -1) for index in indices)
        if not all(story.last.get(twin, -1) > latest for twin in indices_of(twins)):
            if all(index in story.singled_out for index in indices):
                return None
            return NounPhrase(replace(said, count=None), usage.wording("several of", count, "{}"))
        # Right after one of the others, the noun goes without saying.
        rest = usage.wording("the rest", count)
        if said.head is None or any(twins >> index & 1 for index in story.latest.objects[:1]):
            return NounPhrase(said, rest)
        return NounPhrase(said, f"{rest} {usage.grammar.plural(said.head.term.word)}")

    def _best(self, index: int) -> tuple[Referent, int]:
        if index not in self._described:
            self._described[index] = self._describer.best(index)
        return self._described[index]

    def _is_unheard(self, described: Referent) -> bool:
        """Whether it rests on a figure that the template does not give, such as "with 3 HP"."""
        return any(
            each.term.quantities and each.term.slot == "phrase" and each.key not in self.told
            for each in described.properties
        )
