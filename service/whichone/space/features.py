"""The features that graded meanings weigh, made of the measurements of pairs, groups and poses.

Lengths are relative to the scene or to the objects, so a table top and a hall give the same numbers.
"""

from collections.abc import Callable, Iterable

import numpy as np

from whichone.space.geometry import ACROSS, DEPTH, TINY, UP, Floats, Geometry, lengths
from whichone.space.groups import Group
from whichone.space.pairs import Flanks, Pairs

Features = dict[str, Floats | float]


def lead(values: Floats) -> Floats:
    """By how much each row is above the highest of the other rows."""
    if len(values) < 2:
        return np.zeros_like(values)
    ordered = np.sort(values, axis=0)
    found: Floats = values - np.where(values == ordered[-1], ordered[-2], ordered[-1])
    return found


def ranking(values: Floats, place: int) -> Features:
    """How near each row is to a place, counted from the highest. Values within 1 of each other nearly tie."""
    rank = (0.5 + 0.5 * np.tanh(values[None] - values[:, None])).sum(1) + 0.5
    return {"at rank": np.exp(-4 * (rank - place) ** 2), "off rank": np.minimum(np.abs(rank - place), 3)}


def standing(name: str, values: Floats) -> Features:
    """Where each value stands among the others."""
    return {
        f"most {name}": np.tanh(2 * lead(values)),
        f"least {name}": np.tanh(2 * lead(-values)),
        name: _within(values - values.sum(axis=0) / len(values), 2),
    }


def of_pairs(pairs: Pairs, names: Iterable[str]) -> Features:
    """Those of the named features that belong to a subject and a landmark, by subject, landmark and view."""
    return {name: _OF_PAIRS[name](pairs)[..., None] for name in names if name in _OF_PAIRS}


def _within(values: Floats, bound: float) -> Floats:
    return np.minimum(np.maximum(values, -bound), bound)


def log_distances(pairs: Pairs) -> Floats:
    return np.log(pairs.distances / pairs.geometry.span + 0.01)


def _nearness(pairs: Pairs) -> Floats:
    """Nothing is near itself."""
    return np.where(pairs.are_distinct, -log_distances(pairs), -1e3)


def _nearness_by_edges(pairs: Pairs) -> Floats:
    return np.where(pairs.are_distinct, -np.log(pairs.gaps / pairs.geometry.span + 0.03), -1e3)


def _in_line(pairs: Pairs) -> Floats:
    """How nearly one is straight above the other."""
    return np.exp(-pairs.level_gaps / (0.2 * pairs.sizes))


def _stacked(pairs: Pairs, sign: int) -> Floats:
    """How nearly the subject stands on the landmark, or for -1 carries it."""
    found: Floats = np.exp(-2 * np.abs(pairs.rises - sign)) * _in_line(pairs) * (sign * pairs.rises > 0)
    return found


def _beyond_another(pairs: Pairs) -> Floats:
    """Whether another subject lies between it and the landmark, in one stack with them."""
    rises = np.where((_in_line(pairs) > 0.5) & pairs.are_distinct, pairs.offsets[..., UP], 0)
    next_up, next_down = (np.where(each > 0, each, np.inf).min(axis=0) for each in (rises, -rises))
    return np.where((rises > 1.5 * next_up) | (-rises > 1.5 * next_down), 1.0, 0.0)


def _abreast(pairs: Pairs) -> Floats:
    found: Floats = pairs.of_subject.sides[..., pairs.geometry.plane].max(-1)
    return found


def _most_in_line(pairs: Pairs) -> Floats:
    """In a picture, by how much more it lies in the landmark's row or column than others that are as near."""
    if pairs.geometry.has_depth:
        return np.zeros(pairs.gaps.shape)
    nearness = _nearness(pairs)
    is_close = nearness > nearness.max(axis=0) - 0.3
    abreast = _abreast(pairs) * is_close
    found: Floats = lead(abreast) * is_close * (is_close.sum(axis=0) > 1)
    return found


def _across_the_middle(pairs: Pairs) -> Floats:
    geometry = pairs.geometry
    own, other = (
        geometry.places[each.objects][..., geometry.plane] / geometry.span
        for each in (pairs.subjects, pairs.landmarks)
    )
    found: Floats = -(own * other).sum(-1) / (lengths(own) * lengths(other) + 0.01)
    return found


_OF_PAIRS: dict[str, Callable[[Pairs], Floats]] = {
    "touching": lambda pairs: np.exp(-pairs.gaps / (0.1 * pairs.sizes)),
    "close": lambda pairs: np.exp(-pairs.gaps / (0.5 * pairs.sizes)),
    "nearby": lambda pairs: np.exp(-pairs.gaps / (0.12 * pairs.geometry.span)),
    "distance": lambda pairs: log_distances(pairs) + 1.5,
    "level distance": lambda pairs: np.log(pairs.level_gaps / pairs.geometry.span + 0.05) + 1.5,
    "nearest": lambda pairs: np.tanh(4 * lead(_nearness(pairs))),
    "nearer": lambda pairs: _within(lead(_nearness(pairs)), 2),
    "nearer by its edge": lambda pairs: _within(lead(_nearness_by_edges(pairs)), 2),
    "farthest": lambda pairs: np.tanh(8 * lead(log_distances(pairs))),
    "farther": lambda pairs: 2 * _within(lead(log_distances(pairs)), 1),
    "nearest to any": lambda pairs: np.tanh(2 * lead(_nearness(pairs).max(1, keepdims=True))),
    "farthest from all": lambda pairs: np.tanh(8 * lead(log_distances(pairs).min(1, keepdims=True))),
    "its support": lambda pairs: pairs.is_nearest_support * 1.0,
    "over its area": lambda pairs: pairs.of_subject.area,
    "under its area": lambda pairs: pairs.of_landmark.area,
    "inside": lambda pairs: pairs.of_subject.volume,
    "around": lambda pairs: pairs.of_landmark.volume,
    "abreast": _abreast,
    "most in line": _most_in_line,
    "in line": _in_line,
    "beyond another": _beyond_another,
    "higher": lambda pairs: np.tanh(pairs.rises),
    "steep": lambda pairs: pairs.offsets[..., UP] / (pairs.centre_distances + TINY * pairs.sizes),
    "over": lambda pairs: np.maximum(np.tanh(pairs.rises), 0) * _in_line(pairs),
    "under": lambda pairs: np.maximum(-np.tanh(pairs.rises), 0) * _in_line(pairs),
    "resting": lambda pairs: _stacked(pairs, 1),
    "carrying": lambda pairs: _stacked(pairs, -1),
    "across the middle": _across_the_middle,
}


