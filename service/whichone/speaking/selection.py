"""The cues that pick targets by their place in a line-up: measures, sides, ranks and grids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from whichone.contract.spelling import attribute_name
from whichone.grounding.denotation import anchor_of, sight_of
from whichone.lang.base import SPELLED_NUMBERS
from whichone.meaning.tree import MIDDLE, Party, Referent, Step, View
from whichone.meaning.words import Word
from whichone.scene.bands import Bands
from whichone.scene.geometry import Pose
from whichone.scene.masks import first_of, indices_of
from whichone.scene.scales import MEDIUM, Scale
from whichone.scene.scene import Scene
from whichone.speaking.cues import Cue, Traits, clarity_of, spread_of

Place = tuple[int, bool]
"""A rank or MIDDLE, and whether it is counted from the high end."""
IN_VIEW: Traits = (("in view", 1),)


@dataclass(slots=True)
class Lineup:
    kind: str
    step: Step
    bands: list[Bands]
    """One for each way in which a listener could take the step."""
    view: View | None = None
    traits: Traits = ()
    ends: tuple[bool, ...] = (False, True)
    counted: bool = True
    """Whether there is a "second from" it."""
    adjectives: tuple[Word, Word] | None = None
    bearings: Bands | None = None
    """The order in which perspective shows them."""


class Selection:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._lineups: dict[tuple[int, bool], list[Lineup]] = {}

    def cues(self, targets: int, pool: int) -> list[Cue]:
        scene = self._scene
        if not (scene.geometry or scene.inventory.numbers):
            return []
        living = scene.sexes.living & targets == targets
        if (pool, living) not in self._lineups:
            lineups = [*self._measures(pool, living), *self._places(pool)]
            self._lineups[pool, living] = self._with_spread(lineups, pool)
        return [cue for lineup in self._lineups[pool, living] for cue in self.along(lineup, targets)]

    def facing(self, landmarks: Sequence[Referent], pool: int) -> list[Lineup]:
        """Left and right for someone who is told where to look. Only where nobody's own place is known."""
        lineups = (
            self._lineup(
                "facing", Step("across"), pool, View(landmark=each), traits=(("facing them", each.plural),)
            )
            for each in (() if self._sight[0] else landmarks)
        )
        return self._with_spread([each for each in lineups if each], pool)

    def _with_spread(self, lineups: list[Lineup], pool: int) -> list[Lineup]:
        spread = spread_of(self._scene.geometry, indices_of(pool)) if lineups else ()
        for each in lineups:
            each.traits += tuple((f"{each.kind}: {name}", value) for name, value in spread)
        return lineups

    def grids(self, target: int, pool: int) -> Iterator[Cue]:
        """First a column or row, then a place in it."""
        first = first_of(target)
        for outer in self._lineups.get((pool, bool(self._scene.sexes.living & target)), ()):
            bands, axis = outer.bands[0], outer.step.axis
            band, count = bands.band_of.get(first), bands.count
            if axis not in ("across", "up", "depth") or band is None or count < 2 or bands.size(band) < 2:
                continue
            line = replace(outer.step, place=min(band + 1, count - band), from_high=band >= count / 2)
            if count == 3 and bands.is_middle(band) and axis != "up":
                line = Step("row", MIDDLE)
            elif line.view and (line.place > 1 or axis != "across"):
                continue
            traits = (
                ("irregular", bands.size(band) * count != len(bands.band_of)),
                ("counted", line.place > 1),
                ("rank", max(line.place - 1, 0)),
                ("grid of rows", axis != "across"),
            )
            for cue in self.cues(target, bands.mask(band)):
                (step,) = cue.selector
                if (
                    cue.kept == target
                    and step.axis in ("across", "up", "depth", "line")
                    and step.axis != axis
                ):
                    # The middle of the middle column is simply the middle.
                    steps = (step,) if step.place == line.place == MIDDLE else (line, step)
                    clarity = min(cue.clarity, clarity_of(bands.clarity(band)))
                    yield Cue("grid", target, None, steps, None, clarity, cue.traits + traits)

    def along(self, lineup: Lineup, targets: int) -> Iterator[Cue]:
        first, bands = first_of(targets), lineup.bands[0]
        places = _places(bands, targets)
        for other in lineup.bands[1:]:
            places = [place for place in places if place in _places(other, targets)]
        if not places:
            return
        band = bands.band_of[first]
        kept = targets if targets != 1 << first or bands.size(band) == 1 else bands.mask(band)
        clarity = clarity_of(min(each.clarity(each.band_of[first]) for each in lineup.bands))
        traits = lineup.traits
        if (
            lineup.bearings
            and not bands.below[band] <= _before(lineup.bearings, first) < bands.below[band + 1]
        ):
            traits += (("seen otherwise", 1),)
        for place, from_high in places:
            if step := self._step(lineup, place, from_high):
                counting: Traits = ()
                if place > 1:
                    # People count from the left and from the top.
                    backwards = from_high != (step.axis == "up")
                    ties = len(bands.band_of) > bands.count
                    counting = (("counted", 1), ("rank", place - 1 + backwards / 2), ("irregular", 2 * ties))
                elif place == MIDDLE:
                    counting = (("rank", bands.count - 3), ("medium", step.adjective is not None))
                yield Cue(
                    lineup.kind, kept | bands.unplaced, None, (step,), lineup.view, clarity, traits + counting
                )

    def _step(self, lineup: Lineup, place: int, from_high: bool) -> Step | None:
        step, bands = lineup.step, lineup.bands[0]
        if place == MIDDLE:
            if lineup.kind == "measure" and step.adjective and bands.count == 3:
                return step
            return (
                step
                if step.place == MIDDLE and not step.adjective and len(bands.order) == bands.count
                else None
            )
        if from_high not in lineup.ends or (place > 1 and not lineup.counted):
            return None
        if place > SPELLED_NUMBERS and step.axis in ("measure", "distance"):
            return None
        if lineup.adjectives:
            return Step("measure", place, adjective=lineup.adjectives[from_high])
        return Step(step.axis, place, from_high, None, step.origin, step.view)

    def _measures(self, pool: int, living: bool) -> Iterator[Lineup]:
        scene = self._scene
        for each in scene.scales.measures:
            stated = each.source == "stated"
            allowed = scene.scope.allows(attribute_name(each.key if stated else "box"))
            if not allowed or each.source == "top" or (not stated and each.key == "width"):
                continue
            medium = scene.interpreter.lexicon.word("modifiers", MEDIUM) if each.is_size else None
            yield Lineup(
                "measure" if stated else each.key,
                Step("measure", MIDDLE, adjective=medium),
                [scene.scales.bands(each.scale, pool)],
                traits=(("not a size", not each.is_size),),
                ends=(True,) if each.key == "length" and not stated else (False, True),
                counted=stated,
                adjectives=each.measure.living if living else each.measure.things,
            )

    def _places(self, pool: int) -> Iterator[Lineup]:
        scene, geometry = self._scene, self._scene.geometry
        found = []
        if geometry and scene.scope.allows_places:
            pose, party = self._sight
            seen = IN_VIEW if pose else ()
            found.append(self._lineup("level", Step("up"), pool, traits=seen))
            if scene.space.places and pool.bit_count() > 2 and scene.space.places.is_row(pool):
                found.append(self._lineup("middle", Step("line", MIDDLE), pool, traits=seen, ends=()))
            found += self._seen_by(pose, party, pool) if pose else ()
            if geometry.is_solid and (scene.of_kind("wall") or scene.of_kind("floor")):
                found.append(self._lineup("corner", Step("corner"), pool, ends=(False,), counted=False))
                found.append(self._lineup("centre", Step("centre"), pool, ends=(False,), counted=False))
            if geometry.is_solid and pool.bit_count() > 2:
                found.append(self._lineup("alone", Step("company"), pool, ends=(True,), counted=False))
        elif geometry is None and scene.scope.allows("distance"):
            found.append(self._lineup("distance", Step("distance"), pool, traits=IN_VIEW))
        return filter(None, found)

    def _seen_by(self, pose: Pose, party: Party | None, pool: int) -> Iterator[Lineup | None]:
        scene, places = self._scene, self._scene.space.places
        out_of_view = bool(places and places.behind(pose) & pool)
        traits = (*IN_VIEW, ("out of view", out_of_view))
        side = self._lineup("side", Step("across", view=party and View(party)), pool, traits=traits)
        if side and pose.in_scene and not out_of_view and scene.geometry and scene.geometry.has_depth:
            side.bearings = scene.scales.bands(self._bearings, pool)
        yield side
        origin = party and Referent(party=party)
        yield self._lineup(
            "own distance" if party else "distance", Step("distance", origin=origin), pool, traits=traits
        )
        # Two who face each other disagree on what is in front, and nothing behind someone is.
        if not (party or out_of_view):
            yield self._lineup("depth", Step("depth"), pool, traits=traits)

    def _lineup(
        self,
        kind: str,
        step: Step,
        pool: int,
        view: View | None = None,
        *,
        traits: Traits = (),
        ends: tuple[bool, ...] = (False, True),
        counted: bool = True,
    ) -> Lineup | None:
        scene = self._scene
        meanings = scene.space.selectors.meanings(step, anchor_of(scene, step, sight_of(scene, view)), pool)
        bands = [scene.scales.bands(scale, pool) for scale, _ in meanings]
        return Lineup(kind, step, bands, view, traits, ends, counted) if bands else None

    @cached_property
    def _sight(self) -> tuple[Pose | None, Party | None]:
        """The pose of whoever is spoken to, or else the speaker's; with their party, if that must be said."""
        scene = self._scene
        poses = scene.geometry.poses if scene.geometry else {}
        viewer = poses.get("viewer")
        if not scene.has_agent or (viewer and not viewer.in_scene):
            return viewer, None
        parties: tuple[Party, ...] = ("agent", "viewer") if scene.speaker == "viewer" else ("viewer", "agent")
        return next(((poses[party], party) for party in parties if party in poses), (None, None))

    @cached_property
    def _bearings(self) -> Scale:
        geometry, (pose, _) = self._scene.geometry, self._sight
        assert geometry is not None and pose is not None
        offsets = geometry.centres - pose.position
        return Scale(np.arctan2(offsets @ pose.right, offsets @ pose.facing), np.zeros(len(offsets)))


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
