"""The claims that place an object by a landmark: "on the desk", "left of the bed", "between the doors"."""

import numpy as np

from whichone.listener.graded import qualities
from whichone.listener.graded.meanings import RELATIONS, WITHOUT_A_BOX
from whichone.listener.graded.network import Claim
from whichone.listener.graded.parts import backdrop_meaning
from whichone.listener.graded.pool import Pool
from whichone.listener.graded.spatial_context import NamedLandmarks, SpatialContext
from whichone.meaning.tree import Relation
from whichone.space import features
from whichone.space.geometry import ACROSS, DEPTH, RIGHTWARD, UPWARD
from whichone.space.pairs import Pairs, flanks

_SEEN = {"left of": (ACROSS, -1), "right of": (ACROSS, 1), "in front of": (DEPTH, -1), "behind": (DEPTH, 1)}
_IN_A_PICTURE = {"left of": -RIGHTWARD, "right of": RIGHTWARD, "above": UPWARD, "below": -UPWARD}
_ON_A_TABLE_TOP = {"above": "behind", "below": "in front of"}


def relation_claim(around: SpatialContext, said: Relation, pool: Pool) -> Claim:
    concept, landmark, geometry = said.preposition.concept, said.landmarks[0], around.geometry
    if concept == "between":
        return _between(around, said, pool)
    landmarks = around.landmarks(landmark, pool.objects)
    pairs = around.pairs(pool.objects, landmarks.objects)
    is_bare = not (landmark.properties or landmark.relations or landmark.selector)
    if is_bare and geometry.has_depth and (surface := backdrop_meaning(said)):
        to_any = {
            name: np.max(each, axis=(1, 2)) for name, each in around.features_for(surface, pairs).items()
        }
        return qualities.scale(surface, pool, also=to_any)
    if not geometry.has_depth and concept in _IN_A_PICTURE:
        bearings = features.of_bearings(pairs, _IN_A_PICTURE[concept][None])
        return of_some_landmark(around, "beside in a picture", pool, pairs, landmarks, bearings)
    use = meaning = RELATIONS[concept]
    if concept in _ON_A_TABLE_TOP and geometry.is_table_top(np.append(pool.objects, landmarks.objects)):
        concept, use = _ON_A_TABLE_TOP[concept], "far end"
    if concept in _SEEN:
        views = around.views(use, pool, landmarks.objects)
        bearings = features.of_bearings(pairs, views.directions(*_SEEN[concept]))
        return of_some_landmark(around, RELATIONS[concept], pool, pairs, landmarks, bearings)._replace(
            views=views
        )
    if geometry.has_depth and not geometry.boxed[landmarks.objects].any():
        meaning = WITHOUT_A_BOX.get(meaning, meaning)
    return of_some_landmark(around, meaning, pool, pairs, landmarks, {})


def of_some_landmark(
    around: SpatialContext,
    meaning: str,
    pool: Pool,
    pairs: Pairs,
    landmarks: NamedLandmarks,
    also: features.Features,
) -> Claim:
    """The claim that the meaning holds with some landmark other than the object itself."""
    measured = around.features_for(meaning, pairs) | also
    return pool.claim(meaning, measured, ways=pairs.are_distinct.astype(float), needs=[landmarks.named])


def _between(around: SpatialContext, said: Relation, pool: Pool) -> Claim:
    first, second = (around.landmarks(said.landmarks[at], pool.objects) for at in (0, -1))
    rows, columns = np.indices((len(first.objects), len(second.objects))).reshape(2, -1)
    one, other, own = first.objects[rows], second.objects[columns], pool.objects[:, None]
    places = around.geometry.places
    measured = features.of_flanks(
        flanks(around.boxes(pool.objects), places[one], places[other]), around.geometry.span
    )
    are_distinct = (own != one) & (own != other) & (one != other)
    return pool.claim(
        "between", measured, ways=are_distinct * 1.0, needs=[first.named[rows], second.named[columns]]
    )
