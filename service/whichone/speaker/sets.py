"""Several targets at once: one plural phrase where there is one, and else a phrase for each kind."""

from collections.abc import Callable, Collection, Hashable, Sequence
from heapq import nlargest
from itertools import islice
from math import prod

from whichone.contract import work
from whichone.meaning.masks import first_of, indices_of, mask_of
from whichone.scene.facts import Stated
from whichone.scene.scene import IndexedScene
from whichone.speaker.choice import Choice, Pick
from whichone.speaker.describer import Describer

Picks = tuple[Pick, ...]
"""One for each part."""
MOST_ADDITIONS = 3


def _noun(scene: IndexedScene, index: int) -> Hashable:
    return scene.read(index)[0].term.said


def _looks(scene: IndexedScene, index: int) -> Hashable:
    return tuple((each.term.said, each.negated) for each in scene.read(index)[1])


def _identity(scene: IndexedScene, index: int) -> Hashable:
    return index


_WAYS_TO_SPLIT = (_noun, _looks, _identity)


def choose_parts(
    describer: Describer,
    targets: int,
    always: Collection[str],
    conditioned: bool,
    ways_to_split: Sequence[Callable[[IndexedScene, int], Hashable]] = _WAYS_TO_SPLIT,
    noun_given: bool = False,
) -> list[Choice]:
    scene = describer.scene
    stated = _shared(scene, targets)
    whole = stated and describer.choose(
        targets,
        stated,
        always=always,
        conditioned=conditioned,
        noun_given=noun_given,
        most_additions=1 if noun_given else MOST_ADDITIONS,
    )
    if whole and noun_given:
        # Every part's distribution is held until the end, so this charge is for memory.
        work.charge(len(whole.ways[0].distribution.weights) / 4)
    if whole and (not whole.twins or targets.bit_count() == 1):
        return [whole]
    groups: dict[Hashable, list[int]] = {}
    while len(groups) < 2:
        split_by, *ways_to_split = ways_to_split
        groups = {}
        for index in indices_of(targets):
            groups.setdefault(split_by(scene, index), []).append(index)
    parts = [
        part
        for group in groups.values()
        for part in choose_parts(describer, mask_of(group), always, conditioned, ways_to_split, True)
    ]
    # "Two coins" is better than "a coin and a coin".
    return [whole] if whole and all(part.twins for part in parts) else parts


def _shared(scene: IndexedScene, targets: int) -> Stated | None:
    """The noun and the properties that hold of all. None where no one noun does."""
    stated = scene.read(first_of(targets))
    if targets.bit_count() == 1:
        return stated
    if scene.quantities and len({scene.quantities.get(index, 1) for index in indices_of(targets)}) > 1:
        return None
    heads = [scene.read(index)[0] for index in indices_of(targets)]
    # "Things" names only those that have no noun, and a name is for one.
    named = [each for each in heads if each.key] or heads
    nouns = (each for each in named if each.term.slot == "noun")
    shared = next((each for each in nouns if scene.fit(each).certain & targets == targets), None)
    return (
        (shared, [each for each in stated[1] if scene.fit(each).certain & targets == targets])
        if shared
        else None
    )


def top_of_parts(parts: Sequence[Choice], count: int) -> tuple[list[tuple[Picks, float]], float]:
    """The likeliest descriptions of a set, and the probability of the rest.

    The parts are chosen independently, so the probability of a phrase is the product of theirs.
    """
    work.charge(work.combining(len(parts), count))
    first, remaining = parts[0].top(count)
    best: list[tuple[Picks, float]] = [((pick,), probability) for pick, probability in first]
    for part in parts[1:]:
        options, left_out = part.top(count)
        # The i-th best so far can only make the list with one of the count / i best options.
        pairs = [
            ((*picks, pick), probability * further)
            for rank, (picks, probability) in enumerate(best, 1)
            for pick, further in islice(options, count // rank)
        ]
        whole = not (remaining or left_out) and len(best) * len(options) <= count
        best = nlargest(count, pairs, key=lambda pair: pair[1])
        remaining = 0.0 if whole else max(0.0, 1 - sum(probability for _, probability in best))
    return best, remaining


def sample_parts(parts: Sequence[Choice], count: int, seed: int) -> list[tuple[Picks, float]]:
    work.charge(work.combining(len(parts), count))
    draws = [part.sample(count, seed + (number << 64)) for number, part in enumerate(parts)]
    return [
        (tuple(pick for pick, _ in drawn), prod(probability for _, probability in drawn))
        for drawn in zip(*draws, strict=True)
    ]
