"""Which graded meaning each concept has. All of it is model-labelled.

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
    "alone": {"loneliness": 1.5, "company": -0.5, "isolation": 0.5},
    "together": {"loneliness": -1, "company": 0.5},
    "floor": {"clearance": -2},
    "wall": {"wall distance": -1},
    "ceiling": {"elevation": 1.5},
    "child": {"height": -0.5, "elevation": -0.5},
    "upright": {"slenderness": 0.5, "height": 0.3},
    "crouched": {"slenderness": -0.5, "elevation": -0.3},
    "cut off": {"off centre column": 0.5, "face": -0.3},
    "before something": {"face": 0.3, "foot": -0.3},
    "behind something": {"face": -0.5, "foot": 0.5},
    "with something": {"load": 0.3},
    "on something": {"clearance": 0.3},
    "round": {"elongation": -0.7},
    "square": {"elongation": -0.7},
    "rectangular": {"elongation": 0.7},
}
SHOWN_BY_A_BOX = {
    "standing": "upright", "sitting": "crouched", "kneeling": "crouched", "lying": "crouched",
    "cut": "cut off", "half": "cut off", "partial": "cut off", "blurry": "behind something",
}  # fmt: skip
"""The scale that a modifier suggests, where the scene does not state it."""
SURFACES = {"floor": "floor", "ground": "floor", "wall": "wall", "ceiling": "ceiling"}
"""The scale that each surface of a room stands for, as a landmark."""
SAME_SCALE = {
    "huge": "large", "tiny": "small", "thin": "narrow", "slim": "narrow", "thick": "wide", "fat": "wide",
    "high": "top", "low": "bottom", "oblong": "rectangular", "circular": "round",
}  # fmt: skip
SCALES |= {concept: SCALES[same] for concept, same in SAME_SCALE.items()}

AMONG_POINTS, IN_A_PICTURE = " among points", " in a picture"
_NEED_DEPTH = frozenset({"in front of", "behind"})
_SHOWN_BY_POINTS = frozenset({"near", "next to", "at", "between", "beside", "above", "below", "opposite"})


def by_geometry(feature: str, geometry: Geometry | None) -> str:
    """The name of a feature that is weighed apart for points and pictures, which show less than solids."""
    if geometry is None or geometry.is_solid:
        return feature
    return feature + (AMONG_POINTS if geometry.has_depth else IN_A_PICTURE)


def is_shown(concept: str, geometry: Geometry) -> bool:
    """Whether a scene's positions say anything of a relation."""
    if concept not in RELATIONS:
        return concept in FAR_REACHING
    if geometry.has_depth:
        return bool(geometry.boxed.any()) or concept not in ("of", "part of", "holding", "wearing")
    return concept not in _NEED_DEPTH and (
        bool(geometry.boxed.any()) or RELATIONS[concept] in _SHOWN_BY_POINTS
    )


# How each colour lies from the others, in lightness and from green to red and blue to yellow.
COLOURS = {
    "black": (-2, 0, 0), "dark": (-2, 0, 0), "white": (2, 0, 0), "light": (2, 0, 0), "grey": (0, 0, 0),
    "red": (0, 2, 0), "green": (0, -2, 0), "blue": (0, 0, -2), "yellow": (0.5, 0, 2),
    "brown": (-0.5, 0.5, 1), "beige": (1, 0, 1), "orange": (0, 1, 1), "pink": (1, 1.5, 0),
    "purple": (0, 1, -1),
}  # fmt: skip


@lru_cache(maxsize=1024)
def _basic_colour(concept: str) -> str:
    if concept in COLOURS or concept not in concepts("modifiers"):
        return concept if concept in COLOURS else ""
    broader = sorted(concepts("modifiers")[concept].kinds, key=("dark", "light").__contains__)
    return next(filter(None, map(_basic_colour, broader)), "")


def colour_meaning(word: Word) -> str:
    """The basic colour whose weights a word uses, such as blue for navy. Empty for any other word."""
    return _basic_colour(word.concept) if word.modifier_class == "colour" else ""


def shade_of(word: Word) -> str:
    """Whether a colour is plainly "light" or "dark", or else empty. Grey, as of hair, is light."""
    colour = colour_meaning(word)
    lightness = 1 if colour == "grey" else COLOURS[colour][0] if colour else 0
    return "light" if lightness > 0 else "dark" if lightness < 0 else ""