def of_flanks(flanks: Flanks, span: float) -> Features:
    """For "between", by subject, pair of landmarks and view."""
    opposition, to_one, to_other = (np.nan_to_num(each)[..., None] for each in flanks)
    detour = np.log((to_one + to_other) / span + 0.01)
    return {
        "opposed": opposition,
        "well opposed": np.maximum(opposition, 0) ** 2,
        "way": detour + 1,
        "shortest way": np.tanh(4 * lead(-detour)),
    }


def of_bearings(pairs: Pairs, directions: Floats) -> Features:
    """How far each subject lies in a direction from each landmark, by subject, landmark and view."""
    geometry = pairs.geometry
    ahead, sideways, edge = pairs.bearing(directions)
    cosine = ahead / (lengths(pairs.offsets[..., geometry.plane]) + TINY * pairs.sizes)[..., None]
    features: Features = {
        "towards": cosine,
        "straight": np.maximum(cosine, 0) ** 3,
        "that side": np.tanh(3 * ahead / np.maximum(edge, 0.25 * pairs.sizes[..., None])),
    }
    if not geometry.has_depth:
        # On a screen, what is in the landmark's own row or column is meant first, and of that the nearest.
        bodies = geometry.bodies[pairs.subjects.objects] + geometry.bodies[pairs.landmarks.objects]
        lane = bodies[..., :DEPTH] @ (1 - np.abs(directions[:, :DEPTH])).T
        in_lane = np.minimum(2 * np.maximum(1 - sideways / lane, 0), 1) * (ahead > edge)
        features["out of line"] = in_lane.max(axis=0) - in_lane
        first = np.where(in_lane > 0.9, ahead, np.inf).min(axis=0)
        features["screened"] = (ahead > first + pairs.sizes[..., None] / 8) * in_lane
    return features


def of_sides(group: Group, directions: Floats, origins: Floats, place: int) -> Features:
    """How far each of a group lies in a direction, by object, landmark (of which there is none) and view.

    `origins` are what the scene's sides are counted from, by object or by view."""
    geometry, along = group.geometry, group.places @ directions.T
    features = ranking(4 * along / group.size, place)
    features["side"] = np.tanh(4 * (along - (origins * directions).sum(-1)) / geometry.span)
    if place > 1 and not geometry.has_depth:
        # "The second row" counts the scene's rows, whatever is in them.
        levels = np.unique((geometry.places @ directions[0] / group.size).round()) * group.size
        features["at rank among all"] = 1 + (levels > along[..., None] + group.size / 2).sum(-1) == place
    if place == 1:
        ahead, apart = lead(along), group.to_neighbour[:, None] + TINY * group.size
        past = (along - group.closest(1) @ along) / apart
        features |= {
            "first": np.tanh(4 * ahead / group.size),
            "lead": _within(ahead / group.spread, 1),
            "position": (along - group.middle @ directions.T) / group.spread,
            "past close neighbour": past * np.exp(-apart / (2 * group.size)),
        }
    if place == 1 and not geometry.has_depth:
        # Boxes in a picture overlap, and people see a smaller lead there than in a room.
        edges = along + geometry.halves[group.objects] @ np.abs(directions.T)
        features["first at all"] = np.tanh(30 * lead(along) / geometry.span)
        features["first by its edge"] = np.tanh(15 * lead(edges) / geometry.span)
    return {name: np.asarray(values)[:, None] for name, values in features.items()}


def of_attention(geometry: Geometry) -> Features:
    """What makes each object likely to be spoken of: where it lies for those who stand in the scene, or
    how large and central it is in a picture. Each feature is bounded, so that words can outweigh it."""
    if geometry.attending:
        distances = np.array([geometry.to_pose(pose) for pose in geometry.attending]) / geometry.reach
        angles = np.array([geometry.bearings(pose) for pose in geometry.attending])
        in_view = 1 / (1 + np.exp(6 * (np.abs(angles) - 1.2)))
        features = {
            "in view": in_view.max(axis=0),
            "at hand": (in_view / (1 + distances**4)).max(axis=0),
        }
    elif not geometry.has_depth and geometry.boxed.any():
        sizes = np.log(geometry.faces)
        features = {
            "size in a picture": np.tanh((sizes - sizes[geometry.boxed].mean()) / 2) * geometry.boxed,
            "off centre in a picture": 2 * np.abs(geometry.places[:, ACROSS]) / geometry.span,
        }
    else:
        return {}
    # An object without a place is as likely as the likeliest.
    return {
        name: np.where(geometry.placed, each, each[geometry.placed].max()) for name, each in features.items()
    }
