"""The weights that the graded meanings have before any fit. All of them are model-labelled.

A meaning is measured by just the features that it has a weight for. `slip` is the log odds that it is said
where it is not so, and `surely` and `surely not` are its crisp verdict.
"""

from whichone.listener.graded.meanings import AMONG_POINTS, COLOURS, IN_A_PICTURE, SAME_SCALE, SCALES

Weighting = dict[str, float]


def _in_each_geometry(weights: Weighting) -> Weighting:
    return {
        name + ending: each for name, each in weights.items() for ending in ("", AMONG_POINTS, IN_A_PICTURE)
    }


_CHECKED: Weighting = {"surely": 1.5, "surely not": -1.5, "slip": -4}
# A speaker names a landmark to tell the object from the others, so how it compares with them counts most.
_NEARER: Weighting = {"nearest": 1, "nearer": 1, "nearer by its edge": 1.5}
_NEAR: Weighting = {**_NEARER, "base": -2, "close": 1.5, "nearby": 1, "distance": -0.5, "most in line": 6}
_CONTACT: Weighting = {"base": -3, "touching": 2, "nearer": 0.5, "nearer by its edge": 1}
_AT_A_POINT: Weighting = {"base": -1, "level distance": -2, "nearby": 1, "nearer": 0.7}
_BEARING: Weighting = {
    "towards": 2,
    "that side": 1.5,
    "straight": 1,
    "close": 1.5,
    "distance": -0.5,
    "nearer": 0.5,
    "nearer by its edge": 0.5,
}
_PLACING: Weighting = {
    "base": 0,
    "first": 1.5,
    "lead": 2,
    "position": 2,
    "side": 0.5,
    "past close neighbour": 2,
}
_COLOUR: Weighting = {"surely": 1, "surely not": -0.5, "slip": -3}
_RANK: Weighting = {"base": 0, "at rank": 3, "off rank": -2}
_WALLS: Weighting = {"outwards": 1, "at wall": 1, "square": 0.5, "broadside": 0.5}

_SAID: dict[str, Weighting] = {
    "on": {**_CONTACT, "over its area": 2, "resting": 1.5, "over": 1.5, "higher": 0.5},
    "in": {**_CONTACT, "inside": 2, "over its area": 2, "nearby": 1},
    "with": {**_CONTACT, "close": 1, "under its area": 2, "carrying": 1, "around": 1},
    "on a point": {**_AT_A_POINT, "its support": 1, "higher": 0.5},
    "in a point": {**_AT_A_POINT, "its support": 0.5},
    "of": {**_NEAR, "touching": 1},
    # The nearest of several is near, however far it is.
    "near": {**_NEAR, "nearest": 2, "surely not": -0.5},
    "at": _NEAR,
    "next to": {**_NEAR, "base": -2.5, "touching": 1},
    "against": {**_NEAR, "base": -2.5, "touching": 2},
    "touching": {**_NEAR, "base": -3, "touching": 3},
    "above": {
        "base": -3,
        "beyond another": -9,
        "over": 3,
        "higher": 1.5,
        "steep": 1.5,
        "in line": 1,
        "nearer": 0.5,
        "nearer by its edge": 0.5,
    },
    "below": {
        "base": -3,
        "beyond another": -9,
        "under": 3,
        "higher": -1.5,
        "steep": -1.5,
        "in line": 1,
        "nearer": 0.5,
        "nearer by its edge": 0.5,
    },
    "beside": {**_BEARING, "base": -3},
    "in front of": {**_BEARING, "base": -3},
    "behind": {**_BEARING, "base": -3},
    "beside in a picture": {**_BEARING, "base": -3, "nearest": 1, "out of line": -8, "screened": -6},
    "opposite": {"base": -1.5, "across the middle": 1.5, "abreast": 1.5, "touching": -1},
    "facing": {**_NEAR, "abreast": 1},
    "between": {"base": -3, "opposed": 2, "well opposed": 2, "way": -1, "shortest way": 1.5},
    "closest": {**_NEARER, "base": -1.5, "nearest": 1.5, "nearest to any": 1},
    "farthest": {"base": -1.5, "farthest": 2, "farther": 2.5, "farthest from all": 1},
    "closest to a person": {"least distance": 2, "distance": -1.5, "depth": -0.5},
    "farthest from a person": {"most distance": 2, "distance": 1.5, "depth": 0.5},
    "side": _PLACING,
    "side of a picture": {
        **_PLACING,
        "side": 1.5,
        "past close neighbour": 0,
        "first by its edge": 0.5,
        "first at all": 0.5,
    },
    "front": _PLACING,
    "back": _PLACING,
    "far end": _PLACING,
    "compass": _PLACING,
    "rank": _RANK,
    "ranked": _RANK,
    "rank in a picture": {"base": -2, "at rank": 2, "at rank among all": 3, "off rank": -0.5},
    **{
        meaning: {
            name: value
            for quantity, weight in quantities.items()
            for name, value in (
                (quantity, weight),
                (f"{'most' if weight > 0 else 'least'} {quantity}", abs(weight)),
            )
        }
        for meaning, quantities in SCALES.items()
        if meaning not in SAME_SCALE
    },
    **{
        colour: dict(zip(("lightness", "redness", "yellowness"), signs, strict=True))
        | _COLOUR
        | ({"chroma": -1.0} if colour in ("grey", "white", "black") else {})
        for colour, signs in COLOURS.items()
    },
}
JUDGED: dict[str, Weighting] = {
    **{meaning: _CHECKED | weights for meaning, weights in _SAID.items()},
    "with something": {"base": 2, "load": 0.3, "slip": -1},
    "on something": {"base": 2, "clearance": 0.3, "slip": -1},
    **{
        meaning: {"base": 1, "slip": -1, **SCALES[meaning]}
        for meaning in ("child", "upright", "crouched", "cut off", "before something", "behind something")
    },
    "whose view": dict.fromkeys(
        ("side", "beside", "front", "back", "far end", "in front of", "behind", "distance"), 0.5
    )
    | {"as said": 3},
    "view of it": {**_WALLS, "group outwards": 1, "group abreast": 1.5},
    "view of landmark": {**_WALLS, "outwards": 2},
    "view facing": {**_WALLS, "outwards": 2, "beyond the group": 1},
    "view from": {"outwards": -2, "beyond the object": -2, "square": 0.5},
    "landmark": {"base": 3, "loose": -5, "slip": -8},
    "exception": {"base": 6},
    "not": {"slip": -4},
    "hint": {"base": 6, "slip": -2},
    "attention": {"in view": 1.5, "at hand": 2.5, "size in a picture": 0.5, "off centre in a picture": -0.5},
    "sharpness": {
        "unknown": -0.2,
        "unchecked among many": -0.4,
        "long": -0.3,
        "many, face to face": -0.3,
        "base" + AMONG_POINTS: -0.5,
    },
    "reading": {
        "cost": -1,
        "loose noun": -1,
        **_in_each_geometry({"wider noun": -1.5, "like noun": -5, "needless place": -1}),
        "like noun" + AMONG_POINTS: -4,
    },
    "none": {"said": -1.5, **_in_each_geometry({"base": -5}), "base" + AMONG_POINTS: -4.5},
}
"""For each meaning, the weight of each feature."""
