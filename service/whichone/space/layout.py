"""The relations that positions and boxes show."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

import numpy as np

from whichone.contract import work
from whichone.meaning.masks import Fit, flags_of, indices_of, mask_where
from whichone.space import verdicts
from whichone.space.geometry import LEVEL, UP, UPWARD, Flags, Floats, Geometry, Indices, Pose, lengths
from whichone.space.pairs import Boxes, Pairs, flanks
from whichone.space.verdicts import FAR_REACHING, LOCAL, Test, Verdict
from whichone.space.views import Sight

SIDES = {"left of": -1, "right of": 1}
DEPTHS = {"in front of": -1, "behind": 1}
DIRECTIONS = frozenset({*SIDES, *DEPTHS, "above", "below"})
BLOCK = 64
"""So many landmarks are compared with their surroundings at a time. With more, "left of one" says nothing."""


class Layout:
    """Finds the objects that stand in a relation. Each method gives None where the positions do not tell."""

    def __init__(self, geometry: Geometry, supports: int) -> None:
        self.geometry = geometry
        self.is_solid = geometry.is_solid
        self._size = len(geometry.centres)
        self.unplaced = mask_where(~geometry.placed)
        is_support = flags_of(supports, self._size)
        self.boxes = Boxes(
            np.arange(self._size),
            geometry.centres,
            geometry.halves,
            geometry.fronts,
            is_support,
            _to_supports(geometry, is_support),
        )

    def pairs(self, subjects: Indices, landmarks: Indices) -> Pairs:
        return Pairs(self.geometry, self.boxes.at(subjects), self.boxes.at(landmarks))

    def to_objects(self, concept: str, landmarks: int, sight: Sight) -> Fit | None:
        if landmarks & self.unplaced:
            return None
        indices = np.flatnonzero(flags_of(landmarks, self._size))
        if concept in LOCAL:
            return self._fit(LOCAL[concept], self._surroundings(indices))
        test = self._far_reaching(concept, sight)
        if test is None or len(indices) > BLOCK:
            return None
        return self._fit(test, [(np.arange(self._size), indices)])

    def stacked(self, concept: str) -> Iterator[tuple[int, int]]:
        """Each object that is surely "on" or "in" another, with that other."""
        solids = np.flatnonzero(self.geometry.boxed & self.geometry.is_solid)
        for subjects, landmarks in self._surroundings(solids, verdicts.RESTING) if len(solids) else ():
            work.charge(work.comparing(len(subjects) * len(landmarks)))
            compared = self.pairs(subjects, landmarks)
            rows, columns = np.nonzero(LOCAL[concept](compared).surely & compared.are_distinct)
            work.charge(work.inspecting(0, len(rows)))
            yield from zip(subjects[rows].tolist(), landmarks[columns].tolist(), strict=True)

    def to_party(self, concept: str, pose: Pose) -> Fit | None:
        """What lies in a direction from someone's own body, as in "in front of me"."""
        ways = {
            "in front of": pose.facing,
            "behind": -pose.facing,
            "left of": -pose.right,
            "right of": pose.right,
        }
        test = partial(verdicts.towards, way=ways[concept]) if concept in ways else None
        # How near is near to a person is for the graded listener to weigh.
        if test is None or not pose.in_scene:
            return None
        body = self.boxes.at([0])._replace(centres=pose.position[None], halves=np.zeros((1, 3)))
        surely, perhaps = test(Pairs(self.geometry, self.boxes, body))
        return Fit(mask_where(surely[:, 0]), mask_where(perhaps[:, 0]) | self.unplaced)

    def between(self, one: int, other: int) -> Fit | None:
        if (one | other) & self.unplaced or one.bit_count() * other.bit_count() > BLOCK:
            return None
        ends = np.array([each for each in product(indices_of(one), indices_of(other)) if each[0] != each[1]])
        if not len(ends):
            return None
        centres = self.geometry.centres
        surely, perhaps = verdicts.between(flanks(self.boxes, centres[ends[:, 0]], centres[ends[:, 1]]))
        for end in ends.T:
            perhaps[end, np.arange(len(ends))] = False
        return Fit(mask_where(np.logical_or.reduce(surely, 1)), mask_where(np.logical_or.reduce(perhaps, 1)))

    def _far_reaching(self, concept: str, sight: Sight) -> Test | None:
        if concept in SIDES:
            ways = [SIDES[concept] * pose.right for pose in sight.poses]
            return partial(_sideways, sign=SIDES[concept], ways=ways) if ways else None
        if concept in DEPTHS:
            poses = sight.poses if self.geometry.has_depth else ()
            return partial(
                _in_line, sign=DEPTHS[concept], ways=[DEPTHS[concept] * pose.facing for pose in poses]
            )
        return FAR_REACHING.get(concept)

    def _surroundings(
        self, landmarks: Indices, reach: float = verdicts.FURTHEST
    ) -> Iterator[tuple[Indices, Indices]]:
        """Blocks of landmarks that lie together, each with the objects within its reach."""
        geometry = self.geometry
        if len(landmarks) > BLOCK:
            # Halved along the widest axis, as in a k-d tree.
            places = geometry.centres[landmarks]
            ordered = landmarks[places[:, np.ptp(places, axis=0).argmax()].argsort()]
            for half in np.array_split(ordered, 2):
                yield from self._surroundings(half, reach)
            return
        centres, reaches = (
            geometry.centres[landmarks],
            geometry.halves[landmarks] + reach * geometry.near,
        )
        low, high = (centres - reaches).min(axis=0), (centres + reaches).max(axis=0)
        if not geometry.boxed[landmarks].all():
            high[UP] = np.inf  # A position does not say how high a table is.
        within = (geometry.centres + geometry.halves >= low) & (geometry.centres - geometry.halves <= high)
        yield np.flatnonzero(within.all(axis=1)), landmarks

    def _fit(self, test: Test, blocks: Iterable[tuple[Indices, Indices]]) -> Fit:
        certain, possible = np.zeros(self._size, bool), np.zeros(self._size, bool)
        for subjects, landmarks in blocks:
            compared = self.pairs(subjects, landmarks)
            (surely, perhaps), others = test(compared), compared.are_distinct
            certain[subjects] |= (surely & others).any(axis=1)
            possible[subjects] |= (perhaps & others).any(axis=1)
        return Fit(mask_where(certain), mask_where(possible | certain) | self.unplaced)


