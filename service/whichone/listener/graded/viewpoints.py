"""Left, right, front and back, under each view that a speaker may have taken."""

from typing import NamedTuple

import numpy as np

from whichone.listener.graded.scores import Linear, Score, Shares
from whichone.listener.posterior import Floats
from whichone.meaning.tree import Party
from whichone.space.features import TINY, Indices, Room, lead, ranking
from whichone.space.geometry import ACROSS, Geometry
from whichone.space.groups import Group

_ANGLES = np.arange(8) * np.pi / 4
_COMPASS = np.column_stack([np.sin(_ANGLES), np.zeros(8), np.cos(_ANGLES)])
_IS_SQUARE = (np.arange(8) % 2 == 0).astype(float)
_TURN_RIGHT = np.array([[0.0, 0, -1], [0, 0, 0], [1, 0, 0]])


class Viewpoints(NamedTuple):
    forward: Floats
    """A direction for each view."""
    eyes: Floats
    """Where each is seen from."""
    chances: Score
    """A row for each anchor, and a column for each view."""

    def direction(self, axis: int, sign: int) -> Floats:
        return sign * (self.forward @ _TURN_RIGHT if axis == ACROSS else self.forward)


def own_views(
    room: Room, geometry: Geometry, parties: list[Party], speaker: Party, meaning: str
) -> Viewpoints:
    """Those of the people who are there."""
    poses = [geometry.poses[party] for party in parties]
    is_speaker = np.array([float(party == speaker) for party in parties])
    chances = Shares(Linear("whose view", {meaning: is_speaker}, (1, len(poses))))
    return Viewpoints(
        np.array([each.facing for each in poses]),
        np.array([room.point(each.position) for each in poses]),
        chances,
    )


def imagined_views(room: Room, group: Group, objects: Indices, anchors: Indices, stance: str) -> Viewpoints:
    """Where nobody's place is known: eight directions, each as likely as it is to be taken towards an anchor.

    `objects` has, for each anchor, the object that is placed by it."""
    centres, halves = room.centres[anchors], room.halves[anchors]
    level = centres * [1, 0, 1]
    reach = halves @ np.abs(_COMPASS.T)
    to_wall = np.maximum(room.walls @ np.abs(_COMPASS.T) - centres @ _COMPASS.T - reach, 0)
    breadth = halves @ np.abs(_COMPASS @ _TURN_RIGHT).T
    around = group.centres.mean(0) * [1, 0, 1]
    along = group.centres @ _COMPASS.T
    features: dict[str, Floats | float] = {
        "square": _IS_SQUARE,
        "outwards": _cosines(level),
        "group outwards": _cosines(around[None]),
        "at wall": np.exp(-to_wall / 0.04) * _IS_SQUARE,
        "near wall": np.exp(-to_wall / 0.15) * _IS_SQUARE,
        "backed": room.crowding(centres[:, None] + _COMPASS * (reach[..., None] + 0.03)),
        "blocked": room.crowding(centres[:, None] - _COMPASS * (reach[..., None] + 0.08)),
        "room to stand": np.exp(-to_wall[:, np.arange(8) - 4] / 0.08),
        "broadside": np.log(breadth / reach).clip(-2, 2),
        "group abreast": np.exp(-2 * np.ptp(along, axis=0) / group.spread),
        "beyond the object": _cosines((centres - room.centres[objects]) * [1, 0, 1]),
        "beyond the group": _cosines(level - around),
    }
    return Viewpoints(
        _COMPASS, np.zeros((8, 3)), Shares(Linear(f"view {stance}", features, (len(anchors), 8)))
    )


def _cosines(vectors: Floats) -> Floats:
    found: Floats = vectors @ _COMPASS.T / (np.linalg.norm(vectors, axis=1, keepdims=True) + 0.02)
    return found


def side(group: Group, direction: Floats, origins: Floats, place: int) -> dict[str, Floats | float]:
    """How far each object lies in a direction: a row for each object and a column for each view.

    `origins` are what the scene's sides are counted from, by object or by view."""
    along = group.centres @ direction.T
    ahead = lead(along)
    features = ranking(4 * along / group.size, place)
    features["side"] = np.tanh(4 * (along - (origins * direction).sum(-1)))
    if place > 1 and not group.room.has_depth:
        # "The second row" counts the scene's rows, whatever is in them.
        levels = np.unique((group.room.centres @ direction[0] / group.size).round()) * group.size
        rank = 1 + (levels > along[..., None] + group.size / 2).sum(-1)
        features["at rank among all"] = (rank == place).astype(float)
    if place == 1:
        neighbour = group.distances.argmin(1)
        apart = group.distances.min(1)[:, None] + TINY
        bearing = (along - along[neighbour]) / apart
        features |= {
            "first": np.tanh(4 * ahead / group.size),
            "lead": (ahead / group.spread).clip(-1, 1),
            "position": (along - along.mean(0)) / group.spread,
            "past neighbour": bearing,
            "past close neighbour": bearing * np.exp(-apart / (2 * group.size)),
        }
    return features


def bearing(room: Room, objects: Indices, landmarks: Indices, direction: Floats) -> dict[str, Floats | float]:
    """By object, landmark and view."""
    offsets = room.centres[objects, None] - room.centres[landmarks]
    level = offsets * [1, 0, 1] if room.has_depth else offsets
    along = offsets @ direction.T
    cosine = along / (np.linalg.norm(level, axis=-1, keepdims=True) + TINY)
    reach = (room.halves[landmarks] @ np.abs(direction.T))[None]
    return {
        "towards": cosine,
        "straight": np.maximum(cosine, 0) ** 3,
        "that side": np.tanh(3 * along / reach),
        "past its edge": np.tanh(along / reach - 1),
        "outermost": np.tanh(4 * lead(along) / room.sizes[objects].mean()),
    }
