"""Finds the shortest natural words that tell the targets from their twins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import inf
from typing import NamedTuple

from whichone.grammar.language import Grammar
from whichone.grammar.reader import Reader
from whichone.grammar.realiser import realise
from whichone.grammar.selectors import selector_words
from whichone.reference import selection
from whichone.reference.landmarks import Landmarks, Option
from whichone.reference.selection import Selection
from whichone.scene.denotation import denote, fit_of_relation
from whichone.scene.description import Description, Property, Relation, Step
from whichone.scene.masks import Fit, first_of, indices_of
from whichone.scene.scene import Scene

# On the scale of the selectors' costs. Saying two things costs their sum.
CODE = 0.7
RELATION = 0.8
LACKED_PART = 1.9
NEGATION = 2.35
SPATIAL_RELATION = 2.6
IMPLIED_RELATION = 3.0
DENIED_RELATION = 4.0
MOST_RESTRICTIONS = 6
PAIRED_RESTRICTIONS = 2


class Restriction(NamedTuple):
    """An addition that narrows by itself, unlike a selector."""

    cost: float
    said: Property | Relation
    fit: Fit


@dataclass(slots=True)
class Addition:
    cost: float = 0
    restrictions: tuple[Restriction, ...] = ()
    selector: tuple[Step, ...] = ()
    twins: int = 0
    """Those that it leaves."""
    understood: bool | None = None
    may_compare: bool = False
    """Whether the wording for one of two ("on the left", "taller") is understood as well."""

    @property
    def is_sayable(self) -> bool:
        """Beside a denied relation, no one can tell what a second relation belongs to."""
        return len({said.negated for _, said, _ in self.restrictions if isinstance(said, Relation)}) < 2

    def added_to(self, base: Description) -> Description:
        description = Description(
            base.head, base.properties, (), self.selector, base.count, base.plural, base.definite
        )
        description.implied = base.implied
        for _, said, _ in self.restrictions:
            if isinstance(said, Property):
                description.properties += (said,)
            else:
                description.relations += (said,)
        return description


class Additions:
    """For one scene. What it works out about a pool of twins serves each of them."""

    def __init__(self, scene: Scene, grammar: Grammar, reader: Reader) -> None:
        self._reader = reader
        self._scene = scene
        self._grammar = grammar
        self._landmarks = Landmarks(scene)
        self._selection = Selection(scene)
        self._clashes: dict[tuple[tuple[Step, ...], bool], bool] = {}
        self._denials: dict[int, list[Restriction]] = {}
        self._read_back: dict[str, tuple[int, int] | None] = {}

    def best(self, base: Description, targets: int, pool: Fit) -> Addition:
        """`base` has the noun and number; `pool` is what all the targets' stated properties fit."""
        twins = pool[1] & ~targets
        best = Addition(inf, twins=twins)
        restrictions: list[Restriction] = []
        # Dearer kinds are looked at only while they could still win.
        for floor, source in self._sources(targets, twins):
            if best.cost <= floor and not best.twins:
                break
            options = []
            if found := [
                each for each in source if each.fit[0] & targets == targets and twins & ~each.fit[1]
            ]:
                found.sort(key=_by_words)
                restrictions += found
                options = [Addition(each.cost, (each,), (), twins & each.fit[1]) for each in found]
            if not floor:
                options += self._selected(Addition(), base, targets, pool, inf)
            if options:
                best = self._cheapest(base, [best, *options])
        if restrictions:
            best = self._combined(best, restrictions, base, targets, pool)
        if best.selector and (best.twins or _narrowed(pool, best)[1].bit_count() == 2):
            among_two = best.added_to(base)
            among_two.comparative = True
            best.may_compare = self.reads_back(among_two)
        return best

    def _combined(
        self, best: Addition, restrictions: list[Restriction], base: Description, targets: int, pool: Fit
    ) -> Addition:
        """Restrictions that leave twins may do together, or with a selector."""
        twins = pool[1] & ~targets
        partial = sorted((each for each in restrictions if twins & each.fit[1]), key=lambda each: each.cost)
        starts = [Addition(each.cost, (each,)) for each in partial[:PAIRED_RESTRICTIONS]]
        for start in [*starts, *self._stacked(partial, twins)]:
            limit = inf if best.twins else best.cost
            if start.cost < limit:
                start.twins = twins & _narrowed(pool, start)[1]
                selected = self._selected(start, base, targets, pool, limit) if start.twins else []
                best = self._cheapest(base, [best, start, *selected])
        return best

    def ruled_out(self, addition: Addition, targets: int, pool: Fit) -> int:
        """The objects that the addition rules out whatever else is said."""
        kept = _narrowed((-1, self._scene.everything), addition)[1] & ~(pool[1] & ~targets & ~addition.twins)
        if len(addition.selector) == 1 and addition.selector[0].place == 1 and not addition.twins:
            meanings = self._scene.scales.meant_by(addition.selector[0], pool[1])
            beyond = self._scene.everything
            for scale, from_high in meanings:
                for index in indices_of(targets):
                    self._scene.budget.spend(10 + len(scale.values) / 200)
                    beyond &= scale.beyond(index, from_high=from_high)
            # Among more objects only a wider gap shows, so the twins too must be that far beyond.
            if not _narrowed(pool, addition)[1] & ~targets & ~beyond:
                kept &= ~beyond
        return self._scene.everything & ~kept

    def _sources(self, targets: int, twins: int) -> Iterator[tuple[float, Iterable[Restriction]]]:
        scene, landmarks, first = self._scene, self._landmarks, first_of(targets)
        related = "relations" in scene.inventory.structured and "relations" not in scene.scope.never
        codes = [Restriction(CODE, code, (code.certain, code.possible)) for code in scene.codes(first)]
        yield 0, [*codes, *self._related(RELATION, landmarks.stated(first, spatial=False) if related else ())]
        yield LACKED_PART, self._negations(twins | targets)
        if related:
            # Without positions, a stated "left of" is as good as any other relation.
            cost = SPATIAL_RELATION if scene.geometry else RELATION + 0.5
            yield min(cost, NEGATION), self._related(cost, landmarks.stated(first, spatial=True))
        if scene.scope.allows_places and "relations" not in scene.scope.never:
            yield SPATIAL_RELATION, self._related(SPATIAL_RELATION, landmarks.worked_out(first, twins))
        if related:
            yield IMPLIED_RELATION, self._related(IMPLIED_RELATION, landmarks.implied(first))
            yield DENIED_RELATION, self._related(DENIED_RELATION, landmarks.denied(twins))

    def _related(self, cost: float, options: Iterable[Option]) -> Iterator[Restriction]:
        scene = self._scene
        for landmark_cost, relation in options:
            scene.budget.spend(15)
            yield Restriction(cost + landmark_cost, relation, fit_of_relation(scene, relation))

    def _negations(self, pool: int) -> Iterator[Restriction]:
        scene = self._scene
        if pool not in self._denials:
            stated: dict[Property, None] = {}
            for index in indices_of(pool):
                head, properties = scene.read(index)
                scene.budget.spend(2 + len(properties) * (1 + scene.size / 2000))
                stated.update(
                    dict.fromkeys(each for each in (head, *properties) if pool & each.possible != pool)
                )
            denials = (scene.denial(each) for each in stated if each.term.truth is not False and each.key)
            self._denials[pool] = [
                Restriction(_cost_of_denial(each), each, (each.certain, each.possible)) for each in denials
            ]
        scene.budget.spend(len(self._denials[pool]) * (3 + scene.size / 1000))
        yield from self._denials[pool]

    def _stacked(self, restrictions: list[Restriction], twins: int) -> Iterator[Addition]:
        """Ever more restrictions, each the one that rules out the most twins for its cost."""
        stack = Addition()
        while twins and restrictions and len(stack.restrictions) < MOST_RESTRICTIONS:
            self._scene.budget.spend(len(restrictions) * (1 + self._scene.size / 1000))
            gains = [(twins & ~each.fit[1]).bit_count() / each.cost for each in restrictions]
            if not max(gains):
                return
            chosen = restrictions[gains.index(max(gains))]
            twins &= chosen.fit[1]
            stack = Addition(stack.cost + chosen.cost, (*stack.restrictions, chosen))
            if len(stack.restrictions) > 1:
                yield stack

    def _selected(
        self, start: Addition, base: Description, targets: int, pool: Fit, limit: float
    ) -> list[Addition]:
        """`start` with the cheapest selectors that keep the targets and drop a twin."""
        scene = self._scene
        if limit - start.cost <= selection.MEASURE or not (scene.geometry or scene.inventory.numbers):
            return []
        narrowed = _narrowed(pool, start)
        kinds = base.head.term.word.kinds if base.head else frozenset()
        options = []
        for cost, steps in self._selection.selectors(targets, narrowed[1], kinds, limit - start.cost):
            if start.cost + cost >= limit:
                break
            scene.budget.spend(20)
            certain, possible = scene.scales.select(steps, narrowed, base.count or 1)
            if (
                certain & targets == targets
                and possible != narrowed[1]
                and (possible == targets or len(steps) == 1)
            ):
                options.append(Addition(start.cost + cost, start.restrictions, steps, possible & ~targets))
                if possible == targets and self._is_understood(options[-1], base):
                    break
        return options

    def _cheapest(self, base: Description, options: list[Addition]) -> Addition:
        """The first option is the best so far. One that leaves twins has to be worth its words."""
        so_far = options[0]
        least = _merit(so_far)
        for option in sorted(options[1:], key=_merit):
            if _merit(option) >= least:
                break
            worthwhile = not option.twins or option.cost < SPATIAL_RELATION
            if worthwhile and option.is_sayable and self._is_understood(option, base):
                return option
        return so_far

    def _is_understood(self, addition: Addition, base: Description) -> bool:
        if addition.understood is None:
            addition.understood = self.reads_back(addition.added_to(base))
        return addition.understood

    def reads_back(self, description: Description) -> bool:
        """Whether a listener takes the words as meant, for a scene may have its own use for "left"."""
        if description.selector and not (
            description.relations or description.properties or self._selector_may_clash(description)
        ):
            return True
        text = realise(description, self._grammar)
        if text not in self._read_back:
            reading = self._reader.read(text)
            understood = len(reading.parts) == 1 and not reading.unknown
            heard = reading.parts[0] if understood else None
            self._read_back[text] = (len(heard.selector), denote(self._scene, heard)[1]) if heard else None
        return self._read_back[text] == (len(description.selector), denote(self._scene, description)[1])

    def _selector_may_clash(self, description: Description) -> bool:
        key = (description.selector, description.comparative)
        if key not in self._clashes:
            words = selector_words(
                description.selector, self._grammar, comparative=description.comparative, before_only=False
            )
            self._clashes[key] = self._reader.has_own_use_for(" ".join(words))
        return self._clashes[key] or description.head is None or description.head.term.slot == "name"


def _cost_of_denial(denial: Property) -> float:
    """People say "without a lid" and "closed" more readily than "that is not iron"."""
    natural = denial.term.slot == "part" or not denial.negated
    return (LACKED_PART if natural else NEGATION) + len(denial.term.modifiers) / 100


def _narrowed(pool: Fit, addition: Addition) -> Fit:
    certain, possible = pool
    for each in addition.restrictions:
        certain &= each.fit[0]
        possible &= each.fit[1]
    return certain, possible


def _by_words(restriction: Restriction) -> tuple[str, ...]:
    """Settles ties, so that the order of the objects does not."""
    said = restriction.said
    if isinstance(said, Property):
        return said.term.said
    words = (each.term.said for each in (said.landmark.head, *said.landmark.properties) if each)
    return said.preposition.text, *chain.from_iterable(words)


def _merit(addition: Addition) -> tuple[int, float]:
    return addition.twins.bit_count(), addition.cost
