"""Finds what people would add to tell targets from their twins, and what a listener then takes to them."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf, log

from whichone.contract import work
from whichone.grounding.denotation import denote, select
from whichone.lang.base import Grammar
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Property, Referent, Relation
from whichone.scene.scene import IndexedScene
from whichone.speaker.candidate_cues import Offers
from whichone.speaker.cues import Cue, odds_of_saying
from whichone.speaker.read_back import ReadBack, chance_of_being_understood
from whichone.speaker.second_cue import SecondCues, is_rough
from whichone.speaker.stacking import may_join, may_select, opposes

MOST_RESTRICTIONS = 6
PAIRED_RESTRICTIONS = 2
MOST_TRIED = 12
CARE = 3
"""How much more a speaker minds being misunderstood than sounding unusual."""
CLOSE_CALL = 0.5
"""Where only the best addition is wanted, one that leads by more than this is not put to the listener."""
LEAST_SHARE = -3.0
"""The logarithm of how much less likely than the best an addition may be, and still come back."""
GOOD_ENOUGH = -3.5
"""With a merit below this, two cues together or a dearer one may do better than a count or a denial."""


@dataclass(slots=True)
class Addition:
    cues: tuple[Cue, ...] = ()
    merit: float = 0
    """The log odds that people say it. Once it is worded, its chance of being understood counts too."""
    twins: int = 0
    """Those that it leaves."""
    comparative: bool = False
    """Whether it is worded for one of two: "on the left", "taller"."""
    suffices: bool = False
    """Whether it singles the targets out with just their noun."""
    is_backed: bool = False
    """Whether one of its cues would do alone."""
    leaning: bool = False
    """True of the target alone, but by too little to be sure of: the best that can be said of it."""

    def added_to(self, base: Referent) -> Referent:
        said = [cue.said for cue in self.cues]
        return replace(
            base,
            properties=(*base.properties, *(each for each in said if isinstance(each, Property))),
            relations=tuple(each for each in said if isinstance(each, Relation)),
            selector=tuple(step for cue in self.cues for step in cue.selector),
            view=next((cue.view for cue in self.cues if cue.view), None),
            comparative=self.comparative,
        )


@dataclass(slots=True)
class Task:
    noun: Referent
    """With the number of the targets."""
    head: Property
    stated_axes: Collection[str]
    targets: int
    pool: Fit
    """What the noun and all that is stated of the targets fit."""

    @property
    def twins(self) -> int:
        return self.pool.possible & ~self.targets


class Additions:
    def __init__(self, scene: IndexedScene, grammar: Grammar, read_back: ReadBack) -> None:
        self._scene = scene
        self._grammar = grammar
        self._weights = scene.setting.additions
        self._offers = Offers(scene)
        self.reads_back = read_back.holds

    def likeliest(self, task: Task, most: int) -> list[Addition]:
        """Up to `most` additions that leave no twins, best first; or else the one that leaves fewest."""
        singles = self._singles(task, self._offers.usual(task.head, task.targets, task.pool.possible))
        second_cues = self._second_cues(task, [each.cues[0] for each in singles])
        found = self._complete(task, singles, second_cues, most)
        if found and (found[0].merit >= GOOD_ENOUGH or is_rough(found[0].cues[0])):
            return found
        further = self._singles(task, self._offers.further(task.targets, task.pool.possible))
        partial = sorted((each for each in singles + further if 0 < each.twins != task.twins), key=_by_merit)
        further += self._combined(task, partial, found[0].merit if found else -inf)
        rivals = [each for each in further if not found or each.merit > found[0].merit + LEAST_SHARE]
        found = sorted(found + self._complete(task, rivals, second_cues, most), key=_by_merit)[:most]
        if found:
            return [each for each in found if each.merit > found[0].merit + LEAST_SHARE]
        figures = self._singles(task, self._offers.figures(task.targets, task.pool.possible))
        if figures:
            partial = sorted((each for each in figures + partial if each.twins), key=_by_merit)
            figures += self._combined(task, partial, -inf)
        found = self._complete(task, figures, second_cues, 1)
        return found or [self._last_resort(task, singles + further + figures, second_cues)]

    def _singles(self, task: Task, cues: Sequence[Cue]) -> list[Addition]:
        work.charge(work.weighing(len(cues)))
        twins, weights = task.twins, self._weights
        return [
            Addition((cue,), odds_of_saying(cue, weights), twins & cue.kept, leaning=cue.clarity < 0)
            for cue in cues
            if not (task.stated_axes and opposes(cue, task.stated_axes))
        ]

    def _complete(
        self, task: Task, options: list[Addition], second_cues: SecondCues, most: int
    ) -> list[Addition]:
        """The best of the options that leave no twins, worded and put to the listener."""
        found: list[Addition] = []
        options = sorted((each for each in options if not each.twins), key=_by_merit)[:MOST_TRIED]
        for place, option in enumerate(options, 1):
            # The listener can only lower a merit, so no later option will do better than this one does now.
            if found and option.merit <= _to_beat(found, most):
                break
            wordings = (
                [] if any(_says_the_same(option, each) for each in found) else _wordings(option, second_cues)
            )
            new = (each for each in wordings if not any(_says_the_same(each, one) for one in found))
            if worded := next((each for each in new if self._holds(task, each)), None):
                rivals = (each for each in options[place:] if not _says_the_same(each, worded))
                is_contested = (
                    found or most > 1 or any(each.merit > option.merit - CLOSE_CALL for each in rivals)
                )
                found = sorted(
                    [*found, self._as_heard(task, worded) if is_contested else worded], key=_by_merit
                )[:most]
        return [each for each in found if each.merit > found[0].merit + LEAST_SHARE]

    def _as_heard(self, task: Task, addition: Addition) -> Addition:
        said = addition.added_to(task.noun)
        chance = chance_of_being_understood(self._scene, said, task.targets, task.pool.possible)
        return replace(addition, merit=addition.merit + CARE * log(max(chance, 0.01)))

    def _second_cues(self, task: Task, usual: Sequence[Cue]) -> SecondCues:
        geometry = self._scene.geometry
        # Someone whose place is known is there to see, and one cue is enough.
        is_unseen_room = geometry and geometry.is_solid and not geometry.poses
        return SecondCues(usual if is_unseen_room else (), task.twins, self._weights)

    def _last_resort(self, task: Task, options: list[Addition], second_cues: SecondCues) -> Addition:
        leaning = sorted((each for each in options if each.leaning), key=_by_merit)
        # One that leaves twins has to be worth its words.
        partial = (each for each in options if each.twins != task.twins and each.merit >= GOOD_ENOUGH)
        fewest = sorted(partial, key=lambda each: (each.twins.bit_count(), -each.merit))
        wordings = _wordings(leaning[0], second_cues) if leaning else []
        tried = (each for each in wordings + fewest[:MOST_TRIED] if self._holds(task, each))
        return next(tried, Addition(twins=task.twins))

    def _combined(self, task: Task, partial: list[Addition], to_beat: float) -> Iterator[Addition]:
        """Additions made of restrictions that each leave twins: several together, or with a selector."""
        restrictions = [each for each in partial if each.cues[0].said]
        stacks = list(self._stacked(restrictions, task.twins))
        yield from stacks
        for start in [*restrictions[:PAIRED_RESTRICTIONS], *stacks[:1]]:
            if start.twins and start.merit > to_beat:
                cues = self._offers.selectors(task.targets, start.twins | task.targets)
                for each in self._singles(task, cues):
                    if may_select(start.cues, each.cues[0]):
                        yield Addition(start.cues + each.cues, _joint(start, each), start.twins & each.twins)

    def _stacked(self, restrictions: list[Addition], twins: int) -> Iterator[Addition]:
        """Ever more restrictions, each the one that rules out the most twins for its merit."""
        stack = Addition(twins=twins)
        while stack.twins and len(stack.cues) < MOST_RESTRICTIONS:
            useful = [
                each
                for each in restrictions
                if stack.twins & ~each.twins and may_join(stack.cues + each.cues, self._grammar)
            ]
            if not useful:
                return
            left = stack.twins
            chosen = max(useful, key=lambda each: (left & ~each.twins).bit_count() / max(1 - each.merit, 0.5))
            joint = _joint(stack, chosen) if stack.cues else chosen.merit
            stack = Addition(stack.cues + chosen.cues, joint, left & chosen.twins)
            if len(stack.cues) > 1:
                yield stack

    def _holds(self, task: Task, addition: Addition) -> bool:
        """Whether an addition is true and is read as meant. It settles the addition's wording on the way."""
        scene, targets = self._scene, task.targets
        said = addition.added_to(task.noun)
        among_all = denote(scene, replace(said, selector=()))
        among_twins = Fit(among_all.certain & task.pool.certain, among_all.possible & task.pool.possible)
        certain, possible = select(scene, said, among_twins)
        if (possible if addition.leaning else certain) & targets != targets:
            return False
        if possible & ~targets & ~addition.twins:
            return False
        addition.twins = possible & ~targets
        addition.suffices = select(scene, said, among_all) == (targets, targets)
        if said.selector:
            among = task.pool if addition.is_backed else among_all if addition.suffices else among_twins
            # Left, middle and right: of three, too, one is simply "on the left".
            count = among.possible.bit_count()
            of_two = count == 2 or (count == 3 and said.view is not None)
            of_two &= not any(cue.same_side & among.possible for cue in addition.cues)
            has_form = self._grammar.comparative_among_two or said.selector[-1].adjective is None
            if (addition.twins or (of_two and has_form)) and self.reads_back(replace(said, comparative=True)):
                addition.comparative = True
                return True
        return self.reads_back(said)


def _wordings(main: Addition, second_cues: SecondCues) -> list[Addition]:
    """The ways to word an addition, best first: with each second cue that backs it, and then alone."""
    if len(main.cues) > 1 or not is_rough(main.cues[0]):
        return [main]
    return [*(replace(main, cues=cues, is_backed=True) for cues in second_cues.beside(main.cues[0])), main]


def _to_beat(found: list[Addition], most: int) -> float:
    """The merit that another addition needs in order to come back beside those found so far."""
    return found[-1].merit if len(found) == most else found[0].merit + LEAST_SHARE


def _by_merit(addition: Addition) -> float:
    return -addition.merit


def _joint(one: Addition, other: Addition) -> float:
    """The merit of two cues together: their odds multiply, and never exceed those of the less likely."""
    return min(one.merit, 0) + min(other.merit, 0) - 1


def _says_the_same(one: Addition, other: Addition) -> bool:
    """Whether two additions have the same landmarks or cues, as "near the door" and "next to the door" do."""
    nouns = [{each.head for cue in addition.cues for each in cue.landmarks()} for addition in (one, other)]
    return (bool(nouns[0]) and nouns[0] == nouns[1]) or {*one.cues} == {*other.cues}
