"""The shortest phrase that tells an object from the others in a story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from whichone.contract import work
from whichone.grounding.denotation import denote
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Property, Referent, SelectorStep
from whichone.narration.story import Story
from whichone.speaker.describer import Describer


class Phrases:
    def __init__(self, describer: Describer, story: Story, known: int) -> None:
        """`known` are the objects that need no introduction."""
        self._describer = describer
        self._scene = describer.scene
        self._story = story
        self._known = known

    def for_one(self, index: int, *, with_owner: bool = False) -> Iterator[Referent]:
        """The briefest first. Only the last is sure to need no help from the story so far. `with_owner` says
        whose it is even where the reader knows."""
        story = self._story
        is_new = not story.mentioned >> index & 1
        said, twins = self._shortest(index, self._scene.everything, with_owner=with_owner or is_new)
        if is_new and not self._is_familiar(index):
            amount = self._scene.quantities.get(index, 1)
            count = int(amount) if amount > 1 and amount == int(amount) else None
            yield replace(said, definite=False, count=count, other=bool(twins & story.mentioned))
            return
        if not is_new:
            brief, rivals = self._shortest(index, story.mentioned, with_owner=with_owner)
            if brief != said or twins:
                yield from self._in_view_of_story(index, brief, rivals)
        yield self._among_twins(index, said) if twins else said

    def grouped(self, indices: Sequence[int]) -> list[tuple[Sequence[int], Referent | None]]:
        """The items of a list. Twins come with the one phrase that names them all, if there is one."""
        scene = self._scene
        alike: dict[object, list[int]] = {}
        for index in indices:
            head, stated = scene.read(index)
            values = frozenset((each.term.said, each.negated) for each in (head, *stated))
            is_party = index in scene.parties.values()
            alike.setdefault(index if is_party else (values, scene.owners.of.get(index)), []).append(index)
        items: list[tuple[Sequence[int], Referent | None]] = []
        for members in alike.values():
            together = self._for_twins(members) if len(members) > 1 else None
            items += [(members, together)] if together else [([index], None) for index in members]
        return items

    def _for_twins(self, indices: Sequence[int]) -> Referent | None:
        """ "Two goblins" or "the two goblins"."""
        scene, mentioned = self._scene, self._story.mentioned
        targets = sum(1 << index for index in indices)
        said, twins = self._shortest(indices[0], scene.everything & ~targets, with_owner=True)
        if said.plural or denote(scene, said).certain & targets != targets or _is_name(said):
            return None
        said = replace(said, count=len(indices), plural=True)
        if all(mentioned >> index & 1 or self._is_familiar(index) for index in indices):
            return None if twins else said
        return None if mentioned & targets else replace(said, definite=False, other=bool(twins & mentioned))

    def _in_view_of_story(self, index: int, said: Referent, rivals: int) -> Iterator[Referent]:
        if rivals.bit_count() > 1:
            return
        if self._story.is_later(index, indices_of(rivals)):
            yield said
        elif not _is_name(said):
            yield replace(said, other=True)

    def _among_twins(self, index: int, said: Referent) -> Referent:
        """By a place or a measure, as `describe` would, and failing that by its turn in the scene."""
        described, twins = self._describer.best(index)
        if not twins:
            return described
        earlier = denote(self._scene, said).possible & (1 << index) - 1
        return replace(said, selector=(SelectorStep("order", earlier.bit_count() + 1),))

    def _shortest(self, index: int, among: int, *, with_owner: bool) -> tuple[Referent, int]:
        """Adds whatever rules out most, until nothing rules out more. Also gives the rivals that are left."""
        scene = self._scene
        head, stated = scene.read(index)
        work.charge(work.choosing(len(stated), 0))
        # "Your sword" is no longer than "the sword".
        said = [each for each in stated if each.term.owner and (with_owner or each.term.owner != "other")]
        rivals = among & ~(1 << index)
        if said and (owner := scene.owners.of.get(index)) is not None:
            rivals &= scene.owners.owned_by[owner]
        for each in (head, *said):
            rivals &= scene.fit(each).possible
        options = [*stated, *scene.codes(index)] if rivals else []
        while options := [each for each in options if rivals & ~scene.fit(each).possible]:
            best = max(options, key=lambda each: self._merit(each, rivals))
            said.append(best)
            rivals &= scene.fit(best).possible
        return Referent(head, tuple(said), plural=scene.quantities.get(index, 1) > 1), rivals

    def _merit(self, said: Property, rivals: int) -> tuple[int, bool, float]:
        ruled_out = rivals & ~self._scene.fit(said).possible
        return ruled_out.bit_count(), not said.negated, self._describer.speaker.preference(said.attribute)

    def _is_familiar(self, index: int) -> bool:
        head, stated = self._scene.read(index)
        return (
            bool(self._known >> index & 1)
            or _is_name(Referent(head))
            or any(each.term.owner for each in stated)
        )


def _is_name(said: Referent) -> bool:
    """ "The Amulet of Yendor" is a name, where "rusty key" only says what it is."""
    head = said.head
    if head is None or head.term.slot == "name" or head.term.word.possessor or head.kind:
        return head is not None
    words = " ".join([head.term.word.text, head.term.word.tail, *(word.text for word in head.term.modifiers)])
    return head.key.lower() == "name" and any(word.istitle() for word in words.split())
