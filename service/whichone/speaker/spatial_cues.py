"""The cues that positions give for a pool of twins: what each is on, next to, between or closest to."""

from collections.abc import Iterator, Sequence
from itertools import combinations, compress
from math import exp, log1p

import numpy as np

from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.masks import first_of, indices_of, mask_of
from whichone.meaning.tree import Relation, SelectorStep
from whichone.scene.scene import IndexedScene
from whichone.space import verdicts
from whichone.space.geometry import Flags, Floats
from whichone.space.layout import Layout
from whichone.space.pairs import Pairs, flanks
from whichone.space.position_scales import PositionScales
from whichone.space.verdicts import BESIDE, FAR_REACHING, LOCAL
from whichone.speaker.cues import PLAIN_TO_SEE, Cue, Traits, clarity_of, spread_of
from whichone.speaker.landmarks import LandmarkPhrase

AMONG_SOLIDS = ("on", "in", "below", "above", "with", "next to", "near")
AMONG_POINTS = ("near",)
FLANKS_CONSIDERED = 3
_TESTS = LOCAL | FAR_REACHING


class Surroundings:
    """How a pool stands to its landmarks, in tables with a row for each object and a column for each
    landmark.
    """

    def __init__(
        self,
        scene: IndexedScene,
        layout: Layout,
        places: PositionScales,
        pool: int,
        landmarks: Sequence[LandmarkPhrase],
    ) -> None:
        self._prepositions = prepositions(scene.interpreter.language)
        self._pool = pool
        self._is_solid = layout.is_solid
        self._is_seen = bool(layout.geometry.poses)
        self._members = members = indices_of(pool)
        self._rows = {index: row for row, index in enumerate(members)}
        self._landmarks = landmarks
        self._boxes = layout.boxes
        self._own_boxes = layout.boxes.at(members)
        self._kept: dict[tuple[int, int], int] = {}
        objects = [index for each in landmarks for index in each.objects]
        starts = np.cumsum([0, *(len(each.objects) for each in landmarks[:-1])])
        compared = Pairs(layout.geometry, self._own_boxes, layout.boxes.at(objects))
        self._concepts = AMONG_SOLIDS if layout.is_solid else AMONG_POINTS
        tests = np.array([_TESTS[concept](compared) for concept in self._concepts])
        self._certain, self._possible = np.logical_or.reduceat(tests, starts, axis=-1).swapaxes(0, 1)
        self._carries: Flags = np.logical_or.reduceat(_carried(compared), starts, axis=1)
        self._is_no_origin = np.logical_or(
            self._carries.any(axis=0), [each.is_background for each in landmarks]
        )
        self._gaps: Floats = np.minimum.reduceat(compared.gaps, starts, axis=1) / (compared.near or 1)
        nearest, second = np.sort(self._gaps, axis=0)[:2]
        rivals = np.where(self._gaps == nearest, second, nearest)
        self._leads = np.log((rivals + BESIDE) / (self._gaps + BESIDE)).clip(-1, PLAIN_TO_SEE)
        """How much nearer each is to each landmark than any other of the pool."""
        self._spread = spread_of(layout.geometry, members)

        distances = np.minimum.reduceat(compared.distances, starts, axis=1)
        ordered = np.sort(distances, axis=0)
        margins = places.margins_of(ordered)
        steps = np.diff(ordered, axis=0) / np.maximum((margins[1:] + margins[:-1]) / 2, 1e-300)
        # A listener may go by the middles alone, so these have to agree.
        judged_by = [distances, np.minimum.reduceat(compared.centre_distances, starts, axis=1)]
        # Of boxes in a picture that all overlap a landmark, none is closest.
        tables = np.array(judged_by if layout.is_solid else [*judged_by, self._gaps])
        self._ends = [_lowest_in_all(tables), _lowest_in_all(-tables)]
        """For each landmark the row that is closest, and the one that is farthest; -1 for none."""
        self._clarities = [list(map(clarity_of, steps[end].tolist())) for end in (0, -1)]

    def cues(self, targets: int) -> list[Cue]:
        row = self._rows[first_of(targets)]
        gaps = self._gaps[row].tolist()
        leads = self._leads[row].tolist()
        traits = [
            (*each.traits, *self._spread, ("gap", log1p(gap)), ("contact", exp(-3 * gap)), ("lead", lead))
            for each, gap, lead in zip(self._landmarks, gaps, leads, strict=True)
        ]
        found = list(self._related(targets, row, traits, leads))
        if targets.bit_count() == 1:
            found += self._by_distance(targets, row, traits)
            found += self._between(targets, row, gaps)
        return found

    def overlooking(self) -> LandmarkPhrase | None:
        """The largest landmark that all of the pool stand by, for "when facing the bed"."""
        close = (self._gaps.max(axis=0) <= 1).tolist()
        singles = (
            each for each, by in zip(self._landmarks, close, strict=True) if by and each.phrase.definite
        )
        return next((each for each in singles if not each.is_background), None)

    def _related(self, targets: int, row: int, traits: list[Traits], leads: list[float]) -> Iterator[Cue]:
        rows = [self._rows[index] for index in indices_of(targets)]
        for test, column in np.argwhere(self._certain[:, rows].all(axis=1)).tolist():
            concept, landmark = self._concepts[test], self._landmarks[column]
            if (test, column) not in self._kept:
                self._kept[test, column] = self._mask(self._possible[test, :, column])
            kept = self._kept[test, column]
            is_held = self._is_solid and concept == "near" and self._carries[row, column]
            if not is_held and (concept == "on" or not landmark.is_background):
                meant = landmark.objects if landmark.phrase.definite else ()
                relation = Relation(self._prepositions[concept], (landmark.phrase,), objects=meant)
                clarity = max(self._clarities[0][column], 0) if self._ends[0][column] == row else 0
                harmless = leads[column] >= 0 and not landmark.is_background
                resting = ("rests in view", self._is_seen and harmless and concept in ("on", "in"))
                own_traits = (*traits[column], resting)
                yield Cue(concept, kept, relation, clarity=clarity, traits=own_traits, harmless=harmless)

    def _by_distance(self, target: int, row: int, traits: list[Traits]) -> Iterator[Cue]:
        for column, landmark in enumerate(self._landmarks):
            is_closest, is_farthest = (ends[column] == row for ends in self._ends)
            if not (is_closest or (is_farthest and landmark.is_one_place)) or self._is_no_origin[column]:
                continue
            # Nothing is closest to "the plants" that stand apart, but it may be closest to "a plant".
            origin = landmark.all_of_them if landmark.is_one_place else landmark.phrase
            step = SelectorStep("distance", 1, not is_closest, origin=origin)
            kind, own_traits = ("closest", traits[column]) if is_closest else ("farthest", landmark.traits)
            if (clarity := self._clarities[not is_closest][column]) > -PLAIN_TO_SEE:
                kept = target if clarity > 0 else self._pool
                yield Cue(kind, kept, selector=(step,), clarity=clarity, traits=own_traits)

    def _between(self, target: int, row: int, gaps: list[float]) -> Iterator[Cue]:
        close = sorted(
            (gap, column)
            for column, (gap, each) in enumerate(zip(gaps, self._landmarks, strict=True))
            if gap <= 1 and each.phrase.definite and not each.is_background
        )
        flanking = list(combinations([self._landmarks[column] for _, column in close[:FLANKS_CONSIDERED]], 2))
        if not flanking:
            return
        ends = self._boxes.centres[[[each.objects[0] for each in pair] for pair in flanking]]
        certain, possible = verdicts.between(flanks(self._own_boxes, ends[:, 0], ends[:, 1]))
        for column in np.flatnonzero(certain[row] & (possible.sum(axis=0) == 1)).tolist():
            one, other = flanking[column]
            phrases, meant = (one.phrase, other.phrase), one.objects + other.objects
            relation = Relation(self._prepositions["between"], phrases, objects=meant)
            yield Cue("between", target, relation, traits=(("flanks", min(one.size, other.size)),))

    def _mask(self, rows: Flags) -> int:
        return mask_of(compress(self._members, rows.tolist()))


def _carried(compared: Pairs) -> Flags:
    """Whether each object is on or in each landmark, from which it then has no distance that anyone means."""
    is_sure = verdicts.held_by(compared).surely & compared.landmarks.halves.any(axis=-1)
    return is_sure | compared.is_nearest_support & verdicts.on(compared).perhaps


def _lowest_in_all(tables: Floats) -> list[int]:
    """For each column the one row that is lowest in every table, or else -1."""
    rounding = verdicts.ROUNDING * np.abs(tables).max(axis=1, keepdims=True)
    lowest = tables <= tables.min(axis=1, keepdims=True) + rounding
    agreed = lowest.any(axis=0).sum(axis=0) == 1
    rows: list[int] = np.where(agreed, lowest[0].argmax(axis=0), -1).tolist()
    return rows
