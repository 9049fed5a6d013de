"""The latest references of a conversation, from which pronouns and bare descriptions take their objects."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby

from whichone.contract import work
from whichone.contract.base import Id
from whichone.contract.dialogue import Dialogue, Mention, Progress
from whichone.dialogue.affordances import stock
from whichone.dialogue.agenda import StepBelief, phrases_of
from whichone.dialogue.mentions import references_of
from whichone.dialogue.ordinals import by_turn
from whichone.dialogue.pronouns import (
    PLURAL_PRONOUNS,
    agreeing,
    among_roles,
    being_or_thing,
    grouped,
    is_plural,
    objects_of,
)
from whichone.grounding.denotation import denote
from whichone.lang.vocabulary.furnishings import is_kind_of
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Pronoun, Referent
from whichone.meaning.utterance import Preference
from whichone.scene.scene import IndexedScene

MOST_GONE = 5
"""A pronoun reaches past no more references whose objects have left the scene."""
_FOR_THINGS = ("it", "he or it")


@dataclass(frozen=True)
class Focus:
    """What the dialogue has referred to, and then the steps so far of the present text."""

    scene: IndexedScene
    dialogue: Dialogue
    phrase_of: Callable[[str], Referent]
    """Reads the text of a mention."""
    steps: tuple[StepBelief, ...] = ()
    """The earlier steps that refer to anything, the latest first."""

    def after(self, step: StepBelief) -> "Focus":
        """The focus once another step has been said."""
        return replace(self, steps=(step, *self.steps)) if references_of(step) else self

    @property
    def is_stale(self) -> bool:
        """Whether the last noun phrase was not resolved, so that a pronoun may stand for no known object."""
        if self.steps:
            return not all(each.is_resolved for each in self.steps[0].phrases)
        return bool(self.dialogue.missed or self.dialogue.open.candidates or self.dialogue.open.question)

    @cached_property
    def references(self) -> list[list[int]]:
        """The objects of each reference that are still there, the latest first."""
        return [each for each in (*self._own, *(objects for objects, _ in self._stored)) if each]

    @cached_property
    def touched(self) -> int:
        """The objects of the earlier steps, of which the scene no longer tells the state."""
        return mask_of(index for objects in self._own for index in objects)

    @property
    def taken(self) -> int:
        """What the earlier steps have the doer pick up."""
        steps = (
            step for step in self.steps if (step.heard.utterance.prefers or Preference()).holding == "loose"
        )
        return mask_of(index for step in steps for index in references_of(step)[0])

    @cached_property
    def _own(self) -> list[list[int]]:
        return [objects for step in self.steps for objects in references_of(step)]

    @cached_property
    def _stored(self) -> list[tuple[list[int], Sequence[Mention]]]:
        """The objects that are left of each reference of the dialogue, with its mentions."""
        scene, mentions, crowd = self.scene, self.dialogue.mentions, self.dialogue.crowd
        found = [(objects_of(scene, each), each) for each in grouped(mentions)]
        if crowd and crowd.after == len(mentions):
            found.insert(0, (self._present(crowd.objects), ()))
        return found

    def _present(self, ids: Sequence[Id]) -> list[int]:
        known = self.scene.index_by_id
        return [known[each] for each in ids if each in known]

    def quantity_of(self, stack: int) -> int | None:
        """How many of a stack a pronoun for it stands for: five after "take five coins"."""
        last = self.dialogue.last or Progress()
        own = ((each.belief.referents, each.belief.quantity) for each in phrases_of(self.steps))
        stored = zip(map(self._present, last.settled or ()), last.quantities or (), strict=False)
        return next((quantity for objects, quantity in chain(own, stored) if objects == [stack]), None)

    def antecedents(self, pronoun: Pronoun, without: int = 0) -> list[int]:
        """The objects of the latest reference that agrees. `without` are those that have another role."""
        if pronoun in PLURAL_PRONOUNS and len(objects := _without(self._gathered(), without)) > 1:
            return objects
        return agreeing(self.scene, self._within_reach(pronoun, without), pronoun)

    def acted_on(self, pronoun: Pronoun, without: int, prefers: Preference | None) -> list[int]:
        """The same in a clause with a verb, which helps to decide what "it" is."""
        found = self.antecedents(pronoun, without)
        if pronoun not in _FOR_THINGS:
            return found
        latest = next(iter(self._within_reach(pronoun, without)), [])
        is_own_thing = self.steps and not mask_of(latest) & self.scene.sexes.living
        found = latest if is_own_thing else being_or_thing(self.scene, latest, found, prefers)
        beside, earlier = self._other_roles(mask_of(found))
        if beside or earlier:
            found = among_roles(self.scene, found, beside & ~without, earlier & ~without, prefers)
        kept_up = 0 if prefers and prefers.state else self._kept_up() & ~without
        return indices_of(mask_of(found) | kept_up) if kept_up else found

    def _kept_up(self) -> int:
        """The thing that was "it" a step ago and may still be: "wipe the table with it, and drop it"."""
        pronouns = (each for each in phrases_of(self.steps[:1]) if each.said.pronoun in _FOR_THINGS)
        others = [index for each in pronouns if each.role != "object" for index in each.belief.referents]
        return mask_of(others) & ~self.scene.sexes.living

    def _other_roles(self, latest: int) -> tuple[int, int]:
        """The objects with another role in the command that `latest` is from, and those of earlier steps."""
        if self.steps:
            last = mask_of(index for objects in references_of(self.steps[0]) for index in objects)
            return (last & ~latest, self.touched & ~last) if last & latest else (0, 0)
        settled = (self.dialogue.last or Progress()).settled or []
        roles = [mask_of(self._present(ids)) for ids in settled[-2:]]
        return (roles[1], 0) if roles[1:] and roles[0] == latest != roles[1] else (0, 0)

    def _gathered(self) -> list[int]:
        """The objects of the last steps that do the same, as "take the mug and grab the plate" do."""
        doings = groupby(self.steps, lambda step: step.heard.utterance.prefers or step.heard.utterance.verb)
        steps = next((list(each) for _, each in doings), [])
        if not steps or len(last := references_of(steps[0])[0]) != 1 or is_plural(self.scene, last[0]):
            return []
        return list(dict.fromkeys(index for step in reversed(steps) for index in references_of(step)[0]))

    def _within_reach(self, pronoun: Pronoun, without: int) -> list[list[int]]:
        """The references up to the latest that the pronoun could stand for and that has left the scene."""
        found, gone = list(self._own), 0
        for objects, mentions in self._stored:
            has_gone = not objects or (pronoun in PLURAL_PRONOUNS and len(objects) == 1 < len(mentions))
            gone += has_gone
            if has_gone and (gone > MOST_GONE or self._could_be(pronoun, mentions)):
                break
            found.append(objects)
        work.charge(work.recalling(2 * sum(map(len, found))))
        return [kept for each in found if (kept := _without(each, without))]

    def _could_be(self, pronoun: Pronoun, mentions: Sequence[Mention]) -> bool:
        """Whether a pronoun could stand for a reference of which only the words are left."""
        if len(mentions) != 1 or pronoun in (*_FOR_THINGS, "that"):
            return True
        said = self.phrase_of(mentions[0].text)
        concept = said.head.term.word.concept if said.head else ""
        is_being = not concept or is_kind_of(concept, ("person", "creature"))
        return is_being or (said.plural and pronoun in PLURAL_PRONOUNS)

    def filled_in(self, said: Referent) -> Referent:
        """The phrase with what it leaves to the conversation: its group, its noun, or its turn in a story."""
        if counted := by_turn(self.scene, self.dialogue.mentions, said):
            return counted
        is_bare = not (said.head or said.pronoun or said.labels or said.party or said.other)
        if not (is_bare and (said.selector or said.properties or not said.definite) and self.references):
            return said
        return self._within_group(said) or self._with_last_noun(said) or said

    def _within_group(self, said: Referent) -> Referent | None:
        """After "the red apples", "the left one" is one of those, and so are "the right one" and "two"."""
        picked: set[int] = set()
        for objects in self.references:
            if stock(self.scene, mask_of(objects)) > 1:
                within = replace(said, antecedents=tuple(objects))
                fits = picked <= set(objects) and denote(self.scene, replace(within, selector=())).possible
                return within if fits else None
            picked.update(objects)
        return None

    def _with_last_noun(self, said: Referent) -> Referent | None:
        """After "the left bottle", "the right one" is a bottle."""
        named = replace(said, head=self.scene.read(self.references[0][0])[0])
        fitting = denote(self.scene, replace(named, selector=())).possible if said.selector else 0
        return named if fitting.bit_count() > 1 else None


def _without(objects: list[int], mask: int) -> list[int]:
    return [index for index in objects if not mask >> index & 1] if mask else objects
