"""Several targets at once: one plural phrase where there is one, and else a phrase for each kind."""

from collections.abc import Callable, Collection, Hashable, Sequence
from heapq import nlargest
from itertools import islice
from math import prod

from whichone.reference.describer import Choice, Describer
from whichone.scene.description import Property
from whichone.scene.masks import first_of, indices_of, mask_of
from whichone.scene.scene import Scene

Subsets = tuple[int, ...]
"""One subset for each part."""


def choose_parts(
    describer: Describer, targets: int, always: Collection[str], conditioned: bool
) -> list[Choice]:
    scene = describer.scene

    def choose(group: int, *, noun_given: bool) -> Choice | None:
        stated = _shared(scene, group)
        if stated is None:
            return None
        return describer.choose(
            group, stated=stated, always=always, conditioned=conditioned, noun_given=noun_given
        )

    def cover(
        group: int, ways_to_split: Sequence[Callable[[int], Hashable]], *, noun_given: bool
    ) -> list[Choice]:
        whole = choose(group, noun_given=noun_given)
        if whole and (not whole.twins or group.bit_count() == 1):
            return [whole]
        groups: dict[Hashable, list[int]] = {}
        for index in indices_of(group):
            groups.setdefault(ways_to_split[0](index), []).append(index)
        if len(groups) == 1:
            return cover(group, ways_to_split[1:], noun_given=noun_given)
        parts = [
            part
            for each in groups.values()
            for part in cover(mask_of(each), ways_to_split[1:], noun_given=True)
        ]
        # "Two coins" is better than "a coin and a coin".
        return [whole] if whole and all(part.twins for part in parts) else parts

    def noun(index: int) -> Hashable:
        return scene.read(index)[0].term.said

    def everything_stated(index: int) -> Hashable:
        return tuple((each.term.said, each.negated) for each in scene.read(index)[1])

    scene.budget.spend(sum(60 + 10 * len(scene.objects[index]) for index in indices_of(targets)))
    return cover(targets, [noun, everything_stated, lambda index: index], noun_given=False)


def _shared(scene: Scene, targets: int) -> tuple[Property, list[Property]] | None:
    """The noun and the properties that hold of all. None where no one noun does."""
    head, properties = scene.read(first_of(targets))
    if targets.bit_count() > 1:
        heads = (scene.read(index)[0] for index in indices_of(targets))
        fitting = (each for each in heads if each.certain & targets == targets and each.term.slot == "noun")
        shared = next((each for each in fitting if each is not scene.thing or head is scene.thing), None)
        if shared is None:
            return None
        head = shared
    return head, [each for each in properties if each.certain & targets == targets]


def top_of_parts(parts: Sequence[Choice], count: int) -> tuple[list[tuple[Subsets, float]], float]:
    """The parts are chosen independently, so the probability of a phrase is the product of theirs."""
    first, remaining = parts[0].distribution.top(count)
    best: list[tuple[Subsets, float]] = [((subset,), probability) for subset, probability in first]
    for part in parts[1:]:
        options, left_out = part.distribution.top(count)
        # The i-th best so far can only make the list with one of the count / i best options.
        pairs = [
            ((*subsets, subset), probability * further)
            for rank, (subsets, probability) in enumerate(best, 1)
            for subset, further in islice(options, count // rank)
        ]
        part.scene.budget.spend(len(pairs) * (1 + len(parts) / 50))
        whole = not (remaining or left_out) and len(best) * len(options) <= count
        best = nlargest(count, pairs, key=lambda pair: pair[1])
        remaining = 0.0 if whole else max(0.0, 1 - sum(probability for _, probability in best))
    return best, remaining


def sample_parts(parts: Sequence[Choice], count: int, seed: int) -> list[tuple[Subsets, float]]:
    parts[0].scene.budget.spend(2 * count * len(parts))
    draws = [part.distribution.sample(count, seed + (number << 64)) for number, part in enumerate(parts)]
    return [
        (tuple(subset for subset, _ in drawn), prod(probability for _, probability in drawn))
        for drawn in zip(*draws, strict=True)
    ]