def _to_supports(geometry: Geometry, is_support: Flags) -> Floats:
    """Each object's level gap to the nearest support beneath it that has no box. NaN among too many."""
    supports = geometry.centres[is_support & geometry.placed & ~geometry.boxed]
    if not 0 < len(supports) <= BLOCK:
        return np.full(len(is_support), np.nan)
    offsets = geometry.centres[:, None] - supports
    gaps = lengths(np.maximum(np.abs(offsets) - geometry.halves[:, None], 0) * LEVEL)
    found: Floats = np.where(offsets[..., UP] > 0, gaps, np.inf).min(axis=1)
    return found


def _from_every_view(compared: Pairs, ways: list[Floats]) -> Verdict:
    """What lies in a direction from all views. Where they disagree or there is none, anything may."""
    if not ways:
        return Verdict(np.zeros(compared.gaps.shape, bool), np.ones(compared.gaps.shape, bool))
    surely, perhaps = zip(*(verdicts.towards(compared, way) for way in ways), strict=True)
    return Verdict(np.logical_and.reduce(surely), np.logical_or.reduce(perhaps))


def _sideways(compared: Pairs, sign: int, ways: list[Floats]) -> Verdict:
    """What is left or right of a landmark. One with a front has a left of its own, which may be meant too."""
    surely, perhaps = _from_every_view(compared, ways)
    own_way = sign * np.cross(UPWARD, compared.landmarks.fronts)
    return Verdict(surely, perhaps | verdicts.towards(compared, own_way).perhaps)


def _in_line(compared: Pairs, sign: int, ways: list[Floats]) -> Verdict:
    """What is before or behind a landmark. One with a front has it there, from wherever one looks."""
    seen = _from_every_view(compared, ways)
    own = verdicts.towards(compared, -sign * compared.landmarks.fronts)
    has_front: Flags = ~np.isnan(compared.landmarks.fronts[..., 0])
    return Verdict(
        np.where(has_front, own.surely, seen.surely),
        np.where(has_front, own.perhaps | seen.surely, seen.perhaps),
    )
