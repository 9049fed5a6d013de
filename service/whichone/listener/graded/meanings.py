"""The graded meanings, and the judged weights from which a fit starts. All of it is model-labelled.

A meaning belongs to a concept, so every language shares its weights."""

from functools import lru_cache

from whichone.lang.vocabulary.entries import concepts
from whichone.meaning.words import Word
from whichone.space.geometry import Geometry
from whichone.space.verdicts import FAR_REACHING

# For each relation, the meaning whose weights it uses.
RELATIONS = {
    "on": "on", "hanging on": "on", "riding": "on", "from": "in", "in": "in",
    "with": "with", "holding": "with", "wearing": "with", "of": "of", "part of": "of",
    "near": "near", "at": "at", "around": "near", "next to": "next to",
    "against": "against", "attached to": "against", "touching": "touching",
    "above": "above", "covering": "above", "below": "below", "covered by": "below",
    "left of": "beside", "right of": "beside", "in front of": "in front of", "behind": "behind",
    "opposite": "opposite", "facing": "facing", "looking at": "facing", "between": "between",
}  # fmt: skip
WITHOUT_A_BOX = {"on": "on a point", "in": "in a point"}
"""What a meaning becomes where the landmark has only a position."""

# For each adjective or place, the weight of each quantity that bears on it, the main one first.
SCALES: dict[str, dict[str, float]] = {
    "large": {"face": 1.5, "volume": 0.5, "length": 0.5},
    "small": {"face": -1.5, "volume": -0.5, "length": -0.5},
    "tall": {"height": 1.5, "elevation": 0.5},
    "short": {"height": -1, "length": -0.7},
    "long": {"length": 1.5, "elongation": 0.5},
    "wide": {"length": 1.5},
    "narrow": {"length": -1, "thickness": -0.5},
    "top": {"elevation": 2},
    "bottom": {"elevation": -2},
    "corner": {"corner distance": -1.5, "wall distance": -0.5},
    "centre": {"centre distance": -1.5, "wall distance": 0.5},
    "middle": {"group distance": -0.7, "off median": -0.5, "flanking": 1},
    "middle of a picture": {
        "centre distance": -1,
        "off centre line": -0.3,
        "off centre column": -0.5,
        "off median": -0.5,
    },
    "middle row": {"off centre row": -1.5},
    "middle column": {"off centre column": -1.5},
    "front of a picture": {"face": 0.7, "foot": -0.7},
    "back of a picture": {"face": -0.7, "foot": 0.7},
    "end": {"group distance": 0.7, "flanking": -0.5},
    "alone": {"loneliness": 1.5, "company": -0.5},
    "together": {"loneliness": -1, "company": 0.5},
    "floor": {"clearance": -2},
    "wall": {"wall distance": -1},
    "ceiling": {"elevation": 1.5},
    "child": {"height": -0.5, "elevation": -0.5},
    "with something": {"load": 0.3},
    "on something": {"clearance": 0.3},
    "round": {"elongation": -0.7},
    "square": {"elongation": -0.7},
    "rectangular": {"elongation": 0.7},
}
SURFACES = {"floor": "floor", "ground": "floor", "wall": "wall", "ceiling": "ceiling"}
"""The scale that each surface of a room stands for, as a landmark."""
SAME_SCALE = {
    "huge": "large", "tiny": "small", "thin": "narrow", "slim": "narrow", "thick": "wide", "fat": "wide",
    "high": "top", "low": "bottom", "oblong": "rectangular", "circular": "round",
}  # fmt: skip
SCALES |= {concept: SCALES[same] for concept, same in SAME_SCALE.items()}

_POINTS, _PICTURE = " among points", " in a picture"
_NEED_DEPTH = frozenset({"in front of", "behind"})
_AMONG_POINTS = frozenset({"near", "next to", "at", "between", "beside", "above", "below", "opposite"})


def by_geometry(feature: str, geometry: Geometry | None) -> str:
    """The name of a feature that is weighed apart for points and pictures, which show less than solids."""
    if geometry is None or geometry.is_solid:
        return feature
    return feature + (_POINTS if geometry.has_depth else _PICTURE)


def _in_each_geometry(weights: dict[str, float]) -> dict[str, float]:
    return {name + ending: each for name, each in weights.items() for ending in ("", _POINTS, _PICTURE)}


def is_shown(concept: str, geometry: Geometry) -> bool:
    """Whether a scene's positions say anything of a relation."""
    if concept not in RELATIONS:
        return concept in FAR_REACHING
    if geometry.has_depth:
        return bool(geometry.boxed.any()) or concept not in ("of", "part of", "holding", "wearing")
    return concept not in _NEED_DEPTH and (bool(geometry.boxed.any()) or RELATIONS[concept] in _AMONG_POINTS)


# How each colour lies from the others, in lightness and from green to red and blue to yellow.
_COLOURS = {
    "black": (-2, 0, 0), "dark": (-2, 0, 0), "white": (2, 0, 0), "light": (2, 0, 0), "grey": (0, 0, 0),
    "red": (0, 2, 0), "green": (0, -2, 0), "blue": (0, 0, -2), "yellow": (0.5, 0, 2),
    "brown": (-0.5, 0.5, 1), "beige": (1, 0, 1), "orange": (0, 1, 1), "pink": (1, 1.5, 0),
    "purple": (0, 1, -1),
}  # fmt: skip


@lru_cache(maxsize=1024)
def _basic_colour(concept: str) -> str:
    if concept in _COLOURS or concept not in concepts("modifiers"):
        return concept if concept in _COLOURS else ""
    broader = sorted(concepts("modifiers")[concept].kinds, key=("dark", "light").__contains__)
    return next(filter(None, map(_basic_colour, broader)), "")


