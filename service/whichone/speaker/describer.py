"""Chooses what to say of a target: additions where it has twins, and the speaker model for the rest."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from math import exp, inf
from typing import NamedTuple

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.grounding.contrast import contrast_of
from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.meaning.masks import Fit, first_of
from whichone.meaning.tree import Property, Referent
from whichone.scene.facts import Stated
from whichone.scene.fields.base import LAST_RESORT
from whichone.scene.scene import IndexedScene
from whichone.speaker.additions import Addition, Additions, Task
from whichone.speaker.choice import Choice, Way
from whichone.speaker.colours import faint_colour
from whichone.speaker.models import Distribution, Speaker
from whichone.speaker.read_back import ReadBack
from whichone.speaker.shortlist import named_in, shortlist
from whichone.speaker.stacking import stated_axes


class Wish(NamedTuple):
    """What is asked of the speaker, whichever properties it goes on to consider."""

    targets: int
    head: Property
    distractors: int
    always: Collection[str]
    conditioned: bool
    most_additions: int


class Describer:
    def __init__(self, scene: IndexedScene, speaker: Speaker, grammar: Grammar) -> None:
        self.scene = scene
        self.speaker = speaker
        self.grammar = grammar

    @cached_property
    def additions(self) -> Additions:
        return Additions(self.scene, self.grammar, ReadBack(self.scene, self.grammar))

    def choose(
        self,
        targets: int,
        stated: Stated,
        *,
        always: Collection[str] = (),
        conditioned: bool = True,
        noun_given: bool = False,
        most_additions: int = 1,
    ) -> Choice:
        """The ways to describe some targets.

        `stated` is what holds of all the targets. With `noun_given` the noun is said whatever the model
        chooses, so the model has only the objects of that noun to rule out.
        """
        scene = self.scene
        head = stated[0]
        distractors = scene.everything & ~targets
        if not targets & scene.ghosts:
            distractors &= ~scene.ghosts
        if stack := scene.stack(first_of(targets)):
            stated, always = (head, [*stack, *stated[1]]), {*always, stack[0].attribute}
        if noun_given or head.term.slot == "name":
            distractors &= scene.fit(head).possible
        elif distractors & ~scene.fit(head).possible and not (
            "type" in always or scene.scope.allows(attribute_name(head.key))
        ):
            head = scene.thing
        if "relations" in scene.inventory.structured:
            distractors &= ~scene.own_parts(head)
        wish = Wish(targets, head, distractors, always, conditioned, most_additions)
        usual = self._shortlist(wish, stated[1], LAST_RESORT)
        choice = self._choose_with(wish, usual)
        if choice.twins and (desperate := self._shortlist(wish, stated[1], inf)) != usual:
            fuller = self._choose_with(wish, desperate)
            return fuller if fuller.twins.bit_count() < choice.twins.bit_count() else choice
        return choice

    def _choose_with(self, wish: Wish, properties: list[Property]) -> Choice:
        """Leaves out a colour that is hard to see, or properties that are in doubt, if a place does as
        well."""
        scene, (targets, head, distractors, always, _, _) = self.scene, wish
        faint = faint_colour(scene, targets, (head, properties), distractors)
        if faint and faint.attribute not in always:
            placed = self._choose_among(wish, [each for each in properties if each is not faint])
            colour_suffices = not placed.twins & scene.fit(faint).possible
            if not placed.twins or placed.is_leaning or not colour_suffices:
                return placed
        choice = self._choose_among(wish, properties)
        if choice.twins and not any(each.attribute in always for each in properties):
            # Nobody can count red mugs while one's colour is unknown, but mugs they can.
            in_doubt = any(choice.twins & ~scene.fit(each).certain for each in properties)
            if in_doubt or stated_axes(properties, self.grammar):
                plainer = self._choose_among(wish, [])
                return choice if plainer.twins else plainer
        return choice

    def _shortlist(self, wish: Wish, stated: list[Property], most_effort: float) -> list[Property]:
        scene, targets = self.scene, wish.targets
        rivals = wish.distractors & scene.fit(wish.head).possible
        if rivals and wish.head.term.slot == "name":  # "Mira the nurse".
            nouns = scene.kind_behind_name(first_of(targets))
            telling = (each for each in nouns if rivals & ~scene.fit(each).possible)
            stated = stated + [each for each in telling if scene.fit(each).certain & targets == targets]
        return shortlist(
            scene,
            stated,
            targets,
            rivals,
            always=wish.always,
            # A namesake is told by a job or a firm sooner than by looks.
            favoured=() if wish.head.term.slot == "name" else named_in(self.speaker.parameters),
            most_effort=most_effort,
        )

    def _choose_among(self, wish: Wish, stated: list[Property]) -> Choice:
        scene, targets, head = self.scene, wish.targets, wish.head
        properties, pool = self._sayable(head, stated, wish.distractors | targets)
        if not pool.possible & ~targets:
            properties, distribution = self._modelled(wish, properties, wish.distractors)
            return Choice(scene, targets, head, properties, [Way(None, distribution)], 0)

        count = targets.bit_count()
        noun = Referent(head, count=count if count > 1 else None, plural=count > 1)
        task = Task(noun, head, stated_axes(properties, self.grammar), targets, pool)
        work.charge(work.separating(task.twins.bit_count(), scene.size))
        additions = self.additions.likeliest(task, wish.most_additions)
        # An addition picks among the objects of a noun, so the noun is said.
        alike = wish.distractors & scene.fit(head).possible & ~pool.possible
        odds = [exp(each.merit - additions[0].merit) for each in additions]
        ways = []
        for addition, its_odds in zip(additions, odds, strict=True):
            left = self._left_by(addition, noun, alike, wish.always)
            said, distribution = self._modelled(wish, properties, left, additions)
            ways.append(Way(addition, distribution, its_odds / sum(odds)))
        return Choice(scene, targets, head, said, ways, additions[0].twins)

    def _sayable(self, head: Property, stated: list[Property], among: int) -> tuple[list[Property], Fit]:
        """The properties that add a word, and the objects that the noun and all of them fit."""
        scene = self.scene
        certain, possible = scene.fit(head)
        properties = []
        # Gold as colour and as metal is one word, and a "rusty key" is not also rusty.
        seen: set[object] = set(head.term.said)
        for each in stated:
            said = each.term.said[0] if len(each.term.said) == 1 and not each.negated else each
            if said not in seen:
                seen.add(said)
                properties.append(each)
                surely, perhaps = scene.fit(each)
                certain &= surely
                possible &= perhaps
        return properties, Fit(certain & among, possible & among)

    def _left_by(self, addition: Addition, noun: Referent, alike: int, always: Collection[str]) -> int:
        """The objects of the same noun that the speaker model has still to rule out after an addition."""
        if not alike or (addition.suffices and not always):
            return 0
        return alike & denote(self.scene, replace(addition.added_to(noun), selector=())).possible

    def _modelled(
        self, wish: Wish, properties: list[Property], distractors: int, additions: Sequence[Addition] = ()
    ) -> tuple[list[Property], Distribution]:
        """The speaker model's choice, with what must be said whatever it chooses."""
        scene, (targets, head, _, always, conditioned, _) = self.scene, wish
        properties, contrast = contrast_of(scene.fit, head, properties, distractors)
        model = self.speaker.work(len(properties) if distractors else 0, scene.size)
        work.charge(work.choosing(len(properties), model))
        distribution = self.speaker.speak(contrast, conditioned=conditioned)
        indefinite = any(each.twins and not each.leaning for each in additions)
        if not (always or indefinite):
            return properties, distribution
        added = {cue.said for each in additions for cue in each.cues}
        codes = (each for each in scene.codes(first_of(targets)) if each.attribute in always)
        properties = properties + [
            each for each in codes if each not in added and scene.fit(each).certain & targets == targets
        ]
        return properties, distribution.including(self._required(head, properties, always, indefinite))

    def least_work(self) -> float:
        """The speaker model's work to describe all the objects one by one."""
        scene = self.scene
        stated = map(scene.read, range(scene.size))
        rivalled = (properties for head, properties in stated if scene.fit(head).possible.bit_count() > 1)
        return sum(self.speaker.work(len(properties), scene.size) for properties in rivalled)

    def best(self, target: int) -> tuple[Referent, int]:
        """The likeliest description of one object with its noun, and the twins that it leaves."""
        choice = self.choose(1 << target, self.scene.read(target), noun_given=True)
        return choice.description(choice.top(1)[0][0][0]), choice.twins

    def _required(
        self, head: Property, properties: Sequence[Property], always: Collection[str], indefinite: bool
    ) -> int:
        required = {each for each in properties if each.attribute in always}
        if indefinite or attribute_name(head.key) in always:
            required.add(head)
        # "A mug" says too little to be of use; "a red mug" is what people say.
        plain = [each for each in properties if each is not head and each.term.truth is not False]
        if indefinite and plain:
            required.add(max(plain, key=lambda each: self.speaker.preference(each.attribute)))
        return sum(1 << place for place, each in enumerate(properties) if each in required)
