"""The noun phrase for an object, or for several of one kind, in view of the story so far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whichone.contract import work
from whichone.lang.realiser.nominals import own_number
from whichone.lang.usage import WrittenUsage
from whichone.lang.vocabulary.entries import entries
from whichone.lang.vocabulary.sexes import SEXES, sexed_nouns
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Property, Referent
from whichone.narration.cast import Cast
from whichone.narration.slots import sayable
from whichone.narration.story import Story
from whichone.narration.twins import FEW, Twins
from whichone.narration.wording import NounPhrase
from whichone.speaker.describer import Describer


class Brief(NamedTuple):
    """What a slot asks of its phrase."""

    attributes: tuple[str, ...] = ()
    definite: bool | None = None
    """None leaves it to the story."""
    owner: bool | None = None
    """Whether to say whose it is. None says so when it is new."""


class Phrases:
    def __init__(
        self, describer: Describer, cast: Cast, story: Story, usage: WrittenUsage, known: int
    ) -> None:
        """`known` are the objects that need no introduction."""
        self._describer = describer
        self._scene = describer.scene
        self._cast = cast
        self._story = story
        self._usage = usage
        self._known = known
        self._twins = Twins(describer, story, usage)
        self._heard: dict[int, list[Property]] = {}
        """What each object was introduced with, which later mentions keep to."""
        self._to_come = 0
        self._values: set[str] = set()

    def expect(self, objects: int, values: set[str]) -> None:
        """Tells which objects the template names, and the keys whose values it gives in slots."""
        self._to_come, self._values = objects, values
        self._twins.told = values

    def for_one(self, index: int, brief: Brief) -> NounPhrase:
        story, target = self._story, 1 << index
        is_new = not story.mentioned & target or brief.definite is False
        if is_new and not self._is_definite(index, brief):
            said, twins = self._introduction(index, target, brief)
            quantity = self._cast[index].quantity
            if own_number(said):
                return NounPhrase(said)
            other = bool(twins & story.mentioned) and not (quantity and not quantity.whole)
            return NounPhrase(replace(said, definite=False, other=other), quantity=quantity)
        in_play = story.mentioned | self._known
        if is_new:
            said, twins = self._introduction(index, target, brief)
            in_play |= self._to_come
        else:
            said, twins = self._shortest(index, target, in_play, brief)
        if twins & in_play:
            return self._twins.one(index, said, twins & in_play, is_named=self._cast[index].is_named)
        quantity = self._cast[index].quantity
        if is_new and twins and not (quantity or brief.attributes or self._cast[index].owner is not None):
            said = self._twins.briefly(index) or said
        return NounPhrase(said, quantity=quantity if quantity and (is_new or quantity.number == 0) else None)

    def grouped(self, indices: Sequence[int], brief: Brief) -> list[tuple[Sequence[int], NounPhrase | None]]:
        """The items of a list. Objects that are alike come with the one phrase for them all."""
        if len(indices) == 1:
            return [(indices, None)]
        alike: dict[object, list[int]] = {}
        for index in indices:
            alike.setdefault(self._likeness(index, brief), []).append(index)
        items: list[tuple[Sequence[int], NounPhrase | None]] = []
        for members in alike.values():
            together = self._for_several(members, brief) if len(members) > 1 else None
            items += [(members, together)] if together else [([index], None) for index in members]
        return items

    def _likeness(self, index: int, brief: Brief) -> object:
        character, scene = self._cast[index], self._scene
        if character.party or character.is_named or character.quantity or character.is_plural:
            return index
        head, owner = scene.read(index)[0], scene.owners.of.get(index)
        if self._story.has(index) and not brief.attributes:
            return head.term.said, owner
        said = self._introduction(index, 1 << index, brief)[0].properties
        return (
            head.term.said,
            owner,
            self._is_definite(index, brief),
            *((each.term.said, each.negated) for each in said),
        )

    def _for_several(self, indices: Sequence[int], brief: Brief) -> NounPhrase | None:
        targets, mentioned = mask_of(indices), self._story.mentioned
        is_new = not targets & mentioned or brief.definite is False
        if is_new:
            said, twins = self._introduction(indices[0], targets, brief)
        else:
            said, twins = self._shortest(indices[0], targets, mentioned | self._known, brief)
        said = replace(said, count=len(indices), plural=True)
        if is_new and not self._is_definite(indices[0], brief):
            return NounPhrase(replace(said, definite=False, other=bool(twins & mentioned)))
        twins &= mentioned | self._known
        return self._twins.several(indices, said, twins) if twins else NounPhrase(said)

    def _introduction(self, index: int, targets: int, brief: Brief) -> tuple[Referent, int]:
        """A first mention, with what will tell it from the others of the story and any adjective that tells
        it from the rest of the scene. It leaves out what the template itself says."""
        scene = self._scene
        in_story = self._story.mentioned | self._known | self._to_come
        said, rivals = self._start(
            index, targets, scene.everything, brief._replace(owner=brief.owner is not False)
        )
        options = [
            each
            for each in (self._options(index, targets) if rivals else ())
            if not each.negated and not each.term.owner and each.key not in self._values
        ]
        plain = [each for each in options if each.term.slot == "modifier" and not each.term.quantities]
        listed = [
            each
            for each in options
            if each.term.slot == "part"
            or each.term.follows_head
            or scene.interpreter.attribute(each.key).concept
        ]
        if self._is_definite(index, brief) and (few := self._singling_out(options, rivals)):
            said, rivals = said + few, 0
        rivals &= self._narrow(said, plain, rivals & in_story)
        rivals &= self._narrow(said, listed, rivals & in_story)
        rivals &= self._narrow(said, plain, rivals)
        self._heard[index] = said
        return self._referent(index, said), rivals

    def _singling_out(self, options: list[Property], rivals: int) -> list[Property]:
        """The few words that leave no rival, if there are any. "With 3 HP" would tell a reader nothing."""
        said: list[Property] = []
        options = [each for each in options if not (each.term.quantities and each.term.slot == "phrase")]
        left = rivals & self._narrow(said, options, rivals)
        return [] if left or len(said) > FEW else said

    def _shortest(self, index: int, targets: int, among: int, brief: Brief) -> tuple[Referent, int]:
        said, rivals = self._start(index, targets, among, brief)
        if rivals:
            options = [each for each in self._options(index, targets) if not each.negated]
            heard = self._heard.get(index, ())
            rivals &= self._narrow(said, [each for each in options if each in heard], rivals)
            rivals &= self._narrow(said, options, rivals)
        return self._referent(index, said), rivals

    def _start(self, index: int, targets: int, among: int, brief: Brief) -> tuple[list[Property], int]:
        """What is said whatever the rivals, and the rivals that it leaves."""
        scene = self._scene
        head, stated = scene.read(index)
        work.charge(work.choosing(len(stated), 0))
        # "Your sword" is no longer than "the sword", and her father is never just "the father".
        is_kept = "person" in head.term.word.kinds or not isinstance(scene.owners.of.get(index, 0), int)
        is_said = is_kept if brief.owner is None else brief.owner
        said = [each for each in stated if each.term.owner] if is_said and head.term.slot != "name" else []
        rivals = among & ~targets
        if said and (owner := scene.owners.of.get(index)) is not None:
            rivals &= scene.owners.owned_by[owner]
        forced = (each for key in brief.attributes for each in sayable(scene, index, key))
        said += [
            each for each in forced if each is not head and each not in said and each.attribute != "type"
        ]
        said += [each for each in stated if each not in said and self._is_in_noun(each, head)]
        for each in (head, *said):
            rivals &= scene.fit(each).possible
        return said, rivals

    def _is_in_noun(self, said: Property, head: Property) -> bool:
        """Whether it is a sex for which the translation of the noun has a word of its own: "lerares"."""
        options = self._scene.setting.options
        if said.term.word.concept not in SEXES or options.language == options.scene_language:
            return False
        sexed = sexed_nouns().get((head.term.word.concept, said.term.word.concept))
        return sexed is not None and " " not in entries("nouns", options.language)[sexed].text

    def _options(self, index: int, targets: int) -> list[Property]:
        scene = self._scene
        stated = (*scene.read(index)[1], *scene.codes(index))
        return [
            each
            for each in stated
            if each.key not in self._cast.unsaid and scene.fit(each).certain & targets == targets
        ]

    def _narrow(self, said: list[Property], options: list[Property], rivals: int) -> int:
        """Adds to `said` whatever rules out most, until nothing rules out more. Gives what that fits."""
        scene, fitting = self._scene, self._scene.everything
        while options := [each for each in options if rivals & fitting & ~scene.fit(each).possible]:
            best = max(options, key=lambda each: self._merit(each, rivals & fitting))
            said.append(best)
            fitting &= scene.fit(best).possible
        return fitting

    def _merit(self, said: Property, rivals: int) -> tuple[int, bool, bool, float]:
        ruled_out = rivals & ~self._scene.fit(said).possible
        # A state may change in the story, and is often the very thing that it tells.
        is_state = said.term.word.follows_noun == "clause" or said.attribute in self._usage.words["state key"]
        return (
            ruled_out.bit_count(),
            not is_state,
            said.term.slot == "modifier",
            self._describer.speaker.preference(said.attribute),
        )

    def _referent(self, index: int, said: list[Property]) -> Referent:
        character = self._cast[index]
        return Referent(
            self._scene.read(index)[0], tuple(said), plural=bool(character.quantity) and character.is_plural
        )

    def _is_definite(self, index: int, brief: Brief) -> bool:
        """Whether an object's first mention takes "the"."""
        character = self._cast[index]
        head, stated = self._scene.read(index)
        if character.is_named and head.term.slot == "name" and not character.quantity:
            return True
        if brief.definite is not None:
            return brief.definite
        if self._known >> index & 1 or (brief.owner is not False and any(each.term.owner for each in stated)):
            return True
        if character.quantity:
            return False
        is_unique = (
            head.term.word.text in self._usage.words["unique"]
            and self._scene.fit(head).possible == 1 << index
        )
        return character.is_named or is_unique
