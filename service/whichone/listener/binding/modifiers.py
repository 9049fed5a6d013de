"""Which sense a modifier or a place has in one scene: a value, a measure, or none that can be checked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import and_, or_

import numpy as np

from whichone.contract.spelling import fold
from whichone.lang.selectors import ends
from whichone.lang.vocabulary.terms import modifier_term
from whichone.listener.evidence.search import described
from whichone.listener.graded.meanings import SCALES, colour_meaning
from whichone.meaning.masks import flags_of
from whichone.meaning.tree import MIDDLE, Property, SelectorStep
from whichone.meaning.words import MODIFIER, Word
from whichone.parsing.draft import STEPS
from whichone.parsing.phrasebook import place_term
from whichone.scene.scene import IndexedScene
from whichone.space.scales import MEDIUM

# An object has one of each, so that a value of the class denies the others.
ONE_OF_EACH = frozenset({"colour", "size", "shape", "material", "pattern", "age"})
_HEIGHTS = {"high": STEPS["top"], "low": STEPS["bottom"]}
_SIZES = ("tiny", "small", MEDIUM, "large", "huge")
_AS_SIZE = {"tall": "large", "long": "large", "wide": "large", "short": "small", "narrow": "small"}
_ENDS = {step: end for end, step in STEPS.items()} | {
    SelectorStep("row", MIDDLE): "middle",
    STEPS["centre"]: "middle",
}
_OPPOSITES = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
# In a picture, the middle of the top ones is in the middle column.
_CROSSING = {"up": SelectorStep("row", MIDDLE), "across": STEPS["middle_row"]}
_COMPASS = ("east", "north")


def has_boxes(scene: IndexedScene) -> bool:
    return scene.geometry is not None and bool(scene.geometry.halves.any())


def is_in_numbers(scene: IndexedScene, adjective: Word) -> bool:
    """Whether it compares numbers that the scene states, and not the sizes of boxes."""
    named = {scale for scale, _ in scene.scales.named_by(adjective)} if scene.board else set()
    return bool(named) and any(
        each.source == "stated" and each.scale in named for each in scene.scales.comparable
    )


def _stated(scene: IndexedScene, word: Word) -> int:
    return scene.cue_index.fit([MODIFIER + word.cue]).certain


def _with_class(scene: IndexedScene, modifier_class: str) -> int:
    """The objects that have some modifier of a class, such as a colour."""
    found = 0
    for term, objects in scene.objects_by_term.items():
        if term.slot != "part" and any(
            each.modifier_class == modifier_class for each in (term.word, *term.modifiers)
        ):
            found |= objects
    return found


def as_step(scene: IndexedScene, said: Property, pool: int) -> SelectorStep | None:
    """The selector step that a modifier amounts to: "the tall mug" is the tallest, where height is a number
    or shows in the boxes.
    """
    word = said.term.word
    if said.term.slot == "phrase" and not (said.negated or scene.fit(said).possible & pool):
        terms = ((end, place_term(f"place {end}", scene.interpreter.language)) for end in _OPPOSITES)
        steps = (STEPS[end] for end, term in terms if term and term.said == said.term.said)
        return next((each for each in steps if as_values(scene, each, pool)), None)
    if said.term.slot != "modifier" or MODIFIER + word.cue in scene.cue_index.sources or pool.bit_count() < 2:
        return None
    if word.concept == MEDIUM:
        is_measured = not said.negated and any(each.is_size for each in scene.scales.measures)
        return SelectorStep("measure", MIDDLE, adjective=word) if is_measured else None
    step = SelectorStep("measure", adjective=word, from_high=said.negated)
    if word.modifier_class == "size" and _with_class(scene, "size") & pool and not is_in_numbers(scene, word):
        return None
    return step if usable(scene, step) else None


def usable(scene: IndexedScene, step: SelectorStep, after: SelectorStep | None = None) -> SelectorStep | None:
    """The step as this scene can take it. None where it has no such measure or place."""
    geometry = scene.geometry
    if step.axis == "order":
        # In a row, people count from the left.
        return SelectorStep("across", step.place, step.from_high) if after and geometry else step
    if step.axis == "line" and after and after.axis in _CROSSING and geometry and not geometry.has_depth:
        return _CROSSING[after.axis]
    if step == STEPS["middle_row"] and geometry and geometry.has_depth:
        return STEPS["middle"]  # Rows may lie one behind the other.
    if step.adjective is None:
        has_distances = step.axis == "distance" and not step.origin and scene.scales.stated_distance
        return step if geometry or has_distances else None
    concept = step.adjective.concept
    if step.place == MIDDLE or scene.scales.named_by(step.adjective):
        return step
    if concept in _HEIGHTS and geometry:
        height = _HEIGHTS[concept]
        return replace(height, place=step.place, from_high=height.from_high != step.from_high)
    is_shade = concept in ("dark", "light") and scene.measured_colours is not None
    return step if is_shade or (concept in SCALES and has_boxes(scene)) else None


def as_values(scene: IndexedScene, step: SelectorStep, pool: int) -> int:
    """The objects whose own values or names say what a step says: `side: north`, `size: small`."""
    if step.adjective:
        is_stated = step.place == 1 and not is_in_numbers(scene, step.adjective)
        return _by_degree(scene, step.adjective, pool, least=step.from_high) if is_stated else 0
    end = _ENDS.get(replace(step, view=None))
    if end is None or (scene.geometry and step.axis not in _COMPASS):
        return 0
    found = _placed(scene, end) | (_placed(scene, end, "direction") if step.axis in _COMPASS else 0)
    words = ends(scene.interpreter.language).get(end)
    if not found & pool and end in _OPPOSITES and _placed(scene, _OPPOSITES[end]) & pool:
        return _placed(scene, "middle") & pool  # It is the left one, beside one on the right.
    for text in {end, *(words.extreme + words.of_two + words.side if words else ())}:
        found |= scene.names.containing(fold(text))
    return found & pool


def diagonal(scene: IndexedScene, steps: Sequence[SelectorStep]) -> int:
    """The objects with a value such as `northeast`, which is heard as two steps."""
    if sorted(each.axis for each in steps) != ["east", "north"]:
        return 0
    name = "".join(_ENDS.get(each, "") for each in sorted(steps, key=lambda each: each.axis, reverse=True))
    return _placed(scene, name, "direction") | _placed(scene, name) | described(scene, name, scene.everything)


def _placed(scene: IndexedScene, end: str, kind: str = "place") -> int:
    term = place_term(f"{kind} {end}", scene.interpreter.language)
    return scene.fit(Property(term)).certain if term else 0


def _by_degree(scene: IndexedScene, adjective: Word, pool: int, *, least: bool) -> int:
    """The objects that a comparative picks by their stated values: "the larger" of a small and a medium-sized
    one.
    """
    stated = _stated(scene, adjective) & pool
    size = adjective.concept if stated else _AS_SIZE.get(adjective.concept, adjective.concept)
    if size in _SIZES:
        by_size = dict.fromkeys(_SIZES, 0)
        for term, objects in scene.objects_by_term.items():
            if term.slot == "modifier" and term.word.concept in by_size:
                by_size[term.word.concept] |= objects & pool
        present = [objects for objects in by_size.values() if objects]
        # Where all are said to be of one size, their boxes may still differ.
        if len(present) > 1 or (present and not has_boxes(scene)):
            return present[-1 if (_SIZES.index(size) > _SIZES.index(MEDIUM)) != least else 0]
        return 0
    return pool & ~stated if least and stated else stated


def of_like_size(scene: IndexedScene, said: Property) -> int:
    """The objects with a size that a word for one dimension may stand for: "large", for "tall"."""
    size = _AS_SIZE.get(said.term.word.concept) if said.term.slot == "modifier" else None
    return _stated(scene, scene.interpreter.lexicon.word("modifiers", size)) if size else 0


def partly_coloured(scene: IndexedScene, said: Sequence[Property], pool: int) -> tuple[list[Property], int]:
    """The colours of "blue and white" with the objects that have one of them, where no object has all."""
    hues = [
        each
        for each in said
        if not each.negated and colour_meaning(each.term.word) not in ("", "light", "dark")
    ]
    fits = [scene.fit(each).possible & pool for each in hues if each.term.slot == "modifier"]
    if len(fits) < 2 or scene.measured_colours is not None or reduce(and_, fits) or not any(fits):
        return [], 0
    return hues, reduce(or_, fits)


def silent_on(scene: IndexedScene, said: Property, pool: int) -> int:
    """The objects of which the scene says nothing either way."""
    term = said.term
    if term.slot == "modifier" and term.word.modifier_class in ONE_OF_EACH:
        return pool & ~_with_class(scene, term.word.modifier_class)
    if term.said[-1] in scene.cue_index.sources:
        return 0
    if term.slot == "modifier":
        opposite = scene.interpreter.opposite(modifier_term(term.word))
        return pool & ~scene.cue_index.fit(opposite.said).certain if opposite else pool
    for own, objects in scene.objects_by_term.items():
        if own.slot == term.slot == "part" and objects & pool & ~scene.sexes.living:
            return 0  # Where a thing's parts are given, one that is not given is not there.
        if own.slot == term.slot == "phrase" and own.pattern.split()[:1] == term.pattern.split()[:1]:
            pool &= ~objects
    return pool


def is_unheard_of(scene: IndexedScene, said: Property, pool: int) -> bool:
    """Whether the scene says of no object that it has this state, or its opposite."""
    is_state = said.term.slot == "modifier" and said.term.word.modifier_class not in ONE_OF_EACH
    return is_state and bool(pool) and silent_on(scene, said, pool) == pool


def is_measured_colour(scene: IndexedScene, said: Property, pool: int) -> bool:
    colours = scene.measured_colours
    if colours is None or said.term.slot != "modifier" or not colour_meaning(said.term.word):
        return False
    return not np.isnan(colours[flags_of(pool, scene.size), 0]).any()
