"""The ways in which a pool of twins can be lined up: by a measure, a side or a distance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whichone.contract.spelling import attribute_name
from whichone.grounding.denotation import anchor_of, sight_of
from whichone.meaning.masks import indices_of, mask_where
from whichone.meaning.tree import MIDDLE, Party, Referent, SelectorStep, View
from whichone.meaning.words import Word
from whichone.scene.scene import IndexedScene
from whichone.space.bands import Bands
from whichone.space.geometry import Pose
from whichone.space.scales import MEDIUM, Scale
from whichone.speaker.cues import Traits, spread_of

STRAIGHT_AHEAD = 0.05
"""Within this angle, in radians, a thing is on neither side of someone."""
IN_VIEW: Traits = (("in view", 1),)


@dataclass(slots=True)
class Lineup:
    kind: str
    step: SelectorStep
    pool: int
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
    sides: tuple[int, int] = (0, 0)
    """For a side, the objects that are on the left of whoever looks, and those on their right."""


class Lineups:
    def __init__(self, scene: IndexedScene) -> None:
        self._scene = scene
        self._known: dict[tuple[int, bool], list[Lineup]] = {}

    def of(self, targets: int, pool: int) -> list[Lineup]:
        scene = self._scene
        if not (scene.geometry or scene.board):
            return []
        living = scene.sexes.living & targets == targets
        if (pool, living) not in self._known:
            lineups = [*self._measures(pool, living), *self._places(pool)]
            self._known[pool, living] = self._with_spread(lineups, pool)
        return self._known[pool, living]

    def facing(self, landmarks: Sequence[Referent], pool: int) -> list[Lineup]:
        """The line-ups for someone who is told where to look, if nobody's place is known."""
        lineups = (
            self._lineup(
                "facing",
                SelectorStep("across"),
                pool,
                View(landmark=each),
                traits=(("facing them", each.plural),),
            )
            for each in (() if self._sight[0] else landmarks)
        )
        return self._with_spread([each for each in lineups if each], pool)

    def _with_spread(self, lineups: list[Lineup], pool: int) -> list[Lineup]:
        spread = spread_of(self._scene.geometry, indices_of(pool)) if lineups else ()
        for each in lineups:
            each.traits += tuple((f"{each.kind}: {name}", value) for name, value in spread)
        return lineups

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
                SelectorStep("measure", MIDDLE, adjective=medium),
                pool,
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
            found.append(self._lineup("level", SelectorStep("up"), pool, traits=seen))
            if scene.space.places and pool.bit_count() > 2 and scene.space.places.is_row(pool):
                found.append(self._lineup("middle", SelectorStep("line", MIDDLE), pool, traits=seen, ends=()))
            found += self._seen_by(pose, party, pool) if pose else ()
            if geometry.is_solid and (scene.of_kind("wall") or scene.of_kind("floor")):
                found.append(
                    self._lineup("corner", SelectorStep("corner"), pool, ends=(False,), counted=False)
                )
                found.append(
                    self._lineup("centre", SelectorStep("centre"), pool, ends=(False,), counted=False)
                )
            if geometry.is_solid and pool.bit_count() > 2:
                found.append(
                    self._lineup("alone", SelectorStep("company"), pool, ends=(True,), counted=False)
                )
        elif geometry is None and scene.scope.allows("distance"):
            found.append(self._lineup("distance", SelectorStep("distance"), pool, traits=IN_VIEW))
        return filter(None, found)

    def _seen_by(self, pose: Pose, party: Party | None, pool: int) -> Iterator[Lineup | None]:
        scene, places = self._scene, self._scene.space.places
        out_of_view = bool(places and places.behind(pose) & pool)
        traits = (*IN_VIEW, ("out of view", out_of_view))
        side = self._lineup("side", SelectorStep("across", view=party and View(party)), pool, traits=traits)
        if side and pose.in_scene and not out_of_view and scene.geometry and scene.geometry.has_depth:
            side.bearings = scene.scales.bands(self._bearings, pool)
        if side:
            sideways = np.sin(self._bearings.values)
            side.sides = mask_where(sideways < -STRAIGHT_AHEAD), mask_where(sideways > STRAIGHT_AHEAD)
        yield side
        origin = party and Referent(party=party)
        yield self._lineup(
            "own distance" if party else "distance",
            SelectorStep("distance", origin=origin),
            pool,
            traits=traits,
        )
        # Two who face each other disagree on what is in front, and nothing behind someone is.
        if not (party or out_of_view):
            yield self._lineup("depth", SelectorStep("depth"), pool, traits=traits)

    def _lineup(
        self,
        kind: str,
        step: SelectorStep,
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
        return Lineup(kind, step, pool, bands, view, traits, ends, counted) if bands else None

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
        return Scale(np.where(geometry.placed, geometry.bearings(pose), np.nan), np.zeros(self._scene.size))
