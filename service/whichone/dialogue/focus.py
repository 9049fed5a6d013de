"""The latest references of a conversation, from which pronouns and bare descriptions take their objects."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from whichone.contract import work
from whichone.contract.dialogue import Dialogue, Mention, Progress
from whichone.dialogue.agenda import StepBelief
from whichone.dialogue.mentions import references_of
from whichone.dialogue.ordinals import by_turn
from whichone.dialogue.pronouns import PLURAL_PRONOUNS, acted_on, agreeing, among_roles, grouped, objects_of
from whichone.grounding.denotation import denote
from whichone.lang.vocabulary.furnishings import is_kind_of
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Pronoun, Referent
from whichone.meaning.utterance import Preference
from whichone.scene.scene import IndexedScene

_FOR_THINGS = ("it", "he or it")


@dataclass(frozen=True)
class Focus:
    """What the dialogue has referred to, and then the steps so far of the present text."""

    scene: IndexedScene
    dialogue: Dialogue
    phrase_of: Callable[[str], Referent]
    """Reads the text of a mention."""
    steps: tuple[Sequence[list[int]], ...] = ()
    """The references of each earlier step. The latest step is first, and so is its object."""
    is_stale: bool = False
    """Whether the last noun phrase was not resolved, so that a pronoun may stand for no known object."""

    quantities: Mapping[int, int] = field(default_factory=dict)
    """For the stacks of which the earlier steps have taken a part, how many."""

    kept_up: int = 0
    """What "it" stood for in the step before, if that was not the step's object."""

    def after(self, step: StepBelief) -> "Focus":
        """The focus once another step has been said."""
        if not (references := references_of(step)):
            return self
        beliefs = [each.belief for each in step.phrases]
        pronouns = (
            each for each in step.phrases if each.role != "object" and each.said.pronoun in _FOR_THINGS
        )
        return replace(
            self,
            steps=(references, *self.steps),
            is_stale=not all(each.is_resolved for each in step.phrases),
            quantities={
                **self.quantities,
                **{each.referents[0]: each.quantity for each in beliefs if each.quantity},
            },
            kept_up=mask_of(index for each in pronouns for index in each.belief.referents)
            & ~self.scene.sexes.living,
        )

    def quantity_of(self, index: int) -> int | None:
        """How many of a stack a pronoun for it stands for: five after "take five coins"."""
        last = self.dialogue.last or Progress()
        earlier = zip(last.settled or (), last.quantities or (), strict=False)
        return self.quantities.get(index) or next(
            (each for ids, each in earlier if ids == [self.scene.ids[index]]), None
        )

    @cached_property
    def _stored(self) -> list[tuple[list[int], Mention | None]]:
        """The objects of each reference of the dialogue, none if they have gone, with its first mention."""
        scene, mentions, crowd = self.scene, self.dialogue.mentions, self.dialogue.crowd
        found = [(objects_of(scene, each), each[0]) for each in grouped(mentions)]
        if crowd is None or crowd.after != len(mentions):
            return [*found]
        known = scene.index_by_id
        return [([known[each] for each in crowd.objects if each in known], None), *found]

    @cached_property
    def references(self) -> list[list[int]]:
        """The objects of each reference that are still there, the latest first."""
        own = (each for step in self.steps for each in step)
        return [each for each in (*own, *(objects for objects, _ in self._stored)) if each]

    def antecedents(self, pronoun: Pronoun, without: int = 0) -> list[int]:
        """The objects of the latest reference that agrees. `without` are those that have another role."""
        if pronoun in PLURAL_PRONOUNS and len(objects := self._objects_of_steps(without)) > 1:
            return objects
        return agreeing(self.scene, self._within_reach(pronoun, without), pronoun)

    def acted_on(self, pronoun: Pronoun, without: int, prefers: Preference | None) -> list[int]:
        """The same for the object of a verb, where "it" is not let slide past the latest reference."""
        agreed = self.antecedents(pronoun, without)
        if pronoun not in _FOR_THINGS:
            return agreed
        latest = next(iter(self._within_reach(pronoun, without)), [])
        is_own_thing = bool(self.steps and latest) and not mask_of(latest) & self.scene.sexes.living
        found = latest if is_own_thing else acted_on(self.scene, latest, agreed, prefers)
        beside, earlier = self._other_roles(found)
        found = (
            among_roles(self.scene, found, beside & ~without, earlier & ~without, prefers)
            if beside or earlier
            else found
        )
        # What was "it" a step ago may still be: "wipe the table with it, and throw it away".
        kept_up = self.kept_up & ~without if not (prefers and prefers.state) else 0
        return indices_of(mask_of(found) | kept_up) if kept_up and found else found

    @cached_property
    def touched(self) -> int:
        """The objects of the earlier steps, of which the scene no longer tells the state."""
        return mask_of(index for step in self.steps for objects in step for index in objects)

    def _other_roles(self, latest: list[int]) -> tuple[int, int]:
        """The objects that had another role in the command that `latest` is from, and those of its earlier
        steps."""
        if self.steps:
            last = mask_of(index for objects in self.steps[0] for index in objects)
            return (last & ~mask_of(latest), self.touched & ~last) if last & mask_of(latest) else (0, 0)
        known, settled = self.scene.index_by_id, (self.dialogue.last or Progress()).settled or []
        roles = [mask_of([known[each] for each in ids if each in known]) for ids in settled[-2:]]
        return (roles[1], 0) if roles[1:] and roles[0] == mask_of(latest) != roles[1] else (0, 0)

    def _objects_of_steps(self, without: int) -> list[int]:
        """What "them" is after "take the mug and take the plate": the objects of the steps, unless the
        last step has several."""
        firsts = [step[0] for step in self.steps]
        singles = list(takewhile(lambda objects: len(objects) < 2, firsts))
        return list(
            dict.fromkeys(
                _without([each for objects in reversed(singles or firsts[:1]) for each in objects], without)
            )
        )

    def _within_reach(self, pronoun: Pronoun, without: int) -> list[list[int]]:
        """The references up to the latest that has left the scene and that the pronoun could stand for."""
        found = [each for step in self.steps for each in step]
        is_first_gone = True
        for objects, mention in self._stored:
            if not objects and is_first_gone:
                if self._could_be(pronoun, mention):
                    break
                is_first_gone = False
            found.append(objects)
        work.charge(work.recalling(2 * sum(map(len, found))))
        return [kept for each in found if (kept := _without(each, without))]

    def _could_be(self, pronoun: Pronoun, mention: Mention | None) -> bool:
        """Whether a pronoun could stand for an object of which only the words are left."""
        if mention is None or pronoun not in ("he", "she"):
            return True
        noun = self.phrase_of(mention.text).head
        concept = noun.term.word.concept if noun else ""
        return not concept or is_kind_of(concept, ("person", "creature"))

    def filled_in(self, said: Referent) -> Referent:
        """The phrase with what it leaves to the conversation: its group, its noun, or its turn in a story."""
        if counted := by_turn(self.scene, self.dialogue.mentions, said):
            return counted
        is_bare = not (said.head or said.pronoun or said.labels or said.party or said.other)
        if not (is_bare and (said.selector or said.properties) and self.references):
            return said
        return self._within_group(said) or self._with_last_noun(said) or said

    def _within_group(self, said: Referent) -> Referent | None:
        """After "the red apples", "the left one" is one of those, and so is "the right one" after that."""
        picked: set[int] = set()
        for objects in self.references:
            if len(objects) > 1:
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
