"""Every cue that is true of some targets and may tell them from their twins."""

from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import IndexedScene
from whichone.speaker.cues import Cue
from whichone.speaker.landmarks import LandmarkPhrase, Landmarks
from whichone.speaker.lineup_cues import along, in_grids, selectors
from whichone.speaker.lineups import Lineup, Lineups
from whichone.speaker.spatial_cues import Surroundings
from whichone.speaker.stated_cues import Restrictions


class Offers:
    """Finds the cues in one scene. What it works out about a pool of twins serves each of them."""

    def __init__(self, scene: IndexedScene) -> None:
        self._scene = scene
        self._landmarks = Landmarks(scene)
        self._restrictions = Restrictions(scene, self._landmarks)
        self._lineups = Lineups(scene)
        self._surroundings: dict[tuple[int, bool], Surroundings | None] = {}
        self._views: dict[tuple[int, Property], list[Lineup]] = {}
        self._may_place = scene.geometry is not None and scene.scope.allows_places

    def usual(self, head: Property, targets: int, pool: int) -> list[Cue]:
        cues = self._restrictions.cues(targets, pool & ~targets) + self.selectors(targets, pool)
        if self._may_place:
            surroundings = self._around(pool, with_modifiers=False)
            cues += surroundings.cues(targets) if surroundings else ()
            for lineup in self._facing(head, pool, surroundings):
                cues += along(lineup, targets)
        return cues

    def selectors(self, targets: int, pool: int) -> list[Cue]:
        return selectors(self._lineups, targets, pool)

    def further(self, targets: int, pool: int) -> list[Cue]:
        """The cues that are costly to find, and are said only for want of better."""
        cues = self._restrictions.denied_relations(targets, pool & ~targets)
        if self._may_place:
            surroundings = self._around(pool, with_modifiers=True)
            cues += surroundings.cues(targets) if surroundings else ()
            cues += in_grids(self._lineups, targets, pool) if targets.bit_count() == 1 else ()
        return cues

    def figures(self, targets: int, pool: int) -> list[Cue]:
        return self._restrictions.figures(targets, pool & ~targets)

    def _around(self, pool: int, *, with_modifiers: bool) -> Surroundings | None:
        key = (pool, with_modifiers)
        if key not in self._surroundings:
            scene, layout, places = self._scene, self._scene.space.layout, self._scene.space.places
            self._surroundings[key] = None
            if layout and places and "relations" not in scene.scope.never and not pool & layout.unplaced:
                known = self._landmarks.by_modifiers if with_modifiers else self._landmarks.by_noun
                if apart := [each for each in known if _is_apart(each, pool)]:
                    self._surroundings[key] = Surroundings(scene, layout, places, pool, apart)
        return self._surroundings[key]

    def _facing(self, head: Property, pool: int, surroundings: Surroundings | None) -> list[Lineup]:
        """The line-ups for someone who faces the pool itself, or what it stands by."""
        if (pool, head) not in self._views:
            is_all = head.term.slot == "noun" and self._scene.fit(head).possible == pool
            faced = [Referent(head, plural=True)] if is_all else []
            if landmark := surroundings and surroundings.overlooking():
                faced.append(landmark.phrase)
            self._views[pool, head] = self._lineups.facing(faced, pool)
        return self._views[pool, head]


def _is_apart(landmark: LandmarkPhrase, pool: int) -> bool:
    return not mask_of(landmark.objects) & pool
