"""Finds the shortest natural words that tell the targets from their twins."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf

from whichone.grammar.reader import Reader
from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.lang.realiser import is_with, realise
from whichone.lang.selectors import selector_words
from whichone.meaning.tree import Property, Referent, Relation, Step
from whichone.scene.masks import Fit, indices_of
from whichone.scene.scene import Scene
from whichone.speaking import selection
from whichone.speaking.restrictions import SPATIAL_RELATION, Restriction, Restrictions
from whichone.speaking.selection import Selection

MOST_RESTRICTIONS = 6
PAIRED_RESTRICTIONS = 2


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

    def added_to(self, base: Referent) -> Referent:
        said = [each.said for each in self.restrictions]
        return replace(
            base,
            properties=(*base.properties, *(each for each in said if isinstance(each, Property))),
            relations=tuple(each for each in said if isinstance(each, Relation)),
            selector=self.selector,
        )


class Additions:
    """For one scene. What it works out about a pool of twins serves each of them."""

    def __init__(self, scene: Scene, grammar: Grammar, reader: Reader) -> None:
        self._reader = reader
        self._scene = scene
        self._grammar = grammar
        self._restrictions = Restrictions(scene)
        self._selection = Selection(scene)
        self._clashes: dict[tuple[tuple[Step, ...], bool], bool] = {}
        self._read_back: dict[str, tuple[int, int] | None] = {}

    def best(self, base: Referent, targets: int, pool: Fit) -> Addition:
        """`base` has the noun and number; `pool` is what all the targets' stated properties fit."""
        twins = pool[1] & ~targets
        best = Addition(inf, twins=twins)
        restrictions: list[Restriction] = []
        # Dearer kinds are looked at only while they could still win.
        for floor, source in self._restrictions.kinds:
            if best.cost <= floor and not best.twins:
                break
            options = []
            for each in self._restrictions.useful(source, targets, twins):
                restrictions.append(each)
                options.append(Addition(each.cost, (each,), (), twins & each.fit[1]))
            if not floor:
                options += self._selected(Addition(), base, targets, pool, inf)
            if options:
                best = self._cheapest(base, [best, *options])
        if restrictions:
            best = self._combined(best, restrictions, base, targets, pool)
        if best.selector and (best.twins or _narrowed(pool, best)[1].bit_count() == 2):
            best.may_compare = self.reads_back(replace(best.added_to(base), comparative=True))
        return best

    def _combined(
        self, best: Addition, restrictions: list[Restriction], base: Referent, targets: int, pool: Fit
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
        scene, selector = self._scene, addition.selector
        rivals = pool[1] & ~targets
        kept = _narrowed((0, scene.everything), addition)[1]
        if len(selector) == 1 and selector[0].place == 1 and not addition.twins:
            beyond = scene.everything
            for scale, from_high in scene.scales.meant_by(selector[0], pool[1]):
                for index in indices_of(targets):
                    beyond &= scale.beyond(index, from_high=from_high)
            # Among more objects only a wider gap shows, so the twins too must be that far beyond.
            if not rivals & kept & ~beyond:
                kept &= ~beyond
        return (scene.everything & ~kept) | (rivals & ~addition.twins)

    def _stacked(self, restrictions: list[Restriction], twins: int) -> Iterator[Addition]:
        """Ever more restrictions, each the one that rules out the most twins for its cost."""
        stack = Addition()
        while twins and restrictions and len(stack.restrictions) < MOST_RESTRICTIONS:
            gains = [(twins & ~each.fit[1]).bit_count() / each.cost for each in restrictions]
            if not max(gains):
                return
            chosen = restrictions[gains.index(max(gains))]
            twins &= chosen.fit[1]
            stack = Addition(stack.cost + chosen.cost, (*stack.restrictions, chosen))
            if len(stack.restrictions) > 1:
                yield stack

    def _selected(
        self, start: Addition, base: Referent, targets: int, pool: Fit, limit: float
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

    def _cheapest(self, base: Referent, options: list[Addition]) -> Addition:
        """The first option is the best so far. One that leaves twins has to be worth its words."""
        so_far = options[0]
        least = _merit(so_far)
        for option in sorted(options[1:], key=_merit):
            if _merit(option) >= least:
                break
            worthwhile = not option.twins or option.cost < SPATIAL_RELATION
            if worthwhile and self._is_sayable(option) and self._is_understood(option, base):
                return option
        return so_far

    def _is_sayable(self, addition: Addition) -> bool:
        """After "not on a box", "on the table" and "without a lid" might be said of the box."""
        if len(addition.restrictions) < 2:
            return True
        relations = (said for _, said, _ in addition.restrictions if isinstance(said, Relation))
        return len({(each.negated, each.negated and is_with(each, self._grammar)) for each in relations}) < 2

    def _is_understood(self, addition: Addition, base: Referent) -> bool:
        if addition.understood is None:
            addition.understood = self.reads_back(addition.added_to(base))
        return addition.understood

    def reads_back(self, description: Referent) -> bool:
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

    def _selector_may_clash(self, description: Referent) -> bool:
        key = (description.selector, description.comparative)
        if key not in self._clashes:
            words = selector_words(
                description.selector, self._grammar, comparative=description.comparative, before_only=False
            )
            self._clashes[key] = self._reader.has_own_use_for(" ".join(words))
        return self._clashes[key] or description.head is None or description.head.term.slot == "name"


def _narrowed(pool: Fit, addition: Addition) -> Fit:
    certain, possible = pool
    for each in addition.restrictions:
        certain &= each.fit[0]
        possible &= each.fit[1]
    return certain, possible


def _merit(addition: Addition) -> tuple[int, float]:
    return addition.twins.bit_count(), addition.cost
