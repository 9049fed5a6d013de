"""The graded meanings, and the weights that they have before any fit. All of it is model-labelled.

A meaning belongs to a concept, so every language shares its weights."""

from functools import lru_cache

from whichone.lang.vocabulary.entries import concepts
from whichone.meaning.words import Word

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

# For each adjective or place: the quantities that bear on it, the main one first with its sign.
SCALES: dict[str, tuple[int, tuple[str, ...]]] = {
    "large": (1, ("face", "volume", "length", "height")),
    "small": (-1, ("face", "volume", "length", "height")),
    "tall": (1, ("height", "elevation", "face")),
    "short": (-1, ("height", "length", "elevation")),
    "long": (1, ("length", "height", "elongation")),
    "wide": (1, ("length", "thickness")),
    "narrow": (-1, ("length", "thickness", "height")),
    "top": (1, ("elevation",)),
    "bottom": (-1, ("elevation",)),
    "corner": (-1, ("corner distance", "wall distance", "centre distance")),
    "centre": (-1, ("centre distance", "wall distance", "flanking", "group distance")),
    "middle": (-1, ("group distance", "off median", "flanking", "centre distance", "company")),
    "middle of a picture": (-1, ("centre distance", "off centre line", "off centre column", "off median")),
    "middle row": (-1, ("off centre row",)),
    "middle column": (-1, ("off centre column", "off centre row")),
    "end": (1, ("group distance", "flanking", "loneliness", "corner distance")),
    "alone": (1, ("loneliness", "company", "group distance")),
    "together": (-1, ("loneliness", "company")),
    "floor": (-1, ("clearance", "elevation")),
    "wall": (-1, ("wall distance", "clearance", "thickness")),
    "ceiling": (1, ("elevation",)),
    "with something": (1, ("load", "height", "face")),
    "on something": (1, ("clearance",)),
    "round": (-1, ("elongation", "face")),
    "square": (-1, ("elongation", "face")),
    "rectangular": (1, ("elongation", "face")),
}
BACKGROUNDS = {"floor": "floor", "ground": "floor", "wall": "wall", "ceiling": "ceiling"}
SAME_SCALE = {
    "huge": "large", "tiny": "small", "thin": "narrow", "slim": "narrow", "thick": "wide", "fat": "wide",
    "high": "top", "low": "bottom", "oblong": "rectangular", "circular": "round",
}  # fmt: skip
SCALES |= {concept: SCALES[same] for concept, same in SAME_SCALE.items()}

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
    """Navy is weighed as blue."""
    return _basic_colour(word.concept) if word.modifier_class == "colour" else ""


def shade_of(word: Word) -> str:
    """ "Light" or "dark", for a colour that is plainly one of them. Grey hair is light."""
    colour = colour_meaning(word)
    lightness = 1 if colour == "grey" else _COLOURS[colour][0] if colour else 0
    return "light" if lightness > 0 else "dark" if lightness < 0 else ""


_CHECKED = {"surely": 1.5, "surely not": -1.5, "slip": -4}
_NEAR = {"base": -1, "close": 1.5, "nearby": 1, "distance": -0.7, "nearest": 1, "nearer": 0.7}
_BEARING = {"towards": 2, "that side": 1.5, "straight": 1}
_PLACING = {"base": 0, "first": 1.5, "lead": 2, "position": 2, "side": 0.5}
_WALLS = {"outwards": 1, "at wall": 1, "square": 0.5, "broadside": 0.5}

PRIORS: dict[str, dict[str, float]] = {
    "on": {
        "base": -3,
        "touching": 2,
        "over its area": 2,
        "resting": 1.5,
        "over": 1.5,
        "higher": 0.5,
        "nearer": 0.5,
    },
    "in": {"base": -3, "touching": 2, "inside": 2, "over its area": 2, "nearby": 1, "nearer": 0.5},
    "with": {
        "base": -3,
        "touching": 2,
        "close": 1,
        "under its area": 2,
        "carrying": 1,
        "around": 1,
        "nearer": 0.5,
    },
    "of": _NEAR | {"touching": 1},
    "near": _NEAR,
    "at": _NEAR,
    "next to": _NEAR | {"base": -2, "touching": 1},
    "against": _NEAR | {"base": -2.5, "touching": 2},
    "touching": _NEAR | {"base": -3, "touching": 3},
    "above": {"base": -3, "over": 3, "higher": 1.5, "steep": 1.5, "in line": 1, "nearer": 0.5},
    "below": {"base": -3, "under": 3, "higher": -1.5, "steep": -1.5, "in line": 1, "nearer": 0.5},
    "beside": _BEARING | {"base": -2.5, "close": 1, "nearer": 0.3},
    "in front of": _BEARING | {"base": -3, "close": 1.5, "nearer": 0.5},
    "behind": _BEARING | {"base": -3, "close": 1.5, "nearer": 0.5},
    "opposite": {"base": -1.5, "across the middle": 1.5, "abreast": 1.5, "touching": -1},
    "facing": _NEAR | {"abreast": 1},
    "between": {"base": -2, "opposed": 2, "well opposed": 2, "way": -1, "shortest way": 0.7},
    "closest": {"base": -1, "nearest": 1.5, "nearer": 1.5, "nearest to any": 1},
    "farthest": {"base": -1, "farthest": 1.5, "farther": 1.5, "farthest from all": 1},
    "closest to a person": {"most distance": 0, "least distance": 2, "distance": -1.5, "depth": -0.5},
    "farthest from a person": {"most distance": 2, "least distance": 0, "distance": 1.5, "depth": 0.5},
    "side": _PLACING,
    "side of a picture": _PLACING | {"side": 1.5},
    "rank in a picture": {"base": -2, "at rank": 2, "at rank among all": 3, "off rank": -0.5},
    "front": _PLACING,
    "back": _PLACING,
    "far end": _PLACING,
    "compass": _PLACING,
    "rank": {"base": 0, "at rank": 3, "off rank": -2},
    "ranked": {"base": 0, "at rank": 3, "off rank": -2},
    **{
        concept: {f"{'most' if sign > 0 else 'least'} {main}": 1.5, main: 1.5 * sign}
        for concept, (sign, (main, *_)) in SCALES.items()
        if concept not in SAME_SCALE
    },
    **{
        colour: dict(zip(("lightness", "redness", "yellowness"), signs, strict=True))
        | ({"chroma": -1} if colour in ("grey", "white", "black") else {})
        for colour, signs in _COLOURS.items()
    },
}
PRIORS = {meaning: _CHECKED | weights for meaning, weights in PRIORS.items()} | {
    "with something": {"base": 2, "load": 0.3, "slip": -1},
    "on something": {"base": 2, "clearance": 0.3, "slip": -1},
    "whose view": {
        "side": 1,
        "beside": 1,
        "front": 1,
        "back": 1,
        "far end": 1,
        "rank": 1,
        "in front of": 1,
        "behind": 1,
        "distance": 1,
    },
    "view of it": _WALLS | {"group outwards": 1, "group abreast": 1.5},
    "view of landmark": _WALLS | {"outwards": 2},
    "view facing": _WALLS | {"outwards": 2, "beyond the group": 1},
    "view from": {"outwards": -2, "beyond the object": -2, "square": 0.5},
    "landmark": {"base": 3, "loose": -4},
    "not": {"slip": -4},
    "reading": {"cost": -1, "loose noun": -3, "wider noun": -1, "like noun": -4},
    "none": {"base": -4, "said": -1},
}