def colour_meaning(word: Word) -> str:
    """The basic colour whose weights a word uses, such as blue for navy. Empty for any other word."""
    return _basic_colour(word.concept) if word.modifier_class == "colour" else ""


def shade_of(word: Word) -> str:
    """Whether a colour is plainly "light" or "dark", or else empty. Grey, as of hair, is light."""
    colour = colour_meaning(word)
    lightness = 1 if colour == "grey" else _COLOURS[colour][0] if colour else 0
    return "light" if lightness > 0 else "dark" if lightness < 0 else ""


_CHECKED = {"surely": 1.5, "surely not": -1.5, "slip": -4}
# A speaker names a landmark to tell the object from the others, so how it compares with them counts most.
_NEARER = {"nearest": 1, "nearer": 1, "nearer by its edge": 1.5}
_NEAR = _NEARER | {"base": -2, "close": 1.5, "nearby": 1, "distance": -0.5, "most in line": 6}
_CONTACT = {"base": -3, "touching": 2, "nearer": 0.5, "nearer by its edge": 1}
_AT_A_POINT = {"base": -1, "level distance": -2, "nearby": 1, "nearer": 0.7}
_BEARING = {
    "towards": 2,
    "that side": 1.5,
    "straight": 1,
    "close": 1.5,
    "distance": -0.5,
    "nearer": 0.5,
    "nearer by its edge": 0.5,
}
_PLACING = {"base": 0, "first": 1.5, "lead": 2, "position": 2, "side": 0.5, "past close neighbour": 2}
_RANK = {"base": 0, "at rank": 3, "off rank": -2}
_WALLS = {"outwards": 1, "at wall": 1, "square": 0.5, "broadside": 0.5}

_SAID: dict[str, dict[str, float]] = {
    "on": _CONTACT | {"over its area": 2, "resting": 1.5, "over": 1.5, "higher": 0.5},
    "in": _CONTACT | {"inside": 2, "over its area": 2, "nearby": 1},
    "with": _CONTACT | {"close": 1, "under its area": 2, "carrying": 1, "around": 1},
    "on a point": _AT_A_POINT | {"its support": 1, "higher": 0.5},
    "in a point": _AT_A_POINT | {"its support": 0.5},
    "of": _NEAR | {"touching": 1},
    "near": _NEAR,
    "at": _NEAR,
    "next to": _NEAR | {"base": -2.5, "touching": 1},
    "against": _NEAR | {"base": -2.5, "touching": 2},
    "touching": _NEAR | {"base": -3, "touching": 3},
    "above": {
        "base": -3,
        "over": 3,
        "higher": 1.5,
        "steep": 1.5,
        "in line": 1,
        "nearer": 0.5,
        "nearer by its edge": 0.5,
    },
    "below": {
        "base": -3,
        "under": 3,
        "higher": -1.5,
        "steep": -1.5,
        "in line": 1,
        "nearer": 0.5,
        "nearer by its edge": 0.5,
    },
    "beside": _BEARING | {"base": -3},
    "in front of": _BEARING | {"base": -3},
    "behind": _BEARING | {"base": -3},
    "beside in a picture": _BEARING | {"base": -3, "nearest": 1, "out of line": -8},
    "opposite": {"base": -1.5, "across the middle": 1.5, "abreast": 1.5, "touching": -1},
    "facing": _NEAR | {"abreast": 1},
    "between": {"base": -3, "opposed": 2, "well opposed": 2, "way": -1, "shortest way": 1.5},
    "closest": _NEARER | {"base": -1.5, "nearest": 1.5, "nearest to any": 1},
    "farthest": {"base": -1.5, "farthest": 2, "farther": 2.5, "farthest from all": 1},
    "closest to a person": {"least distance": 2, "distance": -1.5, "depth": -0.5},
    "farthest from a person": {"most distance": 2, "distance": 1.5, "depth": 0.5},
    "side": _PLACING,
    "side of a picture": _PLACING
    | {"side": 1.5, "past close neighbour": 0, "first by its edge": 0.5, "first at all": 0.5},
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
        | ({"chroma": -1} if colour in ("grey", "white", "black") else {})
        | {"surely": 1, "surely not": -0.5, "slip": -3}
        for colour, signs in _COLOURS.items()
    },
}
JUDGED: dict[str, dict[str, float]] = {meaning: _CHECKED | weights for meaning, weights in _SAID.items()} | {
    "with something": {"base": 2, "load": 0.3, "slip": -1},
    "on something": {"base": 2, "clearance": 0.3, "slip": -1},
    "child": {"base": 1, "height": -0.5, "elevation": -0.5, "slip": -1},
    "whose view": dict.fromkeys(
        ("side", "beside", "front", "back", "far end", "in front of", "behind", "distance"), 1
    ),
    "view of it": _WALLS | {"group outwards": 1, "group abreast": 1.5},
    "view of landmark": _WALLS | {"outwards": 2},
    "view facing": _WALLS | {"outwards": 2, "beyond the group": 1},
    "view from": {"outwards": -2, "beyond the object": -2, "square": 0.5},
    "landmark": {"base": 3, "loose": -5, "slip": -8},
    "exception": {"base": 6},
    "not": {"slip": -4},
    "hint": {"base": 6, "slip": -2},
    "attention": {"in view": 1.5, "at hand": 2.5, "size in a picture": 0.5, "off centre in a picture": -0.5},
    "reading": {"cost": -1, "loose noun": -1}
    | _in_each_geometry({"wider noun": -1.5, "like noun": -5, "needless place": -1}),
    "none": _in_each_geometry({"base": -5}) | {"said": -1.5},
}
"""For each meaning, the weight of each feature. `slip` is the log odds that it is said where it is not so."""
