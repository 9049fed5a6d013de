"""The cues that pick targets by their place in a line-up: measures, sides, ranks and grids."""

from collections.abc import Iterator
from dataclasses import replace

from whichone.lang.base import SPELLED_NUMBERS
from whichone.meaning.masks import first_of
from whichone.meaning.tree import MIDDLE, SelectorStep
from whichone.space.bands import Bands
from whichone.speaker.cues import Cue, Traits, clarity_of
from whichone.speaker.lineups import Lineup, Lineups

Place = tuple[int, bool]
"""A rank or MIDDLE, and whether it is counted from the high end."""


def selectors(lineups: Lineups, targets: int, pool: int) -> list[Cue]:
    return [cue for lineup in lineups.of(targets, pool) for cue in along(lineup, targets)]


def in_grids(lineups: Lineups, target: int, pool: int) -> Iterator[Cue]:
    """The cues that name first a column or row that the eye sees, and then a place in it."""
    first = first_of(target)
    for outer in lineups.of(target, pool):
        bands, axis = outer.bands[0], outer.step.axis
        band, count = bands.band_of.get(first), bands.count
        if axis not in ("across", "up", "depth") or band is None or count < 2 or bands.size(band) < 2:
            continue
        line = replace(outer.step, place=min(band + 1, count - band), from_high=band >= count / 2)
        if not (bands.is_straight(band) if line.place == 1 else bands.is_grid()):
            continue
        is_regular = bands.size(band) * count == len(bands.band_of)
        if count == 3 and bands.is_middle(band) and axis != "up" and is_regular:
            line = SelectorStep("row", MIDDLE)
        elif line.view and (line.place > 1 or axis != "across"):
            continue
        traits = (
            ("irregular", not is_regular),
            ("counted", line.place > 1),
            ("rank", max(line.place - 1, 0)),
            ("grid of rows", axis != "across"),
        )
        for cue in selectors(lineups, target, bands.mask(band)):
            (step,) = cue.selector
            if cue.kept == target and step.axis in ("across", "up", "depth", "line") and step.axis != axis:
                # The middle of the middle column is simply the middle.
                steps = (step,) if step.place == line.place == MIDDLE else (line, step)
                clarity = min(cue.clarity, clarity_of(bands.clarity(band)))
                yield Cue("grid", target, None, steps, None, clarity, cue.traits + traits)


def along(lineup: Lineup, targets: int) -> Iterator[Cue]:
    first, bands = first_of(targets), lineup.bands[0]
    places = _places(bands, targets)
    for other in lineup.bands[1:]:
        places = [place for place in places if place in _places(other, targets)]
    if not places:
        return
    band = bands.band_of[first]
    kept = targets if targets != 1 << first or bands.size(band) == 1 else bands.mask(band)
    clarity = clarity_of(min(each.clarity(each.band_of[first]) for each in lineup.bands))
    traits, pool = lineup.traits, lineup.pool
    if lineup.bearings and not bands.below[band] <= _before(lineup.bearings, first) < bands.below[band + 1]:
        traits += (("seen otherwise", 1),)
    for place, from_high in places:
        on_that_side = lineup.sides[from_high] & pool if place == 1 else 0
        if place == 1 and lineup.step.view and targets & ~on_that_side:
            continue  # The leftmost of those on your right is not on your left.
        if step := _step(lineup, place, from_high):
            counting = _counting(step, bands, from_high)
            yield Cue(
                lineup.kind,
                kept | bands.unplaced,
                None,
                (step,),
                lineup.view,
                clarity,
                traits + counting,
                on_that_side & ~targets,
            )


def _counting(step: SelectorStep, bands: Bands, from_high: bool) -> Traits:
    """The features of a rank or a middle. People count from the left and from the top."""
    if step.place > 1:
        backwards, ties = from_high != (step.axis == "up"), len(bands.band_of) > bands.count
        return ("counted", 1), ("rank", step.place - 1 + backwards / 2), ("irregular", 2 * ties)
    return (("rank", bands.count - 3), ("medium", step.adjective is not None)) if step.place == MIDDLE else ()


def _step(lineup: Lineup, place: int, from_high: bool) -> SelectorStep | None:
    step, bands = lineup.step, lineup.bands[0]
    if place == MIDDLE:
        if lineup.kind == "measure" and step.adjective and bands.count == 3:
            return step
        is_one_row = len(bands.order) == bands.count
        return step if lineup.kind == "middle" and is_one_row else None
    if from_high not in lineup.ends or (place > 1 and not lineup.counted):
        return None
    if place > SPELLED_NUMBERS and step.axis in ("measure", "distance"):
        return None
    if lineup.adjectives:
        return SelectorStep("measure", place, adjective=lineup.adjectives[from_high])
    return SelectorStep(step.axis, place, from_high, None, step.origin, step.view)


def _before(bands: Bands, index: int) -> int:
    return bands.below[bands.band_of[index]]


def _places(bands: Bands, targets: int) -> list[Place]:
    """The targets' place from each end, and whether they are in the middle."""
    band = bands.band_of.get(first_of(targets))
    if band is None or bands.count < 2:
        return []
    if targets.bit_count() > 1:
        return [(1, False), (1, True)]
    lower, higher = bands.below[band], bands.below[-1] - bands.below[band + 1]
    alone = bands.size(band) == 1
    places = []
    if alone or not lower:
        places.append((lower + 1, False))
    if alone or not higher:
        places.append((higher + 1, True))
    if bands.is_middle(band):
        places.append((MIDDLE, False))
    return places
